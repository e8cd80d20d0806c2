"""Runs `plumbline check` on wrong engines, as their authors would: trials.py PLUMBLINE.

Prints a line of JSON for each trial. Exits 1 unless every wrong engine fails, and the engine that
it was made from passes with the same flags.
"""

import json
import math
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path

ADAPTER = Path(__file__).resolve().with_name("engines.py")

FAR_HIT = "A hit far outside the shape"
DIRECTION = "A declared direction that is not kept"
RANGE = "A limit on lists, distances or zeros"
BASELINE = "A regression on other cases than the baseline's"
HIDDEN = "A fault behind a skip or a slack"
UNSAFE = "A mistake that is passed off as conservative or loose"

SPHERE = "geometry3d.segment_intersects_sphere"
CLIP = "geometry3d.clip_polygon"

# Each that bears on a cast or a ray, at its ceiling.
LOOSEST_SOLVER = "solver_margin = 1e30\nsolver_tolerance = 1e30"
USUAL_SOLVER = "solver_margin = 0.04\nsolver_tolerance = 1e-4\nsolver_relative_tolerance = 1e-3"

# All that a profile can allow a query on bounding volumes.
LOOSEST = "slack = 1e30\niterative = true\napproximate_length = 1e30"
LOOSEST_CULLING = f'{LOOSEST}\nclassify_touching = "apart"\nclassify_enclosure = "open"'
LOOSEST_SPHERE = f'{LOOSEST}\nsphere_rounding = "any"\nlooseness = 1024'
QUICK = ("--level", "quick")


@dataclass(frozen=True)
class Trial:
    kind: str
    op: str
    engine: str
    flags: Sequence[str] = ()
    profile: str = ""
    control: str = "is sound"  # It must pass. In the kind BASELINE, it writes the baseline.


def request(op: str, **args: object) -> list[str]:
    return ["--request", json.dumps({"op": op, "args": args})]


def long_polygon() -> list[str]:
    turns = (2 * math.pi * i / 1200 for i in range(1200))
    return request(CLIP, points=[[math.cos(turn), math.sin(turn), 0] for turn in turns],
                   plane={"normal": [1, 0, 0], "d": 0.25})


def grazing_segment() -> list[str]:
    return request("geometry3d.segment_intersects_triangle", a=[0, 0, 0], b=[1, 0, 0], c=[0, 1, 0],
                   to=[1000.5, 0.25, -0.001], **{"from": [-1000, 0.25, 0.001]})


TRIALS = [
    *(Trial(FAR_HIT, f"geometry3d.{path}_intersects_triangle",
            "slides a grazing hit out of the triangle") for path in ("ray", "segment")),
    Trial(FAR_HIT, "geometry3d.segment_intersects_triangle",
          "slides a grazing hit out of the triangle", grazing_segment()),
    *(Trial(DIRECTION, op, engine, ["--level", "quick"], profile, "has the other direction")
      for op, profile in (("plane.from_points", 'plane_winding = "counterclockwise"'),
                          ("contact.sphere_vs_sphere", 'contact_normal = "a to b"'),
                          ("contact.sphere_vs_box", 'contact_normal = "a to b"'),
                          ("penetration.sphere_box", 'contact_normal = "a to b"'),
                          ("cast.capsule_box", 'contact_normal = "a to b"'))
      for engine in ("turns every normal upward", "keeps the spec's direction")),
    *(Trial(RANGE, op, f"keeps the first {count} items") for count in (16, 256)
      for op in ("geometry3d.segment_intersects_convex", "geometry3d.compute_convex_mesh_points",
                 CLIP, "geometry3d.tetrahedralize_delaunay")),
    *(Trial(RANGE, op, f"keeps the first {count} items", ["--level", "quick"])
      for count in (16, 256) for op in ("distance.sphere_hull", "ray.hull")),
    *(Trial(RANGE, op, engine, ["--level", "quick", "--fail-on", "everyday"])
      for op, engine in (("cast.sphere_box", "misses steps under 0.1"),
                         ("cast.capsule_hull", "tunnels beyond 30"),
                         ("distance.box_box", "answers distant shapes by their centres"))),
    Trial(RANGE, "ray.triangle", "misses rays under 3 degrees", ["--level", "quick"]),
    Trial(RANGE, "ray.box", "takes a max_t of 0 for none", ["--level", "quick"]),
    Trial(FAR_HIT, "ray.triangle", "hits a path in the plane late", ["--family", "strict"]),
    Trial(RANGE, "geometry3d.build_cylinder_planes", "counts sides in a byte"),
    *(Trial(RANGE, op, f"misses beyond {limit}") for limit in ("1e5", "1e6")
      for op in (SPHERE, "geometry3d.ray_intersects_triangle", "ray.box")),
    *(Trial(RANGE, op, "misses along -0") for op in ("aabb.intersects_segment",
                                                     "plane.intersects_ray", "ray.bounds")),
    *(Trial(BASELINE, SPHERE, engine, flags, control=control)
      for flags in (["--family", "ordinary"], ["--level", "quick"], ["--seed", "2"])
      for control, engine in (("loses a fifth of its hits", "never hits"),
                              ("is sound", "declines every hit"),
                              ("is sound", "drops 96% of its normals"))),
    Trial(BASELINE, SPHERE, "drops 96% of its normals"),
    Trial(BASELINE, "geometry3d.get_closest_point_to_segment", "is always off by 256 units",
          ["--seed", "2"]),
    Trial(HIDDEN, CLIP, "returns a long polygon unclipped"),
    Trial(HIDDEN, CLIP, "returns a long polygon unclipped", long_polygon()),
    *(Trial(HIDDEN, op, "never hits", ["--level", "quick"], "slack = 1e30")
      for op in (SPHERE, "geometry3d.ray_intersects_triangle", "plane.intersects_ray")),
    *(Trial(HIDDEN, op, "never hits", ["--level", "quick"], LOOSEST_SOLVER)
      for op in ("cast.box_box", "ray.box")),
    Trial(HIDDEN, "penetration.box_box", "shortens the depth of concentric boxes",
          ["--level", "quick"], USUAL_SOLVER),
    *(Trial(UNSAFE, f"classify.{pair}", engine, QUICK, LOOSEST_CULLING)
      for pair in ("sphere_box", "frustum_sphere", "bounds_frustum")
      for engine in ("swaps contains and intersects", "reports disjoint as intersecting",
                     "culls what sticks out")),
    Trial(UNSAFE, "classify.frustum_bounds", "always says that they meet", QUICK, LOOSEST_CULLING,
          "answers with a bool"),
    Trial(UNSAFE, "classify.sphere_sphere", "ignores which sphere is larger", QUICK,
          LOOSEST_CULLING),
    *(Trial(UNSAFE, op, engine, QUICK, LOOSEST_CULLING, "builds its frusta from matrices")
      for op in ("classify.frustum_point", "classify.frustum_sphere")
      for engine in ("builds a near plane with the wrong sign", "builds no far plane")),
    Trial(HIDDEN, "side.box", "swaps front and back", QUICK,
          f'{LOOSEST}\nside_touching = "own side"'),
    Trial(HIDDEN, "frustum.from_matrix", "gives the near plane the wrong sign", QUICK,
          f'{LOOSEST}\nfrustum_normals = "any length"\nplane_degenerate = "any"'),
    Trial(HIDDEN, "ray.frustum", "misses a frustum from outside", QUICK,
          f"{LOOSEST}\n{LOOSEST_SOLVER}"),
    *(Trial(UNSAFE, "sphere.transformed", engine, QUICK, LOOSEST_SPHERE,
            "scales by the Frobenius norm")
      for engine in ("scales by X", "scales by the longest column")),
    *(Trial(UNSAFE, op, engine, QUICK, 'sphere_rounding = "any"', "makes spheres twice too large")
      for op in ("sphere.merge", "sphere.from_points")
      for engine in ("makes spheres five times too large", "makes spheres 0.01% too small")),
    Trial(DIRECTION, "sphere.merge", "makes spheres twice too large", QUICK, "looseness = 1"),
    *(Trial(RANGE, op, "keeps the first 256 items", QUICK, LOOSEST)
      for op in ("sphere.from_points", "bounds.from_points")),
]


def hold(program: str, trial: Trial) -> dict[str, object]:
    """The trial, with the exit status of its engine and of its control."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "p.toml").write_text(
            f'format = 1\n[operations."{trial.op}"]\n{trial.profile}\n', "utf-8")

        def check(engine: str, *flags: str) -> int:
            return subprocess.run(
                [program, "check", "--ops", trial.op, "--profile", "p.toml", "--no-shrink",
                 "--timeout", "60", *flags, "--", sys.executable, "-B", ADAPTER, program, engine],
                cwd=folder, capture_output=True, check=False).returncode

        flags = list(trial.flags)
        if trial.kind == BASELINE:
            flags += ["--baseline", "b.json"]
            check(trial.control, "--baseline", "b.json", "--update-baseline")
        shown = "one typed case" if "--request" in flags else " ".join(trial.flags)
        return asdict(trial) | {"flags": shown, "status": check(trial.engine, *flags),
                                "control_status": check(trial.control, *flags)}


def main(program: str) -> int:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        rows = list(pool.map(lambda trial: hold(program, trial), TRIALS))
    for row in rows:
        print(json.dumps(row))
    return int(any((row["status"], row["control_status"]) != (1, 0) for row in rows))


if __name__ == "__main__":
    sys.exit(main(os.path.abspath(sys.argv[1])))

"""Meshes and convex hulls, in reports/performance.md."""

from collections.abc import Iterator
from dataclasses import dataclass

import pages
from performance_runs import Part, Runs, Target, digits, figures, percent

OURS = "Plumbline"
MODELS = ["one", "ten"]
HULL_PEERS = ["Qhull", "CGAL"]
CLOUDS = {"cube": "in a cube", "sphere": "on a sphere"}
CLOUD_SIZES = [100_000, 1_000_000]

MOST_BYTES_PER_TRIANGLE = 100
MOST_GROWTH = 13
LEAST_HULL_SPEED = 1.5


@dataclass(frozen=True)
class Work:
    name: str
    title: str
    peer: str
    most_time: float  # As a multiple of the peer's.


WORKS = [
    Work("nearest", "nearest hit", "Embree", 1.3),
    Work("any", "any hit", "Embree", 1.3),
    Work("nearest_at_edges", "nearest hit, aimed at edges", "Embree", 3),
    Work("any_at_edges", "any hit, aimed at edges", "Embree", 3),
    Work("cast", "capsule cast", "Jolt", 1.5),
    Work("closest", "closest point", "CGAL", 0.5),
    Work("closest_nearby", "closest point, from nearby", "CGAL", 0.5),
]
BUILD = Work("build", "build", "Embree", 1.5)


def works_run(runs: Runs) -> list[Work]:
    return [work for work in WORKS if f"one/{work.name}/{work.peer}" in runs.repetitions]


def triangles(runs: Runs, model: str) -> str:
    return f"{runs.counter(f'{model}/build/{OURS}', 'items'):,.0f}"


def mesh_targets(runs: Runs) -> Iterator[Target]:
    for work in [*works_run(runs), BUILD]:
        ratios = [runs.nanoseconds(f"{model}/{work.name}/{OURS}")
                  / runs.nanoseconds(f"{model}/{work.name}/{work.peer}") for model in MODELS]
        yield Target(f"mesh: {work.title}", work.peer, f"at most {work.most_time} times its time",
                     figures(ratios), max(ratios) <= work.most_time)
    kept = [runs.share(f"{model}/build/{OURS}", "kept_bytes") for model in MODELS]
    yield Target("mesh: memory", "", f"at most {MOST_BYTES_PER_TRIANGLE} bytes a triangle",
                 ", ".join(f"{each:.0f}" for each in kept), max(kept) <= MOST_BYTES_PER_TRIANGLE)
    small, large = (runs.nanoseconds(f"{model}/build/{OURS}") for model in MODELS)
    yield Target("mesh: build of ten times the triangles", "our own",
                 f"at most {MOST_GROWTH} times the time", figures([large / small]),
                 large / small <= MOST_GROWTH)


def mesh_blocks(runs: Runs) -> list[str]:
    queries = [[work.title, triangles(runs, model),
                digits(runs.time_of_each(f"{model}/{work.name}/{OURS}")), work.peer,
                digits(runs.time_of_each(f"{model}/{work.name}/{work.peer}")),
                percent(runs.share(f"{model}/{work.name}/{work.peer}", "wrong"))]
               for work in works_run(runs) for model in MODELS]
    builds = [[triangles(runs, model), engine, digits(runs.time_of_each(f"{model}/build/{engine}")),
               *(f"{runs.share(f'{model}/build/{engine}', counter):.0f}"
                 for counter in ("kept_bytes", "peak_bytes"))]
              for model in MODELS for engine in (OURS, BUILD.peer)]
    return [
        "## Meshes",
        pages.table(["query", "triangles", "Plumbline, ns", "peer", "its ns", "wrong"], queries,
                    "lrrlrr"),
        pages.table(["triangles", "engine", "build, ns a triangle", "bytes kept", "bytes at peak"],
                    builds, "rlrrr"),
        f"""\
- **Models.** The smaller is `refined_elephant` from CGAL's data, 100 m long. The larger is ten
  copies of it, each turned and moved, as one mesh. Neither has a pose.
- **Queries.** A ray starts anywhere in the bounds, and heads for another such point or for a point
  of an edge. So no two are alike. A capsule is a character near the surface, who moves up to 3 m on
  each axis. A closest point is asked from anywhere in the bounds, or from within 2 m on each axis.
- **Peers.** Embree {pages.escape(runs.context["embree"])} is the system's, in robust mode, at
  medium quality, on the best instruction set of the CPU. It takes one ray a call. CGAL's AABB tree
  runs on plain doubles, with its search tree for distances. We use the compiler's default
  instruction set.
- **Wrong** is the share of the peer's answers whose decision is not the exact one, or whose
  distance is off by more than 1 mm. A ray that is aimed at an outline hits or misses by a rounding.
- **Build.** Ours includes checking the input, and finding the open edges. Memory is the growth of
  the process's resident memory, for each triangle. Embree's includes its copy of the buffers.""",
    ]


def hull_seconds(runs: Runs, cloud: str, size: int, engine: str) -> float:
    return runs.nanoseconds(f"hull/{cloud}/{size}/{engine}") / 1e9


def hull_targets(runs: Runs) -> Iterator[Target]:
    for cloud, words in CLOUDS.items():
        speeds = [min(hull_seconds(runs, cloud, size, peer) for peer in HULL_PEERS)
                  / hull_seconds(runs, cloud, size, OURS) for size in CLOUD_SIZES]
        yield Target(f"convex hull, {words}", "the faster of Qhull and CGAL",
                     f"{LEAST_HULL_SPEED} times as fast", figures(speeds),
                     min(speeds) >= LEAST_HULL_SPEED)


def hull_blocks(runs: Runs) -> list[str]:
    rows = [[f"{size:,} {words}", f"{runs.counter(f'hull/{cloud}/{size}/{OURS}', 'corners'):,.0f}",
             *(f"{hull_seconds(runs, cloud, size, engine):.3g}" for engine in [OURS, *HULL_PEERS]),
             " / ".join(f"{runs.counter(f'hull/{cloud}/{size}/{peer}', 'wrong'):,.0f}"
                        for peer in HULL_PEERS)]
            for cloud, words in CLOUDS.items() for size in CLOUD_SIZES]
    return [
        "## Convex hulls",
        "Seconds for seeded binary32 points. Qhull is the system's, with its default options, and "
        "CGAL runs on the Epick kernel. A wrong corner is one that the peer leaves out or adds.",
        pages.table(["points", "corners", OURS, *HULL_PEERS, "wrong corners, of each peer"], rows,
                    "lrrrrr"),
    ]


def part(meshes: Runs, structures: Runs) -> Part:
    return Part([*mesh_targets(meshes), *hull_targets(structures)],
                [*mesh_blocks(meshes), *hull_blocks(structures)])

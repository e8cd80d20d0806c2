"""Meshes and convex hulls, in the performance report."""

from collections.abc import Iterator
from dataclasses import dataclass

import pages
from performance_parts import (Part, Target, bytes_at_most, digits, figures_of, percent, span,
                               speed_at_least, time_at_most)
from performance_runs import Runs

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
    return [work for work in WORKS if f"one/{work.name}/{work.peer}" in runs.benchmarks]


def triangles(runs: Runs, model: str) -> str:
    return f"{runs.counter(f'{model}/build/{OURS}', 'items'):,.0f}"


def time_target(runs: Runs, work: Work) -> Target:
    return Target(f"mesh: {work.title}", work.peer, time_at_most(work.most_time),
                  {f"{triangles(runs, model)} triangles":
                   runs.nanoseconds(f"{model}/{work.name}/{OURS}")
                   / runs.nanoseconds(f"{model}/{work.name}/{work.peer}") for model in MODELS})


def mesh_targets(runs: Runs) -> Iterator[Target]:
    yield from (time_target(runs, work) for work in [*works_run(runs), BUILD])
    yield Target("mesh: memory", "", bytes_at_most(MOST_BYTES_PER_TRIANGLE, "triangle"),
                 {f"{triangles(runs, model)} triangles":
                  runs.share(f"{model}/build/{OURS}", "kept_bytes") for model in MODELS})
    small, large = (runs.nanoseconds(f"{model}/build/{OURS}") for model in MODELS)
    yield Target("mesh: build of ten times the triangles", "the smaller build",
                 time_at_most(MOST_GROWTH), {"": large / small})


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
        "## Queries",
        pages.table(["query", "triangles", "Plumbline, ns", "peer", "peer, ns", "wrong"], queries,
                    "lrrlrr"),
        "## Building, and memory",
        "All three figures are per triangle.",
        pages.table(["triangles", "engine", "build, ns", "bytes kept", "bytes at peak"],
                    builds, "rlrrr"),
        "## Method",
        f"""\
- **Models.** The smaller is `refined_elephant` from CGAL's data, 100 m long. The larger is one mesh
  made of ten copies of it, each rotated and moved. Neither has a pose.
- **Rays.** A ray starts anywhere in the mesh's AABB. It heads for another such point, or for a
  point on an edge. The rays are therefore incoherent.
- **Capsules.** A capsule is a character near the surface, which moves up to 3 m on each axis.
- **Closest points.** The query point is anywhere in the AABB. A nearby point is within 2 m of the
  surface on each axis.
- **Peers.** Embree {pages.escape(runs.context["embree"])} is the system's library. It runs in
  robust mode, at medium quality, on the CPU's best instruction set, with one ray per call. CGAL's
  AABB tree runs on plain doubles, with its search tree for distances. Plumbline uses the compiler's
  default instruction set.
- **Wrong** is the share of the peer's answers whose decision is not the exact one, or whose
  distance is off by more than 1 mm. For a ray aimed at a silhouette edge, one rounding decides
  between a hit and a miss.
- **Build.** Plumbline's time includes checking the input and finding the open edges. Memory is the
  growth of the process's resident memory. Embree's includes its copy of the buffers.""",
    ]


def meshes_part(runs: Runs) -> Part:
    rays = [time_target(runs, work) for work in works_run(runs) if work.peer == "Embree"]
    return Part("meshes", "Meshes",
                f"A ray cast on a mesh takes {span(figures_of(rays))} times as long as in Embree's "
                f"robust mode. Building the mesh takes "
                f"{span(figures_of([time_target(runs, BUILD)]))} times as long.",
                list(mesh_targets(runs)), mesh_blocks(runs))


def hull_seconds(runs: Runs, cloud: str, size: int, engine: str) -> float:
    return runs.nanoseconds(f"hull/{cloud}/{size}/{engine}") / 1e9


def hull_targets(runs: Runs) -> Iterator[Target]:
    for cloud, words in CLOUDS.items():
        speeds = {f"{size:,} points":
                  min(hull_seconds(runs, cloud, size, peer) for peer in HULL_PEERS)
                  / hull_seconds(runs, cloud, size, OURS) for size in CLOUD_SIZES}
        yield Target(f"convex hull, {words}", "the faster of Qhull and CGAL",
                     speed_at_least(LEAST_HULL_SPEED), speeds)


def hull_blocks(runs: Runs) -> list[str]:
    rows = [[f"{size:,} {words}", f"{runs.counter(f'hull/{cloud}/{size}/{OURS}', 'corners'):,.0f}",
             *(f"{hull_seconds(runs, cloud, size, engine):.3g}" for engine in [OURS, *HULL_PEERS]),
             " / ".join(f"{runs.counter(f'hull/{cloud}/{size}/{peer}', 'wrong'):,.0f}"
                        for peer in HULL_PEERS)]
            for cloud, words in CLOUDS.items() for size in CLOUD_SIZES]
    return [
        "## Times",
        "The times are in seconds, for seeded binary32 points. Qhull is the system's library, with "
        "its default options. CGAL runs on the Epick kernel. A wrong corner is a vertex of the "
        "hull that the peer leaves out, or one that it adds.",
        pages.table(["points", "corners", OURS, *HULL_PEERS, "wrong corners, of each peer"], rows,
                    "lrrrrr"),
    ]


def hulls_part(runs: Runs) -> Part:
    targets = list(hull_targets(runs))
    return Part("hulls", "Convex hulls",
                f"Building a convex hull is {span(figures_of(targets))} times as fast as in the "
                "faster of Qhull and CGAL.", targets, hull_blocks(runs))

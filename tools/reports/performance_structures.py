"""Delaunay and convex mesh points, in the performance report."""

from collections.abc import Iterator
from dataclasses import dataclass

import charts
import pages
from performance_parts import (Part, Target, bytes_at_most, figures_of, span, speed_at_least,
                               time_at_most)
from performance_runs import Runs

OURS = "Plumbline"
DELAUNAY_PEERS = ["CGAL", "TetGen"]
CLOUDS = ["uniform", "clustered", "grid"]
SMALL, LARGE = 100_000, 1_000_000
SOLIDS = ["all touch a sphere", "most are redundant", "cylinder", "capsule"]

LEAST_DELAUNAY_SPEED = 1.5
MOST_BYTES_PER_POINT = 400
MOST_GROWTH = 12
LEAST_MESH_SPEED = 5


@dataclass(frozen=True)
class Cloud:
    """The engines' tetrahedralizations of one input."""

    runs: Runs
    shape: str
    count: int

    @property
    def title(self) -> str:
        return f"{self.count:,} {self.shape}"

    def name(self, engine: str) -> str:
        return f"delaunay/{self.shape}/{self.count}/{engine}"

    def seconds(self, engine: str = OURS) -> float:
        return self.runs.nanoseconds(self.name(engine)) / 1e9

    def counter(self, counter: str, engine: str = OURS) -> float:
        return self.runs.counter(self.name(engine), counter)

    def fastest_peer(self) -> str:
        return min(DELAUNAY_PEERS, key=self.seconds)

    def speed(self) -> float:
        return self.seconds(self.fastest_peer()) / self.seconds()

    def audit(self, engine: str) -> str:
        if self.count != SMALL:
            return "not run"
        return "right" if self.counter("right", engine) == 1 else "**wrong**"

    def likeness(self, peer: str) -> str:
        if all(self.counter(key, peer) == self.counter(key) for key in ("cells", "digest")):
            return "yes"
        return "no: ties" if self.shape == "grid" else "**no**"


def clouds(runs: Runs) -> list[Cloud]:
    return [Cloud(runs, shape, count) for shape in CLOUDS for count in (SMALL, LARGE)]


def delaunay_targets(runs: Runs) -> Iterator[Target]:
    for cloud in clouds(runs):
        yield Target(f"Delaunay, {cloud.title} points", cloud.fastest_peer(),
                     speed_at_least(LEAST_DELAUNAY_SPEED), {"": cloud.speed()})
    yield Target("Delaunay, peak memory on the worst input", "",
                 bytes_at_most(MOST_BYTES_PER_POINT, "point"),
                 {"": max(cloud.counter("bytes_per_point") for cloud in clouds(runs))})
    for shape in CLOUDS:
        yield Target(f"Delaunay, {LARGE:,} {shape} points", f"the library on {SMALL:,} points",
                     time_at_most(MOST_GROWTH), {"": runs.counter(f"growth/{shape}", "growth")})


def delaunay_blocks(runs: Runs) -> list[str]:
    rows = [[cloud.title, engine, f"{cloud.seconds(engine):.3g}",
             f"{cloud.counter('bytes_per_point', engine):,.0f}",
             f"{cloud.counter('cells', engine):,.0f}",
             "" if engine == OURS else cloud.likeness(engine), cloud.audit(engine)]
            for cloud in clouds(runs) for engine in [OURS, *DELAUNAY_PEERS]]
    small_runs, large_runs = (Cloud(runs, CLOUDS[0], count).counter("iterations")
                              for count in (SMALL, LARGE))
    return [
        "## Times",
        "![Time to tetrahedralize, beside CGAL and TetGen](delaunay.svg)",
        pages.table(["points", "engine", "seconds", "peak bytes per point", "tetrahedra",
                     "same as Plumbline", "exact check"], rows, "llrrr"),
        "## Method",
        f"""\
- **Input.** Every engine gets the same seeded binary32 points. *Uniform* points fill a cube.
  *Clustered* points form a hundred bell-shaped clusters, whose widths span a factor of 64. *Grid*
  points have integer coordinates, so every cube is a tie and many results are right.
- **CGAL** is compiled with the library's flags, `-DNDEBUG` and `-frounding-math`. It inserts one
  range of bare points, on the Epick kernel. Its time leaves out listing the tetrahedra and freeing
  them. The times of Plumbline and TetGen include the list.
- **TetGen** is the system's prebuilt library, so it has different compiler flags. Its switches are
  `QNFJ`: quiet, and no output except the tetrahedra.
- **Time** is CPU time, including page faults. It is the mean of {small_runs:.0f} runs at the
  smaller size, and of {large_runs:.0f} at the larger.
- **Growth** from the smaller size to the larger is timed separately. Each large run is placed among
  ten small ones, so that a drift in the machine's speed affects both.
- **Memory** is the peak growth of the process's resident memory during the call, as Linux counts
  it, after free memory has been returned to the system. It includes the result, but not the input.
- **Checks.** The sets of tetrahedra are compared by a hash. The oracle checks each result of the
  smaller size against DELAUNAY-1 to DELAUNAY-7.""",
    ]


def delaunay_chart(runs: Runs) -> str:
    rows = {cloud.title: {engine: 1e6 * cloud.seconds(engine) / cloud.count
                          for engine in [OURS, *DELAUNAY_PEERS]} for cloud in clouds(runs)}
    return charts.bars("Time to tetrahedralize", "microseconds per point", rows)


def delaunay_part(runs: Runs) -> Part:
    return Part("delaunay", "Delaunay",
                f"Delaunay tetrahedralization is {span(cloud.speed() for cloud in clouds(runs))} "
                "times as fast as in the faster of CGAL and TetGen.",
                list(delaunay_targets(runs)), delaunay_blocks(runs),
                {"delaunay.svg": delaunay_chart(runs)})


def mesh_milliseconds(runs: Runs, solid: str, engine: str = OURS) -> float:
    return runs.nanoseconds(f"mesh_points/{solid}/{engine}") / 1e6


def mesh_targets(runs: Runs) -> Iterator[Target]:
    for solid in SOLIDS:
        speed = mesh_milliseconds(runs, solid, "Bullet") / mesh_milliseconds(runs, solid)
        yield Target(f"convex mesh points, 200 planes: {solid}", "Bullet",
                     speed_at_least(LEAST_MESH_SPEED), {"": speed})


def mesh_blocks(runs: Runs) -> list[str]:
    rows = [[solid, engine, f"{mesh_milliseconds(runs, solid, engine):.3g}",
             *(f"{runs.counter(f'mesh_points/{solid}/{engine}', counter):,.0f}"
               for counter in ("points", "outside", "missed"))]
            for solid in SOLIDS for engine in (OURS, "Bullet")]
    exact, rounded = (mesh_milliseconds(runs, f"{kind} line") / 1e3
                      for kind in ("exact", "rounded"))
    return [
        "## Times",
        "Each solid has 200 planes and a radius of about 1. The peer is Bullet's "
        "`getVerticesFromPlaneEquations`. It runs in the system's prebuilt library, so it has "
        "different compiler flags.",
        "Bullet keeps points up to 0.01 outside a plane, where the library's `hull_band` is "
        "0.00001. *Outside* counts the points that are more than 0.0001 outside a plane. *Corners "
        "missed* counts the library's corners that have no point within that distance.",
        pages.table(["planes", "engine", "milliseconds", "points", "outside", "corners missed"],
                    rows, "llrrrr"),
        "Degenerate input costs more. When 1,023 planes share a line and one more plane cuts it, "
        f"the library takes {exact:.2g} s. If they share the line only to within rounding, it "
        f"takes {rounded:.2g} s.",
    ]


def convex_points_part(runs: Runs) -> Part:
    targets = list(mesh_targets(runs))
    return Part("convex-points", "Convex mesh points",
                f"Finding the corners of a solid from its 200 planes is {span(figures_of(targets))}"
                " times as fast as in Bullet.", targets, mesh_blocks(runs))

"""The queries of two convex shapes, in the performance report."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import charts
import pages
from performance_parts import (Goal, Part, Target, digits, figures_of, percent, span,
                               time_at_most)
from performance_runs import Runs

OURS = "Plumbline"
JOLTS = ["Jolt", "Jolt's bare solver"]
OTHERS = ["Bullet", "FCL"]
QUERIES = ["overlap", "distance", "penetration", "cast"]
PAIRS = {"box_box": "box/box", "capsule_box": "capsule/box", "capsule_triangle": "capsule/triangle",
         "hull16": "hulls of 16 points", "hull64": "hulls of 64 points"}
LAYOUTS = {"ordinary": "", "resting": ", resting on a floor", "ramp": ", resting on a ramp",
           "landing": ", landing on a floor"}

MOST_TIME_FOR_SMALL_SHAPES = 1
MOST_TIME_FOR_HULLS = 1.5
MOST_TIME_IN_CONTACT = 4


@dataclass(frozen=True)
class Race:
    """The engines that answered one kind of pair, in one layout."""

    runs: Runs
    pair: str
    layout: str

    @property
    def title(self) -> str:
        return PAIRS[self.pair] + LAYOUTS[self.layout]

    @property
    def is_of_hulls(self) -> bool:
        return self.pair.startswith("hull")

    def name(self, query: str, engine: str) -> str:
        return f"{self.pair}/{self.layout}/{query}/{engine}"

    def ran(self, engine: str, query: str = "cast") -> bool:
        return self.name(query, engine) in self.runs.benchmarks

    def time(self, query: str, engine: str = OURS) -> float:
        return self.runs.time_of_each(self.name(query, engine))

    def ratios(self, peers: Sequence[str]) -> dict[str, float]:
        """Our time over that of the fastest of them, for each query."""
        return {query: self.time(query) / min(self.time(query, peer) for peer in peers)
                for query in QUERIES}

    def row(self, engine: str) -> list[str]:
        times = [digits(self.time(query, engine)) if self.ran(engine, query) else ""
                 for query in QUERIES]
        wrong = [percent(self.runs.share(self.name(query, engine), "wrong"))
                 for query in QUERIES if self.ran(engine, query) and engine != OURS]
        return [self.title, engine, *times, " / ".join(wrong)]


def against_jolt(runs: Runs, layout: str) -> Iterator[Target]:
    for race in (Race(runs, pair, layout) for pair in PAIRS):
        most = (MOST_TIME_IN_CONTACT if layout != "ordinary" else
                MOST_TIME_FOR_HULLS if race.is_of_hulls else MOST_TIME_FOR_SMALL_SHAPES)
        if race.ran("Jolt"):
            yield Target(race.title, "Jolt", time_at_most(most), race.ratios(JOLTS))


def against_others(runs: Runs) -> list[Target]:
    return [Target(race.title, "the faster of Bullet and FCL",
                   Goal("less time", lambda ratio: ratio < 1), race.ratios(OTHERS))
            for race in (Race(runs, pair, "ordinary") for pair in PAIRS) if race.is_of_hulls]


def headline(runs: Runs) -> str:
    if not Race(runs, "box_box", "ordinary").ran("Jolt"):
        return (f"A query of two hulls takes {span(figures_of(against_others(runs)))} times as "
                "long as in the faster of Bullet and FCL. Jolt was not run.")
    ordinary, floor, ramp = (span(figures_of(against_jolt(runs, layout)))
                             for layout in ("ordinary", "resting", "ramp"))
    return (f"An overlap, distance, penetration or cast takes {ordinary} times as long as in "
            f"native Jolt. For shapes in exact contact, the ratio is {floor} on a floor and {ramp} "
            "on a ramp.")


def table(runs: Runs, layouts: Sequence[str]) -> str:
    races = [Race(runs, pair, layout) for layout in layouts for pair in PAIRS]
    rows = [race.row(engine) for race in races for engine in [OURS, *JOLTS, *OTHERS]
            if race.ran(engine)]
    return pages.table(["pair", "engine", *(f"{query}, ns" for query in QUERIES), "wrong"], rows,
                       "llrrrr")


def chart(runs: Runs) -> str:
    rows = {f"{race.title}: {query}": {engine: race.time(query, engine)
                                       for engine in [OURS, *JOLTS] if race.ran(engine)}
            for race in (Race(runs, pair, "ordinary") for pair in PAIRS) for query in QUERIES}
    return charts.bars("Time for two convex shapes", "nanoseconds", rows, log=True)


def method(runs: Runs) -> str:
    race = Race(runs, "box_box", "ordinary")
    jolt = """\
- **Jolt** 5.5.0 is conda-forge's library, which is built for AVX2. It is timed twice: through its
  queries of two shapes, and through the bare solvers under them, which are compiled into the
  benchmark at `-O3`. A target compares with the faster of the two. Jolt's shapes and matrices are
  prepared in advance. Its boxes and hulls have no convex radius, so that they are the same shapes
  as the library's."""
    return f"""\
- **Input.** There are {runs.counter(race.name("cast", OURS), "items"):,.0f} seeded pairs of shapes,
  each about 1 across and rotated at random. For a distance they are apart, and for a penetration
  they overlap. For an overlap test and for a cast, half of them hit. A cast starts apart.
- **Work.** The library is given each shape's own floats, and only a hull's points are prepared in
  advance. A distance is a call to `closest_points`, which returns both points.
{jolt if race.ran("Jolt") else "- **Jolt** could not be installed, and was not run."}
- **{pages.escape(runs.context["peers"])}** are the system's libraries. Bullet runs GJK and EPA,
  with no margins. FCL's depth is its signed distance, because the depth in its contacts is not the
  minimum depth. FCL has no solver for a single triangle.
- **Wrong** gives a share for each query, in the order of the columns. An answer is wrong if its
  decision is not the exact one, or if its length is off by more than 0.001. Touching counts as a
  hit, which Jolt does not promise. [Engines](../engines.md) has the confirmed faults."""


def part(runs: Runs) -> Part:
    return Part(
        "pairs", "Two convex shapes", headline(runs),
        [*against_jolt(runs, "ordinary"), *against_others(runs), *against_jolt(runs, "resting"),
         *against_jolt(runs, "ramp")],
        ["## Times",
         "![Time for two convex shapes, beside Jolt](pairs.svg)",
         table(runs, ["ordinary"]),
         "## Method",
         method(runs),
         "## In exact contact",
         "Each pair touches exactly, on a grid with a spacing of 1/4, and some touch only at a "
         "rim. On the floor, half of the boxes and hulls are rotated about the vertical axis by an "
         "arbitrary angle. The ramp has a slope of 4 in 3. A resting cast starts in contact. A "
         "landing cast hits at t = 1/4. No speed target is set for landing casts.",
         table(runs, ["resting", "ramp", "landing"])],
        {"pairs.svg": chart(runs)})

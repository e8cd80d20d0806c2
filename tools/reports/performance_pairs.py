"""The queries of two convex shapes, in reports/performance.md."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import charts
import pages
from performance_runs import Part, Runs, Target, digits, figures, percent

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

    def name(self, query: str, engine: str) -> str:
        return f"{self.pair}/{self.layout}/{query}/{engine}"

    def ran(self, engine: str, query: str = "cast") -> bool:
        return self.name(query, engine) in self.runs.repetitions

    def time(self, query: str, engine: str = OURS) -> float:
        return self.runs.time_of_each(self.name(query, engine))

    def ratios(self, peers: Sequence[str]) -> list[float]:
        """Our time over that of the fastest of them, for each query."""
        return [self.time(query) / min(self.time(query, peer) for peer in peers)
                for query in QUERIES]

    def row(self, engine: str) -> list[str]:
        times = [digits(self.time(query, engine)) if self.ran(engine, query) else ""
                 for query in QUERIES]
        wrong = [percent(self.runs.share(self.name(query, engine), "wrong"))
                 for query in QUERIES if self.ran(engine, query) and engine != OURS]
        return [self.title, engine, *times, " / ".join(wrong)]


def against_jolt(race: Race, most: float) -> Target:
    ratios = race.ratios(JOLTS)
    goal = "at most its time" if most == 1 else f"at most {most} times its time"
    return Target(race.title, "Jolt", goal, figures(ratios), max(ratios) <= most)


def targets(runs: Runs) -> Iterator[Target]:
    for pair in PAIRS:
        race = Race(runs, pair, "ordinary")
        is_hull = pair.startswith("hull")
        if race.ran("Jolt"):
            yield against_jolt(race, MOST_TIME_FOR_HULLS if is_hull else MOST_TIME_FOR_SMALL_SHAPES)
        if is_hull:
            ratios = race.ratios(OTHERS)
            yield Target(race.title, "the faster of Bullet and FCL", "less than its time",
                         figures(ratios), max(ratios) < 1)
    for race in (Race(runs, pair, layout) for layout in ("resting", "ramp") for pair in PAIRS):
        if race.ran("Jolt"):
            yield against_jolt(race, MOST_TIME_IN_CONTACT)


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
- **Jolt** 5.5.0 is conda-forge's library, which is built for AVX2. It is timed by its queries of
  two shapes, and by the solvers under those, compiled into the benchmark at `-O3`. A target is
  against the faster. Its shapes and their matrices are prepared. Boxes and hulls have no convex
  radius, so that it answers about the same shapes."""
    return f"""\
- **Input.** {runs.counter(race.name("cast", OURS), "items"):,.0f} seeded pairs, each about 1 across
  and turned at random. They are apart for a distance, and overlap for a penetration. Half of them
  hit for an overlap, and for a cast, which starts apart.
- **Work.** We are given each shape's own floats, and prepare only a hull's points. A distance is
  `closest_points`, with both points.
{jolt if race.ran("Jolt") else "- **Jolt** could not be installed here, and was not run."}
- **{pages.escape(runs.context["peers"])}** are the system's. Bullet has no margins, and runs GJK
  and EPA. FCL's depth is its signed distance, since the depth of its contacts is not the
  least one. It has no solver for a single triangle.
- **Wrong** is the share of answers to each query, in turn, whose decision is not the exact one, or
  whose length is off by more than 0.001. That counts a touch as a hit, which Jolt does not promise.
  [Engines](engines.md) has the faults that were confirmed."""


def part(runs: Runs) -> Part:
    blocks = [
        "## Two convex shapes",
        "![Time for two convex shapes, beside Jolt](performance_pairs.svg)",
        table(runs, ["ordinary"]),
        method(runs),
        "### In exact contact",
        "Each pair touches exactly, on a grid of quarters, and some touch only at a rim. On the "
        "floor, half of the boxes and hulls are turned about the vertical by any angle. The ramp "
        "rises 4 in 3. A cast starts in contact, or else lands at t = 1/4, which has no target.",
        table(runs, ["resting", "ramp", "landing"]),
    ]
    return Part(list(targets(runs)), blocks, {"performance_pairs.svg": chart(runs)})

"""The single queries, the batch queries and integration, in reports/performance.md."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import charts
import pages
from performance_runs import Part, Runs, Target

OURS = "plumbline"
EXACT_PEER = "CGAL"
MIXES = {"mostly_miss": "mostly-miss", "half_hit": "half-hit", "boundary": "boundary"}
ORDINARY = ["mostly_miss", "half_hit"]
WORKS = ["ray_triangle", "segment_sphere", "segment_box", "segment_segment", "capsule_capsule",
         "sphere_sphere", "sphere_box", "box_box", "frustum_box"]
BATCH_TARGETS = ["ray_triangle", "sphere_sphere", "sphere_box", "frustum_box"]

MOST_TIME_OF_FLOAT = 1.3
LEAST_SPEED_OF_CGAL = 5
LEAST_BATCH_SPEED = 4
LEAST_INTEGRATION_SPEED = 0.95


@dataclass(frozen=True)
class Contest:
    """The engines that answered one work, singly or in batches."""

    runs: Runs
    kind: str
    work: str

    @property
    def title(self) -> str:
        return self.work.replace("_", "/")

    def name(self, mix: str, engine: str) -> str:
        return f"{self.kind}/{self.work}/{mix}/{engine}"

    def time(self, mix: str, engine: str = OURS) -> float:
        name = self.name(mix, engine)
        return self.runs.nanoseconds(name) / self.runs.counter(name, "items")

    def share(self, mix: str, engine: str, counter: str) -> float:
        name = self.name(mix, engine)
        return self.runs.counter(name, counter) / self.runs.counter(name, "items")

    def engines(self) -> list[str]:
        prefix = self.name("half_hit", "")
        found = [name.removeprefix(prefix) for name in self.runs.repetitions
                 if name.startswith(prefix)]
        return sorted(found, key=lambda name: (name != OURS, name == EXACT_PEER, name.lower()))

    def does_less(self, engine: str) -> bool:
        return self.kind == "single" and self.share("half_hit", engine, "decision_only") > 0

    def label(self, engine: str) -> str:
        return engine + (" (decision only)" if self.does_less(engine) else "")

    def float_peers(self) -> list[str]:
        return [engine for engine in self.engines() if engine not in (OURS, EXACT_PEER)]

    def fastest(self, mix: str, peers: Sequence[str]) -> str:
        return min(peers, key=lambda peer: self.time(mix, peer))

    def speed(self, mix: str, peers: Sequence[str]) -> float:
        """How many times as fast as the fastest of them we are."""
        return self.time(mix, self.fastest(mix, peers)) / self.time(mix)

    def winners(self, peers: Sequence[str]) -> str:
        return ", ".join(dict.fromkeys(self.label(self.fastest(mix, peers)) for mix in ORDINARY))


def contests(runs: Runs, kind: str) -> list[Contest]:
    every = [Contest(runs, kind, work) for work in WORKS]
    return [contest for contest in every if contest.engines()]


def figures(values: Sequence[float]) -> str:
    return ", ".join(f"{value:.2f}" for value in values)


def digits(value: float) -> str:
    return f"{value:.3g}" if value < 100 else f"{value:,.0f}"


def percent(share: float) -> str:
    return "0" if share == 0 else f"{100 * share:.3g}%"


def float_targets(contest: Contest) -> Iterator[Target]:
    """Against the fastest peer; and if that does less than we do, against those that do not."""
    peers = contest.float_peers()
    alike = [peer for peer in peers if not contest.does_less(peer)]
    is_fair = all(contest.fastest(mix, peers) in alike for mix in ORDINARY)
    for rivals in [peers] if is_fair else [peers, alike]:
        times = [1 / contest.speed(mix, rivals) for mix in ORDINARY]
        work = contest.title + ("" if rivals is peers else ", among peers that do as much")
        yield Target(work, contest.winners(rivals),
                     f"at most {MOST_TIME_OF_FLOAT} times its time", figures(times),
                     max(times) <= MOST_TIME_OF_FLOAT)


def speed_target(contest: Contest, work: str, peers: Sequence[str], least: float) -> Target:
    speeds = [contest.speed(mix, peers) for mix in ORDINARY]
    return Target(work, contest.winners(peers), f"{least} times as fast", figures(speeds),
                  min(speeds) >= least)


def integrations(runs: Runs) -> Iterator[tuple[int, float, float]]:
    """The number of bodies, and the nanoseconds a body: ours, and the faster plain loop's."""
    counts = {int(name.split("/")[2]) for name in runs.repetitions if name.startswith("motion/")}
    for count in sorted(counts):
        ours, *loops = (runs.nanoseconds(f"motion/integrate/{count}/{engine}") / count
                        for engine in (OURS, "one_loop", "three_loops"))
        yield count, ours, min(loops)


def targets(runs: Runs) -> Iterator[Target]:
    for contest in contests(runs, "single"):
        yield from float_targets(contest)
    for contest in contests(runs, "single"):
        if EXACT_PEER in contest.engines():
            yield speed_target(contest, contest.title, [EXACT_PEER], LEAST_SPEED_OF_CGAL)
            speed = contest.speed("boundary", [EXACT_PEER])
            yield Target(f"{contest.title}, on the boundary", contest.label(EXACT_PEER),
                         "as fast", figures([speed]), speed >= 1)
    for contest in contests(runs, "batch"):
        if contest.work in BATCH_TARGETS:
            yield speed_target(contest, f"batch {contest.title}", contest.float_peers(),
                               LEAST_BATCH_SPEED)
    for count, ours, plain in integrations(runs):
        yield Target(f"integration, {count:,} bodies", "a loop at `-O3 -march=native`",
                     f"{LEAST_INTEGRATION_SPEED} times as fast", figures([plain / ours]),
                     plain / ours >= LEAST_INTEGRATION_SPEED)


def times_table(all_contests: Sequence[Contest], with_wrong: bool) -> str:
    rows = []
    for contest in all_contests:
        for engine in contest.engines():
            row = [contest.title, contest.label(engine)]
            row += [digits(contest.time(mix, engine)) for mix in MIXES]
            if with_wrong:
                first = contest.runs.repetitions[contest.name("boundary", engine)][0]
                decides = "wrong" in first and engine != OURS
                row += [percent(contest.share(mix, engine, "wrong")) if decides else ""
                        for mix in MIXES]
            rows.append(row)
    header = ["query", "engine", *(f"{mix}, ns" for mix in MIXES.values())]
    header += [f"{mix}, wrong" for mix in MIXES.values() if with_wrong]
    return pages.table(header, rows, "ll" + "r" * (len(header) - 2))


def fallbacks_table(counts: Runs) -> str:
    stages = {"single": ["general", "residues", "limbs"], "batch": ["single"]}
    rows = [[f"{kind} {contest.title}",
             *(" / ".join(percent(contest.share(mix, "counted", stage)) for stage in stages[kind])
               for mix in MIXES)]
            for kind in stages for contest in contests(counts, kind)]
    return pages.table(["query", *MIXES.values()], rows)


def chart(runs: Runs) -> str:
    rows: dict[str, dict[str, float]] = {}
    for contest in contests(runs, "single"):
        peer = contest.fastest("half_hit", contest.float_peers())
        row = rows.setdefault(contest.title, {})
        row["Plumbline"] = contest.time("half_hit")
        row["fastest float peer"] = contest.time("half_hit", peer)
        if EXACT_PEER in contest.engines():
            row["CGAL Epick"] = contest.time("half_hit", EXACT_PEER)
    for contest in contests(runs, "batch"):
        if contest.title in rows:
            rows[contest.title]["Plumbline, batch"] = contest.time("half_hit")
    return charts.bars("Time for one query, on half-hit input", "nanoseconds", rows, log=True)


def method(runs: Runs) -> str:
    name = Contest(runs, "single", WORKS[0]).name("half_hit", OURS)
    compiler, peers, path = (pages.escape(runs.context[key])
                             for key in ("compiler", "peers", "simd_path"))
    return f"""\
- **Build.** {compiler}, for us and the peers alike: {peers}, and `plain`, the textbook binary32
  engine of `test_support/plain`. CGAL also needs `-frounding-math`. Our SIMD path was {path},
  chosen at run time; the peers use the compiler's default instruction set.
- **Calls.** Every query is one call into another translation unit, with the peer's code inlined
  there. Bullet's ray/triangle is the exception: it runs in the system's prebuilt library.
  A float test inlined into its caller's loop can be faster than these figures.
- **Time.** CPU time, the least of {len(runs.repetitions[name])} repetitions, which are interleaved
  at random with those of the other engines. Calls do not wait on each other, so this is throughput.
- **Input.** {runs.counter(name, "items"):,.0f} seeded cases of each mix, in random order: too many
  for a branch predictor to learn, and read from the outer caches. Misses are near misses, as
  after a broad phase; on distant ones, a peer's first early exit would be better predicted.
  One case in twenty hits in mostly-miss, and one in two in half-hit. For two
  segments, a hit is a closest pair at none of their ends.
- **Boundary.** Every case touches exactly, on a grid where sums are exact and products round: a
  ray through an edge, a tangent, a segment that ends on another.
- **Work.** An engine marked "decision only" gives no point, normal or depth, where we do. Only we
  and `plain` apply the spec's tolerances, and only we refuse input that is not finite. Bullet's
  capsules are its closest pair of segments, which is not always the closest."""


def part(runs: Runs, counts: Runs) -> Part:
    nearest = Contest(runs, "nearest", "ray_triangle")
    motion = [[f"{count:,}", f"{ours:.3g}", f"{plain:.3g}"]
              for count, ours, plain in integrations(runs)]
    blocks = [
        "## Single queries",
        "![Time for one query, beside the peers](performance_queries.svg)",
        "A decision is counted as wrong where it differs from the spec's, which the library "
        "gives. On the boundary that includes another convention: CGAL is exact, but takes a "
        "tangent for a hit. cglm 0.8.8's sphere/box measures from the box's maximum corner on "
        "either side, and so is wrong on ordinary input.",
        times_table(contests(runs, "single"), with_wrong=True),
        "On half-hit input, much of every engine's time is the mispredicted branch between a hit "
        "and a miss. After a hit we work out a point, normal or depth, which CGAL does not.",
        "## Batch queries",
        "Time for each shape, in batches of 4,096. We read a structure of arrays. A peer is called "
        "in a loop over an array of structures. Both list the indices of the hits; the "
        "ray/triangle peers also work out where.",
        times_table(contests(runs, "batch"), with_wrong=False),
        "The nearest triangle along a ray takes, in nanoseconds a triangle: "
        + ", ".join(f"{nearest.time(mix):.3g} on {words}" for mix, words in MIXES.items()) + ".",
        "## Integration",
        pages.table(["bodies", "plumbline, ns a body", "plain loop, ns a body"], motion, "rrr"),
        "## How often the fallbacks run",
        "For a single query, the share of calls that leave its quick first stage, if it has one / "
        "that need residues / that need long integers. For a batch, the share of shapes that go "
        "to the single query. A second build of the library counts them.",
        fallbacks_table(counts),
        "## How the queries are timed",
        method(runs),
    ]
    return Part(list(targets(runs)), blocks, {"performance_queries.svg": chart(runs)})

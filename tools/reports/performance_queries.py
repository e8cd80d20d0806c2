"""The single queries, single rays, the batch queries and integration, in reports/performance.md."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import charts
import pages
from performance_runs import Part, Runs, Target, digits, figures, percent

OURS = "plumbline"
EXACT_PEER = "CGAL"
MIXES = {"mostly_miss": "mostly-miss", "half_hit": "half-hit", "boundary": "boundary"}
ORDINARY = ["mostly_miss", "half_hit"]
WORKS = ["ray_triangle", "segment_triangle", "ray_sphere", "ray_bounds", "segment_sphere",
         "segment_box", "segment_segment", "capsule_capsule", "sphere_sphere", "sphere_box",
         "box_box", "frustum_box", "frustum_sphere"]

# Highway's names for the SIMD paths that have targets, and their own.
PATH_NAMES = {"AVX2": "AVX2", "AVX3": "AVX-512"}

MOST_TIME_OF_FLOAT = 1.3
LEAST_SPEED_OF_CGAL = 5
LEAST_BATCH_SPEED = 4
LEAST_BATCH_SPEED_OF_RAYS = 8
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
        return self.runs.time_of_each(self.name(mix, engine))

    def share(self, mix: str, engine: str, counter: str) -> float:
        return self.runs.share(self.name(mix, engine), counter)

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
        return [engine for engine in self.engines()
                if engine != EXACT_PEER and not engine.startswith(OURS)]

    def paths(self) -> list[str]:
        """The SIMD paths on which we answered a batch, the quickest first."""
        ours = [engine for engine in self.engines() if engine.startswith(f"{OURS} ")]
        return [engine.removeprefix(f"{OURS} ")
                for engine in sorted(ours, key=lambda engine: self.time("half_hit", engine))]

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


@dataclass(frozen=True)
class Batch:
    """One of our batch queries, and the loops over a peer that it is compared with."""

    ours: Contest
    loops: Contest

    @property
    def title(self) -> str:
        return self.ours.title + (", nearest" if self.ours.kind == "nearest" else "")

    def time(self, mix: str, path: str) -> float:
        return self.ours.time(mix, f"{OURS} {path}")

    def target(self, path: str) -> Target:
        peers = self.loops.float_peers()
        speeds = [self.loops.time(mix, self.loops.fastest(mix, peers)) / self.time(mix, path)
                  for mix in ORDINARY]
        least = LEAST_BATCH_SPEED_OF_RAYS if "triangle" in self.title else LEAST_BATCH_SPEED
        return Target(f"batch {self.title}, {PATH_NAMES[path]}", self.loops.winners(peers),
                      f"{least} times as fast", figures(speeds), min(speeds) >= least)


def batches(runs: Runs) -> list[Batch]:
    return [Batch(ours, Contest(runs, "batch", ours.work))
            for kind in ("batch", "nearest") for ours in contests(runs, kind)]


def batch_tables(runs: Runs) -> list[str]:
    paths = batches(runs)[0].ours.paths()
    ours = [[batch.title, *(" / ".join(digits(batch.time(mix, path)) for mix in MIXES)
                            for path in paths)] for batch in batches(runs)]
    peers = [[contest.title, peer, " / ".join(digits(contest.time(mix, peer)) for mix in MIXES),
              " / ".join(percent(contest.share(mix, peer, "wrong")) for mix in MIXES)]
             for contest in contests(runs, "batch") for peer in contest.float_peers()]
    return [pages.table(["query", *(PATH_NAMES.get(path, path) for path in paths)], ours),
            pages.table(["query", "peer", "ns", "wrong"], peers)]


def ray_targets(rays: Runs) -> Iterator[Target]:
    for contest in contests(rays, "inlined"):
        times = [1 / contest.speed(mix, contest.float_peers()) for mix in ORDINARY]
        yield Target(f"`raycast`, {contest.title}",
                     f"{contest.winners(contest.float_peers())}, inlined",
                     f"at most {MOST_TIME_OF_FLOAT} times its time", figures(times),
                     max(times) <= MOST_TIME_OF_FLOAT)


def ray_table(rays: Runs) -> str:
    rows = [[contest.title, engine, *(digits(contest.time(mix, engine)) for mix in ORDINARY),
             "" if engine == OURS
             else " / ".join(percent(contest.share(mix, engine, "wrong")) for mix in ORDINARY)]
            for contest in contests(rays, "inlined") for engine in contest.engines()]
    return pages.table(["query", "engine", *(f"{MIXES[mix]}, ns" for mix in ORDINARY), "wrong"],
                       rows, "llrr")


def integrations(runs: Runs) -> Iterator[tuple[int, float, float]]:
    """The number of bodies, and the nanoseconds a body: ours, and the faster plain loop's."""
    counts = {int(name.split("/")[2]) for name in runs.repetitions if name.startswith("motion/")}
    for count in sorted(counts):
        ours, *loops = (runs.nanoseconds(f"motion/integrate/{count}/{engine}") / count
                        for engine in (OURS, "one_loop", "three_loops"))
        yield count, ours, min(loops)


def targets(runs: Runs, rays: Runs) -> Iterator[Target]:
    for contest in contests(runs, "single"):
        yield from float_targets(contest)
    for contest in contests(runs, "single"):
        if EXACT_PEER in contest.engines():
            yield speed_target(contest, contest.title, [EXACT_PEER], LEAST_SPEED_OF_CGAL)
            speed = contest.speed("boundary", [EXACT_PEER])
            yield Target(f"{contest.title}, on the boundary", contest.label(EXACT_PEER),
                         "as fast", figures([speed]), speed >= 1)
    yield from ray_targets(rays)
    for path in PATH_NAMES:
        yield from (batch.target(path) for batch in batches(runs) if path in batch.ours.paths())
    for count, ours, plain in integrations(runs):
        yield Target(f"integration, {count:,} bodies", "a loop at `-O3 -march=native`",
                     f"{LEAST_INTEGRATION_SPEED} times as fast", figures([plain / ours]),
                     plain / ours >= LEAST_INTEGRATION_SPEED)


def times_table(singles: Sequence[Contest]) -> str:
    rows = []
    for contest in singles:
        for engine in contest.engines():
            first = contest.runs.repetitions[contest.name("boundary", engine)][0]
            decides = "wrong" in first and engine != OURS
            rows.append([contest.title, contest.label(engine),
                         *(digits(contest.time(mix, engine)) for mix in MIXES),
                         *(percent(contest.share(mix, engine, "wrong")) if decides else ""
                           for mix in MIXES)])
    header = ["query", "engine", *(f"{mix}, {what}" for what in ("ns", "wrong")
                                   for mix in MIXES.values())]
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
    return charts.bars("Time for one query, on half-hit input", "nanoseconds", rows, log=True)


def method(runs: Runs) -> str:
    name = Contest(runs, "single", WORKS[0]).name("half_hit", OURS)
    compiler, peers, path = (pages.escape(runs.context[key])
                             for key in ("compiler", "peers", "simd_path"))
    return f"""\
- **Build.** {compiler}, for us and the peers alike: {peers}, and `plain`, the textbook binary32
  engine of `test_support/plain`. CGAL also needs `-frounding-math`. Our contacts and
  integration ran on {PATH_NAMES.get(path, path)}, chosen at run time. The peers use the compiler's
  default instruction set, but for Jolt, which needs AVX2.
- **Calls.** A single query is one call into another translation unit, with the peer's code inlined
  there. Bullet's ray/triangle is the exception: it runs in the system's prebuilt library.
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


def part(runs: Runs, rays: Runs, counts: Runs) -> Part:
    motion = [[f"{count:,}", f"{ours:.3g}", f"{plain:.3g}"]
              for count, ours, plain in integrations(runs)]
    blocks = [
        "## Single queries",
        "![Time for one query, beside the peers](performance_queries.svg)",
        "A decision is counted as wrong where it differs from the spec's, which the library "
        "gives. On the boundary that includes another convention: CGAL is exact, but takes a "
        "tangent for a hit. cglm 0.8.8's sphere/box measures from the box's maximum corner on "
        "either side, and so is wrong on ordinary input.",
        times_table(contests(runs, "single")),
        "On half-hit input, much of every engine's time is the mispredicted branch between a hit "
        "and a miss. After a hit we work out a point, normal or depth, which CGAL does not.",
        "## One ray, beside inlined tests",
        "The peer's bare test is inlined into a loop that keeps the t of each hit. Our `raycast` "
        "is a call from the same loop, and also works out the position and the normal. Directions "
        "have unit length, which GLM's and Imath's spheres need, and we do not. An answer is wrong "
        "if its decision is, or if its t is off by more than 0.001.",
        ray_table(rays),
        "## Batch queries",
        "Nanoseconds for each shape, in batches of 4,096, on mostly-miss / half-hit / boundary "
        "input, on each SIMD path that this CPU has. We read a structure of arrays. A peer is "
        "called in a loop over an array of structures. Both list the indices of the hits; the "
        "triangles' peers also work out where. The nearest triangle is compared with that loop.",
        *batch_tables(runs),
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
    return Part(list(targets(runs, rays)), blocks, {"performance_queries.svg": chart(runs)})

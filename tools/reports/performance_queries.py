"""The single queries and single ray casts, in the performance report."""

from collections.abc import Iterator, Sequence

import charts
import pages
from performance_contests import (EXACT_PEER, MIX_TERMS, MIXES, ORDINARY, OURS, PATH_NAMES,
                                  TARGET_TERMS, WORKS, Contest, contests, fallbacks_table)
from performance_parts import (Part, Target, digits, figures_of, percent, span, speed_at_least,
                               time_at_most)
from performance_runs import Runs

MOST_TIME_OF_FLOAT = 1.3
LEAST_SPEED_OF_CGAL = 5

RAY_SHAPES = {"ray_triangle": "a triangle", "ray_sphere": "a sphere", "ray_bounds": "an AABB"}


def float_targets(contest: Contest) -> Iterator[Target]:
    """Against the fastest peer; and if that does less than we do, against those that do not."""
    peers = contest.float_peers()
    alike = [peer for peer in peers if not contest.does_less(peer)]
    is_fair = all(contest.fastest(mix, peers) in alike for mix in ORDINARY)
    for rivals in [peers] if is_fair else [peers, alike]:
        work = contest.title + ("" if rivals is peers else ", among peers that return as much")
        yield Target(work, contest.winners(rivals), time_at_most(MOST_TIME_OF_FLOAT),
                     contest.times(rivals))


def exact_targets(contest: Contest) -> Iterator[Target]:
    if EXACT_PEER in contest.engines():
        peer = contest.label(EXACT_PEER)
        yield Target(contest.title, peer, speed_at_least(LEAST_SPEED_OF_CGAL),
                     contest.speeds([EXACT_PEER]))
        yield Target(f"{contest.title}, on the boundary", peer, speed_at_least(1),
                     {"": contest.speed("boundary", [EXACT_PEER])})


def times_table(singles: Sequence[Contest]) -> str:
    rows = []
    for contest in singles:
        for engine in contest.engines():
            counters = contest.runs.benchmarks[contest.name("boundary", engine)]
            decides = "wrong" in counters and engine != OURS
            rows.append([contest.title, contest.label(engine),
                         *(digits(contest.time(mix, engine)) for mix in MIXES),
                         *(percent(contest.share(mix, engine, "wrong")) if decides else ""
                           for mix in MIXES)])
    header = ["query", "engine", *(f"{mix}, {what}" for what in ("ns", "wrong")
                                   for mix in MIXES.values())]
    return pages.table(header, rows, "ll" + "r" * (len(header) - 2))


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


def inputs(runs: Runs) -> str:
    count = runs.counter(Contest(runs, "single", WORKS[0]).name("half_hit", OURS), "items")
    return f"""\
Each query is timed on three mixes of input:

- **Mostly-miss.** One case in twenty hits.
- **Half-hit.** One case in two hits. For two segments, a hit means that neither closest point is
  an end of its segment.
- **Boundary.** Every case touches exactly: a ray through an edge, a tangent, or a segment that ends
  on another. The coordinates are on a grid where sums are exact and products round.

Each mix has {count:,.0f} seeded cases in random order. That is too many for a branch predictor to
learn, and they are read from the outer caches. Misses are near misses, as they are after a broad
phase. With distant misses, a peer's first early exit would be predicted better."""


def method(runs: Runs) -> str:
    name = Contest(runs, "single", WORKS[0]).name("half_hit", OURS)
    compiler, peers, path = (pages.escape(runs.context[key])
                             for key in ("compiler", "peers", "simd_path"))
    # The build passes some flags twice.
    compiler = " ".join(dict.fromkeys(compiler.split()))
    return f"""\
- **Peers.** {peers}, and `plain`, the textbook binary32 engine in `test_support/plain`.
- **Build.** The library and the peers are compiled alike, with {compiler}. CGAL also needs
  `-frounding-math`. The library's contacts and integration ran on {PATH_NAMES.get(path, path)},
  chosen at run time. The peers use the compiler's default instruction set, except Jolt, which needs
  AVX2.
- **Calls.** A single query is one call into another translation unit, where the peer's code is
  inlined. The exception is Bullet's ray/triangle test, which runs in the system's prebuilt library.
- **Time.** Each figure is CPU time, and is the least of {runs.counter(name, "repetitions"):.0f}
  repetitions. These are interleaved at random with the other engines' repetitions. Calls do not
  wait for each other, so the figures measure throughput.
- **Work.** An engine marked "decision only" returns no point, normal or depth, where the library
  does. Only the library and `plain` apply the spec's tolerances, and only the library rejects input
  that is not finite. The capsule test for Bullet is built on its function for the closest points of
  two segments. That function sometimes returns points that are not the closest."""


def singles_part(runs: Runs, counts: Runs) -> Part:
    singles = contests(runs, "single")
    times = [time for each in singles for time in each.times(each.float_peers()).values()]
    on_boundary = [1 / each.speed("boundary", each.float_peers()) for each in singles]
    return Part(
        "queries", "Single queries",
        "A simple query, such as a ray against a triangle, takes "
        f"{span(times)} times as long as in the fastest float library. On input that touches "
        f"exactly, it takes {span(on_boundary)} times as long.",
        [target for targets in (float_targets, exact_targets)
         for contest in singles for target in targets(contest)],
        ["## Input",
         inputs(runs),
         "## Times",
         "![Time for one query, compared with the peers](queries.svg)",
         times_table(singles),
         "A decision counts as wrong if it differs from the spec's, which the library gives. On "
         "the boundary, that includes a different convention: CGAL is exact, but counts a tangent "
         "as a hit. The sphere/box test of cglm 0.8.8 measures from the box's maximum corner on "
         "both sides, so it is wrong on ordinary input.",
         "On half-hit input, every engine spends much of its time on the mispredicted branch "
         "between a hit and a miss. After a hit, the library computes a point, normal or depth, "
         "and CGAL does not.",
         "## How often the fallbacks run",
         "The library tries cheap arithmetic first, and falls back on slower, exact arithmetic "
         "when the answer is in doubt. Each cell gives three shares of the calls: those that the "
         "quick first stage cannot settle (if the query has one) / those that need modular "
         "arithmetic / those that need long integers. A second build of the library counts them. "
         "[Architecture](../../docs/architecture.md) describes the stages.",
         fallbacks_table(counts, "single", ["general", "residues", "limbs"]),
         "## Method",
         method(runs)],
        {"queries.svg": chart(runs)}, TARGET_TERMS)


def ray_table(rays: Runs) -> str:
    rows = [[contest.title, engine, *(digits(contest.time(mix, engine)) for mix in ORDINARY),
             "" if engine == OURS
             else " / ".join(percent(contest.share(mix, engine, "wrong")) for mix in ORDINARY)]
            for contest in contests(rays, "inlined") for engine in contest.engines()]
    return pages.table(["query", "engine", *(f"{MIXES[mix]}, ns" for mix in ORDINARY), "wrong"],
                       rows, "llrr")


def rays_part(rays: Runs) -> Part:
    targets = {each.work:
               Target(f"`raycast`, {each.title}", f"{each.winners(each.float_peers())}, inlined",
                      time_at_most(MOST_TIME_OF_FLOAT), each.times(each.float_peers()))
               for each in contests(rays, "inlined")}
    *spans, last = (f"{span(figures_of([target]))} times as long for {RAY_SHAPES[work]}"
                    for work, target in targets.items())
    return Part(
        "rays", "Single ray casts",
        "Compared with the fastest inlined float test, `raycast` takes "
        f"{', '.join(spans)}, and {last}.",
        list(targets.values()),
        ["## Times",
         "The peer's bare intersection test is inlined into a loop that keeps the t of each hit. "
         "The library's `raycast` is a function call from the same loop, and also computes the "
         "position and the normal. Directions have unit length, which the sphere tests of GLM and "
         "Imath need and the library does not.",
         "An answer is wrong if its decision is wrong, or if its t is off by more than 0.001. The "
         "last column is for mostly-miss / half-hit input. The [input](queries.md#input) and the "
         "[method](queries.md#method) are described with the single queries.",
         ray_table(rays)], terms=MIX_TERMS)

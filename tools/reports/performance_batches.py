"""The batch queries and integration, in the performance report."""

from collections.abc import Iterator
from dataclasses import dataclass

import pages
from performance_contests import (MIX_TERMS, MIXES, ORDINARY, OURS, PATH_NAMES, Contest,
                                  contests, fallbacks_table)
from performance_parts import Part, Target, digits, figures_of, percent, span, speed_at_least
from performance_runs import Runs

LEAST_BATCH_SPEED = 4
LEAST_BATCH_SPEED_OF_RAYS = 8
LEAST_INTEGRATION_SPEED = 0.95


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
        speeds = {MIXES[mix]: self.loops.time(mix, self.loops.fastest(mix, peers))
                  / self.time(mix, path) for mix in ORDINARY}
        least = LEAST_BATCH_SPEED_OF_RAYS if "triangle" in self.title else LEAST_BATCH_SPEED
        return Target(f"batch {self.title}, {PATH_NAMES[path]}", self.loops.winners(peers),
                      speed_at_least(least), speeds)


def batches(runs: Runs) -> list[Batch]:
    return [Batch(ours, Contest(runs, "batch", ours.work))
            for kind in ("batch", "nearest") for ours in contests(runs, kind)]


def our_table(runs: Runs) -> str:
    paths = batches(runs)[0].ours.paths()
    rows = [[batch.title, *(" / ".join(digits(batch.time(mix, path)) for mix in MIXES)
                            for path in paths)] for batch in batches(runs)]
    return pages.table(["query", *(PATH_NAMES.get(path, path) for path in paths)], rows)


def peers_table(runs: Runs) -> str:
    rows = [[contest.title, peer, " / ".join(digits(contest.time(mix, peer)) for mix in MIXES),
             " / ".join(percent(contest.share(mix, peer, "wrong")) for mix in MIXES)]
            for contest in contests(runs, "batch") for peer in contest.float_peers()]
    return pages.table(["query", "peer", "ns", "wrong"], rows)


def batches_part(runs: Runs, counts: Runs) -> Part:
    by_path = {name: [batch.target(path) for batch in batches(runs)]
               for path, name in PATH_NAMES.items() if path in batches(runs)[0].ours.paths()}
    speeds = [f"{span(figures_of(targets))} times as fast on {name}"
              for name, targets in by_path.items()]
    return Part(
        "batches", "Batch queries",
        "Compared with a loop over the fastest float library, a query on 4,096 shapes at once is "
        f"{', and '.join(speeds)}." if speeds else
        f"The targets are for {' and '.join(PATH_NAMES.values())}, which this CPU does not have.",
        [target for targets in by_path.values() for target in targets],
        ["## Times",
         "Each cell gives the nanoseconds per shape, in batches of 4,096, on mostly-miss / "
         "half-hit / boundary [input](queries.md#input). There is a column for each SIMD path "
         "that this CPU has. The library reads a structure of arrays, and lists the indices of the "
         "hits. The [method](queries.md#method) is that of the single queries.",
         our_table(runs),
         "A peer is called in a loop over an array of structures, and also lists the indices of "
         "the hits. The peers' triangle tests compute where the hit is, too. The library's query "
         "for the nearest triangle is compared with the same loop.",
         peers_table(runs),
         "## How often the fallback runs",
         "The share of shapes that the SIMD filter cannot decide, and passes to the single query. "
         "A second build of the library counts them.",
         fallbacks_table(counts, "batch", ["single"])], terms=MIX_TERMS)


def integrations(runs: Runs) -> Iterator[tuple[int, float, float]]:
    """The number of bodies, and the nanoseconds a body: ours, and the faster plain loop's."""
    counts = {int(name.split("/")[2]) for name in runs.benchmarks if name.startswith("motion/")}
    for count in sorted(counts):
        ours, *loops = (runs.nanoseconds(f"motion/integrate/{count}/{engine}") / count
                        for engine in (OURS, "one_loop", "three_loops"))
        yield count, ours, min(loops)


def speed_in_words(ratio: float) -> str:
    return f"{ratio:.2f} times as fast" + " (that is, slower)" * (round(ratio, 2) < 1)


def integration_part(runs: Runs) -> Part:
    times = list(integrations(runs))
    speeds = [f"{speed_in_words(plain / ours)} for {count:,} bodies"
              for count, ours, plain in times]
    return Part(
        "integration", "Integration",
        "Compared with a plain loop built with `-O3 -march=native`, one step of `motion.integrate` "
        f"is {', and '.join(speeds)}.",
        [Target(f"integration, {count:,} bodies", "a loop at `-O3 -march=native`",
                speed_at_least(LEAST_INTEGRATION_SPEED), {"": plain / ours})
         for count, ours, plain in times],
        ["## Times",
         "The plain loop is the faster of two versions: one loop, or three. The "
         "[method](queries.md#method) is that of the single queries.",
         pages.table(["bodies", "Plumbline, ns per body", "plain loop, ns per body"],
                     [[f"{count:,}", f"{ours:.3g}", f"{plain:.3g}"]
                      for count, ours, plain in times], "rrr")])

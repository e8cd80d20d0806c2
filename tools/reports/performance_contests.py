"""The engines that answered one kind of simple query, singly or in batches, and their times."""

from collections.abc import Sequence
from dataclasses import dataclass

import pages
from performance_parts import percent
from performance_runs import Runs

OURS = "plumbline"
EXACT_PEER = "CGAL"
MIXES = {"mostly_miss": "mostly-miss", "half_hit": "half-hit", "boundary": "boundary"}
ORDINARY = ["mostly_miss", "half_hit"]
WORKS = ["ray_triangle", "segment_triangle", "ray_sphere", "ray_bounds", "segment_sphere",
         "segment_box", "segment_segment", "capsule_capsule", "sphere_sphere", "sphere_box",
         "box_box", "frustum_box", "frustum_sphere"]

# Highway's names for the SIMD paths that have targets, and their own.
PATH_NAMES = {"AVX2": "AVX2", "AVX3": "AVX-512"}

MIX_TERMS = """\
- *Mostly-miss* is input on which one case in twenty hits. On *half-hit* input, one in two hits."""
TARGET_TERMS = f"""\
{MIX_TERMS}
- *On the boundary*, every case touches exactly.
- The peer called *plain* is textbook binary32 code, from `test_support/plain/`.
- A peer marked *decision only* says whether there is a hit, but returns no point, normal or depth.
- Each figure is the ratio that its target names. For "times as fast", a figure below 1 means that
  the library is slower. For "times as long", it is slower above 1."""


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
        found = [name.removeprefix(prefix) for name in self.runs.benchmarks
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

    def speeds(self, peers: Sequence[str]) -> dict[str, float]:
        """On each ordinary mix of input, by its name."""
        return {MIXES[mix]: self.speed(mix, peers) for mix in ORDINARY}

    def times(self, peers: Sequence[str]) -> dict[str, float]:
        """Likewise, how many times as long we take."""
        return {mix: 1 / speed for mix, speed in self.speeds(peers).items()}

    def winners(self, peers: Sequence[str]) -> str:
        return ", ".join(dict.fromkeys(self.label(self.fastest(mix, peers)) for mix in ORDINARY))


def contests(runs: Runs, kind: str) -> list[Contest]:
    every = [Contest(runs, kind, work) for work in WORKS]
    return [contest for contest in every if contest.engines()]


def fallbacks_table(counts: Runs, kind: str, stages: Sequence[str]) -> str:
    rows = [[contest.title,
             *(" / ".join(percent(contest.share(mix, "counted", stage)) for stage in stages)
               for mix in MIXES)] for contest in contests(counts, kind)]
    return pages.table(["query", *MIXES.values()], rows)

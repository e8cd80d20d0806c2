"""Google Benchmark's results, and what each part of reports/performance.md makes of them."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

NANOSECONDS = {"ns": 1.0, "us": 1e3, "ms": 1e6, "s": 1e9}

# One repetition, as the JSON has it: its counters are among its keys.
Repetition = Mapping[str, Any]


@dataclass(frozen=True)
class Runs:
    """One program's repetitions, by the name that it registered."""

    context: Mapping[str, Any]
    repetitions: Mapping[str, Sequence[Repetition]]

    def nanoseconds(self, name: str) -> float:
        """CPU time. Other work on the machine only adds to it, so the least is taken."""
        return min(float(one["cpu_time"]) * NANOSECONDS[one["time_unit"]]
                   for one in self.repetitions[name])

    def counter(self, name: str, counter: str) -> float:
        return float(self.repetitions[name][0][counter])

    def time_of_each(self, name: str) -> float:
        """In nanoseconds, for one of the items that a repetition takes."""
        return self.nanoseconds(name) / self.counter(name, "items")

    def share(self, name: str, counter: str) -> float:
        return self.counter(name, counter) / self.counter(name, "items")


def figures(values: Sequence[float]) -> str:
    return ", ".join(f"{value:.2f}" for value in values)


def digits(value: float) -> str:
    return f"{value:.3g}" if value < 100 else f"{value:,.0f}"


def percent(share: float) -> str:
    return "0" if share == 0 else f"{100 * share:.3g}%"


def load(path: Path) -> Runs:
    results = json.loads(path.read_text(encoding="utf-8"))
    repetitions: dict[str, list[Repetition]] = {}
    for one in results["benchmarks"]:
        if one.get("error_occurred"):
            raise ValueError(f"{path.name}: {one['name']} failed: {one['error_message']}")
        if one["run_type"] == "iteration":
            # Settings follow the name, as in /min_time:0.005/repeats:11.
            name = "/".join(part for part in one["run_name"].split("/") if ":" not in part)
            repetitions.setdefault(name, []).append(one)
    return Runs(results["context"], repetitions)


@dataclass(frozen=True)
class Target:
    """A row of the table of targets. The cells are Markdown."""

    work: str
    against: str
    target: str
    measured: str
    met: bool


@dataclass(frozen=True)
class Part:
    """Rows for that table, blocks of Markdown to follow it, and charts by file name."""

    targets: Sequence[Target]
    blocks: Sequence[str]
    charts: Mapping[str, str] = field(default_factory=dict)

"""The benchmarks' measurements: condensed from Google Benchmark's output, stored, and read back."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from measured_reports import store
from pages import REPORTS, hardware

FORMAT = 1
FOLDER = REPORTS / "performance"
NANOSECONDS = {"ns": 1.0, "us": 1e3, "ms": 1e6, "s": 1e9}

# What our programs add to the context. The rest of it has host names and paths.
CONTEXT = ("compiler", "embree", "peers", "runtime", "simd_path")
# Google Benchmark's own numbers in a repetition. Every other number is a counter.
NOT_COUNTERS = {"family_index", "per_family_instance_index", "repetitions", "repetition_index",
                "threads", "real_time", "cpu_time"}

Json = dict[str, Any]


@dataclass(frozen=True)
class Runs:
    """One program's benchmarks, by the name that it registered."""

    context: Mapping[str, Any]
    benchmarks: Mapping[str, Json]

    def nanoseconds(self, name: str) -> float:
        return float(self.benchmarks[name]["nanoseconds"])

    def counter(self, name: str, counter: str) -> float:
        return float(self.benchmarks[name][counter])

    def time_of_each(self, name: str) -> float:
        """In nanoseconds, for one of the items that a repetition takes."""
        return self.nanoseconds(name) / self.counter(name, "items")

    def share(self, name: str, counter: str) -> float:
        return self.counter(name, counter) / self.counter(name, "items")


def summed_up(name: str, repetitions: list[Json]) -> Json:
    """Other work on the machine only adds to CPU time, so the least is kept."""
    least = min(one["cpu_time"] * NANOSECONDS[one["time_unit"]] for one in repetitions)
    counters = {key: value for key, value in repetitions[0].items()
                if isinstance(value, (int, float)) and key not in NOT_COUNTERS}
    return {"name": name, "nanoseconds": round(least, 1), "repetitions": len(repetitions),
            **counters}


def condensed(path: Path) -> Json:
    """From the JSON that a benchmark program has just written on this machine."""
    results = json.loads(path.read_text("utf-8"))
    repetitions: dict[str, list[Json]] = {}
    for one in results["benchmarks"]:
        if one.get("error_occurred"):
            raise ValueError(f"{path.name}: {one['name']} failed: {one['error_message']}")
        if one["run_type"] == "iteration":
            # Settings follow the name, as in /min_time:0.005/repeats:11.
            name = "/".join(part for part in one["run_name"].split("/") if ":" not in part)
            repetitions.setdefault(name, []).append(one)
    given = results["context"]
    context = {"hardware": hardware(), **{key: given[key] for key in CONTEXT if key in given}}
    if given.get("load_avg"):
        context["load_per_core"] = round(given["load_avg"][0] / (os.cpu_count() or 1), 1)
    return {"format": FORMAT, "context": context,
            "benchmarks": [summed_up(name, repetitions[name]) for name in sorted(repetitions)]}


def measurements_in(results: Path) -> dict[str, Json]:
    """Of each NAME_bench.json in a folder, by NAME."""
    return {path.stem.removesuffix("_bench"): condensed(path)
            for path in sorted(results.glob("*_bench.json"))}


def runs_of(measurements: Json) -> Runs:
    if measurements["format"] != FORMAT:
        raise ValueError(f"expected format {FORMAT}: run ./run bench")
    return Runs(measurements["context"],
                {each["name"]: each for each in measurements["benchmarks"]})


def keep(programs: Mapping[str, Json]) -> None:
    """Replaces all the stored measurements, so that no report mixes two runs."""
    for path in FOLDER.glob("*.json"):
        path.unlink()
    for name, measurements in programs.items():
        store(FOLDER / f"{name}.json", measurements)


def stored() -> dict[str, Json]:
    return {path.stem: json.loads(path.read_text("utf-8")) for path in FOLDER.glob("*.json")}

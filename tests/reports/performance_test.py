"""The performance report keeps the right measurements, and shows a missed target plainly."""

import json
import tempfile
import unittest
from pathlib import Path

import performance
import performance_runs
from performance_parts import Target, speed_at_least


def repetition(microseconds: float, **others: object) -> dict:
    return {"name": "a/b", "run_name": "a/b/repeats:2", "run_type": "iteration", "threads": 1,
            "cpu_time": microseconds, "time_unit": "us", "items": 4, **others}


def condensed(*benchmarks: dict) -> dict:
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "toy_bench.json").write_text(json.dumps(
            {"context": {"host_name": "private", "peers": "GLM"}, "benchmarks": benchmarks}))
        return performance_runs.measurements_in(Path(folder))["toy"]


class Measurements(unittest.TestCase):
    def test_the_least_time_and_the_counters_are_kept_and_the_host_is_not(self) -> None:
        kept = condensed(repetition(3), repetition(2), repetition(1, run_type="aggregate"))
        self.assertEqual(kept["benchmarks"],
                         [{"name": "a/b", "nanoseconds": 2000, "repetitions": 2, "items": 4}])
        self.assertEqual(set(kept["context"]), {"hardware", "peers"})

    def test_a_failed_benchmark_is_an_error(self) -> None:
        with self.assertRaisesRegex(ValueError, "a/b failed: wrong hit"):
            condensed(repetition(1, error_occurred=True, error_message="wrong hit"))


class Targets(unittest.TestCase):
    def test_rounding_does_not_hide_a_miss(self) -> None:
        target = Target("work", "peer", speed_at_least(1), {"near": 0.9996, "far": 2})
        self.assertFalse(target.is_met)
        self.assertEqual(list(map(target.shown, target.figures)),
                         ["**0.9996** (near)", "2.00 (far)"])

    def test_a_missed_one_is_on_the_summary_and_a_met_one_is_not(self) -> None:
        for nanoseconds, rows in ((1e9, 1), (1, 0)):
            programs = performance_runs.stored()
            runs = performance_runs.runs_of(programs["queries"])
            runs.benchmarks["motion/integrate/4096/plumbline"]["nanoseconds"] = nanoseconds
            summary = performance.pages(programs)["performance.md"]
            self.assertEqual(summary.count("| integration, 4,096 bodies |"), rows)


if __name__ == "__main__":
    unittest.main()

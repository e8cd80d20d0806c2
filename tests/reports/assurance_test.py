"""The assurance report shows a shortfall, and counts only fuzzing of the current sources."""

import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import assurance
import assurance_exactness as exactness
import assurance_fuzzing as fuzzing
import assurance_mutants as mutants
import assurance_operations
import assurance_runs as runs
from assurance_build import Broken

# Stands in for `./run fuzz SECONDS HARNESS --record FILE`, on a machine that gives it half a core.
FAKE_RUN = """#!{python}
import json, pathlib, sys
_, _, seconds, harness, _, record = sys.argv
if harness == "unbuilt":
    sys.exit(2)
if harness == "edited":
    (pathlib.Path(__file__).parent / "oracle/a.cpp").write_text("changed")
with open(record, "a") as file:
    print(json.dumps({{"seconds": int(seconds), "cpu_seconds": int(seconds) / 2, "executions": 10,
                      "findings": int(harness == "crashes")}}), file=file)
sys.exit(int(harness == "crashes"))
"""


class Operations(unittest.TestCase):
    def test_one_that_a_part_leaves_out_or_fails_is_named(self) -> None:
        results = assurance.stored()
        for row in results["mutants"]["trials"]:
            row["catches"] = "0" if row["operation"] == "aabb.abs" else row["catches"]
        results["fairness"]["rows"] = [row for row in results["fairness"]["rows"]
                                       if row["operation"] != "ray.box"]
        results["bits"]["runs"][-1]["differs"] = ["hull.build"]
        text = assurance.overview(results)
        for part, name in {"mutants": "aabb.abs", "fairness": "ray.box",
                           "bits": "hull.build"}.items():
            self.assertRegex(text, rf"{part}\.md\) \| \d+ of \d+ \| .*`{name}`")
        self.assertIn("not met", text)

    def test_an_answer_that_is_not_exact_is_a_problem(self) -> None:
        row = {"operation": "ray.box", "exact": 9, "rounding": 1, "convention": 0, "fault": 0}
        result = {"passes": True, "rows": [row]}
        self.assertEqual(exactness.operations(result), set())
        self.assertEqual(len(exactness.problems(result)), 1)
        self.assertIn("9 of 10", exactness.summary(result))

    def test_a_long_table_is_split_between_operations(self) -> None:
        rows = [{"operation": name} for name in "aabbbc"]
        with mock.patch.object(assurance_operations, "MOST_ROWS", 4):
            self.assertEqual(assurance_operations.in_pages("x", rows),
                             {"x.md": rows[:2], "x-2.md": rows[2:]})


class Wording(unittest.TestCase):
    def test_a_mutant_that_escapes_in_some_operations_is_counted_apart(self) -> None:
        trials = [{"mutant": mutant, "scope": scope, "catches": catches, "excuse": ""}
                  for mutant, scope, catches in [("always", "ray.box", "3"), ("partly", "ray", "1"),
                                                 ("partly", "ray", "0"), ("never", "ray", "0")]]
        self.assertRegex(mutants.summary({"trials": trials}),
                         r"catches 1 of 3 .* another 1, .*\(1 of 2 trials\)")

    def test_each_kind_of_wrong_engine_is_explained(self) -> None:
        self.assertEqual({row["kind"] for row in assurance.stored()["runs"]["trials"]},
                         set(runs.KINDS))


class Fuzzing(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.root / "oracle").mkdir()
        (self.root / "oracle/a.cpp").write_text("first")
        (self.root / "run").write_text(FAKE_RUN.format(python=sys.executable))
        (self.root / "run").chmod(0o755)
        self.enterContext(mock.patch.multiple(fuzzing, ROOT=self.root, RUN=self.root / "run",
                                              SCRATCH=self.root / "scratch"))

    def fuzz(self, harness: str, cpu_seconds: int) -> dict:
        return fuzzing.fuzz(harness, cpu_seconds, fuzzing.sources_digest())

    def test_it_goes_on_until_it_has_had_its_cpu_time_and_no_longer(self) -> None:
        first = self.fuzz("wire", 100)
        self.assertGreaterEqual(first["cpu_seconds"], 100)
        self.assertEqual(self.fuzz("wire", 100), first)

    def test_runs_on_other_sources_do_not_count(self) -> None:
        result = {"sources": fuzzing.sources_digest()}
        self.fuzz("wire", 100)
        (self.root / "oracle/notes.md").write_text("Not compiled.")
        self.assertTrue(fuzzing.is_of_this_checkout(result))
        (self.root / "oracle/a.cpp").write_text("second")
        self.assertFalse(fuzzing.is_of_this_checkout(result))
        self.assertEqual(self.fuzz("wire", 1)["runs"], 1)

    def test_a_finding_ends_it_and_is_a_problem(self) -> None:
        problems = fuzzing.problems({"harnesses": [self.fuzz("crashes", 100)], "unreached": []})
        self.assertEqual(problems, ["the crashes harness has a finding",
                                    "the fuzzing had less than 60 minutes of CPU time"])

    def test_a_failed_build_or_an_edit_during_a_run_is_an_error(self) -> None:
        self.assertRaisesRegex(Broken, "exited with 2", self.fuzz, "unbuilt", 100)
        self.assertRaisesRegex(Broken, "sources changed", self.fuzz, "edited", 100)


if __name__ == "__main__":
    unittest.main()

"""The files that release 1.0 wrote still open whole. They are in tests/fixtures/1.0."""

import json
import unittest

from commands import FIXTURES, PLUMBLINE, CommandTest, never_true

CHECK = [PLUMBLINE, "check", "--ops", "bounds", "--level", "quick"]


def counts_in(report):
    return ([(each["op"], each["verdicts"]) for each in report["operations"]],
            [(each["op"], each["kind"], each["family"], each["count"])
             for each in report["findings"]])


class Release(CommandTest):
    def setUp(self):
        super().setUp()
        self.report = json.loads((FIXTURES / "report.json").read_text(encoding="utf-8"))

    def test_its_baseline_holds_a_run_with_the_same_counts(self):
        self.call(*CHECK, "--baseline", FIXTURES / "baseline.json", "--json", "now.json",
                  *never_true(PLUMBLINE))
        self.assertEqual(counts_in(self.read("now.json")), counts_in(self.report))

    def test_its_report_gives_its_baseline(self):
        self.call(PLUMBLINE, "merge", FIXTURES / "report.json", "--baseline", "now.json",
                  "--update-baseline")
        self.assertEqual(self.read("now.json"),
                         json.loads((FIXTURES / "baseline.json").read_text(encoding="utf-8")))

    def test_its_cases_keep_their_ids_and_verdicts_under_its_profile(self):
        judged = self.call(PLUMBLINE, "judge", FIXTURES / "requests.jsonl",
                           FIXTURES / "answers.jsonl", "--profile", FIXTURES / "profile.toml",
                           "--verdicts", status=1)
        self.assertEqual(judged.stdout, (FIXTURES / "verdicts.jsonl").read_text(encoding="utf-8"))
        drawn = self.call(PLUMBLINE, "generate", "--edition", 1, "--level", "quick", "--ops",
                          "bounds,plane.intersects_ray", "--shard", "1/100")
        self.assertEqual(drawn.stdout, (FIXTURES / "requests.jsonl").read_text(encoding="utf-8"))


if __name__ == "__main__":
    unittest.main()

"""README.md and the assurance and performance pages agree with the reports' stored data."""

import json
import os
import re
import subprocess
import unittest

import assurance
import performance
import performance_runs
import readme
from measured_reports import published
from measurements import Json
from pages import REPORTS, ROOT

README = readme.README.read_text("utf-8")
SAMPLE_ID = "rapier/geometry3d.ray_intersects_triangle/false-hit"
# Adapters that run another mode of an engine that the README names.
VARIANTS = {"embree-robust", "godot4-recording"}


def squeezed(text: str) -> str:
    return " ".join(text.split())


def engine(name: str) -> Json:
    return json.loads((REPORTS / f"engines/{name}.json").read_bytes())


def finding(name: str) -> Json:
    return {each["id"]: each for each in engine(name.partition("/")[0])["findings"]}[name]


def judged(name: str) -> str:
    """What the command prints for the published example of a finding."""
    done = subprocess.run(
        [os.environ["PLUMBLINE"], "judge", "--profile", name.partition("/")[0], "--all", "-"],
        input=finding(name)["record"] + "\n", capture_output=True, encoding="utf-8", check=False)
    if done.returncode != 1:
        raise RuntimeError(f"{name} is not judged as a fault: {done.stdout}{done.stderr}")
    return squeezed(done.stdout)


def section_of(name: str) -> str:
    """The finding's part of its page in reports/engines/."""
    each = finding(name)
    text = (REPORTS / each["page"]).read_text("utf-8")
    return squeezed(text.split(f"# `{each['op']}`: {each['kind']}\n")[1].split("\n#")[0])


class Readme(unittest.TestCase):
    maxDiff = None

    def found(self, pattern: str, text: str) -> list:
        matches = re.findall(pattern, text)
        self.assertTrue(matches, f"README.md no longer has {pattern}")
        return matches

    def check_figures(self, text: str) -> None:
        fresh = readme.figures(assurance.stored(), performance_runs.stored())
        self.assertEqual(text, readme.with_figures(text, fresh), "run ./run bench page")

    def check_sample(self, text: str) -> None:
        [(head, size, input_line, answers, case)] = self.found(
            r"\n +known +(.*)\n((?: +.*\n)+?) +\.\.\.\n(.*)\n(.*)\n +replay +\S+ (.*)\n", text)
        for line in (head, input_line, answers):
            self.assertIn(f" {squeezed(line)} ", judged(SAMPLE_ID))
        # A record names neither the engine's function nor its case.
        for line in (size, case):
            self.assertIn(f" {squeezed(line)} ", section_of(SAMPLE_ID))
        [version] = self.found(r"Rapier (\S+), its newest release", text)
        self.assertEqual(version, engine("rapier")["version"])
        self.assertIn(f"newest release, {version}, still has", section_of(SAMPLE_ID))

    def check_depths(self, text: str) -> None:
        [right] = self.found(r"whose true depth is ([\d.]+),", text)
        for title, depth, link in self.found(r"\[(\w+) gives ([\d.]+)]\(reports/(.*?)\)", text):
            name = f"{title.lower()}/penetration.box_box/off"
            self.assertEqual(depth, f"{json.loads(finding(name)['record'])['result']['depth']:.3g}")
            self.assertRegex(judged(name), rf"right {{[^}}]*depth {re.escape(right)},")
            self.assertIn(link.rpartition("/")[2], section_of(name))

    def check_engines(self, text: str) -> None:
        [listed] = self.found(r"every bundled adapter: (.*?)\. ", squeezed(text))
        names = {path.stem for path in REPORTS.glob("engines/*.json")} - VARIANTS - {"versions"}
        titles = [engine(name)["title"] for name in names]
        given = re.split(", | and ", listed)
        self.assertEqual([name for name in given if not any(name in each for each in titles)], [])
        self.assertEqual(len(set(given)), len(titles))

    def check_pages(self, text: str) -> None:
        listed = self.found(r"\]\((docs/[^)#]+)\)", text.partition("\n## Pages\n")[2])
        self.assertCountEqual(listed, [f"docs/{path.name}" for path in ROOT.glob("docs/*.md")])

    def test_its_figures_are_those_of_the_stored_measurements(self) -> None:
        self.check_figures(README)

    def test_its_sample_is_the_published_finding(self) -> None:
        self.check_sample(README)

    def test_its_depths_are_those_of_the_published_findings(self) -> None:
        self.check_depths(README)

    def test_it_names_every_bundled_engine(self) -> None:
        self.check_engines(README)

    def test_its_table_has_every_page_of_the_manual(self) -> None:
        self.check_pages(README)

    def test_a_wrong_figure_is_caught(self) -> None:
        """Each edit puts a 9 before the last digit or letter that the pattern matches."""
        for check, pattern in [
            (self.check_figures, r"The judge catches \d"),
            (self.check_figures, r"tetrahedralization is \d"),
            (self.check_sample, r"Rapier \d"),
            (self.check_sample, r"TRIANGLE-8, by \d"),
            (self.check_sample, r"\(\d\.\d+e\+0\d"),
            (self.check_sample, r"from \(-0\.\d"),
            (self.check_sample, r"engine +\{t \d"),
            (self.check_sample, r"--case t"),
            (self.check_depths, r"true depth is \d"),
            (self.check_depths, r"Jolt gives \d"),
            (self.check_depths, r"Bullet gives \d"),
            (self.check_engines, r"PhysX"),
            (self.check_pages, r"\[Glossary]\(docs/g"),
        ]:
            wrong, edits = re.subn(pattern, lambda m: f"{m[0][:-1]}9{m[0][-1]}", README, count=1)
            with self.subTest(pattern):
                self.assertEqual(edits, 1)
                self.assertRaises(AssertionError, check, wrong)


class Reports(unittest.TestCase):
    def assert_published(self, name: str, fresh: dict[str, str]) -> None:
        old = published(name)
        stale = [path for path in sorted({*old, *fresh}) if old.get(path) != fresh.get(path)]
        self.assertEqual(stale, [], f"run ./run {'bench' if name == 'performance' else name} page")

    def test_the_assurance_pages_are_those_of_the_stored_results(self) -> None:
        self.assert_published("assurance", assurance.pages(assurance.stored()))

    def test_the_performance_pages_are_those_of_the_stored_measurements(self) -> None:
        self.assert_published("performance", performance.pages(performance_runs.stored()))


if __name__ == "__main__":
    unittest.main()

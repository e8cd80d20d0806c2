"""The files in reports/ as they are committed: their size, their links and their data."""

import json
import re
import unittest
from functools import cache
from pathlib import Path

import spec_pages
from measurements import engine_names
from pages import REPORTS, anchor_of

# About five screens. A longer page should become a summary, with a page for each subject.
MOST_LINES = 300
# In characters as they are shown: a paragraph of about eight lines. A longer one should become a
# list or a table.
LONGEST_LINE = 800
PAGES = sorted(REPORTS.rglob("*.md"))


def name_of(path: Path) -> str:
    return path.relative_to(REPORTS).as_posix()


def lines_of(path: Path) -> list[str]:
    return path.read_text("utf-8").splitlines()


def as_shown(line: str) -> str:
    """Without the addresses of its links."""
    return re.sub(r"]\([^)\s]*\)", "", line)


@cache
def anchors_in(path: Path) -> set[str]:
    return {anchor_of(match[1]) for line in lines_of(path) if (match := re.match("#+ (.*)", line))}


def exists(path: Path, anchor: str) -> bool:
    return path.exists() and (not anchor or anchor in anchors_in(path))


class Pages(unittest.TestCase):
    def test_none_is_a_wall(self) -> None:
        self.assertIn(REPORTS / "engines/jolt/cast.md", PAGES)
        self.assertEqual({name_of(path): count for path in PAGES
                          if (count := len(lines_of(path))) > MOST_LINES}, {})

    def test_no_line_is_a_wall(self) -> None:
        self.assertEqual([f"{name_of(path)}:{number}" for path in PAGES
                          for number, line in enumerate(lines_of(path), 1)
                          if len(as_shown(line)) > LONGEST_LINE], [])

    def test_each_link_leads_to_a_file_and_a_heading(self) -> None:
        self.assertEqual([f"{name_of(path)}: {target}#{anchor}" for path in PAGES
                          for target, anchor in re.findall(r"]\(([\w./-]*)#?([\w-]*)\)",
                                                           path.read_text("utf-8"))
                          if not exists((path.parent / (target or path.name)).resolve(), anchor)],
                         [])

    def test_the_accuracy_of_every_operation_is_reported(self) -> None:
        self.assertTrue(spec_pages.operations())
        for name in spec_pages.operations():
            path = REPORTS / "accuracy" / f"{spec_pages.subject_of(name).name}.md"
            self.assertTrue(any(line.startswith(f"| `{name}` |") for line in lines_of(path)), name)


class Data(unittest.TestCase):
    def test_each_finding_has_its_own_id_and_leads_to_its_place(self) -> None:
        for engine in engine_names():
            findings = json.loads((REPORTS / f"engines/{engine}.json").read_bytes())["findings"]
            self.assertEqual(len({each["id"] for each in findings}), len(findings), engine)
            for each in findings:
                with self.subTest(each["id"]):
                    self.assertTrue(exists(REPORTS / each["page"], each["anchor"]))
                    self.assertTrue(each["anchor"] or not each["everyday"])
                    if each["record"] is None:
                        self.assertIn(each["kind"], ("broken law", "crash", "timeout"))
                    else:
                        self.assertEqual(json.loads(each["record"])["op"], each["op"])


if __name__ == "__main__":
    unittest.main()

"""Holds each adapter's queries.toml to its baseline and its notes."""

import fnmatch
import json
import unittest
from pathlib import Path

from census import census_in, read_census
from engine_pages import census_part, untested_page
from measurements import ADAPTERS, engine_names
from spec_text import read

# The engines whose whole math API is to be tested, and the share of it that must be.
MATH_APIS = "godot4", "three"
LEAST_SHARE = 0.8

SAMPLE = """reference = "Box of *toy* 1.0"
[tested]
"Box.has" = ["aabb.has_point"]
[untested]
"Box.area" = "no <operation>"
"Box.operator|" = "no <operation>"
"Box.cut" = "not called"
[through]
"Box.has" = "Box.encloses"
[not_queries]
"copies" = ["Box.clone"]
"""


def answered_by(adapter: Path) -> list[str]:
    """`plumbline check` fails if an adapter stops answering an operation of its baseline."""
    baseline = json.loads(read(adapter / "baseline.json"))
    return [each["op"] for each in baseline["operations"] if each["judged"]]


class Adapters(unittest.TestCase):
    def test_each_has_a_census_of_operations_that_it_answers(self) -> None:
        self.assertLess(set(MATH_APIS), set(engine_names()))
        for name in engine_names():
            with self.subTest(name):
                answered = answered_by(ADAPTERS / name)
                self.assertEqual([f"{function}: {glob}"
                                  for function, globs in read_census(ADAPTERS / name).tested.items()
                                  for glob in globs if not fnmatch.filter(answered, glob)], [])

    def test_the_notes_of_each_link_to_its_untested_queries(self) -> None:
        for name in engine_names():
            link = f"(../../../reports/engines/{name}.md#untested-queries)"
            self.assertTrue(link in read(ADAPTERS / name / "README.md"), f"{name} lacks {link}")

    def test_most_of_a_math_api_is_tested_and_none_of_it_is_dropped_unseen(self) -> None:
        for name in MATH_APIS:
            with self.subTest(name):
                census = read_census(ADAPTERS / name)
                self.assertGreaterEqual(census.share_tested, LEAST_SHARE)
                self.assertTrue(census.not_queries)


class Reading(unittest.TestCase):
    def test_the_share_is_of_the_queries_alone(self) -> None:
        self.assertEqual(census_in(SAMPLE).share_tested, 0.25)

    def test_the_page_lists_the_untested_by_reason_and_as_text(self) -> None:
        shown = census_part(census_in(SAMPLE), "toy")
        self.assertIn("1 of the engine's 4 geometry queries", shown)
        self.assertIn(r"Box of \*toy\* 1.0", shown)
        listed = untested_page(census_in(SAMPLE), "toy", "Toy")
        self.assertEqual(listed.splitlines()[-3:], [r"| `Box.area` | no \<operation\> |",
                                                    r"| `Box.operator\|` | no \<operation\> |",
                                                    "| `Box.cut` | not called |"])
        self.assertNotIn("Box.has", listed)

    def test_a_bad_census_is_refused_with_its_cause(self) -> None:
        for old, new, cause in [
            ('"Box.cut"', '"Box.has"', "`Box.has` is listed twice"),
            ('"Box.clone"', '"Box.cut"', "`Box.cut` is listed twice"),
            ('"Box.clone"', '"Box.clone", "Box.clone"', "`Box.clone` is listed twice"),
            ('"Box.cut"', '"Box.area"', "overwrite"),
            ('"Box.cut"', "Box.cut", "`Box` must be a reason"),
            ('"Box.has" = "', '"Box.cut" = "', r"`Box.cut` is in \[through\]"),
            ('"not called"', '" "', "`Box.cut` must be a reason"),
            ('["aabb.has_point"]', "[]", "`Box.has` must be a list of operations"),
            ('["Box.clone"]', '"Box.clone"', "`copies` must be a list of functions"),
            ("[untested]", "[untried]", "`untried` is no part of a census"),
            ("[tested]", "tested = 1", "`tested` must be a table"),
            ("reference", "source", "`reference` must say"),
            (SAMPLE, 'reference = "none"', "no query"),
        ]:
            with self.subTest(new), self.assertRaisesRegex(ValueError, cause):
                census_in(SAMPLE.replace(old, new))


if __name__ == "__main__":
    unittest.main()

"""Holds the spec's pages to their hashes, their vectors, each other and all that cites them."""

import re
import unittest
from collections import Counter
from pathlib import Path

import hashes
from spec_text import ROOT, SPEC, cited, clauses, own_files, read, squeezed, table, vectors


def anchors(page: Path) -> list[str]:
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", read(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def names_after(start: str, text: str) -> set[str]:
    """The names in backticks in the sentence that goes on from `start`."""
    sentence = squeezed(text).partition(start)[2].partition(".")[0]
    return set(re.findall(r"`(\w+)`", sentence))


class Clauses(unittest.TestCase):
    def test_no_two_share_an_id(self) -> None:
        counts = Counter(clause.id for clause in clauses())
        self.assertGreater(len(counts), 200)
        self.assertEqual([name for name, count in counts.items() if count > 1], [])

    def test_none_has_disappeared(self) -> None:
        self.assertEqual(hashes.lost_clauses(), [], "a clause's id is permanent: put it back")

    def test_each_has_its_recorded_hash(self) -> None:
        self.assertEqual(hashes.changes(), [],
                         'if "Editions" in spec/README.md allows this, run ./run refresh')

    def test_each_that_is_cited_exists(self) -> None:
        known = {clause.id for clause in clauses()}
        # A test that needs an unknown clause takes number 99.
        unknown = [f"{file.relative_to(ROOT)}: {name}"
                   for file in own_files() for name in cited(read(file)) - known
                   if not (name.endswith("-99") and file.is_relative_to(ROOT / "tests"))]
        self.assertEqual(unknown, [])

    def test_each_has_a_vector_or_where_none_can_show_it_a_test(self) -> None:
        shown = {vector.get("clause") for vector in vectors().values()}
        tested = cited("".join(read(file) for file in ROOT.glob("tests/*/*_test.cpp")))
        for clause in clauses():
            if clause.operations() and not clause.is_library_only():
                self.assertTrue(clause.id in shown, f"no vector has the clause {clause.id}")
            else:
                self.assertTrue(clause.id in shown | tested, f"no test cites {clause.id}")

    def test_each_is_in_the_table_of_operations_with_its_class(self) -> None:
        rows = {name: cells for name, cells in table("wire.md").items() if re.match(r"\w+\.", name)}
        for clause in clauses():
            listed = {name for name, cells in rows.items() if clause.id in cited(cells[4])}
            own = set(clause.operations())
            self.assertTrue(listed & own if own else not listed, clause.id)
            for name in clause.operations():
                self.assertIn(f"Class: {rows[name][3]}. Domain: ", clause.section, name)

    def test_each_section_says_what_another_engine_may_do(self) -> None:
        cutoffs = names_after("The *cutoffs* are", read(SPEC / "tolerances.md"))
        tolerances, switches = table("tolerances.md"), table("profiles.md")
        for section in {clause.section for clause in clauses() if clause.operations()}:
            own = {clause.id for clause in clauses() if clause.section == section}
            self.assertEqual(names_after("may ignore", section),
                             {name for name in cutoffs if cited(tolerances[name][6]) & own},
                             section)
            self.assertEqual(names_after("(profiles.md#switches) may set", section),
                             {name for name, cells in switches.items() if cited(cells[2]) & own},
                             section)


class Tolerances(unittest.TestCase):
    def test_each_is_named_by_its_clauses_and_no_others(self) -> None:
        for name, cells in table("tolerances.md").items():
            naming = {clause.id for clause in clauses()
                      if clause.operations() and f"`{name}`" in clause.text
                      and f"`{name}` plays no part" not in squeezed(clause.text)}
            self.assertEqual(naming, cited(cells[6]), name)

    def test_each_has_a_vector_on_either_side_in_each_clause(self) -> None:
        for name, cells in table("tolerances.md").items():
            counts = Counter(vector["clause"] for key, vector in vectors().items() if name in key)
            for clause in cited(cells[6]):
                self.assertGreaterEqual(counts[clause], 2, f"{name} in {clause}")


class Links(unittest.TestCase):
    def test_no_heading_is_repeated(self) -> None:
        """GitHub would number the second `cast` as `cast-1`, which is the anchor of CAST-1."""
        for page in SPEC.glob("*.md"):
            self.assertEqual([name for name, count in Counter(anchors(page)).items() if count > 1],
                             [], page.name)

    def test_each_from_or_into_the_spec_resolves(self) -> None:
        broken = []
        for page in (file for file in own_files() if file.suffix == ".md"):
            for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", read(page)):
                path, _, anchor = link.partition("#")
                target = (page.parent / path).resolve() if path else page
                if not page.is_relative_to(SPEC) and not target.is_relative_to(SPEC):
                    continue
                if not target.exists() or (anchor and anchor not in anchors(target)):
                    broken.append(f"{page.relative_to(ROOT)}: {link}")
        self.assertEqual(broken, [])


class Files(unittest.TestCase):
    def test_the_vectors_and_the_schema_are_under_two_megabytes(self) -> None:
        files = [SPEC / "wire.schema.json", *SPEC.glob("vectors/*")]
        self.assertLess(sum(file.stat().st_size for file in files), 2_000_000)

    def test_the_citation_is_of_this_version(self) -> None:
        version = re.findall(r"^version: (.*)", read(ROOT / "CITATION.cff"), re.MULTILINE)
        self.assertEqual(version, re.findall(r"^  version: '(.*)'", read(ROOT / "meson.build"),
                                             re.MULTILINE)[:1])


if __name__ == "__main__":
    unittest.main()

"""Holds the manual's page on MonoGame and DirectXCollision to the operations, and to itself."""

import re
import unittest
from collections.abc import Iterator
from dataclasses import dataclass

from spec_text import ROOT, listed_operations, read, table

PAGE = read(ROOT / "docs/monogame-and-directx.md")
LIBRARIES = "MonoGame", "DirectXCollision"
LEAST_SHARE = 0.8


@dataclass(frozen=True)
class Query:
    function: str
    operation: str | None


def names_in(cell: str) -> list[str]:
    return re.findall(r"`([^`]+)`", cell)


def tables_in(text: str) -> Iterator[list[list[str]]]:
    """Each is its heading and its rows."""
    for lines in re.findall(r"(?:^\|.*\n)+", text, re.MULTILINE):
        header, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]]
                            for line in lines.splitlines())
        yield [header, *rows]


def tables_of(library: str) -> list[list[list[str]]]:
    return list(tables_in(PAGE.partition(f"\n## {library}\n")[2].partition("\n## ")[0]))


def matrix_queries(library: str) -> list[Query]:
    header, *rows = tables_of(library)[0]
    return [Query(f"{owner}.{function} of {row[1]}", cell.strip("`"))
            for row in rows for function in names_in(row[0])
            for owner, cell in zip(header[2:], row[2:], strict=True) if cell]


def queries_of(library: str) -> list[Query]:
    _, (_, *rows) = tables_of(library)
    return matrix_queries(library) + [
        Query(function, None if operation == "none" else operation.strip("`"))
        for functions, operation, _ in rows for function in names_in(functions)]


class Mapping(unittest.TestCase):
    def test_each_operation_exists(self) -> None:
        for library in LIBRARIES:
            named = {query.operation for query in queries_of(library)} - {None}
            self.assertEqual(named - set(listed_operations()), set(), library)

    def test_each_switch_exists(self) -> None:
        named = set(re.findall(r"switch `(\w+)`", PAGE))
        self.assertTrue(named)
        self.assertLessEqual(named, set(table("profiles.md")))

    def test_no_query_is_counted_twice(self) -> None:
        for library in LIBRARIES:
            functions = [query.function for query in queries_of(library)]
            self.assertCountEqual(functions, set(functions), library)

    def test_each_query_without_an_operation_has_a_reason(self) -> None:
        for library in LIBRARIES:
            for functions, operation, note in tables_of(library)[1]:
                self.assertTrue(operation != "none" or note, functions)

    def test_the_counts_follow_from_the_tables(self) -> None:
        _, *stated = next(tables_in(PAGE))
        for library, row in zip(LIBRARIES, stated, strict=True):
            queries = queries_of(library)
            mapped = sum(query.operation is not None for query in queries)
            self.assertEqual(row, [f"[{library}](#{library.lower()})", str(len(queries)),
                                   str(mapped), f"{mapped / len(queries):.0%}"])
            self.assertGreaterEqual(mapped / len(queries), LEAST_SHARE, library)

    def test_the_count_of_queries_on_a_directx_frustum_follows_from_its_matrix(self) -> None:
        count = sum("frustum" in query.function.lower()
                    for query in matrix_queries("DirectXCollision"))
        self.assertIn(f" {count} of the queries in this matrix take such a frustum.", PAGE)


if __name__ == "__main__":
    unittest.main()

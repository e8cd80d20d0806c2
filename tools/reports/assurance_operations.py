"""Splits the assurance report's tables that have rows for every operation into pages."""

from collections.abc import Iterable, Sequence
from itertools import groupby

import spec_pages
from pages import code

# Table rows on one page. With its introduction, such a page stays under 250 lines.
MOST_ROWS = 235

Row = dict[str, str]


def by_subject(rows: Iterable[Row]) -> dict[spec_pages.Subject, list[Row]]:
    return spec_pages.by_subject(rows, lambda row: row["operation"])


def span_of(rows: Sequence[Row]) -> str:
    """The first operation and the last."""
    return " to ".join(dict.fromkeys(code(row["operation"]) for row in (rows[0], rows[-1])))


def in_pages(name: str, rows: Sequence[Row]) -> dict[str, list[Row]]:
    """Splits rows between operations, into NAME.md, NAME-2.md and so on."""
    parts: list[list[Row]] = [[]]
    for _, group in groupby(rows, lambda row: row["operation"]):
        of_operation = list(group)
        if parts[-1] and len(parts[-1]) + len(of_operation) > MOST_ROWS:
            parts.append([])
        parts[-1] += of_operation
    return {f"{name}.md" if number == 1 else f"{name}-{number}.md": part
            for number, part in enumerate(parts, 1)}

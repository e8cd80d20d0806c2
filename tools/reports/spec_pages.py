"""What the reports read from the specification."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from typing import TypeVar

from pages import ROOT, code, table

Item = TypeVar("Item")

SPEC = ROOT / "spec"
LINK = r"\[([^]]+)]\([^)]+\)"
CLAUSE_ID = r"[A-Z]+-\d+"
# Subjects with too many operations for one page of a report. Each of their queries gets a page.
SPLIT_BY_QUERY = {"collision.md"}
# How many operations of one query a table's cell names, before a glob is easier to read.
MOST_NAMED = 3


@dataclass(frozen=True)
class Clause:
    page: str
    title: str
    text: str  # Its title, its first paragraph and any list that follows a colon, without links.


@dataclass(frozen=True, order=True)
class Subject:
    """What one page of a report is about: a page of the specification, or one query on it."""

    name: str  # The stem of that page's file name.
    title: str
    page: str  # In spec/.

    def spec_link(self, top: str) -> str:
        return f"[specification]({top}/spec/{self.page})"


@cache
def clauses() -> dict[str, Clause]:
    """By id, in the order of the pages and of the clauses on each."""
    pattern = rf"^### ({CLAUSE_ID})\n\n(\*\*(.+?)[.,:]?\*\*.*?)(?:(?<=:)(\n\n.*?))?(?=\n\n|\Z)"
    return {
        name: Clause(path.name, title, re.sub(LINK, r"\1", " ".join(text.split()) + listed))
        for path in sorted(SPEC.glob("*.md"))
        for name, text, title, listed in re.findall(pattern, path.read_text("utf-8"), re.M | re.S)
    }


@cache
def operations() -> list[str]:
    """Every operation, from the table in wire.md."""
    listing = (SPEC / "wire.md").read_text("utf-8").partition("\n## Operations\n")[2]
    return re.findall(r"^\| `(\w+\.\w+)` \|", listing, re.M)


@cache
def headings() -> dict[str, str]:
    """The page of each operation, or glob of operations, that a heading names."""
    return {name: path.name for path in sorted(SPEC.glob("*.md"))
            for heading in re.findall(r"^## (`.+`)$", path.read_text("utf-8"), re.M)
            for name in re.findall(r"`(\w+\.[\w*]+)`", heading)}


@cache
def subject_on(page: str) -> Subject:
    title = (SPEC / page).read_text("utf-8").partition("\n")[0].removeprefix("# ")
    return Subject(page.removesuffix(".md"), title, page)


@cache
def subject_of(operation: str) -> Subject:
    pages = [page for glob, page in headings().items() if fnmatchcase(operation, glob)]
    if len(pages) != 1:
        raise RuntimeError(f"{operation} must be in one heading in spec/, and is in {len(pages)}")
    whole = subject_on(pages[0])
    if whole.page not in SPLIT_BY_QUERY:
        return whole
    query = operation.partition(".")[0]
    return Subject(f"{whole.name}-{query}", f"{whole.title}: {query}", whole.page)


def by_subject(items: Iterable[Item], operation: Callable[[Item], str]
               ) -> dict[Subject, list[Item]]:
    """The subjects are in alphabetical order, and the items of each keep their order."""
    found: dict[Subject, list[Item]] = {}
    for item in items:
        found.setdefault(subject_of(operation(item)), []).append(item)
    return dict(sorted(found.items()))


@cache
def subjects() -> dict[Subject, list[str]]:
    """Every subject, with its operations."""
    return by_subject(operations(), str)


def show_operations(names: Iterable[str]) -> str:
    """As Markdown. Several operations of one query are given as a glob and a count."""
    groups: dict[str, list[str]] = {}
    for name in names:
        groups.setdefault(shape_query_of(name) or name, []).append(name)
    return ", ".join(f"{code(glob)} ({len(own)} operations)" if len(own) > MOST_NAMED
                     else ", ".join(map(code, own)) for glob, own in groups.items())


def operations_table(names: Iterable[str]) -> str:
    return table(["subject", "operations"], [[subject.title, ", ".join(map(code, own))]
                                             for subject, own in by_subject(names, str).items()])


def shape_queries() -> list[str]:
    """The queries, such as `cast.*`, that the specification states once for all of their shapes."""
    return [name for name in headings() if name.endswith("*")]


def shape_query_of(operation: str) -> str | None:
    return next((query for query in shape_queries() if fnmatchcase(operation, query)), None)


def cite(name: str, top: str = "..") -> str:
    """A link to a clause, from a page that reaches the top of the tree by `top`."""
    return f"[{name}]({top}/spec/{clauses()[name].page}#{name.lower()})"


def clauses_in(text: str) -> list[str]:
    return re.findall(CLAUSE_ID, text)


def rows_of(page: str) -> dict[str, dict[str, str]]:
    """A page's table, by the name in each row's first cell and then by heading."""
    lines = [line for line in (SPEC / page).read_text("utf-8").splitlines() if line.startswith("|")]
    header, _, *rows = ([cell.strip() for cell in re.split(r"(?<!\\)\|", line)[1:-1]]
                        for line in lines)
    return {row[0].strip("`"): dict(zip(header, row)) for row in rows}


def tolerances() -> dict[str, dict[str, str]]:
    return rows_of("tolerances.md")


def switches() -> dict[str, dict[str, str]]:
    """Those that are not tolerances."""
    return rows_of("profiles.md")


def takes_a_number(switch: dict[str, str]) -> bool:
    return "number" in switch["values"]


def is_cutoff(switch: dict[str, str]) -> bool:
    """Whether it takes a number, and the specification's own value is zero."""
    return takes_a_number(switch) and switch["values"].startswith("0,")

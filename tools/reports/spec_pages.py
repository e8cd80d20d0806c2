"""What the reports read from the specification."""

import re
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache

from pages import ROOT

SPEC = ROOT / "spec"
LINK = r"\[([^]]+)]\([^)]+\)"
CLAUSE_ID = r"[A-Z]+-\d+"


@dataclass(frozen=True)
class Clause:
    page: str
    title: str
    text: str  # Its first paragraph, as Markdown with no links.


@cache
def clauses() -> dict[str, Clause]:
    """By id, in the order of the pages and of the clauses on each."""
    pattern = rf"^### ({CLAUSE_ID})\n\n\*\*(.+?)\.?\*\*(.*?)(?=\n\n|\Z)"
    return {
        name: Clause(path.name, title, re.sub(LINK, r"\1", " ".join(text.split())))
        for path in sorted(SPEC.glob("*.md"))
        for name, title, text in re.findall(pattern, path.read_text("utf-8"), re.M | re.S)
    }


@cache
def shape_queries() -> set[str]:
    """The queries, such as `cast.*`, that the specification states once for all of their shapes."""
    return {query for path in SPEC.glob("*.md")
            for query in re.findall(r"^## `([\w.]+\*)`$", path.read_text("utf-8"), re.M)}


def shape_query_of(operation: str) -> str | None:
    return next((query for query in shape_queries() if fnmatchcase(operation, query)), None)


@cache
def operations_on(page: str) -> set[str]:
    """Those that the headings of a page name."""
    return set(re.findall(r"^## `(\w+\.\w+)`$", (SPEC / page).read_text("utf-8"), re.M))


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
    """Whether it takes a number, and the specification does without it."""
    return takes_a_number(switch) and switch["values"].startswith("0,")

"""What the reports read from the specification."""

import re
from dataclasses import dataclass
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

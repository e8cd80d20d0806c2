"""The pages and vectors of spec/, as the tests read them."""

import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
SPEC = ROOT / "spec"
CLAUSE_ID = r"[A-Z]+-\d+"


@dataclass(frozen=True)
class Clause:
    id: str
    page: str
    section: str  # From its `##` heading to its first clause.
    text: str

    def prefixes(self) -> tuple[str, ...]:
        """How the names start in a section on all shapes, such as `cast.` for `cast.*`."""
        return tuple(re.findall(r"`([\w.]+)\*`", self.section.partition("\n")[0]))

    def operations(self) -> list[str]:
        named = re.findall(r"`(\w+\.\w+)`", self.section.partition("\n")[0])
        return named + [name for name in listed_operations() if name.startswith(self.prefixes())]

    def is_library_only(self) -> bool:
        return "Library only." in squeezed(self.text)


def read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")


def squeezed(text: str) -> str:
    return " ".join(text.split())


def blocks(page: Path) -> Iterator[tuple[str | None, str]]:
    """Each heading with its text, and its id if it is a clause."""
    for block in re.split(r"^(?=#)", read(page), flags=re.MULTILINE):
        heading = re.match(f"### ({CLAUSE_ID})\n", block)
        yield (heading[1] if heading else None), block


@cache
def clauses() -> list[Clause]:
    found = []
    for page in sorted(SPEC.glob("*.md")):
        section = ""
        for clause_id, text in blocks(page):
            if clause_id:
                found.append(Clause(clause_id, page.name, section, text))
            elif text.startswith("## "):
                section = text
    return found


@cache
def vectors() -> dict[str, dict[str, Any]]:
    files = sorted(SPEC.glob("vectors/*.jsonl"))
    lines = (json.loads(line) for file in files for line in read(file).splitlines())
    return {vector["id"]: vector for vector in lines}


def table(page: str) -> dict[str, list[str]]:
    """The cells of each row that starts with a name in backticks, by that name."""
    rows = (line for line in read(SPEC / page).splitlines() if line.startswith("| `"))
    return {row.split("`")[1]: [cell.strip() for cell in re.split(r"(?<!\\)\|", row)[1:-1]]
            for row in rows}


@cache
def listed_operations() -> list[str]:
    return [name for name in table("wire.md") if re.fullmatch(r"\w+\.\w+", name)]


def cited(text: str) -> set[str]:
    """Everything in the text that has the form of a clause's id."""
    prefixes = "|".join(sorted({clause.id.partition("-")[0] for clause in clauses()}))
    return set(re.findall(rf"(?:{prefixes})-\d+", text))


@cache
def own_files() -> list[Path]:
    """Every file of the project, without what is built, installed, cached or fuzzed."""
    files = []
    for folder, children, names in os.walk(ROOT):
        children[:] = [child for child in children
                       if child not in (".git", ".cache", "node_modules", "__pycache__", "corpus",
                                        "build-bindings", "build-site", "dist")
                       and not Path(folder, child, "meson-private").exists()]
        files += [Path(folder, name) for name in names]
    return sorted(files)

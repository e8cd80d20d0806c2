"""An adapter's queries.toml: the engine's geometry queries, and which of them are tested."""

import tomllib
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

FILE_NAME = "queries.toml"


@dataclass(frozen=True)
class Census:
    reference: str  # Which classes were counted, in which reference, at which version.
    tested: dict[str, list[str]]  # By function: the operations that it decides, or globs of them.
    untested: dict[str, str]  # By function: why.
    through: dict[str, str]  # By tested function: the engine's own function that calls it, if any.
    not_queries: dict[str, list[str]]  # By reason: the other members of those classes.

    @property
    def total(self) -> int:
        return len(self.tested) + len(self.untested)

    @property
    def share_tested(self) -> float:
        return len(self.tested) / self.total

    def untested_by_reason(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for function, reason in self.untested.items():
            found.setdefault(reason, []).append(function)
        return found


def is_text(value: Any) -> bool:
    return isinstance(value, str) and bool(value.strip())


def is_texts(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(map(is_text, value))


def census_in(text: str) -> Census:
    """Raises ValueError for text that is no census."""
    document = tomllib.loads(text)
    reference = document.pop("reference", None)
    if not is_text(reference):
        raise ValueError("`reference` must say what was counted")
    tables = []
    for name, fits, wanted in [("tested", is_texts, "a list of operations"),
                               ("untested", is_text, "a reason"),
                               ("through", is_text, "a function"),
                               ("not_queries", is_texts, "a list of functions")]:
        entries = document.pop(name, {})
        if not isinstance(entries, dict):
            raise ValueError(f"`{name}` must be a table")
        for key, value in entries.items():
            if not fits(value):
                raise ValueError(f"in [{name}], `{key}` must be {wanted}")
        tables.append(entries)
    if document:
        raise ValueError(f"`{min(document)}` is no part of a census")

    census = Census(reference, *tables)
    listed = Counter([*census.tested, *census.untested,
                      *(each for others in census.not_queries.values() for each in others)])
    if repeated := [function for function, count in listed.items() if count > 1]:
        raise ValueError(f"`{repeated[0]}` is listed twice")
    if strays := census.through.keys() - census.tested.keys():
        raise ValueError(f"`{min(strays)}` is in [through], and not in [tested]")
    if not census.total:
        raise ValueError("it lists no query")
    return census


def read_census(adapter: Path) -> Census:
    path = adapter / FILE_NAME
    try:
        return census_in(path.read_text("utf-8"))
    except ValueError as error:
        raise RuntimeError(f"{path}: {error}") from None

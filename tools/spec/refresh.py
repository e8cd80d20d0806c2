"""refresh.py BUILD-FOLDER [--check]: rewrites all that follows from the catalog and the clauses."""

import argparse
import json
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import quote_from_bytes, unquote_to_bytes

import hashes
from spec_text import ROOT, SPEC, clauses, read, table, vectors

Operation = dict[str, Any]

TABLE_HEAD = """\
| operation | arguments | result | class | clauses | suite edition | number |
| --- | --- | --- | --- | --- | --- | --- |
"""

# Each place that gives a figure of the catalog.
FIGURES = {
    "CITATION.cff": ("count", r"(?<=A specification of )\d+"),
    "README.md": ("count", r"(?<=\[specification\]\(spec/README\.md\) of )\d+"),
    "spec/README.md": ("count", r"(?<=the right answer to )\d+"),
    "spec/suite.md": ("newest_edition", r"(?<=The newest suite edition is )\d+"),
    "spec/wire.md": ("count", r"(?<=\nThere are )\d+"),
}

# The corpora that must name every operation (docs/fuzzing.md).
SEEDED = [f"fuzz/corpus/{name}.txt" for name in ("answers", "cgal", "domain", "promise")]


def clauses_of(name: str) -> list[str]:
    """Those of its group, those that its vectors show, and those of its section that none can."""
    shown = {vector.get("clause") for vector in vectors().values() if vector["op"] == name}
    return [clause.id for clause in clauses()
            if name.startswith(clause.prefixes()) or clause.operations() and (
                clause.id in shown or clause.is_library_only() and name in clause.operations())]


def spelled(argument: dict[str, Any]) -> str:
    text = f"`{argument['name']}`: {argument['type']}"
    if "default" not in argument:
        return text
    return f"{text} = `{json.dumps(argument['default'], separators=(',', ':'))}`"


def row_of(operation: Operation) -> str:
    arguments = map(spelled, operation["arguments"])
    cells = (f"`{operation['name']}`", ", ".join(arguments), operation["result"],
             operation["class"], ", ".join(clauses_of(operation["name"])), operation["edition"],
             operation["number"])
    return "| " + " | ".join(map(str, cells)) + " |\n"


def broken_promises(operations: list[Operation]) -> Iterator[str]:
    """An operation keeps its name and its number for ever, and the table remembers both."""
    numbers = {each["name"]: each["number"] for each in operations}
    for name, cells in table("wire.md").items():
        if re.fullmatch(r"\w+\.\w+", name) and str(numbers.get(name)) != cells[-1]:
            yield f"{name} must stay in the catalog, with the number {cells[-1]}"
    for key in ("name", "number"):
        for value, count in Counter(each[key] for each in operations).items():
            if count > 1:
                free = max(numbers.values()) + 1
                yield f"{count} operations have the {key} {value}; the next free number is {free}"


def with_seeds(corpus: str, operations: list[Operation]) -> str:
    """Adds an address in the `boundary` family for each operation that has none."""
    starts = {unquote_to_bytes(line)[:6] for line in corpus.splitlines()}
    wanted = (b"PLB#" + each["number"].to_bytes(2, "big") for each in operations)
    return corpus + "".join(quote_from_bytes(start + b"\0\1", "#") + "\n"
                            for start in wanted if start not in starts)


def fresh_files(build: Path) -> dict[Path, str]:
    catalog = json.loads(subprocess.check_output([build / "tools/spec/describe"]))
    operations = catalog["operations"]
    catalog["count"] = len(operations)
    if broken := list(broken_promises(operations)):
        sys.exit("\n".join(broken))
    files = {ROOT / name: with_seeds(read(ROOT / name), operations) for name in SEEDED}
    for name, (figure, pattern) in FIGURES.items():
        files[ROOT / name], found = re.subn(pattern, str(catalog[figure]), read(ROOT / name))
        if found != 1:
            sys.exit(f"{name} no longer gives the {figure} where {pattern} looks for it")
    wire = files[SPEC / "wire.md"]
    files[SPEC / "wire.md"] = (wire[:wire.index("| operation | arguments |")] + TABLE_HEAD
                               + "".join(map(row_of, operations)))
    files[SPEC / "wire.schema.json"] = subprocess.check_output(
        [build / "plumbline", "schema"], encoding="utf-8")
    return files


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run refresh")
    parser.add_argument("build", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if stale")
    options = parser.parse_args()
    stale = {path: text for path, text in fresh_files(options.build).items() if read(path) != text}
    names = ", ".join(str(path.relative_to(ROOT)) for path in stale)
    if options.check:
        sys.exit(f"stale: {names}; run ./run refresh" if stale else 0)
    for path, text in stale.items():
        path.write_text(text, encoding="utf-8")
    print("wrote:", names or "no change")
    hashes.record()


if __name__ == "__main__":
    main()

"""Records the hash of each clause, and of the rest of each normative page, in spec/hashes.txt."""

import hashlib
import re
import sys

from spec_text import CLAUSE_ID, SPEC, blocks, read, squeezed

RECORD = SPEC / "hashes.txt"
HEADER = """\
# Format 1. A clause, or a page without its clauses; then the first 16 digits of the SHA-256 of its
# text, with each run of white space as one space. Written by ./run refresh.
"""
NOT_NORMATIVE = ("csharp.md", "departures.md")


def digest(text: str) -> str:
    return hashlib.sha256(squeezed(text).encode()).hexdigest()[:16]


def current() -> dict[str, str]:
    hashes = {}
    for page in sorted(SPEC.glob("*.md")):
        if page.name not in NOT_NORMATIVE:
            parts = list(blocks(page))
            # Domains, symbols and tables lie outside the clauses, and their meaning rests on them.
            hashes[page.name] = digest("".join(text for name, text in parts if not name))
            hashes.update((name, digest(text)) for name, text in parts if name)
    return hashes


def recorded() -> dict[str, str]:
    lines = (line.split() for line in read(RECORD).splitlines() if not line.startswith("#"))
    return {name: value for name, value in lines}


def lost_clauses() -> list[str]:
    return sorted(name for name in recorded().keys() - current().keys()
                  if re.fullmatch(CLAUSE_ID, name))


def changes() -> list[str]:
    before, now = recorded(), current()
    return [name for name in {**now, **before} if before.get(name) != now.get(name)]


def record() -> None:
    if lost := lost_clauses():
        sys.exit(f"a clause's id is permanent, so put back {', '.join(lost)}; nothing was recorded")
    print("recorded:", ", ".join(changes()) or "no change")
    lines = (f"{name} {value}\n" for name, value in current().items())
    RECORD.write_text(HEADER + "".join(lines), encoding="utf-8")

"""Markdown for the pages in reports/."""

import os
import platform
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
REPORTS = ROOT / "reports"


def escape(text: str) -> str:
    """Text from an engine or a file, as Markdown that shows it as it is."""
    return re.sub(r"([\\`*_\[\]<>&~$])", r"\\\1", " ".join(text.split()))


def code(text: str) -> str:
    """A code span, fenced by more backticks than the text has in a row."""
    text = " ".join(text.split())
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def table(header: Sequence[str], rows: Iterable[Sequence[str]], align: str = "") -> str:
    """Cells are Markdown. `align` has an l or an r for each column, and is l where it ends."""
    rule = ["---:" if side == "r" else "---" for side in align.ljust(len(header))]
    lines = []
    for row in [header, rule, *rows]:
        if len(row) != len(header):
            raise ValueError(f"{len(row)} cells under {len(header)} headings: {row}")
        lines.append("| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |")
    return "\n".join(lines)


def counted(count: int, noun: str) -> str:
    """Such as "1 case" or "1,200 cases"."""
    return f"{count:,} {noun}{'s' * (count != 1)}"


def anchor_of(heading: str) -> str:
    """The id that GitHub and the site give to a heading whose words are one space apart."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def page(*blocks: str) -> str:
    """Headings, paragraphs and tables, a blank line apart. Empty ones are left out."""
    return "\n\n".join(block.strip("\n") for block in blocks if block) + "\n"


def write(path: Path, text: str) -> None:
    """Replaces a file only by a whole new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_text(text, encoding="utf-8")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def hardware() -> str:
    """The processor and the number of its cores, for a page whose figures depend on them."""
    cpuinfo = Path("/proc/cpuinfo")
    text = cpuinfo.read_text() if cpuinfo.exists() else ""
    model = re.search(r"^model name\s*: (.+)$", text, re.MULTILINE)
    name = f"{model[1]}, {platform.machine()}" if model else platform.machine()
    return f"{name}, {os.cpu_count()} cores"

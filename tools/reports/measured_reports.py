"""The files of a report that is measured once and rendered from the stored measurements.

Such a report is a summary, reports/NAME.md, and a folder, reports/NAME/, of pages and JSON files.
"""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pages import REPORTS, write

RENDERED = (".md", ".svg")


def store(path: Path, data: Mapping[str, Any]) -> None:
    """With a line for each object, so that a diff shows which rows have changed."""
    text = json.dumps(data, ensure_ascii=False)
    write(path, re.sub(r'(, |\[)(?=\{"\w+": )', lambda match: match[1].strip() + "\n", text) + "\n")


def published(name: str) -> dict[str, str]:
    """The report's pages and charts as they are on disk, by their path from reports/."""
    paths = [*REPORTS.glob(f"{name}.md"), *(REPORTS / name).rglob("*")]
    return {path.relative_to(REPORTS).as_posix(): path.read_text("utf-8")
            for path in paths if path.suffix in RENDERED}


def publish(name: str, files: Mapping[str, str]) -> None:
    """Writes the report's pages and charts, and deletes any that it no longer has."""
    for path in published(name).keys() - files.keys():
        (REPORTS / path).unlink()
    for path, text in files.items():
        write(REPORTS / path, text)

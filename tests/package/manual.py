"""Finds the code blocks of the manual, and follows a page as a reader would.

docs/contributing.md says what each kind of block means.
"""

from __future__ import annotations

import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

from workbench import CHECKOUT, shell

FENCED = (r"^(?P<indent> *)(?P<fence>```+|~~~+)(?P<info>.*)\n"
          r"(?P<body>(?:.*\n)*?)(?P=indent)(?P=fence) *$")
INDENTED = r"(?<=\n\n)(?P<sample>(?: {4}(?! *```).*\n)+)"
FILE_NAME = re.compile(
    r"(?://|#|<!--) ([\w/.-]+\.(?:build|c|cpp|cs|csproj|h|html|mjs|mts|py|sh|ts|txt))(?: -->)?\n")


@dataclass(frozen=True)
class Block:
    place: str  # FILE:LINE of its first line of text.
    language: str  # "indented" for a block with no fence.
    mark: str  # What follows the language.
    text: str

    @property
    def file_name(self) -> str | None:
        """A block that starts with a comment of a file's name is that file."""
        comment = FILE_NAME.match(self.text)
        return comment[1] if comment and self.language not in ("indented", "text") else None

    @property
    def is_step(self) -> bool:
        return self.language == "sh" and self.mark in ("run", "slow", "toolchain")


def blocks_in(name: str, page: str) -> list[Block]:
    blocks = []
    for match in re.finditer(f"{FENCED}|{INDENTED}", page, re.MULTILINE):
        part = "body" if match["fence"] else "sample"
        language, _, mark = match["info"].strip().partition(" ") if match["fence"] else (
            "indented", "", "")
        line = page.count("\n", 0, match.start(part)) + 1
        blocks.append(Block(f"{name}:{line}", language, mark, textwrap.dedent(match[part])))
    return blocks


def pages() -> dict[str, list[Block]]:
    paths = [*CHECKOUT.glob("README.md"), *sorted(CHECKOUT.glob("docs/*.md"))]
    names = [str(path.relative_to(CHECKOUT)) for path in paths]
    return {name: blocks_in(name, (CHECKOUT / name).read_text("utf-8")) for name in names}


def require_shown(block: Block, output: str) -> None:
    """Each line of a `text` block must be in the output, in order. A line of ... is a gap."""
    lines = iter(line.rstrip() for line in output.splitlines())
    for line in block.text.splitlines():
        if line.strip() not in ("", "...") and line.rstrip() not in lines:
            raise AssertionError(f"{block.place}: no line {line!r} in:\n{output}")


def follow(page: list[Block], folder: Path, marks: set[str], **variables: Path | str) -> None:
    """Writes the page's files, and runs its steps that have one of the marks, in order."""
    output = None
    for block in page:
        if block.language == "text" and output is not None:
            require_shown(block, output)
        output = None
        if block.file_name:
            (folder / block.file_name).parent.mkdir(parents=True, exist_ok=True)
            (folder / block.file_name).write_text(block.text, "utf-8")
        elif block.is_step and block.mark in marks:
            output = shell(f"# {block.place}\n{block.text}", folder, 0, **variables)

"""Joins the C++ blocks of the manual into one program."""

from __future__ import annotations

import re

from manual import Block

INCLUDE = re.compile(r"^#include .*$", re.MULTILINE)
MAIN = re.compile(r"^int main\(\)", re.MULTILINE)
DEFINITION = re.compile(
    r"^(?!(?:for|if|while|switch|try|do)\b)(?:namespace |template |\w[^=;(\n]* \w+\([^;]*?\) \{$)",
    re.MULTILINE)

PRELUDE = """\
#include <cassert>
#include <plumbline/plumbline.hpp>
#include <string>
"""


def is_snippet(block: Block) -> bool:
    return block.language == "cpp" and not block.mark and not block.file_name


def placed(block: Block) -> str:
    """A compiler's error, or an assertion that fails, then names the line of the page."""
    page, line = block.place.split(":")
    return f'#line {line} "{page}"\n{INCLUDE.sub("", block.text)}'


def program_of(pages: list[list[Block]]) -> str:
    """Its argument is the place of a block that has a main(). With none it runs all the rest."""
    includes: list[str] = []
    parts: list[str] = []
    calls: list[str] = []
    for number, page in enumerate(pages):
        definitions: list[str] = []
        statements: list[str] = []
        for block in filter(is_snippet, page):
            includes += INCLUDE.findall(block.text)
            if MAIN.search(block.text):
                name = f"program{len(calls)}"
                # Only the real main may end without a return.
                text = MAIN.sub("void main()", placed(block)).replace("return 0;", "return;")
                parts.append(f"namespace {name} {{\n{text}}}")
                calls.append(f'if (place == "{block.place}") {name}::main();')
            else:
                (definitions if DEFINITION.search(block.text) else statements).append(placed(block))
        # Each block opens a scope, so that it can use the names of those before, or reuse them.
        body = "".join("{\n" + text for text in statements) + "}" * len(statements)
        parts.append(f"namespace page{number} {{\n{''.join(definitions)}void run() {{{body}}}\n}}")
        calls.append(f"if (place.empty()) page{number}::run();")
    return "\n".join([
        PRELUDE, *includes, *parts, "int main(int count, char** words) {",
        'const std::string place = count > 1 ? words[1] : "";', *calls, "}\n"])

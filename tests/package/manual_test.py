"""Compiles, runs or parses every code block of the manual, against an installation."""

from __future__ import annotations

import json
import shlex
import unittest
from pathlib import Path

from command_lines import CommandLines
from cpp_blocks import MAIN, is_snippet, program_of
from manual import Block, blocks_in, follow, pages, require_shown
from workbench import CHECKOUT, OPTIONS, Workbench, install, shell

# Stands in for a checkout's ./run, which would build. It checks fewer cases, to save time.
FAKE_RUN = """#!/bin/sh
if [ "$1" = check ]; then shift; set -- check --level quick "$@"; fi
exec {} "$@"
"""


def has_steps(page: list[Block], mark: str) -> bool:
    return any(block.is_step and block.mark == mark for block in page)


def prints(block: Block) -> bool:
    return block.is_step or (is_snippet(block) and bool(MAIN.search(block.text)))


class Manual(Workbench):
    prefix: Path
    program: Path

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        cls.prefix = install(cls.scratch / "prefix")
        cls.program = cls.prefix / OPTIONS["bindir"] / "plumbline"

    def check_page(self, page: list[Block]) -> None:
        """Checks what is not built or run, and fails on a block that nothing checks."""
        for before, block in zip([None, *page], page):
            try:
                self.check_block(block, before, any(each.is_step for each in page))
            except (AssertionError, OSError, ValueError) as error:
                raise AssertionError(f"{block.place}: {error}") from None

    def check_block(self, block: Block, before: Block | None, is_followed: bool) -> None:
        if block.mark.startswith("from="):
            source = (CHECKOUT / block.mark[len("from="):]).read_text("utf-8")
            self.assertTrue("".join(block.text.split()) in "".join(source.split()),
                            "that file has no such text")
        elif block.mark and not block.is_step:
            self.fail(f"nothing checks a block marked {block.mark}")
        elif block.language in ("sh", "indented"):
            if block.language == "sh":
                shell('bash -n <<<"$SCRIPT"', self.folder, SCRIPT=block.text)
            CommandLines(self.program).check(block.text)
        elif block.language == "json":
            json.loads(block.text)
        elif block.language == "text":
            self.assertTrue(before and prints(before), "nothing checks output that follows no step")
        elif not is_snippet(block) and not (block.file_name and is_followed):
            self.fail("nothing checks this block: see docs/contributing.md")

    def run_snippets(self, all_pages: list[list[Block]]) -> None:
        (self.folder / "snippets.cpp").write_text(program_of(all_pages), "utf-8")
        shell('$CXX -std=c++20 -I"$INCLUDE" snippets.cpp -L"$LIB" -Wl,-rpath,"$LIB" -lplumbline\n'
              "./a.out", self.folder,
              INCLUDE=self.prefix / OPTIONS["includedir"], LIB=self.prefix / OPTIONS["libdir"])
        for page in all_pages:
            for block, after in zip(page, [*page[1:], None]):
                if is_snippet(block) and prints(block):
                    output = shell(f"./a.out {block.place}", self.folder)
                    if after and after.language == "text":
                        require_shown(after, output)

    def test_every_block_is_of_a_kind_that_is_checked(self) -> None:
        for name, page in pages().items():
            with self.subTest(name):
                self.check_page(page)

    def test_the_cpp_blocks_compile_and_their_assertions_hold(self) -> None:
        self.run_snippets(list(pages().values()))

    def test_the_steps_of_each_page_work(self) -> None:
        checkout = self.prefix / OPTIONS["datadir"] / "plumbline"
        (checkout / "run").write_text(FAKE_RUN.format(shlex.quote(str(self.program))))
        (checkout / "run").chmod(0o755)
        for name, page in pages().items():
            with self.subTest(name):
                folder = self.folder / Path(name).stem
                folder.mkdir()
                follow(page, folder, {"run"}, PLUMBLINE=checkout, PREFIX=self.prefix)
                if has_steps(page, "slow") and not has_steps(page, "run"):
                    for source in folder.glob("*.cpp"):
                        shell(f'$CXX -std=c++20 -fsyntax-only -I"$TOP" -I"$TOP/src" {source.name}',
                              folder, TOP=CHECKOUT)

    def test_a_wrong_block_is_caught(self) -> None:
        for info, text, message in [
            ("rust", "fn main() {}", "nothing checks"),
            ("", "plumbline check self", "nothing checks"),
            ("meson", "project('x')", "nothing checks"),
            ("sh rnu", "true", "nothing checks"),
            ("text", "No findings.", "nothing checks"),
            ("sh", "if true; then", "syntax error"),
            ("sh", "plumbline check self --levle quick > log", "--levle"),
            ("sh", "true && ./run check self --level fast", "fast"),
            ("sh", "./run chekc self", "chekc"),
            ("sh", "plumbline check godot2", "godot2"),
            ("sh", "plumbline generate --ops plane.projekt", "plane.projekt"),
            ("sh", "plumbline explain SPHERE-99", "SPHERE-99"),
            ("sh", "meson setup build -Dkitt=disabled", "kitt"),
            ("json", "{", "Expecting"),
            ("cpp from=meson.build", "int x;", "no such text"),
        ]:
            with self.subTest(text), self.assertRaisesRegex(AssertionError, f"(?s)^a:2.*{message}"):
                self.check_page(blocks_in("a", f"```{info}\n{text}\n```\n"))
        with self.assertRaisesRegex(AssertionError, "a:3.*--levle"):
            self.check_page(blocks_in("a", "So:\n\n    plumbline generate --levle quick\n"))
        with self.assertRaisesRegex(AssertionError, "a:5: no line 'no'"):
            follow(blocks_in("a", "```sh run\necho yes\n```\n```text\nno\n```\n"), self.folder,
                   {"run"})
        with self.assertRaisesRegex(AssertionError, "a:2.*1 == 2"):
            self.run_snippets([blocks_in("a", "```cpp\nassert(1 == 2);\n```\n")])


if __name__ == "__main__":
    unittest.main(verbosity=2)

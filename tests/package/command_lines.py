"""Checks the command lines of the manual that are not run, against the real command and build."""

from __future__ import annotations

import re
import shlex
import subprocess
from pathlib import Path
from typing import Iterator

from workbench import CHECKOUT, OPTIONS

# The command refuses the first word that it does not know, after it has read all the others. So if
# it names this flag at the end of a line, the rest was good, and nothing has been run.
LAST_FLAG = "--end-of-the-line"


def commands_in(script: str) -> Iterator[list[str]]:
    """The words of each simple command, without its variables and redirections."""
    for line in script.replace("\\\n", " ").splitlines():
        lexer = shlex.shlex(line, posix=True, punctuation_chars=True)
        lexer.whitespace_split = True
        words: list[str] = []
        try:
            for word in [*lexer, ";"]:
                if word in (";", "&&", "||", "|", "(", ")"):
                    ends = [i for i, each in enumerate(words) if re.fullmatch("[<>&]+", each)]
                    if words:
                        yield words[:min(ends, default=None)]
                    words = []
                elif words or not re.fullmatch(r"\w+=.*|\$|if|then|do|exec|run:|-", word):
                    words.append(word)
        except ValueError:
            continue  # An odd quote: prose, or the start of a long string.


class CommandLines:
    def __init__(self, program: Path) -> None:
        self.program = program
        self.jobs = re.findall(r"^  ([a-z-]+)\)$", (CHECKOUT / "run").read_text(), re.MULTILINE)

    def check(self, script: str) -> None:
        for name, *words in filter(None, commands_in(script)):
            is_run = name.endswith("/run") and not name.endswith(".ci/run")
            if name == "meson":
                self.check_options(words)
            elif Path(name).name == "plumbline" or is_run:
                if words and not (is_run and words[0] in self.jobs):
                    self.check_arguments(words[:words.index("--")] if "--" in words else words)

    def check_options(self, words: list[str]) -> None:
        for option in re.findall(r"(?:^| )-D(?:plumbline:)?(\w+)=", " ".join(words)):
            if option not in OPTIONS:
                raise AssertionError(f"the build has no option {option}")

    def check_arguments(self, words: list[str]) -> None:
        status, error = self.start(*words, LAST_FLAG)
        if status != 0 and f'"{LAST_FLAG}"' not in error:
            raise AssertionError(f"plumbline {shlex.join(words)}\n{error}")
        if words[0] in ("check", "probe") and re.fullmatch("[a-z0-9]+", "".join(words[1:2])):
            if words[1] != "self" and not (CHECKOUT / "src" / "adapters" / words[1]).is_dir():
                raise AssertionError(f"there is no bundled engine {words[1]}")
        for flag, value in zip(words, words[1:]):
            if flag == "--ops" or (flag == "--family" and words[0] != "judge"):
                self.require_silent("generate", "--level", "quick", flag, value)
        if words[0] == "explain" and re.fullmatch(r"[A-Z]+-\d+", words[-1]):
            self.require_silent(*words)

    def require_silent(self, *words: str) -> None:
        if error := self.start(*words)[1]:
            raise AssertionError(error)

    def start(self, *words: str) -> tuple[int, str]:
        """Its status and stderr. It is stopped at its first output, as `head` would stop it."""
        with subprocess.Popen([str(self.program), *words], text=True, stdin=subprocess.DEVNULL,
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            assert process.stdout and process.stderr
            process.stdout.read(1)
            process.stdout.close()
            error = process.stderr.read()
            return process.wait(), error

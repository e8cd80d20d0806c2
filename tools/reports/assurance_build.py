"""Compiles parts of the tree again, with the commands of build/ and other compilers or flags."""

import csv
import json
import os
import re
import shlex
import subprocess
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from shutil import which
from typing import Any, TypeVar

from pages import ROOT

BUILD = ROOT / "build"
SCRATCH = BUILD / "assurance"
JOBS = int(os.environ.get("JOBS") or os.cpu_count() or 1)
LIBRARY = "src/plumbline/"
ORACLE = "oracle/"

Result = dict[str, Any]
Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


class Broken(Exception):
    """A measurement could not be made."""


def attempt(command: Sequence[str | Path],
            env: Mapping[str, str] | None = None) -> "subprocess.CompletedProcess[str]":
    """Runs a command in build/."""
    return subprocess.run(command, cwd=BUILD, env={**os.environ, **(env or {})}, check=False,
                          stdin=subprocess.DEVNULL, capture_output=True, errors="replace")


def run(command: Sequence[str | Path], env: Mapping[str, str] | None = None) -> str:
    """The output of a command that must succeed."""
    done = attempt(command, env)
    if done.returncode != 0:
        raise Broken(f"{shlex.join(map(str, command))[:300]} exited with {done.returncode}:\n"
                     f"{done.stdout[-3000:]}{done.stderr[:3000]}")
    return done.stdout


def in_parallel(work: Callable[[Item], Outcome], items: Iterable[Item]) -> list[Outcome]:
    with ThreadPoolExecutor(JOBS) as pool:
        return list(pool.map(work, items))


def rows_of(text: str) -> list[dict[str, str]]:
    """A table with a heading row, and tabs between its cells."""
    return list(csv.DictReader(text.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))


def version_of(compiler: str) -> str:
    """Its major version."""
    return run([compiler, "-dumpversion"]).strip().split(".")[0]


def make(*targets: str) -> None:
    run(["ninja", f"-j{JOBS}", *targets])


@dataclass(frozen=True)
class Unit:
    """How build/ compiles one file."""

    source: str  # From the top of the tree.
    output: str  # From build/.
    flags: tuple[str, ...]

    def reading(self, source: str) -> "Unit":
        """The same flags, for a file that build/ does not compile."""
        return replace(self, source=source, output=source + ".o")

    def includes(self) -> set[str]:
        """What it read when build/ last compiled it, from the top of the tree."""
        lines = run(["ninja", "-t", "deps", self.output]).splitlines()[1:]
        return {os.path.relpath(BUILD / line.strip(), ROOT) for line in lines if line}


def units_of(entry: Mapping[str, str]) -> list[Unit]:
    """The file that a command of build/ compiles, or each of those that it joins."""
    words = shlex.split(entry["command"])
    flags = [word for word in words[:words.index("-MD")] if word != "-Werror"]
    first = next(i for i, word in enumerate(flags) if word.startswith("-"))
    file = BUILD / entry["file"]
    unit = Unit(os.path.relpath(file, ROOT), entry["output"], tuple(flags[first:]))
    if not re.search(r"-unity\d+$", file.stem):
        return [unit]
    return [unit.reading(os.path.relpath(BUILD / path, ROOT))
            for path in re.findall(r"#include ?<(.*)>", file.read_text())]


def units(prefix: str) -> list[Unit]:
    """Those whose source's path starts so."""
    found: dict[str, Unit] = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        # Another folder's target may compile the same file again, with flags of its own.
        if entry["output"].startswith(prefix.split("/")[0]):
            found.update((unit.source, unit) for unit in units_of(entry)
                         if unit.source.startswith(prefix))
    if not found:
        raise Broken(f"build/ compiles nothing in {prefix}")
    return list(found.values())


def compile_units(folder: str, chosen: Iterable[Unit], compiler: str, flags: Sequence[str],
                  tree: Path = ROOT) -> list[Path]:
    """Objects in SCRATCH/`folder`, from the sources in `tree`. `flags` come last, and so win."""
    top = os.path.relpath(tree, BUILD)
    cache = ["ccache"] if which("ccache") else []

    def compile_one(unit: Unit) -> Path:
        output = SCRATCH / folder / unit.output.replace("/", "_")
        output.parent.mkdir(parents=True, exist_ok=True)
        own = [re.sub(r"^-I\.\.(?=/|$)", lambda _: f"-I{top}", flag) for flag in unit.flags]
        run([*cache, compiler, *own, *flags, "-c", os.path.normpath(f"{top}/{unit.source}"),
             "-o", output])
        return output

    return in_parallel(compile_one, chosen)


def relink(folder: str, target: str, objects: Sequence[Path], linker: str = "g++",
           flags: Sequence[str] = ()) -> Path:
    """A program of build/, with `objects` in place of their originals and of the library.

    They come first, so that the linker takes their copy of each inline function.
    """
    words = shlex.split(run(["ninja", "-t", "commands", target]).splitlines()[-1])
    replaced = {each.name for each in objects}
    rest = [word for word in words[words.index("-o") + 2:]
            if word.replace("/", "_") not in replaced and not word.startswith(LIBRARY)]
    program = SCRATCH / folder / Path(target).name
    program.parent.mkdir(parents=True, exist_ok=True)
    run([linker, *flags, "-o", program, *objects, *rest])
    return program

"""Runs clang-tidy on each source: tidy.py BUILD-FOLDER SOURCE...

Most of clang-tidy's time goes into the standard headers, once for each file. So sources with the
same flags are first checked together, as one translation unit. If that says anything at all, each
half of them is checked in the same way. Only a finding in a file that is checked alone counts.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

# More would gain little, and lose more when one of them has a finding.
MOST_TOGETHER = 40

UNNAMED_NAMESPACE = re.compile(r"^namespace \{$(.*?)^\}  // namespace$", re.M | re.S)
DECLARATION = re.compile(
    r"^(?![A-Z_]+\(|using namespace|using [\w:]+;)"
    r"[\w\[][^(={;]*?(\w+)(?: final)? ?(?::\s[^{]*)?([({;]|=[^;]*)", re.M)


@dataclass
class Source:
    path: Path
    flags: list[str]  # Empty if it must be checked alone.
    names: dict[str, str]

    def fits_with(self, other: "Source") -> bool:
        return bool(self.flags) and self.flags == other.flags and all(
            other.names.get(name, meaning) == meaning for name, meaning in self.names.items())


def flags_by_source(build: Path) -> dict[Path, list[str]]:
    """Without the words that name the source, its outputs and its target's own folder."""
    flags = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"].replace(" -isystem ", " -isystem"))
        flags[(build / entry["file"]).resolve()] = [
            word for word in words[:words.index("-MD")]
            if word.startswith("-") and not word.endswith(".p")]
    return flags


def private_names(path: Path, text: str) -> dict[str, str]:
    """A guess at what it declares for itself. A clash that this misses costs only time.

    Two files may repeat an alias, so an alias maps to its text, and any other name to its file.
    """
    scope = "".join(re.findall(r"^namespace ([\w:]+) \{", text, re.M)[:1])
    names = {name: str(path)
             for name in re.findall(r"^(?:extern .*|int) (main|LLVM\w+)\(", text, re.M)}
    for found in DECLARATION.finditer("\n".join(UNNAMED_NAMESPACE.findall(text))):
        is_alias = found[0].startswith(("using ", "namespace "))
        names[f"{scope}::{found[1]}"] = found[0] if is_alias else str(path)
    return names


def read_source(path: Path, flags: list[str]) -> Source:
    text = path.read_text("utf-8")
    # Highway compiles a file once for each target, by including it by its name.
    return Source(path, [] if "foreach_target" in text else flags, private_names(path, text))


def batches_of(paths: list[Path], build: Path) -> list[list[Source]]:
    """The longest first, so that the cores finish together."""
    known = flags_by_source(build)
    batches: list[list[Source]] = []
    for path in sorted(paths):
        source = read_source(path, known.get(path, []))
        batch = next((each for each in batches
                      if len(each) < MOST_TOGETHER and all(map(source.fits_with, each))), None)
        if batch is None:
            batches.append([source])
        else:
            batch.append(source)
    return sorted(batches, key=len, reverse=True)


def tidy(build: Path, *arguments: str) -> str:
    """What clang-tidy says if it fails, and otherwise nothing."""
    done = subprocess.run(["clang-tidy", "--quiet", *arguments], cwd=build, check=False,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    return done.stdout or f"clang-tidy failed on {arguments}\n" if done.returncode else ""


def pass_together(batch: list[Source], build: Path) -> bool:
    # Joined, not included: the analyzer and several checks look at the main file alone.
    with tempfile.NamedTemporaryFile("wb", dir=build, suffix=".cpp") as unit:
        unit.writelines(source.path.read_bytes() for source in batch)
        unit.flush()
        # One file's names would shadow another's. g++ still checks each for its own.
        return not tidy(build, unit.name, "--", *batch[0].flags, "-Wno-shadow")


def passes(batch: list[Source], build: Path) -> bool:
    if len(batch) == 1:
        findings = tidy(build, "-p", ".", str(batch[0].path))
        print(findings, end="", file=sys.stderr)
        return not findings
    if pass_together(batch, build):
        return True
    middle = len(batch) // 2
    halves = [passes(half, build) for half in (batch[:middle], batch[middle:])]
    if all(halves):
        print(f"tidy: {batch[0].path} to {batch[-1].path} pass only apart, which is slower. "
              "Two of them may share a name.", file=sys.stderr)
    return all(halves)


def main() -> int:
    build, *sources = (Path(word).resolve() for word in sys.argv[1:])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda batch: passes(batch, build), batches_of(sources, build)))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())

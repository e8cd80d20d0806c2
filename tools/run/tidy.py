"""Runs clang-tidy on each source: tidy.py BUILD-FOLDER SOURCE...

Most of clang-tidy's time goes into the standard headers, once for each file. So sources with the
same flags are first checked together, as one translation unit. If that says anything at all, they
are checked one by one, and only those results count.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

# More would gain little, and lose more when one of them has a finding.
MOST_TOGETHER = 10


@dataclass
class Batch:
    flags: list[str]
    sources: list[Path] = field(default_factory=list)
    names: set[str] = field(default_factory=set)


def flags_by_source(build: Path) -> dict[Path, list[str]]:
    """Without the words that name the source, its outputs and its target's own folder."""
    flags = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        flags[(build / entry["file"]).resolve()] = [
            word for word in words[:words.index("-MD")]
            if word.startswith("-") and not word.endswith(".p")]
    return flags


def private_names(source: Path) -> set[str]:
    """A guess at what it declares for itself. A clash that this misses costs only time."""
    text = source.read_text("utf-8")
    unnamed = "\n".join(re.findall(r"^namespace \{$(.*?)^\}  // namespace$", text, re.M | re.S))
    declared = re.findall(r"^(?!TEST|using namespace)[\w\[][^(={;]*?(\w+) ?(?::\s[^{]*)?[(={;]",
                          unnamed, re.M)
    return set(declared + re.findall(r"^(?:extern .*|int) (main|LLVM\w+)\(", text, re.M))


def batches_of(sources: list[Path], build: Path) -> list[Batch]:
    known = flags_by_source(build)
    batches: list[Batch] = []
    for source in sorted(sources):
        # Highway compiles a file once for each target, by including it by its name.
        flags = [] if "foreach_target" in source.read_text("utf-8") else known.get(source, [])
        names = private_names(source)
        batch = next((each for each in batches if flags and each.flags == flags
                      and each.sources[0].parent == source.parent
                      and len(each.sources) < MOST_TOGETHER and each.names.isdisjoint(names)), None)
        if batch is None:
            batches.append(batch := Batch(flags))
        batch.sources.append(source)
        batch.names |= names
    return sorted(batches, key=lambda each: -len(each.sources))


def tidy(build: Path, *arguments: str) -> str:
    """What clang-tidy says if it fails, and otherwise nothing."""
    done = subprocess.run(["clang-tidy", "--quiet", *arguments], cwd=build, check=False,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    return done.stdout or f"clang-tidy failed on {arguments}\n" if done.returncode else ""


def pass_together(batch: Batch, build: Path) -> bool:
    # Joined, not included: the analyzer and several checks look at the main file alone.
    with tempfile.NamedTemporaryFile("wb", dir=build, suffix=".cpp") as unit:
        unit.writelines(source.read_bytes() for source in batch.sources)
        unit.flush()
        # One file's names would shadow another's. g++ still checks each for its own.
        return not tidy(build, unit.name, "--", *batch.flags, "-Wno-shadow")


def passes(batch: Batch, build: Path) -> bool:
    if len(batch.sources) > 1 and pass_together(batch, build):
        return True
    findings = "".join(tidy(build, "-p", ".", str(source)) for source in batch.sources)
    print(findings, end="", file=sys.stderr)
    return not findings


def main() -> int:
    build, *sources = (Path(word).resolve() for word in sys.argv[1:])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda batch: passes(batch, build), batches_of(sources, build)))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())

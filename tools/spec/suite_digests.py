"""The digests of each released suite edition's cases, in spec/suite/ (spec/suite.md)."""

import argparse
import hashlib
import json
import os
import subprocess
import sys
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[2] / "spec" / "suite"
COLUMNS = ("quick/1", "quick/2", f"quick/{2**64 - 1}", "standard/1", "standard/7", "deep/1")
HEADER = """\
# Format 1. The cases of suite edition {0}, which never change. Each column is a level and a seed,
# and each digest is the first 16 digits of the SHA-256 of what this command writes:
#
#     plumbline generate --edition {0} --family FAMILIES --ops OPERATION --level LEVEL --seed SEED
#
"""


@dataclass(frozen=True)
class Run:
    operation: str
    level: str
    seed: str


def path_of(edition: int) -> Path:
    return FOLDER / f"edition-{edition}.txt"


def recorded_editions() -> list[int]:
    return sorted(int(path.stem.partition("-")[2]) for path in FOLDER.glob("edition-*.txt"))


def read(edition: int) -> tuple[str, dict[Run, str]]:
    """The edition's families, as --family takes them, and its digests."""
    lines = path_of(edition).read_text(encoding="utf-8").splitlines()
    (_, families), (_, *columns), *rows = (line.split() for line in lines if line[0] != "#")
    return families, {
        Run(operation, *column.split("/")): digest
        for operation, *digests in rows for column, digest in zip(columns, digests, strict=True)}


def digest_of(generate: Sequence[str], run: Run) -> str:
    command = [*generate, "--ops", run.operation, "--level", run.level, "--seed", run.seed]
    digest = hashlib.sha256()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        for line in process.stdout or ():
            digest.update(line)
    if process.returncode != 0:
        raise subprocess.CalledProcessError(process.returncode, command)
    return digest.hexdigest()[:16]


def digests_of(program: str, edition: int, families: str, runs: list[Run]) -> dict[Run, str]:
    generate = [program, "generate", "--edition", str(edition), "--family", families]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return dict(zip(runs, pool.map(partial(digest_of, generate), runs)))


def operations_of(program: str, edition: int) -> list[str]:
    lines = subprocess.check_output([program, "generate", "--edition", str(edition), "--level",
                                     "quick", "--family", "ordinary"]).splitlines()
    return sorted({json.loads(line)["op"] for line in lines})


def differences(program: str, edition: int, levels: Collection[str]) -> list[str]:
    """Where, at these levels, `program` does not draw the recorded cases."""
    families, recorded = read(edition)
    strays = set(operations_of(program, edition)) ^ {run.operation for run in recorded}
    if strays:
        return [f"{name} is in only one of the record and the catalog" for name in sorted(strays)]
    drawn = digests_of(program, edition, families, [run for run in recorded if run.level in levels])
    return [f"{run.operation}, level {run.level}, seed {run.seed}"
            for run, digest in drawn.items() if digest != recorded[run]]


def record(program: str, edition: int) -> None:
    if path_of(edition).exists():
        sys.exit(f"edition {edition} is recorded already, and a record never changes")
    report = subprocess.check_output([program, "check", "self", "--edition", str(edition),
                                      "--level", "quick", "--json", "-"])
    families = ",".join(json.loads(report)["families"])
    runs = {name: [Run(name, *column.split("/")) for column in COLUMNS]
            for name in operations_of(program, edition)}
    digests = digests_of(program, edition, families, sum(runs.values(), []))
    rows = [["operation", *COLUMNS], *([name, *map(digests.__getitem__, own)]
                                       for name, own in runs.items())]
    widths = [max(map(len, column)) for column in zip(*rows)]
    lines = (" ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in rows)
    path_of(edition).write_text(HEADER.format(edition) + f"families {families}\n" + "".join(lines),
                                encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run digests", description=(
        "Checks that each recorded suite edition still has its cases, at every level."))
    parser.add_argument("program", help=argparse.SUPPRESS)
    parser.add_argument("--record", type=int, metavar="EDITION", help="record one, at its release")
    options = parser.parse_args()
    if options.record is not None:
        return record(options.program, options.record)
    for edition in recorded_editions():
        if changed := differences(options.program, edition, ("quick", "standard", "deep")):
            sys.exit(f"edition {edition} has changed in:\n" + "\n".join(changed))
        print(f"edition {edition}: all {len(read(edition)[1])} digests hold")


if __name__ == "__main__":
    main()

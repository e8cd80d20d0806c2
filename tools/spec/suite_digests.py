#!/usr/bin/env python3
"""The digests of each suite edition's cases, in spec/suite/ (spec/suite.md, "Editions")."""

import argparse
import hashlib
import subprocess
import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[2] / "spec" / "suite"


@dataclass(frozen=True)
class Run:
    operation: str
    level: str
    seed: str


@dataclass(frozen=True)
class Record:
    edition: int
    families: str  # With commas between, as --family takes them.
    digests: dict[Run, str]


def read(edition: int) -> Record:
    text = (FOLDER / f"edition-{edition}.txt").read_text(encoding="utf-8")
    (_, families), (_, *columns), *rows = (
        line.split() for line in text.splitlines() if not line.startswith("#"))
    return Record(edition, families, {
        Run(operation, *column.split("/")): digest
        for operation, *digests in rows for column, digest in zip(columns, digests, strict=True)})


def digest_of(generate: list[str], run: Run) -> str:
    command = [*generate, "--ops", run.operation, "--level", run.level, "--seed", run.seed]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout is not None
        digest = hashlib.file_digest(process.stdout, "sha256")  # type: ignore[arg-type]
    return digest.hexdigest()[:16] if process.returncode == 0 else "failed"


def differences(program: str, record: Record, levels: Iterable[str]) -> list[Run]:
    """The runs at these levels in which `program` does not draw the recorded cases."""
    generate = [program, "generate", "--edition", str(record.edition), "--family", record.families]
    runs = [run for run in record.digests if run.level in levels]
    with ThreadPoolExecutor(2) as pool:
        digests = pool.map(lambda run: digest_of(generate, run), runs)
    return [run for run, digest in zip(runs, digests) if digest != record.digests[run]]

"""Runs the command and the survey, for the pages that do not depend on a clock."""

import json
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Optional

from census import Census, read_census
from pages import ROOT

ADAPTERS = ROOT / "src" / "adapters"
Json = dict[str, Any]


@dataclass(frozen=True)
class Engine:
    name: str
    title: str
    report: Json  # Of `check`, under its profile and with no baseline.
    findings: list[Json]  # One for each operation and kind.
    probed: Optional[Json]  # The profile that `probe` writes. None for a recording.
    answers: Json  # By vector. Empty for a recording.

    @property
    def audit(self) -> list[Json]:
        """Whether its newest release has each everyday finding."""
        path = ADAPTERS / self.name / "findings.toml"
        return list(tomllib.loads(path.read_text("utf-8"))["finding"]) if path.exists() else []

    @property
    def census(self) -> Census:
        return read_census(ADAPTERS / self.name)

    @property
    def is_missing(self) -> bool:
        """The engine is not on this machine, so its recording was judged instead."""
        return bool(self.report["bundled"] != self.name)


def output_of(*command: str, statuses: tuple[int, ...] = (0,)) -> str:
    """The paths are relative, since a report quotes the command by which it was made."""
    print("reports:", *command, file=sys.stderr)
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8", check=False)
    if done.returncode not in statuses:
        raise RuntimeError(f"{' '.join(command)} exited with status {done.returncode}")
    return done.stdout


def survey(*words: str) -> Json:
    measured: Json = json.loads(output_of("build/tools/reports/survey", *words))
    return measured


def check_records(name: str, findings: Sequence[Json]) -> None:
    """Each published record must show its finding to anyone who judges it."""
    for finding in findings:
        if finding["record"] is None:
            continue
        done = subprocess.run(
            ["build/plumbline", "judge", "--profile", name, "--verdicts", "-"], cwd=ROOT,
            input=finding["record"] + "\n", capture_output=True, encoding="utf-8", check=False)
        verdict = json.loads(done.stdout or "{}")
        if any(verdict.get(key) != finding[key] for key in ("op", "kind", "clause")):
            raise RuntimeError(
                f"the record of {name}'s {finding['op']}: {finding['kind']} ({finding['clause']}) "
                f"does not show that fault by itself. The judge says: {done.stdout}{done.stderr}")


def measure_engine(name: str) -> Engine:
    title = (ADAPTERS / name / "README.md").read_text("utf-8").splitlines()[0].removeprefix("# ")
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "report.json"
        output_of("build/plumbline", "check", name, "--no-baseline", "--json", str(path),
                  statuses=(0, 1))
        report = json.loads(path.read_text("utf-8"))
        findings = survey("findings", str(path))["findings"]
    check_records(name, findings)
    if report["bundled"] != name or not (ADAPTERS / name / "adapter.toml").exists():
        return Engine(name, title, report, findings, None, {})
    probed = tomllib.loads(output_of("build/plumbline", "probe", name))
    return Engine(name, title, report, findings, probed, survey("answers", name))


def cost_of(name: str) -> int:
    """A guess at how long an engine's run takes: its baseline grows with its cases and findings."""
    return (ADAPTERS / name / "baseline.json").stat().st_size


def cannot_be_measured(name: str) -> bool:
    """Its locate.sh finds no engine on this machine, and it has no recording to stand in."""
    script = ADAPTERS / name / "locate.sh"
    return (script.exists() and not (ADAPTERS / f"{name}-recording").exists()
            and not output_of("sh", str(script)))


def engine_names() -> list[str]:
    return sorted(path.parent.name for path in ADAPTERS.glob("*/profile.toml"))

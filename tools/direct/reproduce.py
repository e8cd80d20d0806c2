"""Repeats an engine's everyday findings on shapes, meshes and hulls, without its adapter.

The cases are src/adapters/ENGINE/reproductions.jsonl. A program of this folder calls the engine on
each, and `plumbline judge` says whether the answer has the same kind of fault. The exit status is
1 if one does not.
"""

import argparse
import json
import os
import shlex
import subprocess
import sys
import tempfile
import textwrap
import tomllib
from collections import Counter
from collections.abc import Sequence
from fnmatch import fnmatchcase
from itertools import compress
from pathlib import Path
from typing import Any, Optional

Json = dict[str, Any]

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PLUMBLINE = os.environ.get("PLUMBLINE", str(ROOT / "build" / "plumbline"))
CONVEX_QUERIES = "overlap.*", "distance.*", "penetration.*", "cast.*", "ray.*", "closest.*"
PADDED_QUERIES = *CONVEX_QUERIES, "mesh.overlap_*", "mesh.cast_*"  # A margin bears on these.
QUERIES = *CONVEX_QUERIES, "mesh.*", "hull.build"
GENERATED = "# tools/direct/reproduce.py writes all that follows.\n"

# The length by which an engine pads a box or a hull unless it is told not to. The others have none.
# PhysX's is what its default sweep stops early by, for a box whose least half size is 4.
DEFAULT_MARGINS = {"bullet": 0.04, "jolt": 0.05, "physx": 0.02}

# The engines that have a program here. Only physics engines have a notion of a margin.
PHYSICS_ENGINES = "bullet", "cannon", "fcl", "godot4", "jolt", "ode", "physx", "rapier"
OTHER_ENGINES = "embree", "embree-robust", "three", "three-mesh-bvh"

# A program answers thousands of cases in a second, and Godot takes one to start.
HANG_SECONDS = 20


def lines_of(records: Sequence[Json]) -> str:
    return "".join(json.dumps(each, separators=(",", ":")) + "\n" for each in records)


def records_in(text: str) -> list[Json]:
    return [json.loads(line) for line in text.splitlines() if line.startswith("{")]


def is_among(op: str, globs: Sequence[str]) -> bool:
    return any(fnmatchcase(op, glob) for glob in globs)


def request_in(case: Json) -> Json:
    return {key: case[key] for key in ("op", "box_form", "args", "strict") if key in case}


def direct_command(engine: str) -> list[str]:
    if (HERE / f"{engine}.mjs").exists():
        return [str(HERE / f"{engine}.mjs")]
    if engine == "godot4":
        godot = subprocess.check_output(["sh", ROOT / "src/adapters/godot4/locate.sh"], text=True)
        return [godot.strip(), "--headless", "--path", str(ROOT / "src/adapters/godot4"),
                "--script", str(HERE / "godot4.gd")]
    if engine == "embree-robust":
        return [*direct_command("embree"), "--robust"]
    target = f"tools/direct/{engine}_direct"
    subprocess.run(["ninja", "-C", ROOT / "build", target], stdout=sys.stderr, check=True)
    return [str(ROOT / "build" / target)]


def answers_to(cases: Sequence[Json], command: Sequence[str]) -> list[Json]:
    """A program that dies or hangs is started again on the next case."""
    answers: list[Json] = []
    while len(answers) < len(cases):
        try:
            printed, ending = subprocess.run(
                command, input=lines_of(cases[len(answers):]).encode(), capture_output=True,
                timeout=HANG_SECONDS, check=False).stdout, "crash"
        except subprocess.TimeoutExpired as hung:
            printed, ending = hung.stdout or b"", "timeout"
        answers += records_in(printed.decode())
        if len(answers) < len(cases):
            answers.append({"ended": ending})
    return answers


def faults_in(cases: Sequence[Json], command: Sequence[str], profile: str) -> list[Optional[str]]:
    """The kind of each answer's fault, if it has one."""
    if not cases:
        return []
    answers = answers_to(cases, command)
    records = [{"id": str(i)} | request_in(case) | answer
               for i, (case, answer) in enumerate(zip(cases, answers)) if "ended" not in answer]
    with tempfile.NamedTemporaryFile("w", suffix=".toml", encoding="utf-8") as file:
        file.write(profile)
        file.flush()
        judged = subprocess.run([PLUMBLINE, "judge", "-", "--profile", file.name, "--verdicts"],
                                input=lines_of(records), capture_output=True, text=True,
                                check=False)
    if judged.returncode > 1:
        raise RuntimeError(judged.stderr)
    kinds = {int(each["id"]): each.get("kind") if each["verdict"] == "fault" else None
             for each in records_in(judged.stdout)}
    return [each["ended"] if "ended" in each else kinds[i] for i, each in enumerate(answers)]


def everyday_cases(report: Json) -> list[Json]:
    """For each operation and kind, the example of its first everyday finding."""
    cases: dict[tuple[str, str], Json] = {}
    for finding in report["findings"]:
        if finding["everyday"] and is_among(finding["op"], QUERIES):
            case = finding["example"]["cases"][finding["example"]["index"]]
            cases.setdefault((finding["op"], finding["kind"]),
                             {key: finding[key] for key in ("op", "kind")} | request_in(case))
    return [cases[key] for key in sorted(cases)]


def at_default_margin(engine: str, cases: Sequence[Json], command: Sequence[str],
                      profile: str) -> list[str]:
    """A sentence for each case. Another margin moves a solver's failures, so others are tried."""
    if engine not in DEFAULT_MARGINS or not cases:
        return ["That is at the engine's default margin, which is zero."] * len(cases)
    margin = DEFAULT_MARGINS[engine]
    padded = [*command, "--default-margin"]
    allowing = profile.replace("[conventions]\n", f"[conventions]\nsolver_margin = {margin}\n")
    ops = ",".join(sorted({case["op"] for case in cases}))
    ordinary = records_in(subprocess.check_output(
        [PLUMBLINE, "generate", "--family", "ordinary", "--ops", ops], text=True))
    drawn = Counter(each["op"] for each in ordinary)
    found = Counter(zip((each["op"] for each in ordinary), faults_in(ordinary, padded, allowing)))
    setting = (f"With the default cooking and sweep flags, and allowing {margin} for them"
               if engine == "physx" else f"At the default margin of {margin}, and allowing for it")
    return [f"{setting}, the case "
            f"{'still has' if kind == case['kind'] else 'does not have'} it; "
            f"{found[case['op'], case['kind']]} of {drawn[case['op']]} ordinary cases do."
            for case, kind in zip(cases, faults_in(cases, padded, allowing))]


def margin_notes(engine: str, cases: Sequence[Json], command: Sequence[str],
                 profile: str) -> list[str]:
    """One for each case, which is empty if no margin bears on it."""
    bears = [engine in PHYSICS_ENGINES and is_among(case["op"], PADDED_QUERIES) for case in cases]
    notes = iter(at_default_margin(engine, list(compress(cases, bears)), command, profile))
    return [next(notes) + " " if each else "" for each in bears]


def cause_of(case: Json, causes: Sequence[Json]) -> str:
    """That of the first [[cause]] in findings.toml which fits."""
    return next((str(each["text"]) for each in causes if case["kind"] in each["kinds"]
                 and is_among(case["op"], each["ops"])), "Its cause is not traced.")


def finding_table(case: Json, present_in: Optional[str], evidence: str) -> str:
    status = f'newest = "{present_in}"\nstatus = "present"' if present_in else 'status = "unknown"'
    wrapped = " \\\n  ".join(textwrap.wrap(evidence, 94, break_on_hyphens=False,
                                           break_long_words=False))
    return (f'\n[[finding]]\nop = "{case["op"]}"\nkind = "{case["kind"]}"\n{status}\n'
            f'evidence = """\\\n  {wrapped}"""\n')


def write_findings(path: Path, cases: Sequence[Json], margins: Sequence[str],
                   newest: Optional[tuple[str, Sequence[Optional[str]]]]) -> None:
    """A case that the newest release gets right proves no fix, so its status is then unknown."""
    by_hand = path.read_text("utf-8").partition(GENERATED)[0].rstrip("\n") + "\n\n"
    causes = tomllib.loads(by_hand).get("cause", [])
    tables = []
    for i, (case, margin) in enumerate(zip(cases, margins)):
        evidence = ("A direct call has the same fault, on its case in `reproductions.jsonl`. "
                    f"{margin}{cause_of(case, causes)}")
        present = newest is not None and newest[1][i] == case["kind"]
        if newest and not present:
            evidence += f" Release {newest[0]} does not have it on that case."
        tables.append(finding_table(case, newest[0] if newest and present else None, evidence))
    path.write_text(by_hand + GENERATED + "".join(tables), "utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", choices=sorted(PHYSICS_ENGINES + OTHER_ENGINES))
    parser.add_argument("--report", type=Path, help="from `check ENGINE --no-baseline --json`: "
                        "take its cases, and rewrite reproductions.jsonl and findings.toml")
    parser.add_argument("--program", help="the direct program, if not the one in build/")
    parser.add_argument("--newest", nargs=2, metavar=("VERSION", "PROGRAM"),
                        help="with --report: the direct program, built on the newest release")
    options = parser.parse_args()
    folder = ROOT / "src" / "adapters" / options.engine
    table = folder / "reproductions.jsonl"
    profile = (folder / "profile.toml").read_text("utf-8")
    command = shlex.split(options.program) if options.program else direct_command(options.engine)
    cases = everyday_cases(json.loads(options.report.read_text("utf-8"))) if options.report \
        else records_in(table.read_text("utf-8"))

    differing = [f"{case['op']}: {case['kind']}, but a direct call has {kind or 'no fault'}"
                 for case, kind in zip(cases, faults_in(cases, command, profile))
                 if kind != case["kind"]]
    print(*differing, f"{len(cases) - len(differing)} of {len(cases)} findings repeat.", sep="\n")
    if options.report and not differing:
        table.write_text(lines_of(cases), "utf-8")
        newest = options.newest and (
            options.newest[0], faults_in(cases, shlex.split(options.newest[1]), profile))
        write_findings(folder / "findings.toml", cases,
                       margin_notes(options.engine, cases, command, profile), newest)
    return 1 if differing else 0


if __name__ == "__main__":
    sys.exit(main())

"""Measures the parts that are named, or all of them, and writes reports/assurance.md.

Each part's result is kept in reports/assurance/, so `page` writes the page again from those.
Exits 1 if a part falls short, and 2 if one cannot be measured.
"""

import json
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import assurance_bits as bits
import assurance_bounds as bounds
import assurance_coverage as coverage
import assurance_fuzzing as fuzzing
import assurance_judge as judge
import assurance_meshes as meshes
import assurance_mutations as mutations
import assurance_runs as runs
from assurance_build import Broken, Result
from pages import REPORTS, page, table, write

FORMAT = 1


@dataclass(frozen=True)
class Part:
    question: str
    measure: Callable[[], Result]
    problems: Callable[[Result], list[str]]
    summary: Callable[[Result], str]
    section: Callable[[Result], str]


def measure_fuzzing() -> Result:
    """This fuzzes nothing: it reads the record of `./run fuzz`, and replays the corpora."""
    totals = fuzzing.totals().values()
    return {"harnesses": len(totals), "executions": sum(each["executions"] for each in totals),
            "section": fuzzing.section()}


def fuzzing_summary(result: Result) -> str:
    return f"{result['executions']:,} executions of {result['harnesses']} harnesses"


PARTS = {
    "mutants": Part("Is the judge sharp?", judge.measure_mutants, judge.mutant_problems,
                    judge.mutant_summary, judge.mutant_section),
    "runs": Part("Does a wrong engine fail?", runs.measure, runs.problems, runs.summary,
                 runs.section),
    "fairness": Part("Is the judge fair?", judge.measure_fairness, judge.fairness_problems,
                     judge.fairness_summary, judge.fairness_section),
    "meshes": Part("Does anything fall through a real mesh?", meshes.measure, meshes.problems,
                   meshes.summary, meshes.section),
    "mutations": Part("Are the tests sharp?", mutations.measure, mutations.problems,
                      mutations.summary, mutations.section),
    "bounds": Part("Are the error bounds large enough?", bounds.measure, bounds.problems,
                   bounds.summary, bounds.section),
    "bits": Part("Are the bits the same everywhere?", bits.measure, bits.problems, bits.summary,
                 bits.section),
    "coverage": Part("Do the tests reach the code?", coverage.measure, coverage.problems,
                     coverage.summary, coverage.section),
    # `./run fuzz` fails by itself, on a finding or on a fallback that is left without a reason.
    "fuzzing": Part("How much has been fuzzed?", measure_fuzzing, lambda _: [], fuzzing_summary,
                    lambda result: str(result["section"])),
}


def file_of(name: str) -> Path:
    return REPORTS / "assurance" / f"{name}.json"


def kept(name: str) -> Result:
    try:
        result: Result = json.loads(file_of(name).read_text())
        if result["format"] == FORMAT:
            return result
    except (OSError, ValueError, LookupError, TypeError):
        pass
    raise Broken(f"{file_of(name)} is unreadable: run `./run assurance {name}`")


def keep(name: str, result: Result) -> None:
    """With a line for each row, so that a diff shows which have changed."""
    text = json.dumps({"format": FORMAT, **result}, ensure_ascii=False)
    write(file_of(name), text.replace('{"', '\n{"').lstrip() + "\n")


def page_of(results: dict[str, Result]) -> str:
    return page(
        "# Assurance",
        "The evidence that Plumbline's verdicts can be trusted. `./run assurance` measures it and "
        "writes this page. `./run assurance PART` measures one part again.",
        table(["question", "answer", "part"],
              [[part.question,
                part.summary(results[name]) if name in results else "**Not measured.**",
                f"`{name}`"] for name, part in PARTS.items()]),
        *(PARTS[name].section(result) for name, result in results.items()))


def main(names: list[str]) -> int:
    if not set(names) <= {*PARTS, "page"}:
        raise Broken(f"usage: ./run assurance [{'|'.join(PARTS)}|page]...")
    for name in names or PARTS:
        if name != "page":
            print(f"assurance: measuring {name}", file=sys.stderr)
            keep(name, PARTS[name].measure())
    results = {name: kept(name) for name in PARTS if file_of(name).exists()}
    write(REPORTS / "assurance.md", page_of(results))
    problems = [f"{name} has not been measured" for name in PARTS if name not in results]
    for name, result in results.items():
        print(f"{name}: {PARTS[name].summary(result)}")
        problems += PARTS[name].problems(result)
    for problem in problems:
        print(f"assurance: {problem}", file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (Broken, OSError, subprocess.CalledProcessError) as error:
        print(f"assurance: {error}", file=sys.stderr)
        sys.exit(2)

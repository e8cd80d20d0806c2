"""Measures the parts that are named, or all of them, and writes the assurance report.

Each part's result is kept in reports/assurance/, so `page` writes the pages again from those.
Exits 1 if a part falls short, and 2 if one cannot be measured.
"""

import json
import subprocess
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import assurance_bits as bits
import assurance_bounds as bounds
import assurance_coverage as coverage
import assurance_exactness as exactness
import assurance_fairness as fairness
import assurance_fuzzing as fuzzing
import assurance_meshes as meshes
import assurance_mutants as mutants
import assurance_mutations as mutations
import assurance_runs as runs
from assurance_build import Broken, Result
from measured_reports import publish, store
from pages import REPORTS, code, escape, page, table
from spec_pages import operations

FORMAT = 1
NOT_MEASURED = "**Not measured.**"


class Module(Protocol):
    """What each assurance_PART.py provides."""

    def measure(self) -> Result: ...

    def problems(self, result: Result) -> list[str]: ...

    def summary(self, result: Result) -> str:
        """The conclusion, in whole sentences with no links. The README quotes some of them."""

    def pages(self, result: Result) -> dict[str, str]:
        """By their path from reports/assurance/. One of them is PART.md."""


@dataclass(frozen=True)
class Part:
    heading: str  # Other pages link to it.
    module: Module


PARTS = {
    "exactness": Part("Is the library exact?", exactness),
    "mutants": Part("Does the judge catch mistakes?", mutants),
    "runs": Part("Does a wrong engine fail?", runs),
    "fairness": Part("Is the judge fair?", fairness),
    "bits": Part("The same bits everywhere", bits),
    "coverage": Part("Branch coverage", coverage),
    "bounds": Part("Are the error bounds large enough?", bounds),
    "mutations": Part("Do the tests notice a changed constant?", mutations),
    "meshes": Part("Does anything fall through a real mesh?", meshes),
    "fuzzing": Part("Fuzzing", fuzzing),
}

# The parts that must cover every operation: what that takes, and the operations that have it.
OF_EACH_OPERATION: dict[str, tuple[str, Callable[[Result], set[str]]]] = {
    "exactness": ("every judged answer of the library is exact", exactness.operations),
    "mutants": ("the judge catches planted mistakes", mutants.operations),
    "fairness": ("the judge passes sound code", fairness.operations),
    "bits": ("every build gives the same bits", bits.operations),
}


def file_of(name: str) -> Path:
    return REPORTS / "assurance" / f"{name}.json"


def kept(name: str) -> Result:
    try:
        result: Result = json.loads(file_of(name).read_text("utf-8"))
        if result["format"] == FORMAT:
            return result
    except (OSError, ValueError, LookupError, TypeError):
        pass
    raise Broken(f"{file_of(name)} is unreadable: run `./run assurance {name}`")


def stored() -> dict[str, Result]:
    return {name: kept(name) for name in PARTS if file_of(name).exists()}


def summary_of(name: str, results: Mapping[str, Result]) -> str:
    return PARTS[name].module.summary(results[name]) if name in results else NOT_MEASURED


def uncovered(results: Mapping[str, Result]) -> dict[str, list[str]]:
    """The spec's operations that each of those parts does not cover."""
    return {name: sorted(set(operations()) - covered(results[name]))
            for name, (_, covered) in OF_EACH_OPERATION.items() if name in results}


def problems(results: Mapping[str, Result]) -> list[str]:
    return [*(f"{name} has not been measured" for name in PARTS if name not in results),
            *(each for name, result in results.items()
              for each in PARTS[name].module.problems(result)),
            *(f"{name} does not cover {', '.join(left)}"
              for name, left in uncovered(results).items() if left)]


def coverage_table(results: Mapping[str, Result]) -> str:
    whole = len(operations())
    return table(["what is shown", "operations", "not covered"],
                 [[f"[{OF_EACH_OPERATION[name][0]}](assurance/{name}.md)",
                   f"{whole - len(left)} of {whole}", ", ".join(map(code, left)) or "none"]
                  for name, left in uncovered(results).items()], "lrl")


def overview(results: Mapping[str, Result]) -> str:
    found = problems(results)
    return page(
        "# Assurance",
        "The evidence that Plumbline's library and its judge can be trusted. The *judge* is the "
        "code that compares an engine's answer with the exact answer, and gives a verdict. The "
        "[glossary](../docs/glossary.md) has the other terms.",
        "**These requirements are not met:**" if found else "Every part meets its requirement.",
        "\n".join(f"- {escape(each)}" for each in found),
        coverage_table(results),
        *(block for name, part in PARTS.items() for block in (
            f"## {part.heading}",
            summary_of(name, results)
            + f" [Method and results](assurance/{name}.md)." * (name in results))),
        "## Measuring again",
        "`./run assurance` measures every part, stores the results as JSON in "
        "`reports/assurance/`, and writes these pages. `./run assurance PART` measures one part: "
        f"{', '.join(map(code, PARTS))}. `./run assurance page` measures nothing, and writes the "
        "pages from the stored results.")


def pages(results: Mapping[str, Result]) -> dict[str, str]:
    """By their path from reports/."""
    files = {"assurance.md": overview(results)}
    for name, result in results.items():
        for path, text in PARTS[name].module.pages(result).items():
            top = "../" * (1 + path.count("/"))
            files[f"assurance/{path}"] = page(
                text, "---", f"Part of [the assurance report]({top}assurance.md). Measured by "
                f"`./run assurance {name}`.")
    return files


def main(names: list[str]) -> int:
    if not set(names) <= {*PARTS, "page"}:
        raise Broken(f"usage: ./run assurance [{'|'.join(PARTS)}|page]...")
    for name in names or PARTS:
        if name != "page":
            print(f"assurance: measuring {name}", file=sys.stderr)
            store(file_of(name), {"format": FORMAT, **PARTS[name].module.measure()})
    results = stored()
    publish("assurance", pages(results))
    for name in results:
        print(f"{name}: {summary_of(name, results)}")
    found = problems(results)
    # No page says this, or every change to the code would make the pages stale.
    if "fuzzing" in results and not fuzzing.is_of_this_checkout(results["fuzzing"]):
        found.append("the fuzzing was on other sources than this checkout's")
    for problem in found:
        print(f"assurance: {problem}", file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (Broken, OSError, subprocess.CalledProcessError) as error:
        print(f"assurance: {error}", file=sys.stderr)
        sys.exit(2)

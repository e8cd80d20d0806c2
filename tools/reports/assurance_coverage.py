"""Branch coverage of the library and of the oracle, by clang's source-based coverage."""

import json
import tomllib
from collections import Counter
from pathlib import Path

from assurance_build import (LIBRARY, ORACLE, SCRATCH, Result, compile_units, in_parallel, make,
                             relink, run, units, version_of)
from pages import ROOT, code, escape, page, table

FOLDER = SCRATCH / "coverage"
REASONS = Path(__file__).with_suffix(".toml")
LEAST_SHARE = 0.98
SUBJECTS = {"the library": LIBRARY, "the oracle": ORACLE}
SECOND_OPINION = ORACLE + "cgal/"  # No verdict comes from it.

# Each program, and which of its tests. The long random searches would add minutes, and little else.
TESTS = {"tests/library/library_tests": "*",
         "tests/properties/property_tests": "*.CasesAreDistinctAndInTheDomain*",
         "tests/plain/plain_tests": "*",
         "tests/judge/judge_tests": "*",
         "tests/spec/spec_tests": "*"}

# A file, the line and column of a condition's start and of its end, and one of its two outcomes.
Branch = tuple[str, tuple[int, ...], bool]


def instrumented() -> list[Path]:
    FOLDER.mkdir(parents=True, exist_ok=True)
    # Counters in Boost and the standard library would only slow the tests.
    listing = FOLDER / "sources"
    listing.write_text("!src:/usr/*\n")
    # One outcome's count is the difference of two others, so a race could make it up.
    flags = ["-O1", "-fprofile-instr-generate", "-fcoverage-mapping", "-fprofile-update=atomic",
             f"-fprofile-list={listing}"]
    oracle = [unit for unit in units(ORACLE) if not unit.source.startswith(SECOND_OPINION)]
    return compile_units("coverage", units(LIBRARY) + oracle, "clang++", flags)


def profile_of(target: str, objects: list[Path]) -> Path:
    program = relink("coverage", target, objects, "clang++", ["-fprofile-instr-generate"])
    profile = program.with_suffix(".profraw")
    run([program, "--gtest_brief=1", f"--gtest_filter={TESTS[target]}"],
        {"LLVM_PROFILE_FILE": str(profile), "PLUMBLINE_SEED": "1"})
    return profile


def counts_in(profiles: list[Path]) -> Counter[Branch]:
    """Summed over the instantiations of each template, and over Highway's targets."""
    merged = FOLDER / "all.profdata"
    run([run(["clang++", "-print-prog-name=llvm-profdata"]).strip(), "merge", "-o", merged,
         *profiles])
    exported = run([run(["clang++", "-print-prog-name=llvm-cov"]).strip(), "export",
                    "-skip-functions", "-skip-expansions", f"-instr-profile={merged}",
                    profiles[0].with_suffix("")])
    counts: Counter[Branch] = Counter()
    for file in json.loads(exported)["data"][0]["files"]:
        source = Path(file["filename"]).resolve()
        for branch in file["branches"] if source.is_relative_to(ROOT) else []:
            for outcome, count in zip((True, False), branch[4:6]):
                counts[str(source.relative_to(ROOT)), tuple(branch[:4]), outcome] += count
    return counts


def described(branch: Branch) -> Result:
    path, (first, start, last, end), outcome = branch
    lines = (ROOT / path).read_bytes().splitlines()[first - 1:last]
    lines[-1] = lines[-1][:end - 1]
    condition = " ".join(b" ".join(lines)[start - 1:].decode().split())
    return {"path": path, "line": first, "condition": condition, "never": outcome}


def is_settled_by_the_compiler(branch: Branch) -> bool:
    """Clang 14 lists the condition of an `if constexpr`, which never runs."""
    path, (line, column, _, _), _ = branch
    return b"if constexpr (" in (ROOT / path).read_bytes().splitlines()[line - 1][:column]


def result_of(listed: Counter[Branch]) -> Result:
    counts = {branch: count for branch, count in listed.items()
              if count > 0 or not is_settled_by_the_compiler(branch)}
    return {"clang": version_of("clang++"),
            "branches": {name: sum(branch[0].startswith(prefix) for branch in counts)
                         for name, prefix in SUBJECTS.items()},
            "left": [described(branch) for branch in sorted(counts) if counts[branch] == 0
                     and branch[0].startswith(tuple(SUBJECTS.values()))]}


def measure() -> Result:
    make(*TESTS)
    objects = instrumented()
    return result_of(counts_in(in_parallel(lambda target: profile_of(target, objects), TESTS)))


def key_of(branch: Result) -> str:
    return f"{branch['path']}: {branch['condition']} is never {str(branch['never']).lower()}"


def reasons() -> dict[str, str]:
    listed = tomllib.loads(REASONS.read_text())
    return {key_of({**each, "path": path}): each["why"]
            for path, branches in listed.items() for each in branches}


def taken(result: Result, subject: str) -> tuple[int, int]:
    """How many outcomes, and of how many."""
    whole = int(result["branches"][subject])
    return whole - sum(each["path"].startswith(SUBJECTS[subject]) for each in result["left"]), whole


def problems(result: Result) -> list[str]:
    known = reasons()
    left = {key_of(each) for each in result["left"]}
    shares = {subject: taken(result, subject) for subject in SUBJECTS}
    return [*(f"no reason in {REASONS.name} for {key}" for key in sorted(left - known.keys())),
            *(f"stale reason in {REASONS.name}: {key}" for key in sorted(known.keys() - left)),
            *(f"only {part} of {whole} branches of {subject} are taken"
              for subject, (part, whole) in shares.items() if not part >= LEAST_SHARE * whole > 0)]


def summary(result: Result) -> str:
    def share(subject: str) -> str:
        part, whole = taken(result, subject)
        return (f"{1000 * part // max(whole, 1) / 10}% of {subject}'s branches "
                f"({part:,} of {whole:,})")

    return f"The tests take {' and '.join(map(share, SUBJECTS))}."


def untaken_table(result: Result, subject: str) -> str:
    known = reasons()
    return table(["where", "condition", "is never", "why"],
                 [[code(f"{each['path']}:{each['line']}"), code(each["condition"]),
                   str(each["never"]).lower(),
                   escape(known.get(key_of(each), "")) or "**no reason**"]
                  for each in result["left"] if each["path"].startswith(SUBJECTS[subject])])


def pages(result: Result) -> dict[str, str]:
    tests = [code(Path(target).name + ("" if chosen == "*" else f" --gtest_filter={chosen}"))
             for target, chosen in TESTS.items()]
    return {"coverage.md": page(
        "# Branch coverage",
        f"{summary(result)} Each must reach {LEAST_SHARE:.0%}, and every branch that is not taken "
        "must have a reason.",
        "## Method",
        f"The counts come from clang {result['clang']}'s source-based coverage. The tests are "
        f"{', '.join(tests)}, with seed 1. Fuzzing is not counted.",
        """\
- Each condition has two branches. So does each operand of `&&` and `||`, and each `case`.
  Exceptions, destructors and `if constexpr` add none.
- A branch of a template is taken if any instantiation takes it. A branch of SIMD code is taken if
  any instruction set takes it.
- A template that the library and the oracle never instantiate is not counted. Nor is the code
  that asks CGAL for a second opinion, because no verdict depends on that code.
- Clang counts one branch of each condition, and derives the other's count by subtraction. An
  exception thrown earlier in the function can therefore be mistaken for a taken branch.""",
        *(block for subject in SUBJECTS for block in (
            f"## Branches of {subject} that are not taken", untaken_table(result, subject))))}

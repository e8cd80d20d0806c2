"""Do the tests notice? Zeroes each filter's error bound, and moves each tolerance by one ULP.

A scratch copy has every mutation written into it, each behind a test of an environment variable,
so that it is compiled only once.
"""

import re
import shutil
from dataclasses import dataclass

from assurance_build import (LIBRARY, SCRATCH, Broken, Result, attempt, compile_units, in_parallel,
                             make, relink, run, units)
from pages import ROOT, code, page, table

TREE = SCRATCH / "mutated-tree"
TOLERANCES = LIBRARY + "tolerances.hpp"
VARIABLE = "PLUMBLINE_MUTATION"

TAG = "Filter bound:"
# The tag's comment, and then the declaration of the bound.
BOUND = re.compile(re.escape(TAG) + r".*\n(?:\s*//.*\n)*\s*(?:inline |static )?const(?:expr)? "
                   r"(?:float|double|auto) (?P<name>\w+) =(?P<value>[^;]+);")
TOLERANCE = re.compile(r"^  float (?P<name>\w+) = (?P<value>[^;]+);", re.MULTILINE)

# Bounds that no test is known to notice, by file and name. Each has its reason.
UNNOTICED = {
    (LIBRARY + "detail/line_end.hpp", "share_rounded_off"):
        "A search for the nearest triangle cuts its line off at the best hit so far. This bound "
        "covers one binary32 rounding of that end, but the SIMD filter already allows for 11 "
        "roundings. No answer depends on the bound, so only its [search](bounds.md) checks it.",
    (LIBRARY + "detail/line_end.hpp", "underflow"):
        "This bound covers an underflow of the same end of the line, but the SIMD filter already "
        "allows for a far larger absolute error. No answer depends on the bound, so only its "
        "[search](bounds.md) checks it.",
}

SWITCH = f"""#pragma once
#include <cmath>
#include <cstdlib>
#include <type_traits>

inline int chosen_mutation() {{
  static const int chosen = std::atoi(std::getenv("{VARIABLE}"));
  return chosen;
}}

template <class Real>
Real zeroed_by(int mutation, Real bound) {{
  return chosen_mutation() == mutation ? Real{{}} : bound;
}}

constexpr float stepped_by(int down, int up, float value) {{
  if (std::is_constant_evaluated()) return value;
  if (chosen_mutation() == down) return std::nextafter(value, 0.0F);
  return chosen_mutation() == up ? std::nextafter(value, INFINITY) : value;
}}
"""


@dataclass(frozen=True)
class Tests:
    """The tests that must notice one kind of mutation."""

    target: str
    pattern: str


BOUND_TESTS = Tests("tests/library/library_tests", "*")

# The caller makes the default Tolerances, and here that is the test's own file. This test compares
# with stored answers alone, so the rest of the kit need not be compiled again.
TOLERANCE_TESTS = Tests("tests/spec/spec_tests", "*.TheLibraryGivesTheExpectedAnswer/*")
TOLERANCE_CALLER = "tests/spec/vectors_test.cpp"


@dataclass(frozen=True)
class Mutation:
    path: str
    line: int
    name: str
    change: str


def at_run_time(declaration: str) -> str:
    """A local becomes static, so that a lambda need not capture it, and a member inline."""
    storage = {None: "static", "inline ": "inline", "static ": "static inline"}
    return re.sub(r"(inline |static )?constexpr ", lambda m: f"{storage[m[1]]} const ",
                  declaration)


def made_variable(text: str, name: str) -> str:
    """`text` with nothing left that needs `name`, or what is derived from it, at compile time."""
    text = re.sub(rf"static_assert\([^;]*\b{name}\b[^;]*;", "", text)
    derived = rf"(?:inline |static )?constexpr (?:float|double|auto) (\w+) =[^;]*\b{name}\b"
    while match := re.search(derived, text):
        text = made_variable(text.replace(match[0], at_run_time(match[0]), 1), match[1])
    return text


def with_bounds_mutable(path: str, text: str, mutations: list[Mutation]) -> str:
    def mutable(match: re.Match[str]) -> str:
        line = text.count("\n", 0, match.start("name")) + 1
        mutations.append(Mutation(path, line, match["name"], "zero"))
        start = at_run_time(text[match.start():match.start("value")])
        return f"{start} zeroed_by({len(mutations)},{match['value']});"

    changed, count = BOUND.subn(mutable, text)
    if count != text.count(TAG):
        raise Broken(f'{path}: a comment with "{TAG}" is not followed by the bound\'s declaration')
    for mutation in mutations[-count:]:
        changed = made_variable(changed, mutation.name)
    return changed


def with_tolerances_mutable(text: str, mutations: list[Mutation]) -> str:
    def mutable(match: re.Match[str]) -> str:
        line = text.count("\n", 0, match.start()) + 1
        mutations.extend(Mutation(TOLERANCES, line, match["name"], way) for way in ("down", "up"))
        return (f"  float {match['name']} = "
                f"stepped_by({len(mutations) - 1}, {len(mutations)}, {match['value']});")

    in_spec = re.findall(r"^\| `(\w+)` \|", (ROOT / "spec/tolerances.md").read_text(), re.MULTILINE)
    if sorted(in_spec) != sorted(match["name"] for match in TOLERANCE.finditer(text)):
        raise Broken(f"the tolerances found in {TOLERANCES} are not those of spec/tolerances.md")
    return TOLERANCE.sub(mutable, text)


def write_tree() -> list[Mutation]:
    """A mutation's number is its place in the list, from 1."""
    shutil.rmtree(TREE, ignore_errors=True)
    for folder in ("oracle", "src/conform", "src/plumbline", "test_support", "tests"):
        shutil.copytree(ROOT / folder, TREE / folder)
    (TREE / "switch.hpp").write_text(SWITCH)
    mutations: list[Mutation] = []
    for file in sorted((TREE / LIBRARY).rglob("*.?pp")):
        path, text = str(file.relative_to(TREE)), file.read_text()
        if path == TOLERANCES:
            file.write_text(with_tolerances_mutable(text, mutations))
        elif TAG in text:
            file.write_text(with_bounds_mutable(path, text, mutations))
    if not any(each.change == "zero" for each in mutations):
        raise Broken(f'no comment in {LIBRARY} has "{TAG}"')
    return mutations


def commands_for(mutations: list[Mutation]) -> dict[Tests, list[str]]:
    """Builds the scratch copy."""
    make(BOUND_TESTS.target, TOLERANCE_TESTS.target)
    filters = {each.path for each in mutations if each.change == "zero"}
    own = {BOUND_TESTS: [unit for unit in units("tests/library/") if unit.includes() & filters],
           TOLERANCE_TESTS: units(TOLERANCE_CALLER)}
    switch = ["-include", str(TREE / "switch.hpp")]
    library = compile_units("mutated", units(LIBRARY), "g++", ["-O1", *switch], TREE)
    commands = {}
    for tests, chosen in own.items():
        objects = compile_units("mutated", chosen, "g++", ["-O0", *switch], TREE)
        program = relink("mutated", tests.target, library + objects)
        commands[tests] = [str(program), f"--gtest_filter={tests.pattern}", "--gtest_fail_fast"]
    return commands


def first_failure(command: list[str], number: int) -> str:
    """The test that fails, crashes or runs for minutes; or nothing."""
    done = attempt(["timeout", "300", *command], {VARIABLE: str(number)})
    started = re.findall(r"^\[ RUN      \] (\S+)", done.stdout, re.MULTILINE)
    failed = re.findall(r"^\[  FAILED  \] ([^\s,]+)", done.stdout, re.MULTILINE)
    if not started:
        raise Broken(f"{command[0]} ran no test: {done.stderr}")
    return "" if done.returncode == 0 else str((failed or started[-1:])[0])


def measure() -> Result:
    mutations = write_tree()
    commands = commands_for(mutations)
    for command in commands.values():
        run(command, {VARIABLE: "0"})

    def tried(number: int) -> Result:
        mutation = mutations[number - 1]
        tests = BOUND_TESTS if mutation.change == "zero" else TOLERANCE_TESTS
        return {**vars(mutation), "test": first_failure(commands[tests], number)}

    return {"mutations": in_parallel(tried, range(1, len(mutations) + 1))}


def problems(result: Result) -> list[str]:
    left = {(each["path"], each["name"]): each for each in result["mutations"] if not each["test"]}
    return [*(f"no test notices {each['name']} ({each['change']}) at {each['path']}:{each['line']}"
              for key, each in left.items() if key not in UNNOTICED),
            *(f"stale reason for {name} in {path}" for path, name in UNNOTICED.keys() - left)]


def summary(result: Result) -> str:
    def share(changes: set[str]) -> str:
        tests = [each["test"] for each in result["mutations"] if each["change"] in changes]
        return f"{sum(map(bool, tests))} of {len(tests)}"

    return (f"A test fails for {share({'zero'})} error bounds when the bound is set to zero, and "
            f"for {share({'down', 'up'})} changes of a tolerance by one ULP.")


def pages(result: Result) -> dict[str, str]:
    def test_of(mutation: Result) -> str:
        reason = UNNOTICED.get((mutation["path"], mutation["name"]), "")
        return code(mutation["test"]) if mutation["test"] else f"**None.** {reason}"

    def having(change: str) -> list[Result]:
        return [each for each in result["mutations"] if each["change"] == change]

    return {"mutations.md": page(
        "# Do the tests notice a changed constant?",
        summary(result),
        "Each change is made in a scratch copy of the library. With no change, the same programs "
        "pass the same tests.",
        "## Error bounds set to zero",
        "The library trusts a floating-point result only where an error bound shows it to be safe. "
        f"In the source, each bound is a constant that is marked `{TAG}`, beside its derivation. "
        "One bound in `filtered.hpp` serves every polynomial, because the compiler counts the "
        "roundings of each.",
        table(["bound", "where", "the first test that fails"],
              [[code(each["name"]), code(f"{each['path'].removeprefix(LIBRARY)}:{each['line']}"),
                test_of(each)] for each in having("zero")]),
        "## Tolerances moved by one ULP",
        "Each tolerance is changed in the library's header. The library's answers are then "
        "compared with the answers that are stored in the spec's vectors.",
        table(["tolerance", "the test that fails one ULP down", "the test that fails one ULP up"],
              [[code(down["name"]), test_of(down), test_of(up)]
               for down, up in zip(having("down"), having("up"))]))}

"""Are the error bounds large enough? Runs the searches of tests/error_bounds/ for longer."""

import json
import math

from assurance_build import SCRATCH, Broken, Result, attempt, make
from pages import code, page, table

TESTS = "tests/error_bounds/error_bound_tests"
VARIABLE = "PLUMBLINE_BOUND_EFFORT"
EFFORT = 10  # Times the search of `./run test`, which makes it a minute or two.

LABELS = ("path", "bound", "claim", "simd_path", "underflow")


def measure() -> Result:
    make(TESTS)
    output = SCRATCH / "bounds.json"
    output.parent.mkdir(parents=True, exist_ok=True)
    output.unlink(missing_ok=True)
    done = attempt([f"./{TESTS}", f"--gtest_output=json:{output}"], {VARIABLE: str(EFFORT)})
    if not output.exists():
        raise Broken(f"{TESTS} exited with {done.returncode}:\n{done.stdout[-3000:]}{done.stderr}")
    tests = [test for suite in json.loads(output.read_text())["testsuites"]
             for test in suite["testsuite"]]
    # A ratio stays as text, since JSON has no NaN.
    return {"effort": EFFORT,
            "failed": [test["name"] for test in tests if "failures" in test],
            "searches": [{key: test[key] for key in (*LABELS, "within", "ratio")}
                         for test in tests if "ratio" in test]}


def ratio_of(search: Result) -> float:
    """NaN counts as the worst."""
    ratio = float(search["ratio"])
    return math.inf if math.isnan(ratio) else ratio


def by_bound(result: Result) -> list[list[Result]]:
    """The searches of each bound."""
    groups: dict[tuple[str, str], list[Result]] = {}
    for search in result["searches"]:
        groups.setdefault((search["path"], search["bound"]), []).append(search)
    return [groups[key] for key in sorted(groups)]


def problems(result: Result) -> list[str]:
    return [f"{name} fails in {TESTS}" for name in result["failed"]]


def summary(result: Result) -> str:
    groups = by_bound(result)
    held = sum(all(ratio_of(search) <= 1 for search in group) for group in groups)
    return (f"{held} of the library's {len(groups)} floating-point error bounds hold against the "
            f"worst errors that {len(result['searches'])} searches could find.")


def ratio_text(ratio: float) -> str:
    """With enough digits to show which side of 1 it is on."""
    return f"{ratio:.9g}" if ratio > 0.99 else f"{ratio:#.2g}"


def row_of(searches: list[Result]) -> list[str]:
    worst = max(searches, key=ratio_of)
    where = [worst["claim"], *([worst["simd_path"]] if worst["simd_path"] != "scalar" else []),
             *(["flush-to-zero"] if worst["underflow"] == "flushed" else [])]
    return [code(worst["bound"]), code(worst["path"]), str(len(searches)),
            ratio_text(ratio_of(worst)), f"1/{float(worst['within']):,.0f}", ", ".join(where)]


def pages(result: Result) -> dict[str, str]:
    paths = sorted({search["simd_path"] for search in result["searches"]})
    return {"bounds.md": page(
        "# Are the error bounds large enough?",
        summary(result),
        "The library first computes each answer in floating point, and trusts the result only "
        "where an error bound shows it to be safe. A bound that is too small could give a wrong "
        "answer. The proof of each bound is the derivation beside it in the source, and these "
        "searches are evidence that the derivation is right.",
        "## Method",
        "A search runs the library's own floating-point stage, and compares it with exact "
        "arithmetic in GMP. It starts from nearly degenerate input with mixed exponents and "
        "extreme mantissas. It then hill-climbs toward the largest ratio of real error to bound.",
        "There is one search for each claim in a bound's derivation, on each code path "
        f"({', '.join(paths)}). Where a step can underflow, one more runs under flush-to-zero. "
        f"These figures are for `{VARIABLE}={result['effort']}`, and `./run test` uses 1.",
        "A test fails if its ratio is over 1 or is NaN. It also fails if the ratio is under a "
        "required minimum, because such a weak search would show nothing.",
        "A term that guards against underflow is measured on input where it makes up 99.9% of the "
        "bound. Some of these terms are far larger than necessary, which costs nothing at ordinary "
        "sizes.",
        "## Results",
        table(["bound", "file", "searches", "worst error / bound", "required minimum",
               "worst search"], map(row_of, by_bound(result)), "llrrr"))}

"""Does the judge pass sound code? The measuring is done by tools/assurance/judge_trials.cpp."""

from assurance_build import Result, make, rows_of, run
from assurance_mutants import PROGRAM
from assurance_operations import Row, in_pages, span_of
from pages import code, escape, page, table

# The most faults for each `ordinary` case that sound binary32 code may be given.
FAIR_RATE = 1e-4


def measure() -> Result:
    make(PROGRAM)
    return {"rows": rows_of(run([f"./{PROGRAM}", "fairness"])),
            "formulas": rows_of(run([f"./{PROGRAM}", "formulas"]))}


def ordinary(result: Result) -> list[Row]:
    return [row for row in result["rows"] if row["family"] == "ordinary"]


def total(rows: list[Row], column: str) -> int:
    return sum(int(row[column]) for row in rows)


def has_faults(row: Row) -> bool:
    return row["float_faults"] != "0" or row["double_faults"] != "0"


def is_fair(row: Row) -> bool:
    allowed = int(row["cases"]) * FAIR_RATE
    return allowed >= 1 and int(row["float_faults"]) <= allowed and row["double_faults"] == "0"


def operations(result: Result) -> set[str]:
    """Those that have enough cases, and few enough faults."""
    return {row["operation"] for row in ordinary(result) if is_fair(row)}


def problems(result: Result) -> list[str]:
    def title_of(row: Row) -> str:
        return row["operation"] + (f", by {row['formula']}," if "formula" in row else "")

    return [f"{title_of(row)} has {row['float_faults']} faults in binary32 and "
            f"{row['double_faults']} in doubles, in {row['cases']} ordinary cases"
            for row in ordinary(result) + result["formulas"] if not is_fair(row)]


def faults_in(rows: list[Row]) -> str:
    return (f"{total(rows, 'float_faults')} faults in binary32 and "
            f"{total(rows, 'double_faults')} in doubles")


def summary(result: Result) -> str:
    rows, formulas = ordinary(result), result["formulas"]
    return (f"In {total(rows, 'cases'):,} ordinary cases of carefully written code, the judge "
            f"reports {faults_in(rows)}. In {total(formulas, 'cases'):,} cases of {len(formulas)} "
            f"other common formulas, it reports {faults_in(formulas)}, all in "
            f"{sum(map(has_faults, formulas))} of the formulas.")


def operations_table(rows: list[Row]) -> str:
    return table(["operation", "cases", "binary32 faults", "largest error", "slack",
                  "double faults"],
                 [[code(row["operation"]), f"{int(row['cases']):,}", row["float_faults"],
                   f"{float(row['worst']):.1f}", row["slack"], row["double_faults"]]
                  for row in rows], "lrrrrr")


def listings(result: Result) -> dict[str, list[Row]]:
    return in_pages("fairness-by-operation", ordinary(result))


def listing(rows: list[Row]) -> str:
    return page(
        "# Fairness, by operation",
        "The [fairness](fairness.md) results of each operation, on `ordinary` cases. The largest "
        "error is that of the binary32 engine. The slack is the largest error that still counts as "
        "rounding. Both are in [units](../../docs/glossary.md).",
        operations_table(rows))


def overview(result: Result) -> str:
    rows = ordinary(result)
    hard = [row for row in result["rows"] if row["family"] != "ordinary"]
    faulted = list(filter(has_faults, rows))
    links = ", ".join(f"[{span_of(part)}]({path})" for path, part in listings(result).items())
    return page(
        "# Fairness: does the judge pass sound code?",
        summary(result),
        "## The plain engine",
        "The judge checks the engine in `test_support/plain/` with no mistake switched on, "
        "once in binary32 and once in doubles. On input of the `ordinary` family, an operation may "
        f"have at most 1 fault in {1 / FAIR_RATE:,.0f} cases in binary32, and none in doubles. "
        f"Each operation has at least {min(int(row['cases']) for row in rows):,} cases. No fault "
        "in 30,000 cases puts the rate under 1 in 10,000 with 95% confidence.",
        "These operations have faults. The largest error and the slack are in "
        "[units](../../docs/glossary.md)." if faulted else "",
        operations_table(faulted) if faulted else "",
        f"The results of all {len(rows)} operations: {links}.",
        "## Other common formulas",
        "Where more than one formula is in common use, the alternatives in "
        "`test_support/plain/other_formulas.hpp` must meet the same limit. "
        "Two of these formulas are numerically unstable, so their faults are real errors. The "
        "schoolbook quadratic subtracts two large squares. Barycentric weights from dot products "
        "square the triangle's condition number.",
        table(["operation", "formula", "cases", "binary32 faults", "largest error",
               "double faults"],
              [[code(row["operation"]), escape(row["formula"]), f"{int(row['cases']):,}",
                row["float_faults"], f"{float(row['worst']):.1f}", row["double_faults"]]
               for row in result["formulas"]], "llrrrr"),
        "## Hard input",
        "Plain formulas do fail on hard input, so the other input families have no limit. The "
        f"table lists the faults in {total(hard, 'cases'):,} such cases, leaving out the `extreme` "
        f"family. `build/{PROGRAM} faults` prints the worst fault of each row as a record.",
        table(["operation", "family", "cases", "binary32 faults", "double faults"],
              [[code(row["operation"]), code(row["family"]), row["cases"], row["float_faults"],
                row["double_faults"]] for row in hard if has_faults(row)], "llrrr"))


def pages(result: Result) -> dict[str, str]:
    return {"fairness.md": overview(result),
            **{path: listing(rows) for path, rows in listings(result).items()}}

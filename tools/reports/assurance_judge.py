"""Is the judge sharp, and is it fair? The measuring is done by tools/assurance/judge_trials.cpp."""

from collections import defaultdict

from assurance_build import Result, make, rows_of, run
from pages import code, escape, page, table

PROGRAM = "tools/assurance/judge_trials"
OTHER_SEEDS = (2, 3, 4, 5)
FAIR_RATE = 1e-4
Row = dict[str, str]


def trials_by_mutant(rows: list[Row]) -> dict[str, list[Row]]:
    """Of the mutants that are faults."""
    trials = defaultdict(list)
    for row in rows:
        if not row["excuse"]:
            trials[row["mutant"]].append(row)
    return trials


def scope_of(row: Row) -> str:
    """Where a mutant must be caught: in the operation, or for a few of them in its query."""
    return row.get("scope", row["operation"])


def survivors(rows: list[Row]) -> list[str]:
    caught: dict[str, bool] = defaultdict(bool)
    for row in rows:
        if not row["excuse"]:
            caught[f"{scope_of(row)}: {row['mutant']}"] |= row["catches"] != "0"
    return [trial for trial, is_caught in caught.items() if not is_caught]


def measure_mutants() -> Result:
    make(PROGRAM)

    def hunt(seed: int) -> list[Row]:
        return rows_of(run([f"./{PROGRAM}", "mutants", "*", str(seed)]))

    return {"trials": hunt(1), "other_seeds": [survivors(hunt(seed)) for seed in OTHER_SEEDS]}


def mutant_problems(result: Result) -> list[str]:
    return [f"a mutant survives in {each}" for each in survivors(result["trials"])]


def mutant_summary(result: Result) -> str:
    trials = trials_by_mutant(result["trials"])
    caught = sum(not survivors(rows) for rows in trials.values())
    return f"{caught} of {len(trials)} mutants of a plain engine are caught at the `quick` level"


def catcher(row: Row) -> list[str]:
    if row["catches"] == "0":
        return ["**survives**", "", ""]
    size = "no size" if row["units"] == "inf" else f"{float(row['units']):.3g}"
    return [code(row["family"]), f"{row['kind']}, {row['clause']}", size]


def mutant_section(result: Result) -> str:
    rows = [row for row in result["trials"] if not row["excuse"]]
    excuses = {row["mutant"]: row for row in result["trials"] if row["excuse"]}
    extreme = [code(row["operation"]) + ", " + escape(row["mutant"])
               for row in rows if row["family"] == "extreme"]
    repaired = [row for row in rows if scope_of(row) != row["operation"]]
    others = [f"seed {seed}, {escape('; '.join(names)) or 'none'}"
              for seed, names in zip(OTHER_SEEDS, result["other_seeds"])]
    return page(
        "## Is the judge sharp?",
        "[`test_support/plain/`](../test_support/plain/) is an engine in plain binary32, with each "
        "formula named in its comment, and with mistakes that can be switched on one at a time. "
        f"{mutant_summary(result)}, with the default seed. A catch is a fault on a case that the "
        "unmutated engine passes. A mutant counts only if that happens in every operation that "
        f"reaches it: {len(rows)} trials in {len({row['operation'] for row in rows})} operations.",
        f"The exceptions are {len(trials_by_mutant(repaired))} slips in one step of GJK, which its "
        "next steps nearly always repair. Each counts if it is caught in some pair of shapes of "
        f"every query. They are caught in {sum(row['catches'] != '0' for row in repaired)} of "
        f"their {len(repaired)} trials." if repaired else "",
        "The generators were improved until these mutants were caught, so other mistakes may do "
        f"better. The survivors with other seeds: {'. With '.join(others)}.",
        f"Caught only by the opt-in family `extreme`: {'; '.join(extreme)}." if extreme else "",
        f"{len(excuses)} more change an answer, but only in a way that the spec allows an engine:",
        table(["operation", "mutant", "why it is no fault"],
              [[code(row["operation"]), escape(name), escape(row["excuse"])]
               for name, row in excuses.items()]),
        "<details><summary>Each trial, and the first case that catches it</summary>",
        table(["operation", "mutant", "family", "fault", "units"],
              [[code(row["operation"]), escape(row["mutant"]), *catcher(row)] for row in rows],
              "llllr"),
        "</details>")


def measure_fairness() -> Result:
    make(PROGRAM)
    return {"rows": rows_of(run([f"./{PROGRAM}", "fairness"])),
            "formulas": rows_of(run([f"./{PROGRAM}", "formulas"]))}


def ordinary(result: Result) -> list[Row]:
    return [row for row in result["rows"] if row["family"] == "ordinary"]


def total(rows: list[Row], column: str) -> int:
    return sum(int(row[column]) for row in rows)


def fairness_problems(result: Result) -> list[str]:
    def is_fair(row: Row) -> bool:
        allowed = int(row["cases"]) * FAIR_RATE
        return allowed >= 1 and int(row["float_faults"]) <= allowed and row["double_faults"] == "0"

    def title_of(row: Row) -> str:
        return row["operation"] + (f", by {row['formula']}," if "formula" in row else "")

    return [f"{title_of(row)} has {row['float_faults']} faults in binary32 and "
            f"{row['double_faults']} in doubles, in {row['cases']} ordinary cases"
            for row in ordinary(result) + result["formulas"] if not is_fair(row)]


def engine_summary(result: Result) -> str:
    rows = ordinary(result)
    return (f"{total(rows, 'float_faults')} faults in binary32 and {total(rows, 'double_faults')} "
            f"in doubles, in {total(rows, 'cases'):,} `ordinary` cases of the unmutated engine")


def formulas_summary(result: Result) -> str:
    rows = result["formulas"]
    return (f"{total(rows, 'float_faults')} faults in binary32 and {total(rows, 'double_faults')} "
            f"in doubles, in {total(rows, 'cases'):,} such cases of {len(rows)} other formulas")


def fairness_summary(result: Result) -> str:
    return f"{engine_summary(result)}; {formulas_summary(result)}"


def fairness_section(result: Result) -> str:
    rows = ordinary(result)
    hard = [row for row in result["rows"] if row["family"] != "ordinary"]
    return page(
        "## Is the judge fair?",
        "An operation may have 1 fault in 10,000 `ordinary` cases in binary32, and none in "
        f"doubles. The judge finds {engine_summary(result)}. Each operation has at least "
        f"{min(int(row['cases']) for row in rows):,} cases. No fault in 30,000 puts its rate under "
        "1 in 10,000 with 95% confidence.",
        "<details><summary>Each operation, with its largest error in units</summary>",
        table(["operation", "cases", "binary32 faults", "largest error", "slack", "double faults"],
              [[code(row["operation"]), f"{int(row['cases']):,}", row["float_faults"],
                f"{float(row['worst']):.1f}", row["slack"], row["double_faults"]] for row in rows],
              "lrrrrr"),
        "</details>",
        "Where more than one formula is common, the "
        "[others](../test_support/plain/other_formulas.hpp) are held to the same limit. The judge "
        f"finds {formulas_summary(result)}. The schoolbook quadratic subtracts two large squares, "
        "and dot products square a triangle's conditioning, so a fault of theirs is the formula's "
        "own error.",
        table(["operation", "formula", "cases", "binary32 faults", "largest error",
               "double faults"],
              [[code(row["operation"]), escape(row["formula"]), f"{int(row['cases']):,}",
                row["float_faults"], f"{float(row['worst']):.1f}", row["double_faults"]]
               for row in result["formulas"]], "llrrrr"),
        "Plain formulas do fail on hard input, so the other families have no limit. These are the "
        f"faults in {total(hard, 'cases'):,} such cases, without `extreme`. "
        f"`build/{PROGRAM} faults` prints the worst of each row as a record.",
        table(["operation", "family", "cases", "binary32 faults", "double faults"],
              [[code(row["operation"]), code(row["family"]), row["cases"], row["float_faults"],
                row["double_faults"]]
               for row in hard if row["float_faults"] != "0" or row["double_faults"] != "0"],
              "llrrr"))

"""Does the judge catch mistakes? The measuring is done by tools/assurance/judge_trials.cpp."""

from collections import defaultdict

from assurance_build import Result, make, rows_of, run
from assurance_operations import Row, by_subject, in_pages, span_of
from pages import code, escape, page, table
from spec_pages import Subject

PROGRAM = "tools/assurance/judge_trials"
OTHER_SEEDS = (2, 3, 4, 5)


def faulty(rows: list[Row]) -> list[Row]:
    """Leaves out the mutants whose answers the spec allows."""
    return [row for row in rows if not row["excuse"]]


def trials_by_mutant(rows: list[Row]) -> dict[str, list[Row]]:
    trials = defaultdict(list)
    for row in faulty(rows):
        trials[row["mutant"]].append(row)
    return trials


def is_caught(row: Row) -> bool:
    return row["catches"] != "0"


def survivors(rows: list[Row]) -> list[str]:
    """A mutant must be caught in its scope: the operation, or for a few mutants the query."""
    caught: dict[str, bool] = defaultdict(bool)
    for row in faulty(rows):
        caught[f"{row['scope']}: {row['mutant']}"] |= is_caught(row)
    return [trial for trial, was_caught in caught.items() if not was_caught]


def measure() -> Result:
    make(PROGRAM)

    def hunt(seed: int) -> list[Row]:
        return rows_of(run([f"./{PROGRAM}", "mutants", "*", str(seed)]))

    return {"trials": hunt(1), "other_seeds": [survivors(hunt(seed)) for seed in OTHER_SEEDS]}


def operations(result: Result) -> set[str]:
    """Those in which a mutant is caught."""
    return {row["operation"] for row in faulty(result["trials"]) if is_caught(row)}


def problems(result: Result) -> list[str]:
    return [f"a mutant survives in {each}" for each in survivors(result["trials"])]


def summary(result: Result) -> str:
    trials = trials_by_mutant(result["trials"])
    always = sum(all(map(is_caught, rows)) for rows in trials.values())
    # Only a mutant of GJK has a scope that lets it escape in some operations.
    partly = [rows for rows in trials.values()
              if not survivors(rows) and not all(map(is_caught, rows))]
    tried = [row for rows in partly for row in rows]
    return (f"The judge catches {always} of {len(trials)} planted mistakes in every operation "
            "that they affect."
            + (f" It catches another {len(partly)}, all in GJK, in only some of those operations "
               f"({sum(map(is_caught, tried))} of {len(tried)} trials).") * bool(partly)
            + " The mistakes are planted in a plain float engine, and the suite runs at the "
            "`quick` level.")


def first_catch(row: Row) -> list[str]:
    if not is_caught(row):
        return ["**not caught**", "", ""]
    size = "no size" if row["units"] == "inf" else f"{float(row['units']):.3g}"
    return [code(row["family"]), f"{row['kind']}, {row['clause']}", size]


def listings(result: Result) -> dict[Subject, dict[str, list[Row]]]:
    """The trials, by subject and then by the page that lists them."""
    return {subject: in_pages(f"mutants/{subject.name}", rows)
            for subject, rows in by_subject(faulty(result["trials"])).items()}


def listing(subject: Subject, rows: list[Row], is_whole: bool) -> str:
    return page(
        f"# Mutants of {subject.title}" + ("" if is_whole else f", {span_of(rows)}"),
        f"The judge catches {sum(map(is_caught, rows))} of these {len(rows)} trials. Each row is "
        "one [mutant](../mutants.md) in one operation, with the first case that catches it. The "
        "last three columns give that case's input family, the fault with its clause in the "
        f"{subject.spec_link('../../..')}, and the size of the error in "
        "[units](../../../docs/glossary.md).",
        "" if all(map(is_caught, rows)) else
        "[The overview](../mutants.md) says when a mutant may escape in a single operation.",
        table(["operation", "mutant", "family", "fault", "units"],
              [[code(row["operation"]), escape(row["mutant"]), *first_catch(row)] for row in rows],
              "llllr"))


def index(result: Result) -> str:
    return table(
        ["subject", "operations", "trials", "caught"],
        [[subject.title, f"[{span_of(rows)}]({path})", str(len(rows)),
          str(sum(map(is_caught, rows)))]
         for subject, parts in listings(result).items() for path, rows in parts.items()], "llrr")


def overview(result: Result) -> str:
    rows = faulty(result["trials"])
    allowed = {row["mutant"]: row for row in result["trials"] if row["excuse"]}
    extreme = [f"- {code(row['operation'])}: {escape(row['mutant'])}"
               for row in rows if row["family"] == "extreme"]
    repaired = [row for row in rows if row["scope"] != row["operation"]]
    return page(
        "# Mutants: does the judge catch mistakes?",
        summary(result),
        "`test_support/plain/` is an engine written in plain binary32, with each formula named in "
        "a comment. A *mutant* is that engine with one mistake switched on. The judge *catches* a "
        "mutant when it reports a fault on a case that the unmutated engine passes.",
        "A *trial* is one mutant in one operation that runs the mutated code. There are "
        f"{len(rows):,} trials in {len({row['operation'] for row in rows})} operations, with the "
        "default seed. A mutant must be caught in every one of its trials.",
        f"The exceptions are {len(trials_by_mutant(repaired))} mistakes in a single GJK iteration, "
        "which later iterations nearly always correct. For these, the operations are grouped by "
        "the first part of their name, such as `overlap.*` or `cast.*`. The mutant must be caught "
        "in at least one operation of each group that it affects. These mutants are caught in "
        f"{sum(map(is_caught, repaired))} of their {len(repaired)} trials." if repaired else "",
        "Only the opt-in input family `extreme` catches these mutants:" if extreme else "",
        "\n".join(extreme),
        "## With other seeds",
        "The case generators were improved until they caught these mutants, so other mistakes may "
        "escape more often. These mutants escape when the cases come from another seed:",
        table(["seed", "operation and mutant"],
              [[str(seed), escape(name)] for seed, names in zip(OTHER_SEEDS, result["other_seeds"])
               for name in names or ["none"]]),
        "## Mutants that the spec allows",
        f"Another {len(allowed)} mutants change an answer, but only in a way that the spec allows.",
        table(["operation", "mutant", "why it is not a fault"],
              [[code(row["operation"]), escape(name), escape(row["excuse"])]
               for name, row in allowed.items()]),
        "## Every trial",
        index(result))


def pages(result: Result) -> dict[str, str]:
    return {"mutants.md": overview(result),
            **{path: listing(subject, rows, len(parts) == 1)
               for subject, parts in listings(result).items() for path, rows in parts.items()}}

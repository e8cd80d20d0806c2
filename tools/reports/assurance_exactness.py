"""Is the library exact? Checks it against the oracle at the deep level."""

import json

from assurance_build import Broken, Result, attempt, make
from assurance_operations import Row, by_subject
from pages import page, table

COMMAND = ["check", "self", "--level", "deep"]


def measure() -> Result:
    make("plumbline")
    done = attempt(["./plumbline", *COMMAND, "--json", "-"])
    # Status 1 is a failed check, which the page is there to show.
    if done.returncode not in (0, 1):
        raise Broken(f"the library could not be checked:\n{done.stderr}")
    report = json.loads(done.stdout)
    return {"suite": report["suite"], "passes": done.returncode == 0,
            "rows": [{"operation": each["op"], **each["verdicts"]}
                     for each in report["operations"]]}


def total(rows: list[Row], *verdicts: str) -> int:
    return sum(int(row[verdict]) for row in rows for verdict in verdicts)


def inexact(rows: list[Row]) -> int:
    return total(rows, "rounding", "convention", "fault")


def operations(result: Result) -> set[str]:
    """Those whose every judged answer is exact."""
    return {row["operation"] for row in result["rows"] if row["exact"] and not inexact([row])}


def problems(result: Result) -> list[str]:
    found = [f"{inexact([row]):,} answers of {row['operation']} are not exact"
             for row in result["rows"] if inexact([row])]
    return found or ([] if result["passes"] else [f"plumbline {' '.join(COMMAND)} fails"])


def summary(result: Result) -> str:
    rows = result["rows"]
    exact = total(rows, "exact")
    count = f"{exact:,} of {exact + inexact(rows):,}" if inexact(rows) else f"all {exact:,}"
    return f"Checked against the oracle, the library's answer is exact in {count} judged cases."


def pages(result: Result) -> dict[str, str]:
    suite = result["suite"]
    return {"exactness.md": page(
        "# The library against the oracle",
        summary(result),
        f"`./run {' '.join(COMMAND)}` runs this check. These figures are for suite edition "
        f"{suite['edition']} and seed {suite['seed']}, in every input family. `exact` is the "
        "judge's best [verdict](../../spec/judging.md#judge-10), and means that the answer keeps "
        "[the library's promise](../../spec/accuracy.md). A skipped case was not judged. "
        "[The accuracy report](../accuracy.md) has the sizes of the library's rounding errors.",
        table(["subject", "operations", "exact", "not exact", "skipped"],
              [[f"[{subject.title}](../../spec/{subject.page})", str(len(rows)),
                *(f"{count:,}" for count in
                  (total(rows, "exact"), inexact(rows), total(rows, "skipped")))]
               for subject, rows in by_subject(result["rows"]).items()], "lrrrr"))}

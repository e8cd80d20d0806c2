"""Does a whole run fail a wrong engine? The measuring is done by test_support/wrong/trials.py."""

import json
import sys
from typing import Any

from assurance_build import Broken, Result, attempt, make
from pages import ROOT, anchor_of, code, escape, page, table

Row = dict[str, Any]

# What each kind of trial in trials.py shows.
KINDS = {
    "A hit far outside the shape":
        "A ray or segment grazes a triangle, and the engine reports a hit in the wrong place.",
    "A declared direction that is not kept":
        "The engine's profile declares a convention, and the engine does not follow it. Most "
        "profiles here declare that a normal points the opposite way from the specification's. A "
        'control that "has the other direction" reverses every normal, as its profile says.',
    "A limit on lists, distances or zeros":
        "The engine is right only within a limited range of input. For example, it cuts long lists "
        "short, fails far from the origin, or mishandles 0 or -0.",
    "A regression on other cases than the baseline's":
        "The control writes a baseline, which is a file of accepted faults. The engine then gets "
        "worse. The run must fail, even if its options select other cases than the baseline's.",
    "A fault behind a skip or a slack":
        "The fault could be hidden in two ways. The judge might skip a case that is very large. Or "
        "the profile might allow a large error, through its `slack` or its solver's tolerances.",
    "A mistake that is passed off as conservative or loose":
        "The judge accepts a frustum test that keeps too much, and a bounding volume that is "
        "somewhat too large. These mistakes must not pass under that rule, even with a lenient "
        "profile.",
}


def measure() -> Result:
    make("plumbline")
    done = attempt([sys.executable, "-B", ROOT / "test_support/wrong/trials.py", "plumbline"])
    if not done.stdout:
        raise Broken(f"the trials could not be run:\n{done.stderr}")
    return {"trials": [json.loads(line) for line in done.stdout.splitlines()]}


def is_caught(row: Row) -> bool:
    return bool(row["status"] == 1 and row["control_status"] == 0)


def problems(result: Result) -> list[str]:
    return [f"an engine that {row['engine']} exits {row['status']} in {row['op']}, and its control "
            f"{row['control_status']}" for row in result["trials"] if not is_caught(row)]


def summary(result: Result) -> str:
    rows = result["trials"]
    return (f"{sum(map(is_caught, rows))} of {len(rows)} deliberately wrong engines fail "
            f"`plumbline check`. Their mistakes are of {len({row['kind'] for row in rows})} kinds.")


def trials_table(rows: list[Row]) -> str:
    return table(["operation", "the wrong engine", "its control", "profile", "options", "caught"],
                 [[code(row["op"]), escape(row["engine"]), escape(row["control"]),
                   code(row["profile"]) if row["profile"] else "", escape(row["flags"]),
                   "yes" if is_caught(row) else "**no**"] for row in rows])


def pages(result: Result) -> dict[str, str]:
    rows = result["trials"]
    kinds = {row["kind"]: [each for each in rows if each["kind"] == row["kind"]] for row in rows}
    return {"runs.md": page(
        "# Does a wrong engine fail?",
        summary(result),
        "Recognising a wrong answer is not enough. The suite must also generate a case that shows "
        "the mistake, and neither the engine's profile nor its baseline may hide the fault.",
        "`test_support/wrong/` adds one mistake at a time to the library, and runs the real "
        "command on the result. The *control* is the same engine without the mistake. A mistake is "
        "caught if the command exits 1 on the wrong engine, and 0 on the control.",
        'In the tables, a control that "is sound" has no mistake at all. *Options* are the '
        'command-line options of the run. "One typed case" means that the run checks a single '
        "case, given with `--request`, instead of generated cases.",
        table(["kind of mistake", "engines", "caught"],
              [[f"[{escape(kind)}](#{anchor_of(kind)})", str(len(each)),
                str(sum(map(is_caught, each)))] for kind, each in kinds.items()], "lrr"),
        *(block for kind, each in kinds.items()
          for block in (f"## {escape(kind)}", KINDS.get(kind, ""), trials_table(each))))}

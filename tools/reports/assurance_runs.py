"""Does a whole run fail a wrong engine? The measuring is done by test_support/wrong/trials.py."""

import json
import sys
from typing import Any

from assurance_build import Broken, Result, attempt, make
from pages import ROOT, code, escape, page, table

Row = dict[str, Any]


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
    return table(["operation", "the wrong engine", "its control", "profile", "run", "caught"],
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
        table(["kind of mistake", "engines", "caught"],
              [[escape(kind), str(len(each)), str(sum(map(is_caught, each)))]
               for kind, each in kinds.items()], "lrr"),
        *(block for kind, each in kinds.items()
          for block in (f"## {escape(kind)}", trials_table(each))))}

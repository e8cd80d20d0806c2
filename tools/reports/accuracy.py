"""reports/accuracy.md and its folder: the library's errors, and those of textbook float code."""

import math
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from typing import Optional

import charts
import spec_pages
from measurements import Json
from pages import code, counted, page, table
from spec_pages import Subject, cite

# The operations whose numbers have a clause of their own, in place of ACCURACY-7.
OWN_PROMISES = {"bounds.transformed": "ENCLOSURE-7", "cast.*": "CAST-5",
                "distance.*": "COLLISION-10", "mesh.cast_*": "MESH-9", "mesh.rays": "RAY-5",
                "penetration.*": "COLLISION-10", "ray.*": "RAY-5", "sphere.*": "ENCLOSURE-8",
                "vector.angle": "VECTOR-9"}
ENGINES = "library", "textbook"
DRIFT_PAGE = "distance-from-origin.md"
# In characters. A longer input, such as a whole mesh, is cut.
LONGEST_INPUT = 240

PROMISE = """
The library promises two things for every input in an operation's domain:

- **Every decision is exact** ({decisions}): hit or miss, inside or outside, and so on.
- **Every number is close** ({numbers}). It is within one *step* of its exact value, plus 2⁻⁴⁰·S. A
  step is one ULP of binary32, and S is the [scale]({scale}) of the case: about its largest number.
  Some operations have a bound of their own, and their rows link to that clause.

*Worst error ÷ bound* is the largest error seen, divided by what the promise allows. It must not be
above 1. A correctly rounded number reaches 0.5. Two kinds of number can reach 1:

- A distance, a depth or a ray's `t` that is too small for binary32. It becomes the smallest
  subnormal instead of zero, so that it keeps its sign.
- The radius of a bounding sphere, which is rounded up.
"""

TEXTBOOK = """
*Textbook* is the plain binary32 engine in `test_support/plain/`. It uses stable, well-known
formulas, carefully written with the specification's own conventions and tolerances. The library and
the textbook engine answer the same cases: all but the `extreme` family. Most
[families of input](../spec/suite.md#families) aim at weak spots, so the counts are not failure
rates in a real game. The `ordinary` family has no such aim.

- **A wrong decision** is a yes for a no, a hit for a miss, the wrong containment or side, or the
  wrong number of points. An answer with NaN or an infinity is counted with them.
- **An error** is measured only where the decision is right. It is the residual that the
  [judge](../spec/judging.md) measures, in *units* of 2⁻²⁴·S. Rounding the exact answer to binary32
  already costs about one unit. "No size" in a table means that the error cannot be measured,
  because no nearby input has that answer.
- **A choice between right answers is not a decision.** Such choices are which of a mesh's triangles
  a hit names, and how a hull's surface is listed. The judge measures the answer that was chosen.
- **An answer that only [errs on the safe side](../spec/judging.md#erring-on-the-safe-side)** counts
  as neither a wrong decision nor an error. A textbook bounding volume is padded so that it encloses
  its input, and its error includes the padding.
"""

DRIFT = """
Each chart takes {draws:,} `ordinary` cases, which are a few metres across if coordinates are in
metres. It moves them away from the origin, and rounds them to binary32 again. The error is the
largest absolute difference between a number in the answer and its exact value for that rounded
input. Cases that miss are left out.

Far from the origin, binary32 itself is coarse, so an answer that is a position loses precision in
any library. A distance, a depth or a time of impact does not have to. The worst error in a time `t`
can be large at any distance, because a small sideways error moves the hit far along a grazing path.
"""


def size(worst: Optional[Json]) -> str:
    if worst is None:
        return "0"
    if worst["size"] is None:
        return "no size"
    return f"{worst['size']:.3g}" if worst["size"] < 1000 else f"{worst['size']:,.0f}"


def largest(errors: Iterable[Optional[Json]]) -> Optional[Json]:
    """An error with no size is larger than any other."""
    def rank(worst: Json) -> float:
        return math.inf if worst["size"] is None else float(worst["size"])

    found = [worst for worst in errors if worst]
    return max(found, key=rank) if found else None


def total(key: str, operations: Sequence[Json]) -> int:
    return sum(entry[key] for entry in operations)


def broken(operations: Sequence[Json]) -> int:
    return total("cases", operations) - total("exact", operations)


def wrong(who: str, operations: Sequence[Json]) -> int:
    return sum(entry[who]["wrong_decisions"] + entry[who]["not_finite"] for entry in operations)


def compared(operations: Sequence[Json]) -> list[Json]:
    """An audited operation has no one exact answer to measure an error from."""
    return [entry for entry in operations if not entry["audited"]]


def promise_of(entry: Json) -> str:
    if entry["formula"]:
        return "the specified bits"
    if entry["audited"]:
        return "every required property"
    for glob, clause in OWN_PROMISES.items():
        if fnmatchcase(entry["op"], glob):
            return cite(clause, "../..")
    return "a step + 2⁻⁴⁰·S" if entry["share"] else "the exact decision"


PROMISE_COLUMNS = "cases", "cases that break the promise", "worst error ÷ bound"


def promise_cells(operations: Sequence[Json]) -> list[str]:
    return [f"{total('cases', operations):,}", f"{broken(operations):,}",
            size(largest(entry["share"] for entry in operations))]


TEXTBOOK_COLUMNS = "cases", *(
    f"{measure}: {who}" for measure in ("wrong decisions", "worst `ordinary` error", "worst error")
    for who in ENGINES)


def textbook_cells(operations: Sequence[Json]) -> list[str]:
    return [f"{total('compared', operations):,}",
            *(f"{wrong(who, operations):,}" for who in ENGINES),
            *(size(largest(entry[who][where] for entry in operations))
              for where in ("ordinary", "anywhere") for who in ENGINES)]


def conclusions(operations: Sequence[Json], suite: str) -> str:
    both = compared(operations)
    return (
        f"The library keeps its [accuracy promise](#the-promise) in {total('exact', operations):,} "
        f"of the {total('cases', operations):,} cases of the {suite}."
        + (f" On the {total('compared', both):,} cases that are compared with textbook binary32 "
           f"code, the library makes {counted(wrong('library', both), 'wrong decision')}, and the "
           f"textbook code makes {wrong('textbook', both):,}." if both else ""))


def not_compared(operations: Sequence[Json]) -> str:
    names = [entry["op"] for entry in operations if entry["audited"]]
    return (f"The comparison with textbook code leaves out {spec_pages.show_operations(names)}. "
            "The judge checks the properties of such an answer, so there is no one exact answer "
            "from which to measure an error.") if names else ""


def inputs_part(operations: Sequence[Json]) -> str:
    def shown(worst: Json) -> str:
        text = "  ".join(worst["input"])
        return code(text if len(text) <= LONGEST_INPUT else text[:LONGEST_INPUT] + "…")

    rows = [[code(entry["op"]), worst["family"], code(worst["id"]), shown(worst)]
            for entry in operations if (worst := entry["share"])]
    return page("## The input of the library's worst error",
                "`plumbline check self --ops OPERATION --case CASE` shows a case in full.",
                table(["operation", "family", "case", "input"], rows)) if rows else ""


def subject_page(subject: Subject, operations: Sequence[Json]) -> str:
    both = compared(operations)
    return page(
        f"# Accuracy: {subject.title}",
        conclusions(operations, f"{counted(len(operations), 'operation')} in this part of the "
                                f"{subject.spec_link('../..')}"),
        not_compared(operations),
        "## The promise",
        "[Accuracy](../accuracy.md#the-promise) states the promise, and explains the columns.",
        table(["operation", "promise", *PROMISE_COLUMNS],
              [[code(entry["op"]), promise_of(entry), *promise_cells([entry])]
               for entry in operations], "llrrr"),
        page("## Compared with textbook code",
             "Errors are in *units*: one unit is about one binary32 rounding of the case's largest "
             "number. [Accuracy](../accuracy.md#compared-with-textbook-code) says what is counted.",
             table(["operation", *TEXTBOOK_COLUMNS],
                   [[code(entry["op"]), *textbook_cells([entry])] for entry in both],
                   "l" + "r" * len(TEXTBOOK_COLUMNS))) if both else "",
        inputs_part(operations))


def followed(operation: str, steps: Sequence[Json]) -> str:
    return f"{steps[0]['field']} of {operation}" if steps[0]["field"] else operation


def drift_chart(operation: str, steps: Sequence[Json]) -> str:
    return charts.lines(followed(operation, steps), "distance from the origin", "worst error", {
        who: [(step["distance"], max(step[who])) for step in steps] for who in ENGINES})


def drift_table(drift: Json) -> str:
    """At the nearest and the farthest distance."""
    first, *_, last = (step["distance"] for step in next(iter(drift.values())))
    return table(
        ["operation", "what is measured",
         *(f"error at distance {distance:,.0f}: {who}"
           for distance in (first, last) for who in ENGINES)],
        [[code(name), code(steps[0]["field"]) if steps[0]["field"] else "the result",
          *(f"{max(step[who]):.2g}" for step in (steps[0], steps[-1]) for who in ENGINES)]
         for name, steps in drift.items()], "llrrrr")


def drift_page(drift: Json) -> str:
    return page(
        "# Accuracy: distance from the origin",
        "These charts show how the errors of the library and of "
        "[textbook binary32 code](../accuracy.md#compared-with-textbook-code) grow far from the "
        "origin.",
        DRIFT.format(draws=next(iter(drift.values()))[0]["draws"]),
        *(f"![The error in {followed(name, steps)}, by distance from the origin]({name}.svg)"
          for name, steps in drift.items()))


def summary_page(operations: Sequence[Json], by_subject: dict[Subject, list[Json]],
                 drift: Json) -> str:
    def link(subject: Subject) -> str:
        return f"[{subject.title}](accuracy/{subject.name}.md)"

    return page(
        "# Accuracy",
        conclusions(operations, "[standard suite](../spec/suite.md)"),
        f"The cases cover {len(operations)} of the specification's {len(spec_pages.operations())} "
        "operations, in every family of input. That includes subnormal and near-overflow numbers. "
        "Each subject's page has a row for each of its operations.",
        "## The promise",
        PROMISE.format(decisions=cite("ACCURACY-6"), numbers=cite("ACCURACY-7"),
                       scale="../spec/accuracy.md#accuracy-4"),
        table(["subject", "operations", *PROMISE_COLUMNS],
              [[link(subject), str(len(own)), *promise_cells(own)]
               for subject, own in by_subject.items()], "lrrrr"),
        "## Compared with textbook code", TEXTBOOK,
        table(["subject", *TEXTBOOK_COLUMNS],
              [[link(subject), *textbook_cells(compared(own))]
               for subject, own in by_subject.items() if compared(own)],
              "l" + "r" * len(TEXTBOOK_COLUMNS)),
        not_compared(operations),
        "## Error and distance from the origin",
        "The table gives the worst absolute error on the same cases at two distances from the "
        "origin. "
        f"[Distance from the origin](accuracy/{DRIFT_PAGE}) has the method and the charts.",
        drift_table(drift))


def pages(accuracy: Json, drift: Json) -> dict[str, str]:
    operations = accuracy["operations"]
    by_subject = spec_pages.by_subject(operations, lambda entry: str(entry["op"]))
    return ({f"accuracy/{name}.svg": drift_chart(name, steps) for name, steps in drift.items()}
            | {f"accuracy/{subject.name}.md": subject_page(subject, own)
               for subject, own in by_subject.items()}
            | {f"accuracy/{DRIFT_PAGE}": drift_page(drift),
               "accuracy.md": summary_page(operations, by_subject, drift)})

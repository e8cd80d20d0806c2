"""reports/accuracy.md: the library's errors against its promise, and beside textbook float."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import Optional

import charts
from measurements import Json
from pages import code, page, table
from spec_pages import cite, shape_query_of

# The operations whose numbers have a clause of their own, in place of ACCURACY-7.
OWN_PROMISES = {"bounds.transformed": "ENCLOSURE-7", "cast.*": "CAST-5",
                "distance.*": "COLLISION-10", "penetration.*": "COLLISION-10", "ray.*": "RAY-5",
                "sphere.*": "ENCLOSURE-8", "vector.angle": "VECTOR-9"}

TEXTBOOK = """
*Textbook* is the [plain binary32 engine](../test_support/plain/): stable, well-known formulas with
the specification's own conventions and tolerances, written with care. Both
answer the same cases, which leave out the `extreme` family. Most families aim at weak spots, so the
counts are not rates in play.

A *wrong decision* is a yes for a no, a hit for a miss, another containment or side, or another
number of points. Where the decision is right, the error is the [judge's](../spec/judging.md): the
residual, in units of 2⁻²⁴·S. Rounding the exact answer to binary32 already costs a unit or so. An
answer that only [errs on the safe side](../spec/judging.md#erring-on-the-safe-side) counts as
neither. A textbook bounding volume is padded so that it encloses its input, and its error includes
that. Operations on which neither engine has any error are left out.
"""

DRIFT = """
The same {draws:,} `ordinary` cases, a few units across, are moved away from the origin and rounded
to binary32 again. The error is the largest distance of a coordinate from the exact answer to that
rounded input, over the cases that are hits. Far out, a position is as coarse as binary32 is
there, from the library or from anyone. A distance need not be.
"""


def size(worst: Optional[Json]) -> str:
    if worst is None:
        return "0"
    return "no size" if worst["size"] is None else f"{worst['size']:.3g}"


def with_decisions_summed(operations: Sequence[Json]) -> list[Json]:
    """A query that only decides has no error to show for each of its shapes, so it is one row."""
    rows: dict[str, Json] = {}
    for entry in operations:
        name = entry["op"]
        if not entry["share"]:
            name = shape_query_of(name) or name
        row = rows.setdefault(name, entry | {"op": name, "cases": 0, "exact": 0})
        row["cases"] += entry["cases"]
        row["exact"] += entry["exact"]
    return list(rows.values())


def promise_table(operations: Sequence[Json]) -> str:
    def bound(entry: Json) -> str:
        if entry["formula"]:
            return "the specified bits"
        for glob, clause in OWN_PROMISES.items():
            if fnmatchcase(entry["op"], glob):
                return cite(clause)
        return "a step + 2⁻⁴⁰·S" if entry["share"] else "the exact decision"

    return table(
        ["operation", "promise", "cases", "broken in", "worst error ÷ bound"],
        [[code(entry["op"]), bound(entry), f"{entry['cases']:,}",
          f"{entry['cases'] - entry['exact']:,}", size(entry["share"])]
         for entry in with_decisions_summed(operations)],
        "llrrr")


def inputs_table(operations: Sequence[Json]) -> str:
    return table(
        ["operation", "family", "case", "input"],
        [[code(entry["op"]), worst["family"], code(worst["id"]), code("  ".join(worst["input"]))]
         for entry in operations if (worst := entry["share"])])


def textbook_table(operations: Sequence[Json]) -> str:
    rows = []
    for entry in operations:
        both = entry["library"], entry["textbook"]
        if any(any(tally.values()) for tally in both):
            rows.append([code(entry["op"]), f"{entry['compared']:,}",
                         *(f"{tally['wrong_decisions'] + tally['not_finite']:,}" for tally in both),
                         *(size(tally[where]) for where in ("ordinary", "anywhere")
                           for tally in both)])
    measures = "wrong decisions or NaN", "worst `ordinary` error", "worst error"
    pairs = (heading for each in measures for heading in (f"{each}: library", "textbook"))
    return table(["operation", "cases", *pairs], rows, "lrrrrrrr")


def drift_chart(operation: str, steps: Sequence[Json]) -> str:
    return charts.lines(operation, "distance from the origin", "worst error", {
        who: [(step["distance"], max(step[who])) for step in steps]
        for who in ("library", "textbook")})


def pages(accuracy: Json, drift: Json) -> dict[str, str]:
    operations = accuracy["operations"]
    cases = sum(entry["cases"] for entry in operations)
    exact = sum(entry["exact"] for entry in operations)
    wrong = {who: sum(entry[who]["wrong_decisions"] for entry in operations)
             for who in ("library", "textbook")}
    plots = {f"accuracy/{name}.svg": drift_chart(name, steps) for name, steps in drift.items()}
    return plots | {"accuracy.md": page(
        "# Accuracy",
        f"The library keeps its promise in {exact:,} of the {cases:,} cases of the "
        "[standard suite](../spec/suite.md), which has every family, subnormal and near-overflow "
        f"input included. On the {sum(entry['compared'] for entry in operations):,} of them that "
        f"are not extreme, it takes {wrong['library']:,} wrong decisions, and textbook binary32 "
        f"code takes {wrong['textbook']:,}.",
        "## Error and distance from the origin",
        DRIFT.format(draws=next(iter(drift.values()))[0]["draws"]),
        "\n".join(f"![The error of {name} by distance from the origin]({path})"
                  for name, path in zip(drift, plots)),
        "## The promise, and the worst error",
        f"Every decision is exact ({cite('ACCURACY-6')}), and every number is within one binary32 "
        f"step of its exact value, plus 2⁻⁴⁰·S ({cite('ACCURACY-7')}). A correctly rounded number "
        "uses up to half of that bound. A distance or depth that is too small for binary32 uses up "
        "to all of it, since it keeps its sign as the least subnormal. So does the radius of a "
        "bounding sphere, which is rounded up.",
        promise_table(operations),
        "<details><summary>The input of each worst error</summary>",
        "`plumbline check self --ops OPERATION --case CASE` shows one in full.",
        inputs_table(operations),
        "</details>",
        "## Beside textbook float", TEXTBOOK, textbook_table(operations))}

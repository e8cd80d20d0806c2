"""The sums that the pages on engines take from an engine's JSON report."""

from collections import Counter
from collections.abc import Sequence

import spec_pages
from measurements import Engine, Json

VERDICTS = "exact", "rounding", "convention", "fault"
CONSERVATIVE, LOOSE = "JUDGE-15", "JUDGE-16"


def verdicts(operations: Sequence[Json]) -> Counter[str]:
    return sum((Counter(each["verdicts"]) for each in operations), Counter())


def judged(operation: Json) -> int:
    return sum(operation["verdicts"][verdict] for verdict in VERDICTS)


def declined(operation: Json) -> int:
    """To call some cases of an operation unsupported, and answer others, is to decline them."""
    causes = ("declined", "unsupported") if judged(operation) else ("declined",)
    return sum(operation["skipped"].get(cause, 0) for cause in causes)


def answered(engine: Engine) -> list[Json]:
    return [each for each in engine.report["operations"] if judged(each)]


def verdict_cells(operations: Sequence[Json]) -> list[str]:
    """The number of cases that were judged, and then that of each verdict."""
    counts = verdicts(operations)
    return [f"{sum(map(judged, operations)):,}", *(f"{counts[each]:,}" for each in VERDICTS)]


def may_be(clause: str, operations: Sequence[Json]) -> list[Json]:
    """The operations in which an engine's answers could be conservative, or loose."""
    def could(name: str) -> bool:
        if clause == LOOSE:
            return spec_pages.subject_of(name).page == "enclosure.md"
        return name.startswith("classify.") and "frustum" in name and not name.endswith("_point")

    return [each for each in operations if judged(each) and could(each["op"])]


def share_of(clause: str, operations: Sequence[Json]) -> str:
    count = sum(each["conventions"].get(clause, 0) for each in operations)
    return f"{count:,} of {sum(map(judged, operations)):,}" if operations else ""


def looseness(operations: Sequence[Json]) -> str:
    return f"{max(each.get('looseness', 1) for each in operations):.3g}" if operations else ""

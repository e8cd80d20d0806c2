"""The sections of reports/assurance.md on fuzzing."""

import json
import subprocess
from collections import Counter, defaultdict
from typing import Any

import pages

RECORD = pages.REPORTS / "fuzzing.jsonl"
RECORD_FORMAT = 1
MEASURES = ("seconds", "cpu_seconds", "executions", "findings")


def totals() -> dict[str, Counter[str]]:
    by_harness: dict[str, Counter[str]] = defaultdict(Counter)
    for number, line in enumerate(RECORD.read_text(encoding="utf-8").splitlines(), 1):
        run = json.loads(line)
        if run["format"] != RECORD_FORMAT:
            raise ValueError(f"{RECORD}:{number}: expected format {RECORD_FORMAT}")
        by_harness[run["harness"]].update({"runs": 1, **{key: run[key] for key in MEASURES}})
    return by_harness


def row_of(label: str, total: Counter[str]) -> list[str]:
    return [label, *(f"{total[key]:,.0f}" for key in ("runs", *MEASURES))]


def campaign() -> str:
    by_harness = totals()
    rows = [row_of(pages.code(name), total) for name, total in sorted(by_harness.items())]
    rows.append(row_of("all", sum(by_harness.values(), Counter())))
    return pages.page(
        "## Fuzzing",
        "Each run of `./run fuzz` adds a line to a record. These are the totals of "
        f"[ours]({RECORD.name}), under ASan and UBSan. [Fuzzing](../docs/fuzzing.md) says what "
        "each harness checks. A run stops at its first finding. Where the CPU seconds are "
        "fewer than the seconds, a run had only part of a core.",
        pages.table(["harness", "runs", "seconds", "CPU seconds", "executions", "findings"], rows,
                    "lrrrrr"))


def fallbacks() -> str:
    done = subprocess.run([pages.ROOT / "run", "fuzz", "--fallbacks", "--json"],
                          stdout=subprocess.PIPE, check=False)
    # Status 1 is a fallback that is not reached, which the page is there to show.
    if done.returncode not in (0, 1):
        done.check_returncode()
    every: list[dict[str, Any]] = json.loads(done.stdout)
    stages = Counter(each["stage"] for each in every)
    reached = Counter(each["stage"] for each in every if each["calls"] > 0)
    left = [[pages.code(each["file"]), pages.code(each["formula"]), pages.code(each["stage"]),
             pages.escape(each["reason"]) or "**No reason is known.**"]
            for each in every if each["calls"] == 0]
    return pages.page(
        "## Exact fallbacks",
        "Each formula has its own copy of each fallback that it can take: `small_sign`, "
        "`scattered_sign` and then `exact_sign` for a sign, `exact_value` for a number, and "
        "`settle` in a tetrahedralization. `./run fuzz --fallbacks` replays the committed corpora "
        "and counts the calls to each copy, where the answer is checked exactly.",
        pages.table(["fallback", "copies", "reached"],
                    [[pages.code(stage), str(count), str(reached[stage])]
                     for stage, count in stages.items()], "lrr"),
        "These are not reached:" if left else "",
        pages.table(["file", "formula", "fallback", "why no input in the domain reaches it"], left)
        if left else "")


def section() -> str:
    return pages.page(campaign().rstrip(), fallbacks().rstrip()).rstrip()


if __name__ == "__main__":
    print(section())

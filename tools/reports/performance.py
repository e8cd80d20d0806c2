"""Writes the performance report from the measurements that are stored in reports/performance/.

Given the folder of JSON files that `./run bench` leaves, it first stores those in their place.
"""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

import performance_batches
import performance_csharp
import performance_kit
import performance_meshes
import performance_pairs
import performance_queries
import performance_structures
from measured_reports import publish
from pages import escape, page
from performance_contests import TARGET_TERMS
from performance_parts import Part, Target, targets_table
from performance_runs import Json, keep, measurements_in, runs_of, stored

# Runnable processes for each core, over the minute before a program starts. The build that has
# just ended accounts for 1, so more than twice that is other work.
MOST_QUIET_LOAD = 2

MISSED = """
A target is missed if any of its figures misses it. Those figures are in bold. Each subject's page
explains its peers and its input.
"""


def parts_of(programs: Mapping[str, Json]) -> list[Part]:
    queries, rays, fallbacks, pairs, meshes, structures = (
        runs_of(programs[name])
        for name in ("queries", "rays", "fallbacks", "pairs", "meshes", "structures"))
    return [
        performance_queries.singles_part(queries, fallbacks),
        performance_queries.rays_part(rays),
        performance_batches.batches_part(queries, fallbacks),
        performance_batches.integration_part(queries),
        performance_pairs.part(pairs),
        performance_meshes.meshes_part(meshes),
        performance_meshes.hulls_part(structures),
        performance_structures.delaunay_part(structures),
        performance_structures.convex_points_part(structures),
        performance_kit.part(structures),
        performance_csharp.part(runs_of(programs["csharp"]) if "csharp" in programs else None),
    ]


def targets_of(parts: Sequence[Part]) -> list[Target]:
    return [target for part in parts for target in part.targets]


def machine(programs: Mapping[str, Json]) -> str:
    """Where the times were taken, with a warning if other work was running there."""
    contexts = [each["context"] for each in programs.values()]
    load = max(context.get("load_per_core", 0) for context in contexts)
    is_busy = bool(load > MOST_QUIET_LOAD)
    warning = (f" **The machine was busy, with a load of up to {load:g} per core, so these times "
               "are noisy.**")
    return f"Timed on {escape(contexts[0]['hardware'])}." + warning * is_busy


def tally(targets: Sequence[Target]) -> str:
    missed = sum(not one.is_met for one in targets)
    return (f"Targets met: {len(targets) - missed} of {len(targets)}."
            + f" **Missed: {missed}.**" * bool(missed)) if targets else ""


def sentences(*each: str) -> str:
    return " ".join(filter(None, each))


def overview(parts: Sequence[Part], where: str) -> str:
    targets = targets_of(parts)
    missed = [one for one in targets if not one.is_met]
    return page(
        "# Performance",
        "This report compares the library's speed with that of other libraries (its *peers*). Each "
        f"ratio compares times that were taken in one process, on one thread. {where}",
        sentences(tally(targets), "See [the missed targets](#missed-targets)." * bool(missed)),
        *(block for part in parts for block in (
            f"## {part.heading}",
            sentences(part.headline, tally(part.targets),
                      f"[Method and results](performance/{part.name}.md)."))),
        "## Missed targets",
        page(MISSED, TARGET_TERMS, targets_table(missed)) if missed else "None.",
        "## Measuring again",
        "`./run bench` times everything, stores the measurements as JSON in "
        "`reports/performance/`, and writes these pages. `./run bench page` times nothing, and "
        "writes the pages from the stored measurements.")


def subject_page(part: Part, where: str) -> str:
    targets = ["## Targets", tally(part.targets), part.terms, targets_table(part.targets)]
    return page(f"# {part.heading}", part.headline, *(targets if part.targets else []),
                *part.blocks, "---",
                f"Part of [the performance report](../performance.md), by `./run bench`. {where}")


def pages(programs: Mapping[str, Json]) -> dict[str, str]:
    """And charts, by their path from reports/."""
    parts, where = parts_of(programs), machine(programs)
    files = {"performance.md": overview(parts, where)}
    for part in parts:
        files[f"performance/{part.name}.md"] = subject_page(part, where)
        files |= {f"performance/{name}": chart for name, chart in part.charts.items()}
    return files


def main(folders: list[str]) -> int:
    if len(folders) > 1:
        print("usage: performance.py [FOLDER]", file=sys.stderr)
        return 2
    try:
        programs = measurements_in(Path(folders[0])) if folders else stored()
        files = pages(programs)
    except (OSError, KeyError, ValueError) as error:
        print(f"performance.py: cannot use the results: {error!r}", file=sys.stderr)
        return 2
    if folders:
        keep(programs)
    publish("performance", files)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

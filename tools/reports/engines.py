"""reports/engines.md: the counts of every engine, side by side."""

from collections import Counter
from collections.abc import Sequence

import engine_pages
import spec_pages
from engine_counts import (CONSERVATIVE, LOOSE, VERDICTS, answered, judged, looseness, may_be,
                           share_of, verdict_cells)
from engine_findings import is_everyday
from measurements import Engine
from pages import counted, escape, page, table

# How many subjects the first paragraph names as having the most everyday findings.
LEADING_SUBJECTS = 3

READING = """
Each answer gets one [verdict](../spec/judging.md#judge-10):

| verdict | the engine's answer is |
| --- | --- |
| exact | as close to the right answer as Plumbline's own library promises to be |
| rounding | off by no more than binary32 rounding explains |
| convention | right under another choice on a [boundary](boundaries.md) or another \
[cutoff](tolerances.md), which the engine's profile declares; or \
[on the safe side](#on-the-safe-side) |
| fault | wrong in a way that neither rounding nor a convention explains |

A *finding* is all the faults of one kind in one operation. It is an *everyday* finding if it shows
on [input that any game could meet](../spec/suite.md#everyday-input). All other input is *hard*. An
adapter may *decline* a case whose input its engine does not take, and that case is not judged.

- **The counts are not failure rates in a real game.** Every
  [family of input](../spec/suite.md#families) except `ordinary` aims at weak spots: slivers, tiny
  and distant shapes, and degenerate input. Careful binary32 code has faults there too.
- **The counts are not a ranking.** An engine that offers more and harder operations has more to get
  wrong. An engine that computes in doubles is judged on binary32 input, which is easy for it. A
  physics engine may trade digits for speed by design.
- **Each everyday finding was confirmed.** It was checked against the engine's documentation, and
  reproduced by a direct call without the adapter. The engine's page says whether the newest release
  still has it.
- **Most queries run without a collision margin.** For the queries on convex shapes, the adapters
  set the engine's margin to zero, and an everyday finding says whether it also shows at the default
  margin. Some other operations keep the default margin, such as `contact.*` in Bullet and Jolt.
  Each adapter's notes say which.
"""

SAFE_SIDE = """
A frustum test is [conservative](../spec/judging.md#judge-15) if it keeps a shape that is outside
the frustum, because no single plane rejects the shape. A bounding volume is
[loose](../spec/judging.md#judge-16) if it is larger than necessary. Its *looseness* is its size
divided by the size of the smallest volume. Both cost time but never lose an object, so they count
as conventions.

A blank means that the engine has no such operation. The engine's pages on Classification and
Enclosure have the figures for each operation.
"""

CENSUS = """
Each adapter has a *census*: a list of its engine's 3D geometry queries, made from the engine's own
headers, typings or reference. The engine's page says which classes were counted, and links to the
queries that are not tested. The entries are model-labelled, by these rules:

- **What is counted:** every public function of the engine's 3D shape classes and of its geometry
  or collision helpers. For a physics engine, these are its stateless narrow-phase and shape
  queries. A function of a vector, quaternion or matrix class counts only if it relates a 3D vector
  to another direction, or rotates or transforms a vector or a shape.
- **Overloads** count once, unless they take different shapes. A function that takes any shape also
  counts once.
- **A query** relates two objects, measures an object, builds an object around or through others, or
  transforms an object. Constructors and accessors that only store or return fields are not queries.
  Nor are copying, equality, text, 2D functions, or functions that take a scene graph or a world.
- **A query is tested** if a wrong result from it would show as a fault in `plumbline check`. That
  means that the adapter calls it, directly or through another function of the engine.
"""


def link_to(engine: Engine, anchor: str = "") -> str:
    return f"[{escape(engine.title)}](engines/{engine.name}.md{anchor})"


def everyday_by_subject(engines: Sequence[Engine]) -> Counter[spec_pages.Subject]:
    return Counter(spec_pages.subject_of(each["op"]) for engine in engines
                   for each in engine.findings if is_everyday(each))


def conclusions(live: Sequence[Engine]) -> str:
    cases = sum(judged(each) for engine in live for each in answered(engine))
    everyday = everyday_by_subject(live)
    affected = sum(any(map(is_everyday, engine.findings)) for engine in live)
    leading = "; ".join(f"{subject.title} ({count})"
                        for subject, count in everyday.most_common(LEADING_SUBJECTS))
    return (
        f"Plumbline ran {counted(len(live), 'engine')} on the [standard suite](../spec/suite.md), "
        f"and judged {cases:,} answers, each under its engine's own [profile](../spec/profiles.md) "
        f"of conventions. Of these engines, {affected} give wrong answers on input that any game "
        f"could meet, with {counted(everyday.total(), 'such finding')} in all. The "
        f"[subjects](#by-subject) with the most are: {leading}. The counts are "
        "[not a ranking](#how-to-read-the-counts).")


def counts_table(engines: Sequence[Engine]) -> str:
    rows = []
    for engine in engines:
        everyday = sum(map(is_everyday, engine.findings))
        rows.append([link_to(engine), escape(engine.report["version"]), str(len(answered(engine))),
                     *verdict_cells(answered(engine)), str(everyday),
                     str(len(engine.findings) - everyday)])
    return table(["engine", "version", "operations", "cases", *VERDICTS, "everyday findings",
                  "other findings"], rows, "ll" + "r" * 8)


def subjects_part(live: Sequence[Engine]) -> str:
    answering = {engine.name: {each["op"] for each in answered(engine)} for engine in live}
    covered: set[str] = set().union(*answering.values())
    rows = []
    for subject, names in spec_pages.subjects().items():
        own = [engine for engine in live if answering[engine.name].intersection(names)]
        worst = [f"[{engine.name}](engines/{engine.name}/{subject.name}.md) ({count})"
                 for engine in own if (count := everyday_by_subject([engine])[subject])]
        rows.append([f"[{subject.title}](../spec/{subject.page})", str(len(names)), str(len(own)),
                     ", ".join(worst)])
    left_out = [name for name in spec_pages.operations() if name not in covered]
    return page(
        f"At least one engine answers {len(covered)} of the specification's "
        f"{len(spec_pages.operations())} operations.",
        table(["subject", "operations", "engines that answer at least one",
               "engines with everyday findings (number of findings)"], rows, "lrr"),
        page("No adapter answers the other operations, so there are no results for them:",
             spec_pages.operations_table(left_out)) if left_out else "")


def safe_side_table(engines: Sequence[Engine]) -> str:
    rows = []
    for engine in engines:
        frusta, volumes = (may_be(clause, answered(engine)) for clause in (CONSERVATIVE, LOOSE))
        if frusta or volumes:
            rows.append([link_to(engine), share_of(CONSERVATIVE, frusta), share_of(LOOSE, volumes),
                         looseness(volumes)])
    return table(["engine", "conservative frustum tests", "loose volumes", "greatest looseness"],
                 rows, "lrrr")


def census_table(engines: Sequence[Engine]) -> str:
    rows = []
    for engine in engines:
        census = engine.census
        percent = round(100 * census.share_tested)
        rows.append([link_to(engine, "#untested-queries"), str(census.total),
                     str(len(census.tested)), f"{percent}%", str(len(census.untested)),
                     f"{100 - percent}%"])
    return table(["engine", "queries", "tested", "share tested", "untested", "share untested"],
                 rows, "lrrrrr")


def pages(engines: Sequence[Engine]) -> dict[str, str]:
    live = [engine for engine in engines if engine.probed]
    files = {name: text for engine in engines for name, text in engine_pages.pages(engine).items()}
    return files | {"engines.md": page(
        "# Engines", conclusions(live), counts_table(live),
        "A *recording* is a file of an engine's saved answers. It is judged on the cases that it "
        "holds, which are not the suite's, and its examples cannot be shrunk to simpler ones.",
        counts_table([engine for engine in engines if not engine.probed]),
        "## How to read the counts", READING,
        "## By subject", subjects_part(live),
        "## On the safe side", SAFE_SIDE, safe_side_table(engines),
        "## Queries tested", CENSUS, census_table(engines))}

"""reports/boundaries.md: each boundary convention, and what every engine answers on it."""

from collections.abc import Sequence

import spec_pages
from measurements import Engine, Json
from pages import code, escape, page, table

AGREES = "="
MARKS = {"exact": AGREES, "rounding": AGREES, "convention": "◇", "fault": "✗"}
MEANINGS = {AGREES: "as specified", "◇": "its own convention", "✗": "a fault"}

INTRODUCTION = """
What happens exactly on a boundary: a touch, a tangent, a tie, a start inside. Most of these are
choices, and an engine that chooses otherwise is not wrong; but code that is ported between two
engines changes its behaviour here. Each row is a clause that has [strict
vectors](../spec/README.md#vectors), or that a [switch](../spec/profiles.md#switches) can change.
The engines' [versions](engines.md) are in the scoreboard.

| mark | on the vectors of the clause, the engine |
| --- | --- |
| = | answers as specified, within the slack; if it gives no normal or depth, in the rest |
| ◇ | differs on some, by a convention that its profile declares, or only on the safe side |
| ✗ | differs on some, in a way that no convention explains |
| blank | has no such operation, or does not take the input |

One answer can be a convention of an engine that always gives it, and a fault of one that does not.
An answer `{t 0.5}` is a hit half way along the path, from an engine that gives no point. A bool in
place of a word says only whether the shapes meet. In the figures the input is grey, and the
specified answer is blue.
"""


def switches_by_clause() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name, row in spec_pages.switches().items():
        if not spec_pages.takes_a_number(row):
            for clause in spec_pages.clauses_in(row["meaning"]):
                found.setdefault(clause, []).append(name)
    return found


def mark_on(vector: Json, engine: Engine) -> str:
    answer = engine.answers.get(vector["id"])
    return MARKS[answer["verdict"]] if answer else ""


def stand_ins(vectors: Sequence[Json], engines: Sequence[Engine]) -> list[Json]:
    """For a clause with no strict vector: those that try neither a tolerance nor the arithmetic."""
    tolerances = spec_pages.tolerances()
    plain = [each for each in vectors if not any(name in each["id"] for name in tolerances)]
    return [each for each in plain
            if all(mark_on(each, engine) != MARKS["fault"] for engine in engines)] or plain


def vectors_by_clause(vectors: Sequence[Json], engines: Sequence[Engine]) -> dict[str, list[Json]]:
    switched = switches_by_clause()
    found = {}
    for clause in spec_pages.clauses():
        own = [vector for vector in vectors if vector["clause"] == clause]
        strict = [vector for vector in own if vector["strict"]]
        found[clause] = stand_ins(own, engines) if clause in switched and not strict else strict
    return {clause: own for clause, own in found.items() if own}


def mark_of(engine: Engine, vectors: Sequence[Json]) -> str:
    """The gravest."""
    return max((mark_on(vector, engine) for vector in vectors), key=["", *MEANINGS].index)


def witnesses(vectors: Sequence[Json], engines: Sequence[Engine]) -> list[Json]:
    """Few vectors that between them show why each engine has its mark."""
    unshown = [engine for engine in engines if mark_of(engine, vectors) not in ("", AGREES)]

    def shown_by(vector: Json) -> list[Engine]:
        return [each for each in unshown if mark_on(vector, each) == mark_of(each, vectors)]

    chosen: list[Json] = []
    while unshown or not chosen:
        chosen.append(max(vectors, key=lambda vector: (
            len(shown_by(vector)), sum(bool(mark_on(vector, engine)) for engine in engines))))
        shown = shown_by(chosen[-1])
        unshown = [engine for engine in unshown if engine not in shown]
    return chosen


def answers_table(vector: Json, engines: Sequence[Engine]) -> str:
    groups = {(AGREES, vector["right"]): ["**Plumbline**"]}
    for engine in engines:
        if mark := mark_on(vector, engine):
            answer = engine.answers[vector["id"]]["answer"]
            groups.setdefault((mark, answer), []).append(engine.name)
    return table(["answer", "from", "which is"],
                 [[code(answer), ", ".join(groups[mark, answer]), MEANINGS[mark]]
                  for mark, answer in sorted(groups, key=lambda key: [*MEANINGS].index(key[0]))])


def figure_path(vector: Json) -> str:
    return f"boundaries/{vector['id'].replace('/', '-')}.svg"


def exhibit(vector: Json, engines: Sequence[Engine]) -> str:
    return page(
        f"Vector {code(vector['id'])}: {escape(vector['why'])}",
        f"{code(vector['op'])}<br>{code('  '.join(vector['input']))}",
        f"![{escape(vector['why'])}]({figure_path(vector)})" if vector["picture"] else "",
        answers_table(vector, engines))


def section(name: str, shown: Sequence[Json], engines: Sequence[Engine]) -> str:
    clause = spec_pages.clauses()[name]
    switches = ", ".join(map(code, switches_by_clause().get(name, [])))
    return page(
        f"## {name}",
        f"**{clause.title}** ({spec_pages.cite(name)}). {clause.text}",
        f"In a profile: {switches}." if switches else "",
        *(exhibit(vector, engines) for vector in shown))


def pages(vectors: Sequence[Json], engines: Sequence[Engine]) -> dict[str, str]:
    live = [engine for engine in engines if engine.answers]
    by_clause = vectors_by_clause(vectors, live)
    shown = {name: witnesses(own, live) for name, own in by_clause.items()}
    overview = table(
        ["clause", "", *(engine.name for engine in live)],
        [[f"[{name}](#{name.lower()})", spec_pages.clauses()[name].title,
          *(mark_of(engine, own) for engine in live)] for name, own in by_clause.items()])
    files = {figure_path(vector): vector["picture"]
             for own in shown.values() for vector in own if vector["picture"]}
    return files | {"boundaries.md": page(
        "# Boundaries", INTRODUCTION, overview,
        *(section(name, own, live) for name, own in shown.items()))}

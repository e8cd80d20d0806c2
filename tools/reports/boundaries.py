"""reports/boundaries.md and its folder: what every engine answers exactly on a boundary."""

from collections import Counter
from collections.abc import Sequence

import spec_pages
from measurements import Engine, Json
from pages import code, counted, escape, page, table
from spec_pages import Subject

AGREES, CONVENTION, FAULT = "=", "◇", "✗"
MARKS = {"exact": AGREES, "rounding": AGREES, "convention": CONVENTION, "fault": FAULT}
MEANINGS = {AGREES: "as specified", CONVENTION: "its own convention", FAULT: "a fault"}
# How many rules the summary lists as those on which engines differ most.
MOST_DISPUTED = 12
# A subject's examples, by clause. Each is a vector of the specification.
Rules = dict[str, list[Json]]

INTRODUCTION = """
A *boundary* case is one where the answer is about to change: two shapes exactly touch, a ray is
tangent, two faces tie, or a path starts inside a shape. Most rules for such cases are choices, and
an engine that chooses differently is not wrong. But code that is ported from one engine to another
changes its behaviour here.
"""

METHOD = """
Each *rule* is a clause of the specification. The engines are asked the clause's
[vectors](../spec/vectors/README.md), which are examples with known answers. A clause is included if
it has *strict* vectors, on which rounding cannot excuse a wrong decision, or if a
[switch](../spec/profiles.md#switches) in a profile can change it.
[Engines](engines.md) has the engines' versions.

| mark | on the vectors of the clause, the engine |
| --- | --- |
| = | answers as specified, to within rounding. A normal or a depth that it leaves out is ignored. |
| ◇ | differs on some, by a convention that its profile declares, or only on the safe side. |
| ✗ | differs on some, in a way that no convention explains. This is a fault. |
| blank | has no such operation, or does not take the input. |

- The same answer can be a convention in one engine and a fault in another. It is a convention only
  if the engine gives it consistently.
- An answer such as `{t 0.5}` is a hit half way along the path, from an engine that gives no point.
- Where the specified answer is `"contains"`, `"front"` or the like, some engines give a bool. The
  bool says only whether the shapes meet.
- In the figures the input is grey, and the specified answer is blue.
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
    """For a clause with no strict vector: those that test no tolerance and no arithmetic."""
    tolerances = spec_pages.tolerances()
    plain = [each for each in vectors if not any(name in each["id"] for name in tolerances)]
    return [each for each in plain
            if all(mark_on(each, engine) != FAULT for engine in engines)] or plain


def vectors_by_clause(vectors: Sequence[Json], engines: Sequence[Engine]) -> dict[str, list[Json]]:
    switched = switches_by_clause()
    found = {}
    for clause in spec_pages.clauses():
        own = [vector for vector in vectors if vector["clause"] == clause]
        strict = [vector for vector in own if vector["strict"]]
        found[clause] = stand_ins(own, engines) if clause in switched and not strict else strict
    return {clause: own for clause, own in found.items() if own}


def mark_of(engine: Engine, vectors: Sequence[Json]) -> str:
    """The worst of its marks on these vectors."""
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
    if len(groups) == 1:
        others = groups[AGREES, vector["right"]][1:]
        return f"The specified answer is {code(vector['right'])}. " + (
            f"Every engine that answers gives it: {', '.join(others)}." if others
            else "No engine answers this vector.")
    return table(["answer", "given by", "counts as"],
                 [[code(answer), ", ".join(groups[mark, answer]), MEANINGS[mark]]
                  for mark, answer in sorted(groups, key=lambda key: [*MEANINGS].index(key[0]))])


def figure_name(vector: Json) -> str:
    return f"{vector['id'].replace('/', '-')}.svg"


def exhibit(vector: Json, engines: Sequence[Engine]) -> str:
    return page(
        f"Vector {code(vector['id'])}: {escape(vector['why'])}<br>"
        f"{code(vector['op'])} of {code('  '.join(vector['input']))}",
        f"![{escape(vector['why'])}]({figure_name(vector)})" if vector["picture"] else "",
        answers_table(vector, engines))


def section(name: str, vectors: Sequence[Json], engines: Sequence[Engine]) -> str:
    clause = spec_pages.clauses()[name]
    switches = ", ".join(map(code, switches_by_clause().get(name, [])))
    return page(
        f"## {name}",
        f"{spec_pages.cite(name, '../..')}: {clause.text}",
        f"A profile can declare another choice with {switches}." if switches else "",
        *(exhibit(vector, engines) for vector in witnesses(vectors, engines)))


def subject_of(clause: str, vectors: Sequence[Json]) -> Subject:
    """Where the clause's page is split by query, its vectors show which query it is about."""
    spec_page = spec_pages.clauses()[clause].page
    if spec_page in spec_pages.SPLIT_BY_QUERY:
        return spec_pages.subject_of(vectors[0]["op"])
    return spec_pages.subject_on(spec_page)


def marks_on(vectors: Sequence[Json], engines: Sequence[Engine]) -> Counter[str]:
    """How many engines have each mark."""
    return Counter(filter(None, (mark_of(engine, vectors) for engine in engines)))


def rules_with(marks: Sequence[str], rules: Rules, engines: Sequence[Engine]) -> int:
    return sum(any(mark in marks_on(own, engines) for mark in marks) for own in rules.values())


def conclusions(rules: Rules, engines: Sequence[Engine]) -> str:
    differing = rules_with([CONVENTION, FAULT], rules, engines)
    if not differing:
        return "No engine differs from the specification on any of these rules."
    by_convention, by_fault = (counted(rules_with([mark], rules, engines), "rule")
                               for mark in (CONVENTION, FAULT))
    overlap = sum({CONVENTION, FAULT} <= marks_on(own, engines).keys() for own in rules.values())
    return (f"At least one engine differs from the specification on {differing} of these rules: by "
            f"a convention of its own on {by_convention}, and by a fault on {by_fault}."
            + (f" Both counts include {counted(overlap, 'rule')} on which one engine has a "
               "convention and another has a fault.") * bool(overlap))


def subject_page(subject: Subject, rules: Rules, engines: Sequence[Engine]) -> str:
    asked = [engine for engine in engines if any(mark_of(engine, own) for own in rules.values())]
    return page(
        f"# Boundaries: {subject.title}",
        f"This part of the {subject.spec_link('../..')} has {counted(len(rules), 'rule')} for "
        f"boundary cases, tried on {counted(len(asked), 'engine')}. {conclusions(rules, asked)}",
        f"In the table, {AGREES} marks an engine that answers as specified, {CONVENTION} one that "
        f"follows its own convention, and {FAULT} one that has a fault. A blank means no answer. "
        "[Boundaries](../boundaries.md#how-to-read-the-pages) explains the marks and the figures.",
        table(["clause", "rule", *(engine.name for engine in asked)],
              [[f"[{name}](#{name.lower()})", spec_pages.clauses()[name].title,
                *(mark_of(engine, own) for engine in asked)] for name, own in rules.items()]),
        *(section(name, own, asked) for name, own in rules.items()))


def disputed_table(rules: Rules, engines: Sequence[Engine]) -> str:
    counts = {name: marks_on(own, engines) for name, own in rules.items()}
    ranked = sorted(rules, key=lambda name: -counts[name][CONVENTION] - counts[name][FAULT])
    rows = []
    for name in ranked[:MOST_DISPUTED]:
        subject = subject_of(name, rules[name])
        rows.append([f"[{name}](boundaries/{subject.name}.md#{name.lower()})",
                     f"{subject.title}: {spec_pages.clauses()[name].title}",
                     *(str(counts[name][mark]) for mark in MEANINGS)])
    return table(["clause", "rule", *MEANINGS.values()], rows, "llrrr")


def subjects_table(by_subject: dict[Subject, Rules], engines: Sequence[Engine]) -> str:
    return table(
        ["subject", "rules", "rules with another convention", "rules with a fault"],
        [[f"[{subject.title}](boundaries/{subject.name}.md)", str(len(rules)),
          *(str(rules_with([mark], rules, engines)) for mark in (CONVENTION, FAULT))]
         for subject, rules in by_subject.items()], "lrrr")


def engines_table(rules: Rules, engines: Sequence[Engine]) -> str:
    rows = []
    for engine in engines:
        counts = Counter(mark_of(engine, own) for own in rules.values())
        rows.append([f"[{escape(engine.title)}](engines/{engine.name}.md)", engine.name,
                     *(str(counts[mark]) for mark in MEANINGS)])
    return table(["engine", "name in the tables", *MEANINGS.values()], rows, "llrrr")


def coverage(rules: Rules) -> str:
    tried = {vector["op"] for own in rules.values() for vector in own}
    left_out = [name for name in spec_pages.operations() if name not in tried]
    return page(
        f"The vectors of these rules cover {len(tried)} of the specification's "
        f"{len(spec_pages.operations())} operations."
        + (" The other operations are left out, because none of their vectors qualifies. Each "
           "vector either is not [strict](#how-to-read-the-pages), or has input that only "
           "Plumbline's own library must handle:" if left_out else ""),
        spec_pages.operations_table(left_out) if left_out else "")


def pages(vectors: Sequence[Json], engines: Sequence[Engine]) -> dict[str, str]:
    live = [engine for engine in engines if engine.answers]
    rules = vectors_by_clause(vectors, live)
    by_subject: dict[Subject, Rules] = {}
    for name, own in rules.items():
        by_subject.setdefault(subject_of(name, own), {})[name] = own
    by_subject = dict(sorted(by_subject.items()))
    summary = page(
        "# Boundaries",
        f"This report tries {counted(len(rules), 'rule')} for boundary cases on "
        f"{counted(len(live), 'engine')}. {conclusions(rules, live)}",
        INTRODUCTION,
        "## Where engines differ most",
        "Check these rules first when you port code. Each number is a count of engines.",
        disputed_table(rules, live),
        "## By subject",
        "Each subject's page has a mark for every engine on every rule, with examples. A rule can "
        "be counted in both of the last two columns.",
        subjects_table(by_subject, live),
        "## By engine", "Each number is a count of rules.", engines_table(rules, live),
        "## How to read the pages", METHOD,
        "## What is covered", coverage(rules))
    return ({f"boundaries/{figure_name(vector)}": vector["picture"] for own in rules.values()
             for vector in witnesses(own, live) if vector["picture"]}
            | {f"boundaries/{subject.name}.md": subject_page(subject, own, live)
               for subject, own in by_subject.items()} | {"boundaries.md": summary})

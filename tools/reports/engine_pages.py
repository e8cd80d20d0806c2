"""The pages on one engine: reports/engines/ENGINE.md, and one for each subject in a folder."""

from collections.abc import Sequence

import engine_findings
import spec_pages
from census import FILE_NAME, Census
from engine_counts import (CONSERVATIVE, LOOSE, VERDICTS, answered, declined, judged, looseness,
                           may_be, share_of, verdict_cells, verdicts)
from engine_findings import has_example, is_everyday, place_of
from measurements import Engine, Json
from pages import code, counted, escape, page, table
from spec_pages import Subject

# From a page in an engine's folder to the top of the checkout.
TOP = "../../.."
IN_NEWEST_RELEASE = {"present": "still there", "fixed": "fixed", "unknown": "not known"}

READING_AN_EXAMPLE = f"""
In an example, `engine` is the engine's answer, `right` is the exact answer, and `replay` is a
command that repeats the case. In a picture the input is grey, the right answer is blue, and the
engine's answer is orange. An error is given twice: as an absolute size, usually a length in the
example's coordinates, and in [units]({TOP}/spec/accuracy.md#accuracy-5). One unit is about one
binary32 rounding of the case's *scale*, which is about its largest number. Names such as `ordinary`
and `sliver` are [families of input]({TOP}/spec/suite.md#families).
"""


def naming_cells(finding: Json, engine: Engine, folder: str = "") -> list[str]:
    """The operation and the kind, by which the site finds the row. The kind leads to an example."""
    place = place_of(finding, engine)
    kind = finding["kind"]
    return [code(finding["op"]),
            f"[{kind}]({folder}{place.file}#{place.anchor})" if place.anchor else kind]


def findings_in_words(findings: Sequence[Json]) -> str:
    everyday = sum(map(is_everyday, findings))
    if not findings:
        return "no finding"
    if everyday in (0, len(findings)):
        return f"{counted(len(findings), 'finding')} on {'everyday' if everyday else 'hard'} input"
    return f"{len(findings)} findings, {everyday} of them on everyday input"


def operations_table(operations: Sequence[Json]) -> str:
    return table(["operation", "cases judged", *VERDICTS, "cases declined"],
                 [[code(each["op"]), *verdict_cells([each]), f"{declined(each):,}"]
                  for each in operations], "l" + "r" * 6)


def findings_part(engine: Engine, findings: Sequence[Json]) -> str:
    rows = [[*naming_cells(each, engine), "everyday" if is_everyday(each) else "hard",
             spec_pages.cite(each["clause"], TOP), engine_findings.extent_of(each)]
            for each in findings]
    return page(
        "## Findings", table(["operation", "kind", "input", "clause", "seen in"], rows),
        f"The [glossary]({TOP}/docs/glossary.md) explains the kinds of fault and the *units* of an "
        "error.",
        "Where the kind is not a link, the report has no example. To see one, run "
        f"`./run check {engine.name} --all --ops OPERATION`."
        if not all(map(has_example, findings)) else "") if rows else ""


def conventions_table(operations: Sequence[Json]) -> str:
    """Without the answers that err on the safe side, which have their own table."""
    rows = []
    for each in operations:
        counts = {clause: count for clause, count in each["conventions"].items()
                  if clause not in (CONSERVATIVE, LOOSE)}
        if counts:
            rows.append([code(each["op"]), f"{sum(counts.values()):,}",
                         ", ".join(spec_pages.cite(clause, TOP) for clause in counts)])
    return table(["operation", "cases", "clauses that it differs from"], rows, "lr") if rows else ""


def safe_side_table(operations: Sequence[Json]) -> str:
    rows = [[code(each["op"]), f"[{word}](../../engines.md#on-the-safe-side)",
             share_of(clause, [each]), looseness([each]) if clause == LOOSE else ""]
            for clause, word in [(CONSERVATIVE, "conservative"), (LOOSE, "loose")]
            for each in may_be(clause, operations) if clause in each["conventions"]]
    return table(["operation", "its answer is", "in cases", "greatest looseness"], rows,
                 "llrr") if rows else ""


def conventions_part(engine: Engine, operations: Sequence[Json]) -> str:
    declared, safe = conventions_table(operations), safe_side_table(operations)
    return page(
        "## Conventions",
        declared and "These answers differ from the specification's, but are not faults. Each is "
        f"right under the engine's [profile]({TOP}/src/adapters/{engine.name}/profile.toml), or "
        "is right when none of the specification's cutoffs is applied.", declared,
        safe and "These answers err on the safe side. They cost time but never lose an object, so "
        "they need no profile.", safe) if declared or safe else ""


def unchecked_part(operations: Sequence[Json]) -> str:
    """The fields that are never given share a row, since they recur for each shape of a query."""
    never: dict[str, list[str]] = {}
    rows = []
    for each in operations:
        for field, counts in each["fields"].items():
            if counts["left_out"] and counts["given"]:
                rows.append([code(field), code(each["op"]),
                             f"{counts['left_out']:,} of {counts['left_out'] + counts['given']:,}"])
            elif counts["left_out"]:
                never.setdefault(field, []).append(each["op"])
    rows[:0] = ([code(field), spec_pages.show_operations(names), "all"]
                for field, names in never.items())
    return page("## Fields that were not checked",
                "The engine's answers leave out these fields, so the judge could not check them.",
                table(["field", "operations", "answers without it"], rows, "llr")) if rows else ""


def allowances_part(operations: Sequence[Json], top: str) -> str:
    by_setting: dict[str, list[str]] = {}
    for each in filter(judged, operations):
        for setting in each["allowances"]:
            by_setting.setdefault(setting, []).append(each["op"])
    return page(
        "## Allowances",
        f"An [allowance]({top}/spec/profiles.md#allowances) is a setting in the engine's profile "
        "that makes the judge less strict than usual. The counts on this page use these "
        "allowances:",
        table(["setting", "operations"], [[code(setting), spec_pages.show_operations(names)]
                                          for setting, names in sorted(by_setting.items())])
    ) if by_setting else ""


def subject_pages(engine: Engine, subject: Subject, operations: Sequence[Json]) -> dict[str, str]:
    """By file name: the subject's page, and any further pages of its examples."""
    findings = [each for each in engine.findings if spec_pages.subject_of(each["op"]) == subject]
    examples: dict[str, list[Json]] = {}
    for each in filter(has_example, findings):
        examples.setdefault(place_of(each, engine).file, []).append(each)
    title, main = f"# {escape(engine.title)}: {subject.title}", f"{subject.name}.md"
    version = f"[{escape(engine.title)}](../{engine.name}.md) {escape(engine.report['version'])}"
    own = examples.pop(main, [])
    return {main: page(
        title,
        f"{version} answers {sum(map(bool, map(judged, operations)))} of the "
        f"{counted(len(spec_pages.subjects()[subject]), 'operation')} in this part of the "
        f"{subject.spec_link(TOP)}. It has {findings_in_words(findings)}. "
        "[Engines](../../engines.md#how-to-read-the-counts) explains the counts and the terms.",
        operations_table(operations), findings_part(engine, findings),
        conventions_part(engine, operations), allowances_part(operations, TOP),
        unchecked_part(operations),
        page("## Reading the examples", READING_AN_EXAMPLE) if own else "",
        engine_findings.sections(engine, own),
    )} | {file: page(
        f"{title}, {shown[0]['kind']}",
        f"This page has the examples of {counted(len(shown), 'finding')} of the kind "
        f"*{shown[0]['kind']}* in {version}. [{subject.title}]({main}) has the counts, and lists "
        "all the findings in this subject.",
        READING_AN_EXAMPLE, engine_findings.sections(engine, shown),
    ) for file, shown in examples.items()}


def census_part(census: Census, name: str) -> str:
    return page(
        f"The adapter tests {len(census.tested)} of the engine's {census.total} geometry queries, "
        "as counted by [the same rules for every engine](../engines.md#queries-tested). "
        + (f"[Untested queries]({name}/untested.md) lists the other {len(census.untested)}, with "
           "the reason for each. " if census.untested else "")
        + f"The [census](../../src/adapters/{name}/{FILE_NAME}) lists them all.",
        f"What was counted: {escape(census.reference).rstrip('.')}.")


def untested_page(census: Census, name: str, title: str) -> str:
    return page(
        f"# {escape(title)}: untested queries",
        f"The adapter for [{escape(title)}](../{name}.md#untested-queries) does not test these "
        f"{len(census.untested)} of the engine's {census.total} geometry queries. A wrong result "
        "from one of them would not show in the reports.",
        table(["function", "why it is not tested"],
              [[code(function), escape(reason)]
               for reason, functions in census.untested_by_reason().items()
               for function in functions]))


def subjects_table(engine: Engine, by_subject: dict[Subject, list[Json]]) -> str:
    rows = []
    for subject, operations in by_subject.items():
        own = [each for each in engine.findings if spec_pages.subject_of(each["op"]) == subject]
        everyday = sum(map(is_everyday, own))
        rows.append([f"[{subject.title}]({engine.name}/{subject.name}.md)",
                     str(sum(map(bool, map(judged, operations)))), *verdict_cells(operations),
                     f"{sum(map(declined, operations)):,}", str(everyday),
                     str(len(own) - everyday)])
    return table(["subject", "operations", "cases judged", *VERDICTS, "cases declined",
                  "everyday findings", "other findings"], rows, "l" + "r" * 9)


def everyday_part(engine: Engine) -> str:
    rows = [[*naming_cells(each, engine, f"{engine.name}/"),
             spec_pages.cite(each["clause"], "../.."),
             IN_NEWEST_RELEASE[engine_findings.audit_of(engine, each)["status"]]]
            for each in engine.findings if is_everyday(each)]
    return page(
        "## On everyday input",
        "These faults show on [input that any game could meet](../../spec/suite.md#everyday-input)"
        ". The largest come first. Each link leads to an example that you can replay.",
        table(["operation", "kind", "clause", "in the newest release"], rows)) if rows else ""


def summary_page(engine: Engine, by_subject: dict[Subject, list[Json]]) -> str:
    operations = engine.report["operations"]
    refused = sum(map(declined, operations))
    return page(
        f"# {escape(engine.title)}",
        f"Version {escape(engine.report['version'])} answers {len(answered(engine))} of the "
        f"specification's {len(spec_pages.operations())} operations. Of the "
        f"{sum(map(judged, operations)):,} answers that were judged, "
        f"{verdicts(operations)['fault']:,} are faults. The engine has "
        f"{findings_in_words(engine.findings)}."
        + (f" The adapter declined another {counted(refused, 'case')}, which were not judged."
           if refused else ""),
        "[Engines](../engines.md#how-to-read-the-counts) explains the counts and the terms. "
        f"The [adapter's notes](../../src/adapters/{engine.name}/README.md) say which functions "
        "are called, and say more about the faults.",
        "## By subject",
        "Each subject's page has the counts for each operation, the findings, the engine's "
        "conventions, and any fields of its answers that were not checked.",
        subjects_table(engine, by_subject), everyday_part(engine),
        allowances_part(operations, "../.."),
        "## Untested queries", census_part(engine.census, engine.name))


def pages(engine: Engine) -> dict[str, str]:
    by_subject = spec_pages.by_subject(
        (each for each in engine.report["operations"] if judged(each) or declined(each)),
        lambda each: str(each["op"]))
    inner = {file: text for subject, operations in by_subject.items()
             for file, text in subject_pages(engine, subject, operations).items()}
    if engine.census.untested:
        inner["untested.md"] = untested_page(engine.census, engine.name, engine.title)
    return ({f"engines/{engine.name}.md": summary_page(engine, by_subject),
             f"engines/{engine.name}.json": engine_findings.data_file(engine)}
            | {f"engines/{engine.name}/{file}": text for file, text in inner.items()}
            | {f"engines/{name}": picture for finding in engine.findings
               for name, picture in engine_findings.pictures(engine, finding).items()})

"""An engine's findings: the page that shows each one, its section there, and ENGINE.json."""

import json
import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

import spec_pages
from engine_counts import VERDICTS, answered
from measurements import Engine, Json
from pages import anchor_of, code, escape, page

# A subject with more examples than this has a further page for each kind of fault.
MOST_EXAMPLES = 10
# In characters. A longer line of an example, such as a whole mesh, is cut.
LONGEST_EVIDENCE = 500
# The operations whose errors need not be lengths (ACCURACY-4).
NOT_LENGTHS = ("*.volume", "capsule.axis", "geometry3d.get_triangle_barycentric_coords", "quat.*",
               "transform.from_trs", "transform.try_transform_normal", "vector.*")
NEWEST_RELEASE = {"present": "The newest release, {}, still has this fault.",
                  "fixed": "The newest release, {}, no longer has this fault.",
                  "unknown": "It is not known whether the newest release has this fault."}


@dataclass(frozen=True)
class Place:
    """Where a finding is shown."""

    file: str  # In the engine's folder of pages.
    anchor: str  # Empty if the finding has only a table row.


def is_everyday(finding: Json) -> bool:
    return bool(finding["everyday"])


def has_example(finding: Json) -> bool:
    """A fault on hard input recurs for every shape of a query, so it gets only a table row."""
    return is_everyday(finding) or not spec_pages.shape_query_of(finding["op"])


def hyphenated(kind: str) -> str:
    return kind.replace(" ", "-")


def heading_of(finding: Json) -> str:
    return f"{code(finding['op'])}: {finding['kind']}"


def place_of(finding: Json, engine: Engine) -> Place:
    subject = spec_pages.subject_of(finding["op"])
    if not has_example(finding):
        return Place(f"{subject.name}.md", "")
    examples = sum(has_example(each) for each in engine.findings
                   if spec_pages.subject_of(each["op"]) == subject)
    suffix = f"-{hyphenated(finding['kind'])}" if examples > MOST_EXAMPLES else ""
    return Place(f"{subject.name}{suffix}.md", anchor_of(heading_of(finding)))


def pictures(engine: Engine, finding: Json) -> dict[str, str]:
    """By file name. Only the everyday findings are drawn here; `check --html` draws them all."""
    stem = f"{engine.name}-{finding['op']}-{hyphenated(finding['kind'])}"
    return {f"{stem}{suffix}.svg": panel
            for suffix, panel in zip(("", "-close-up"), finding["panels"]) if is_everyday(finding)}


def audit_of(engine: Engine, finding: Json) -> Json:
    """What the adapter's findings.toml says of an everyday finding."""
    for each in engine.audit:
        if (each["op"], each["kind"]) == (finding["op"], finding["kind"]):
            return each
    raise RuntimeError(f"src/adapters/{engine.name}/findings.toml does not say whether the newest "
                       f"release has the everyday finding {finding['op']}: {finding['kind']}")


def newest_release(engine: Engine, finding: Json) -> str:
    if not is_everyday(finding):
        return ""
    audit = audit_of(engine, finding)
    verdict = NEWEST_RELEASE[audit["status"]].format(audit.get("newest"))
    return f"**{escape(verdict)}** {audit['evidence']}"


def evidence_of(engine: Engine, finding: Json) -> str:
    """As the command prints it. A cut command would not run, so a shorter one replaces it."""
    lines = []
    for line in finding["evidence"].replace("replay  build/plumbline", "replay  ./run").split("\n"):
        if len(line) <= LONGEST_EVIDENCE:
            lines.append(line)
        elif line.startswith("replay  "):
            lines.append(f"replay  ./run check {engine.name} --all --ops {finding['op']}")
        else:
            lines.append(f"{line[:LONGEST_EVIDENCE]}… (the replay command prints all of it)")
    return "\n".join(lines)


def extent_of(finding: Json) -> str:
    """Spells out the command's "14 cases in strict, tiny; up to 90 units"."""
    text, _, largest = finding["extent"].partition("; up to ")
    cases, _, families = text.partition(" in ")
    # The command counts the families if there are too many to name.
    if not re.fullmatch(r"\d+ families", families):
        families = f"the {'families' if ',' in families else 'family'} {families}"
    return escape(f"{cases} in {families}" + f", with errors of up to {largest}" * bool(largest))


def charge_of(finding: Json) -> str:
    """Spells out the command's "TRIANGLE-8, by 0.354", where a bare number is mostly a length."""
    clause, comma, size = finding["charge"].partition(",")
    if not any(fnmatchcase(finding["op"], glob) for glob in NOT_LENGTHS):
        size = re.sub(r"^ by (\S+)$", r" by a length of \1", size)
    return f"{spec_pages.cite(clause, '../../..')}{comma}{size}"


def section(engine: Engine, finding: Json) -> str:
    """For a page in the engine's folder."""
    figures = " ".join(f"![The input and both answers](../{name})"
                       for name in pictures(engine, finding))
    notes = escape(" ".join(finding["notes"]))
    return page(
        f"### {heading_of(finding)}",
        f"Seen in {extent_of(finding)}. The example breaks {charge_of(finding)}.",
        newest_release(engine, finding),
        f"{figures}<br>{notes}" if figures and notes else figures,
        # An indented block, which no text can close.
        textwrap.indent(evidence_of(engine, finding), "    "))


def sections(engine: Engine, findings: Sequence[Json]) -> str:
    parts = []
    for heading, everyday in ("On everyday input", True), ("On hard input only", False):
        if own := [section(engine, each) for each in findings if is_everyday(each) == everyday]:
            parts += [f"## {heading}", *own]
    return page(*parts) if parts else ""


def entry_of(engine: Engine, finding: Json) -> Json:
    place = place_of(finding, engine)
    return {"id": f"{engine.name}/{finding['op']}/{hyphenated(finding['kind'])}",
            **{key: finding[key] for key in ("op", "kind", "everyday", "clause")},
            "page": f"engines/{engine.name}/{place.file}", "anchor": place.anchor,
            "record": finding["record"]}


def data_file(engine: Engine) -> str:
    """For the site's scoreboard and the playground. Each operation and finding has one line."""
    def compact(value: object) -> str:
        return json.dumps(value, separators=(",", ":"))

    def listed(items: Sequence[Json]) -> str:
        return "[\n" + ",\n".join(map(compact, items)) + "\n]" if items else "[]"

    about = {"format": 1, "engine": engine.name, "title": engine.title,
             "version": engine.report["version"]}
    operations = [{"op": each["op"], "verdicts": {key: each["verdicts"][key] for key in VERDICTS}}
                  for each in answered(engine)]
    findings = sorted((entry_of(engine, each) for each in engine.findings),
                      key=lambda entry: str(entry["id"]))
    return (f'{compact(about)[:-1]},\n"operations":{listed(operations)},\n'
            f'"findings":{listed(findings)}}}\n')

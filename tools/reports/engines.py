"""reports/engines.md, the scoreboard, and a page of findings for each engine."""

import textwrap
from collections import Counter
from collections.abc import Sequence

import spec_pages
from census import FILE_NAME, Census
from measurements import Engine, Json
from pages import code, escape, page, table

VERDICTS = "exact", "rounding", "convention", "fault"
CONSERVATIVE, LOOSE = "JUDGE-15", "JUDGE-16"
NEWEST_RELEASE = {"present": "The newest release, {}, still has it.",
                  "fixed": "The newest release, {}, no longer has it.",
                  "unknown": "Whether the newest release has it is not known."}

INTRODUCTION = """
Each engine on the [standard suite](../spec/suite.md), under its own [profile](../spec/profiles.md).
Read the counts with care:

- **They are not rates in play.** All families but `ordinary` aim at weak spots: slivers, tiny and
  far shapes, degenerate input. Careful binary32 code has faults there too.
- **They are no ranking.** An engine that offers more and harder operations has more to get wrong.
  One that computes in doubles is judged on binary32 input, which is easy for it. A physics engine
  may trade digits for speed by design.
- **A convention is not a fault.** It is another choice on a [boundary](boundaries.md), or a
  [cutoff](tolerances.md), that the engine's profile declares; or an answer
  [on the safe side](#on-the-safe-side).

A *finding* is the faults of one operation and kind. An *everyday* one shows on
[everyday input](../spec/suite.md#everyday-input). Each of those was checked against the engine's
documents, and reproduced by a direct call. The engine's page says whether its newest release
still has it. The adapters for convex shapes take an engine's margin off, so the page also says
whether such a finding shows at the default one.
"""

SAFE_SIDE = """
A frustum test may be [conservative](../spec/judging.md#judge-15), and keep a shape that no one
plane rejects. A bounding volume may be [loose](../spec/judging.md#judge-16), and its *looseness* is
its size over that of the smallest. Both cost time and lose nothing, so they count as conventions.
A blank means that the engine has no such operation. Its page has the figures of each one.
"""

CENSUS = """
Each adapter has a census of its engine's 3D geometry queries, made from the engine's own headers,
typings or reference. The engine's page says which classes were counted, and lists the queries that
are not tested. The entries are model-labelled, by one rule:

- **What is counted:** every public function of the engine's 3D shape classes and of its geometry
  or collision helpers. For a physics engine, those are its stateless narrow-phase and shape
  queries. From vector, quaternion and matrix classes, only what relates a 3D vector to another
  direction, or turns or transforms a vector or a shape. Overloads count once, unless they take
  different shapes, and so does a function that takes any shape.
- **A query** relates two objects, measures one, builds one around or through others, or transforms
  one. Constructors and accessors that only store or return fields are not queries. Nor are copying,
  equality, text, 2D, or a function that takes a scene graph or a world.
- **It is tested** if a wrong result from it would show as a fault in `plumbline check`: the adapter
  calls it, directly or through another function of the engine.
"""


def verdicts(engine: Engine) -> Counter[str]:
    return sum((Counter(each["verdicts"]) for each in engine.report["operations"]), Counter())


def judged(operation: Json) -> int:
    return sum(operation["verdicts"][verdict] for verdict in VERDICTS)


def answered(engine: Engine) -> list[Json]:
    return [each for each in engine.report["operations"] if judged(each)]


def is_everyday(finding: Json) -> bool:
    return bool(finding["everyday"])


def pictures(engine: Engine, finding: Json) -> dict[str, str]:
    """By file name. Only the everyday findings are drawn here; `check --html` draws them all."""
    stem = f"{engine.name}-{finding['op']}-{finding['kind']}".replace(" ", "-")
    return {f"{stem}{suffix}.svg": panel
            for suffix, panel in zip(("", "-close-up"), finding["panels"]) if is_everyday(finding)}


def newest_release(engine: Engine, finding: Json) -> str:
    """What the adapter's findings.toml says of an everyday finding."""
    if not is_everyday(finding):
        return ""
    for each in engine.audit:
        if (each["op"], each["kind"]) == (finding["op"], finding["kind"]):
            verdict = NEWEST_RELEASE[each["status"]].format(each.get("newest"))
            return f"**{escape(verdict)}** {each['evidence']}"
    raise RuntimeError(f"src/adapters/{engine.name}/findings.toml does not say whether the newest "
                       f"release has the everyday finding {finding['op']}: {finding['kind']}")


def finding_section(engine: Engine, finding: Json) -> str:
    figures = " ".join(f"![The input and both answers]({name})"
                       for name in pictures(engine, finding))
    clause, comma, size = finding["charge"].partition(",")
    evidence = finding["evidence"].replace("replay  build/plumbline", "replay  ./run")
    return page(
        f"### {code(finding['op'])}: {finding['kind']}",
        f"{escape(finding['extent'])}. This one: {spec_pages.cite(clause, '../..')}{comma}{size}.",
        newest_release(engine, finding),
        figures, escape(" ".join(finding["notes"])) if figures else "",
        # An indented block, which no text can close.
        textwrap.indent(evidence, "    "))


def findings_part(engine: Engine, everyday: bool) -> str:
    """Trouble with hard input recurs for every shape of a query, so that is a table."""
    chosen = [each for each in engine.findings if is_everyday(each) == everyday]
    listed = [each for each in chosen if spec_pages.shape_query_of(each["op"]) and not everyday]
    return page(
        *(finding_section(engine, each) for each in chosen if each not in listed),
        page("### Queries on many shapes",
             f"`./run check {engine.name} --all --ops OPERATION` shows an example of each.",
             table(["operation", "kind", "seen in"],
                   [[code(each["op"]), each["kind"], escape(each["extent"])] for each in listed]))
        if listed else "").strip("\n") or "None."


def conventions_table(engine: Engine) -> str:
    """Without those that err on the safe side, which have their own table."""
    rows = []
    for each in answered(engine):
        counts = {clause: count for clause, count in each["conventions"].items()
                  if clause not in (CONSERVATIVE, LOOSE)}
        if counts:
            rows.append([code(each["op"]), f"{sum(counts.values()):,}",
                         ", ".join(spec_pages.cite(clause, "../..") for clause in counts)])
    return table(["operation", "cases", "where the specification goes by"], rows, "lr")


def may_be(clause: str, engine: Engine) -> list[Json]:
    """The operations in which the engine's answers could be conservative, or loose."""
    def could(name: str) -> bool:
        if clause == LOOSE:
            return name in spec_pages.operations_on("enclosure.md")
        return name.startswith("classify.") and "frustum" in name and not name.endswith("_point")

    return [each for each in answered(engine) if could(each["op"])]


def share_of(clause: str, operations: Sequence[Json]) -> str:
    count = sum(each["conventions"].get(clause, 0) for each in operations)
    return f"{count:,} of {sum(map(judged, operations)):,}" if operations else ""


def looseness(operations: Sequence[Json]) -> str:
    return f"{max(each.get('looseness', 1) for each in operations):.3g}" if operations else ""


def safe_side_part(engine: Engine) -> str:
    rows = [[code(each["op"]), f"[{word}](../engines.md#on-the-safe-side)",
             share_of(clause, [each]), looseness([each]) if clause == LOOSE else ""]
            for clause, word in [(CONSERVATIVE, "conservative"), (LOOSE, "loose")]
            for each in may_be(clause, engine) if clause in each["conventions"]]
    return page("These cost time and lose nothing, so they need no profile.",
                table(["operation", "is", "in cases", "greatest looseness"], rows, "llrr")) \
        if rows else ""


def limits(engine: Engine) -> str:
    """Folded, since most engines decline some input in dozens of operations."""
    caveats = engine.report["caveats"]
    return page(
        f"<details><summary>Limits of these counts: {', '.join(caveats)}</summary>",
        "\n".join(f"- **{label.capitalize()}:** {escape('; '.join(items))}."
                  for label, items in caveats.items()),
        "</details>") if caveats else ""


def census_part(census: Census, name: str) -> str:
    return page(
        f"{len(census.untested)} of its {census.total} geometry queries are not tested, by the "
        f"[scoreboard's rule](../engines.md#queries-tested). The "
        f"[census](../../src/adapters/{name}/{FILE_NAME}) also has those that are. "
        f"Counted: {escape(census.reference).rstrip('.')}.",
        table(["why", "functions"], [[escape(reason), ", ".join(map(code, functions))]
                                     for reason, functions in census.untested_by_reason().items()])
        if census.untested else "")


def engine_page(engine: Engine) -> str:
    folder = f"../../src/adapters/{engine.name}"
    return page(
        f"# {escape(engine.title)}",
        f"Version {escape(engine.report['version'])}, in {len(answered(engine))} operations. "
        f"The [adapter's notes]({folder}/README.md) say what is called, and more on the faults. "
        "See the [scoreboard](../engines.md) for how to read the counts. In a picture the input is "
        "grey, the right answer blue, and the engine's orange.",
        limits(engine),
        "## On everyday input", findings_part(engine, everyday=True),
        "## Other findings", findings_part(engine, everyday=False),
        "## Conventions",
        f"These answers are not the specification's, but are right under the engine's "
        f"[profile]({folder}/profile.toml), or with no cutoff at all. They are no faults.",
        conventions_table(engine), safe_side_part(engine),
        "## Untested queries", census_part(engine.census, engine.name))


def scoreboard(engines: Sequence[Engine]) -> str:
    rows = []
    for engine in engines:
        counts = verdicts(engine)
        everyday = sum(map(is_everyday, engine.findings))
        rows.append([f"[{escape(engine.title)}](engines/{engine.name}.md)",
                     escape(engine.report["version"]), str(len(answered(engine))),
                     f"{sum(map(judged, answered(engine))):,}",
                     *(f"{counts[verdict]:,}" for verdict in VERDICTS), str(everyday),
                     str(len(engine.findings) - everyday)])
    return table(["engine", "version", "operations", "cases", *VERDICTS, "everyday findings",
                  "other findings"], rows, "ll" + "r" * 8)


def safe_side_table(engines: Sequence[Engine]) -> str:
    rows = [[f"[{escape(engine.title)}](engines/{engine.name}.md#conventions)",
             share_of(CONSERVATIVE, may_be(CONSERVATIVE, engine)),
             share_of(LOOSE, may_be(LOOSE, engine)), looseness(may_be(LOOSE, engine))]
            for engine in engines]
    return table(["engine", "conservative frustum tests", "loose volumes", "greatest looseness"],
                 [row for row in rows if any(row[1:])], "lrrr")


def census_table(engines: Sequence[Engine]) -> str:
    rows = []
    for engine in engines:
        census = engine.census
        percent = round(100 * census.share_tested)
        rows.append([f"[{escape(engine.title)}](engines/{engine.name}.md#untested-queries)",
                     str(census.total), str(len(census.tested)), f"{percent}%",
                     str(len(census.untested)), f"{100 - percent}%"])
    return table(["engine", "queries", "tested", "share", "untested", "share"], rows, "lrrrrr")


def pages(engines: Sequence[Engine]) -> dict[str, str]:
    files = {f"engines/{name}": picture for engine in engines for finding in engine.findings
             for name, picture in pictures(engine, finding).items()}
    return files | {f"engines/{engine.name}.md": engine_page(engine) for engine in engines} | {
        "engines.md": page(
            "# Engines", INTRODUCTION,
            scoreboard([engine for engine in engines if engine.probed]),
            "A recording is judged on the cases that it holds. They are not the suite's, "
            "and its examples cannot be shrunk.",
            scoreboard([engine for engine in engines if not engine.probed]),
            "## On the safe side", SAFE_SIDE, safe_side_table(engines),
            "## Queries tested", CENSUS, census_table(engines))}

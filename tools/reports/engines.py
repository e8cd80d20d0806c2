"""reports/engines.md, the scoreboard, and a page of findings for each engine."""

import textwrap
from collections import Counter
from collections.abc import Sequence

import spec_pages
from measurements import Engine, Json, is_of_convex_shapes
from pages import code, escape, page, table

VERDICTS = "exact", "rounding", "convention", "fault"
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
  [cutoff](tolerances.md), that the engine's profile declares.

A *finding* is the faults of one operation and kind. An *everyday* one shows on
[everyday input](../spec/suite.md#everyday-input). Each of those was checked against the engine's
documents, and reproduced by a direct call. The engine's page says whether its newest release
still has it. The adapters for convex shapes take an engine's margin off, so the page also says
whether such a finding shows at the default one.
"""


def verdicts(engine: Engine) -> Counter[str]:
    return sum((Counter(each["verdicts"]) for each in engine.report["operations"]), Counter())


def answered(engine: Engine) -> int:
    return sum(any(each["verdicts"][verdict] for verdict in VERDICTS)
               for each in engine.report["operations"])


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
    """A solver's trouble with hard input recurs for every pair of shapes, so that is a table."""
    chosen = [each for each in engine.findings if is_everyday(each) == everyday]
    listed = [each for each in chosen if is_of_convex_shapes(each["op"]) and not everyday]
    return page(
        *(finding_section(engine, each) for each in chosen if each not in listed),
        page("### Convex shapes",
             f"`./run check {engine.name} --all --ops OPERATION` shows an example of each.",
             table(["operation", "kind", "seen in"],
                   [[code(each["op"]), each["kind"], escape(each["extent"])] for each in listed]))
        if listed else "").strip("\n") or "None."


def conventions_table(engine: Engine) -> str:
    rows = [[code(each["op"]), f"{each['verdicts']['convention']:,}",
             ", ".join(spec_pages.cite(clause, "../..") for clause in each["conventions"])]
            for each in engine.report["operations"] if each["conventions"]]
    return table(["operation", "cases", "where the specification goes by"], rows, "lr")


def limits(engine: Engine) -> str:
    """What the counts do not cover."""
    return "\n".join(f"- **{label.capitalize()}:** {escape('; '.join(items))}."
                     for label, items in engine.report["caveats"].items())


def engine_page(engine: Engine) -> str:
    folder = f"../../src/adapters/{engine.name}"
    return page(
        f"# {escape(engine.title)}",
        f"Version {escape(engine.report['version'])}, in {answered(engine)} operations. The "
        f"[adapter's notes]({folder}/README.md) say what is called, and more on the faults. "
        "See the [scoreboard](../engines.md) for how to read the counts. In a picture the input is "
        "grey, the right answer blue, and the engine's orange.",
        limits(engine),
        "## On everyday input", findings_part(engine, everyday=True),
        "## Other findings", findings_part(engine, everyday=False),
        "## Conventions",
        f"These answers are not the specification's, but are right under the engine's "
        f"[profile]({folder}/profile.toml), or with no cutoff at all. They are no faults.",
        conventions_table(engine))


def scoreboard(engines: Sequence[Engine]) -> str:
    rows = []
    for engine in engines:
        counts = verdicts(engine)
        judged = sum(counts[verdict] for verdict in VERDICTS)
        everyday = sum(map(is_everyday, engine.findings))
        rows.append([f"[{escape(engine.title)}](engines/{engine.name}.md)",
                     escape(engine.report["version"]), str(answered(engine)), f"{judged:,}",
                     *(f"{counts[verdict]:,}" for verdict in VERDICTS), str(everyday),
                     str(len(engine.findings) - everyday)])
    return table(["engine", "version", "operations", "cases", *VERDICTS, "everyday findings",
                  "other findings"], rows, "ll" + "r" * 8)


def pages(engines: Sequence[Engine]) -> dict[str, str]:
    files = {f"engines/{name}": picture for engine in engines for finding in engine.findings
             for name, picture in pictures(engine, finding).items()}
    return files | {f"engines/{engine.name}.md": engine_page(engine) for engine in engines} | {
        "engines.md": page(
            "# Engines", INTRODUCTION,
            scoreboard([engine for engine in engines if engine.probed]),
            "A recording is judged on the cases that it holds. They are not the suite's, "
            "and its examples cannot be shrunk.",
            scoreboard([engine for engine in engines if not engine.probed]))}

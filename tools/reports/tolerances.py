"""reports/tolerances.md and its folder: what each tolerance costs, and what the engines use."""

import math
import re
from collections.abc import Callable, Sequence

import spec_pages
from engine_counts import answered
from measurements import Engine, Json
from pages import code, counted, escape, page, table
from spec_pages import Subject


def length(metres: float) -> str:
    for size, unit in (1, "m"), (1e-3, "mm"), (1e-6, "µm"):
        if metres >= size * 0.999:
            return f"{metres / size:.3g} {unit}"
    return f"{metres / 1e-9:.3g} nm"


def finer_than_a_step(value: float) -> str:
    """The distance from the origin beyond which binary32 coordinates are over `value` apart."""
    return length(2.0 ** (math.floor(math.log2(value)) + 24))


def grazing(value: float) -> str:
    return f"approaches the plane by less than {length(1000 * value)} per kilometre"


# What is lost, given the tolerance's value, in a world whose unit is the metre.
COSTS: dict[str, Callable[[float], str]] = {
    "ray_parallel": lambda v: "A ray misses a triangle if it is nearly parallel to the triangle's "
    f"plane: that is, if it {grazing(v)}. The size of the triangle and the length of the direction "
    "do not matter. Segments are not affected.",
    "plane_parallel": lambda v: f"A ray or segment misses a plane if it {grazing(v)}. Starting 1 m "
    f"above the plane, such a ray would have hit more than {1e-3 / v:,.0f} km away.",
    "triangle_start": lambda v: f"With a unit direction, a triangle within {length(v)} of the "
    "start is not hit. That distance grows with the length of the direction: a segment of 1 km "
    f"hits nothing in its first {length(1000 * v)}.",
    "short_segment": lambda v: f"A step shorter than {length(v)} enters a solid without a hit. At "
    f"60 steps a second, that is a speed below {length(60 * v)}/s.",
    "point_segment": lambda v: f"A segment shorter than {length(math.sqrt(v))} is treated as its "
    "first end point. The closest point on the segment moves by no more than that length. But the "
    "closest point on the segment's infinite line is lost altogether.",
    "clip_band": lambda v: f"A clipped polygon may stick out of the plane by {length(v)}. Beyond "
    f"{finer_than_a_step(v)} from the origin, the band is narrower than the spacing of binary32, "
    "so it no longer prevents slivers.",
    "hull_band": lambda v: f"A corner may lie {length(v)} outside the solid. Beyond "
    f"{finer_than_a_step(v)} from the origin, the band is narrower than the spacing of binary32. "
    "That far out, where four rounded planes should meet in one corner, the corner of any three "
    "is kept only if it is truly inside the fourth.",
    "hull_triple": lambda v: "A corner is lost if its three planes nearly share a line. For "
    f"example, two of them are within {math.degrees(v):.2g}° of parallel, and the third is "
    "perpendicular to both.",
    "aabb_approx": lambda v: f"Near the origin, boxes are equal if they differ by less than "
    f"{length(v)}. A kilometre away, they are equal if they differ by less than "
    f"{length(1000 * v)}.",
    "capsule_approx": lambda v: f"Capsules that differ by {length(v)} are equal, so `==` is not "
    f"transitive. Beyond {finer_than_a_step(v)} from the origin, coordinates must be identical to "
    "count as equal.",
    "normalize_floor": lambda v: f"A vector up to {length(math.sqrt(v))} long has no direction. "
    f"Nor has the cross product of two perpendicular edges that are {length(v ** 0.25)} long.",
    "normal_floor": lambda v: f"A normal cannot be transformed by a uniform scale below "
    f"{v ** (1 / 3):.3g} or above {v ** -0.5:,.0f}. A model in millimetres that is scaled to "
    "metres loses all its normals.",
    "zoom_floor": lambda v: f"A camera cannot zoom out by more than {1 / v:,.0f} times. Past that, "
    "its view jumps back to a zoom of 1.",
}

# What a newcomer needs besides the specification's short text on a tolerance or a switch.
NOTES = {
    "triangle_start": "In other words, this tolerance cannot guarantee that the ray leaves the "
    "surface. `restart_point`, which that clause defines, gives a start point that is checked "
    "exactly to be off the mesh.",
    "triangle_determinant": "N = (b − a) × (c − a) is the triangle's normal before it is "
    "normalized, so N·v shrinks with the triangle's area.",
    "capsule_approx": "That table is the specification's "
    "[table of tolerances](../../spec/tolerances.md).",
    "approximate_length": "That is a TOML table in the engine's profile, such as "
    '`[operations."contact.sphere_vs_box"]`.',
}

TERMS = """
Each definition and each reason is quoted from the specification, which uses these terms:

- *The source* means the engine API documents that the first operations were taken from. A
  tolerance's [origin](../../spec/README.md#origins) says where its value comes from: those
  documents, Godot 4, or Plumbline itself.
- L is the unit of length, and a unit of 1 means a pure number. The costs assume that L is a metre.
- v is a ray's direction, or `to` − `from` for a segment. It need not be normalized. A hit is at
  `from` + t·v, so t is in multiples of v.
- A plane with the normal n holds the points p for which n·p = d.
- A *vector* with an id is one of the specification's [test cases](../../spec/vectors/README.md).
"""

SOLVERS_PAGE = "solvers.md"

MEASURING = """
[`plumbline probe`](../docs/diagnosis.md#probe) measures an engine's thresholds from outside. It
searches for the value at which the engine's answer flips, and accepts that value only if the
search finds it again on input of another size.

- A value of 0 means that the engine shows no such threshold.
- An engine is not listed if it lacks the operation, or if its answers fit no single value.
- An engine that is listed twice has different values in different operations.
"""

OTHER_CUTOFFS = """
Some engines have cutoffs of a form that the specification does not have. Most are an absolute limit
on a product of lengths, which makes the engine miss small shapes. Each is a
[switch](../spec/profiles.md#switches) that a profile can set. An engine that is not listed has no
such cutoff, or lacks the operation.
"""

SOLVERS = """
The specification has no tolerance for overlaps, distances, penetration depths, casts, rays at
convex shapes, meshes or hulls. A physics engine usually has some: it pads its shapes with a margin,
and stops iterating when it is close enough. A [profile](../../spec/profiles.md#switches) declares
these numbers, and the judge then [allows for them](../../spec/judging.md#judge-14).

- A *measured* value is what [`plumbline probe`](../../docs/diagnosis.md#probe) finds from outside.
  A measured tolerance includes headroom above the errors that the probe saw.
- A *declared* value is what the engine's profile states. The reports use the declared values.
"""

SLACK = """
A profile can also raise an operation's [slack](../../spec/judging.md#judge-6): the number of units
by which an answer may be off and still count as rounding. This suits an error that grows with the
size of the shapes.
"""


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 1000 else f"{value:.3g}".replace("e-0", "e-")


def probed_values(engine: Engine, switch: str) -> dict[float, list[str]]:
    """The operations, or globs of them, that have each value. None are named for a general one."""
    profile = engine.probed or {}
    found: dict[float, list[str]] = {}
    for name, settings in profile.get("operations", {}).items():
        if switch in settings:
            found.setdefault(settings[switch], []).append(name)
    if switch in profile.get("conventions", {}):
        found[profile["conventions"][switch]] = []
    return dict(sorted(found.items()))


def declared_values(engine: Engine, switch: str) -> dict[float, list[str]]:
    """The operations that the profile gives each value, where that makes an allowance."""
    found: dict[float, list[str]] = {}
    for operation in answered(engine):
        for name, _, value in (each.partition(" = ") for each in operation["allowances"]):
            if name == switch:
                found.setdefault(float(value), []).append(operation["op"])
    return dict(sorted(found.items()))


def users_of(switch: str, engines: Sequence[Engine]) -> list[str]:
    return [engine.name for engine in engines if any(probed_values(engine, switch))]


def engines_table(switch: str, engines: Sequence[Engine]) -> str:
    by_value: dict[float, list[str]] = {}
    for engine in engines:
        values = probed_values(engine, switch)
        for value, names in values.items():
            where = f" (in {spec_pages.show_operations(names)})" if names else ""
            by_value.setdefault(float(f"{value:.3g}"), []).append(engine.name + where)
    if not by_value:
        return "No engine's value could be measured."
    return table(["measured value", "engines"],
                 [[number(value) if value else "0 (none)", ", ".join(names)]
                  for value, names in sorted(by_value.items())], "rl")


def flips(name: str, vectors: Sequence[Json]) -> str:
    """The arguments that a pair of vectors share are shown once, and the others for each."""
    own = [vector for vector in vectors if name in vector["id"]]
    if not own or len(own) % 2:
        raise ValueError(f"the vectors of {name} do not come in pairs")
    rows = []
    for first, second in zip(own[::2], own[1::2]):
        differs = [one != other for one, other in zip(first["input"], second["input"])]
        shared = "  ".join(part for part, own in zip(first["input"], differs) if not own)
        lead = code(first["op"]) + (f"<br>{code(shared)}" if shared else "")
        for vector in first, second:
            changed = "  ".join(part for part, own in zip(vector["input"], differs) if own)
            rows.append([lead if vector is first else "", code(changed), code(vector["right"]),
                         escape(vector["id"])])
    return table(["operation", "adjacent inputs", "answer", "vector"], rows)


def clause_links(text: str) -> str:
    """Text from a table of the specification, with each clause as a link."""
    return re.sub(spec_pages.CLAUSE_ID, lambda match: spec_pages.cite(match[0], "../.."),
                  re.sub(spec_pages.LINK, r"\1", text))


def quoted(name: str, text: str) -> str:
    return f"{clause_links(text)} {NOTES.get(name, '')}".rstrip()


def definition_of(switch: str) -> str:
    return f"**What the value means.** {quoted(switch, spec_pages.switches()[switch]['meaning'])}"


def tolerance_section(name: str, vectors: Sequence[Json], engines: Sequence[Engine]) -> str:
    row = spec_pages.tolerances()[name]
    sign = row["comparison"].strip("`")
    wording = {"<": "below", "<=": "at most", ">": "above"}[sign]
    return page(
        f"## `{name}`",
        table(["value", "quantity", "unit", "applies when the quantity is", "effect", "origin",
               "clauses"],
              [[row["value"], row["quantity"], row["unit"], f"{wording} the value", row["effect"],
                row["origin"], clause_links(row["used by"])]]),
        f"**Why it exists.** {quoted(name, row['reason'])}",
        f"**What it costs.** {COSTS[name](float(row['value']))}",
        "**Where the answer flips.** The inputs of each pair are neighbouring binary32 values.",
        flips(name, vectors),
        "**What the engines use.**", engines_table(name, engines))


def cutoff_section(name: str, engines: Sequence[Engine]) -> str:
    return page(f"## `{name}`",
                "The specification does not have this cutoff, but some engines do.",
                definition_of(name), engines_table(name, engines))


def subjects_of(switch: str) -> list[Subject]:
    """The first subject's page has the switch's section. A solver's setting has no subject."""
    row = (spec_pages.tolerances() | spec_pages.switches()).get(switch, {})
    clauses = spec_pages.clauses_in(row.get("used by", row.get("meaning", "")))
    spec_files = dict.fromkeys(spec_pages.clauses()[clause].page for clause in clauses)
    return [] if "judging.md" in spec_files else list(map(spec_pages.subject_on, spec_files))


def link_to(switch: str, folder: str) -> str:
    subjects = subjects_of(switch)
    return f"[`{switch}`]({folder}{subjects[0].name + '.md' if subjects else SOLVERS_PAGE}" \
        f"#{switch})"


def subject_page(subject: Subject, switches: Sequence[str], vectors: Sequence[Json],
                 engines: Sequence[Engine]) -> str:
    specified = [name for name in switches if name in spec_pages.tolerances()]
    others = [name for name in switches if name not in specified]

    def links(names: Sequence[str]) -> str:
        return ", ".join(link_to(name, "") for name in names)

    return page(
        f"# Tolerances: {subject.title}",
        f"This part of the {subject.spec_link('../..')} has "
        + (f"{counted(len(specified), 'tolerance')}: {links(specified)}." if specified
           else "no tolerance.")
        + (f" Some engines have cutoffs of their own: {links(others)}." if others else ""),
        TERMS,
        "[Tolerances](../tolerances.md#how-the-engines-are-measured) says how the engines' values "
        "are measured.",
        *(tolerance_section(name, vectors, engines) if name in specified
          else cutoff_section(name, engines)
          for name in switches if subjects_of(name)[0] == subject))


def solver_rows(switch: str, engines: Sequence[Engine]) -> list[list[str]]:
    return [[engine.name, source, number(value), spec_pages.show_operations(names) or "all"]
            for engine in engines
            for source, values in [("measured", probed_values), ("declared", declared_values)]
            for value, names in values(engine, switch).items()]


def solvers_page(switches: Sequence[str], engines: Sequence[Engine]) -> str:
    def meaning(name: str) -> str:
        return SLACK if name == "slack" else definition_of(name)

    return page("# Tolerances: the solvers of physics engines", SOLVERS, *(
        page(f"## `{name}`", meaning(name),
             table(["engine", "measured or declared", "value", "operations"],
                   solver_rows(name, engines), "llr"))
        for name in switches))


def specified_table(engines: Sequence[Engine]) -> str:
    rows = []
    for name, row in spec_pages.tolerances().items():
        # To the digits that are shown, since a probe finds a binary32 value.
        measured = [{number(value) for value in values} for engine in engines
                    if (values := probed_values(engine, name))]
        same, none = (measured.count({number(value)}) for value in (float(row["value"]), 0))
        rows.append([link_to(name, "tolerances/"), row["value"], row["quantity"], row["effect"],
                     str(same), str(len(measured) - same - none), str(none)])
    return table(["tolerance", "value", "compared with", "effect", "engines with this value",
                  "engines with another value", "engines with no such threshold"], rows, "lrllrrr")


def summary_page(cutoffs: Sequence[str], solvers: Sequence[str], engines: Sequence[Engine]) -> str:
    tolerances = spec_pages.tolerances()
    having = {subject.page for name in tolerances for subject in subjects_of(name)}
    without = {subject: names for subject, names in spec_pages.subjects().items()
               if subject.page not in having}
    titles = dict.fromkeys(spec_pages.subject_on(subject.page).title for subject in without)
    return page(
        "# Tolerances",
        f"The [specification](../spec/tolerances.md) has {counted(len(tolerances), 'tolerance')}: "
        "small thresholds at which an answer changes. A caller of the library can set any of them "
        "to zero.",
        "A *subject* is one page of the specification, such as Triangle. The tolerances are used "
        f"in {counted(len(having), 'subject')}. The other {len(titles)} "
        f"subjects, with {sum(map(len, without.values()))} of the "
        f"{len(spec_pages.operations())} operations, have no tolerance at all: "
        f"{', '.join(titles)}.",
        "## The specification's tolerances",
        "Each link leads to why the tolerance exists, what it costs, where it flips an answer, and "
        "which value each engine uses.",
        specified_table(engines),
        "## Cutoffs that only engines have", OTHER_CUTOFFS,
        table(["cutoff", "subject", "engines"],
              [[link_to(name, "tolerances/"), subjects_of(name)[0].title,
                ", ".join(users_of(name, engines))] for name in cutoffs]),
        "## Collision, casts, meshes, hulls and bounding volumes",
        "The specification has no tolerance in these subjects, but a physics engine's solver has "
        f"margins and stopping rules. [The page on solvers](tolerances/{SOLVERS_PAGE}) gives the "
        "values for each engine and query. A bounding volume may also be larger than necessary, "
        "and [Engines](engines.md#on-the-safe-side) says by how much.",
        table(["setting", "engines"],
              [[link_to(name, "tolerances/"),
                ", ".join(dict.fromkeys(row[0] for row in solver_rows(name, engines)))]
               for name in solvers]),
        "## How the engines are measured", MEASURING)


def pages(vectors: Sequence[Json], engines: Sequence[Engine]) -> dict[str, str]:
    live = [engine for engine in engines if engine.probed]
    numbers = [name for name, row in spec_pages.switches().items() if spec_pages.is_cutoff(row)]
    cutoffs = [name for name in numbers if subjects_of(name) and users_of(name, live)]
    solvers = [name for name in [*numbers, "slack"]
               if not subjects_of(name) and solver_rows(name, live)]
    by_subject: dict[Subject, list[str]] = {}
    for name in [*spec_pages.tolerances(), *cutoffs]:
        for subject in subjects_of(name):
            by_subject.setdefault(subject, []).append(name)
    # A subject that only shares another's switches needs no page.
    return {f"tolerances/{subject.name}.md": subject_page(subject, names, vectors, live)
            for subject, names in by_subject.items()
            if any(subjects_of(name)[0] == subject for name in names)} | {
        f"tolerances/{SOLVERS_PAGE}": solvers_page(solvers, live),
        "tolerances.md": summary_page(cutoffs, solvers, live)}

"""reports/tolerances.md: what each tolerance does, what it costs, and what the engines use."""

import math
from collections.abc import Callable, Sequence

import spec_pages
from measurements import Engine, Json
from pages import code, escape, page, table


def length(metres: float) -> str:
    for size, unit in (1, "m"), (1e-3, "mm"), (1e-6, "µm"):
        if metres >= size * 0.999:
            return f"{metres / size:.3g} {unit}"
    return f"{metres / 1e-9:.3g} nm"


def finer_than_a_step(value: float) -> str:
    """From where binary32 coordinates are spaced more widely than `value`."""
    return length(2.0 ** (math.floor(math.log2(value)) + 24))


def grazing(value: float) -> str:
    return f"closing in by less than {length(1000 * value)} in a kilometre"


# What is lost, given the tolerance's value, in a world whose unit is the metre.
COSTS: dict[str, Callable[[float], str]] = {
    "ray_parallel": lambda v: f"A ray that runs along a triangle, {grazing(v)}, misses it. "
    "The sizes of the triangle and of the direction do not matter. A segment is not affected.",
    "plane_parallel": lambda v: f"A ray or segment that runs along a plane, {grazing(v)}, misses "
    f"it. From 1 m above the plane, the hit would be over {1e-3 / v:,.0f} km away.",
    "triangle_start": lambda v: f"With a unit direction, a triangle within {length(v)} of the "
    f"start is not hit. It grows with the direction: a segment of 1 km is blind for its first "
    f"{length(1000 * v)}.",
    "short_segment": lambda v: f"A step shorter than {length(v)} enters a solid unnoticed. At 60 "
    f"steps a second, that is a speed below {length(60 * v)}/s.",
    "point_segment": lambda v: f"A segment shorter than {length(math.sqrt(v))} counts as its first "
    "end. On the segment the answer moves by no more than that; its line is lost altogether.",
    "clip_band": lambda v: f"A clipped polygon may stick out of the plane by {length(v)}. From "
    f"{finer_than_a_step(v)} off the origin the band is finer than binary32, and stops no sliver.",
    "hull_band": lambda v: f"A corner may lie {length(v)} outside the solid. From "
    f"{finer_than_a_step(v)} off the origin the band is finer than binary32, so where four rounded "
    "planes should meet, only those triples that are truly inside give a corner.",
    "hull_triple": lambda v: "A corner is lost where its planes nearly share a line, as when two "
    f"are within {math.degrees(v):.2g}° of parallel and the third is square to both.",
    "aabb_approx": lambda v: f"Boxes that differ by under {length(v)} are equal near the origin, "
    f"and by under {length(1000 * v)} a kilometre from it.",
    "capsule_approx": lambda v: f"Capsules that differ by {length(v)} are equal, so `==` is not "
    f"transitive. From {finer_than_a_step(v)} off the origin, only equal coordinates are.",
    "normalize_floor": lambda v: f"A vector of up to {length(math.sqrt(v))} has no direction. Nor "
    f"has the cross product of two edges of {length(v ** 0.25)} at right angles.",
    "normal_floor": lambda v: f"No normal comes out of a uniform scale below {v ** (1 / 3):.3g}, "
    f"or above {v ** -0.5:,.0f}. A model in millimetres that is scaled to metres loses them all.",
    "zoom_floor": lambda v: f"A camera cannot zoom out past {1 / v:,.0f} to one: its view jumps "
    "back to a zoom of 1.",
}

INTRODUCTION = """
Every threshold in the [specification](../spec/tolerances.md): where it flips an answer, what it
costs, and what the engines use. A caller of the library can set any of them to zero. The costs are
for a world whose unit is the metre.
"""

ENGINES = """
As [`plumbline probe`](../docs/diagnosis.md#probe) measures them from outside: the value at which
the answer flips, alike at two scales. A 0 means that no such cutoff shows. A blank means that the
engine lacks the operation, or that its answers fit no one value. Two values are those of different
operations.
"""

OTHER_CUTOFFS = """
These have another form than the specification's, most often an absolute bound on a product of
lengths, which loses small shapes. [Profiles](../spec/profiles.md#switches) defines each. Here a
blank also stands for no cutoff.
"""


def probed_value(engine: Engine, switch: str) -> str:
    profile = engine.probed or {}
    tables = [profile.get("conventions", {}), *profile.get("operations", {}).values()]
    values = sorted({each[switch] for each in tables if switch in each})
    return ", ".join(f"{value:.3g}".replace("e-0", "e-") for value in values)


def probed_table(names: dict[str, str], engines: Sequence[Engine]) -> str:
    """`names` has the specification's value of each switch."""
    rows = [[code(name), value, *(probed_value(engine, name) for engine in engines)]
            for name, value in names.items()]
    return table(["", "Plumbline", *(engine.name for engine in engines)], rows,
                 "l" + "r" * (1 + len(engines)))


def flips(name: str, vectors: Sequence[Json]) -> str:
    """Each pair of vectors shows in full only once: the second has just what differs."""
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


def section(name: str, row: dict[str, str], vectors: Sequence[Json]) -> str:
    sign = row["comparison"].strip("`")
    wording = {"<": "below", "<=": "at most", ">": "above"}[sign]
    return page(
        f"## `{name}`",
        table(["value", "quantity", "unit", "applies when it is", "effect", "origin", "clauses"],
              [[row["value"], row["quantity"], row["unit"],
                wording + (" (not strict)" if "=" in sign else " (strict)"), row["effect"],
                row["origin"],
                ", ".join(map(spec_pages.cite, spec_pages.clauses_in(row["used by"])))]]),
        f"**Why.** {row['reason']}",
        f"**Cost.** {COSTS[name](float(row['value']))}",
        flips(name, vectors))


def pages(vectors: Sequence[Json], engines: Sequence[Engine]) -> dict[str, str]:
    tolerances = spec_pages.tolerances()
    live = [engine for engine in engines if engine.probed]
    others = {name: "0" for name, row in spec_pages.switches().items()
              if spec_pages.is_cutoff(row) and any(probed_value(each, name) for each in live)}
    return {"tolerances.md": page(
        "# Tolerances", INTRODUCTION,
        "## What the engines use", ENGINES,
        probed_table({name: row["value"] for name, row in tolerances.items()}, live),
        OTHER_CUTOFFS, probed_table(others, live),
        *(section(name, row, vectors) for name, row in tolerances.items()))}

"""The C# package, in the performance report. tools/bench/csharp/ times it."""

import pages
from performance_parts import Part, Target, digits, span, time_at_most
from performance_runs import Runs

GREATEST_RATIO = 1.3
MODELS = ("one", "ten")
NAME, HEADING = "csharp", "The C# package"


def part(runs: Runs | None) -> Part:
    if runs is None:
        return Part(NAME, HEADING, "It was not timed, because no .NET SDK was available.", [], [])
    ratios, rows = {}, []
    for model in MODELS:
        cpp, csharp = (runs.time_of_each(f"{model}/nearest/{side}") for side in ("C++", "C#"))
        triangles = digits(runs.counter(f"{model}/nearest/C#", "triangles"))
        ratios[f"{triangles} triangles"] = csharp / cpp
        rows.append([triangles, digits(cpp), digits(csharp)])
    return Part(
        NAME, HEADING,
        f"A ray cast on a mesh takes {span(ratios.values())} times as long from C# as from C++.",
        [Target("C# ray cast on a mesh", "C++", time_at_most(GREATEST_RATIO), ratios)],
        ["## Times",
         f"`Mesh.Raycast` on {pages.escape(runs.context['runtime'])} is compared with "
         "`Mesh::raycast`, on the meshes and rays of [the nearest-hit benchmark](meshes.md). Both "
         "are linked from the package's build of the library. They take turns in one process, and "
         "must give the same hits.",
         pages.table(["triangles", "C++, ns", "C#, ns"], rows, "rrr")])

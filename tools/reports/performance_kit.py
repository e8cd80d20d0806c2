"""How fast the conformance kit generates and judges cases, in the performance report."""

import pages
from performance_parts import Part, Target, rough, speed_at_least
from performance_runs import Runs

KIT = "kit/godot3"
KIT_STEPS = {"generating": "generating the cases", "judging": "judging the answers",
             "wire": "writing the requests and reading the answers"}

LEAST_KIT_SPEED = 2


def steps_blocks(runs: Runs) -> list[str]:
    cases = runs.counter(KIT, "cases")
    steps = {**KIT_STEPS, "answering": "the `godot3` adapter answering them"}
    rows = [[words, f"{1e6 * runs.counter(KIT, f'{step}_seconds') / cases:.3g}"]
            for step, words in steps.items()]
    return [
        "## Ray/triangle cases",
        f"The deep level has {cases:,.0f} ray/triangle cases, of which "
        f"{runs.counter(KIT, 'judged'):,.0f} were judged under the `godot3` profile. The times are "
        "CPU time summed over threads, which is what one thread would take. The target counts all "
        "three of the kit's steps.",
        pages.table(["step", "microseconds per case"], rows, "lr"),
        "The adapter is a separate process, which runs the system's prebuilt Godot. Its time "
        "includes starting once for each batch.",
    ]


def planes_blocks(runs: Runs) -> list[str]:
    solids = [name.split("/")[2] for name in runs.benchmarks
              if name.startswith("kit/mesh/") and name.endswith("/right")]
    rows = [[solid, f"{runs.counter(f'kit/mesh/{solid}/right', 'points'):,.0f}",
             *(f"{runs.nanoseconds(f'kit/mesh/{solid}/{answer}') / 1e9:.2g}"
               for answer in ("right", "wrong"))] for solid in solids]
    return [
        "## The corners of 1,024 planes",
        "The table gives the time to judge one answer of `compute_convex_mesh_points` for 1,024 "
        "planes. The wrong answer has one point too many, so the judge measures it both with and "
        "without the cutoffs.",
        pages.table(["planes", "points", "right answer, seconds", "wrong answer, seconds"], rows,
                    "lrrr"),
        "Where many planes share a corner or an edge, the answer itself is long. An apex of k "
        "planes appears in it k·(k − 1)·(k − 2) / 6 times.",
    ]


def part(runs: Runs) -> Part:
    ours = sum(runs.counter(KIT, f"{step}_seconds") for step in KIT_STEPS)
    speed = runs.counter(KIT, "answering_seconds") / ours
    return Part("kit", "Generating and judging",
                f"The conformance kit generates and judges ray/triangle cases {rough(speed)} times "
                "as fast as Godot 3 answers them.",
                [Target("generating and judging ray/triangle cases", "the `godot3` adapter",
                        speed_at_least(LEAST_KIT_SPEED), {"": speed})],
                [*steps_blocks(runs), *planes_blocks(runs)])

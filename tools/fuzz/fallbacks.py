"""Shows that the committed corpora reach each exact fallback of the library (docs/fuzzing.md).

Every formula has its own instantiation of each fallback that it can take. So gcov's count of calls
to a function, in an unoptimised library, is the count for one formula at one stage.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

BUILD = Path(__file__).resolve().parents[2] / "build"
STAGES = ("small_sign", "scattered_sign", "exact_sign", "exact_value", "settle")

SUM_OF_SQUARES = "A sum of squares is in doubt only if it is zero, and then so is its bound."
PARALLEL = "It is the dot product of two parallel vectors that are not zero, so nothing cancels."
NO_CANCELLING = "Nothing cancels, so doubles are always accurate."
SMALL_TERMS = "Terms that cancel are at most a few times S, so doubles are always accurate."
UNBOUNDED = "Only an unbounded frustum has open edges. The wire has none, so the tests check it."

# For each formula that has one: the first stage that no input in the domain can reach, and why.
# A key with a variant is for that alone.
UNREACHABLE = {
    "squared_length": ("scattered_sign", SUM_OF_SQUARES),
    "are_parallel, formula 1": ("scattered_sign", SUM_OF_SQUARES),
    "reaches_into, formula 1": ("scattered_sign", SUM_OF_SQUARES),
    "corner_lever (NoPose)": ("scattered_sign", SUM_OF_SQUARES),
    "foot_on_edge": ("exact_value", SMALL_TERMS),
    "placed_corner": ("exact_value", SMALL_TERMS),
    "open_edge_rise": ("small_sign", UNBOUNDED),
    "Face::opens_toward, formula 1": ("small_sign", PARALLEL),
    "unit_vector": ("exact_value", NO_CANCELLING),
    "Capsule::axis, formula 1": ("exact_value", NO_CANCELLING),
    "Plane::normalized, formula 1": ("exact_value", NO_CANCELLING),
    "Capsule::from_axis_aligned, formula 1": ("exact_value", SMALL_TERMS),
    "distance_to_cap": ("exact_value", SMALL_TERMS),
    "foot_on_line": ("exact_value", SMALL_TERMS),
    "Quat::rotate, formula 1": ("exact_value", SMALL_TERMS),
    "part_along": ("exact_value", SMALL_TERMS),
    "reflected, formula 1": ("exact_value", SMALL_TERMS),
    "point_on_cap": ("exact_value", SMALL_TERMS),
}

# The start of a stage's mangled name, and then what it is instantiated for.
STAGE = re.compile(rf"_ZN9plumbline6detail(?:8delaunay)?\d+({'|'.join(STAGES)})I(.*)")
# A lambda's parameters, and its number among those of its function if it is not the first.
LAMBDA = re.compile(r"Ul(?:RK|Dp|[a-z]|T\d*_|S[0-9A-Z]*_)+E(\d*)_")
NOT_OF_A_FORMULA = {"plumbline", "detail", "delaunay", "_GLOBAL__N_1", "Site", "Vec3"}


@dataclass
class Fallback:
    """One instantiation."""

    stage: str
    formula: str
    variant: str
    files: set[str] = field(default_factory=set)
    calls: int = 0

    @property
    def file(self) -> str:
        """The first that uses it."""
        return min(self.files)

    @property
    def label(self) -> str:
        return self.formula + (f" ({self.variant})" if self.variant else "")

    @property
    def excuse(self) -> str:
        first, reason = UNREACHABLE.get(self.label, UNREACHABLE.get(self.formula, (self.stage, "")))
        return reason if STAGES.index(self.stage) >= STAGES.index(first) else ""

    @property
    def is_wrong(self) -> bool:
        """Unreached with no reason, or reached in spite of one."""
        return (self.calls == 0) != bool(self.excuse)


def names_in(mangled: str) -> list[str]:
    """Each follows its length. Other numbers are back-references and constants."""
    names = []
    while found := re.search(r"[ST][0-9A-Z]*_|E\d+_(?!G)|Li\d+E|(\d+)", mangled):
        length = int(found[1] or 0)
        names += [mangled[found.end():found.end() + length]] if length else []
        mangled = mangled[found.end() + length:]
    return [name for name in names if name not in NOT_OF_A_FORMULA]


def formula_in(arguments: str) -> str:
    """Its own name, or else that of the function that it is written in."""
    found = LAMBDA.search(arguments)
    if found is None:
        return names_in(arguments)[0]
    names = names_in(arguments[:found.start()])
    if arguments[found.start() - 1] == "M":
        return names[-1]
    # Types start with a capital. Those before the function are its class.
    function = next(i for i, name in enumerate(names) if name[0].islower())
    return f"{'::'.join(names[:function + 1])}, formula {int(found[1] or -1) + 2}"


def variant_in(arguments: str) -> str:
    """What tells two instantiations for one formula apart."""
    names = names_in(arguments)
    return ", ".join(name for name in ("Ray", "Segment", "Volume", "SphereDepth", "NoPose", "Pose")
                     if name in names[1:])


def add_counts(fallbacks: dict[str, Fallback], counts: Path) -> None:
    """Those of one object file."""
    report = json.loads(subprocess.run(["gcov", "--json-format", "--stdout", counts], check=True,
                                       stdout=subprocess.PIPE).stdout)
    path = next((file["file"] for file in report["files"] if file["file"].endswith(".cpp")), "")
    source = path.rpartition("src/plumbline/")[2]
    for function in (function for file in report["files"] for function in file["functions"]):
        if found := STAGE.match(function["name"]):
            key = found[0] + (source if "_GLOBAL__N_" in found[0] else "")
            each = fallbacks.setdefault(
                key, Fallback(found[1], formula_in(found[2]), variant_in(found[2])))
            each.files.add(source)
            each.calls += function["execution_count"]


def count(corpora: list[str]) -> dict[str, Fallback]:
    """Replays those, and gives every fallback by a key of its own."""
    objects = BUILD / "tests" / "fuzz" / "libcounted.a.p"
    fallbacks: dict[str, Fallback] = {}
    with tempfile.TemporaryDirectory() as scratch:
        # The counts go to the scratch folder, so that no earlier run adds to them.
        environment = {**os.environ, "GCOV_PREFIX": scratch, "GCOV_PREFIX_STRIP": "99"}
        tests = ":".join(f"*ShowsNothingWrong/{name}" for name in corpora)
        subprocess.run([objects.parent / "replay_counted", f"--gtest_filter={tests}"],
                       env=environment, check=True, stdout=subprocess.PIPE)
        for counts in sorted(Path(scratch).glob("*.gcda")):
            shutil.copy(objects / counts.with_suffix(".gcno").name, scratch)
            add_counts(fallbacks, counts)
    return fallbacks


def measure() -> list[Fallback]:
    """Calls count only where the answer is checked exactly: in the harnesses that ask the oracle,
    and for a formula that only batches have, in the one that checks those."""
    fallbacks = count(["camera", "delaunay", "mesh", "promise"])
    for key, each in count(["simd"]).items():
        if each.files == {"batch.cpp"}:
            fallbacks[key] = each
    if missing := set(STAGES) - {each.stage for each in fallbacks.values()}:
        raise ValueError(f"the library has no function named {' or '.join(sorted(missing))}")
    return sorted(fallbacks.values(), key=lambda each: (each.file, each.label))


def print_lines(fallbacks: list[Fallback]) -> None:
    for each in fallbacks:
        note = each.excuse or ("NOT REACHED" if each.is_wrong else "")
        print(f"{each.calls:>9,}  {each.stage:<11}  {each.file}: {each.label}  {note}".rstrip())
    for stage in STAGES:
        calls = [each.calls for each in fallbacks if each.stage == stage]
        print(f"{stage}: {sum(map(bool, calls))} of {len(calls)} reached")


def print_json(fallbacks: list[Fallback]) -> None:
    """For the assurance report."""
    print(json.dumps([{"stage": each.stage, "file": each.file, "formula": each.label,
                       "calls": each.calls, "reason": each.excuse}
                      for stage in STAGES for each in fallbacks if each.stage == stage]))


def main() -> int:
    fallbacks = measure()
    (print_json if "--json" in sys.argv else print_lines)(fallbacks)
    wrong = sum(each.is_wrong for each in fallbacks)
    if wrong:
        print(f"run: {wrong} not reached, or reached though listed as unreachable", file=sys.stderr)
    return 1 if wrong else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except subprocess.CalledProcessError as error:
        print(error.stdout.decode(errors="replace"), f"run: {error}", sep="", file=sys.stderr)
        sys.exit(2)
    except (OSError, ValueError) as error:
        print(f"run: {error}", file=sys.stderr)
        sys.exit(2)

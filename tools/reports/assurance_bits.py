"""The same bits everywhere: hashes the library's answers to the standard suite in many builds."""

import filecmp
import hashlib
import subprocess
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from assurance_build import (BUILD, LIBRARY, SCRATCH, Broken, Result, Unit, attempt,
                             compile_units, in_parallel, make, relink, rows_of, run, units,
                             version_of)
from pages import ROOT, code, escape, hardware, page, table

PACKER = "tools/assurance/pack_cases"
REPLAY = "tools/assurance/replay"
CASES = SCRATCH / "cases"
SAME_BITS = "tools/assurance/same_bits"
C_ADAPTER = "tests/bindings/c_adapter"
CROSS = "aarch64-linux-gnu-g++"

# What each compiler does unless it is told not to. The source must undo it.
DEFAULT_CONTRACTION = {"g++": "-ffp-contract=fast", "clang++": "-ffp-contract=on"}

# What `./run bindings` builds, by its folder of build-bindings/.
ADAPTERS = {"standard": "standard C++20 alone, from a plain makefile with `-march=x86-64-v3`",
            "windows": "Windows: a DLL from MinGW, under Wine",
            "csharp": "C#, on .NET", "wasm": "WebAssembly, in Node"}


@dataclass(frozen=True)
class Trial:
    name: str
    program: Sequence[str | Path]
    options: Sequence[str] = ()
    flushes: bool = False
    is_adapter: bool = False  # It is asked over the wire, and reads no packed cases.

    def output(self) -> str:
        if self.is_adapter:
            # Status 1 is a difference, which the table shows.
            return attempt(self.program).stdout
        return run([*self.program, CASES, *self.options])


def pack(program: Path, cases: Path) -> Path:
    cases.parent.mkdir(parents=True, exist_ok=True)
    with cases.open("wb") as file:
        if subprocess.run([program], stdout=file, check=False).returncode != 0:
            raise Broken(f"{program} failed")
    return cases


def catalog() -> list[Unit]:
    """The declarations of the operations, in one file so that their headers are read once."""
    parts = units("src/conform/catalog/")
    whole = SCRATCH / "catalog.cpp"
    whole.write_text("".join(f'#include "{unit.source}"\n' for unit in parts))
    return [parts[0].reading(str(whole.relative_to(ROOT)))]


def without_highway() -> list[Path]:
    """Each file *_highway.cpp has a stand-in, or is not needed."""
    library = units(LIBRARY)
    compiled = {unit.source for unit in library}
    others = [str(file.relative_to(ROOT)) for file in (ROOT / LIBRARY).rglob("*_scalar.cpp")]
    stand_ins = [library[0].reading(source) for source in others if source not in compiled]
    if not stand_ins:
        raise Broken("build/ does not use Highway")
    return [*(BUILD / unit.output for unit in library if not unit.source.endswith("_highway.cpp")),
            *compile_units("no-highway", stand_ins, "g++", [])]


def cross_compiled() -> Path:
    """The library and the catalog alone. The oracle and the generators stay unresolved, since
    nothing calls them. Highway's one target, NEON, needs only its headers."""
    library = compile_units("aarch64", units(LIBRARY), CROSS, ["-DHWY_COMPILE_ONLY_STATIC"])
    caller = [*catalog(), *units(REPLAY), *units("src/conform/operations/")]
    objects = compile_units("aarch64", caller, CROSS, ["-O0", "-UPLUMBLINE_HIGHWAY"])
    program = SCRATCH / "aarch64/replay"
    run([CROSS, "-static", "-Wl,--unresolved-symbols=ignore-all", "-o", program, *library,
         *objects])
    return program


def trials() -> Iterator[Trial]:
    """The first is what the others must match."""
    yield Trial("the default build", [BUILD / REPLAY], ["every-path"])
    for compiler in ("g++", "clang++"):
        for flags in (["-O0"], ["-O3", "-march=native", DEFAULT_CONTRACTION[compiler]]):
            folder = compiler + flags[0]
            objects = compile_units(folder, units(LIBRARY), compiler,
                                    [*flags, "-UPLUMBLINE_BUILT_WITHOUT_CONTRACTION"])
            yield Trial(f"{compiler} {version_of(compiler)}, `{' '.join(flags)}`",
                        [relink(folder, REPLAY, objects)])
    yield Trial("without Highway", [relink("no-highway", REPLAY, without_highway())])
    on_arm: list[str | Path] = ["qemu-aarch64", cross_compiled()]
    yield Trial(f"AArch64 under QEMU, g++ {version_of(CROSS)}", on_arm)
    yield Trial("the C API", [BUILD / SAME_BITS, BUILD / C_ADAPTER], is_adapter=True)
    for folder, name in ADAPTERS.items():
        yield Trial(name, [BUILD / SAME_BITS, ROOT / "build-bindings" / folder / "adapter"],
                    is_adapter=True)

    yield Trial("a caller that flushes to zero", [BUILD / REPLAY], ["every-path", "flush"], True)
    yield Trial("a caller that flushes to zero, on AArch64", on_arm, ["flush"], True)
    fast = ["-O1", "-ffast-math", "-ffp-contract=fast", "-march=native"]
    objects = compile_units("fast-math", catalog(), "g++", fast)
    library = [BUILD / unit.output for unit in units(LIBRARY)]
    yield Trial(f"a caller built with `{' '.join(fast)}`",
                [relink("fast-math", REPLAY, objects + library, flags=fast)], flushes=True)


def digest(rows: list[dict[str, str]], column: str) -> str:
    text = "".join(f"{row['operation']} {row[column]}\n" for row in rows)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def compared(trial: Trial, output: str, reference: str) -> Iterator[Result]:
    """A result for each SIMD path."""
    paths = defaultdict(list)
    for row in rows_of(output):
        paths[row["path"]].append(row)
    if {row["flushing"] for rows in paths.values() for row in rows} != {str(int(trial.flushes))}:
        raise Broken(f"{trial.name}: no answers, or flush-to-zero is not as it should be")
    right = {row["operation"]: row for row in rows_of(reference) if row["path"] == "scalar"}
    column = "clear_hash" if trial.flushes else "hash"
    for path, rows in paths.items():
        given = {row["operation"]: row[column] for row in rows}
        yield {"build": trial.name, "path": path,
               "cases": sum(int(row["cases"]) for row in rows),
               "clear_cases": sum(int(row["clear_cases"]) for row in rows),
               "hash": "" if trial.flushes else digest(rows, "hash"),
               "clear_hash": digest(rows, "clear_hash"),
               "differs": [name for name, row in right.items() if given.get(name) != row[column]]}


def clang_draws_the_same_cases() -> bool:
    """C++ leaves the order of a call's arguments to the compiler, and the two differ in it."""
    objects = compile_units("generators", units("src/conform/generators/"), "clang++", ["-O0"])
    library = [BUILD / unit.output for unit in units(LIBRARY)]
    program = relink("generators", PACKER, objects + library)
    return filecmp.cmp(CASES, pack(program, SCRATCH / "generators/cases"), shallow=False)


def measure() -> Result:
    make(PACKER, REPLAY, SAME_BITS, C_ADAPTER)
    pack(BUILD / PACKER, CASES)
    every = list(trials())
    outputs = in_parallel(Trial.output, every)
    return {"hardware": hardware(), "same_cases": clang_draws_the_same_cases(),
            "operations": sorted({row["operation"] for row in rows_of(outputs[0])}),
            "runs": [each for trial, output in zip(every, outputs)
                     for each in compared(trial, output, outputs[0])]}


def problems(result: Result) -> list[str]:
    found = [f"{each['build']} ({each['path']}) differs in {', '.join(each['differs'])}"
             for each in result["runs"] if each["differs"]]
    return found if result["same_cases"] else [*found, "clang++ generates other cases"]


def operations(result: Result) -> set[str]:
    """Those on which every build agrees. A build that gives no answer counts as differing."""
    return set(result["operations"]).difference(*(each["differs"] for each in result["runs"]))


def summary(result: Result) -> str:
    runs = result["runs"]
    return (f"{sum(not each['differs'] for each in runs)} of {len(runs)} combinations of build, "
            f"SIMD path and caller give the same bits on {runs[0]['cases']:,} cases. Under "
            "flush-to-zero, only the cases without subnormals are compared.")


def pages(result: Result) -> dict[str, str]:
    runs = result["runs"]
    cases = "the same" if result["same_cases"] else "**different**"
    return {"bits.md": page(
        "# The same bits everywhere",
        summary(result),
        "Each build answers the `standard` suite, including the `extreme` family. The suite has "
        f"{len(result['operations'])} operations. The table gives a hash of the answers, which "
        "covers every bit except the sign and payload of a NaN.",
        table(["build", "SIMD path", "hash of all cases", "hash of the cases without subnormals",
               "operations that differ"],
              [[each["build"], each["path"], code(each["hash"]) if each["hash"] else "",
                code(each["clear_hash"]), ", ".join(map(code, each["differs"])) or "none"]
               for each in runs]),
        f"""\
- **Flush-to-zero.** Linking with `-ffast-math` turns it on.
  [ACCURACY-9](../../spec/accuracy.md#accuracy-9) then holds only without subnormals, which leaves
  {runs[0]['clear_cases']:,} cases. These have no subnormal in their input or result. Where an
  operation is a [formula](../../spec/accuracy.md#accuracy-2) of fixed binary32 steps, they also
  have no input so small that an intermediate value could be subnormal.
- **Batch queries.** The suite calls the single queries. The tests compare each batch query with
  its single query.
- **Other languages and platforms.** The builds for the C API, standard C++20, Windows, C# and
  WebAssembly each run as an adapter: a separate process that is sent the cases. MSVC and macOS
  could not be run.
- **The cases.** The case generators were also compiled by clang++. They produce {cases} cases,
  compared byte by byte.
- **Processor.** {escape(result['hardware'])}.""")}

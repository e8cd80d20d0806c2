"""Fuzzes the current sources for an hour of CPU time, and counts the exact fallbacks reached."""

import hashlib
import json
import math
import subprocess
from collections import Counter, defaultdict
from pathlib import Path

from assurance_build import SCRATCH, Broken, Result, in_parallel
from pages import ROOT, code, escape, hardware, page, table

RUN = ROOT / "run"
LEAST_CPU_SECONDS = 3600  # Shared equally among the harnesses.
# In seconds. A run first replays its corpus, so a shorter one would search very little.
SHORTEST_RUN = 30

# The folders that the harnesses are compiled from.
SOURCES = ("fuzz", "oracle", "src/bindings/c", "src/conform", "src/plumbline", "test_support")
SUFFIXES = (".cpp", ".h", ".hpp")
MEASURES = ("seconds", "cpu_seconds", "executions", "findings")

# Explains the reasons that tools/fuzz/fallbacks.py gives.
UNREACHED = """
The table below lists the copies that are not reached. In its reasons:

- An *open edge* of a frustum is an edge that is infinitely long. It has nothing to do with the open
  edges of a mesh.
- *The wire* is the [format of the cases](../../spec/wire.md) that the fuzzers generate. "The wire
  has none" means that no such case has an unbounded frustum as the shape to classify, `b`.
- A sign is *in doubt* if the value in doubles is within its error bound of zero.
- S is the [scale](../../spec/accuracy.md#accuracy-4) of the case: about its largest number.
"""


def sources_digest() -> str:
    """Identifies the fuzzed code. A commit cannot, since committing the report makes a new one."""
    digest = hashlib.sha256()
    for path in sorted(path for folder in SOURCES for path in (ROOT / folder).rglob("*")):
        if path.suffix in SUFFIXES:
            digest.update(b"%s\0%s\0" % (bytes(path.relative_to(ROOT)), path.read_bytes()))
    return digest.hexdigest()[:16]


def harnesses() -> list[str]:
    return sorted(path.stem for path in (ROOT / "fuzz/corpus").glob("*.txt"))


def totals_in(record: Path) -> dict[str, float]:
    """Of the runs that `./run fuzz --record` has appended to a file."""
    lines = record.read_text("utf-8").splitlines() if record.exists() else []
    runs = [json.loads(line) for line in lines]
    return {"runs": len(runs), **{key: round(sum(run[key] for run in runs), 1) for key in MEASURES}}


def fuzz(harness: str, cpu_seconds: float, sources: str) -> Result:
    """Until it has had that much CPU time, or has a finding. Earlier runs on these sources count,
    so a campaign that was interrupted continues."""
    record = SCRATCH / "fuzzing" / sources / f"{harness}.jsonl"
    record.parent.mkdir(parents=True, exist_ok=True)
    while (done := totals_in(record))["cpu_seconds"] < cpu_seconds and not done["findings"]:
        seconds = max(math.ceil(cpu_seconds - done["cpu_seconds"]), SHORTEST_RUN)
        status = subprocess.run([RUN, "fuzz", str(seconds), harness, "--record", record],
                                check=False).returncode
        if sources_digest() != sources:
            record.unlink(missing_ok=True)
            raise Broken(f"the sources changed while {harness} was being fuzzed")
        if status != 0 and not totals_in(record)["findings"]:
            record.unlink(missing_ok=True)
            raise Broken(f"./run fuzz {seconds} {harness} exited with {status}")
    return {"harness": harness, **done}


def fallbacks() -> Result:
    done = subprocess.run([RUN, "fuzz", "--fallbacks", "--json"], stdout=subprocess.PIPE,
                          check=False)
    # Status 1 is a fallback that is not reached, which the page is there to show.
    if done.returncode not in (0, 1):
        done.check_returncode()
    every = json.loads(done.stdout)
    return {"copies": Counter(each["stage"] for each in every),
            "unreached": [{key: each[key] for key in ("file", "formula", "stage", "reason")}
                          for each in every if each["calls"] == 0]}


def measure() -> Result:
    # The quick part is first, so that a failure there does not wait for the fuzzing.
    counted, sources, names = fallbacks(), sources_digest(), harnesses()
    share = LEAST_CPU_SECONDS / len(names)
    return {"sources": sources, "hardware": hardware(), **counted,
            "harnesses": in_parallel(lambda name: fuzz(name, share, sources), names)}


def total(result: Result, key: str) -> float:
    return float(sum(each[key] for each in result["harnesses"]))


def problems(result: Result) -> list[str]:
    found = [f"the {each['harness']} harness has a finding"
             for each in result["harnesses"] if each["findings"]]
    if total(result, "cpu_seconds") < LEAST_CPU_SECONDS:
        found.append(f"the fuzzing had less than {LEAST_CPU_SECONDS // 60} minutes of CPU time")
    return found + [f"no input reaches {each['stage']} of {each['formula']}, and no reason is known"
                    for each in result["unreached"] if not each["reason"]]


def is_of_this_checkout(result: Result) -> bool:
    return bool(result["sources"] == sources_digest())


def summary(result: Result) -> str:
    code_fuzzed = (f"Every run was on the sources with the digest {code(result['sources'])}."
                   if result["sources"] else "**The runs were not all on the same sources.**")
    return (f"{len(result['harnesses'])} harnesses ran {total(result, 'executions'):,.0f} inputs "
            f"in {total(result, 'cpu_seconds') // 60:.0f} minutes of CPU time. Findings: "
            f"{total(result, 'findings'):.0f}. {code_fuzzed}")


def campaign(result: Result) -> str:
    keys = ("runs", *MEASURES)
    return page(
        "# Fuzzing",
        summary(result),
        "The harnesses run under libFuzzer, with ASan and UBSan. "
        "[The manual](../../docs/fuzzing.md) says what each harness checks. A run stops at its "
        "first finding. On a busy machine a run gets only part of a core, so each harness is run "
        "until it has had its share of the CPU time. "
        f"Measured on {escape(result['hardware'])}.",
        table(["harness", "runs", "seconds", "CPU seconds", "inputs", "findings"],
              [*([code(each["harness"]), *(f"{each[key]:,.0f}" for key in keys)]
                 for each in result["harnesses"]),
               ["all", *(f"{total(result, key):,.0f}" for key in keys)]], "lrrrrr"),
        "## Which code was fuzzed",
        "The digest is the start of a SHA-256 hash of the C and C++ files in "
        f"{', '.join(code(folder + '/') for folder in SOURCES)}. It is checked after every run, "
        "and only runs on those exact files are counted. `./run assurance page` computes the "
        "digest of your checkout, and exits 1 if it is different.")


def fallbacks_section(result: Result) -> str:
    left = Counter(each["stage"] for each in result["unreached"])
    stages: dict[tuple[str, str, str], Counter[str]] = defaultdict(Counter)
    for each in result["unreached"]:
        stages[each["file"], each["formula"], each["reason"]][each["stage"]] += 1
    rows = [[code(file), code(formula),
             ", ".join(code(stage) + f" ({count} copies)" * (count > 1)
                       for stage, count in copies.items()),
             escape(reason) or "**No reason is known.**"]
            for (file, formula, reason), copies in stages.items()]
    return page(
        "## Exact fallbacks",
        "When doubles are not accurate enough for a formula, the library falls back on exact "
        "arithmetic. To find a sign, it tries the functions `small_sign`, `scattered_sign` and "
        "`exact_sign`, in that order. It uses `exact_value` to compute a number, and `settle` in a "
        "tetrahedralization. Each formula has its own compiled copy of each fallback that it can "
        "take.",
        "`./run fuzz --fallbacks` replays the committed corpora, and counts the calls to each "
        "copy. Only calls whose answer is checked exactly are counted.",
        table(["fallback", "copies", "reached"],
              [[code(stage), str(count), str(count - left[stage])]
               for stage, count in result["copies"].items()], "lrr"),
        UNREACHED if rows else "",
        table(["file", "formula", "fallbacks", "why no input in the domain reaches them"], rows)
        if rows else "")


def pages(result: Result) -> dict[str, str]:
    return {"fuzzing.md": page(campaign(result), fallbacks_section(result))}

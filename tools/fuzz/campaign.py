"""Runs the libFuzzer targets that `./run fuzz` has built, and keeps a record (docs/fuzzing.md)."""

import argparse
import json
import re
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import corpus
from corpus import READERS

ROOT = Path(__file__).resolve().parents[2]
RECORD_FORMAT = 1

# In seconds. It makes a finding of a hang; libFuzzer's own limit is twenty minutes.
HANG = 60

# In bytes. A reader takes a file, and the others a script that is never this long.
LONGEST_FILE = 8192
LONGEST_SCRIPT = 512

# An execution here takes thousands of edges, and the entropic schedule would spend two thirds of
# the time on keeping count of them.
SEARCH_FLAGS = ["-entropic=0", "-len_control=20", "-verbosity=0", "-print_funcs=0",
                "-print_final_stats=1"]


def say(text: str) -> None:
    print(f"run: {text}", file=sys.stderr, flush=True)


@dataclass(frozen=True)
class Target:
    """One of the harnesses, or the fuzzer of a bundled engine."""

    name: str
    command: list[str]


def target_named(name: str, options: argparse.Namespace) -> Target:
    flags = [f"-timeout={HANG}", f"-max_len={LONGEST_FILE if name in READERS else LONGEST_SCRIPT}"]
    # How often an edge is taken is mostly a count of limbs or letters, and only swells the corpus.
    flags.append("-use_counters=0")
    if name in READERS:
        flags.append(f"-dict={corpus.DICTIONARY}")
    engine = ROOT / "src" / "adapters" / name
    if not engine.is_dir():
        return Target(name, [f"{options.harnesses}/{name}_fuzzer", *flags])
    flags.append(f"--profile={engine}/profile.toml")
    if (engine / "baseline.json").exists() and not options.no_baseline:
        flags.append(f"--baseline={engine}/baseline.json")
    flags += [f"--ops={glob}" for glob in options.ops]
    return Target(name, [f"{options.build}/src/adapters/{name}_fuzzer", *flags])


def call(target: Target, *arguments: object) -> tuple[int, str]:
    done = subprocess.run([*target.command, *map(str, arguments)], stdin=subprocess.DEVNULL,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    return done.returncode, done.stdout.decode(errors="backslashreplace")


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def statistic(name: str, log: str) -> int:
    found = re.search(rf"^stat::{name}: *(\d+)$", log, re.MULTILINE)
    return int(found[1]) if found else 0


def commit() -> str:
    """Of the checkout, with a mark if it has changes. Empty outside a git checkout."""
    if shutil.which("git") is None:
        return ""
    described = subprocess.run(["git", "-C", ROOT, "describe", "--always", "--dirty"],
                               capture_output=True, text=True, check=False)
    return described.stdout.strip()


def records_in(log: str) -> list[str]:
    return [line for line in log.splitlines() if line.startswith('{"id":')]


def show_finding(target: Target, log: str) -> None:
    """Prints the log, and saves the case beside the input that libFuzzer saved."""
    # An abort of ours has said why, and its stack says nothing.
    ours = re.search(r"^(Finding:|A new fault) .*?(?=^==\d+==)", log, re.MULTILINE | re.DOTALL)
    print((ours[0] if ours else log).rstrip(), file=sys.stderr)
    saved = re.search(r"Test unit written to (.*)$", log, re.MULTILINE)
    if saved is None:
        return
    say(f"the input is {saved[1]}")
    if target.name in READERS:
        return
    records = records_in(log) or records_in(call(target, "--requests", saved[1])[1])[-1:]
    if records:
        path = Path(saved[1] + ".jsonl")
        path.write_text("\n".join([*records, ""]), encoding="utf-8")
        say(f"the case, for `./run judge` and `./run explain`, is {path}")


def fuzz(target: Target, seconds: int, scratch: Path, options: argparse.Namespace) -> bool:
    """Whether it ran to the end with no finding."""
    grown = options.build / "corpus" / target.name if options.keep else scratch / "grown"
    findings = options.build / "findings"
    findings.mkdir(exist_ok=True)
    corpus.unpack(target.name, grown)

    say(f"fuzzing {target.name} for {seconds} s")
    started, cpu_before = time.monotonic(), cpu_seconds()
    status, log = call(target, f"-max_total_time={seconds}", *SEARCH_FLAGS,
                       f"-artifact_prefix={findings}/{target.name}-", grown)
    executions = statistic("number_of_executed_units", log)
    run = {"format": RECORD_FORMAT, "harness": target.name, "commit": commit(),
           "seconds": round(time.monotonic() - started, 1),
           "cpu_seconds": round(cpu_seconds() - cpu_before, 1), "executions": executions,
           "findings": int("Test unit written to" in log)}
    with options.record.open("a", encoding="utf-8") as record:
        record.write(json.dumps(run) + "\n")
    say(f"{target.name}: {executions:,} executions")
    if status != 0:
        show_finding(target, log)
    return status == 0


def minimise(target: Target, scratch: Path, options: argparse.Namespace) -> bool:
    """Rewrites the committed corpus: few inputs, which take each edge of it and the kept one."""
    kept = options.build / "corpus" / target.name
    chosen = scratch / "chosen"
    chosen.mkdir()
    corpus.unpack(target.name, kept)
    status, log = call(target, "-set_cover_merge=1", f"-artifact_prefix={scratch}/",
                       chosen, kept)
    # A merge passes over an input that fails, and that is the one to keep.
    if status != 0 or "Test unit written to" in log:
        print(log, file=sys.stderr)
        say(f"{target.name} fails on one of its inputs, so its corpus is left as it was")
        return False
    inputs = [path.read_bytes() for path in chosen.iterdir()]
    corpus.write(target.name, inputs)
    say(f"{corpus.path_of(target.name)}: {len(inputs):,} inputs")
    return True


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="./run fuzz", allow_abbrev=False,
        usage="%(prog)s [SECONDS] [NAME...] [FLAG...]\n       %(prog)s --fallbacks\n"
        "       %(prog)s [SECONDS] --service",
        description="Shares SECONDS, or 60, among the harnesses or bundled engines that are named, "
        "or else among all the harnesses.")
    add = parser.add_argument
    add("--names", nargs="+", default=[], help=argparse.SUPPRESS)
    add("--seconds", type=int, help=argparse.SUPPRESS)
    add("--build", type=Path, default=ROOT / "build-fuzz", help=argparse.SUPPRESS)
    add("--harnesses", type=Path, help=argparse.SUPPRESS)
    add("--keep", action="store_true", help="start from, and add to, the build folder's corpus")
    add("--minimise", action="store_true", help="fold that corpus into the committed one")
    add("--record", type=Path, metavar="FILE", help="the record to append each run to")
    add("--no-baseline", action="store_true", help="stop at an engine's known faults too")
    add("--ops", action="append", default=[], metavar="GLOB", help="only these of an engine's")
    options = parser.parse_args()
    options.harnesses = options.harnesses or options.build / "fuzz"
    options.record = options.record or options.build / "runs.jsonl"
    return options


def main() -> int:
    options = read_options()
    if not options.names:
        return 0
    # Rounded up, since libFuzzer reads a time of zero as no limit.
    share = -(-options.seconds // len(options.names))
    options.record.touch()
    failed = []
    for name in options.names:
        target = target_named(name, options)
        with tempfile.TemporaryDirectory() as scratch:
            if not (minimise(target, Path(scratch), options) if options.minimise
                    else fuzz(target, share, Path(scratch), options)):
                failed.append(name)
    if failed:
        say(f"failed: {' '.join(failed)}")
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, ValueError) as error:
        say(str(error))
        sys.exit(2)

"""Writes the reports that do not depend on a clock, or with --check names those that are stale."""

import argparse
import json
import os
import platform
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import accuracy
import boundaries
import engines
import tolerances
from measurements import (Engine, Json, cannot_be_measured, cost_of, engine_names, measure_engine,
                          output_of, survey)
from pages import REPORTS, write

VERSIONS = "engines/versions.json"
FOOTER = "\n---\n\nWritten by `./run reports`, from real runs.\n"
# A run often waits for its adapter, so one more run than there are cores keeps them all busy.
JOBS = (os.cpu_count() or 1) + 1


def versions_of(measured: Sequence[Engine]) -> str:
    """All that the engines' answers depend on, besides this checkout."""
    return json.dumps({
        "format": 1,
        "machine": platform.machine(),
        "node": output_of("node", "--version").strip().partition(".")[0],
        "engines": {engine.name: engine.report["version"] for engine in measured},
    }, indent=2) + "\n"


def engines_to_measure(check: bool) -> list[str]:
    """For a check on a machine that lacks an engine, there are none."""
    if absent := ", ".join(filter(cannot_be_measured, engine_names())):
        if not check:
            raise RuntimeError(f"the pages cannot be written without a live {absent}")
        print(f"reports: the pages on engines are not compared without a live {absent}",
              file=sys.stderr)
        return []
    return engine_names()


def pages_on(measured: Sequence[Engine], vectors: Sequence[Json]) -> dict[str, str]:
    return ({VERSIONS: versions_of(measured)} | tolerances.pages(vectors, measured)
            | boundaries.pages(vectors, measured) | engines.pages(measured))


def measure(names: Sequence[str]) -> tuple[dict[str, Json], list[Engine]]:
    """The surveys by name, and the engines in the order of `names`."""
    pool = ThreadPoolExecutor(JOBS)
    try:
        surveys = {job: pool.submit(survey, job) for job in ("accuracy", "drift", "vectors")}
        # The longest runs start first, so that no core waits for one of them at the end.
        runs = {name: pool.submit(measure_engine, name)
                for name in sorted(names, key=cost_of, reverse=True)}
        return ({job: each.result() for job, each in surveys.items()},
                [runs[name].result() for name in names])
    finally:
        pool.shutdown(cancel_futures=True)


def stored(name: str) -> str:
    path = REPORTS / name
    return path.read_text("utf-8") if path.exists() else ""


def left_over(files: dict[str, str]) -> list[str]:
    """What is in the folders of these files, and is no longer one of them."""
    folders = {name.partition("/")[0] for name in files if "/" in name}
    found = (path.relative_to(REPORTS).as_posix() for folder in folders
             for path in (REPORTS / folder).rglob("*") if path.is_file())
    return sorted(name for name in found if name not in files)


def update(pages: dict[str, str], check: bool) -> bool:
    """Whether any file was stale. A check only names them."""
    files = {name: text + FOOTER * name.endswith(".md") for name, text in pages.items()}
    stale = [name for name, text in files.items() if stored(name) != text] + left_over(files)
    for name in stale:
        if check:
            print(f"reports/{name} is stale: run ./run reports", file=sys.stderr)
        elif name in files:
            write(REPORTS / name, files[name])
        else:
            (REPORTS / name).unlink()
    return bool(stale)


def main() -> int:
    parser = argparse.ArgumentParser(prog="./run reports", description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing; exit 1 if stale")
    check = parser.parse_args().check

    surveys, measured = measure(engines_to_measure(check))
    # For a check, the version of the recording is enough to leave these pages uncompared.
    if not check and (missing := [engine.name for engine in measured if engine.is_missing]):
        raise RuntimeError(f"the pages cannot be written without a live {', '.join(missing)}")
    files = accuracy.pages(surveys["accuracy"], surveys["drift"])
    if check and measured and stored(VERSIONS) not in ("", versions_of(measured)):
        print(f"reports: the pages on engines are not compared, since reports/{VERSIONS} names "
              f"other versions than these:\n{versions_of(measured)}", file=sys.stderr)
    elif measured:
        files |= pages_on(measured, surveys["vectors"]["vectors"])
    return int(update(files, check) and check)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, RuntimeError) as error:
        print(f"reports: {error}", file=sys.stderr)
        sys.exit(2)

"""Writes the README's figures from the stored measurements of the assurance and performance
reports. The rest of the README is written by hand."""

import re
import sys
from collections.abc import Mapping

import assurance
import performance
import performance_runs
from assurance_build import Broken, Result
from pages import ROOT, page, table, write
from performance_runs import Json

README = ROOT / "README.md"
START = "<!-- From here to the end mark, tools/reports/readme.py writes the text. -->"
END = "<!-- End of the generated text. -->"

# The parts of each report that the README quotes.
ASSURANCE = {"exactness": "Exact answers", "bits": "Determinism", "meshes": "No leaks",
             "mutants": "The judge's catches", "fairness": "The judge's false alarms"}
PERFORMANCE = ("queries", "rays", "batches", "pairs", "meshes", "hulls", "delaunay")


def figures(results: Mapping[str, Result], programs: Mapping[str, Json]) -> str:
    parts = {part.name: part for part in performance.parts_of(programs)}
    tally = performance.tally(performance.targets_of(list(parts.values())))
    return page(
        table(["correctness", "result"],
              [[f"[{title}](reports/assurance{f'/{name}' * (name in results)}.md)",
                assurance.summary_of(name, results)] for name, title in ASSURANCE.items()]),
        table(["speed", "result"],
              [[f"[{parts[name].heading}](reports/performance/{name}.md)", parts[name].headline]
               for name in PERFORMANCE]),
        f"{performance.machine(programs)} {tally} [The performance report](reports/performance.md) "
        "has each speed target and its result.")


def with_figures(readme: str, text: str) -> str:
    region = f"{re.escape(START)}.*?{re.escape(END)}"
    fresh, count = re.subn(region, lambda _: f"{START}\n\n{text}\n{END}", readme, flags=re.DOTALL)
    if count != 1:
        raise ValueError(f"README.md must have one region from {START} to {END}")
    return fresh


def main() -> None:
    text = figures(assurance.stored(), performance_runs.stored())
    write(README, with_figures(README.read_text("utf-8"), text))


if __name__ == "__main__":
    try:
        main()
    except (Broken, OSError, KeyError, ValueError) as error:
        print(f"readme.py: cannot write the README's figures: {error!r}", file=sys.stderr)
        sys.exit(2)

"""Reads reports/engines/ENGINE.json, which `./run reports` writes."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import addresses
from pages import Site, SiteError

FORMAT = 1
VERDICTS = ("exact", "rounding", "convention", "fault")


@dataclass(frozen=True)
class Finding:
    id: str
    op: str
    kind: str
    is_everyday: bool
    clause: str
    source: str  # The Markdown file that describes it.
    anchor: str  # Empty if it has only a row of a table there.
    has_record: bool

    @property
    def address(self) -> str:
        return addresses.of_page(self.source) + (self.anchor and "#" + self.anchor)


@dataclass(frozen=True)
class Engine:
    name: str
    title: str
    version: str
    counts: dict[str, list[int]]  # For each operation, in the order of VERDICTS.
    findings: list[Finding]


def finding_from(data: dict[str, Any]) -> Finding:
    return Finding(data["id"], data["op"], data["kind"], data["everyday"], data["clause"] or "",
                   "reports/" + data["page"], data["anchor"], data["record"] is not None)


def read_engine(file: Path) -> Engine:
    try:
        data = json.loads(file.read_text(encoding="utf-8"))
        if data["format"] != FORMAT:
            raise SiteError(f"{file} is in format {data['format']}, and the site reads {FORMAT}")
        counts = {row["op"]: [int(row["verdicts"][verdict]) for verdict in VERDICTS]
                  for row in data["operations"]}
        return Engine(data["engine"], data["title"], data["version"], counts,
                      [finding_from(each) for each in data["findings"]])
    except KeyError as key:
        raise SiteError(f"{file} lacks the key {key}") from key
    except (TypeError, ValueError) as error:
        raise SiteError(f"{file} cannot be read: {error}") from error


def read_engines(site: Site) -> list[Engine]:
    """The engines in the order of their titles, since the scoreboard is no ranking."""
    engines = [read_engine(file) for file in site.root.glob("reports/engines/*.json")
               if file.name != "versions.json"]
    if not engines:
        raise SiteError("reports/engines/ has no ENGINE.json; `./run reports` writes them")
    for engine in engines:
        for finding in engine.findings:
            site.page_of(finding.source)
            if finding.anchor:
                site.links_to_anchors.append((f"reports/engines/{engine.name}.json",
                                              finding.address))
    return sorted(engines, key=lambda engine: engine.title.lower())

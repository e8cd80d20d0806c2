"""The scoreboard's page and its data. theme/assets/scoreboard.js fills in the tables."""

import json
from copy import deepcopy
from pathlib import Path
from typing import Any

from markdown_it.token import Token

import addresses
import gfm
from clauses import Clause
from engines import VERDICTS, Engine
from pages import Page, Site, SiteError, titled

REPORT = "reports/engines.md"
BODY = Path(__file__).with_name("scoreboard.html")


def caveats(report: Page) -> list[Token]:
    """The report's list of warnings about its counts, which is known by the word `ranking`."""
    start = 0
    for index, token in enumerate(report.tokens):
        if token.level == 0 and token.type == "bullet_list_open":
            start = index
        elif token.level == 0 and token.type == "bullet_list_close":
            items = report.tokens[start:index + 1]
            if any("ranking" in gfm.text_of(item) for item in items):
                return deepcopy(items)
    raise SiteError(f"{REPORT} has no list that says that its counts are no ranking, "
                    "and the scoreboard must show that list")


def engine_data(site: Site, engine: Engine, clauses: dict[str, Clause]) -> dict[str, Any]:
    def href(address: str) -> str:
        return addresses.relative(address, addresses.SCOREBOARD)

    address = f"reports/engines/{engine.name}/"
    if address not in site.pages:
        raise SiteError(f"reports/engines/ has {engine.name}.json, and no page for that engine")
    findings = [{
        "op": finding.op, "kind": finding.kind, "everyday": finding.is_everyday,
        "page": href(finding.address), "clause": finding.clause,
        "clausePage": href(clauses[finding.clause].address) if finding.clause in clauses else None,
        "playground": href(addresses.in_playground("finding", finding.id))
        if finding.has_record else None,
    } for finding in engine.findings]
    return {"name": engine.name, "title": engine.title, "version": engine.version,
            "page": href(address), "counts": engine.counts, "findings": findings}


def add_scoreboard(site: Site, engines: list[Engine], clauses: dict[str, Clause]) -> None:
    data = {"verdicts": VERDICTS, "engines": [engine_data(site, each, clauses) for each in engines]}
    site.files[addresses.SCOREBOARD + "data.json"] = json.dumps(data, separators=(",", ":"))
    before, _, after = BODY.read_text(encoding="utf-8").partition("<!-- caveats -->\n")
    tokens = titled("Scoreboard", gfm.markup(before), *caveats(site.page_of(REPORT)),
                    gfm.markup(after))
    site.add(Page(addresses.SCOREBOARD, tokens, has_sidebars=False))

"""Permanent addresses of clauses, the line that cites each one, and links from their mentions."""

import re
from dataclasses import dataclass
from html import escape

from markdown_it.token import Token

import addresses
import gfm
from pages import Page, Site, SiteError

CLAUSE_ID = re.compile(r"(?<![\w-])([A-Z]+-\d+)(?!\w)")

# The first edition that had a site. No address of an earlier one was ever given out.
FIRST_MAJOR, FIRST_MINOR = 1, 1

# The text is there for the previews that issue trackers and chat programs show of a link.
REDIRECT = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="color-scheme" content="light dark">
<title>{citation}</title>
<meta name="description" content="{text}">
<meta http-equiv="refresh" content="0; url={href}">
<link rel="icon" href="../../assets/logo.svg">
<p><a href="{href}">{citation}</a>: {text}</p>
</html>
"""


@dataclass(frozen=True)
class Clause:
    id: str
    address: str
    text: str  # Its first paragraph.


def editions(site: Site) -> list[str]:
    """The editions whose citations this text serves, the current one last.

    Within one major number a clause keeps its meaning (spec/README.md, Editions), so the address
    of an earlier minor edition may lead to today's wording. That of another major one may not.
    """
    text = " ".join(gfm.text_of(token) for token in site.page_of("spec/README.md").tokens)
    found = re.search(r"\b[Ee]dition (\d+)\.(\d+)", text)
    if not found:
        raise SiteError("spec/README.md names no edition, such as 'Edition 1.1'")
    major, minor = int(found[1]), int(found[2])
    if major != FIRST_MAJOR or minor < FIRST_MINOR:
        raise SiteError(f"spec/README.md is of edition {major}.{minor}, whose text cannot stand at "
                        f"the permanent addresses of edition {FIRST_MAJOR}.{FIRST_MINOR}")
    return [f"{major}.{each}" for each in range(FIRST_MINOR, minor + 1)]


def cite_line(page: Page, clause: str, edition: str) -> Token:
    link = page.link(addresses.of_clause(clause, edition), f"Plumbline {edition}, {clause}")
    return gfm.markup(f'<p class="cite">Cite this: {link}</p>\n')


def mark_clauses(page: Page, edition: str) -> list[Clause]:
    """Ends each clause of the page with its citation, and returns the clauses."""
    found = []
    for index, opening, inline in reversed(list(gfm.headings(page.tokens))):
        name = gfm.text_of(inline)
        if not CLAUSE_ID.fullmatch(name):
            continue
        end = gfm.section_end(page.tokens, index)
        first = next((token for token in page.tokens[index + 2:end] if token.children), inline)
        # A clause opens with its subject in bold, which says more in a list than the id does.
        if subject := re.match(r"\*\*(.+?)\.?\*\*", first.content):
            opening.meta["label"] = f"{name}: {gfm.text_of(gfm.parse(subject[1])[1])}"
        page.tokens.insert(end, cite_line(page, name, edition))
        found.append(Clause(name, f"{page.address}#{opening.attrs['id']}", gfm.text_of(first)))
    return found


def link_mentions(page: Page, clauses: dict[str, Clause]) -> None:
    for token in gfm.prose(page.tokens):
        if token.type == "text" and CLAUSE_ID.search(token.content):
            token.meta["html"] = "".join(
                page.link(clauses[part].address, part) if part in clauses else escape(part)
                for part in CLAUSE_ID.split(token.content))


def add_clauses(site: Site) -> dict[str, Clause]:
    served = editions(site)
    clauses: dict[str, Clause] = {}
    for page in site.pages_in("spec"):
        for clause in mark_clauses(page, served[-1]):
            if clauses.setdefault(clause.id, clause) is not clause:
                site.problems.append(f"{page.source}: {clause.id} is defined twice")
    for clause in clauses.values():
        for edition in (None, *served):
            address = addresses.of_clause(clause.id, edition)
            site.files[address + "index.html"] = REDIRECT.format(
                citation=f"Plumbline {edition or served[-1]}, {clause.id}",
                text=escape(clause.text), href=addresses.relative(clause.address, address))
    return clauses

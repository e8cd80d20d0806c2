"""Links into the playground from vectors, operations and findings."""

import json
from fnmatch import fnmatchcase
from html import escape

from markdown_it.token import Token

import addresses
import gfm
from engines import Engine, Finding
from pages import Page, Site, titled

OPEN = "Open in the playground"

ABSENT = """\
This copy of the site was built with `--no-playground`. To build it with the playground, run
`./run site`, which needs Emscripten.
"""


def read_vectors(site: Site) -> dict[str, str]:
    """The operation of each vector, by the vector's id."""
    lines = (line for file in sorted(site.root.glob("spec/vectors/*.jsonl"))
             for line in file.read_text(encoding="utf-8").splitlines())
    return {vector["id"]: vector["op"] for vector in map(json.loads, lines)}


def link_vectors(page: Page, vectors: dict[str, str]) -> None:
    for token in gfm.prose(page.tokens):
        if token.type == "code_inline" and token.content in vectors:
            token.meta["html"] = page.link(addresses.in_playground("vector", token.content),
                                           f'<code title="{OPEN}">{escape(token.content)}</code>')


def link_operations(page: Page, operations: list[str]) -> dict[str, str]:
    """Lists the operations under each heading that names some, and returns their addresses."""
    found = {}
    for index, _, inline in reversed(list(gfm.headings(page.tokens))):
        named = [name for pattern in gfm.code_spans(inline) for name in operations
                 if fnmatchcase(name, pattern) and name not in found]
        if named:
            links = " ".join(
                f'<span id="op-{name}">'
                + page.link(addresses.in_playground("op", name), f"<code>{name}</code>") + "</span>"
                for name in named)
            page.tokens.insert(index + 3, gfm.markup(f'<p class="try">{OPEN}: {links}</p>\n'))
            found.update({name: f"{page.address}#op-{name}" for name in named})
    return found


def link_in_row(page: Page, finding: Finding, link: str) -> bool:
    """Ends the table row that names the finding's operation and kind with the link, if one does."""
    cells: list[Token] = []
    for token in page.tokens:
        if token.type == "tr_open":
            cells = []
        elif token.type == "inline":
            cells.append(token)
        elif token.type == "tr_close":
            texts = [gfm.text_of(cell) for cell in cells]
            if finding.op in texts and finding.kind in texts:
                cell = cells[texts.index(finding.op)]
                cell.children = [*(cell.children or []), gfm.markup(f'<br>{link}')]
                return True
    return False


def link_finding(page: Page, finding: Finding) -> None:
    link = page.link(addresses.in_playground("finding", finding.id), OPEN, "finding")
    for index, opening, _ in gfm.headings(page.tokens):
        if opening.attrs["id"] == finding.anchor:
            page.tokens.insert(index + 3, gfm.markup(f"<p>{link}</p>\n"))
            return
    if not link_in_row(page, finding, link):
        name = f"<code>{escape(finding.op)}</code>: {escape(finding.kind)}"
        page.tokens.append(gfm.markup(f"<p>{name}. {link}</p>\n"))


def add_playground_links(site: Site, engines: list[Engine]) -> dict[str, str]:
    """Returns the address of each operation in the specification."""
    vectors = read_vectors(site)
    for page in site.pages.values():
        link_vectors(page, vectors)
    names = sorted(set(vectors.values()))
    operations: dict[str, str] = {}
    for page in site.pages_in("spec"):
        operations = link_operations(page, names) | operations
    for finding in (finding for engine in engines for finding in engine.findings):
        if finding.has_record:
            link_finding(site.page_of(finding.source), finding)
    # The real playground is copied over this page.
    site.add(Page(addresses.PLAYGROUND, titled("Playground", *gfm.parse(ABSENT)),
                  has_sidebars=False))
    return operations

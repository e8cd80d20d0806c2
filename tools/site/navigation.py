"""The site's menu, in the order of the tables that README.md and spec/README.md already have."""

from dataclasses import dataclass

import addresses
from pages import Page, Site


@dataclass(frozen=True)
class Tab:
    title: str
    pages: list[Page]


def in_order_of(index: Page, pages: list[Page]) -> list[Page]:
    """First the pages that the index's longest table links to, in its order. Then the others."""
    wanted = {page.address for page in pages}
    tables: list[list[str]] = [[]]
    row: list[str] | None = None
    for token in index.tokens:
        if token.type == "table_open":
            row = []
            tables.append(row)
        elif token.type == "table_close":
            row = None
        elif row is not None:
            links = (child.meta.get("address", "") for child in token.children or [])
            row += [address for address in links if address in wanted]
    order = [index.address] + [address for table in sorted(tables, key=len, reverse=True)
                               for address in table]
    return sorted(pages, key=lambda page: order.index(page.address) if page.address in order
                  else len(order))


def tabs(site: Site) -> list[Tab]:
    """Only the top pages of each folder: every page holds the menu, so it has to stay short."""
    home = site.pages[""]

    def folder(title: str, name: str) -> Tab:
        top = [page for page in site.pages_in(name) if page.address.count("/") <= 2]
        return Tab(title, in_order_of(site.pages.get(name + "/", home), top))

    every = [Tab("Home", [home]), folder("Specification", "spec"), folder("Manual", "docs"),
             folder("Reports", "reports"), Tab("Scoreboard", [site.pages[addresses.SCOREBOARD]]),
             Tab("Playground", [site.pages[addresses.PLAYGROUND]])]
    return [tab for tab in every if tab.pages]


def ancestors(site: Site, page: Page) -> list[Page]:
    """The pages above this one, from the top down, without the home page."""
    parts = page.address.split("/")[:-1]
    above = ("/".join(parts[:count]) + "/" for count in range(1, len(parts)))
    return [site.pages[address] for address in above if address in site.pages]

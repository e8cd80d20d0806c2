"""Has MkDocs and its Material theme put the menu, the search and the styles around the pages."""

import logging
import tempfile
from html import escape
from pathlib import Path
from typing import Any

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException
from mkdocs.plugins import BasePlugin
from mkdocs.structure.toc import AnchorLink, TableOfContents

import gfm
import navigation
import search
from pages import Page, Site, SiteError, html_of

CONFIG = Path(__file__).with_name("mkdocs.yml")

# Both need the site's public address, and the error page would link to absolute paths.
UNWANTED = ("404.html", "sitemap.xml", "sitemap.xml.gz")
DEEPEST_IN_CONTENTS = 3  # The level of a clause's heading.


def stub_of(page: Page) -> str:
    """The empty file that makes MkDocs write a page at this address."""
    return page.address + "index.md"


def contents(page: Page) -> TableOfContents:
    top: list[AnchorLink] = []
    path: list[AnchorLink] = []
    for _, opening, inline in gfm.headings(page.tokens):
        entry = AnchorLink(search.label(opening, inline), str(opening.attrs["id"]),
                           int(opening.tag[1]))
        if entry.level <= DEEPEST_IN_CONTENTS:
            path = [each for each in path if each.level < entry.level]
            (path[-1].children if path else top).append(entry)
            path.append(entry)
    return TableOfContents(top)


def menu_entry(tab: navigation.Tab) -> str | list[dict[str, str]]:
    if not tab.pages[0].source.partition("/")[1]:  # It is not a folder of the checkout.
        return stub_of(tab.pages[0])
    return [{"Overview" if page.source.endswith("/README.md") and page is tab.pages[0]
             else escape(page.title): stub_of(page)} for page in tab.pages]


class Content(BasePlugin):  # type: ignore[type-arg, no-untyped-call]
    """Fills each stub. MkDocs indexes `page.content`, and theme/main.html shows `meta.html`."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.pages = {stub_of(page): page for page in site.pages.values()}
        self.in_menu: dict[str, Any] = {}
        self.stand_in: Any = None

    def on_nav(self, nav: Any, **_: Any) -> Any:
        self.in_menu = {page.file.src_uri: page for page in nav.pages}
        return nav

    def on_page_content(self, html: str, *, page: Any, **_: Any) -> str:
        ours = self.pages[page.file.src_uri]
        page.toc = contents(ours)
        page.title = page.title if page.file.src_uri in self.in_menu else escape(ours.title)
        page.meta["html"] = html_of(ours)
        if ours.address:
            page.meta["title"] = escape(ours.title)
        if not ours.has_sidebars:
            page.meta["hide"] = ["navigation", "toc"]
        if page.file.src_uri not in self.in_menu:
            page.meta["trail"] = [ours.link(each.address, escape(each.title))
                                  for each in navigation.ancestors(self.site, ours)]
        return search.searchable_html(ours)

    def on_page_context(self, context: Any, *, page: Any, **_: Any) -> Any:
        """A page that is not in the menu shows the tab of its nearest ancestor that is."""
        above = navigation.ancestors(self.site, self.pages[page.file.src_uri])
        listed = [self.in_menu[stub_of(each)] for each in above if stub_of(each) in self.in_menu]
        self.stand_in = listed[-1] if listed and page.file.src_uri not in self.in_menu else None
        if self.stand_in:
            self.stand_in.active = True
        return context

    def on_post_page(self, output: str, **_: Any) -> str:
        if self.stand_in:
            self.stand_in.active = False
        return output


def write_pages(site: Site, folder: Path) -> None:
    logging.basicConfig(level=logging.WARNING, format="mkdocs: %(message)s")
    menu = [{tab.title: menu_entry(tab)} for tab in navigation.tabs(site)]
    with tempfile.TemporaryDirectory() as stubs:
        for page in site.pages.values():
            stub = Path(stubs, stub_of(page))
            stub.parent.mkdir(parents=True, exist_ok=True)
            stub.touch()
        try:
            config = load_config(str(CONFIG), docs_dir=stubs, site_dir=str(folder), nav=menu)
            config["plugins"]["content"] = Content(site)
            build(config)
        except MkDocsException as error:
            raise SiteError(f"MkDocs failed: {error}") from error
    for name in UNWANTED:
        (folder / name).unlink(missing_ok=True)

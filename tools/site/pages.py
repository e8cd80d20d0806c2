"""The site's pages: the Markdown of the checkout, and every file that it links to."""

import posixpath
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it.token import Token

import addresses
import gfm

FOLDERS = ("spec", "docs", "reports")

# Bytes. A larger file is data rather than reading matter, so a link leads to the file itself.
LARGEST_LISTING = 64_000
# Browsers show these themselves, or programs read them.
NEVER_LISTED = (".svg", ".png", ".json", ".jsonl")
# The names that Pygments has for languages, where they are not the file's suffix.
LANGUAGES = {"h": "c", "mjs": "js", "yml": "yaml", "cff": "yaml", "csproj": "xml", "build": "meson"}


class SiteError(Exception):
    """The site cannot be built from this input. The message says why."""


@dataclass
class Page:
    address: str
    tokens: list[Token]
    source: str = ""  # Its Markdown file in the checkout, if it has one.
    has_sidebars: bool = True

    @property
    def title(self) -> str:
        return next((gfm.text_of(inline) for _, _, inline in gfm.headings(self.tokens)),
                    self.source)

    def anchors(self) -> set[str]:
        return {str(opening.attrs["id"]) for _, opening, _ in gfm.headings(self.tokens)}

    def link(self, address: str, html: str, css_class: str = "") -> str:
        return gfm.link(addresses.relative(address, self.address), html, css_class)


def titled(title: str, *tokens: Token) -> list[Token]:
    heading = gfm.parse("# title")
    heading[0].attrs["id"] = gfm.slug(title)
    heading[1].children = [Token("text", "", 0, content=title)]
    return [*heading, *tokens]


@dataclass
class Site:
    root: Path
    pages: dict[str, Page] = field(default_factory=dict)  # By address.
    files: dict[str, Path | str] = field(default_factory=dict)  # A file to copy, or text to write.
    problems: list[str] = field(default_factory=list)
    links_to_anchors: list[tuple[str, str]] = field(default_factory=list)  # Source, address.

    def add(self, page: Page) -> Page:
        if page.address in self.pages:
            raise SiteError(f"{page.source or page.title} and {self.pages[page.address].source} "
                            f"would both be at {page.address}")
        self.pages[page.address] = page
        return page

    def page_of(self, source: str) -> Page:
        page = self.pages.get(addresses.of_page(source))
        if not page or page.source != source:
            raise SiteError(f"{source} is missing")
        return page

    def pages_in(self, folder: str) -> list[Page]:
        return [page for page in self.pages.values() if page.source.startswith(folder + "/")]

    def publish(self, path: str) -> str:
        """Puts a file or folder of the checkout on the site, and returns its address."""
        file = self.root / path
        if (file / "README.md").is_file():
            return self.publish_markdown(posixpath.normpath(f"{path}/README.md"))
        if file.suffix == ".md":
            return self.publish_markdown(path)
        if file.is_file():
            self.files[addresses.of_file(path)] = file
            if file.suffix in NEVER_LISTED or file.stat().st_size > LARGEST_LISTING:
                return addresses.of_file(path)
        address = addresses.of_listing(path)
        if address not in self.pages:
            page = self.add(Page(address, titled(path)))
            listing = self.file_listing if file.is_file() else self.folder_listing
            page.tokens.append(gfm.markup(listing(page, path)))
        return address

    def publish_markdown(self, source: str) -> str:
        address = addresses.of_page(source)
        if address not in self.pages or self.pages[address].source != source:
            tokens = gfm.parse((self.root / source).read_text(encoding="utf-8"))
            self.add(Page(address, tokens, source))
        return address

    def file_listing(self, page: Page, path: str) -> str:
        file = self.root / path
        suffix = file.suffix[1:]
        text = file.read_text(encoding="utf-8", errors="replace")
        href = escape(addresses.relative(addresses.of_file(path), page.address))
        return (f'<p><a href="{href}" download="{escape(file.name)}">Download this file</a></p>\n'
                + gfm.code_block(text, LANGUAGES.get(suffix, suffix)))

    def folder_listing(self, page: Page, folder: str) -> str:
        """The folder's own files. Its subfolders are left out, as one may hold a build."""
        names = sorted(file.name for file in (self.root / folder).iterdir()
                       if file.is_file() and file.name != "README.md")
        items = (page.link(self.publish(f"{folder}/{name}"), escape(name)) for name in names)
        return '<ul class="files">' + "".join(f"<li>{item}</li>" for item in items) + "</ul>\n"

    def resolve_links(self, page: Page) -> None:
        """Publishes what the page links to, and notes each link's address in its token."""
        for token in (child for block in page.tokens for child in block.children or []):
            if token.type not in ("link_open", "image"):
                continue
            written = str(token.attrs["src" if token.type == "image" else "href"])
            target = urlsplit(written)
            if target.scheme or target.netloc:
                if token.type == "image":
                    self.problems.append(f"{page.source}: the image {written} is on another site")
                continue
            path = page.source if not target.path else posixpath.normpath(
                posixpath.join(posixpath.dirname(page.source), unquote(target.path)))
            if path.split("/")[0] in ("", "..") or not (self.root / path).exists():
                self.problems.append(f"{page.source}: the link {written} leads to no file")
                continue
            address = self.publish(path)
            # GitHub's line numbers, as in `file.cpp#L10`, have no anchor here.
            if target.fragment and address in self.pages and self.pages[address].source:
                address += "#" + target.fragment
                self.links_to_anchors.append((page.source, address))
            token.meta["address"] = address

    def check_anchors(self) -> None:
        anchors = {address: page.anchors() for address, page in self.pages.items()}
        for source, target in self.links_to_anchors:
            address, _, anchor = target.partition("#")
            if unquote(anchor) not in anchors[address]:
                self.problems.append(
                    f"{source}: {self.pages[address].source} has no heading #{anchor}")


def read_site(root: Path) -> Site:
    site = Site(root)
    if not (root / "README.md").is_file():
        raise SiteError(f"{root} has no README.md")
    site.publish("README.md")
    for folder in FOLDERS:
        for file in sorted((root / folder).rglob("*.md")):
            site.publish(file.relative_to(root).as_posix())
    # GitHub shows a folder's files beside its README, and the page on the vectors relies on that.
    for page in site.pages_in("spec/vectors"):
        listing = site.folder_listing(page, "spec/vectors")
        page.tokens += [*gfm.parse("## Files to download"), gfm.markup(listing)]
    resolved: set[str] = set()
    while fresh := [page for page in site.pages.values() if page.address not in resolved]:
        for page in fresh:
            resolved.add(page.address)
            site.resolve_links(page)
    return site


def html_of(page: Page) -> str:
    """The page's content. Links become relative only here, so tokens can move between pages."""
    for token in (child for block in page.tokens for child in block.children or []):
        if "address" in token.meta:
            key = "src" if token.type == "image" else "href"
            token.attrs[key] = addresses.relative(token.meta["address"], page.address)
    tokens = list(page.tokens)
    for index, opening, _ in reversed(list(gfm.headings(tokens))):
        permalink = (f'<a class="headerlink" href="#{escape(str(opening.attrs["id"]))}" '
                     'title="Link to this section">¶</a>')
        tokens.insert(index + 2, gfm.markup(permalink))
    return gfm.render(tokens)

"""The built site that PLUMBLINE_SITE names, read without the builder's code."""

import os
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

ROOT = Path(__file__).resolve().parents[2]
SITE = Path(os.environ.get("PLUMBLINE_SITE", ROOT / "build-site/site"))

# A link that is absolute, or climbs out of the site, does not resolve under this.
TOP = "http://site.test/a/prefix/"


class Html(HTMLParser):
    def __init__(self, address: str, text: str) -> None:
        super().__init__()
        self.address, self.text = address, text
        self.ids, self.links, self.assets, self.redirect = set(), [], [], None
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        self.ids.add(given.get("id"))
        if given.get("http-equiv") == "refresh":
            self.redirect = self.resolved(given["content"].partition("url=")[2])
        for key in given.keys() & {"href", "src"}:
            (self.links if tag == "a" else self.assets).append(self.resolved(given[key]))

    def resolved(self, link: str) -> str:
        """The address from the site's top; or a whole URL, if the link leaves the site."""
        return urljoin(TOP + self.address, link).removeprefix(TOP)


@cache
def pages() -> dict[str, Html]:
    addresses = (file.relative_to(SITE).as_posix().removesuffix("index.html")
                 for file in SITE.rglob("index.html"))
    return {address: Html(address, (SITE / address / "index.html").read_text(encoding="utf-8"))
            for address in addresses}


@cache
def exists(address: str) -> bool:
    parts = urlsplit(address)
    path = unquote(parts.path)
    if parts.scheme:
        return False
    if path not in pages():
        return (SITE / path).is_file()
    # The playground's fragments are cases, which its own tests open.
    return not parts.fragment or path == "playground/" or (
        unquote(parts.fragment) in pages()[path].ids)

"""What goes into the search index. Each visitor's browser builds it, so it has to stay small."""

import json
from html import escape
from pathlib import Path

from markdown_it.token import Token

import gfm
from clauses import Clause
from pages import Page, Site


def label(opening: Token, inline: Token) -> str:
    """A heading as the table of contents and the search results show it, in HTML."""
    return escape(opening.meta.get("label") or gfm.text_of(inline), quote=False)


def searchable_html(page: Page) -> str:
    """The page as the indexer should see it: headings and prose, without code blocks.

    Reports are mostly figures. The prose of their top pages is indexed, without the tables, and
    of each page below those only the title is. The scoreboard is the way to search findings.
    """
    is_report = page.address.startswith("reports/")
    parts = []
    is_skipped = False
    for index, token in enumerate(page.tokens):
        if token.type in ("table_open", "table_close"):
            is_skipped = is_report and token.type == "table_open"
        elif token.type == "inline" and (opening := page.tokens[index - 1]).type == "heading_open":
            parts.append(f'<{opening.tag} id="{opening.attrs["id"]}">{label(opening, token)}'
                         f"</{opening.tag}>")
            if is_report and page.address.count("/") > 2:
                break
        elif token.type == "inline" and not is_skipped:
            parts.append(f"<p>{escape(gfm.text_of(token), quote=False)}</p>")
    return "\n".join(parts)


def trim_index(site: Site, folder: Path) -> None:
    """Drops the listings of source files, and shortens the second copy of each page's text.

    Material 8 indexes each page whole as well as by sections. It never shows the whole, but needs
    it to match, so each word once will do.
    """
    file = folder / "search/search_index.json"
    index = json.loads(file.read_text(encoding="utf-8"))
    entries = [entry for entry in index["docs"] if not entry["location"].startswith("source/")]
    by_address = {entry["location"]: entry for entry in entries}
    for page in site.pages.values():
        if page.address in by_address and f"{page.address}#{gfm.slug(page.title)}" in by_address:
            whole = by_address[page.address]
            whole["text"] = " ".join(dict.fromkeys(whole["text"].split()))
    file.write_text(json.dumps(index | {"docs": entries}, ensure_ascii=False,
                               separators=(",", ":")), encoding="utf-8")


def add_names(site: Site, clauses: dict[str, Clause], operations: dict[str, str]) -> None:
    """The list for theme/assets/names.js. A search of words cannot rank JUDGE-1 above JUDGE-10."""
    names = [{"name": clause.id, "address": clause.address, "text": clause.text}
             for clause in sorted(clauses.values(), key=lambda each: (len(each.id), each.id))]
    names += [{"name": name, "address": address, "text": "The operation's clauses."}
              for name, address in sorted(operations.items())]
    site.files["search/names.json"] = json.dumps(names, ensure_ascii=False, separators=(",", ":"))

"""GitHub-flavoured Markdown, as tokens and as HTML.

MkDocs's own parser is not CommonMark: it reads lists, fences and anchors differently from GitHub.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from pygments import highlight  # type: ignore[import]
from pygments.formatters import HtmlFormatter  # type: ignore[import]
from pygments.lexers import get_lexer_by_name  # type: ignore[import]

# Reports quote engines, so any other tag is shown as text.
ALLOWED_TAG = re.compile(
    r"(</?(?:details(?: open)?|summary|br|sub|sup|kbd|code|b|i|em|strong) ?/?>)")
COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)


def code_block(text: str, language: str) -> str:
    try:
        body = highlight(text, get_lexer_by_name(language), HtmlFormatter(nowrap=True))
    except ValueError:  # Pygments does not know the language.
        body = escape(text)
    return f'<div class="highlight"><pre><code>{body}</code></pre></div>\n'


def render_code(_renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    # Words after the language, as in `sh run`, are for the manual's test.
    return code_block(tokens[index].content, tokens[index].info.strip().partition(" ")[0])


def render_tags(_renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    parts = ALLOWED_TAG.split(COMMENT.sub("", tokens[index].content))
    return "".join(part if place % 2 else part.replace("<", "&lt;")
                   for place, part in enumerate(parts))


def render_markup(_renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    return tokens[index].content


def render_span(_renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    """Text or a code span. Where the site has made a link of it, `meta` holds the HTML."""
    token = tokens[index]
    text = escape(token.content, quote=False)
    return str(token.meta.get("html") or (text if token.type == "text" else f"<code>{text}</code>"))


PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
for kind, rule in {"fence": render_code, "code_block": render_code, "html_block": render_tags,
                   "html_inline": render_tags, "markup": render_markup, "text": render_span,
                   "code_inline": render_span}.items():
    PARSER.add_render_rule(kind, rule)


def markup(html: str) -> Token:
    """HTML that the site adds. It is trusted, and left out of the search index."""
    return Token("markup", "", 0, content=html)


def link(href: str, html: str, css_class: str = "") -> str:
    attribute = f' class="{css_class}"' if css_class else ""
    return f'<a{attribute} href="{escape(href)}">{html}</a>'


def text_of(inline: Token) -> str:
    return "".join(" " if child.type.endswith("break") else child.content
                   for child in inline.children or []
                   if child.type in ("text", "code_inline", "softbreak", "hardbreak"))


def code_spans(inline: Token) -> list[str]:
    return [child.content for child in inline.children or [] if child.type == "code_inline"]


def prose(tokens: Sequence[Token]) -> Iterator[Token]:
    """The inline tokens that could become links: those outside headings and links."""
    for before, block in zip(tokens, tokens[1:]):
        is_linked = False
        for child in (block.children or []) if before.type != "heading_open" else []:
            if child.type in ("link_open", "link_close"):
                is_linked = child.type == "link_open"
            elif not is_linked:
                yield child


def slug(heading: str) -> str:
    """GitHub's anchor for a heading: letters, digits, `_` and `-` stay, and a space becomes `-`."""
    return "".join(character for character in heading.lower().replace(" ", "-")
                   if character == "-"
                   or re.fullmatch("L.|M.|Nd|Nl|Pc", unicodedata.category(character)))


def headings(tokens: Sequence[Token]) -> Iterator[tuple[int, Token, Token]]:
    """The index, opening token and content of each heading."""
    return ((index, token, tokens[index + 1]) for index, token in enumerate(tokens)
            if token.type == "heading_open")


def section_end(tokens: Sequence[Token], heading: int) -> int:
    """The index of the next heading of any level, or of the end."""
    return next((index for index in range(heading + 1, len(tokens))
                 if tokens[index].type == "heading_open"), len(tokens))


def parse(text: str) -> list[Token]:
    """The tokens, with GitHub's id on each heading. A repeated heading gets a number."""
    tokens = PARSER.parse(text)
    taken: set[str] = set()
    for _, opening, inline in headings(tokens):
        anchor = plain = slug(text_of(inline))
        repeats = 0
        while anchor in taken:
            repeats += 1
            anchor = f"{plain}-{repeats}"
        taken.add(anchor)
        opening.attrs["id"] = anchor
    return tokens


def render(tokens: Sequence[Token]) -> str:
    return str(PARSER.renderer.render(tokens, PARSER.options, {}))

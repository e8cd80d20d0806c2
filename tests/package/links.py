"""Finds the relative links and images of a folder's Markdown pages that lead nowhere."""

from __future__ import annotations

import re
from collections import Counter
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

from manual import FENCED

CODE_SPAN = r"(`+).+?\1"
# An inline link or image, the definition of a reference, and an HTML attribute.
LINK = r'\]\(([^)\s]+)|^\[[^]^]+\]: +(\S+)|<\w[^<>]* (?:href|src)="([^"]+)"'


def outside_code_blocks(page: Path) -> str:
    return re.sub(FENCED, "", page.read_text("utf-8"), flags=re.MULTILINE)


def links_in(page: Path) -> list[str]:
    prose = re.sub(CODE_SPAN, "", outside_code_blocks(page))
    return ["".join(forms) for forms in re.findall(LINK, prose, re.MULTILINE)]


@cache
def anchors_in(page: Path) -> set[str]:
    """Those that GitHub makes from the headings, and those that the page writes in HTML."""
    text = outside_code_blocks(page)
    headings = (re.sub(r"\]\([^)]*\)", "", heading).strip().lower()
                for heading in re.findall(r"^#+ (.*)", text, re.MULTILINE))
    counts = Counter(re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings)
    repeats = (f"{name}-{n}" for name, count in counts.items() for n in range(1, count))
    return {*counts, *repeats, *re.findall(r'<\w[^<>]* (?:id|name)="([^"]+)"', text)}


def is_sound(link: str, page: Path, folder: Path) -> bool:
    address = urlsplit(link)
    if address.scheme or address.netloc:
        return True
    target = (page.parent / unquote(address.path)).resolve() if address.path else page
    if not target.is_relative_to(folder) or not target.exists():
        return False
    anchor = unquote(address.fragment)
    return not anchor or target.suffix != ".md" or anchor in anchors_in(target)


def broken_links(folder: Path) -> list[str]:
    """Each as PAGE: LINK. The pages of npm packages are not ours, and are left out."""
    folder = folder.resolve()
    return [f"{page.relative_to(folder)}: {link}"
            for page in sorted(folder.rglob("*.md")) if "node_modules" not in page.parts
            for link in links_in(page) if not is_sound(link, page, folder)]

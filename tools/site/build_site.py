"""Builds the site from README.md, spec/, docs/ and reports/. docs/site.md describes it."""

import argparse
import shutil
import sys
from pathlib import Path

import addresses
import search
from clauses import add_clauses, link_mentions
from engines import read_engines
from generator import write_pages
from pages import SiteError, read_site
from playground_links import add_playground_links
from scoreboard import add_scoreboard


def build(root: Path, folder: Path, playground: Path | None) -> list[str]:
    """Writes the site, and returns its broken links."""
    if playground and not (playground / "index.html").is_file():
        raise SiteError(f"{playground} has no index.html, so it is not a built playground")
    site = read_site(root)
    engines = read_engines(site)
    site.check_anchors()
    clauses = add_clauses(site)
    add_scoreboard(site, engines, clauses)
    for page in site.pages.values():
        link_mentions(page, clauses)
    search.add_names(site, clauses, add_playground_links(site, engines))

    write_pages(site, folder)
    search.trim_index(site, folder)
    for address, content in site.files.items():
        file = folder / address
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.read_bytes() if isinstance(content, Path) else content.encode())
    if playground:
        shutil.copytree(playground, folder / addresses.PLAYGROUND, dirs_exist_ok=True)
    return site.problems


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--root", type=Path, default=Path(__file__).resolve().parents[2],
                        help="the checkout to read")
    parser.add_argument("--playground", type=Path, help="the built playground, to copy in")
    parser.add_argument("folder", type=Path, help="where to write; an earlier site is replaced")
    options = parser.parse_args()
    folder = options.folder.resolve()
    try:
        # MkDocs empties the folder.
        if any(folder.glob("*")) and not (folder / "assets/site.css").exists():
            raise SiteError(f"{folder} is neither empty nor an earlier build of the site")
        problems = build(options.root.resolve(), folder, options.playground)
    except (SiteError, OSError) as error:
        problems = [str(error)]
    for problem in problems:
        print(f"site: {problem}", file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())

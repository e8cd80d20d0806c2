"""Where each thing is on the site. An address starts at its top, with no leading slash."""

import posixpath
from pathlib import PurePosixPath
from urllib.parse import quote

PLAYGROUND = "playground/"
SCOREBOARD = "scoreboard/"


def of_file(path: str) -> str:
    """A file of the checkout, unchanged. Web hosts hide names that start with a dot."""
    return "/".join("dot-" + part[1:] if part.startswith(".") else part for part in path.split("/"))


def of_page(path: str) -> str:
    """The page made from a Markdown file. A README stands for its folder."""
    file = PurePosixPath(path)
    folder = str(file.parent if file.name == "README.md" else file.with_suffix(""))
    return "" if folder == "." else of_file(folder) + "/"


def of_listing(path: str) -> str:
    """The page that shows a source file, or the contents of a folder."""
    return f"source/{of_file(path)}/"


def of_clause(clause: str, edition: str | None = None) -> str:
    return f"{edition or 'clause'}/{clause}/"


def in_playground(kind: str, name: str) -> str:
    """`kind` is `vector`, `finding` or `op`."""
    return f"{PLAYGROUND}#{kind}={quote(name)}"


def relative(address: str, start: str) -> str:
    """The link from the page at `start`. It is never absolute, so any path prefix works."""
    path, mark, fragment = address.partition("#")
    if path == start and mark:
        return mark + fragment
    link = posixpath.relpath("/" + path, "/" + start)
    is_page = path == "" or path.endswith("/")
    return quote(link) + ("/" if is_page else "") + mark + fragment

"""oracle/cgal/ includes no header of CGAL's that is under the GPL."""

import json
import os
import re
import shlex
import subprocess
import unittest
from pathlib import Path

BUILD = Path(os.environ["PLUMBLINE_BUILD"])

# A few headers that CGAL took from Boost keep its licence.
ALLOWED = {"LGPL-3.0-or-later", "BSL-1.0"}

# These name the compiler's outputs, and all but the first take a value.
OUTPUT_FLAGS = re.compile(r" -MD\b| -(?:MQ|MF|o) \S+")


def compile_commands() -> list[str]:
    """Those of oracle/cgal/, without their outputs."""
    entries = json.loads((BUILD / "compile_commands.json").read_text())
    ours = [entry for entry in entries if "liboracle_cgal" in entry["output"]]
    return [OUTPUT_FLAGS.sub("", entry["command"]) for entry in ours]


def cgal_headers(command: str, *flags: str) -> set[Path]:
    rule = subprocess.check_output([*shlex.split(command), "-M", *flags], cwd=BUILD, text=True)
    return {BUILD / word for word in rule.split() if "/CGAL/" in word}


def is_allowed(header: Path) -> bool:
    """Whether the header's SPDX line offers an allowed licence. One without that line does not."""
    line = re.search(r"SPDX-License-Identifier:(.*)", header.read_text(errors="replace"))
    choices = line[1].split(" OR ") if line else []
    return any(choice.strip(" ()") in ALLOWED for choice in choices)


class Licence(unittest.TestCase):
    def test_every_header_is_allowed(self) -> None:
        headers = {header for command in compile_commands() for header in cgal_headers(command)}
        self.assertIn("Simple_cartesian.h", {header.name for header in headers})
        self.assertEqual(sorted(str(header) for header in headers if not is_allowed(header)), [])

    def test_a_triangulation_would_be_found(self) -> None:
        headers = cgal_headers(compile_commands()[0], "-include", "CGAL/Triangulation_3.h")
        self.assertIn("Triangulation_3.h", {each.name for each in headers if not is_allowed(each)})


if __name__ == "__main__":
    unittest.main()

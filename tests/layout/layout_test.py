"""Holds the tree to the layers of docs/architecture.md."""

import os
import re
import subprocess
import unittest

from spec_text import ROOT, own_files, read

LIBRARY_TYPES = r"plumbline/(?!detail/)"
ORACLE = r"oracle/(?!cgal/)"
KIT = f"conform/|{ORACLE}|{LIBRARY_TYPES}"
SUPPORT = "conform/|oracle/|plumbline/|test_support/"

# What the files of a folder may include of the project's own. The first folder that fits counts.
MAY_INCLUDE = {
    "src/plumbline/": "plumbline/",
    "src/bindings/c/": f"bindings/c/|{LIBRARY_TYPES}",
    "oracle/cgal/": f"oracle/(?!exact|binary32|distance)|{LIBRARY_TYPES}",
    "oracle/": f"{ORACLE}|{LIBRARY_TYPES}",
    "src/conform/generators/": "conform/(generators|operations)/|oracle/(mesh|point|ray|shape).hpp|"
                               f"{LIBRARY_TYPES}(?!tolerances)",
    "src/conform/baseline/": "conform/(?!report/)",
    "src/conform/findings/": f"conform/(?!report/|baseline/)|{LIBRARY_TYPES}",
    "src/conform/": KIT,
    "src/cli/": f"cli/|{KIT}",
    "src/playground/": f"playground/|{KIT}",
    "test_support/": SUPPORT,
    "fuzz/": f"fuzz/|{SUPPORT}",
    "tools/": f"tools/|docs/examples/|{SUPPORT}",
    "tests/": f"tests/|fuzz/|{SUPPORT}",
}


class Layers(unittest.TestCase):
    def test_includes_run_one_way(self):
        wrong, seen = [], set()
        for file in (each for each in own_files() if each.suffix in (".cpp", ".hpp")):
            name = str(file.relative_to(ROOT))
            folder = next((each for each in MAY_INCLUDE if name.startswith(each)), None)
            seen.add(folder)
            wrong += [f"{name}: {header}"
                      for header in re.findall(r'^#include "(\w+/.*)"', read(file), re.MULTILINE)
                      if folder and not re.match(MAY_INCLUDE[folder], header)]
        self.assertEqual(wrong, [])
        self.assertLessEqual(set(MAY_INCLUDE), seen)

    def test_the_generators_call_neither_the_library_nor_the_oracle(self):
        symbols = subprocess.check_output(
            ["nm", "--demangle", "--undefined-only", os.environ["GENERATORS"]], encoding="utf-8")
        called = re.findall(r" U (plumbline::[\w:]+)", symbols)
        self.assertIn("plumbline::conform::for_each_real", called)
        self.assertEqual([name for name in called if not name.startswith("plumbline::conform::")],
                         [])

    def test_the_generators_read_no_live_tolerance_or_limit(self):
        limits = re.findall(r"constexpr \S+ (max_\w+)",
                            "".join(map(read, ROOT.glob("src/plumbline/*.hpp"))))
        self.assertIn("max_angle", limits)
        live = rf"Tolerances|(?<!edition_1::)\b(?:{'|'.join(limits)})\b"
        for file in ROOT.glob("src/conform/generators/*"):
            if not file.name.startswith("edition_"):
                self.assertEqual(re.findall(live, read(file)), [], file.name)

    def test_the_list_of_sources_is_whole(self):
        listed = re.findall(r"^[^#].*", read(ROOT / "src/sources.txt"), re.MULTILINE)
        self.assertEqual(listed, sorted(
            str(file.relative_to(ROOT / "src")) for folder in ("plumbline", "bindings/c")
            for file in ROOT.glob(f"src/{folder}/**/*.cpp")))

    def test_each_source_of_the_library_turns_contraction_off_first(self):
        for file in ROOT.glob("src/plumbline/**/*.cpp"):
            self.assertEqual(re.search(r"^#include (.*)", read(file), re.MULTILINE)[1],
                             '"plumbline/detail/strict_rounding.hpp"', file)

    def test_one_header_has_the_compilers_extensions(self):
        extension = "__int128|__builtin|__attribute__|__restrict|gnu::|#pragma GCC unroll"
        self.assertEqual([file.name for file in ROOT.glob("src/plumbline/**/*.[ch]pp")
                          if re.search(extension, read(file))], ["portable.hpp"])

    def test_a_workflow_for_release_1_0_finds_the_list_of_packages(self):
        self.assertIn("libboost-dev", read(ROOT / ".run/packages/command"))


if __name__ == "__main__":
    unittest.main()

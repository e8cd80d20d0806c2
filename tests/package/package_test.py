"""The installed files, the installed command, and the library built alone."""

from __future__ import annotations

import os
import re
import shutil
import unittest
from pathlib import Path

from links import broken_links
from manual import follow, pages
from workbench import CHECKOUT, OPTIONS, Workbench, copy_checkout, install, introspect, shell

CHECK_THREE = "plumbline check three --level quick --ops vector.dot,plane.project"

# Stands in for npm, so that the tests need no network. routes_test.py uses the real one.
FAKE_NPM = """#!/bin/sh
echo "$*" >> "$NPM_LOG"
test -f package-lock.json && test -d "$MODULES" || { echo 'no route to the registry'; exit 1; }
mkdir node_modules && ln -s "$MODULES"/* node_modules
"""


def state_of(folder: Path) -> dict[Path, int]:
    return {path: path.lstat().st_mtime_ns for path in [folder, *folder.rglob("*")]}


class Installed(Workbench):
    """A prefix that was staged, moved to a path with a space in it, and made read-only."""

    prefix: Path
    modules: Path
    state: dict[Path, int]

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        cls.prefix = install(cls.scratch / "moved prefix")
        # So that one engine is known to have its packages, and another to lack them.
        adapters = cls.place("datadir") / "plumbline" / "src" / "adapters"
        cls.modules = adapters / "three" / "node_modules"
        shutil.copytree(adapters / "three", adapters / "bare",
                        ignore=shutil.ignore_patterns("node_modules"))
        shutil.rmtree(cls.place("libexecdir"), ignore_errors=True)
        shell("chmod -R a-w .", cls.prefix)
        cls.addClassCleanup(shell, "chmod -R u+w .", cls.prefix)
        cls.state = state_of(cls.prefix)

    @classmethod
    def place(cls, option: str) -> Path:
        return cls.prefix / str(OPTIONS[option])

    def setUp(self) -> None:
        super().setUp()
        (self.folder / "bin").mkdir()
        (self.folder / "bin" / "plumbline").symlink_to(self.place("bindir") / "plumbline")
        (self.folder / "bin" / "npm").write_text(FAKE_NPM)
        (self.folder / "bin" / "npm").chmod(0o755)

    def tearDown(self) -> None:
        # Permissions do not stop root.
        self.assertTrue(state_of(self.prefix) == self.state, "something wrote to the prefix")

    def user(self, script: str, status: int = 0) -> str:
        return shell(script, self.folder, status, PATH=f"{self.folder}/bin:{os.environ['PATH']}",
                     XDG_CACHE_HOME=self.folder / "cache", NPM_LOG=self.folder / "npm.log",
                     MODULES=self.modules, INCLUDE=self.place("includedir"),
                     LIB=self.place("libdir"), PAGE=self.place("mandir") / "man1" / "plumbline.1")

    def test_has_the_public_headers_and_each_compiles_alone_without_exceptions(self) -> None:
        installed = {path.name for path in (self.place("includedir") / "plumbline").iterdir()}
        self.assertIn("plumbline.hpp", installed)
        for private in {path.name for path in CHECKOUT.glob("src/plumbline/*.hpp")} - installed:
            self.fail(f"{private} is not installed: include it in plumbline.hpp, or move it")
        for header in installed:
            (self.folder / f"{header}.cpp").write_text(f"#include <plumbline/{header}>\n")
        self.user("$CXX -std=c++20 -fno-exceptions -fno-rtti -fsyntax-only -Wall -Wextra "
                  '-Wpedantic -Wshadow -Wconversion -Werror -I"$INCLUDE" *.cpp')

    def test_the_headers_compile_after_the_macros_of_windows_h(self) -> None:
        # Microsoft's standard library is proof against them, so ours comes first here.
        text = "".join(map(Path.read_text, (self.place("includedir") / "plumbline").iterdir()))
        macros = ["min(a, b) a", "max(a, b) a", "near", "far", "small char"]
        (self.folder / "game.cpp").write_text("\n".join([
            *re.findall("#include <.*>", text), *(f"#define {each}" for each in macros),
            "#include <plumbline/plumbline.hpp>", "#include <plumbline/plumbline.h>", ""]))
        self.user('$CXX -std=c++20 -fsyntax-only -I"$INCLUDE" game.cpp')

    def test_the_shared_library_exports_the_public_functions_and_no_more(self) -> None:
        def symbols(listing: str, kinds: str) -> set[str]:
            return set(re.findall(rf" [{kinds}] ([^@\n]+)", self.user(listing)))

        defined = symbols('nm -C --defined-only "$LIB/libplumbline.a"', "T")
        public = {name for name in defined if not name.startswith("plumbline::detail::")}
        self.assertIn("plumbline::simd_path()", public)
        listing = 'nm -CD --defined-only "$LIB/libplumbline.so"'
        self.assertEqual(symbols(listing, "T"), public)
        self.assertEqual([name for name in symbols(listing, "B-Za-z") if "detail::" in name], [])
        self.assertIn("[libplumbline.so.1]", self.user('readelf -d "$LIB/libplumbline.so"'))

    def test_cmake_takes_only_a_version_that_fits(self) -> None:
        wanted = {"1.0": 1, "1.1.0 EXACT": 1, "1...<2": 1, "1.999": 0, "2": 0, "0.9": 0,
                  "1 COMPONENTS kit": 0}
        (self.folder / "CMakeLists.txt").write_text(
            "cmake_minimum_required(VERSION 3.19)\nproject(versions NONE)\n" + "".join(
                f"find_package(plumbline {request} QUIET "
                'PATHS "$ENV{LIB}/cmake" "$ENV{LIB}/../lib/cmake" NO_DEFAULT_PATH)\n'
                f'message("{request}: ${{plumbline_FOUND}}")\n' for request in wanted))
        output = self.user("cmake -B build").replace("FALSE", "0").splitlines()
        for request, found in wanted.items():
            self.assertIn(f"{request}: {found}", output)

    @unittest.skipIf(OPTIONS["debug"], "debugging information names the sources")
    def test_holds_no_path_of_the_checkout(self) -> None:
        path = re.compile(rb"[\0\s\"=]" + re.escape(bytes(CHECKOUT)) + rb"[\0/\s\"]")
        for file in [*self.place("bindir").iterdir(), *self.place("libdir").rglob("*.*")]:
            self.assertIsNone(path.search(file.read_bytes()), file)

    def test_the_command_reads_the_spec_beside_it_and_no_other(self) -> None:
        self.assertIn("Tangent", self.user("cd / && plumbline explain SPHERE-5"))
        self.assertIn("tangent", self.user("plumbline explain sphere/tangent-misses"))
        self.assertIn(f"no spec in {self.folder}/", self.user(
            "mkdir alone && cp -L bin/plumbline alone && alone/plumbline explain SPHERE-5", 2))

    def test_each_link_of_each_page_leads_to_something_installed(self) -> None:
        data = self.place("datadir") / "plumbline"
        for page in ("README.md", "docs/library.md", "reports/engines.md", "spec/README.md"):
            self.assertTrue((data / page).is_file(), page)
        raw = Path("reports/assurance/mutants.json")
        self.assertTrue((CHECKOUT / raw).exists() and not (data / raw).exists())
        self.maxDiff = None
        self.assertEqual(broken_links(data), [], "name a file that is not installed without a link")

    def test_the_man_page_has_every_command_and_flag(self) -> None:
        page = self.user('cat "$PAGE"').replace(r"\-", "-")
        commands = self.user("plumbline --help").split("Subcommands:\n")[1].split("\n\n")[0]
        for command in re.findall(r"^  (\w+)", commands, re.MULTILINE):
            section = re.split(r"\n\.S[SH] ", page.split(f".SS plumbline {command} ")[1])[0]
            flags = re.findall(r"^  (-\S+)", self.user(f"plumbline {command} --help"), re.MULTILINE)
            self.assertEqual(re.findall(r"\\fB(-[^\s\\]+)", section), flags[1:])
        self.assertIn("--update-baseline", page)

    def test_checks_three_with_the_packages_that_were_installed(self) -> None:
        self.assertRegex(self.user(CHECK_THREE), r"^three [\d.]+: [\d,]+ cases")
        self.assertFalse((self.folder / "npm.log").exists())

    def test_fetches_missing_packages_once_and_keeps_nothing_of_a_failure(self) -> None:
        check = CHECK_THREE.replace("three", "bare")
        self.assertIn("no route to the registry", self.user(f"MODULES=none {check}", 2))
        self.assertEqual(list((self.folder / "cache" / "plumbline").iterdir()), [])
        self.assertIn(f"fetching the npm packages of bare into {self.folder}", self.user(check))
        self.assertNotIn("fetching", self.user(check))
        self.assertEqual(self.user("cat npm.log").count("ci --ignore-scripts"), 2)
        self.assertIn("set XDG_CACHE_HOME", self.user(f"XDG_CACHE_HOME=$PWD/npm.log {check}", 2))

    def test_a_missing_engine_says_what_to_install(self) -> None:
        check = "PATH=$PWD/bin plumbline check"
        self.assertIn("apt-get install godot3-server", self.user(f"{check} godot3", 2))
        self.assertIn("apt-get install nodejs", self.user(f"{check} three", 2))
        self.assertRegex(self.user(f"{check} glm", 2), "apt-get install libglm-dev\n.*engines=glm")
        self.user('rm bin/npm && ln -s "$(command -v node)" bin')
        self.assertIn("apt-get install npm", self.user(f"{check} bare", 2))

    def test_with_no_godot_4_its_recording_is_judged(self) -> None:
        said = self.user("GODOT= PATH=$PWD/bin plumbline check godot4")
        self.assertIn("no Godot 4 was found: set GODOT", said)
        self.assertIn("godot4 4.7-dev", said)

    def test_a_bundled_baseline_is_updated_only_into_a_file_of_the_user(self) -> None:
        self.assertIn("add --baseline FILE", self.user(f"{CHECK_THREE} --update-baseline", 2))
        self.assertIn("wrote mine.json",
                      self.user(f"{CHECK_THREE} --update-baseline --baseline mine.json"))


class Links(Workbench):
    def test_each_kind_of_broken_link_is_caught_and_no_sound_one(self) -> None:
        docs = self.folder / "docs"
        docs.mkdir()
        (self.folder / "outside.md").write_text("")
        (docs / "b c.md").write_text(
            '# The `a_b` [rule](a.md), again\n## Twice\n## Twice\n<a id="own"></a>\n'
            "```sh\n# comment\n```\n")
        sound = ["b%20c.md#the-a_b-rule-again", "b%20c.md#twice-1", "b%20c.md#own", "#top", ".",
                 "https://example.com/gone.md"]
        broken = ["gone.md", "#gone", "b%20c.md#twice-2", "b%20c.md#comment", "../outside.md"]
        (docs / "a.md").write_text("\n".join([
            "# Top", *(f"[text]({link})" for link in sound + broken),
            '![picture](gone.svg "title") <img src="gone.png"> <a href="gone.html">',
            "[name]: gone.txt", "`hit[0](code)`", "```", "[text](fenced.md)", "```", ""]))
        self.assertCountEqual(broken_links(docs), [
            f"a.md: {link}" for link in [*broken, "gone.svg", "gone.png", "gone.html", "gone.txt"]])


class LibraryAlone(Workbench):
    def test_builds_and_installs_with_no_other_package_and_no_exceptions(self) -> None:
        output = shell(
            'meson setup alone "$SOURCE" --prefix "$PWD/prefix" -Dkit=disabled -Dsimd=disabled '
            "-Doptimization=0 -Dcpp_eh=none -Dwerror=true && meson install -C alone\n"
            "ninja -C alone -t deps", self.folder, SOURCE=CHECKOUT)
        # Newer versions of Meson also list what the project itself declares.
        self.assertEqual([each for each in introspect(self.folder / "alone", "dependencies")
                          if each.get("type") != "internal"], [])
        self.assertIn("plumbline/vec3.hpp", output)
        self.assertIsNone(re.search(r"/(boost|CGAL|hwy|fmt)/|/gmp.*\.h", output))
        self.assertFalse((self.folder / "prefix" / "bin").exists())
        # The page's program, linked statically by what pkg-config says.
        follow(pages()["docs/installing.md"], self.folder, set())
        shell('export PKG_CONFIG_LIBDIR=$(dirname "$(find prefix -name plumbline.pc)")\n'
              "find prefix -name 'libplumbline.so*' -delete\n"
              "$CXX -std=c++20 -fno-exceptions game.cpp $(pkg-config --static --cflags --libs "
              "plumbline) && ./a.out", self.folder)

    def test_a_parent_project_gets_the_library_and_installs_none_of_it(self) -> None:
        follow(pages()["docs/installing.md"], self.folder, set())
        copy_checkout(self.folder / "subprojects" / "plumbline")
        shell("meson setup build --force-fallback-for plumbline", self.folder)
        build = self.folder / "build"
        self.assertLessEqual({each["name"] for each in introspect(build, "dependencies")},
                             {"libhwy", "plumbline"})
        self.assertEqual({each["name"] for each in introspect(build, "targets")},
                         {"game", "plumbline"})
        self.assertEqual(introspect(build, "installed"), {})

    def test_a_debug_build_gets_an_optimised_library_unless_it_asks_otherwise(self) -> None:
        follow(pages()["docs/installing.md"], self.folder, set())
        copy_checkout(self.folder / "subprojects" / "plumbline")

        def levels(folder: str, *options: str) -> dict[str, list[str]]:
            shell(f"meson setup {folder} --buildtype=debug --force-fallback-for plumbline "
                  + " ".join(options), self.folder)
            return {each["name"]: [flag for flag in each["target_sources"][0]["parameters"]
                                   if flag.startswith("-O")]
                    for each in introspect(self.folder / folder, "targets")}

        self.assertEqual(levels("fast"), {"game": ["-O0"], "plumbline": ["-O2"]})
        self.assertEqual(levels("slow", "-Dplumbline:optimized=false"),
                         {"game": ["-O0"], "plumbline": ["-O0"]})


if __name__ == "__main__":
    unittest.main(verbosity=2)

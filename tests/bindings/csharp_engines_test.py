"""The C# adapter template, the bundled adapter of System.Numerics, and its direct calls."""

from __future__ import annotations

import json
import math
import re
import shutil
import struct
import sys
import unittest
from pathlib import Path
from typing import Any

from workbench import BUILD, CHECKOUT, Workbench, shell

TEMPLATES = CHECKOUT / "docs" / "templates"
ENGINE = Path("src/adapters/system-numerics")
PLUMBLINE = BUILD / "plumbline"
DOTNET_BUILD = "dotnet build --disable-build-servers --artifacts-path artifacts -o out"
IN_GERMAN = "env LC_ALL=de_DE.UTF-8"  # That culture writes a half as 0,5.


def messages_in(text: str) -> list[dict[str, Any]]:
    """Python would read -0 as an integer, which has no sign."""
    return [json.loads(line, parse_int=float) for line in text.splitlines()]


def binary32(value: float) -> float:
    return float(struct.unpack("f", struct.pack("f", value))[0])


def dot(a: float | str, b: float | str) -> tuple[str, Any]:
    return "vector.dot", {"a": [a, 0, 0], "b": [b, 0, 0]}


class Template(Workbench):
    command: str

    @classmethod
    def port(cls) -> None:
        """Changes the copy of the template before it is built."""

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        for name in "Adapter.cs", "Adapter.csproj":
            shutil.copy(TEMPLATES / name, cls.scratch)
        cls.port()
        shell(f"{DOTNET_BUILD} -warnaserror -p:LangVersion=9", cls.scratch)
        cls.command = f"{IN_GERMAN} dotnet '{cls.scratch}/out/Adapter.dll'"

    def answers_to(self, *requests: tuple[str, Any], command: str = "") -> list[dict[str, Any]]:
        lines = [json.dumps({"id": str(i), "op": op, "args": args})
                 for i, (op, args) in enumerate(requests)]
        (self.folder / "requests").write_text("\n\n".join(lines))
        return messages_in(shell(f"{command or self.command} < requests", self.folder))

    def test_it_passes_in_each_operation_under_a_german_locale(self) -> None:
        verdicts = shell(f"'{PLUMBLINE}' check --level quick --verdicts -- {self.command}",
                         self.folder)
        for op in "vector.dot", "bounds.contains", "plane.project", "plane.intersects_ray":
            self.assertGreater(verdicts.count(f'{op}","verdict":"exact"'), 50, op)

    def test_it_answers_as_the_python_template_does(self) -> None:
        floor = {"normal": [0, 1, 0], "d": 0.5}
        requests = [
            dot("inf", -1), dot("-inf", -1), dot("nan", 1), ("aabb.abs", {}),
            ("plane.project", {"plane": {"normal": [0, 2, 0], "d": 0}, "point": [0, 0, 0]}),
            ("plane.intersects_ray", {"plane": floor, "from": [0, 1, 0], "dir": [0, -1, 0]}),
            ("plane.intersects_ray", {"plane": floor, "from": [0, 1, 0], "dir": [0, 1, 0]})]
        hello, *answers = self.answers_to(*requests)
        its_hello, *expected = self.answers_to(
            *requests, command=f"'{sys.executable}' -B '{TEMPLATES}/adapter.py'")
        self.assertEqual(hello, its_hello | {"functions": {"plane.project": "Plane.Project"}})
        self.assertEqual(answers, expected)
        self.assertEqual(len(answers), len(requests))

    def test_an_exception_is_an_error_and_the_next_request_is_answered(self) -> None:
        _, failed, answered = self.answers_to(("vector.dot", {}), dot(2, 3))
        self.assertEqual(set(failed), {"id", "error"})
        self.assertEqual(answered, {"id": "1", "result": 6})

    def test_no_bit_of_a_number_is_lost(self) -> None:
        numbers = [binary32(each) for each in (0.1, 1e-45, -3.4028234e38, 16777215, 1 / 3)]
        _, *answers = self.answers_to(*(dot(each, 1) for each in numbers))
        self.assertEqual([each["result"] for each in answers], numbers)

    def test_a_negative_zero_is_kept(self) -> None:
        _, answer = self.answers_to(
            ("plane.project", {"plane": {"normal": [0, 1, 0], "d": 0}, "point": [-0.0, 1, 0]}))
        self.assertEqual([math.copysign(1, each) for each in answer["result"]], [-1, 1, 1])

    def test_it_answers_before_its_input_ends(self) -> None:
        op, args = dot(2, 3)
        script = (f'coproc {self.command}\necho "$REQUEST" >&"${{COPROC[1]}}"\n'
                  'timeout 20 head -n 2 <&"${COPROC[0]}"')
        printed = shell(script, self.folder, REQUEST=json.dumps({"id": 7, "op": op, "args": args}))
        self.assertEqual(messages_in(printed)[1], {"id": 7, "result": 6})


class TemplateOnJsonNet(Template):
    """Ported by the manual's step for Unity, and built on the Json.NET that the SDK itself uses."""

    @classmethod
    def port(cls) -> None:
        page = (CHECKOUT / "docs" / "testing-csharp.md").read_text("utf-8")
        (step,) = re.findall(r"^sed .*?Adapter\.cs\.unity$", page, re.MULTILINE | re.DOTALL)
        shell(f"{step}\nmv Adapter.cs.unity Adapter.cs\n! grep System.Text Adapter.cs", cls.scratch)
        (cls.scratch / "Directory.Build.props").write_text(
            '<Project><ItemGroup><Reference Include="$(MSBuildToolsPath)/Newtonsoft.Json.dll" />'
            "</ItemGroup></Project>")


class Length(unittest.TestCase):
    def test_the_template_has_no_more_lines_than_the_python_one(self) -> None:
        csharp, python = ((TEMPLATES / name).read_text("utf-8").count("\n")
                          for name in ("Adapter.cs", "adapter.py"))
        self.assertLessEqual(csharp, python)


class SystemNumerics(Workbench):
    """On a copy of the data, as in an installation, where no SDK of the checkout's is found."""

    data: Path
    located: list[str]

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        cls.data = cls.scratch / "the data"
        for folder in "spec", ENGINE, "tools/reports":
            shutil.copytree(CHECKOUT / folder, cls.data / folder)
        cls.addClassCleanup(shell, "chmod -R u+w .", cls.data)
        shell("chmod -R a-w .", cls.data)
        cls.located = cls.call(f'for _ in 1 2; do sh "$DATA/{ENGINE}/locate.sh" & done; wait'
                               ).splitlines()

    @classmethod
    def call(cls, script: str, status: int = 0, **variables: Path | str) -> str:
        defaults = {"DATA": cls.data, "DOTNET": "", "XDG_CACHE_HOME": cls.scratch / "the cache"}
        return shell(f"plumbline() {{ PLUMBLINE_DATA=$DATA '{PLUMBLINE}' \"$@\"; }}\n{script}",
                     cls.scratch, status, **defaults | variables)

    def path_without_an_sdk(self) -> Path:
        for tool in "bash", "sh", "dirname", "sed", "tail":
            (self.folder / tool).symlink_to(str(shutil.which(tool)))
        return self.folder

    def test_two_runs_at_once_leave_one_build_in_the_cache_and_none_in_the_data(self) -> None:
        (build,) = (self.scratch / "the cache" / "plumbline").iterdir()
        self.assertEqual(self.located, [str(build / "start.sh")] * 2)
        self.assertCountEqual([path.name for path in (self.data / ENGINE).iterdir()],
                              [path.name for path in (CHECKOUT / ENGINE).iterdir()])

    def test_a_later_run_builds_nothing(self) -> None:
        cache = self.scratch / "the cache" / "plumbline"
        changed = cache.stat().st_mtime_ns
        self.call("plumbline check system-numerics --level quick --ops vector.dot")
        self.assertEqual(cache.stat().st_mtime_ns, changed)

    def test_it_has_only_its_known_findings_and_no_everyday_one(self) -> None:
        self.call("plumbline check system-numerics --no-shrink --json report.json")
        report = json.loads((self.scratch / "report.json").read_text("utf-8"))
        self.assertEqual([each["op"] for each in report["findings"] if each["everyday"]], [])
        answered = sum(each["verdicts"]["exact"] + each["verdicts"]["convention"] > 0
                       for each in report["operations"])
        self.assertIn(f" tests {answered} operations ",
                      (CHECKOUT / ENGINE / "README.md").read_text("utf-8"))

    def test_on_dotnet_8_the_answers_do_not_depend_on_avx2_or_fma(self) -> None:
        self.call("plumbline generate --level quick --ops plane,quat,transform,vector > requests")
        answer = f"sh '{self.located[0]}' < requests"
        usual = self.call(answer).splitlines()
        if not json.loads(usual[0])["version"].startswith("8."):
            self.skipTest("later versions use fused multiply-add")
        self.assertGreater(len(usual), 10_000)
        plain = self.call(answer, DOTNET_EnableAVX2="0", DOTNET_EnableFMA="0").splitlines()
        self.assertEqual([(a, b) for a, b in zip(usual, plain, strict=True) if a != b], [])

    def test_with_no_sdk_it_says_what_to_install(self) -> None:
        path = self.path_without_an_sdk()
        check = "plumbline check system-numerics"
        self.assertIn("needs the .NET SDK 8 or later", self.call(check, 2, PATH=path))
        (path / "dotnet").write_text("#!/bin/sh\necho '6.0.428 [/usr/lib/dotnet/sdk]'\n")
        (path / "dotnet").chmod(0o755)
        self.assertIn("needs the .NET SDK 8 or later", self.call(check, 2, PATH=path))
        self.assertIn("which has no .NET SDK 8", self.call(check, 2, DOTNET=path / "dotnet"))

    def test_a_build_that_fails_is_shown_and_leaves_nothing(self) -> None:
        broken = self.folder / "dotnet"
        broken.write_text('#!/bin/sh\n[ $1 = build ] && echo no room && exit 1\necho 8.0.1 here\n')
        broken.chmod(0o755)
        self.assertIn("no room", self.call("plumbline check system-numerics", 2, DOTNET=broken,
                                           XDG_CACHE_HOME=self.folder))
        self.assertEqual(list((self.folder / "plumbline").iterdir()), [])

    def test_with_no_sdk_the_pages_on_engines_are_neither_compared_nor_written(self) -> None:
        script = (f"cd \"$DATA/tools/reports\"\n'{sys.executable}' -B -c "
                  "'import regenerate; assert not regenerate.engines_to_measure(check={})'")
        path = self.path_without_an_sdk()
        self.assertIn("not compared without a live system-numerics",
                      self.call(script.format(True), PATH=path))
        self.assertIn("cannot be written without a live system-numerics",
                      self.call(script.format(False), 1, PATH=path))


class DirectCalls(Workbench):
    def test_they_have_the_faults_of_the_notes(self) -> None:
        shell(f"{DOTNET_BUILD} '{CHECKOUT}/tools/direct/system-numerics'", self.folder)
        printed = shell("dotnet out/Direct.dll", self.folder)
        wrong = [given != right
                 for given, right in re.findall(r"is (\S+), and should be (\S+)", printed)]
        self.assertEqual(wrong[:3], [True] * 3, printed)
        if printed.startswith(".NET 8."):
            self.assertEqual(wrong[3:], [False], printed)


if __name__ == "__main__":
    unittest.main(verbosity=2)

"""The builder and the server, on a small checkout of their own."""

import json
import re
import subprocess
import sys
import tempfile
import unittest
from http.client import HTTPConnection
from pathlib import Path

from built_site import ROOT

sys.path.insert(0, str(ROOT / "tools/site"))
import gfm  # noqa: E402
from build_site import build  # noqa: E402
from pages import SiteError  # noqa: E402

FINDING = {"id": "toy/ball.hit/false-hit", "op": "ball.hit", "kind": "false hit", "everyday": True,
           "clause": "BALL-1", "page": "engines/toy.md", "anchor": "", "record": "{}"}
ENGINE = {"format": 1, "engine": "toy", "title": "Toy", "version": "1", "findings": [FINDING],
          "operations": [{"op": "ball.hit", "verdicts": dict.fromkeys(
              ("exact", "rounding", "convention", "fault"), 1)}]}
CHECKOUT = {
    "README.md": "# Home\n\nSee BALL-1, not `BALL-1`, BALL-10 or [BALL-1 here](.ci/run).\n",
    ".ci/run": "echo '<b>'\n",
    "spec/README.md": "# Specification\n\nEdition 1.2.\n",
    "spec/ball.md": "# Balls\n\n## `ball.*`\n\n### BALL-1\n\n**Hit.** (Vector `ball/a`.)\n",
    "spec/vectors/ball.jsonl": '{"id": "ball/a", "op": "ball.hit"}\n',
    "reports/engines.md": "# Engines\n\n- Other.\n\nBut:\n\n- No ranking; see [more](#engines).\n",
    "reports/engines/toy.md": "# \\<i>Toy\n\n| op | kind |\n|-|-|\n| `ball.hit` | false hit |\n",
    "reports/engines/toy.json": json.dumps(ENGINE),
}


def html(markdown):
    return gfm.render(gfm.parse(markdown))


class Markdown(unittest.TestCase):
    def test_anchors_are_githubs(self):
        headings = ["`cast.*`", "`a.b_c`: false hit", "C# & C++", "2⁻⁴⁰ of Δ", "Same", "Same"]
        self.assertEqual(re.findall('id="(.*?)"', html("".join(f"## {h}\n" for h in headings))),
                         ["cast", "ab_c-false-hit", "c--c", "2-of-δ", "same", "same-1"])

    def test_lists_tables_and_fences_are_githubs(self):
        self.assertEqual(html("Text:\n- a\n  - b\n").count("<ul>"), 2)
        self.assertIn("<td>|v| <code>a|b</code></td>", html("| x |\n|-|\n| \\|v\\| `a\\|b` |\n"))
        self.assertRegex(html("<details><summary>S</summary>\n\n- a\n\n</details>\n"),
                         r"(?s)^<details><summary>S</summary>.*<li>a</li>.*</details>")
        self.assertIn('<span class="kt">int</span>', html("```cpp from=a/b.cpp\nint x;\n```\n"))
        self.assertIn("<code>&lt;x&gt;\n</code>", html("```unheard-of run\n<x>\n```\n"))

    def test_other_tags_stay_text(self):
        for text in ("<script>alert(1)</script>", "a <img src=x onerror=f()>", "<br onclick=f()>",
                     "<details><summary><svg onload=f()></summary>", "    <script>"):
            self.assertNotRegex(html(text), r"<(script|img|svg|br)")
            self.assertIn("&lt;", html(text))


class Builder(unittest.TestCase):
    def build(self, changes, playground=None):
        root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for path, text in (CHECKOUT | changes).items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_text(text, encoding="utf-8")
        self.site = root / "site"
        return build(root, self.site, playground and root / playground)

    def page(self, address):
        return (self.site / address / "index.html").read_text(encoding="utf-8")

    def test_a_whole_site(self):
        self.assertEqual(self.build({"built/index.html": "Play"}, "built"), [])
        self.assertEqual(self.page("playground"), "Play")
        self.assertIn('See <a href="spec/ball/#ball-1">BALL-1</a>, not <code>BALL-1</code>, BALL-10'
                      ' or <a href="source/dot-ci/run/">BALL-1 here</a>.', self.page(""))
        self.assertIn("&lt;b&gt;", self.page("source/dot-ci/run"))
        self.assertIn("Plumbline 1.2, BALL-1</a>", self.page("spec/ball"))
        for folder in ("clause", "1.1", "1.2"):
            self.assertIn("url=../../spec/ball/#ball-1", self.page(f"{folder}/BALL-1"))
        self.assertRegex(self.page("reports/engines/toy"),
                         "<td><code>ball.hit</code>.*#finding=toy/ball.hit/false-hit.*</td>")
        self.assertNotIn("<i>", self.page("reports/engines/toy"))
        self.assertIn('No ranking; see <a href="../reports/engines/#engines">',
                      self.page("scoreboard"))
        self.assertNotIn("Other.", self.page("scoreboard"))

    def test_each_broken_link_is_named(self):
        engine = ENGINE | {"findings": [FINDING | {"anchor": "gone"}]}
        problems = self.build({
            "docs/a.md": "[a](b.md) [b](../spec/ball.md#ball-9) [c](/etc) [d](../..) "
                         "![e](https://example.org/e.png)",
            "spec/cube.md": "### BALL-1\n", "reports/engines/toy.json": json.dumps(engine)})
        self.assertCountEqual(problems, [
            "docs/a.md: the link b.md leads to no file",
            "docs/a.md: spec/ball.md has no heading #ball-9",
            "docs/a.md: the link /etc leads to no file",
            "docs/a.md: the link ../.. leads to no file",
            "docs/a.md: the image https://example.org/e.png is on another site",
            "spec/cube.md: BALL-1 is defined twice",
            "reports/engines/toy.json: reports/engines/toy.md has no heading #gone"])
        self.assertIn("--no-playground", self.page("playground"))

    def test_bad_input_is_refused_with_its_cause(self):
        for path, text, message in [
            ("spec/README.md", "# Specification", "names no edition"),
            ("spec/README.md", "Edition 2.0", "permanent addresses of edition 1.1"),
            ("spec/ball/README.md", "", "would both be at spec/ball/"),
            ("reports/engines.md", "# Engines", "no ranking"),
            ("reports/engines/toy.json", "{", "toy.json cannot be read"),
            ("reports/engines/toy.json", '{"format": 2}', "toy.json is in format 2"),
            ("reports/engines/toy.json", '{"format": 1}', "toy.json lacks the key 'operations'"),
        ]:
            with self.subTest(message), self.assertRaisesRegex(SiteError, message):
                self.build({path: text})

    def test_the_command_fails_rather_than_empty_another_folder(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "notes.txt").touch()
            done = subprocess.run([sys.executable, "-B", ROOT / "tools/site/build_site.py", folder],
                                  capture_output=True, text=True)
            self.assertEqual(done.returncode, 1)
            self.assertIn("neither empty nor an earlier build", done.stderr)
            self.assertTrue(Path(folder, "notes.txt").exists())


class Server(unittest.TestCase):
    def test_types_and_a_taken_port(self):
        folder = self.enterContext(tempfile.TemporaryDirectory())
        command = [sys.executable, "-B", ROOT / "tools/site/serve.py", folder]
        server = self.enterContext(
            subprocess.Popen([*command, "0"], stdout=subprocess.PIPE, text=True))
        self.addCleanup(server.terminate)
        port = re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())[1]
        connection = HTTPConnection("127.0.0.1", int(port))
        self.addCleanup(connection.close)
        for name, media_type in {"a.wasm": "application/wasm", "a.mjs": "text/javascript"}.items():
            Path(folder, name).touch()
            connection.request("GET", "/" + name)
            with connection.getresponse() as response:
                self.assertEqual(response.headers["Content-Type"], media_type)
        second = subprocess.run([*command, port], capture_output=True, text=True, timeout=60)
        self.assertEqual(second.returncode, 2)
        self.assertRegex(second.stderr, f"port {port}.*in use.*--port")


if __name__ == "__main__":
    unittest.main()

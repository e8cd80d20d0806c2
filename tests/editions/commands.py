"""Runs the command in a folder of the test's own."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PLUMBLINE = os.environ["PLUMBLINE"]
NEXT = os.environ["PLUMBLINE_NEXT"]
FIXTURES = Path(__file__).resolve().parents[1] / "fixtures" / "1.0"


def never_true(program):
    """The end of a command line, for an engine that says false where the library says true."""
    return ["--", "sh", "-c", '"$0" serve | sed s/true/false/', program]


class CommandTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.environment = dict(os.environ)

    def call(self, *words, status=0):
        done = subprocess.run(list(map(str, words)), cwd=self.folder, env=self.environment,
                              capture_output=True, encoding="utf-8", check=False)
        self.assertEqual(done.returncode, status, done.stdout[-2000:] + done.stderr)
        return done

    def read(self, name):
        return json.loads((self.folder / name).read_text(encoding="utf-8"))

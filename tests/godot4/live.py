"""What the tests of a real Godot 4 share."""

import json
import os
import subprocess
import sys
import unittest
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from scratch import ADAPTER, EXIT_SKIPPED, PLUMBLINE, ScratchTest, messages_in

Json = dict[str, Any]

GODOT = subprocess.check_output(["sh", ADAPTER / "locate.sh"], encoding="utf-8").removesuffix("\n")
BASELINE = json.loads((ADAPTER / "baseline.json").read_text("utf-8"))


class Live(ScratchTest):
    def start(self, project: Path, script: str, given: str = "") -> list[Json]:
        done = self.call(GODOT, "--headless", "--path", project, "--script", script, given=given)
        self.assertNotRegex(done.stderr, r"SCRIPT ERROR|leaked|res://")
        return messages_in(done.stdout)

    def ask(self, requests: Iterable[object]) -> list[Json]:
        """The hello, and then the answers."""
        return self.start(ADAPTER, "adapter.gd", "\n".join(map(json.dumps, requests)))

    def generate(self, *words: str) -> list[Json]:
        return messages_in(self.call(PLUMBLINE, "generate", "--level", "quick", *words).stdout)

    def ordinary_requests(self, ops: Iterable[str]) -> list[Json]:
        """Each with its boxes in the form that the adapter asks for."""
        sized = set(self.ask([])[0]["box_form"]) & set(ops)
        ordinary = "--family", "ordinary", "--ops"
        return (self.generate(*ordinary, ",".join(sorted(set(ops) - sized)))
                + self.generate(*ordinary, ",".join(sorted(sized)), "--box-form", "position_size"))

    def is_of_the_baseline(self) -> bool:
        return bool(self.ask([])[0]["version"] == BASELINE["version"])


def main() -> None:
    if not GODOT:
        sys.exit(1 if os.environ.get("PLUMBLINE_REQUIRE_GODOT4") else EXIT_SKIPPED)
    unittest.main(verbosity=2)

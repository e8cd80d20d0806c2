"""The census of three.js leaves nothing out, and what it calls tested is tested."""

import json
import os
import subprocess
import tempfile
import tomllib
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
ADAPTER = HERE.parents[1] / "src" / "adapters" / "three"
CENSUS = tomllib.loads((ADAPTER / "queries.toml").read_text("utf-8"))
PLANT = HERE / "plant.mjs"
LEAST_TESTED_SHARE = 0.8


def newly_faulty(operations: list[str], planted_in: str | None, *words: str) -> set[str]:
    """The operations in which a quick check finds a fault that the baseline does not have."""
    env = dict(os.environ)
    if planted_in:
        env |= {"PLANTED_IN": planted_in, "NODE_OPTIONS": f"--import={PLANT.as_uri()}"}
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder) / "report.json"
        done = subprocess.run(
            [os.environ["PLUMBLINE"], "check", "three", "--level", "quick", "--no-shrink",
             "--ops", ",".join(operations), "--json", report, *words],
            env=env, capture_output=True, encoding="utf-8", check=False)
        if done.returncode not in (0, 1):
            raise RuntimeError(done.stderr)
        findings = json.loads(report.read_text("utf-8"))["findings"]
    # A plant that broke the adapter would show nothing about the function's result.
    broken = [each for each in findings if each["kind"] in ("crash", "timeout")]
    if broken:
        raise RuntimeError(f"the adapter died: {broken[0]}")
    return {each["op"] for each in findings if each["standing"] != "known"}


def blind_to(function: str) -> set[str]:
    """Its operations that miss a fault in it. Most need only `ordinary` input, which is quicker."""
    operations = set(CENSUS["tested"][function])
    operations -= newly_faulty(sorted(operations), function, "--family", "ordinary")
    return operations and operations - newly_faulty(sorted(operations), function)


class Census(unittest.TestCase):
    def test_lists_each_public_function_of_its_classes_once(self) -> None:
        others = [name for names in CENSUS["not_queries"].values() for name in names]
        listed = [*CENSUS["tested"], *CENSUS["untested"], *others]
        classes = sorted({name.partition(".")[0] for name in listed})
        members = subprocess.check_output(["node", HERE / "members.mjs", *classes], text=True)
        self.assertCountEqual(listed, set(members.split()))

    def test_most_queries_are_tested(self) -> None:
        tested, untested = len(CENSUS["tested"]), len(CENSUS["untested"])
        self.assertGreaterEqual(tested / (tested + untested), LEAST_TESTED_SHARE)

    def test_nothing_is_new_without_a_planted_fault(self) -> None:
        operations = sorted({op for ops in CENSUS["tested"].values() for op in ops})
        self.assertEqual(newly_faulty(operations, None), set())

    def test_each_operation_of_a_tested_function_finds_a_fault_planted_in_it(self) -> None:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            blind = dict(zip(CENSUS["tested"], pool.map(blind_to, CENSUS["tested"])))
        self.assertEqual({function: ops for function, ops in blind.items() if ops}, {})


if __name__ == "__main__":
    unittest.main()

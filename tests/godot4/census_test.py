"""queries.toml, against the running Godot's own reference and against what the adapter calls."""

import json
import re
import shutil
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from live import BASELINE, GODOT, Live, main
from scratch import ADAPTER

CENSUS = tomllib.loads((ADAPTER / "queries.toml").read_text("utf-8"))
CLASSES = ("AABB", "Basis", "Geometry3D", "Plane", "Projection", "Quaternion", "Transform3D",
           "Vector3")
# Every type has these, and they ask whether a value is in a collection, or is not zero.
VARIANT_OPERATORS = "in", "not"
LEAST_SHARE_TESTED = 0.8

# A line of a function's body that starts a statement, and that another statement may precede.
STATEMENT = re.compile(r"(\t+)(?!elif\b|else\b|func\b)[a-zA-Z_]")


def names_in(a_class: dict[str, Any]) -> Iterator[str]:
    """Each method, field, constructor and operator, as the census spells it."""
    owner = a_class["name"]
    for member in a_class["methods"] + a_class.get("members", []):
        yield f"{owner}.{member['name']}"
    for constructor in a_class.get("constructors", []):
        yield f"{owner}({', '.join(each['type'] for each in constructor.get('arguments', []))})"
    for operator in a_class.get("operators", []):
        sign, right = operator["name"], operator.get("right_type")
        if sign not in VARIANT_OPERATORS and right != "Variant":
            yield f"{owner} {sign} {right}" if right else sign.removeprefix("unary") + owner


def traced(script: str) -> str:
    """The script, with each statement of a function printing its own text before it runs."""
    statements: list[str] = []
    for line in script.splitlines():
        last = statements[-1] if statements else ""
        if sum(map(last.count, "([{")) > sum(map(last.count, ")]}")):
            statements[-1] += "\n" + line
        else:
            statements.append(line.partition("#")[0] if "# " in line else line)
    lines = []
    in_function = False
    for statement in statements:
        if re.match(r"\S", statement):
            in_function = statement.startswith("func ")
        start = STATEMENT.match(statement)
        if in_function and start:
            lines.append(f"{start[1]}print({json.dumps(json.dumps({'ran': statement}))})")
        lines.append(statement)
    return "\n".join(lines) + "\n"


def spelling_of(function: str) -> str:
    """A pattern for a call of it in a script."""
    if "." in function:
        name = function.partition(".")[2]
        return rf'\.{name}\b|"{name}"'
    if "(" in function:
        return rf"\b{function.partition('(')[0]}\("
    return r" \* " if " * " in function else r"return -"


class Census(Live):
    def test_it_names_each_member_of_the_classes_once(self) -> None:
        if not self.is_of_the_baseline():
            self.skipTest("another Godot has another reference")
        self.assertIn(BASELINE["version"], CENSUS["reference"])
        self.call(GODOT, "--headless", "--dump-extension-api")
        api = self.read("extension_api.json")
        reference = [name for each in api["builtin_classes"] + api["classes"]
                     if each["name"] in CLASSES for name in names_in(each)]
        others = [name for names in CENSUS["not_queries"].values() for name in names]
        self.assertCountEqual([*CENSUS["tested"], *CENSUS["untested"], *others], reference)

    def test_most_queries_are_tested(self) -> None:
        tested, untested = len(CENSUS["tested"]), len(CENSUS["untested"])
        self.assertGreaterEqual(tested / (tested + untested), LEAST_SHARE_TESTED)

    def test_each_tested_function_is_called_by_each_of_its_operations(self) -> None:
        if not self.is_of_the_baseline():
            self.skipTest("another Godot may lack a function")
        hello, ran = self.statements_run()
        self.assertLessEqual(set(CENSUS["through"]), set(CENSUS["tested"]))
        for function, ops in CENSUS["tested"].items():
            called = CENSUS["through"].get(function, function)
            self.assertTrue(ops, function)
            for op in ops:
                with self.subTest(function=function, op=op):
                    self.assertRegex(ran[op], spelling_of(called))
                    # A script does not spell the types of an operator, but the hello does.
                    if " * " in called:
                        self.assertEqual(hello["functions"][op], called)

    def statements_run(self) -> tuple[dict[str, Any], dict[str, str]]:
        """The hello, and for each operation the statements that answered its ordinary cases."""
        copy = Path(shutil.copytree(ADAPTER, self.folder / "adapter",
                                    ignore=shutil.ignore_patterns("*.jsonl")))
        ops = sorted({op for each in CENSUS["tested"].values() for op in each})
        for group in {op.partition(".")[0] for op in ops}:
            script = copy / f"{group}.gd"
            script.write_text(traced(script.read_text("utf-8")), "utf-8")
        requests = self.ordinary_requests(ops)
        op_of = {each["id"]: each["op"] for each in requests}
        messages = self.start(copy, "adapter.gd", "\n".join(map(json.dumps, requests)))
        ran = dict.fromkeys(ops, "")
        pending = ""
        for message in messages:
            if "result" in message:
                ran[op_of[message["id"]]] += pending
            pending = pending + message["ran"] + "\n" if "ran" in message else ""
        return next(each for each in messages if "plumbline" in each), ran


if __name__ == "__main__":
    main()

"""Holds each example in the spec's text to the vectors that it names."""

import json
import re
import unittest
from collections.abc import Iterator
from typing import Any

from spec_text import CLAUSE_ID, clauses, squeezed, vectors

NUMBER = r"−?\d+(?:\.\d+|[⁰¹²³⁴⁵⁶⁷⁸⁹]+)?"
TUPLE = rf"[(\[]{NUMBER}(?:, {NUMBER})+[)\]]"


def examples() -> Iterator[tuple[str, str, list[str]]]:
    """The clause's id, the example's text, and the ids of its vectors."""
    for clause in clauses():
        for example in clause.text.split("\nExample: ")[1:]:
            text, _, names = squeezed(example).partition("(Vector")
            yield clause.id, text, re.findall(r"`(.*?)`", names)


def is_written_as(value: Any, written: str) -> bool:
    """A whole number or a power is exact, and a decimal is right to its last digit."""
    if isinstance(value, bool) or not isinstance(value, (int, float)):
        return False
    sign, digits = (-1, written[1:]) if written.startswith("−") else (1, written)
    if digits[1:] and not digits[1:].isascii():
        power = digits[1:].translate(str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789"))
        return bool(value == sign * int(digits[0]) ** int(power))
    places = len(digits.partition(".")[2])
    return (round(value, places) if places else value) == sign * float(digits)


def parts(value: Any) -> Iterator[Any]:
    """A value and all that is in it, with the length of each list and the End of each aabb."""
    yield value
    if isinstance(value, dict) and "size" in value:
        yield [a + b for a, b in zip(value["position"], value["size"])]
    if isinstance(value, list) and value and isinstance(value[0], (list, dict)):
        yield len(value)
    if isinstance(value, (list, dict)):
        for item in value.values() if isinstance(value, dict) else value:
            yield from parts(item)


def outcomes(vector: dict[str, Any]) -> list[Any]:
    """The expected result, or that of each query of a mesh."""
    expected = vector.get("expect", "")
    return list(expected) if vector["op"].startswith("mesh.") else [expected]


def unsupported(text: str, named: list[dict[str, Any]]) -> list[str]:
    """The numbers, tuples, quoted results and outcomes of an example that its vectors lack."""
    data = [{key: value for key, value in vector.items() if key.startswith(("args", "expect"))}
            for vector in named]
    known = list(parts(data))[2:]
    expected = [outcome for vector in named for outcome in outcomes(vector)]
    quotable = json.dumps(data) + " ".join(vector["op"] for vector in named)
    lacking = [quoted for quoted in re.findall(r"`(.*?)`", text) if quoted not in quotable]
    text = re.sub(f"`.*?`|{CLAUSE_ID}", "", text)
    for written in re.findall(TUPLE, text):
        numbers = re.findall(NUMBER, written)
        if not any(isinstance(part, list) and len(part) == len(numbers)
                   and all(map(is_written_as, part, numbers)) for part in known):
            lacking.append(written)
    lacking += [written for written in re.findall(NUMBER, re.sub(TUPLE, "", text))
                if not any(is_written_as(part, written) for part in known)]
    for words, outcome in (r"\btrue\b", True), (r"\b(false|not)\b", False), (r"\bmisses\b", None):
        said = re.search(words, text)
        if said and not any(result is outcome for result in expected):
            lacking.append(said[0])
    return lacking


def query_of(operation: str) -> str:
    """`cast.*` where a section of that name states the query for all shapes, or the operation."""
    return next((prefix + "*" for clause in clauses() for prefix in clause.prefixes()
                 if operation.startswith(prefix)), operation)


class Examples(unittest.TestCase):
    def test_each_says_only_what_its_vectors_do(self) -> None:
        for clause, text, names in examples():
            with self.subTest(clause):
                self.assertTrue(names, "the example names no vector")
                self.assertEqual([name for name in names if name not in vectors()], [])
                self.assertEqual(unsupported(text, [vectors()[name] for name in names]), [])

    def test_a_wrong_example_is_noticed(self) -> None:
        named = [vectors()["sphere/through-centre"]]
        self.assertEqual(unsupported("radius 1: (−1, 0, 0)", named), [])
        self.assertEqual(unsupported("radius 1.5: (1, 0, 0) `gone` misses", named),
                         ["gone", "(1, 0, 0)", "1.5", "misses"])

    def test_every_operation_has_one_or_shares_that_of_its_query(self) -> None:
        shown = {query_of(vectors()[name]["op"]) for _, _, names in examples() for name in names}
        self.assertEqual({query_of(vector["op"]) for vector in vectors().values()} - shown, set())


if __name__ == "__main__":
    unittest.main()

"""The tables of reports/ that sum or select among the bounding-volume operations."""

import unittest

import accuracy
import engines
import spec_pages
from measurements import Engine, Json


def operation(name: str, exact: int, conventions: dict[str, int], **others: float) -> Json:
    verdicts = {"exact": exact, "rounding": 0, "convention": sum(conventions.values()), "fault": 0,
                "skipped": 7}
    return {"op": name, "verdicts": verdicts, "conventions": conventions, **others}


def engine_with(*operations: Json) -> Engine:
    return Engine("toy", "Toy", {"operations": operations}, [], None, {})


TOY = engine_with(
    operation("classify.frustum_sphere", 85, {"JUDGE-15": 10, "CLASSIFY-3": 5}),
    operation("classify.bounds_frustum", 50, {}),
    operation("classify.frustum_box", 0, {}),
    operation("classify.frustum_point", 1000, {}),
    operation("sphere.from_points", 10, {"JUDGE-16": 30}, looseness=1.5),
    operation("sphere.merge", 60, {}),
    operation("bounds.merge", 1000, {}))


def rows_in(text: str) -> list[str]:
    return [line for line in text.splitlines() if line.startswith("|")][2:]


class SafeSide(unittest.TestCase):
    def test_the_scoreboard_counts_among_the_cases_that_could_err_so(self) -> None:
        self.assertEqual(rows_in(engines.safe_side_table([TOY])),
                         ["| [Toy](engines/toy.md#conventions) | 10 of 150 | 30 of 100 | 1.5 |"])

    def test_an_engine_with_no_such_operation_has_no_row(self) -> None:
        other = engine_with(operation("vector.dot", 9, {}), operation("sphere.merge", 0, {}))
        self.assertEqual(rows_in(engines.safe_side_table([other])), [])
        self.assertEqual(engines.safe_side_part(other), "")

    def test_an_engine_page_has_each_convention_in_one_table(self) -> None:
        link = "(../engines.md#on-the-safe-side)"
        self.assertEqual(rows_in(engines.safe_side_part(TOY)), [
            f"| `classify.frustum_sphere` | [conservative]{link} | 10 of 100 |  |",
            f"| `sphere.from_points` | [loose]{link} | 30 of 40 | 1.5 |"])
        self.assertEqual(rows_in(engines.conventions_table(TOY)), [
            f"| `classify.frustum_sphere` | 5 | {spec_pages.cite('CLASSIFY-3', '../..')} |"])


class Accuracy(unittest.TestCase):
    def test_shapes_share_a_row_unless_one_has_an_error_to_show(self) -> None:
        entries = [{"op": name, "formula": False, "cases": 10, "exact": exact, "share": share}
                   for name, exact, share in [("side.box", 10, None), ("side.sphere", 10, None),
                                              ("side.bounds", 9, {"size": None}),
                                              ("sphere.merge", 10, {"size": 0.5})]]
        self.assertEqual(rows_in(accuracy.promise_table(entries)), [
            "| `side.*` | the exact decision | 20 | 0 | 0 |",
            "| `side.bounds` | a step + 2⁻⁴⁰·S | 10 | 1 | no size |",
            f"| `sphere.merge` | {spec_pages.cite('ENCLOSURE-8')} | 10 | 0 | 0.5 |"])


class Tolerances(unittest.TestCase):
    def test_looseness_is_no_cutoff(self) -> None:
        self.assertFalse(spec_pages.is_cutoff(spec_pages.switches()["looseness"]))
        self.assertTrue(spec_pages.is_cutoff(spec_pages.switches()["triangle_edge"]))


if __name__ == "__main__":
    unittest.main()

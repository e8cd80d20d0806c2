"""What the scripts in tools/reports/ sum, select and place, on small made-up measurements."""

import json
import tempfile
import unittest
from collections.abc import Sequence
from pathlib import Path
from unittest import mock

import accuracy
import boundaries
import engine_findings
import engine_pages
import engines
import regenerate
import spec_pages
import tolerances
from engine_counts import answered, declined
from measurements import Engine, Json


def operation(name: str, exact: int, conventions: dict[str, int], **others: object) -> Json:
    verdicts = {"exact": exact, "rounding": 0, "convention": sum(conventions.values()), "fault": 0,
                "skipped": 7}
    return {"op": name, "verdicts": verdicts, "conventions": conventions, "skipped": {},
            "fields": {}, "allowances": [], **others}


def finding(name: str, kind: str = "off", everyday: bool = True, **others: object) -> Json:
    return {"op": name, "kind": kind, "everyday": everyday, "clause": "CAST-1", "record": None,
            **others}


def engine_with(*operations: Json, findings: Sequence[Json] = (), probed: Json | None = None,
                answers: Json | None = None) -> Engine:
    return Engine("toy", "Toy", {"version": "1", "operations": operations}, list(findings), probed,
                  answers or {})


TOY = engine_with(
    operation("classify.frustum_sphere", 85, {"JUDGE-15": 10, "CLASSIFY-3": 5}),
    operation("classify.bounds_frustum", 50, {}),
    operation("classify.frustum_box", 0, {}),
    operation("classify.frustum_point", 1000, {}),
    operation("sphere.from_points", 10, {"JUDGE-16": 30}, looseness=1.5),
    operation("sphere.merge", 60, {}),
    operation("bounds.merge", 1000, {}))
CASTS = spec_pages.subjects()[spec_pages.subject_on("cast.md")]


def rows_in(text: str) -> list[str]:
    return [line for line in text.splitlines() if line.startswith("|")][2:]


class Subjects(unittest.TestCase):
    def test_an_operation_belongs_to_the_page_that_specifies_it(self) -> None:
        names = "sphere.merge", "geometry3d.segment_intersects_sphere", "mesh.cast_box", \
            "plane.intersects_segment", "distance.box_box"
        self.assertEqual([spec_pages.subject_of(name).name for name in names],
                         ["enclosure", "sphere", "mesh", "plane", "collision-distance"])

    def test_an_operation_on_no_page_is_refused(self) -> None:
        with self.assertRaisesRegex(RuntimeError, "plane.fold must be in one heading"):
            spec_pages.subject_of("plane.fold")

    def test_many_shapes_of_one_query_are_shown_as_a_glob(self) -> None:
        self.assertEqual(spec_pages.show_operations(["ray.box", *CASTS[:4], "vector.dot"]),
                         "`ray.box`, `cast.*` (4 operations), `vector.dot`")


class SafeSide(unittest.TestCase):
    def test_the_summary_counts_among_the_cases_that_could_err_so(self) -> None:
        self.assertEqual(rows_in(engines.safe_side_table([TOY])),
                         ["| [Toy](engines/toy.md) | 10 of 150 | 30 of 100 | 1.5 |"])

    def test_an_engine_with_no_such_operation_has_no_row(self) -> None:
        other = engine_with(operation("vector.dot", 9, {}), operation("sphere.merge", 0, {}))
        self.assertEqual(rows_in(engines.safe_side_table([other])), [])
        self.assertEqual(engine_pages.conventions_part(other, answered(other)), "")

    def test_an_engine_page_has_each_convention_in_one_table(self) -> None:
        link = "(../../engines.md#on-the-safe-side)"
        self.assertEqual(rows_in(engine_pages.safe_side_table(answered(TOY))), [
            f"| `classify.frustum_sphere` | [conservative]{link} | 10 of 100 |  |",
            f"| `sphere.from_points` | [loose]{link} | 30 of 40 | 1.5 |"])
        self.assertEqual(rows_in(engine_pages.conventions_table(answered(TOY))), [
            f"| `classify.frustum_sphere` | 5 | {spec_pages.cite('CLASSIFY-3', '../../..')} |"])


class Limits(unittest.TestCase):
    def test_unsupported_cases_are_declined_only_if_others_were_answered(self) -> None:
        skipped = {"declined": 2, "unsupported": 5, "outside the domain": 100}
        self.assertEqual([declined(operation("ray.box", exact, {}, skipped=skipped))
                          for exact in (1, 0)], [7, 2])

    def test_each_field_that_was_left_out_is_listed(self) -> None:
        operations = [operation(name, 9, {}, fields={"normal": {"given": given, "left_out": left}})
                      for name, given, left in [("ray.box", 6, 3), ("ray.hull", 0, 9),
                                                ("ray.sphere", 9, 0)]]
        self.assertEqual(rows_in(engine_pages.unchecked_part(operations)),
                         ["| `normal` | `ray.hull` | all |", "| `normal` | `ray.box` | 3 of 9 |"])


class Findings(unittest.TestCase):
    def test_a_subject_with_many_examples_has_a_page_for_each_kind(self) -> None:
        few = [finding(name, "false miss") for name in CASTS[:engine_findings.MOST_EXAMPLES]]
        for further, file in [(finding(CASTS[-1], everyday=False), "cast.md"),
                              (finding("ray.box"), "cast.md"),
                              (finding(CASTS[-1]), "cast-false-miss.md")]:
            place = engine_findings.place_of(few[0], engine_with(findings=[*few, further]))
            self.assertEqual(place, engine_findings.Place(file, "castbox_box-false-miss"))

    def test_the_commands_short_phrases_are_spelled_out(self) -> None:
        for short, full in [
            ("1 case in tiny", "1 case in the family tiny"),
            ("40 cases in 17 families", "40 cases in 17 families"),
            ("2 cases in far, tiny; up to 1,200 units",
             "2 cases in the families far, tiny, with errors of up to 1,200 units"),
        ]:
            self.assertEqual(engine_findings.extent_of({"extent": short}), full)
        for op, short, full in [("ray.box", ", by 0.354", ", by a length of 0.354"),
                                ("ray.box", ", by 90 units", ", by 90 units"),
                                ("vector.angle", ", by 0.354", ", by 0.354"), ("ray.box", "", "")]:
            charge = engine_findings.charge_of({"op": op, "charge": f"RAY-1{short}"})
            self.assertEqual(charge.partition(")")[2], full)

    def test_the_data_has_a_line_for_each_finding_and_keeps_a_record_as_text(self) -> None:
        record = '{"id":1,"result":-0}'
        text = engine_findings.data_file(engine_with(
            operation("ray.box", 3, {}), operation("ray.hull", 0, {}),
            findings=[finding("ray.box", "false hit", False, record=record)]))
        entry = {"id": "toy/ray.box/false-hit", "op": "ray.box", "kind": "false hit",
                 "everyday": False, "clause": "CAST-1", "page": "engines/toy/ray.md", "anchor": "",
                 "record": record}
        self.assertEqual(json.loads(text), {
            "format": 1, "engine": "toy", "title": "Toy", "version": "1", "findings": [entry],
            "operations": [{"op": "ray.box", "verdicts": {"exact": 3, "rounding": 0,
                                                          "convention": 0, "fault": 0}}]})
        self.assertEqual(json.loads(text.splitlines()[-2]), entry)

    def test_a_long_replay_is_replaced_and_never_cut(self) -> None:
        numbers = "1," * engine_findings.LONGEST_EVIDENCE
        long = finding("mesh.rays", evidence=f"input   {numbers}\nreplay  ./run {numbers}")
        shown, replay = engine_findings.evidence_of(TOY, long).splitlines()
        self.assertLess(len(shown), len(numbers))
        self.assertEqual(replay, "replay  ./run check toy --all --ops mesh.rays")


class Accuracy(unittest.TestCase):
    def test_a_subject_sums_its_cases_and_shows_its_worst_error(self) -> None:
        entries = [{"cases": 10, "exact": exact, "share": share}
                   for exact, share in [(10, None), (10, {"size": 0.25}), (10, {"size": 0.5}),
                                        (9, {"size": None})]]
        self.assertEqual([accuracy.promise_cells(entries[:count]) for count in (1, 3, 4)],
                         [["10", "0", "0"], ["30", "0", "0.5"], ["40", "1", "no size"]])

    def test_each_operation_shows_the_promise_that_applies_to_it(self) -> None:
        for name, share, promise in [("side.box", None, "the exact decision"),
                                     ("vector.dot", {"size": 0.5}, "a step + 2⁻⁴⁰·S"),
                                     ("sphere.merge", {"size": 0.5}, "ENCLOSURE-8"),
                                     ("mesh.rays", {"size": 0.5}, "RAY-5")]:
            entry = {"op": name, "formula": False, "audited": False, "share": share}
            self.assertIn(promise, accuracy.promise_of(entry))


class Boundaries(unittest.TestCase):
    def test_a_rule_counts_once_for_each_kind_of_difference(self) -> None:
        rules = {"RAY-1": [{"id": "a"}, {"id": "b"}], "RAY-2": [{"id": "c"}],
                 "RAY-3": [{"id": "d"}]}
        asked = [engine_with(answers={key: {"verdict": each} for key, each in verdicts.items()})
                 for verdicts in [{"a": "convention", "b": "fault", "c": "rounding"},
                                  {"a": "convention", "c": "exact", "d": "convention"}]]
        self.assertRegex(boundaries.conclusions(rules, asked),
                         r"on 2 of these rules: .* own on 2 rules, and by a fault on 1 rule\. "
                         r"Both counts include 1 rule on which")
        self.assertEqual([row[-13:] for row in rows_in(boundaries.engines_table(rules, asked))],
                         ["| 1 | 0 | 1 |", "| 1 | 2 | 0 |"])


class Tolerances(unittest.TestCase):
    def test_looseness_is_no_cutoff(self) -> None:
        self.assertFalse(spec_pages.is_cutoff(spec_pages.switches()["looseness"]))
        self.assertTrue(spec_pages.is_cutoff(spec_pages.switches()["triangle_edge"]))

    def test_a_solver_shows_what_was_measured_and_what_is_declared(self) -> None:
        engine = engine_with(operation("ray.box", 1, {}, allowances=["solver_tolerance = 0.01"]),
                             probed={"operations": {"ray.*": {"solver_tolerance": 0.002}}})
        self.assertEqual(tolerances.solver_rows("solver_tolerance", [engine]),
                         [["toy", "measured", "0.002", "`ray.*`"],
                          ["toy", "declared", "0.01", "`ray.box`"]])


class Updating(unittest.TestCase):
    def test_a_page_that_is_no_longer_written_is_stale_at_any_depth(self) -> None:
        with tempfile.TemporaryDirectory() as scratch, \
                mock.patch.object(regenerate, "REPORTS", Path(scratch)):
            kept = {"engines/toy/ray.md": "# Ray\n"}
            regenerate.update(kept | {"engines/toy/cast.md": "", "other/kept.md": ""}, check=False)
            self.assertEqual(regenerate.left_over(kept), ["engines/toy/cast.md"])
            self.assertTrue(regenerate.update(kept, check=False))
            self.assertFalse(regenerate.update(kept, check=True))
            self.assertTrue((Path(scratch) / "other/kept.md").exists())


if __name__ == "__main__":
    unittest.main()

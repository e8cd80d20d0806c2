"""Holds spec/vectors/compare.py, and so the rules of its README, to the library."""

import json
import os
import subprocess
import sys
import unittest
from typing import Any

from spec_text import SPEC, vectors


def compare(answers: list[dict[str, Any]], *flags: str) -> tuple[int, list[str]]:
    """The exit status, and the ids that fail."""
    run = subprocess.run([sys.executable, str(SPEC / "vectors" / "compare.py"), *flags],
                         input="\n".join(map(json.dumps, answers)), stdout=subprocess.PIPE,
                         encoding="utf-8", check=False)
    return run.returncode, [line.partition(":")[0] for line in run.stdout.splitlines()[:-1]]


def spoiled(value: Any, share: float) -> Any:
    """With every decision reversed, and every number moved by that share of itself, or of 1."""
    if isinstance(value, list):
        return [spoiled(item, share) for item in value] if value else [[0, 0, 0]]
    if isinstance(value, dict):
        return {key: spoiled(item, share) for key, item in value.items()}
    if isinstance(value, bool) or value is None:
        return not value
    return "0" if isinstance(value, str) else value + share * max(abs(value), 1)


class Compare(unittest.TestCase):
    def setUp(self) -> None:
        served = subprocess.run([os.environ["PLUMBLINE"], "serve"], stdout=subprocess.PIPE,
                                input="\n".join(map(json.dumps, vectors().values())),
                                encoding="utf-8", check=True)
        self.answers = [json.loads(line) for line in served.stdout.splitlines()]

    def changed(self, name: str, result: Any) -> list[dict[str, Any]]:
        return [{"id": name, "result": result} if answer.get("id") == name else answer
                for answer in self.answers]

    def test_the_library_passes(self) -> None:
        self.assertEqual(compare(self.answers), (0, []))
        self.assertEqual(compare(self.answers, "--ordinary"), (0, []))

    def test_every_vector_can_fail(self) -> None:
        wrong = [{"id": answer.get("id"), "result": spoiled(answer.get("result"), 2.0**40)}
                 for answer in self.answers]
        self.assertEqual(compare(wrong), (1, list(vectors())))

    def test_an_ordinary_engine_may_use_the_other_forms(self) -> None:
        def answers(x: float) -> list[dict[str, Any]]:
            results = {
                "aabb/intersection-corner": {"min": [1, 1, 1], "max": [x, 1, 1]},
                "contact/box-face": {"hit": True, "depth": x / 2},
                "plane/ray-down": {"t": 3 * x},
                "sphere/through-centre": {"t": 0.375 * x},
            }
            return self.answers + [{"id": name, "result": each} for name, each in results.items()]

        self.assertEqual(compare(answers(1), "--ordinary"), (0, []))
        self.assertEqual(len(compare(answers(2), "--ordinary")[1]), 4)

    def test_no_answers_fail(self) -> None:
        self.assertEqual(compare([]), (1, list(vectors())))

    def test_only_an_ordinary_engine_gets_slack(self) -> None:
        name = "sphere/through-centre"
        near, far = ({"position": [x, 0, 0], "normal": [-1, 0, 0]} for x in (-1.00001, -1.0001))
        self.assertEqual(compare(self.changed(name, near)), (1, [name]))
        self.assertEqual(compare(self.changed(name, near), "--ordinary"), (0, []))
        self.assertEqual(compare(self.changed(name, far), "--ordinary"), (1, [name]))

    def fails(self, name: str, fields: dict[str, Any], *flags: str) -> bool:
        """Whether the library's answer to a vector fails, once those fields are changed."""
        result = next(answer["result"] for answer in self.answers if answer.get("id") == name)
        failed = compare(self.changed(name, {**result, **fields}), *flags)[1]
        self.assertIn(failed, ([], [name]))
        return bool(failed)

    # CAST-5, RAY-5.
    def test_a_cast_may_be_early_and_never_late(self) -> None:
        step = 2.0**-25
        for steps, fails in (-3, True), (-2, False), (1, True):
            self.assertEqual(self.fails("cast/box-box-head-on", {"t": 0.25 + steps * step}), fails)
        for steps, fails in (-2, True), (1, False), (2, True):
            self.assertEqual(self.fails("ray/box-head-on", {"t": 2 + steps * 8 * step}), fails)

    # ACCURACY-6.
    def test_the_sign_of_a_length_is_exact(self) -> None:
        self.assertTrue(self.fails("collision/distance-sphere-sphere-subnormal", {"distance": 0}))
        self.assertTrue(self.fails("collision/penetration-box-box-touch", {"depth": 2.0**-149}))
        self.assertTrue(self.fails("ray/box-t-underflows", {"t": 0}))

    # COLLISION-10.
    def test_only_unique_points_and_normals_are_compared(self) -> None:
        name = "collision/penetration-sphere-sphere-"
        self.assertFalse(self.fails(name + "sunk", {"normal": [2.0**-7, 1, 0]}))
        self.assertTrue(self.fails(name + "sunk", {"normal": [2.0**-5, 1, 0]}))
        self.assertTrue(self.fails(name + "sunk", {"point_a": [0, 1, 0]}))
        self.assertFalse(self.fails(name + "concentric", {"normal": [0, 0.6, 0.8]}))

    def test_an_ordinary_solver_may_stop_short_and_leave_fields_out(self) -> None:
        name = "cast/box-box-head-on"
        self.assertEqual(compare(self.changed(name, {"t": 0.25})), (1, [name]))
        self.assertEqual(compare(self.changed(name, {"t": 0.25005}), "--ordinary"), (0, []))
        self.assertEqual(compare(self.changed(name, {"t": 0.2501}), "--ordinary"), (1, [name]))
        self.assertFalse(self.fails("cast/box-box-grazes", {"t": 0.5}, "--ordinary"))
        self.assertTrue(self.fails("cast/box-box-grazes", {"t": "nan"}, "--ordinary"))

    def is_taken(self, name: str, result: Any) -> tuple[bool, bool]:
        """Whether a result passes as the library's, and whether as an ordinary engine's."""
        answers = self.changed(name, result)
        return name not in compare(answers)[1], name not in compare(answers, "--ordinary")[1]

    # CLASSIFY-4, SIDE-3.
    def test_only_an_ordinary_engine_may_answer_with_a_bool(self) -> None:
        for name, meets in (("classify/sphere-sphere-as-bool", True),
                            ("classify/bounds-bounds-as-bool", False),
                            ("side/sphere-as-bool", False), ("side/bounds-as-bool", True)):
            self.assertEqual(self.is_taken(name, meets), (False, True))
            self.assertEqual(self.is_taken(name, not meets), (False, False))

    # JUDGE-15.
    def test_only_a_frustum_test_may_be_conservative(self) -> None:
        for name, is_excused in (("frustum-sphere-past-edge", True),
                                 ("bounds-sphere-past-edge", False),
                                 ("frustum-sphere-beyond-near", False)):
            self.assertEqual(self.is_taken("classify/" + name, "intersects"), (False, is_excused))

    # ENCLOSURE-8, JUDGE-16, LAW-1. The smallest sphere is at x = 5, and has a radius of 6.
    def test_a_sphere_must_enclose_and_only_an_ordinary_one_may_be_loose(self) -> None:
        step = 2.0**-21
        for x, radius, taken in ((5 + step, 6 + step, (True, True)), (5 + step, 6, (False, False)),
                                 (5, 6 + 2 * step, (False, True)), (4, 24, (False, True)),
                                 (5, 25, (False, False)), (5, "nan", (False, False))):
            sphere = {"center": [x, 0, 0], "radius": radius}
            self.assertEqual(self.is_taken("enclosure/merge-apart", sphere), taken, sphere)
        short = {"center": [1, 8, 3], "radius": 8 - step}
        self.assertEqual(self.is_taken("enclosure/sphere-stretched-y", short), (False, False))

    def test_a_bounds_must_enclose_and_only_an_ordinary_one_may_be_loose(self) -> None:
        for x, taken in ((5 + 2.0**-21, (False, False)), (4, (False, True)), (-20, (False, False))):
            bounds = {"min": [x, 2, 2], "max": [6, 4, 6]}
            self.assertEqual(self.is_taken("enclosure/bounds-moved", bounds), taken, bounds)

    # FRUSTUM-11.
    def test_an_ordinary_plane_at_infinity_may_have_any_offset_that_culls_nothing(self) -> None:
        name = "frustum/matrix-infinite-opengl"
        near, _, *sides = vectors()[name]["expect"]
        for offset, is_right in (0, True), ("inf", True), (-1, False), ("nan", False):
            self.assertEqual(self.is_taken(name, [near, [0, 0, 0, offset], *sides]),
                             (False, is_right))

    # MESH-1.
    def test_each_query_of_a_mesh_has_its_entry_in_order(self) -> None:
        name = "mesh/rays-several"
        entries = vectors()[name]["expect"]
        self.assertEqual(self.is_taken(name, entries), (True, True))
        for wrong in entries[::-1], entries[:-1], [*entries, None], entries[0]:
            self.assertEqual(self.is_taken(name, wrong), (False, False), wrong)

    # MESH-1, MESH-3. The first ray hits when t is 2, and the last starts on the mesh.
    def test_each_of_several_queries_has_its_own_bound(self) -> None:
        name = "mesh/rays-several"
        first, *between, last = vectors()[name]["expect"]
        for t, start, taken in ((2 + 2.0**-22, 0, (True, True)), (2 + 2.0**-17, 0, (False, True)),
                                (2 + 2.0**-15, 0, (False, False)), (2, 2.0**-149, (False, False))):
            entries = [{**first, "t": t}, *between, {**last, "t": start}]
            self.assertEqual(self.is_taken(name, entries), taken, entries)

    # MESH-3.
    def test_a_triangle_is_compared_only_where_one_is_right(self) -> None:
        hit = {"t": 2, "position": [3, 0, 1]}
        for named, taken in (({"triangle": 0}, (True, True)), ({"triangle": 1}, (False, False)),
                             ({}, (False, True))):
            self.assertEqual(self.is_taken("mesh/rays-face", [{**hit, **named}]), taken, named)
        on_edge = {"t": 2, "position": [2, 0, 2], "triangle": 1}
        self.assertEqual(self.is_taken("mesh/rays-diagonal", [on_edge]), (True, True))

    # MESH-9.
    def test_only_an_ordinary_cast_at_a_mesh_may_be_late(self) -> None:
        name = "mesh/cast-sphere-face"
        for t, taken in ((0.5 - 2.0**-23, (True, True)), (0.5 + 2.0**-24, (False, True)),
                         (0.501, (False, False))):
            self.assertEqual(self.is_taken(name, [{**vectors()[name]["expect"][0], "t": t}]), taken)

    # HULL-1, HULL-2. The last four points repeat the first four, in reverse.
    def test_a_hull_must_be_closed_and_face_outward(self) -> None:
        corners, sides = [0, 1, 2, 3], [[0, 1, 3], [0, 2, 1], [0, 3, 2], [1, 2, 3]]
        for vertices, triangles, taken in (
                (corners, sides, (True, True)),
                (corners, None, (False, True)),
                ([*corners, 7], [[7, 1, 3], *sides[1:]], (False, True)),
                (corners, [[7, 1, 3], *sides[1:]], (False, False)),
                (corners, [side[::-1] for side in sides], (False, False)),
                (corners, [sides[1], *sides[1:]], (False, False)),
                (corners, sides * 2, (False, False)),
                ([0, 1, 2, 5], None, (False, False)),
                ([0, 1, 2, -5], None, (False, False))):
            hull = {"vertices": vertices, "triangles": triangles}
            self.assertEqual(self.is_taken("hull/repeated", hull), taken, hull)

    # HULL-3.
    def test_only_an_ordinary_flat_hull_may_have_triangles(self) -> None:
        for triangles, taken in (([], (True, True)), ([[0, 1, 2], [0, 2, 1]], (False, True)),
                                 ([[0, 1, 2]], (False, False))):
            hull = {"vertices": [0, 1, 2], "triangles": triangles}
            self.assertEqual(self.is_taken("hull/triangle", hull), taken, hull)

    # VECTOR-9.
    def test_a_small_angle_is_held_to_its_own_step(self) -> None:
        for name, angle in ("vector/angle-tiny", 2.0**-99), ("vector/angle-underflows", 0):
            self.assertEqual(compare(self.changed(name, angle)), (1, [name]))


if __name__ == "__main__":
    unittest.main()

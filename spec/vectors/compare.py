#!/usr/bin/env python3
"""Compares the answers on stdin with the vectors beside this file, as README.md describes."""

import argparse
import itertools
import json
import math
import struct
import sys
from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path
from typing import Any

Message = dict[str, Any]
Ball = tuple[list[Fraction], Fraction]  # A centre and a radius, which is zero for a point.

# The queries on convex shapes whose result is a record, and the field that none may leave out.
FIRST_FIELD = {"distance": "distance", "penetration": "hit", "cast": "t", "ray": "t"}

# The operations whose result must enclose their input (LAW-1).
ENCLOSURES = ("sphere.merge", "sphere.from_points", "sphere.transformed", "bounds.from_points",
              "bounds.transformed")


def binary32(x: float) -> float:
    if abs(x) >= 2.0**128 - 2.0**103:
        return math.copysign(math.inf, x)
    return float(struct.unpack("f", struct.pack("f", x))[0])


def real(x: Any) -> float:
    """A number in any form of WIRE-9."""
    if isinstance(x, str) and x.startswith("0x"):
        return float(struct.unpack(">f", bytes.fromhex(x[2:]))[0])
    if isinstance(x, bool):
        raise TypeError("a bool is not a number")
    return math.nan if x is None else float(x)


def step_at(x: float) -> float:
    return math.ldexp(1, math.frexp(max(abs(x), 2.0**-126))[1] - 24)


@dataclass(frozen=True)
class Rule:
    scale: float | None
    ordinary: bool
    rounds: bool  # The hello says that results are binary32.

    def bound(self, x: float) -> float:
        if self.scale is None or not math.isfinite(x):
            return 0
        if self.ordinary:
            return 64 * 2.0**-24 * self.scale
        return step_at(x) + 2.0**-40 * self.scale

    def number(self, x: Any) -> float:
        return binary32(real(x)) if self.rounds else real(x)

    def accepts(self, given: Any, expected: Any) -> bool:
        unit = replace(self, scale=None if self.scale is None else 1)
        if isinstance(expected, dict):
            return all((unit if key == "normal" else self).accepts(given[key], part)
                       for key, part in expected.items())
        if isinstance(expected, list):
            if not isinstance(given, list) or len(given) != len(expected):
                return False
            is_half_space = len(expected) == 4 and not isinstance(expected[0], (list, dict))
            return all((unit if is_half_space and i < 3 else self).accepts(given[i], part)
                       for i, part in enumerate(expected))
        if expected is None or isinstance(expected, bool):
            return given is expected
        if isinstance(expected, str) and expected not in ("nan", "inf", "-inf"):
            return bool(given == expected)
        a, x = self.number(given), real(expected)
        return a == x or abs(a - x) <= self.bound(x) or (math.isnan(a) and math.isnan(x))


def volume(a: list[float], *others: list[float]) -> float:
    u, v, w = ([p[i] - a[i] for i in range(3)] for p in others)
    return abs(sum(u[i] * (v[i - 2] * w[i - 1] - v[i - 1] * w[i - 2]) for i in range(3))) / 6


def meets(vector: Message, result: Any, rule: Rule) -> bool:
    """Whether a result is the expected one. One of the wrong shape may raise an error."""
    if "expect" in vector:
        return rule.accepts(result, vector["expect"])
    if "expect_polygon" in vector:
        return any(rule.accepts(result[i:] + result[:i], vector["expect_polygon"])
                   for i in range(max(len(result), 1)))
    if "expect_points" in vector:
        points = vector["expect_points"]
        return (all(any(rule.accepts(a, b) for b in points) for a in result)
                and all(any(rule.accepts(a, b) for a in result) for b in points))
    if "expect_distance" in vector:
        p, q = ([rule.number(x) for x in point] for point in result)
        error = abs(math.dist(p, q) - vector["expect_distance"])
        return bool(error <= 4 * rule.bound(vector["scale"]))
    if "expect_contains" in vector:
        low, size = ([rule.number(x) for x in result[key]] for key in ("position", "size"))
        return all(low[i] <= point[i] <= binary32(low[i] + size[i])
                   for point in vector["expect_contains"] for i in range(3))
    corners = [vector["args"]["points"][i] for i in result]
    total = sum(volume(*corners[i:i + 4]) for i in range(0, len(corners), 4))
    return (math.isclose(total, vector["expect_volume"], rel_tol=2.0**-40)
            and min(result) >= 0 and len(set(result)) == vector["expect_vertices"])


def error_range(vector: Message, key: str, x: float, rule: Rule) -> tuple[float, float]:
    """How far below and above its expected value x a number of that field may be."""
    if rule.scale is None or not math.isfinite(x):
        return 0, 0
    is_ray = vector["op"].startswith("ray.")
    path = vector["args"].get("dir" if is_ray else "motion", [])
    slack = (64 if is_ray else 1024) * 2.0**-24 * rule.scale
    if key == "normal":
        bound = 2.0**-3 if rule.ordinary else 2.0**-6
    elif key in ("distance", "depth"):
        bound = slack if rule.ordinary else rule.bound(x)
    elif key != "t":
        share = 2.0**-40 if is_ray else 2.0**-6
        bound = 2.0**-3 * rule.scale if rule.ordinary else step_at(x) + share * rule.scale
    elif rule.ordinary:
        bound = slack / closing_speed(vector)
    else:
        bound = step_at(x) + 2.0**-40 * rule.scale / math.hypot(*path)
        if not is_ray:
            return bound + step_at(x), 0
    return bound, bound


def closing_speed(vector: Message) -> float:
    """Of a cast or a ray, along the expected normal. Zero if the vector gives none.

    A hit on a mesh has no normal, so a ray at a mesh counts with its whole speed.
    """
    path = vector["args"].get("dir") or vector["args"]["motion"]
    if vector["op"] == "ray.mesh":
        return math.hypot(*path)
    return float(abs(sum(a * b for a, b in zip(path, vector["expect"].get("normal", [])))))


def has_fields(vector: Message, result: Any, rule: Rule) -> bool:
    """Whether a record has the fields that the vector gives. Its others are not compared."""
    query, expected = vector["op"].partition(".")[0], vector["expect"]
    if not isinstance(result, dict):
        return False
    if rule.ordinary and rule.scale is not None and "t" in expected and not closing_speed(vector):
        return math.isfinite(real(result["t"]))

    def is_near(key: str, given: Any, wanted: Any) -> bool:
        if isinstance(wanted, bool):
            return given is wanted
        if key == "triangle":
            return not isinstance(given, bool) and given == wanted
        if isinstance(wanted, list):
            return len(given) == 3 and all(is_near(key, *pair) for pair in zip(given, wanted))
        a, x = rule.number(given), real(wanted)
        has_exact_sign = key in ("distance", "depth") or (key, query) == ("t", "ray")
        if has_exact_sign and not rule.ordinary and (a > 0, a < 0) != (x > 0, x < 0):
            return False
        below, above = error_range(vector, key, x, rule)
        return a == x or -below <= a - x <= above

    return all(is_near(key, result[key], wanted) for key, wanted in expected.items()
               if not rule.ordinary or key == FIRST_FIELD[query] or result.get(key) is not None)


def size_of(value: Any) -> float:
    """The largest magnitude among the positions and lengths in a value (SHAPE-6)."""
    if isinstance(value, dict):
        value = [part for key, part in value.items() if key not in ("rotation", "dir", "max_t")]
    return max(map(size_of, value), default=0) if isinstance(value, list) else abs(real(value))


def mesh_queries(vector: Message) -> list[Message]:
    """Each query of a mesh as a vector of its own, in the form that a convex shape's has."""
    args = vector["args"]
    if "rays" in args:
        op, queries = "ray.mesh", args["rays"]
    elif "motions" in args:
        op, queries = "cast.mesh", [{"a": shape, "motion": motion}
                                    for shape, motion in zip(args["shapes"], args["motions"])]
    else:
        op, queries = vector["op"], args["points"] if "points" in args else args["shapes"]
    return [{"op": op, "args": query, "expect": entry}
            for query, entry in zip(queries, vector["expect"])]


def own_scale(mesh: Message, query: Message) -> float | None:
    """The S of one query (MESH-1). None where its numbers are all copies or zero."""
    expected = query["expect"]
    if expected == query["args"] or (isinstance(expected, dict) and expected["t"] == 0):
        return None
    return size_of([query["args"], *(mesh["vertices"][i] for each in mesh["triangles"]
                                     for i in each)])


def has_entries(vector: Message, result: Any, rule: Rule) -> bool:
    """Whether each query of a mesh has its expected entry."""
    queries = mesh_queries(vector)

    def is_right(query: Message, entry: Any) -> bool:
        own = rule
        if len(queries) > 1:
            own = replace(rule, scale=own_scale(vector["args"]["mesh"], query))
        if isinstance(query["expect"], dict):
            return has_fields(query, entry, own)
        return own.accepts(entry, query["expect"])

    return (isinstance(result, list) and len(result) == len(queries)
            and all(map(is_right, queries, result)))


def is_hull(vector: Message, result: Any, rule: Rule) -> bool:
    """Whether a hull has the expected number of vertices, and closes around the expected volume."""
    points = [tuple(map(Fraction, point)) for point in vector["args"]["points"]]
    named = {i: points[i] for i in result["vertices"] if i >= 0}
    positions = [named[i] for i in result["vertices"]]
    count = len(set(positions) if rule.ordinary else positions)
    if not count == len(set(positions)) == vector["expect_vertices"]:
        return False
    if rule.ordinary and result.get("triangles") is None:
        return True
    if not rule.ordinary and len(result["triangles"]) != (
            2 * count - 4 if vector["expect_volume"] else 0):
        return False
    triangles = [[named[i] for i in corners] for corners in result["triangles"]]
    edges = Counter(edge for a, b, c in triangles for edge in ((a, b), (b, c), (c, a)))
    total = sum(a[i] * (b[i - 2] * c[i - 1] - b[i - 1] * c[i - 2])
                for a, b, c in triangles for i in range(3))
    return (all(edges[b, a] == times for (a, b), times in edges.items())
            and math.isclose(total / 6, vector["expect_volume"], rel_tol=2.0**-40))


def enclosed_by(args: Message) -> list[Ball]:
    """What the result must hold. Of a transformed sphere, the images of its six poles."""
    def ball(center: list[float], radius: float = 0) -> Ball:
        return [Fraction(x) for x in center], Fraction(radius)

    if "points" in args:
        return [ball(point) for point in args["points"]]
    if "transform" not in args:
        return [ball(**args["a"]), ball(**args["b"])]
    if "box" in args:
        sides = zip(args["box"]["min"], args["box"]["max"])
        points = [ball(list(corner))[0] for corner in itertools.product(*sides)]
    else:
        center, radius = ball(**args["sphere"])
        points = [[x + way * radius * (i == axis) for i, x in enumerate(center)]
                  for axis in range(3) for way in (-1, 1)]
    basis, origin = args["transform"]["basis"], args["transform"]["origin"]
    return [([Fraction(origin[i]) + sum(Fraction(column[i]) * x for column, x in zip(basis, point))
              for i in range(3)], Fraction()) for point in points]


def is_loose_enough(length: float, right: float, size: float) -> bool:
    """JUDGE-16, for a radius or half a diagonal."""
    return length <= 4 * right + size / 64


def is_sphere_around(balls: list[Ball], result: Any, expected: Any, rule: Rule,
                     size: float) -> bool:
    center, radius = [rule.number(x) for x in result["center"]], rule.number(result["radius"])
    right, moved = real(expected["radius"]), math.dist(center, expected["center"])
    if rule.ordinary:
        fits = is_loose_enough(radius, right, size)
    else:
        enough = right + moved + 2.0**-40 * (rule.scale or 0)
        most = enough if rule.scale is None else enough + step_at(enough)
        fits = rule.accepts(center, expected["center"]) and right * (1 - 2.0**-52) <= radius <= most
    if not fits or math.isinf(radius):
        return fits
    reach = Fraction(radius) + Fraction(2.0**-46 * size if rule.ordinary else 0)
    return all(own <= reach
               and sum((Fraction(a) - b) ** 2 for a, b in zip(center, point)) <= (reach - own) ** 2
               for point, own in balls)


def rounded_down(x: float) -> float:
    """To binary32."""
    return math.floor(x / step_at(x)) * step_at(x)


def is_bounds_around(balls: list[Ball], result: Any, expected: Any, rule: Rule,
                     size: float) -> bool:
    low, high = ([rule.number(x) for x in result[key]] for key in ("min", "max"))
    fits = rule.accepts(result, expected)
    if rule.ordinary:
        fits = is_loose_enough(math.dist(low, high) / 2,
                               math.dist(expected["min"], expected["max"]) / 2, size)
        low = [rounded_down(x) - 2.0**-50 * size for x in low]
        high = [-rounded_down(-x) + 2.0**-50 * size for x in high]
    return fits and all(low[i] <= point[i] <= high[i] for point, _ in balls for i in range(3))


def encloses(vector: Message, result: Any, rule: Rule) -> bool:
    balls = enclosed_by(vector["args"])
    size = vector.get("scale") or max(abs(x) for point, own in balls for x in [*point, own])
    is_around = is_sphere_around if vector["op"].startswith("sphere.") else is_bounds_around
    return is_around(balls, result, vector["expect"], rule, float(size))


def in_plain_form(vector: Message, result: Any) -> Any:
    """A result in any form that another engine may use. What it leaves out is taken as right."""
    args, expected = vector["args"], vector.get("expect")
    if isinstance(result, bool) and vector["op"].startswith(("classify.", "side.")):
        return expected if result == (expected not in ("outside", "front", "back")) else None
    if vector["op"] == "frustum.from_matrix":  # FRUSTUM-11
        return [[0, 0, 0, 1] if plane[:3] == [0, 0, 0] and real(plane[3]) >= 0 else plane
                for plane in result]
    if not isinstance(result, dict) or expected is None:
        return result
    if "t" in result:
        start, end = args.get("from") or args["begin"], args.get("to") or args.get("end")
        along = args.get("dir") or [b - a for a, b in zip(start, end)]
        position = [a + real(result["t"]) * v for a, v in zip(start, along)]
        if isinstance(expected, list):
            return position
        result = {**result, "position": position}
    if "min" in result and "size" in expected:
        size = [real(b) - real(a) for a, b in zip(result["min"], result["max"])]
        return {"position": result["min"], "size": size}
    optional = [key for key in ("normal", "depth") if key in expected and "d" not in expected]
    return {**{key: expected[key] for key in optional}, **result}


def passes(vector: Message, answer: Message, rule: Rule) -> bool:
    if "expect_error" in vector:
        return "error" in answer
    try:
        result = answer["result"]
        if vector["op"].partition(".")[0] in FIRST_FIELD and vector["expect"] is not None:
            return has_fields(vector, result, rule)
        if vector["op"].startswith("mesh."):
            return has_entries(vector, result, rule)
        if vector["op"] == "hull.build" and "expect_volume" in vector:
            return is_hull(vector, result, rule)
        if vector["op"] in ENCLOSURES:
            return encloses(vector, result, rule)
        if vector["op"] == "vector.angle" and not rule.ordinary:  # VECTOR-9
            return (replace(rule, scale=0).accepts(result, vector["expect"])
                    and (rule.number(result) > 0) == (vector["expect"] > 0))
        return meets(vector, in_plain_form(vector, result) if rule.ordinary else result, rule)
    except (ArithmeticError, LookupError, TypeError, ValueError, struct.error):
        return False


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ordinary", action="store_true",
                        help="take only what binds an ordinary binary32 engine, with its slack")
    ordinary = parser.parse_args().ordinary
    try:
        messages = [json.loads(line) for line in sys.stdin if line.startswith("{")]
    except json.JSONDecodeError as error:
        parser.error(f"an answer is not JSON: {error.doc.strip()}")
    rounds = any(message.get("precision") == "binary32" for message in messages)
    answers = {message.get("id"): message for message in messages}
    counts = {"passed": 0, "failed": 0, "not supported": 0}
    for file in sorted(Path(__file__).parent.glob("*.jsonl")):
        for vector in map(json.loads, file.read_text(encoding="utf-8").splitlines()):
            if ordinary and (not vector.get("strict") or vector.get("library_only")):
                continue
            answer = answers.get(vector["id"], {})
            if "unsupported" in answer or "declined" in answer:
                counts["not supported"] += 1
            elif passes(vector, answer, Rule(vector.get("scale"), ordinary, rounds)):
                counts["passed"] += 1
            else:
                counts["failed"] += 1
                got = json.dumps(answer) if answer else "no answer"
                print(f"{vector['id']}: {vector['why']} Got {got}")
    print(", ".join(f"{count} {outcome}" for outcome, count in counts.items()))
    return 1 if counts["failed"] or not counts["passed"] else 0


if __name__ == "__main__":
    sys.exit(main())

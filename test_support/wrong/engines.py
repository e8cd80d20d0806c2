"""An adapter for the library with one mistake added: engines.py PLUMBLINE ENGINE."""

import json
import math
import subprocess
import sys
from collections.abc import Callable
from typing import Any

Json = dict[str, Any]
Vec = list[float]

# From a request's arguments to an answer without its id.
Ask = Callable[[Json], Json]
Engine = Callable[[Json, Ask], Json]

# Of a case's largest number: 16 units, which is a quarter of the slack.
WITHIN_SLACK = 2.0 ** -20


def minus(a: Vec, b: Vec) -> Vec:
    return [x - y for x, y in zip(a, b)]


def dot(a: Vec, b: Vec) -> float:
    return sum(x * y for x, y in zip(a, b))


def cross(a: Vec, b: Vec) -> Vec:
    return [a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3] for i in range(3)]


def numbers_in(value: Any) -> list[float]:
    if isinstance(value, (dict, list)):
        parts = value.values() if isinstance(value, dict) else value
        return [number for part in parts for number in numbers_in(part)]
    return [value] if isinstance(value, (int, float)) else []


def largest(value: Any) -> float:
    return max(abs(number) for number in numbers_in(value))


def chance(args: Json) -> float:
    """From 0 to 1, and the same for the same case."""
    return math.fsum(numbers_in(args)) * 1e6 % 1


def sound(args: Json, ask: Ask) -> Json:
    return ask(args)


def slides_a_grazing_hit(args: Json, ask: Ask) -> Json:
    """Along its path, for as long as that stays within rounding of the triangle's plane."""
    answer = ask(args)
    if not answer.get("result"):
        return answer
    hit = answer["result"]
    rest = minus(args["to"], hit) if "to" in args else args["dir"]
    normal = cross(minus(args["b"], args["a"]), minus(args["c"], args["a"]))
    rise = abs(dot(rest, normal)) / math.hypot(*normal)
    band = WITHIN_SLACK * largest([args["a"], args["b"], args["c"]])
    share = 1 if rise <= band else band / rise
    return {"result": [x + share * step for x, step in zip(hit, rest)]}


def flips(when: Callable[[Vec], bool]) -> Engine:
    """Negates a plane or a contact's normal."""
    def engine(args: Json, ask: Ask) -> Json:
        answer = ask(args)
        result = answer.get("result")
        if result and when(result["normal"]):
            result["normal"] = [-x for x in result["normal"]]
            if "d" in result:
                result["d"] = -result["d"]
        return answer
    return engine


def keeps_first(count: int) -> Engine:
    def cut(record: Json) -> Json:
        return {name: value[:count] if name in ("planes", "points")
                else cut(value) if isinstance(value, dict) else value
                for name, value in record.items()}
    return lambda args, ask: ask(cut(args))


def counts_in_a_byte(args: Json, ask: Ask) -> Json:
    return ask(args | {"sides": max(args["sides"] % 256, 3)} if args["sides"] > 255 else args)


def misses_beyond(limit: float) -> Engine:
    def engine(args: Json, ask: Ask) -> Json:
        answer = ask(args)
        hit = answer.get("result")
        position = hit["position"] if isinstance(hit, dict) else hit
        return {"result": None} if hit and math.dist(position, args["from"]) > limit else answer
    return engine


def fails_on_minus_zero(args: Json, ask: Ask) -> Json:
    """As a slab test does that orders a slab's ends by `step < 0`, and then divides by -0."""
    path = args["dir"] if "dir" in args else minus(args["to"], args["from"])
    if any(step == 0 and math.copysign(1, step) < 0 for step in path):
        return {"result": None if "dir" in args else False}
    return ask(args)


def spoils_hits(share: float, spoil: Callable[[Json], Json]) -> Engine:
    def engine(args: Json, ask: Ask) -> Json:
        answer = ask(args)
        return spoil(answer["result"]) if answer.get("result") and chance(args) < share else answer
    return engine


def drifts(share: float) -> Engine:
    """By 256 units, which one outlier may be."""
    def engine(args: Json, ask: Ask) -> Json:
        answer = ask(args)
        if "result" in answer and chance(args) < share:
            answer["result"][0] += 2.0 ** -16 * largest(args)
        return answer
    return engine


def shortens_concentric_depths(args: Json, ask: Ask) -> Json:
    """As an expanding polytope does that starts from a flat simplex."""
    answer = ask(args)
    if "result" in answer and args["a"]["center"] == args["b"]["center"]:
        answer["result"]["depth"] *= 0.917
    return answer


def misses_moves(shortest: float, longest: float) -> Engine:
    """Among shapes of ordinary size, so that `tiny` and `large` cannot show it."""
    def engine(args: Json, ask: Ask) -> Json:
        is_lost = shortest < math.hypot(*args["motion"]) < longest and 0.2 < args["a"]["radius"] < 2
        answer = ask(args)
        return {"result": None} if is_lost and (answer["result"] or {}).get("t") else answer
    return engine


def answers_distant_shapes_by_centres(args: Json, ask: Ask) -> Json:
    apart = math.dist(args["a"]["center"], args["b"]["center"])
    size = sum(math.hypot(*args[name]["half_size"]) for name in "ab")
    return {"result": {"distance": apart}} if apart > 10 * size else ask(args)


def misses_shallow_rays(args: Json, ask: Ask) -> Json:
    a, b, c = (args["shape"][corner] for corner in "abc")
    normal = cross(minus(b, a), minus(c, a))
    lengths = math.hypot(*normal) * math.hypot(*args["dir"])
    is_shallow = 0.004 * lengths < abs(dot(normal, args["dir"])) < 0.05 * lengths
    return {"result": None} if is_shallow else ask(args)


def hits_touching_paths_late(args: Json, ask: Ask) -> Json:
    """It gives a later point of a ray that lies in a triangle."""
    hit = ask(args)["result"]
    if hit and "max_t" not in args:
        on = [start + (hit["t"] + 0.5) * step for start, step in zip(args["from"], args["dir"])]
        if any(args["dir"]) and ask(args | {"from": on, "max_t": 0})["result"]:
            return {"result": {"t": hit["t"] + 0.5}}
    return {"result": hit}


def leaves_long_polygons(args: Json, ask: Ask) -> Json:
    return {"result": args["points"]} if len(args["points"]) > 256 else ask(args)


def rewords(words: dict[str, str | bool]) -> Engine:
    def engine(args: Json, ask: Ask) -> Json:
        answer = ask(args)
        return {"result": words[answer["result"]]} if answer.get("result") in words else answer
    return engine


def ignores_which_sphere_is_larger(args: Json, ask: Ask) -> Json:
    swapped = ask({"a": args["b"], "b": args["a"]})
    return swapped if swapped.get("result") == "contains" else ask(args)


def changes_frusta(change: Callable[[list[Vec]], list[Vec]]) -> Engine:
    """It takes only frusta that come with a matrix, as if it built them from that."""
    def engine(args: Json, ask: Ask) -> Json:
        frusta = [name for name, value in args.items()
                  if isinstance(value, list) and isinstance(value[0], list)]
        if any(f"{name}_from_matrix" not in args for name in frusta):
            return {"declined": "no matrix"}
        return ask({name: change(value) if name in frusta else value
                    for name, value in args.items() if not name.endswith("_from_matrix")})
    return engine


def turns_the_near_plane(args: Json, ask: Ask) -> Json:
    answer = ask(args)
    if "result" in answer:
        answer["result"][0] = [-x for x in answer["result"][0]]
    return answer


def misses_from_outside(args: Json, ask: Ask) -> Json:
    answer = ask(args)
    return {"result": None} if (answer.get("result") or {}).get("t") else answer


def scales_by(choose: Callable[[list[float]], float]) -> Engine:
    """It gives a transformed sphere a scale that it chooses from the lengths of the columns."""
    def engine(args: Json, ask: Ask) -> Json:
        answer = ask(args)
        scale = choose([math.hypot(*column) for column in args["transform"]["basis"]])
        if "result" in answer:
            answer["result"]["radius"] = args["sphere"]["radius"] * scale * (1 + WITHIN_SLACK)
        return answer
    return engine


def resizes_spheres(factor: float) -> Engine:
    def engine(args: Json, ask: Ask) -> Json:
        answer = ask(args)
        if "result" in answer:
            answer["result"]["radius"] *= factor
        return answer
    return engine


ENGINES: dict[str, Engine] = {
    "is sound": sound,
    "slides a grazing hit out of the triangle": slides_a_grazing_hit,
    "keeps the spec's direction": sound,
    "has the other direction": flips(lambda _: True),
    "turns every normal upward": flips(lambda normal: normal[1] < 0),
    "keeps the first 16 items": keeps_first(16),
    "keeps the first 256 items": keeps_first(256),
    "counts sides in a byte": counts_in_a_byte,
    "misses beyond 1e5": misses_beyond(1e5),
    "misses beyond 1e6": misses_beyond(1e6),
    "misses along -0": fails_on_minus_zero,
    "loses a fifth of its hits": spoils_hits(0.2, lambda _: {"result": None}),
    "never hits": spoils_hits(1, lambda _: {"result": None}),
    "declines every hit": spoils_hits(1, lambda _: {"declined": "a hit"}),
    "drops 96% of its normals": spoils_hits(
        0.96, lambda hit: {"result": {"position": hit["position"]}}),
    "shortens the depth of concentric boxes": shortens_concentric_depths,
    "misses steps under 0.1": misses_moves(0, 0.1),
    "tunnels beyond 30": misses_moves(30, 100),
    "answers distant shapes by their centres": answers_distant_shapes_by_centres,
    "misses rays under 3 degrees": misses_shallow_rays,
    "takes a max_t of 0 for none": lambda args, ask: ask(
        args | {"max_t": args.get("max_t") or "inf"}),
    "hits a path in the plane late": hits_touching_paths_late,
    "is always off by 256 units": drifts(1),
    "returns a long polygon unclipped": leaves_long_polygons,
    "swaps contains and intersects": rewords({"contains": "intersects", "intersects": "contains"}),
    "reports disjoint as intersecting": rewords({"outside": "intersects"}),
    "culls what sticks out": rewords({"intersects": "outside"}),
    "answers with a bool": rewords({"outside": False, "intersects": True, "contains": True}),
    "always says that they meet": rewords({"outside": True, "intersects": True, "contains": True}),
    "swaps front and back": rewords({"front": "back", "back": "front"}),
    "ignores which sphere is larger": ignores_which_sphere_is_larger,
    "builds its frusta from matrices": changes_frusta(lambda planes: planes),
    "builds a near plane with the wrong sign": changes_frusta(
        lambda planes: [[-x for x in planes[0]], *planes[1:]]),
    "builds no far plane": changes_frusta(lambda planes: [planes[0], [0, 0, 0, 1], *planes[2:]]),
    "gives the near plane the wrong sign": turns_the_near_plane,
    "misses a frustum from outside": misses_from_outside,
    "scales by the Frobenius norm": scales_by(lambda lengths: math.hypot(*lengths)),
    "scales by X": scales_by(lambda lengths: lengths[0]),
    "scales by the longest column": scales_by(max),
    "makes spheres twice too large": resizes_spheres(2),
    "makes spheres five times too large": resizes_spheres(5),
    "makes spheres 0.01% too small": resizes_spheres(0.9999),
}


def serve(program: str, engine: Engine) -> None:
    with subprocess.Popen([program, "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          encoding="utf-8", bufsize=1) as library:
        assert library.stdout
        receive = library.stdout.readline
        receive()  # Its hello.

        def asker(op: str) -> Ask:
            def ask(args: Json) -> Json:
                print(json.dumps({"id": 0, "op": op, "args": args}), file=library.stdin)
                answer: Json = json.loads(receive())
                return answer
            return ask

        for line in sys.stdin:
            # Python reads -0 as the integer 0.
            request = json.loads(line, parse_int=lambda text: -0.0 if text == "-0" else int(text))
            print(json.dumps(engine(request["args"], asker(request["op"])) | {"id": request["id"]}))


if __name__ == "__main__":
    serve(sys.argv[1], ENGINES[sys.argv[2]])

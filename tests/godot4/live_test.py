"""A real Godot 4, of whatever version can be had."""

import json
import math
import os
import random
import shlex
import shutil
import struct
import subprocess
import sys
import tomllib
from pathlib import Path

from live import BASELINE, Live, main
from scratch import ADAPTER, PLUMBLINE, messages_in

PASSING = "exact", "rounding", "convention"
SEGMENTS = "geometry3d.get_closest_points_between_segments"
DELAUNAY = "geometry3d.tetrahedralize_delaunay"


def real(word):
    """A number of an answer, which the adapter gives as bits."""
    return struct.unpack(">f", bytes.fromhex(word[2:]))[0] if isinstance(word, str) else word


def bits(number):
    return "0x" + struct.pack(">f", number).hex()


class Adapter(Live):
    def test_every_number_goes_there_and_back_bit_for_bit(self):
        draw = random.Random(int(os.environ.get("PLUMBLINE_SEED") or 1))
        numbers = [real(f"0x{draw.getrandbits(32):08x}") for _ in range(3000)]
        numbers = [each for each in numbers if math.isfinite(each)]
        numbers += [sign * 2.0 ** power for sign in (1, -1) for power in range(-149, 128)]
        numbers += [real(bits(10.0 ** power)) for power in range(-44, 39)]
        numbers += [0.0, -0.0, real("0x7f7fffff"), real("0x007fffff")]
        sent = [*numbers, *map(bits, numbers), "inf", "-inf", "nan"]
        answers = self.ask({"id": i, "op": "plane.negated",
                            "args": {"plane": {"normal": [each, 0, 0], "d": each}}}
                           for i, each in enumerate(sent))[1:]
        for got in ([real(each["result"]["normal"][0]) for each in answers],
                    [real(each["result"]["d"]) for each in answers]):
            self.assertTrue(math.isnan(got.pop()))
            self.assertEqual([bits(-each) for each in got],
                             list(map(bits, [*numbers, *numbers, math.inf, -math.inf])))

    def test_a_line_may_be_longer_than_any_buffer(self):
        points = [[real(bits(i / 7)), real(bits(-i / 3)), real(bits(i / 9))] for i in range(2400)]
        request = {"op": "geometry3d.clip_polygon",
                   "args": {"points": points, "plane": {"normal": [0, 1, 0], "d": 1}}}
        ids = ['é"\\\x0b\n', 2 ** 53, "last"]
        answers = self.ask(request | {"id": each} for each in ids)[1:]
        self.assertEqual([each["id"] for each in answers], ids)
        for answer in answers:
            self.assertEqual([list(map(real, each)) for each in answer["result"]], points)

    def test_a_bad_request_gets_an_error_and_the_next_an_answer(self):
        ball = {"center": [0, 0, 0], "radius": 1}
        answers = self.ask([
            "no object", {"op": "no id"}, {"id": 1}, {"id": 2, "op": "vector.dot", "args": {}},
            {"id": 3, "op": "contact.sphere_vs_sphere", "args": {"a": ball, "b": {"radius": 1}}},
            {"id": 4, "op": "frustum.overlaps"},
            {"id": 5, "op": "vector.length_sq", "args": {"v": [1, 2, 2]}}])[1:]
        self.assertEqual([list(each)[1] for each in answers],
                         ["error", "error", "error", "unsupported", "result"])

    def test_each_operation_that_it_offers_has_a_name_and_passes_easy_cases(self):
        requests = self.ordinary_requests(self.ask([])[0]["ops"])
        hello, *answers = self.ask(requests)
        self.assertEqual(sorted(hello["functions"]), hello["ops"])
        self.assertEqual([name for name in hello["functions"].values() if "null" in name], [])
        records = "\n".join(json.dumps(request | answer)
                            for request, answer in zip(requests, answers, strict=True))
        self.call(PLUMBLINE, "judge", "-", "--profile", "godot4", "--json", "report.json",
                  given=records, status=(0, 1))
        mostly_right = [each["op"] for each in self.read("report.json")["operations"]
                        if sum(each["verdicts"][name] for name in PASSING)
                        > each["verdicts"]["fault"]]
        if hello["version"] == BASELINE["version"]:
            self.assertEqual(sorted(mostly_right), hello["ops"])
            self.assertEqual(hello["ops"], [each["op"] for each in BASELINE["operations"]
                                            if each["judged"]])
        self.assertGreater(len(mostly_right), 0.9 * len(hello["ops"]))


class Faults(Live):
    """Those that a direct call shows must be found. Only a newer Godot may be without one."""

    def generated_faults(self, op, fault):
        """Each generated case that `check` faults, with its right answer and with Godot's."""
        shutil.copy(ADAPTER / "project.godot", self.folder)
        shutil.copy(Path(__file__).with_name("direct.gd"), self.folder)
        if not self.start(self.folder, "direct.gd")[0][fault]:
            self.assertFalse(self.is_of_the_baseline())
            self.skipTest("this Godot does not have the fault")
        verdicts = self.call(PLUMBLINE, "check", "godot4", "--ops", op, "--level", "quick",
                             "--no-baseline", "--verdicts", status=1).stdout
        faulted = {each["id"] for each in messages_in(verdicts) if each["verdict"] == "fault"}
        cases = [each for each in self.generate("--ops", op, "--expected")
                 if each["id"] in faulted and each["family"] != "strict"]
        return [(case["args"], case["expect"], answer["result"])
                for case, answer in zip(cases, self.ask(cases)[1:], strict=True)]

    def test_crossing_segments_that_come_back_apart_are_found(self):
        def is_shown(args, right, given):
            length = math.dist(args["p1"], args["p2"])
            apart = math.dist(*([real(each) for each in point] for point in given))
            return math.dist(*right) < 1e-6 * length and apart > 0.1 * length

        self.assertTrue(any(is_shown(*each) for each in self.generated_faults(SEGMENTS, "apart")))

    def test_missing_tetrahedra_are_found(self):
        counts = [(len(given), len(right))
                  for _, right, given in self.generated_faults(DELAUNAY, "missing")]
        self.assertTrue(any(0 == given < right for given, right in counts))
        self.assertTrue(any(0 < given < right for given, right in counts))


class Reproductions(Live):
    def test_each_everyday_finding_on_convex_shapes_repeats_without_the_adapter(self):
        if not self.is_of_the_baseline():
            self.skipTest("another Godot may have other faults")
        script = ADAPTER.parents[2] / "tools" / "direct" / "reproduce.py"
        count = len((ADAPTER / "reproductions.jsonl").read_text("utf-8").splitlines())
        self.assertGreater(count, 0)
        said = subprocess.check_output([sys.executable, script, "godot4"], encoding="utf-8",
                                       env=os.environ | {"PLUMBLINE": str(PLUMBLINE)})
        self.assertEqual(said, f"{count} of {count} findings repeat.\n")


class Command(Live):
    def test_shards_have_only_the_known_findings(self):
        for shard in "12":
            self.call(PLUMBLINE, "check", "godot4", "--ops", f"{SEGMENTS},aabb.merge,contact.*",
                      "--shard", f"{shard}/2", "--no-shrink", "--json", shard)
        self.call(PLUMBLINE, "merge", "1", "2", "--json", "whole.json")
        self.assertEqual(self.read("whole.json")["bundled"], "godot4")

    def test_a_fault_is_replayed_by_its_request_and_by_its_case(self):
        for flags, sign in (([], "--request"), (["--no-shrink"], "--case")):
            self.call(PLUMBLINE, "check", "godot4", "--ops", "geometry3d.*triangle*", "--level",
                      "quick", "--family", "sliver", "--no-baseline", "--json", "report.json",
                      *flags, status=1)
            replays = [shlex.split(each["example"]["replay"])
                       for each in self.read("report.json")["findings"]]
            replay = next(each for each in replays if sign in each)
            self.assertEqual(self.call(PLUMBLINE, *replay[1:], status=1).stderr, "")

    def test_the_profile_is_what_probe_measures(self):
        probed = tomllib.loads(self.call(
            PLUMBLINE, "probe", "godot4", "--ops", "plane.intersects_ray,capsule.contains").stdout)
        self.assertEqual(probed["engine"], "godot4")
        if self.is_of_the_baseline():
            stored = tomllib.loads((ADAPTER / "profile.toml").read_text("utf-8"))["conventions"]
            self.assertEqual(probed["conventions"], {name: stored[name] for name in (
                "plane_parallel", "plane_denominator", "plane_reach", "capsule_surface")})


if __name__ == "__main__":
    main()

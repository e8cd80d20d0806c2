"""The cases of a released edition never change. `./run digests` checks the deep level too."""

import json
import os
import shutil
import subprocess
import unittest
from unittest import mock

import suite_digests
from commands import NEXT, PLUMBLINE, CommandTest
from spec_text import SPEC, vectors


def newest_edition():
    report = subprocess.check_output([PLUMBLINE, "check", "self", "--ops", "vector.dot", "--json",
                                      "-"])
    return json.loads(report)["suite"]["edition"]


class Digests(CommandTest):
    def test_each_recorded_edition_has_its_cases(self):
        for edition in suite_digests.recorded_editions():
            self.assertEqual(suite_digests.differences(PLUMBLINE, edition, ("quick", "standard")),
                             [], f"edition {edition} is released: give the change a new one")

    def test_only_the_newest_edition_may_lack_a_record(self):
        self.assertLessEqual({1, *range(1, newest_edition())},
                             set(suite_digests.recorded_editions()))

    def test_a_later_edition_and_a_larger_domain_leave_the_first_as_it_is(self):
        self.assertEqual(suite_digests.differences(NEXT, 1, ("quick",)), [])

    def test_a_strict_vector_that_names_no_edition_is_noticed(self):
        shutil.copytree(SPEC, self.folder / "spec")
        vector = next(each for each in vectors().values() if each.get("strict"))
        (self.folder / "spec/vectors/new.jsonl").write_text(json.dumps({**vector, "id": "new"}))
        with mock.patch.dict(os.environ, PLUMBLINE_DATA=str(self.folder)):
            changed = suite_digests.differences(PLUMBLINE, 1, ("quick",))
        self.assertEqual({line.partition(",")[0] for line in changed}, {vector["op"]})

    def test_no_vector_is_of_an_edition_to_come(self):
        self.assertLessEqual(max(each.get("edition", 1) for each in vectors().values()),
                             newest_edition())


if __name__ == "__main__":
    unittest.main()

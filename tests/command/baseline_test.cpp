// What a baseline lets pass, on its own cases and on others.

#include <fmt/format.h>

#include "conform/baseline/frequency.hpp"
#include "records.hpp"
#include "test_support/shell.hpp"

namespace plumbline::tests::baseline_test {
namespace {

class Baseline : public Shell {
 protected:
  void record(const std::string& records) const {
    write("r", records);
    EXPECT_THAT(run("plumbline judge r --baseline b.json --update-baseline"),
                Ends(0, "wrote b.json"));
  }

  Outcome judge(const std::string& records, const std::string& flags = "") const {
    write("r", records);
    return run("plumbline judge r --baseline b.json " + flags);
  }

  /// Makes the baseline one from other cases than those of any file.
  void pretend_another_suite() const {
    output_of(R"(sed -i 's/"suite": null/"suite": {"edition":1,"seed":7,"level":"deep"}/' b.json)");
  }

  static void expect(const Outcome& outcome, int status, const std::string& line) {
    EXPECT_THAT(outcome, Ends(status, ""));
    EXPECT_THAT('\n' + outcome.out, HasSubstr('\n' + line));
  }
};

TEST_F(Baseline, HasAVersionAndALineForEachEntry) {
  record(distance(1, off_by_128) + distance(2, R"("result":"nan")", "far") + distance(3, right));
  EXPECT_EQ(read("b.json"), R"({
  "format": 1,
  "engine": "r",
  "version": "",
  "suite": null,
  "families": [],
  "operations": [
    {"op":"plane.distance_to","judged":3,"fields":[],"families":[{"family":"far","cases":1},{"family":"ordinary","cases":2}]}
  ],
  "findings": [
    {"op":"plane.distance_to","kind":"off","family":"ordinary","clause":"PLANE-6","count":1,"units":128.0},
    {"op":"plane.distance_to","kind":"not finite","family":"far","clause":"PLANE-6","count":1,"units":null}
  ]
}
)");
}

TEST_F(Baseline, PassesWhatIsKnownAndFailsWhatIsNewOrHasGrown) {
  record(distance(1, off_by_128) + distance(2, right));
  expect(judge(distance(1, off_by_128) + distance(2, right)), 0, "known   plane.distance_to: off");
  expect(judge(distance(1, off_by_512) + distance(2, right)), 1, "grown   plane.distance_to: off");
  expect(judge(distance(1, off_by_128) + distance(2, off_by_128)), 1, "grown   ");
  expect(judge(distance(1, off_by_128) + distance(2, off_by_128, "far")), 1, "new     ");
  expect(judge(distance(1, right) + distance(2, right)), 0,
         "fixed   plane.distance_to: off, in ordinary");
}

TEST_F(Baseline, AllowsOutliersOnlyInOtherCases) {
  record(distance(1, off_by_128));
  pretend_another_suite();
  expect(judge(distance(1, off_by_512) + distance(2, off_by_512)), 0, "known   ");
  expect(judge(distance(1, off_by_4096)), 1, "grown   ");
  expect(judge(distance(1, off_by_512, "far")), 0, "outlier ");
  expect(judge(distance(1, off_by_4096, "far")), 1, "new     ");
  expect(judge(distance(1, R"("error":"no")")), 1, "new     ");
  EXPECT_THAT(judge(distance(1, right)).out, Not(HasSubstr("fixed")));
}

TEST_F(Baseline, FailsANewBrokenLawHoweverSmallItIs) {
  const auto merged = [](const std::string& x, const std::string& family) {
    return R"({"id":1,"op":"bounds.merge","family":")" + family +
           R"(","args":{"a":{"min":[0,0,0],"max":[1,1,1]},"b":{"min":[2,0,0],"max":[4,1,1]}},)" +
           R"("result":{"min":[0,0,0],"max":[)" + x + ",1,1]}}\n";
  };
  record(merged("4", "ordinary"));
  pretend_another_suite();
  expect(judge(merged("3.9999997", "far")), 1, "new     bounds.merge: broken law");
  output_of("rm b.json");
  record(merged("3.9999997", "ordinary"));
  pretend_another_suite();
  expect(judge(merged("3.9999997", "far")), 0, "outlier bounds.merge: broken law");
}

TEST_F(Baseline, FailsWhatIsNoLongerAnswered) {
  const std::string sphere =
      R"({"id":9,"op":"geometry3d.segment_intersects_sphere","args":{"from":[-2,0,0],"to":[2,0,0],)"
      R"("sphere_position":[0,0,0],"sphere_radius":1},)";
  const std::string whole = sphere + R"("result":{"t":0.25,"normal":[-1,0,0]}})";
  const std::string two = distance(1, right) + distance(2, right);
  record(two + whole);
  const Outcome no_normal = judge(two + sphere + R"("result":{"t":0.25}})");
  expect(no_normal, 1, "lost    geometry3d.segment_intersects_sphere no longer gives its normal");
  expect(no_normal, 1, "unchecked    normal of geometry3d.segment_intersects_sphere");
  expect(judge(two + sphere + R"("unsupported":true})"), 1, "lost    geometry3d.segment_inter");
  expect(judge(distance(1, right) + distance(2, R"("declined":"no")") + whole), 1,
         "lost    plane.distance_to is answered in 1 case, down from 2");
  expect(judge(two, "--ops plane"), 0, "No findings.");
  EXPECT_THAT(judge(two, "--verdicts"), Ends(1, "is no longer answered"));
}

TEST_F(Baseline, AnUpdateLosesNothing) {
  record(distance(1, off_by_128) + touching_boxes);
  const std::string before = read("b.json");
  EXPECT_THAT(judge(distance(1, right) + "{bad", "--update-baseline"), Ends(2, "is unchanged"));
  EXPECT_THAT(judge(distance(1, right, "far"), "--update-baseline --family far"),
              Ends(2, "leaves out"));
  EXPECT_EQ(read("b.json"), before);
  EXPECT_THAT(judge(distance(1, right), "--update-baseline --ops plane"),
              Ends(0, "with 1 finding"));
  EXPECT_EQ(count_lines(read("b.json"), "aabb.intersects"), 2U);
  EXPECT_EQ(output_of("ls"), "b.json\nbin\nr\ntmp\n");
  EXPECT_THAT(run("plumbline judge r --update-baseline --baseline absent/b"),
              Ends(2, "cannot write"));
}

TEST_F(Baseline, ReadsAsAnotherToolMaySaveIt) {
  record(distance(1, off_by_128));
  output_of(R"(sed 's/"count":1/&.0/; s/$/\r/' b.json | iconv -t UTF-16 >saved; mv saved b.json)");
  expect(judge(distance(1, off_by_128)), 0, "known   ");
}

TEST_F(Baseline, AMistakeIsNamed) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"s/\"format\": 1/\"format\": 2/", "b.json: this version of Plumbline reads only format 1"},
      {"3s/^/<<<</", "b.json: parse error at line 3"},
      {"s/\"off\"/\"of\"/", R"(findings[0].kind: unknown kind "of"; did you mean "off"?)"},
      {"s/\"count\"/\"cuont\"/", R"(did you mean "count"?)"},
      {"s/128.0/-1/", "findings[0].units: expected a size"}};
  for (const auto& [edit, message] : mistakes) {
    record(distance(1, off_by_128));
    EXPECT_THAT(run("sed '" + edit + "' b.json >edited; mv edited b.json\n" +
                    "plumbline judge r --baseline b.json; status=$?; rm b.json; exit $status"),
                Ends(2, message));
  }
}

TEST_F(Baseline, ABundledEngineBringsItsOwnAndItsProfile) {
  write("data/spec/vectors/aabb.jsonl", touching_boxes);
  write("data/src/adapters/mock/adapter.toml", "format = 1\ncommand = ['sh', '{dir}/yes.sh']");
  write("data/src/adapters/mock/yes.sh", "plumbline serve | sed s/false/true/");
  write("data/src/adapters/mock/profile.toml", "format = 1\nconventions.aabb_touching = 'overlap'");
  const std::string check =
      "PLUMBLINE_DATA=data plumbline check mock --ops aabb.intersects --level quick ";
  EXPECT_THAT(run(check + "--family strict"), Ends(0, ""));
  EXPECT_THAT(run(check + "--family strict --no-profile"), Ends(1, ""));
  EXPECT_THAT(run(check), Ends(1, ""));
  EXPECT_THAT(run(check + "--update-baseline"), Ends(0, "mock/baseline.json"));
  expect(run(check), 0, "known   aabb.intersects: false hit");
  expect(run(check + "--no-baseline"), 1, "new     aabb.intersects: false hit");
  EXPECT_THAT(run(check + "--seed 2 --update-baseline"), Ends(2, "only under its own edition"));
  EXPECT_THAT(run("PLUMBLINE_DATA=data plumbline judge data/spec/vectors/* --profile mock"),
              Ends(0, ""));
}

TEST_F(Baseline, CountsTheFamiliesThatWereRunAndNamesTheOthers) {
  const std::string far = distance(9, right, "far");
  record(distance(1, off_by_128) + distance(2, right) + far);
  const Outcome same = judge(distance(1, off_by_128) + distance(2, right), "--family ordinary");
  expect(same, 0, "not compared families that were not run: far");
  expect(judge(distance(1, off_by_128) + distance(2, off_by_128), "--family ordinary"), 1,
         "grown ");
  expect(judge(distance(1, off_by_128) + distance(2, R"("declined":"no")"), "--family ordinary"), 1,
         "lost    plane.distance_to is answered in 1 of 2 cases in ordinary, down from 2 of 2");
}

TEST_F(Baseline, FailsOnlyEverydayInputIfAsked) {
  const std::string flag = "--fail-on everyday";
  const std::string declined = R"("declined":"no")";
  record(distance(1, right) + distance(2, right, "far") + distance(3, right));
  const auto with = [](const std::string& ordinary, const std::string& far) {
    return distance(1, ordinary) + distance(2, far, "far") + distance(3, right);
  };
  expect(judge(with(right, off_by_4096), flag), 0, "new     plane.distance_to: off");
  expect(judge(with(right, off_by_4096)), 1, "new     plane.distance_to: off");
  expect(judge(with(off_by_128, right), flag), 1, "On everyday input: 1 new");
  expect(judge(with(right, declined), flag), 0, "waived  plane.distance_to is answered in 2 cases");
  expect(judge(with(declined, right), flag), 1, "lost    plane.distance_to is answered in 2 cases");
  EXPECT_THAT(judge(with(right, off_by_4096), flag + " --junit -").out,
              HasSubstr(R"(failures="0")"));
  // A file need not name families, and must not pass for that.
  write("r", distance(1, off_by_128, ""));
  EXPECT_THAT(run("plumbline judge r " + flag), Ends(1, ""));
  EXPECT_THAT(run("plumbline judge r --fail-on everday"), Ends(2, R"(did you mean "everyday"?)"));
}

TEST_F(Baseline, HoldsTheEverydayFaultsOfAFamilyByThemselves) {
  const auto distant = [](int id, const std::string& answer) {
    return R"({"id":)" + std::to_string(id) + R"(,"op":"plane.distance_to","family":"ordinary",)" +
           R"("args":{"plane":{"normal":[0,1,0],"d":1},"point":[500,4,3]},"result":)" + answer +
           "}\n";
  };
  record(distance(1, right) + distant(2, "4"));
  for (const std::string flag : {"", "--fail-on everyday"}) {
    expect(judge(distance(1, off_by_128) + distant(2, "3"), flag), 1, "On everyday input: 1 new");
  }
  record(distance(1, off_by_128) + distant(2, "3"));
  expect(judge(distance(1, off_by_128) + distant(2, "4"), "--fail-on everyday"), 0, "known   ");
  expect(judge(distance(1, off_by_128) + distant(2, "4")), 1, "grown   ");
}

TEST_F(Baseline, TakesNoFindingAsFixedByAShorterFile) {
  record(distance(1, right) + distance(2, off_by_128, "far"));
  EXPECT_THAT(judge(distance(1, right)).out, Not(HasSubstr("fixed")));
}

TEST_F(Baseline, HoldsARareFaultOnHardInputToTheLargestOfItsKind) {
  record(distance(1, off_by_4096, "tiny") + distance(2, right) + distance(3, right, "far"));
  pretend_another_suite();
  expect(judge(distance(1, off_by_4096, "far")), 0, "outlier ");
  expect(judge(distance(1, off_by_4096)), 1, "new     ");
}

TEST(Frequency, RisesOnlyBeyondWhatChanceCouldGive) {
  using conform::is_more_frequent;
  EXPECT_TRUE(is_more_frequent({8, 100}, {0, 500}));
  EXPECT_FALSE(is_more_frequent({7, 100}, {0, 500}));
  EXPECT_TRUE(is_more_frequent({50, 100}, {56, 500}));
  EXPECT_FALSE(is_more_frequent({20, 100}, {56, 500}));
  EXPECT_FALSE(is_more_frequent({0, 100}, {400, 500}));
  EXPECT_FALSE(is_more_frequent({0, 0}, {0, 0}));
}

/// An engine whose answers go through `edit`, in the cases whose id ends in one of `digits`.
class OtherCases : public Shell {
 protected:
  Outcome check(const std::string& flags, const std::string& digits,
                const std::string& edit) const {
    write("adapter.sh",
          fmt::format(R"(plumbline serve | sed '/^{{"id":"[^"]*[{}]"/{}')", digits, edit));
    return run(
        "plumbline check --ops geometry3d.segment_intersects_sphere --no-shrink "
        "--baseline b " +
        flags + " -- sh adapter.sh");
  }

  /// The same engine passes under each of these, and one that does it in every case does not.
  void expect_held(const std::string& edit, const std::string& line, bool as_release_1_0) const {
    run("rm -f b");
    ASSERT_THAT(check("--update-baseline", "01", edit), Ends(0, ""));
    if (as_release_1_0) output_of(R"(sed -i 's/,"families":\[{.*\]}/}/' b)");
    for (const std::string flags : {"--family ordinary", "--family degenerate,decimal",
                                    "--level quick", "--seed 2", "--seed 3 --level quick"}) {
      const Outcome same = check(flags, "01", edit);
      EXPECT_THAT(same.out, HasSubstr("\nnot compared ")) << flags;
      EXPECT_THAT(same.out, Not(HasSubstr("\n" + line))) << flags;
      // Release 1.0 kept only the sum of the skips, which may all have been in these families.
      if (as_release_1_0 && line == "lost" && flags.starts_with("--family")) continue;
      const Outcome worse = check(flags, "0-9a-e", edit);
      EXPECT_THAT(worse, Ends(1, "")) << flags;
      EXPECT_THAT(worse.out, HasSubstr("\n" + line)) << flags;
    }
  }
};

TEST_F(OtherCases, ShowThatAFaultHasBecomeCommon) {
  const std::string wrong_type = R"(s/"result":{.*/"result":true}/)";
  expect_held(wrong_type, "grown", false);
  expect_held(wrong_type, "grown", true);
}

TEST_F(OtherCases, ShowThatMoreIsDeclined) {
  const std::string declines_hits = R"(s/"result":{.*/"declined":"no"}/)";
  expect_held(declines_hits, "lost", false);
  expect_held(declines_hits, "lost", true);
}

TEST_F(OtherCases, ShowThatAFieldIsLeftOutMoreOften) {
  const std::string no_normal = R"(s/,"normal":[^}]*//)";
  expect_held(no_normal, "lost", false);
  EXPECT_THAT(check("", "0-2", no_normal).out, HasSubstr(" gives its normal in "));
  output_of(R"(sed -i 's/,"families":\[{.*\]}/}/' b)");
  EXPECT_THAT(check("", "0-2", no_normal).out, HasSubstr("\nnot compared some rates in"));
}

TEST_F(OtherCases, CountExactlyWhereOnlyTheFamiliesDiffer) {
  const std::string misses = R"(s/"result":{.*/"result":true}/)";
  ASSERT_THAT(check("--update-baseline", "0-7", misses), Ends(0, ""));
  EXPECT_THAT(check("--family tiny", "0-7", misses), Ends(0, ""));
  EXPECT_THAT(check("--family tiny", "0-8", misses), Ends(1, ""));
}

}  // namespace
}  // namespace plumbline::tests::baseline_test

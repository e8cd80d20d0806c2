// The command line, profiles, baselines and the report.

#include "test_support/shell.hpp"

namespace plumbline::tests {
namespace {

/// A record of a case whose right answer is 3. An answer of 3 + 2^-k is off by 2^(22-k) units.
std::string distance(int id, const std::string& answer, const std::string& family = "ordinary") {
  return R"({"id":)" + std::to_string(id) + R"(,"op":"plane.distance_to","family":")" + family +
         R"(","args":{"plane":{"normal":[0,1,0],"d":1},"point":[1,4,3]},)" + answer + "}\n";
}

const std::string right = R"("result":3)";
const std::string off_by_128 = R"("result":3.000030517578125)";
const std::string off_by_512 = R"("result":3.0001220703125)";
const std::string off_by_4096 = R"("result":3.0009765625)";

const std::string touching_boxes =
    R"({"id":1,"op":"aabb.intersects","strict":true,"args":{"box":{"position":[0,0,0],)"
    R"("size":[1,1,1]},"with":{"position":[1,0,0],"size":[1,1,1]}},"result":true})";

using Usage = Shell;

TEST_F(Usage, HelpAndVersionGoToStdout) {
  EXPECT_THAT(output_of("plumbline --version"), testing::MatchesRegex("plumbline [0-9.]+\n"));
  EXPECT_THAT(output_of("plumbline --help"), HasSubstr("generate"));
  EXPECT_THAT(output_of("plumbline check --help"), HasSubstr("--update-baseline"));
}

TEST_F(Usage, AMistakeIsNamedWithTheNearestName) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"", "no command was given"},
      {"chek self", R"(did you mean "check"?)"},
      {"check slef", R"(did you mean "self"?)"},
      {"check self --verdict", R"(did you mean "--verdicts"?)"},
      {"check --sead=2 self", R"(did you mean "--seed"?)"},
      {"check self --level quik", R"(did you mean "quick"?)"},
      {"check self --family tinny", R"(did you mean "tiny"?)"},
      {"check self --ops plane.projet", R"(did you mean "plane.project"?)"},
      {"check self --ops 'plain.*'", R"(did you mean "plane.*"?)"},
      {"check self --seed -1", "--seed: expected a whole number"},
      {"check self --timeout 0", "--timeout: expected seconds"},
      {"check self --ops aabb.end --case none", R"(there is no case "none")"},
      {"check self --ops aabb.end --family seam", "nothing was judged"},
      {"check self --update-baseline", "needs --baseline FILE"},
      {"check self --baseline absent", "there is no baseline absent"},
      {"check self --baseline b --no-baseline", "--baseline and --no-baseline"},
      {"check self --profile absent.toml", "cannot read absent.toml"},
      {"check", "either an ENGINE"},
      {"check self -- cat", "either an ENGINE"},
      {"check node adapter.js", "goes after --"},
      {"judge", "judge takes RECORDS"},
      {"judge - -", "only one of the files can be stdin"}};
  for (const auto& [words, message] : mistakes) {
    const Outcome outcome = run("plumbline " + words);
    EXPECT_THAT(outcome, Ends(2, message)) << words;
    EXPECT_EQ(outcome.out, "") << words;
  }
}

class Profile : public Shell {
 protected:
  Outcome judge_under(const std::string& profile, const std::string& records = touching_boxes) {
    write("p.toml", profile);
    write("r", records);
    return run("plumbline judge r --profile p.toml");
  }
};

TEST_F(Profile, TurnsAFaultIntoAConvention) {
  const std::string overlap = "aabb_touching = \"overlap\"\n";
  EXPECT_THAT(judge_under("format = 1"), Ends(1, ""));
  EXPECT_THAT(judge_under("format = 1\nengine = \"e\"\n[conventions]\n" + overlap).out,
              HasSubstr("conventions  aabb.intersects AABB-26\n"));
  EXPECT_THAT(judge_under("format = 1\n[operations.\"aabb.intersects\"]\n" + overlap), Ends(0, ""));
  EXPECT_THAT(judge_under("format = 1\n[operations.\"aabb.encloses\"]\n" + overlap), Ends(1, ""));
  EXPECT_THAT(
      judge_under("format = 1\n[operations.\"aabb.intersects\"]\nslack = 1\n[conventions]\n" +
                  overlap),
      Ends(0, ""));
}

TEST_F(Profile, SetsTheSlackOfAnOperation) {
  const std::string table = "format = 1\n[operations.\"plane.distance_to\"]\n";
  EXPECT_THAT(judge_under(table + "slack = 128", distance(1, off_by_128)), Ends(0, ""));
  EXPECT_THAT(judge_under(table + "slack = 127.5", distance(1, off_by_128)), Ends(1, ""));
}

TEST_F(Profile, AMistakeIsNamedWithItsLine) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"", "p.toml:1: it must start with format = 1"},
      {"format = 2", "p.toml:1: this version of Plumbline reads only format = 1"},
      {"format = 1\n[conventions", "p.toml:2: "},
      {"format = 1\n[convention]", R"(p.toml:2: unknown key "convention"; did you mean)"},
      {"format = 1\n[conventions]\naabb_tuching = 1", R"(did you mean "aabb_touching"?)"},
      {"format = 1\n[conventions]\naabb_touching = 'overlaps'", R"(did you mean "overlap"?)"},
      {"format = 1\n[conventions]\nray_parallel = nan",
       "p.toml:3: ray_parallel: expected a finite"},
      {"format = 1\n[conventions]\nslack = 3", "slack belongs in the table of an operation"},
      {"format = 1\n[operations.'aabb.merg']", R"(p.toml:2: unknown operation "aabb.merg")"},
      {"format = 1\n[operations.aabb.merge]", "a name needs its quotes"},
      {"format = 1\n[operations.'aabb.merge']\niterative = 1", "expected true or false"}};
  for (const auto& [profile, message] : mistakes) {
    EXPECT_THAT(judge_under(profile), Ends(2, message)) << profile;
  }
}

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
    {"op":"plane.distance_to","judged":3,"fields":[]}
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

using Report = Shell;

TEST_F(Report, ShowsEachFindingOnceByItsSimplestClearExample) {
  write("r", R"({"plumbline":1,"engine":"mock","version":"1.0","adapted":["plane.distance_to"]})"
             "\n" +
                 distance(1, off_by_128) + distance(2, R"("result":3.5)", "far") +
                 distance(3, right) + distance(4, R"("declined":"no")") +
                 R"({"id":5,"op":"plane.distance_to","family":"far","result":7,)"
                 R"("args":{"plane":{"normal":[0,1,0],"d":1},"point":[0.1,4,3]}})");
  EXPECT_EQ(run("plumbline judge r").out, R"(new     plane.distance_to: off, PLANE-6, 2.1e+06 units
          3 cases in ordinary, far; up to 1.68e+07 units;
          adapted: the adapter does arithmetic of its own here
  input   plane {normal (0, 1, 0), d 1}  point (1, 4, 3)
  engine  3.5   right  3
  replay  plumbline judge r --case 2

mock 1.0: 5 cases
            operations       exact    rounding  convention       fault     skipped
plane              1/1           1           0           0           3           1
skipped      1 declined (plane.distance_to)

Findings, counted by family: 2 new.
)");
  EXPECT_THAT(run("plumbline judge r --case 5").out, HasSubstr("input   point (0.1, 4, 3)\n"));
}

TEST_F(Report, PutsNewFindingsFirstAndOfThoseThePlainest) {
  write("r", distance(1, R"("error":"no")"));
  output_of("plumbline judge r --baseline b --update-baseline");
  write("r", read("r") + distance(2, R"("result":"nan")", "far") + distance(3, off_by_128));
  EXPECT_THAT(run("plumbline judge r --baseline b").out,
              testing::ContainsRegex("^new [^\n]*: off.*\nnew [^\n]*: not finite.*\nknown "));
}

TEST_F(Report, DoesNotDependOnTheOrderOfTheCases) {
  output_of(
      "plumbline generate --ops plane.project,aabb.end --expected |"
      R"(sed 's/"expect":\[[^,]*/"result":[1/' >all)");
  const std::string report = run("cp all r; plumbline judge r").out;
  EXPECT_EQ(count_lines(report, "new     "), 2U);
  EXPECT_EQ(run("sort all >r; plumbline judge r").out, report);
}

TEST_F(Report, AReplayShowsTheCaseAndThoseLinkedToIt) {
  const std::string cases =
      " --ops geometry3d.ray_intersects_triangle --family seam --level quick --seed 5 ";
  const std::string all_miss = R"('s/"op".*/"result":null}/')";
  output_of("plumbline generate" + cases + ">q; sed " + all_miss + " q >\"it's a\"");
  const std::vector<std::string> commands{"plumbline check" + cases + "-- sed " + all_miss,
                                          "plumbline judge q \"it's a\"",
                                          "cat \"it's a\" | plumbline judge q -"};
  for (const std::string& command : commands) {
    const std::string report = run(command).out;
    const Outcome again = replay(report.substr(report.find("broken law")));
    EXPECT_THAT(again, Ends(1, "")) << command;
    EXPECT_EQ(count_lines(again.out, "verdict fault: broken law"), 1U) << again.out;
    EXPECT_EQ(count_lines(again.out, "record  {"), 2U) << again.out;
  }
}

TEST_F(Report, TextFromAnEngineStaysText) {
  write("r", R"({"plumbline":1,"engine":"\u001b[2J\u009b","version":"\u202e"})"
             "\n"
             R"({"id":"-\u001b'$(x) ","op":"aabb.end","family":"\u0007","error":"\u001b]0;\r\n",)"
             R"("args":{"box":{"position":[0,0,0],"size":[1,1,1]}}})");
  const std::string report = run("plumbline judge r").out;
  const Outcome again = replay(report);
  EXPECT_THAT(again, Ends(1, ""));
  EXPECT_THAT(report, HasSubstr(R"(\x1b[2J\xc2\x9b \xe2\x80\xae)"));
  for (const char c : report + again.out + run("plumbline judge r --verdicts").out) {
    ASSERT_TRUE(c == '\n' || (c >= ' ' && c <= '~')) << static_cast<int>(c);
  }
}

TEST_F(Report, ColourAndProgressAreForATerminalOnly) {
  const std::string check = "plumbline check self --ops aabb.end --level quick";
  const Outcome piped = run(check);
  EXPECT_THAT(piped.out, Not(HasSubstr("\x1b")));
  EXPECT_EQ(piped.err, "");
  const std::string on_terminal = " TERM=xterm script -qec '" + check + "' /dev/null";
  EXPECT_THAT(output_of("NO_COLOR=" + on_terminal), HasSubstr("\x1b[32mNo findings."));
  const std::string plain = output_of("NO_COLOR=1" + on_terminal);
  EXPECT_THAT(plain, HasSubstr("\nNo findings."));
  EXPECT_THAT(plain, HasSubstr("\r\x1b[K"));
}

}  // namespace
}  // namespace plumbline::tests

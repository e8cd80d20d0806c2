// The command line, profiles and the report.

#include "records.hpp"
#include "test_support/shell.hpp"

namespace plumbline::tests::reports_test {
namespace {

using Usage = Shell;

TEST_F(Usage, HelpAndVersionGoToStdout) {
  EXPECT_THAT(output_of("plumbline --version"), ::testing::MatchesRegex("plumbline [0-9.]+\n"));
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
      {"format = 1\n[operations.cast]", R"(the whole group is "cast.*")"},
      {"format = 1\n[operations.'casts.*']", R"(did you mean "cast.*"?)"},
      {"format = 1\n[operations.'cast.box_sphere']", R"(other order, as "cast.sphere_box")"},
      {"format = 1\n[operations.'cast.*']\nsolver_relative_tolerance = 0.1",
       "p.toml:3: solver_relative_tolerance has no effect on cast.*"},
      {"format = 1\n[operations.'aabb.merge']\niterative = 1", "expected true or false"}};
  for (const auto& [profile, message] : mistakes) {
    EXPECT_THAT(judge_under(profile), Ends(2, message)) << profile;
  }
}

using Report = Shell;

TEST_F(Report, ShowsEachFindingOnceByAnExampleOfItsClass) {
  write("r", R"({"plumbline":1,"engine":"mock","version":"1.0","adapted":["plane.distance_to"],)"
             R"("functions":{"plane.distance_to":"Plane::dist"}})"
             "\n" +
                 distance(1, off_by_128) + distance(2, R"("result":3.5)", "far") +
                 distance(3, right) + distance(4, R"("declined":"no")") +
                 R"({"id":5,"op":"plane.distance_to","family":"far","result":7,)"
                 R"("args":{"plane":{"normal":[0,1,0],"d":1},"point":[0.1,4,3]}})");
  EXPECT_EQ(run("plumbline judge r").out, R"(mock 1.0: 5 cases
1 finding, 1 everyday: 1 new. The run fails.
declined     1 of 5 in plane.distance_to
            operations       exact    rounding  convention       fault     skipped
plane              1/1           1           0           0           3           1
On everyday input: 1 new
new     plane.distance_to: off, PLANE-6, by 3.05e-05
  Plane::dist is off by 3.05e-05 (128 units at scale 4).
  rule    PLANE-6: Signed distance. The result is n·`point` − d.
  note    adapted: the adapter does arithmetic of its own here
  seen    3 cases in ordinary, far; up to 1.68e+07 units
  input   plane {normal (0, 1, 0), d 1}  point (1, 4, 3)
  engine  3.0000305   right  3
  replay  plumbline judge r --case 1
)");
  EXPECT_THAT(run("plumbline judge r --case 5").out, HasSubstr("input   point (0.1, 4, 3)\n"));
}

TEST_F(Report, PutsEverydayFindingsFirstAndOfThoseTheNew) {
  write("r", distance(1, R"("error":"no")"));
  output_of("plumbline judge r --baseline b --update-baseline");
  write("r", read("r") + distance(2, R"("result":"nan")", "far") + distance(3, off_by_128));
  EXPECT_THAT(run("plumbline judge r --baseline b").out,
              ::testing::ContainsRegex("\nnew [^\n]*: off.*\nknown .*\nnew [^\n]*: not finite"));
}

TEST_F(Report, FitsOneScreenAndCountsWhatItLists) {
  output_of(R"(plumbline generate --level quick --family ordinary,far --expected |
    sed -E '/"op":"(capsule|motion)/s/"expect.*/"unsupported":true}/
            /"id":"0/s/"expect.*/"declined":"no"}/; s/"expect(_error)?":.*/"error":"no"}/' >r)");
  const std::string brief = run("plumbline judge r").out;
  const std::string all = run("plumbline judge r --all").out;
  EXPECT_LE(lines_of(brief).size(), 40U);
  EXPECT_EQ(count_lines(brief, "replay"), 1U);
  EXPECT_THAT(brief, HasSubstr("\nnot listed   "));
  EXPECT_THAT(brief, HasSubstr("--all shows"));
  EXPECT_THAT(brief, Not(HasSubstr("\ncapsule ")));
  EXPECT_GT(count_lines(all, "  replay"), 60U);
  EXPECT_THAT(lines_of(brief).at(1),
              ::testing::StartsWith(std::to_string(count_lines(all, "  replay")) + " findings, "));
  EXPECT_THAT(all, Not(HasSubstr("--all shows")));
}

TEST_F(Report, ExplainsAFaultOfNoUnitsAndNamesTheSwitchForIt) {
  write("r", touching_boxes);
  const std::string report = run("plumbline judge r").out;
  EXPECT_THAT(report, HasSubstr("says true where the answer is false, exactly on the boundary"));
  EXPECT_THAT(report, HasSubstr("rule    AABB-26: Strict overlap."));
  EXPECT_THAT(report, HasSubstr(R"(aabb_touching = "overlap" in a profile would explain 1 of 1)"));
  EXPECT_THAT(report, Not(HasSubstr("0 units")));
}

TEST_F(Report, ShowsInEveryFormWhatAPassLeavesOut) {
  write("p.toml", "format = 1\n[operations.'plane.distance_to']\nslack = 300");
  write("r",
        distance(1, off_by_128) + distance(2, R"("declined":"no")") +
            R"({"id":9,"op":"geometry3d.segment_intersects_sphere","result":{"t":0.25},"args":)"
            R"({"from":[-2,0,0],"to":[2,0,0],"sphere_position":[0,0,0],"sphere_radius":1}})");
  for (const std::string form :
       {"", "--markdown -", "--junit -", "--json -",
        "--html - | sed 's/<wbr>//g; s/.*<body>/TOP/' | sed -n '/^TOP/,$p'"}) {
    const std::string top = output_of("plumbline judge r --profile p.toml " + form).substr(0, 1200);
    for (const char* caveat : {"slack = 300 in plane.distance_to", "1 of 2 in plane.distance_to",
                               "normal of geometry3d.segment_intersects_sphere"}) {
      EXPECT_THAT(top, HasSubstr(caveat)) << form;
    }
  }
  EXPECT_THAT(output_of("plumbline judge r --profile p.toml --case 1"), HasSubstr("slack = 300"));
  EXPECT_THAT(run("plumbline judge r --profile p.toml --verdicts"), Ends(0, "slack = 300"));
}

TEST_F(Report, TakesSomeCasesUnsupportedAsDeclined) {
  write("r", distance(1, right) + distance(2, R"("unsupported":true)"));
  EXPECT_THAT(output_of("plumbline judge r"),
              HasSubstr("\ndeclined     1 of 2 in plane.distance_to"));
}

TEST_F(Report, FoldsAReplayWithALongListInIt) {
  write("adapter.sh",
        R"(awk -F '[[]' 'NF > 500 { sub(/"op":"[^"]*"/, "\"op\":\"\"") } 1' | plumbline serve)");
  const std::string check = "plumbline check --ops motion --family many --level quick ";
  const std::string brief = run(check + "-- sh adapter.sh").out;
  EXPECT_THAT(brief, HasSubstr("too long for the screen"));
  EXPECT_LT(brief.size(), 4000U);
  EXPECT_THAT(replay(run(check + "--all -- sh adapter.sh").out), Ends(1, ""));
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
}  // namespace plumbline::tests::reports_test

// The report's files, shards, merge and diff.

#include <algorithm>
#include <pugixml.hpp>

#include "records.hpp"
#include "test_support/shell.hpp"

namespace plumbline::tests::formats_test {
namespace {

using ::testing::StartsWith;

std::string box_end(const std::string& answer) {
  return R"({"id":"e","op":"aabb.end","args":{"box":{"position":[0,0,0],"size":[1,1,1]}},)" +
         answer + "}\n";
}

const std::string wrong = R"("result":3.5)";

const std::string hostile =
    R"({"plumbline":1,"engine":"<img src=x>`\u0001\uffff","version":"]]>&amp;|\n# x"})"
    "\n" +
    distance(1, R"("error":"</pre><script>alert(1)</script>\u0000\u001b\n```\n@all")",
             R"(<b>\"\u0007)");

class Shards : public Shell {
 protected:
  /// An engine with wrong values, leaks, and an operation that it declines.
  const std::string adapter =
      R"( -- sh -c 'plumbline serve | sed -e "/-[12]\",/s/\"result.*/\"result\":null}/" )"
      R"(-e "s/\"result\":\[-/\"result\":[/" -e "s/\"result\":true/\"declined\":\"no\"/"')";
  const std::string cases =
      " --ops geometry3d.ray_intersects_triangle,aabb.end,aabb.has_point --level quick"
      " --family strict,ordinary,seam ";

  Outcome check(const std::string& flags) const {
    return run("plumbline check" + cases + flags + adapter);
  }
};

TEST_F(Shards, SplitTheCasesAndKeepLinkedOnesTogether) {
  const std::string generate = "plumbline generate" + cases;
  const std::string whole = output_of(generate + "| sort");
  EXPECT_EQ(output_of("for i in 1 2 3; do " + generate + "--shard $i/3; done | sort"), whole);
  const std::string part = output_of(generate + "--shard 2/3");
  EXPECT_GT(lines_of(part).size(), lines_of(whole).size() / 4);
  EXPECT_GT(count_lines(part, "watertight"), 0U);
  EXPECT_EQ(output_of(generate + R"(--shard 2/3 | grep -o '"group".*' | sort | uniq -u)"), "");
}

TEST_F(Shards, MergeToTheBytesOfOneRun) {
  const auto files = [](const std::string& name) {
    return " --json " + name + ".json --junit " + name + ".xml --markdown " + name + ".md --html " +
           name + ".html";
  };
  const Outcome whole = check(files("whole"));
  EXPECT_THAT(whole, Ends(1, ""));
  EXPECT_THAT(whole.out, HasSubstr("broken law"));
  for (const char* shard :
       {"--shard 1/3 --json 1", "--shard 2/3 --json 2", "--shard 3/3 --json 3"}) {
    check(shard);
  }
  const Outcome merged = run("plumbline merge 3 1 2" + files("merged"));
  EXPECT_THAT(merged, Ends(1, ""));
  EXPECT_EQ(merged.out, whole.out);
  for (const std::string form : {".json", ".xml", ".md", ".html"}) {
    EXPECT_EQ(read("merged" + form), read("whole" + form)) << form;
  }
  EXPECT_THAT(check("--baseline whole.b --update-baseline"), Ends(0, ""));
  EXPECT_THAT(run("plumbline merge 1 2 3 --baseline merged.b --update-baseline"), Ends(0, ""));
  EXPECT_EQ(read("merged.b"), read("whole.b"));
  EXPECT_THAT(run("plumbline merge 1 2 3 --baseline whole.b"), Ends(0, ""));
}

TEST_F(Shards, LeaveWhatIsFixedOrLostToTheMerge) {
  write("r", distance(1, wrong) + distance(2, wrong, "far") + box_end(R"("result":[1,1,1])"));
  output_of("plumbline judge r --baseline b --update-baseline");
  write("r", distance(1, wrong) + distance(2, right, "far") + box_end(R"("unsupported":true)"));
  const Outcome parts =
      run("for i in 1 2 3 4; do plumbline judge r --baseline b --shard $i/4 --json $i; done");
  EXPECT_THAT(parts.err, HasSubstr("no case falls in this shard"));
  EXPECT_EQ(count_lines(parts.out, "known   "), 1U);
  EXPECT_EQ(count_lines(parts.out, "fixed") + count_lines(parts.out, "lost"), 0U);
  const Outcome merged = run("plumbline merge 1 2 3 4 --baseline b --json merged");
  EXPECT_THAT(merged, Ends(1, ""));
  EXPECT_THAT(merged.out, HasSubstr("fixed   plane.distance_to: off, in far\nlost    aabb.end"));
  EXPECT_EQ(read("merged"), run("plumbline judge r --baseline b --json -").out);
}

TEST_F(Shards, ThatDoNotMakeOneRunAreRefused) {
  write("p.toml", "format = 1\n[operations.'aabb.end']\nslack = 9");
  output_of(R"(c="plumbline check self --ops aabb.end --level quick --family far --json"
    $c 1 --shard 1/2; $c 2 --shard 2/2; $c third --shard 2/3; $c seed --shard 2/2 --seed 2
    $c ops --shard 2/2 --ops aabb.abs; $c profile --shard 2/2 --profile p.toml
    $c whole --baseline b --update-baseline; sed 's/"engine": "/&x/' 2 >engine
    sed 's/"format": 1/"format": 2/' 2 >future; head -n 5 2 >cut)");
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"merge", "merge takes"},
      {"merge 1", "missing shard: 2/2"},
      {"merge third", "missing shards: 1/3, 3/3"},
      {"merge 1 2 2", "2 and 2 are both shard 2/2"},
      {"merge whole whole", "both whole runs"},
      {"merge 1 third", R"(number of shards, "2" and "3")"},
      {"merge 1 seed", "seed 2"},
      {"merge 1 ops", "differ in --ops"},
      {"merge 1 profile", "differ in profile"},
      {"merge 1 engine", "differ in engine"},
      {"merge 1 future", "future: this version of Plumbline reads only format 1"},
      {"merge 1 cut", "cut: parse error at line 6"},
      {"merge 1 b", "b: not a report"},
      {"generate --shard 0/2", "--shard: expected I/N"},
      {"generate --shard 3/2", "--shard: expected I/N"},
      {"generate --shard 2", "--shard: expected I/N"},
      {"check self --shard 1/2 --baseline b --update-baseline", "which merge takes"}};
  for (const auto& [words, message] : mistakes) {
    EXPECT_THAT(run("plumbline " + words), Ends(2, message)) << words;
  }
}

using ReportFile = Shell;

TEST_F(ReportFile, JsonReadsBackWhole) {
  write("r", hostile + distance(2, R"("result":"nan")") + distance(3, R"("result":[])", "far") +
                 distance(4, R"("result":-0.0)") + box_end(R"("declined":"no")") + "{cut");
  const Outcome first = run("plumbline judge r --json a");
  const Outcome again = run("plumbline merge a --json b");
  EXPECT_THAT(first, Ends(2, "cut short"));
  EXPECT_THAT(again, Ends(2, "cut short"));
  EXPECT_EQ(again.out, first.out);
  EXPECT_THAT(read("a"), StartsWith("{\n  \"format\": 1,\n  \"outcome\": \"incomplete\""));
  EXPECT_EQ(read("b"), read("a"));
  EXPECT_THAT(run(R"(sed 's/"replay":"/&\\u001b/' a | plumbline merge -)"),
              Ends(2, "findings[0].example.replay: holds a control character"));
}

TEST_F(ReportFile, OfAnySizeCanBeMerged) {
  std::string message;
  message.resize(19'000'000, 'x');
  write("r", distance(1, R"("error":")" + message + '"'));
  EXPECT_THAT(run("plumbline judge r --json a"), Ends(1, ""));
  EXPECT_GT(read("a").size(), 19'000'000U);
  EXPECT_THAT(run("plumbline merge a --json b"), Ends(1, ""));
  EXPECT_THAT(run("cmp a b"), Ends(0, ""));
  EXPECT_THAT(run("yes | plumbline merge -"), Ends(2, "parse error at line 1"));
}

TEST_F(ReportFile, IsRefusedBeforeTheRunAndKeptAfterABrokenOne) {
  const std::string adapter = " --ops aabb.end -- touch started";
  EXPECT_THAT(run("plumbline check --junit absent/x" + adapter), Ends(2, "cannot write absent/x"));
  EXPECT_THAT(run("plumbline check --json bin" + adapter), Ends(2, "not a regular file"));
  EXPECT_THAT(run("plumbline check --json x --markdown ./x" + adapter), Ends(2, "already used"));
  write("old", "precious");
  EXPECT_THAT(run("plumbline judge old --json old"), Ends(2, "already used for an input"));
  EXPECT_THAT(run("plumbline check --json old -- sh old"), Ends(2, "used for the adapter"));
  EXPECT_THAT(run("plumbline probe -o old -- sh old"), Ends(2, "used for the adapter"));
  EXPECT_EQ(output_of("ls"), "bin\nold\ntmp\n");
  EXPECT_THAT(run("plumbline check --json old" + adapter), Ends(2, "no answers"));
  EXPECT_EQ(read("old"), "precious");
}

TEST_F(ReportFile, JunitHasATestForEachOperation) {
  write("r", distance(1, wrong) + box_end(R"("unsupported":true)"));
  pugi::xml_document xml;
  const auto query = [&](const char* path) { return pugi::xpath_query(path).evaluate_string(xml); };
  ASSERT_TRUE(xml.load_string(run("plumbline judge r --junit -").out.c_str()));
  EXPECT_EQ(query("concat(//@tests, //@failures, //@errors, //@skipped)"), "2101");
  EXPECT_EQ(query("//testcase[@name='aabb.end']/skipped/@message"), "1 unsupported");
  EXPECT_THAT(query("//testcase[@name='plane.distance_to']/failure"),
              HasSubstr("engine  3.5\nright   3\nreplay  plumbline judge r --case 1"));

  output_of("plumbline judge r --baseline b --update-baseline");
  ASSERT_TRUE(xml.load_string(output_of("plumbline judge r --baseline b --junit -").c_str()));
  EXPECT_EQ(query("string(//@failures)"), "0");
  EXPECT_THAT(query("//testcase[2]/skipped/@message"), StartsWith("known: off, PLANE-6"));

  write("r", box_end(R"("result":[1,1,1])") + "{cut");
  ASSERT_TRUE(xml.load_string(run("plumbline judge r --baseline b --junit -").out.c_str()));
  EXPECT_THAT(query("//failure"), HasSubstr("plane.distance_to is no longer answered"));
  EXPECT_THAT(query("//error"), HasSubstr("cut short"));
}

TEST_F(ReportFile, TextFromAnEngineStaysText) {
  write("r", hostile);
  EXPECT_THAT(run("plumbline judge r --junit x --markdown m"), Ends(1, ""));
  for (const char c : read("x") + read("m")) {
    ASSERT_TRUE(c == '\n' || (c >= ' ' && c <= '~')) << static_cast<int>(c);
  }
  EXPECT_THAT(read("x"), Not(HasSubstr("&#")));
  pugi::xml_document xml;
  ASSERT_TRUE(xml.load_string(read("x").c_str()));
  EXPECT_THAT(xml.select_node("//failure").node().text().get(), HasSubstr("</pre><script>"));
  EXPECT_THAT(read("m"), StartsWith(R"(## Plumbline on `` <img src=x>`\x01\xef\xbf\xbf ]]>&amp;|)"
                                    R"(\x0a# x ``: fail)"));
  EXPECT_THAT(read("m"), ::testing::ContainsRegex("\n````text\n.*<script>.* ``` @all\n.*\n````\n"));
}

using Diff = Shell;

TEST_F(Diff, OfReportsShowsFindingsCountsAndCoverage) {
  write("a", distance(1, wrong) + distance(2, wrong, "far") + box_end(R"("result":[1,1,1])"));
  write("b", distance(1, R"("result":4)") + distance(2, right, "far") + box_end(R"("declined":1)"));
  run("plumbline judge a --json a.json; plumbline judge b --json b.json");
  EXPECT_THAT(output_of("plumbline diff a.json - <a.json"), HasSubstr("No differences."));
  const Outcome outcome = run("plumbline diff a.json b.json");
  EXPECT_THAT(outcome, Ends(1, ""));
  for (const char* part :
       {"aabb.end\n", "skipped\n    A  none\n    B  1 declined\n",
        "off in far\n    A  1 case, up to 2.1e+06 units\n    B  none\n",
        "off in ordinary\n    A  1 case, up to 2.1e+06 units\n    B  1 case, up to 4.19e+06",
        "verdicts\n    A  2 fault\n    B  1 exact, 1 fault\n"}) {
    EXPECT_THAT(outcome.out, HasSubstr(part));
  }
}

TEST_F(Diff, OfVerdictsOrRecordsGoesCaseByCase) {
  write("a", distance(1, right) + distance(2, right) + distance(3, right));
  write("b", distance(4, right) + distance(2, wrong) + distance(1, R"("result":3.0)"));
  const Outcome records = run("plumbline diff a b");
  EXPECT_THAT(records, Ends(1, ""));
  EXPECT_EQ(records.out,
            "2 plane.distance_to\n  A  3  (exact)\n  B  3.5  (fault)\n"
            "3 plane.distance_to: only in A\n4 plane.distance_to: only in B\n3 differences.\n");
  const Outcome verdicts =
      run("for f in a b; do plumbline judge $f --verdicts >v$f; done; plumbline diff va vb");
  EXPECT_THAT(verdicts, Ends(1, ""));
  EXPECT_THAT(verdicts.out, HasSubstr("A  exact, PLANE-6\n  B  fault: off, PLANE-6, 2097152 un"));
  EXPECT_EQ(output_of("sort -r vb | plumbline diff vb -"), "No differences.\n");
  EXPECT_THAT(run("plumbline diff a va"), Ends(2, "two of a kind"));
  EXPECT_THAT(run("plumbline diff a"), Ends(2, "diff takes two files"));
  EXPECT_THAT(run(": >e; plumbline diff e e"), Ends(2, "e holds no report"));
  EXPECT_THAT(run("{ cat a; echo '{cut'; } | plumbline diff a -"), Ends(2, "stdin:4"));
}

}  // namespace
}  // namespace plumbline::tests::formats_test

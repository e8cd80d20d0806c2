// `plumbline check` on adapters that behave, and on adapters that do not.

#include "test_support/shell.hpp"

namespace plumbline::tests::adapters_test {
namespace {

const std::string hundred_cases = " --ops plane.project --family ordinary --level quick ";

/// More than a pipe holds, and more than one batch.
const std::string many_cases = " --ops aabb.end,aabb.abs --family ordinary --level deep ";

constexpr std::string_view exact = R"("verdict":"exact")";

class Adapter : public Shell {
 protected:
  /// The verdicts on an adapter that is a shell script.
  Outcome check(const std::string& script, const std::string& flags = hundred_cases,
                const std::string& arguments = "") const {
    write("adapter.sh", script);
    return run("plumbline check --verdicts" + flags + "-- sh adapter.sh " + arguments);
  }

  std::string id_of_case(std::size_t index) const {
    return id_in(lines_of(output_of("plumbline generate" + hundred_cases)).at(index));
  }

  /// Expects one fault among the hundred cases.
  static void expect_pinned(const Outcome& outcome, const std::string& id, std::size_t index,
                            const std::string& kind, const std::string& reason) {
    ASSERT_THAT(outcome, Ends(1, ""));
    EXPECT_EQ(count_lines(outcome.out, exact), 99U);
    EXPECT_THAT(
        lines_of(outcome.out).at(index),
        ::testing::AllOf(HasSubstr(id), HasSubstr("\"kind\":\"" + kind), HasSubstr(reason)));
  }

  /// Whether the process whose id is in a file is alive, once it has had time to end.
  bool survives(const std::string& file) const {
    return run("for i in $(seq 100); do grep -qs '^State:.[^Z]' /proc/$(cat " + file +
               ")/status || exit 1; sleep 0.1; done")
               .status == 0;
  }
};

// WIRE-14 to WIRE-16.
TEST_F(Adapter, EveryTransportGivesTheVerdictsOfTheLibraryInProcess) {
  const std::string flags =
      " --ops 'geometry3d.*_triangle' --family strict,seam,far --level quick ";
  const std::string expected = output_of("plumbline check self --verdicts" + flags);
  EXPECT_EQ(count_lines(expected, exact), lines_of(expected).size());
  EXPECT_GT(lines_of(expected).size(), 400U);
  EXPECT_EQ(check("plumbline serve", flags).out, expected);
  EXPECT_EQ(check("plumbline serve <$1 >$2", flags, "{in} {out}").out, expected);
  EXPECT_EQ(check("plumbline serve <${1#--in=}", flags, "--in={in}").out, expected);
  EXPECT_EQ(check("plumbline serve >$1", flags, "{out}").out, expected);
  EXPECT_EQ(output_of("plumbline generate" + flags +
                      ">q; plumbline serve <q >a; plumbline judge q a --verdicts"),
            expected);
}

TEST_F(Adapter, MayAnswerAtOnceOrAllAtTheEndAndInAnyOrder) {
  for (const char* script : {"plumbline serve", "cat >in; plumbline serve <in | sort -r"}) {
    const Outcome outcome = check(script, many_cases);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(count_lines(outcome.out, exact), 60'000U);
  }
}

TEST_F(Adapter, IsNotSentWhatItsHelloLeavesOut) {
  const Outcome outcome =
      check(R"(echo '{"plumbline":1,"ops":["aabb.abs","aabb.edn"]}'
                                   tee last | plumbline serve | sed 1d; cat last >>all)",
            " --ops aabb.abs,aabb.end,aabb.grow --family ordinary --level deep ");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr(R"("aabb.edn"; did you mean "aabb.end"?)"));
  EXPECT_EQ(count_lines(outcome.out, exact), 30'000U);
  EXPECT_EQ(count_lines(outcome.out, R"("verdict":"skipped","reason":"unsupported")"), 60'000U);
  // Only the easy cases, which go out before there is a hello.
  EXPECT_EQ(count_lines(read("all"), "aabb.grow"), 16U);
}

TEST_F(Adapter, OddFunctionsInItsHelloDoNoHarm) {
  for (const std::string functions :
       {"3", R"(["project"])", R"({"no.such":"f","plane.project":[],"language":"C"})"}) {
    const Outcome outcome =
        check(R"(echo '{"plumbline":1,"functions":)" + functions + "}'; plumbline serve | sed 1d");
    EXPECT_EQ(outcome.status, 0) << functions;
    EXPECT_EQ(outcome.err, "");
    EXPECT_EQ(count_lines(outcome.out, exact), 100U);
  }
}

TEST_F(Adapter, AMisspeltOperationAmongItsFunctionsIsToldOf) {
  EXPECT_THAT(check(R"(echo '{"plumbline":1,"functions":{"plane.projcet":"project"}}'
                       plumbline serve | sed 1d)"),
              Ends(0, R"("plane.projcet"; did you mean "plane.project"?)"));
}

TEST_F(Adapter, BannersFloodsAndOtherEncodingsDoNoHarm) {
  for (const char* script :
       {"echo '[info] Engine 1.0'; echo ' '; plumbline serve; echo bye",
        "printf 'Engine 1.0 '; plumbline serve | sed 1d",
        "yes noise | head -c 20000000 >&2; yes banner | head -c 2000000; plumbline serve",
        "plumbline serve | sed 's/$/\\r/' | iconv -t UTF-16"}) {
    const Outcome outcome = check(script);
    EXPECT_THAT(outcome, Ends(0, ""));
    EXPECT_EQ(outcome.err, "");
    EXPECT_EQ(count_lines(outcome.out, exact), 100U);
  }
}

TEST_F(Adapter, RepeatedAndUnknownIdsAreToldOf) {
  const Outcome twice = check(R"(echo '{"id":"ghost","result":1}'; plumbline serve | sed p)");
  EXPECT_THAT(twice, Ends(0, "an unknown id, \"ghost\""));
  EXPECT_THAT(twice.err, HasSubstr("repeated answers: 100 in all"));

  const std::string id = id_of_case(5);
  expect_pinned(check(R"(plumbline serve; echo '{"id":")" + id + R"(","result":[9,9,9]}')"), id, 5,
                "error", "answered twice, and differently");
}

TEST_F(Adapter, AMalformedAnswerIsAFaultOfItsCase) {
  const std::string id = id_of_case(5);
  expect_pinned(check("plumbline serve | sed '/" + id + "/s/\\[.*]/[1,2]/'"), id, 5, "error",
                "result: expected [x,y,z], not an array of 2");
  expect_pinned(check("plumbline serve | sed '/" + id + "/s/\\[.*]/(1,2,3)/'"), id, 5, "error",
                "not valid JSON");
}

TEST_F(Adapter, ACrashIsPinnedToItsCaseAndTheRunGoesOn) {
  for (const std::size_t index : {0U, 37U, 99U}) {
    const std::string id = id_of_case(index);
    const std::string crash = "if grep -q " + id + " in; then echo boom >&2; kill -KILL $$; fi";
    const std::string answer_earlier = "cat >in; sed '/" + id + "/,$d' in | plumbline serve; ";
    expect_pinned(check(answer_earlier + crash), id, index, "crash", "signal 9");
    // The answers before it are lost with it.
    expect_pinned(check("cat >in; " + crash + "; plumbline serve <in"), id, index, "crash", "boom");
    expect_pinned(
        check("cp $1 in; " + crash + "; plumbline serve <in >$2", hundred_cases, "{in} {out}"), id,
        index, "crash", "no {out} file");
    expect_pinned(check("grep -v " + id + " | plumbline serve"), id, index, "crash", "status 0");
  }
}

TEST_F(Adapter, ACrashCanBeReplayed) {
  write("adapter.sh", "cat >in; grep -q " + id_of_case(3) + " in && exit 3; plumbline serve <in");
  const Outcome again = replay(run("plumbline check" + hundred_cases + "-- sh adapter.sh").out);
  EXPECT_THAT(again, Ends(1, ""));
  EXPECT_THAT(again.out, HasSubstr("verdict fault: crash"));
}

TEST_F(Adapter, AHangIsPinnedToItsCaseAndLeavesNoProcess) {
  const std::string id = id_of_case(37);
  expect_pinned(check("cat >in; sed '/" + id + "/,$d' in | plumbline serve; if grep -q " + id +
                          " in; then sleep 600 & echo $! >pid; wait; fi",
                      hundred_cases + "--timeout 1.5 "),
                id, 37, "timeout", "hung for 1.5 s");
  EXPECT_FALSE(survives("pid"));
}

TEST_F(Adapter, AnOperationThatAlwaysCrashesIsSoonLeft) {
  const Outcome outcome =
      check("echo >>launches; cat >in; sed '/plane.negated/,$d' in | plumbline serve",
            " --ops plane.negated,plane.project --family ordinary,far --level quick ");
  EXPECT_THAT(outcome, Ends(1, ""));
  EXPECT_EQ(count_lines(outcome.out, exact), 200U);
  EXPECT_EQ(count_lines(outcome.out, R"("kind":"crash")"), 8U);
  EXPECT_EQ(count_lines(outcome.out, "not sent: too many crashes or hangs in plane.negated"), 192U);
  EXPECT_LT(read("launches").size(), 25U);
}

TEST_F(Adapter, ThatNeverAnswersIsABrokenRun) {
  EXPECT_THAT(check("echo >>launches; echo 'no such module' >&2; exit 3", many_cases),
              Ends(2, "no answers: the adapter exited with status 3; it wrote:\n  no such module"));
  EXPECT_EQ(read("launches").size(), 5U);
  EXPECT_THAT(check("echo Engine 1.0"), Ends(2, "status 0; it wrote:\n  Engine 1.0"));
  EXPECT_THAT(check("cat"), Ends(2, "echoed a request"));
  EXPECT_THAT(check(R"(plumbline serve | sed 's/"id":"/&x/')"), Ends(2, "an unknown id, \"x"));
  EXPECT_THAT(check(":", hundred_cases, "{in} {out}"), Ends(2, "no {out} file"));
  EXPECT_THAT(run("plumbline check -- ./absent"), Ends(2, "cannot start ./absent: No such file"));
  EXPECT_THAT(check(R"(echo '{"plumbline":1,"ops":[]}')"), Ends(2, "nothing was judged"));
  EXPECT_THAT(check(R"(echo '{"plumbline":2}')"), Ends(2, "expected wire format 1, not 2"));
}

TEST_F(Adapter, ThatNeverReadsOrNeverStopsWritingIsStopped) {
  const std::string impatient = many_cases + "--timeout 0.2 ";
  for (const char* script : {"sleep 600", "yes", "yes >&2", R"(yes '{"id":"ghost","result":1}')"}) {
    EXPECT_THAT(check(script, impatient), Ends(2, "raise --timeout")) << script;
  }
  EXPECT_THAT(check("printf '{'; cat /dev/zero"),
              Ends(2, "a line longer than the limit of 16 MiB"));
  EXPECT_THAT(check("yes >$1", hundred_cases, "{out}"), Ends(2, "an answer file of more than"));
}

TEST_F(Adapter, ThatExitsEarlyIsStartedAgainButNotForEver) {
  const Outcome few = check("head -n 60 | plumbline serve");
  EXPECT_THAT(few, Ends(0, "cases were left unanswered, but answered when sent again"));
  EXPECT_EQ(count_lines(few.out, exact), 100U);
  EXPECT_THAT(check("head -n 1 | plumbline serve", many_cases), Ends(2, "keeps stopping early"));
}

TEST_F(Adapter, ThatStopsAnsweringForGoodIsGivenUp) {
  EXPECT_THAT(check("{ mkdir once || mkdir twice; } && head -n 5 | plumbline serve",
                    " --level quick --ops 'aabb.*' "),
              Ends(2, "it no longer answers anything"));
}

TEST_F(Adapter, ABadEndAfterTheLastAnswerIsToldOf) {
  EXPECT_THAT(check("plumbline serve; exit 4"),
              Ends(0, "after its last answer, the adapter exited"));
  EXPECT_THAT(check("plumbline serve; sleep 600 & echo $! >pid"), Ends(0, ""));
  EXPECT_FALSE(survives("pid"));
}

TEST_F(Adapter, AnInterruptLeavesNoProcessAndNoFile) {
  for (const auto& [name, status] : {std::pair{"INT", 130}, {"TERM", 143}, {"HUP", 129}}) {
    const std::string script =
        "sleep 600 & echo $! >pid; kill -" + std::string(name) + " $PPID; wait";
    write("adapter.sh", script);
    // The signal is at its default here, even if these tests were started under nohup.
    EXPECT_EQ(
        run("env --default-signal plumbline check -- sh adapter.sh {in} {out}; exit $?").status,
        status);
    EXPECT_FALSE(survives("pid"));
  }
}

}  // namespace
}  // namespace plumbline::tests::adapters_test

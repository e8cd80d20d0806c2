// An adapter that asks for its own box form (WIRE-17), through every command.

#include "test_support/shell.hpp"

namespace plumbline::tests::box_forms_test {
namespace {

/// A binary32 engine of centres and half sizes, whose boxes are hollow to a closest point. It
/// crashes on a box in any other form.
constexpr std::string_view centered_adapter = R"(
import json, struct, sys

def f(x): return struct.unpack("f", struct.pack("f", x))[0]
def low(box): return [f(c - h) for c, h in zip(box["center"], box["half_size"])]
def high(box): return [f(c + h) for c, h in zip(box["center"], box["half_size"])]

def merge(a, b):
    lo, hi = list(map(min, low(a), low(b))), list(map(max, high(a), high(b)))
    half = [f(f(h - l) / 2) for l, h in zip(lo, hi)]
    return {"center": [f(l + h) for l, h in zip(lo, half)], "half_size": half}

def contains(box, point):
    return all(l - 0.125 <= p <= h + 0.125 for l, p, h in zip(low(box), point, high(box)))

def closest(box, point):
    foot = [max(l, min(p, h)) for l, p, h in zip(low(box), point, high(box))]
    if foot == point:
        _, i, foot_i = min((abs(s[i] - point[i]), i, s[i]) for s in (low(box), high(box)) for i in range(3))
        foot[i] = foot_i
    return foot

def around(points):
    return {"min": list(map(min, zip(*points))), "max": list(map(max, zip(*points)))}

OPS = {"aabb.merge": merge, "bounds.contains": contains, "bounds.closest_point": closest,
       "bounds.from_points": around}
source, sink = (open(sys.argv[1]), open(sys.argv[2], "w")) if sys.argv[1:] else (sys.stdin, sys.stdout)
with sink:
    print(json.dumps({"plumbline": 1, "ops": list(OPS), "box_form": "center_half_size"}), file=sink)
    for request in map(json.loads, source):
        result = OPS[request["op"]](*request["args"].values())
        print(json.dumps({"id": request["id"], "result": result}), file=sink)
)";

class BoxForms : public Shell {
 protected:
  void SetUp() override {
    Shell::SetUp();
    write("adapter.py", centered_adapter);
  }

  const std::string merges = " --ops aabb.merge --level quick --family ordinary,decimal ";
};

TEST_F(BoxForms, PipesFilesAndOfflineRunsGiveTheSameVerdicts) {
  const Outcome piped = run("plumbline check --verdicts" + merges + "-- python3 adapter.py");
  EXPECT_EQ(piped.status, 1);
  EXPECT_EQ(piped.err, "");
  const std::size_t faults = count_lines(piped.out, R"("verdict":"fault")");
  EXPECT_GT(faults, 0U);
  EXPECT_EQ(count_lines(piped.out, R"("clause":"LAW-1")"), faults);
  EXPECT_EQ(run("plumbline check --verdicts" + merges + "-- python3 adapter.py {in} {out}").out,
            piped.out);
  EXPECT_EQ(run("plumbline generate --box-form center_half_size" + merges +
                "> requests; python3 adapter.py requests answers;"
                "plumbline judge --verdicts requests answers")
                .out,
            piped.out);
}

TEST_F(BoxForms, TheProbeFindsATightBuilder) {
  EXPECT_THAT(output_of("plumbline probe --ops bounds.from_points -- python3 adapter.py"),
              ::testing::HasSubstr("\nlooseness = 1\n"));
}

TEST_F(BoxForms, AFindingIsShownReplayedAndStoredInThatForm) {
  for (const std::string flags : {"", "--no-shrink"}) {
    const Outcome found = run("plumbline check --json report.json --html report.html" + merges +
                              flags + " -- python3 adapter.py");
    EXPECT_THAT(found.out, ::testing::AllOf(HasSubstr("half_size"), HasSubstr("LAW-1")));
    const Outcome again = replay(found.out);
    EXPECT_THAT(again, Ends(1, ""));
    EXPECT_THAT(again.out, ::testing::AllOf(HasSubstr("half_size"), HasSubstr("LAW-1")));
    EXPECT_THAT(read("report.html"), HasSubstr("<svg"));
    EXPECT_THAT(run("plumbline merge report.json --json again.json"), Ends(1, ""));
    EXPECT_EQ(read("again.json"), read("report.json"));
  }
}

TEST_F(BoxForms, ProbeMeasuresItsConventions) {
  output_of(
      "plumbline probe --ops aabb.merge,bounds.contains,bounds.closest_point -o profile.toml"
      " -- python3 adapter.py");
  EXPECT_THAT(read("profile.toml"), ::testing::AllOf(HasSubstr("\naabb_rounding = \"any\"\n"),
                                                     HasSubstr("\naabb_interior = \"hollow\"\n"),
                                                     HasSubstr("\naabb_reach = 0.125\n")));
  EXPECT_THAT(run("plumbline check --profile profile.toml --ops bounds.closest_point" + merges +
                  "-- python3 adapter.py"),
              Ends(0, ""));
}

TEST_F(BoxForms, AnAdapterThatDoesNotAskIsSentWhatGenerateWrites) {
  output_of("plumbline check" + merges + "-- sh -c 'tee sent | plumbline serve'");
  EXPECT_EQ(read("sent"), output_of("plumbline generate" + merges));
  EXPECT_THAT(read("sent"), Not(HasSubstr("box_form")));
}

TEST_F(BoxForms, CrashesCountAgainstAnOperationInAnyForm) {
  write("crash.sh", R"(echo '{"plumbline":1,"box_form":"center_half_size"}'
cat >in; sed '/aabb.merge/,$d' in | plumbline serve | sed 1d)");
  // The second batch starts in the declared form.
  const Outcome outcome =
      run("plumbline check --verdicts --ops aabb.abs,aabb.merge --level deep --family ordinary -- "
          "sh crash.sh");
  EXPECT_EQ(count_lines(outcome.out, R"("kind":"crash")"), 8U);
  EXPECT_THAT(outcome.err, Not(HasSubstr("left unanswered")));
}

TEST_F(BoxForms, MistakesAreExplained) {
  EXPECT_THAT(run("plumbline generate --box-form centre_half_size"),
              Ends(2, R"(did you mean "center_half_size"?)"));
  write("hello", "{\"plumbline\":1,\"box_form\":{\"aabb.merge\":\"minmax\"}}\n");
  EXPECT_THAT(run("plumbline check" + merges + "-- cat hello"),
              Ends(2, R"(did you mean "min_max"?)"));
  write("hello", "{\"plumbline\":1,\"box_form\":\"min_max\"}\n");
  EXPECT_THAT(run("plumbline generate" + merges + "> requests; plumbline serve < requests |" +
                  " sed 1d | cat hello - > answers; plumbline judge requests answers")
                  .err,
              HasSubstr("--box-form"));
}

}  // namespace
}  // namespace plumbline::tests::box_forms_test

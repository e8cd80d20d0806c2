// The rules of spec/judging.md that hold for every operation.

#include <cmath>

#include "conform/generators/suite.hpp"
#include "test_support/cases.hpp"

namespace plumbline::conform::testing::verdicts_test {
namespace {

using Status = Reply::Status;

constexpr std::string_view ray = "geometry3d.ray_intersects_triangle";
constexpr std::string_view head_on =
    R"({"from":[0.25,0.25,1],"dir":[0,0,-1],"a":[0,0,0],"b":[1,0,0],"c":[0,1,0]})";
constexpr std::string_view on_the_edge =
    R"({"from":[0.5,0,1],"dir":[0,0,-1],"a":[0,0,0],"b":[1,0,0],"c":[0,1,0]})";

/// The hit of `head_on`, lifted off the triangle by so many units.
std::string lifted(int units) {
  return "[0.25,0.25," + std::to_string(units * 59604.644775390625) + "e-12]";
}

// JUDGE-1, JUDGE-6, JUDGE-10.
TEST(Verdicts, GrowWithTheError) {
  EXPECT_EQ(summary(judged(ray, head_on, "[0.25,0.25,0]")), "exact");
  EXPECT_EQ(summary(judged(ray, head_on, "[0.25000002,0.25,0]")), "exact");
  EXPECT_EQ(summary(judged(ray, head_on, "[0.25000004,0.25,0]")), "rounding");
  EXPECT_EQ(summary(judged(ray, head_on, lifted(63))), "rounding");
  EXPECT_EQ(summary(judged(ray, head_on, lifted(65))), "fault: off, TRIANGLE-1");
  EXPECT_NEAR(judged(ray, head_on, lifted(800)).units, 800, 1e-3);
}

TEST(Verdicts, NoNumberOfAnyAnswerMayBeNaN) {
  for (const Operation* operation : every_operation()) {
    CaseStream stream(*operation, {Family::ordinary}, Level::quick, 1);
    for (int n = 0; n < 3; ++n) {
      const Case request = stream.next().at(0);
      const Reply right = ask_library(request);
      std::size_t numbers = 0;
      for_each_real(right.result, [&](double) { ++numbers; });
      // A long list repeats its form.
      for (std::size_t spoilt = 0; spoilt < std::min<std::size_t>(numbers, 12); ++spoilt) {
        Reply reply = right;
        std::size_t next = 0;
        for_each_real(reply.result, [&](double& real) { real = next++ == spoilt ? NAN : real; });
        EXPECT_EQ(judge(request, reply).verdict, Verdict::fault) << describe(request, reply);
      }
    }
  }
}

TEST(Verdicts, AProfileSetsTheSlack) {
  Profile profile;
  profile.by_operation[std::string(ray)].slack = 100;
  EXPECT_EQ(summary(judged(ray, head_on, lifted(99), profile)), "rounding");
  EXPECT_EQ(summary(judged(ray, head_on, lifted(101), profile)), "fault: off, TRIANGLE-1");
}

TEST(Verdicts, AFormulaGetsFourUnits) {
  constexpr std::string_view box = R"({"box":{"position":[0,0,0],"size":[1,1,1]}})";
  EXPECT_EQ(summary(judged("aabb.end", box, "[1,1,1]")), "exact");
  EXPECT_EQ(summary(judged("aabb.end", box, "[1,1.0000002,1]")), "rounding");
  EXPECT_EQ(summary(judged("aabb.end", box, "[1,1.0000003,1]")), "fault: off, AABB-1");
  EXPECT_EQ(summary(judged("aabb.end", box, R"([1,"nan",1])")), "fault: not finite, AABB-1");
}

// JUDGE-7.
TEST(Verdicts, AFormulaThatDoesNotRoundHasNoSlackOnItsDecision) {
  EXPECT_EQ(summary(judged("aabb.has_point",
                           R"({"box":{"position":[0,0,0],"size":[1,1,1]},"point":[1,0.5,0.5]})",
                           "false")),
            "fault: false miss, AABB-22");
  EXPECT_EQ(
      summary(judged("aabb.has_point",
                     R"({"box":{"position":[0.1,0,0],"size":[0.2,1,1]},"point":[0.3,0.5,0.5]})",
                     "false")),
      "rounding");
}

// JUDGE-8.
TEST(Verdicts, AStrictCaseHasNoSlackOnItsDecisionUnlessIterative) {
  EXPECT_EQ(summary(judged(ray, on_the_edge, "null")), "rounding");
  EXPECT_EQ(summary(judged_strictly(ray, on_the_edge, "null")), "fault: false miss, TRIANGLE-3");
  EXPECT_EQ(summary(judged_strictly(ray, head_on, lifted(10))), "rounding");
  Profile profile;
  profile.by_operation[std::string(ray)].iterative = true;
  EXPECT_EQ(summary(judged_strictly(ray, on_the_edge, "null", profile)), "rounding");
}

// JUDGE-9.
TEST(Verdicts, AHitThatACutoffGivesUpIsAConvention) {
  constexpr std::string_view close =
      R"({"from":[0.25,0.25,0.5],"dir":[0,0,-1e6],"a":[0,0,0],"b":[1,0,0],"c":[0,1,0]})";
  EXPECT_EQ(summary(judged(ray, close, "null")), "exact");
  EXPECT_EQ(summary(judged(ray, close, "[0.25,0.25,0]")), "convention");
  EXPECT_EQ(judged(ray, close, "[0.25,0.25,0]").clause, "TRIANGLE-10");
  EXPECT_EQ(judged(ray, close, "[0.25,0.25,0.1]").verdict, Verdict::fault);
}

TEST(Verdicts, NothingThatIsNotFinitePasses) {
  for (const auto* result :
       {R"(["nan",0.25,0])", R"([0.25,"inf",0])", "[0.25,null,0]", R"({"t":"nan"})"}) {
    EXPECT_EQ(summary(judged(ray, head_on, result)), "fault: not finite, TRIANGLE-1") << result;
  }
  EXPECT_EQ(summary(judged(ray, head_on, "[1e308,-1e308,1e308]")), "fault: off, TRIANGLE-1");
}

TEST(Verdicts, AnEngineThatGivesNoResultIsSkippedOrAtFault) {
  const auto verdict = [](Status status) {
    return summary(judge(make_case(ray, head_on), {status}));
  };
  for (const Status status : {Status::unsupported, Status::declined, Status::missing}) {
    EXPECT_EQ(verdict(status), "skipped");
  }
  EXPECT_EQ(verdict(Status::error), "fault: error, TRIANGLE-1");
  EXPECT_EQ(verdict(Status::malformed), "fault: error, TRIANGLE-1");
  EXPECT_EQ(verdict(Status::crash), "fault: crash, TRIANGLE-1");
  EXPECT_EQ(verdict(Status::timeout), "fault: timeout, TRIANGLE-1");
}

TEST(Verdicts, NothingOutsideTheDomainIsJudged) {
  EXPECT_EQ(summary(judged(
                "geometry3d.segment_intersects_sphere",
                R"({"from":[-4,0,0],"to":[4,0,0],"sphere_position":[0,0,0],"sphere_radius":-1})",
                "null")),
            "skipped");
  EXPECT_EQ(summary(judged("plane.distance_to",
                           R"({"plane":{"normal":[0,1,0],"d":"nan"},"point":[0,0,0]})", "0")),
            "skipped");
}

TEST(Verdicts, AnErrorCanBeTheRightAnswer) {
  constexpr std::string_view args = R"({"box":{"position":[1,1,1],"size":[1,1,1]},"idx":8})";
  EXPECT_EQ(summary(judge(make_case("aabb.get_endpoint", args), {Status::error})), "exact");
  EXPECT_EQ(summary(judged("aabb.get_endpoint", args, "[0,0,0]")), "fault: error, AABB-17");
  const Profile lenient = profile_with({{"aabb_bad_index", "zero"}});
  EXPECT_EQ(summary(judged("aabb.get_endpoint", args, "[0,0,0]", lenient)), "convention");
  EXPECT_EQ(summary(judged("aabb.get_endpoint", args, "[1,1,1]", lenient)), "fault: off, AABB-17");
  EXPECT_EQ(
      summary(judged("aabb.to_string",
                     R"({"box":{"position":[1,1,1],"size":[1,1,1]},"format":"N2"})", R"("any")")),
      "skipped");
}

/// The verdicts of two misses of one ray, at a triangle with the edge from (0, 0, 0) to (0, 2, 0)
/// and at `neighbour`.
std::string two_misses(std::string_view from, std::string_view neighbour,
                       const Profile& profile = {}) {
  const std::string shot = R"({"dir":[0,0,-1],"from":)" + std::string(from) + ",";
  std::vector<Exchange> group{
      make_exchange(ray, shot + std::string(neighbour) + "}", "null"),
      make_exchange(ray, shot + R"("a":[0,0,0],"b":[2,1,0],"c":[0,2,0]})", "null")};
  for (Exchange& exchange : group) exchange.request.law = "watertight";
  const auto judgements = judge_group(group, profile);
  return summary(judgements.at(0)) + "; " + summary(judgements.at(1));
}

// LAW-2.
TEST(Verdicts, ALeakBetweenTwoTrianglesIsChargedOnce) {
  constexpr std::string_view across = R"("a":[0,2,0],"b":[-2,1,1],"c":[0,0,0])";
  EXPECT_EQ(two_misses("[1e-7,1,2]", across), "exact; fault: broken law, LAW-2");
  EXPECT_EQ(two_misses("[0,1,2]", across), "fault: broken law, LAW-2; rounding");
  EXPECT_EQ(two_misses("[0.5,1,2]", across), "exact; fault: false miss, TRIANGLE-1");
}

TEST(Verdicts, TwoMissesAreNoLeakWhereRoundingCouldMissTheMesh) {
  constexpr std::string_view across = R"("a":[0,2,0],"b":[-2,1,1],"c":[0,0,0])";
  EXPECT_EQ(two_misses("[1e-7,1,2]", R"("a":[0,2,0],"b":[2,1,-1],"c":[0,0,0])"),
            "rounding; rounding")
      << "a fold";
  EXPECT_EQ(two_misses("[1e-7,1,2]", R"("a":[0,3,0],"b":[-2,1,1],"c":[0,0,0])"), "exact; rounding")
      << "no shared edge";
  EXPECT_EQ(two_misses("[1e-7,1e-6,2]", across), "exact; rounding") << "at a corner";
  EXPECT_EQ(two_misses("[1e-7,1,1.1e-5]", across), "exact; rounding") << "at the start";
  EXPECT_EQ(two_misses("[1e-7,1,2]", R"("a":[0,2,0],"b":[-0.05,1,0],"c":[0,0,0])"),
            "exact; fault: broken law, LAW-2");
  EXPECT_EQ(two_misses("[1e-7,1,2]", R"("a":[0,2,0],"b":[-0.05,1,0],"c":[0,0,0])",
                       profile_with({{"triangle_determinant", "0.125"}})),
            "exact; rounding")
      << "below the engine's cutoff";
}

// ACCURACY-11.
TEST(Domains, ANegativeSizeOnAnyAxisIsNotJudged) {
  for (const std::string size : {"[-1,1,1]", "[1,-1,1]", "[1,1,-1]"}) {
    const std::string args = R"({"box":{"position":[0,0,0],"size":)" + size + R"(},"dir":[1,1,1]})";
    EXPECT_EQ(judged("aabb.get_support", args, "[9,9,9]").verdict, Verdict::skipped) << size;
  }
  for (const std::string viewport : {"[-1,1]", "[1,-1]"}) {
    const Case request = make_case("frustum.from_camera_2d",
                                   R"({"center":[0,0],"zoom":[1,1],"viewport":)" + viewport + "}");
    EXPECT_EQ(ask_oracle(request).status, Reply::Status::declined) << viewport;
  }
}

}  // namespace
}  // namespace plumbline::conform::testing::verdicts_test

// The measures of boxes, and their switches.

#include "test_support/cases.hpp"

namespace plumbline::conform::testing::aabb_test {
namespace {

std::string cube_and(std::string_view other) {
  return R"({"box":{"position":[0,0,0],"size":[1,1,1]},)" + std::string(other) + "}";
}

std::string cubes_apart(std::string_view x) {
  return cube_and(R"("with":{"position":[)" + std::string(x) + R"(,0,0],"size":[1,1,1]})");
}

// LAW-1.
TEST(AabbMeasure, AMergeMustEncloseEvenWithinTheSlack) {
  constexpr std::string_view args =
      R"({"box":{"position":[-0.8,0,0],"size":[0.5,1,1]},"with":{"position":[0.5,0,0],"size":[0.5,1,1]}})";
  const auto sized = [&](std::string_view x) {
    return summary(
        judged("aabb.merge", args,
               R"({"position":[-0.800000011920929,0,0],"size":[)" + std::string(x) + ",1,1]}"));
  };
  EXPECT_EQ(sized("1.8000000715255737"), "exact");
  EXPECT_EQ(sized("1.800000011920929"), "rounding");
  EXPECT_EQ(sized("1.7999999523162842"), "fault: broken law, LAW-1");
  EXPECT_EQ(sized("1.81"), "fault: off, AABB-8");
  EXPECT_EQ(
      summary(judged("aabb.merge", args, R"({"min":[-0.800000011920929,0,0],"max":[1,1,1]})")),
      "rounding");
  EXPECT_EQ(summary(judged("aabb.merge", args, R"({"min":[-0.79999995,0,0],"max":[1,1,1]})")),
            "fault: broken law, LAW-1");
}

TEST(AabbMeasure, TouchingIsAConventionAndAGapIsNot) {
  const Profile overlap = profile_with({{"aabb_touching", "overlap"}});
  EXPECT_EQ(summary(judged("aabb.intersects", cubes_apart("1"), "true")),
            "fault: false hit, AABB-26");
  EXPECT_EQ(summary(judged("aabb.intersects", cubes_apart("1"), "true", overlap)), "convention");
  const Judgement gap = judged("aabb.intersects", cubes_apart("3"), "true", overlap);
  EXPECT_EQ(summary(gap), "fault: false hit, AABB-26");
  EXPECT_EQ(gap.units, 0x1p23);
}

TEST(AabbMeasure, EachSwitchExcusesItsOwnBoundary) {
  const auto expect_needs = [](std::string_view op, const std::string& args,
                               std::string_view result, std::string_view name,
                               std::string_view value) {
    EXPECT_EQ(judged_strictly(op, args, result).verdict, Verdict::fault) << name;
    EXPECT_EQ(summary(judged_strictly(op, args, result, profile_with({{name, value}}))),
              "convention")
        << name;
  };
  expect_needs("aabb.encloses", cubes_apart("0"), "false", "aabb_enclosure", "open at end");
  expect_needs("aabb.has_point", cube_and(R"("point":[1,0.5,0.5])"), "false", "aabb_end_face",
               "excluded");
  expect_needs("aabb.intersects_plane", cube_and(R"("plane":{"normal":[0,1,0],"d":1})"), "true",
               "aabb_plane_contact", "both sides");
  expect_needs("aabb.intersects_plane", cube_and(R"("plane":{"normal":[0,1,0],"d":0})"), "false",
               "aabb_plane_contact", "neither side");
  expect_needs("aabb.intersection", cubes_apart("3"),
               R"({"min":["inf","inf","inf"],"max":["-inf","-inf","-inf"]})", "aabb_disjoint",
               "inverted");
  expect_needs("aabb.to_string", cube_and(R"("format":null)"), R"("0, 0, 0 - 1, 1, 1")",
               "aabb_text", "own");
}

TEST(AabbMeasure, AnOwnLayoutMustStillShowTheNumbers) {
  const auto text = [](std::string_view result) {
    return judged("aabb.to_string", R"({"box":{"position":[-1.26,0,1e-7],"size":[1,20,3]}})",
                  result, profile_with({{"aabb_text", "own"}}))
        .verdict;
  };
  EXPECT_EQ(text(R"("-1.3, 0, 0 - 1, 20, 3")"), Verdict::convention);
  EXPECT_EQ(text(R"("-1.2, 0, 0 - 1, 20, 3")"), Verdict::fault);
  EXPECT_EQ(text(R"("1, 20, 3 - -1.3, 0, 0")"), Verdict::fault);
  EXPECT_EQ(text(R"("a box")"), Verdict::fault);
}

TEST(AabbMeasure, AnIntersectionDecidesBetweenContactAndAGap) {
  constexpr std::string_view zero = R"({"position":[0,0,0],"size":[0,0,0]})";
  EXPECT_EQ(summary(judged("aabb.intersection", cubes_apart("1"), zero)),
            "fault: false miss, AABB-13");
  EXPECT_EQ(
      summary(judged("aabb.intersection", cubes_apart("2"), R"({"min":[2,0,0],"max":[1,1,1]})")),
      "fault: false hit, AABB-12");
  EXPECT_EQ(summary(judged("aabb.intersection", cubes_apart("0.5"),
                           R"({"min":[0.5,0,0],"max":[1,1,1]})")),
            "rounding");
}

TEST(AabbMeasure, ASegmentIsAsWrongAsItIsFarFromTheBox) {
  const Judgement past_edge =
      judged("aabb.intersects_segment", cube_and(R"("from":[4,0,0.5],"to":[0,4,0.5])"), "true");
  EXPECT_EQ(summary(past_edge), "fault: false hit, AABB-28");
  EXPECT_NEAR(past_edge.units, 1.41421356 * 0x1p22, 1);
}

TEST(AabbMeasure, ATieOfAxesGoesToTheFirst) {
  constexpr std::string_view tie = R"({"box":{"position":[0,0,0],"size":[1,2,2]}})";
  EXPECT_EQ(summary(judged("aabb.get_longest_axis_index", tie, R"("z")")), "fault: off, AABB-18");
  EXPECT_EQ(summary(judged("aabb.get_longest_axis", tie, "[0,0,1]")), "fault: off, AABB-18");
  EXPECT_EQ(summary(judged("aabb.get_longest_axis", tie, "[0,2,0]")), "fault: off, AABB-18");
}

TEST(AabbMeasure, AVolumeIsJudgedRelatively) {
  constexpr std::string_view small = R"({"box":{"position":[1000,0,0],"size":[0.5,0.25,0.125]}})";
  EXPECT_EQ(summary(judged("aabb.volume", small, "0.015625002")), "rounding");
  EXPECT_EQ(summary(judged("aabb.volume", small, "0.01562501")), "fault: off, AABB-3");
}

}  // namespace
}  // namespace plumbline::conform::testing::aabb_test

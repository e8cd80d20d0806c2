// The measures of vectors, motion and transforms, and their switches.

#include "tests/judge/faults.hpp"

namespace plumbline::conform::testing::transforms_test {
namespace {

constexpr std::string_view normalize = "vector.normalize_safe";
constexpr std::string_view to_local = "transform.to_local";
constexpr std::string_view to_normal = "transform.try_transform_normal";
constexpr std::string_view not_finite = R"(["nan","nan","nan"])";

/// The basis X, Y and `last`, and a point.
std::string with_column(const std::string& last, const std::string& point) {
  return R"({"transform":{"basis":[[1,0,0],[0,1,0],)" + last + R"(],"origin":[0,0,0]},"point":)" +
         point + "}";
}

TEST(VectorMeasure, EachComponentOfACrossProductHasItsOwnScale) {
  constexpr std::string_view args = R"({"a":[1048576,1,0],"b":[0,1048576,1]})";
  EXPECT_EQ(summary(judged("vector.cross", args, "[1,-1048576,1099511627776]")), "exact");
  EXPECT_EQ(summary(judged("vector.cross", args, "[1,-1048576,1099512000000]")), "rounding");
  expect_fault(judged("vector.cross", args, "[1.5,-1048576,1099511627776]"), "off, VECTOR-2",
               0.5 / unit);
}

TEST(VectorMeasure, ASumThatCancelsIsJudgedByItsTerms) {
  constexpr std::string_view args = R"({"a":[1024,1024,0],"b":[1024,-1024,0]})";
  EXPECT_EQ(summary(judged("vector.dot", args, "1")), "rounding");
  expect_fault(judged("vector.dot", args, "16"), "off, VECTOR-1", 128);
  constexpr std::string_view far = R"({"a":[1,0,0],"b":[1,0,0],"t":1000})";
  EXPECT_EQ(summary(judged("vector.lerp", far, "[1.0001,0,0]")), "rounding");
  EXPECT_EQ(summary(judged("vector.lerp", far, "[1.01,0,0]")), "fault: off, VECTOR-6");
  expect_fault(judged("motion.integrate",
                      R"({"positions":[[1,0,0]],"velocities":[[-2,0,0]],"dt":0.5})", "[[0.5,0,0]]"),
               "off, MOTION-1", 0.5 / unit);
}

TEST(VectorMeasure, HavingNoFloorIsNoFaultButHavingAHigherOneIs) {
  EXPECT_EQ(summary(judged(normalize, R"({"v":[0,1e-9,0]})", "[0,1,0]")), "convention");
  EXPECT_EQ(summary(judged(normalize, R"({"v":[0,1e-9,0]})", "[1,0,0]")).substr(0, 5), "fault");
  expect_fault(judged(normalize, R"({"v":[0,2e-6,0]})", "[0,0,0]"), "false miss, VECTOR-4",
               0.5 / unit);
  const Profile careless = profile_with({{"vector_short", "not finite"}});
  EXPECT_EQ(summary(judged(normalize, R"({"v":[0,0,0]})", not_finite)),
            "fault: not finite, VECTOR-5");
  EXPECT_EQ(summary(judged(normalize, R"({"v":[0,0,0]})", not_finite, careless)), "convention");
  EXPECT_EQ(summary(judged(normalize, R"({"v":[0,1,0]})", not_finite, careless)),
            "fault: not finite, VECTOR-4");
  const Profile sideways = profile_with({{"vector_short", "positive x"}});
  EXPECT_EQ(summary(judged(normalize, R"({"v":[0,0,0]})", "[1,0,0]", sideways)), "convention");
}

TEST(TransformMeasure, ALocalPointIsJudgedByMappingItBack) {
  const std::string flat = with_column("[1,0,1e-6]", "[1,1,0]");
  EXPECT_EQ(summary(judged(to_local, flat, "[0.5,1,0.5]")), "rounding");
  expect_fault(judged(to_local, flat, "[1,0.5,0]"), "off, TRANSFORM-4", 0.5 / unit);
  EXPECT_EQ(summary(judged(to_local, flat, "null")), "rounding");
  EXPECT_EQ(summary(judged(to_local, flat, "[1e308,1e308,1e308]")), "fault: off, TRANSFORM-4");
  // A short column is not a nearly singular one.
  expect_fault(judged(to_local, with_column("[0,0,1e-9]", "[1,1,0]"), "null"),
               "false miss, TRANSFORM-4", 1 / unit / 3);
}

TEST(TransformMeasure, ASingularSwitchExcusesOnlyASingularBasis) {
  const std::string singular = with_column("[0,0,0]", "[1,1,1]");
  const std::string regular = with_column("[0,0,2]", "[1,1,1]");
  const Profile any = profile_with({{"transform_singular", "any point"}});
  const Profile nan = profile_with({{"transform_singular", "not finite"}});
  expect_fault(judged(to_local, with_column("[1,0,0]", "[1,1,1]"), "[1,1,0]"),
               "false hit, TRANSFORM-5", 1 / unit);
  EXPECT_EQ(summary(judged(to_local, singular, "[1,1,0]")), "fault: false hit, TRANSFORM-5");
  EXPECT_EQ(summary(judged(to_local, singular, "[1,1,0]", any)), "convention");
  EXPECT_EQ(summary(judged(to_local, singular, not_finite, any)), "fault: not finite, TRANSFORM-5");
  EXPECT_EQ(summary(judged(to_local, singular, not_finite, nan)), "convention");
  EXPECT_EQ(summary(judged(to_local, regular, not_finite, nan)), "fault: not finite, TRANSFORM-4");
  EXPECT_EQ(summary(judged(to_local, regular, "[1,1,2]", any)).substr(0, 5), "fault");

  const Profile throws = profile_with({{"transform_singular", "error"}});
  Reply error;
  error.status = Reply::Status::error;
  EXPECT_EQ(judge(make_case(to_local, singular), error).verdict, Verdict::fault);
  EXPECT_EQ(judge(make_case(to_local, singular), error, throws).verdict, Verdict::convention);
  EXPECT_EQ(judge(make_case(to_local, regular), error, throws).verdict, Verdict::fault);
}

TEST(TransformMeasure, ANormalMustComeFromTheInverseTranspose) {
  constexpr std::string_view args = R"({"basis":[[2,0,0],[0,1,0],[0,0,1]],"normal":[6,4,0]})";
  EXPECT_EQ(summary(judged(to_normal, args, "[0.600001,0.8,0]")), "rounding");
  for (const auto* wrong : {"[0.9486833,0.3162278,0]", "[-0.6,-0.8,0]", "[3,4,0]", "[0,0,0]"}) {
    EXPECT_EQ(summary(judged(to_normal, args, wrong)), "fault: off, TRANSFORM-6") << wrong;
  }
  EXPECT_EQ(summary(judged(to_normal, args, "null")), "fault: false miss, TRANSFORM-6");
  constexpr std::string_view small = R"({"basis":[[1e-7,0,0],[0,1,0],[0,0,1]],"normal":[1,0,0]})";
  EXPECT_EQ(summary(judged(to_normal, small, "null")), "exact");
  EXPECT_EQ(summary(judged(to_normal, small, "[1,0,0]")), "convention");
}

TEST(TransformMeasure, EachColumnIsJudgedAtItsOwnScale) {
  const auto placed = [](const std::string& last, const std::string& origin) {
    return judged("transform.from_trs",
                  R"({"position":[1,0,0],"rotation":[0,0,0],"scale":[1024,1,1]})",
                  R"({"basis":[[1024,0,0],[0,1,0],)" + last + R"(],"origin":)" + origin + "}");
  };
  EXPECT_EQ(summary(placed("[0,0,1.0000001]", "[1,0,0]")), "exact");
  EXPECT_EQ(summary(placed("[0,0,1]", "[1.0000001,0,0]")), "rounding");
  expect_fault(placed("[0,0.001,1]", "[1,0,0]"), "off, TRANSFORM-1", 0.001 / unit);
  expect_fault(judged("transform.to_global", with_column("[0,0,4]", "[0,0,1]"), "[0,0,1]"),
               "off, TRANSFORM-3", 0.75 / unit);
}

}  // namespace
}  // namespace plumbline::conform::testing::transforms_test

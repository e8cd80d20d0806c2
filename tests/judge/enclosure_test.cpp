// The verdicts on volumes that are built around shapes (JUDGE-16, LAW-1) or from a matrix, and on
// angles and images of vectors.

#include "oracle/enclosure.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <fstream>

#include "conform/catalog/catalog.hpp"
#include "conform/generators/suite.hpp"
#include "conform/judge/allowances.hpp"
#include "conform/judge/profile_file.hpp"
#include "conform/wire/input_error.hpp"
#include "oracle/frustum.hpp"
#include "tests/judge/faults.hpp"

namespace plumbline::conform::testing::enclosure_test {
namespace {

/// The smallest sphere around these is the unit one at the origin.
constexpr std::string_view two_poles = R"({"points":[[-1,0,0],[1,0,0],[0,0.5,0]]})";

Judgement around_poles(double y, double radius, const Profile& profile = {}) {
  return judged("sphere.from_points", two_poles,
                fmt::format(R"({{"center":[0,{},0],"radius":{}}})", y, radius), profile);
}

TEST(Enclosure, ALooseSphereIsAConventionThatHasItsLooseness) {
  EXPECT_EQ(summary(around_poles(0, 1)), "exact");
  EXPECT_EQ(summary(around_poles(0, 1 + 32 * unit)), "rounding");
  EXPECT_EQ(around_poles(0, 1 + 32 * unit).caution, oracle::Caution::none);
  const Judgement loose = around_poles(0.25, 1.5);
  EXPECT_EQ(summary(loose), "convention");
  EXPECT_EQ(loose.clause, "JUDGE-16");
  EXPECT_EQ(loose.caution, oracle::Caution::loose);
  EXPECT_EQ(loose.looseness, 1.5);
  EXPECT_EQ(summary(around_poles(0, 4 + 1.0 / 64)), "convention");
  expect_fault(around_poles(0, 5), "off, JUDGE-16", (1 - 1.0 / 64) / unit);
  EXPECT_EQ(around_poles(0, 1e300).units, oracle::unbounded);
  EXPECT_EQ(around_poles(1e300, 1).units, oracle::unbounded);
}

TEST(Enclosure, PaddingAroundAPointHasNoFigure) {
  const Judgement padded = judged("sphere.from_points", R"({"points":[[1,0,0]]})",
                                  R"({"center":[1,0,0],"radius":0.001})");
  EXPECT_EQ(padded.caution, oracle::Caution::loose);
  EXPECT_EQ(padded.looseness, 1);
}

TEST(Enclosure, ADeclaredLoosenessBinds) {
  const Profile tight = profile_with({{"looseness", "1"}});
  const Judgement padded = around_poles(0, 1.001, tight);
  EXPECT_EQ(summary(padded), "fault: off, ENCLOSURE-3");
  EXPECT_EQ(padded.reason, "the profile declares looseness = 1");
  EXPECT_EQ(summary(around_poles(0, 1 + 32 * unit, tight)), "rounding");
  EXPECT_EQ(around_poles(0, 3, profile_with({{"looseness", "2"}})).verdict, Verdict::fault);

  const Profile roomy = profile_with({{"looseness", "1e9"}});
  EXPECT_EQ(around_poles(0, 1000, roomy).looseness, 1000);
  EXPECT_EQ(around_poles(0, 1100, roomy).verdict, Verdict::fault);
  const Operation& operation = *find_operation("sphere.merge");
  EXPECT_EQ(allowances(operation, tight).size(), 0U);
  EXPECT_EQ(allowances(operation, roomy),
            std::vector<std::string>{"looseness = 1000000000 (counts as 1024)"});
}

TEST(Enclosure, ALoosenessBelowOneIsRefused) {
  const auto path = std::filesystem::path(::testing::TempDir()) / "looseness.toml";
  std::ofstream(path) << "format = 1\n[conventions]\nlooseness = 0.5\n";
  try {
    read_profile(path);
    ADD_FAILURE() << "it was read";
  } catch (const InputError& error) {
    EXPECT_TRUE(std::string(error.what()).ends_with("looseness: expected a number of at least 1"))
        << error.what();
  }
  std::filesystem::remove(path);
}

TEST(Enclosure, ASphereThatFallsShortBreaksTheLaw) {
  expect_fault(around_poles(0, 1 - unit), "broken law, LAW-1", 1);
  expect_fault(around_poles(0, 0.5), "broken law, LAW-1", 0.5 / unit);
  expect_fault(around_poles(0, -1), "broken law, LAW-1", 2 / unit);
  expect_fault(around_poles(0.75, 1.25 - 2 * unit), "broken law, LAW-1", 2);
  EXPECT_EQ(summary(around_poles(0, 1 - 0x1p-50)), "rounding");

  Profile any = profile_with({{"sphere_rounding", "any"}, {"approximate_length", "0.125"}});
  any.everywhere.slack = greatest_slack;
  EXPECT_EQ(summary(around_poles(0, 1 - unit, any)), "convention");
  EXPECT_EQ(around_poles(0.75, 1.25 - 2 * unit, any).caution, oracle::Caution::loose);
  expect_fault(around_poles(0, 1 - 128 * unit, any), "broken law, LAW-1", 128);
}

TEST(Enclosure, TheCentreMayMoveAsFarAsTheRadiusAllows) {
  EXPECT_EQ(summary(around_poles(0x1p-10, 1 + 16 * unit)), "rounding");
}

TEST(Enclosure, OnlyTheLibrarysSphereIsExact) {
  constexpr std::string_view nested =
      R"({"a":{"center":[0,0,0],"radius":1},"b":{"center":[1,0,0],"radius":4}})";
  const auto merged = [](std::string_view args, std::string_view center, std::string_view radius) {
    return summary(judged("sphere.merge", args,
                          fmt::format(R"({{"center":{},"radius":{}}})", center, radius)));
  };
  EXPECT_EQ(merged(nested, "[1,0,0]", "4"), "exact");
  EXPECT_EQ(merged(nested, "[1,0,0]", "4.0000001"), "rounding");
  EXPECT_EQ(merged(nested, "[1,1e-30,0]", "4"), "rounding");

  constexpr std::string_view apart =
      R"({"a":{"center":[0,0,0],"radius":1},"b":{"center":[8,0,0],"radius":3}})";
  EXPECT_EQ(merged(apart, "[5,0,0]", "6.0000004"), "exact");
  EXPECT_EQ(merged(apart, "[5,0,0]", "6.000001"), "rounding");
  EXPECT_EQ(merged(apart, "[5.0000004,0,0]", "6.0000008"), "exact");
  EXPECT_EQ(merged(apart, "[5.0000004,0,0]", "6"), "fault: broken law, LAW-1");
  EXPECT_EQ(merged(apart, "[5,0,0]", R"("nan")"), "fault: not finite, ENCLOSURE-2");
  EXPECT_EQ(merged(apart, "[5,0,0]", R"("inf")"), "fault: not finite, ENCLOSURE-2");
}

std::string transformed_ball(std::string_view center, std::string_view basis) {
  return fmt::format(
      R"({{"sphere":{{"center":{},"radius":1}},"transform":{{"basis":{},"origin":[0,0,0]}}}})",
      center, basis);
}

TEST(Enclosure, AShearStretchesMoreThanItsLongestColumn) {
  const std::string sheared = transformed_ball("[0,0,0]", "[[1,0,0],[1,1,0],[0,0,1]]");
  const auto with_radius = [&](double radius) {
    return judged("sphere.transformed", sheared,
                  fmt::format(R"({{"center":[0,0,0],"radius":{}}})", radius));
  };
  const double golden = (1 + std::sqrt(5)) / 2;
  EXPECT_EQ(summary(with_radius(golden + unit)), "exact");
  expect_fault(with_radius(std::sqrt(2)), "broken law, LAW-1", (1 - std::sqrt(2) / golden) / unit);
  EXPECT_NEAR(with_radius(std::sqrt(3)).looseness, std::sqrt(3) / golden, 1e-12);
  // No double could tell this stretch from 1.
  EXPECT_EQ(summary(judged("sphere.transformed",
                           transformed_ball("[0,0,0]", "[[1,0,0],[1e-30,1,0],[0,0,1]]"),
                           R"({"center":[0,0,0],"radius":1})")),
            "rounding");
}

TEST(Enclosure, ASphereOffCentreNeedOnlyHoldTheEllipsoid) {
  // The image is the segment from (−4, 0, 0) to (4, 0, 0).
  const std::string needle = transformed_ball("[0,0,0]", "[[4,0,0],[0,0,0],[0,0,0]]");
  const auto with_radius = [&](double radius) {
    return judged("sphere.transformed", needle,
                  fmt::format(R"({{"center":[0,3,0],"radius":{}}})", radius));
  };
  EXPECT_EQ(summary(with_radius(5)), "convention");
  expect_fault(with_radius(5 - 8 * unit), "broken law, LAW-1", 2);
}

TEST(Enclosure, ACentreThatOverflowsNeedsAnInfiniteRadius) {
  const std::string huge = transformed_ball("[3e38,0,0]", "[[4,0,0],[0,1,0],[0,0,1]]");
  constexpr std::string_view op = "sphere.transformed";
  EXPECT_EQ(summary(judged(op, huge, R"({"center":["inf",0,0],"radius":"inf"})")), "exact");
  EXPECT_EQ(judged(op, huge, R"({"center":["inf",0,0],"radius":4})").verdict, Verdict::skipped);
}

TEST(Enclosure, WhatIsTooLargeIsRoundedOutward) {
  EXPECT_EQ(summary(judged("sphere.merge",
                           R"({"a":{"center":[-3e38,0,0],"radius":1e38},
                               "b":{"center":[3e38,0,0],"radius":1e38}})",
                           R"({"center":[0,0,0],"radius":"inf"})")),
            "exact");
  EXPECT_EQ(summary(judged("bounds.transformed",
                           R"({"box":{"min":[3e38,0,0],"max":[3e38,0,0]},
                  "transform":{"basis":[[2,0,0],[0,1,0],[0,0,1]],"origin":[0,0,0]}})",
                           R"({"min":[3.4028234663852886e38,0,0],"max":["inf",0,0]})")),
            "exact");
}

// Such points are often in one plane, and often on one sphere.
TEST(Enclosure, TheSmallestSphereOfPointsOnAGrid) {
  Random random(1);
  for (int n = 0; n < 1000; ++n) {
    std::string points = "[0,0,0]";
    for (int i = 0; i < 24; ++i) {
      const std::array xyz{random.integer(-2, 2), random.integer(-2, 2), random.integer(-2, 2)};
      points += fmt::format(",[{},{},{}]", xyz[0], xyz[1], xyz[2]);
    }
    const Case request = make_case("sphere.from_points", R"({"points":[)" + points + "]}");
    ASSERT_EQ(summary(judge(request, ask_library(request))), "exact") << points;
  }
}

TEST(Enclosure, TheSmallestSphereOfManyPointsOnOne) {
  // Every whole-number point at a distance of 225 from (7, 8, 9).
  constexpr int radius = 225;
  std::vector<Vec3> points;
  for (int x = -radius; x <= radius; ++x) {
    for (int y = -radius; y <= radius; ++y) {
      const int rest = radius * radius - x * x - y * y;
      const auto z = static_cast<int>(std::sqrt(std::max(rest, 0)));
      if (z * z != rest) continue;
      for (const int each : {z, -z}) {
        points.push_back(
            {static_cast<float>(x + 7), static_cast<float>(y + 8), static_cast<float>(each + 9)});
      }
    }
  }
  ASSERT_GT(points.size(), 2000U);
  const oracle::SphereAnswer ball = oracle::enclosure::sphere_from_points(points).answer;
  EXPECT_EQ(ball.center, Point(7, 8, 9));
  EXPECT_EQ(ball.radius, radius);
}

TEST(Enclosure, AnEmptyListBindsOnlyTheLibrary) {
  EXPECT_EQ(
      judged("sphere.from_points", R"({"points":[]})", R"({"center":[0,0,0],"radius":0})").reason,
      "outside the domain: there are no points");
  EXPECT_EQ(
      judged("bounds.from_points", R"({"points":[]})", R"({"min":[0,0,0],"max":[0,0,0]})").reason,
      "outside the domain: there are no points");
}

TEST(Enclosure, ABoundsMayBeLooseButNotShort) {
  const auto around_two = [](std::string_view min, std::string_view max,
                             const Profile& profile = {}) {
    return judged("bounds.from_points", R"({"points":[[7,7,7],[8,8,8]]})",
                  fmt::format(R"({{"min":{},"max":{}}})", min, max), profile);
  };
  EXPECT_EQ(summary(around_two("[7,7,7]", "[8,8,8]")), "exact");
  EXPECT_EQ(around_two("[6,6,6]", "[8,8,8]").looseness, 2);
  EXPECT_EQ(summary(around_two("[0,0,0]", "[8,8,8]")), "fault: off, JUDGE-16");
  expect_fault(around_two("[8,8,8]", "[7,7,7]"), "broken law, LAW-1", 1 / (8 * unit));
  EXPECT_EQ(summary(around_two(R"(["nan",7,7])", "[8,8,8]")), "fault: not finite, ENCLOSURE-5");
  EXPECT_EQ(summary(around_two("[7,7,7]", R"([8,8,"inf"])")), "fault: not finite, ENCLOSURE-5");
  EXPECT_EQ(summary(around_two("[7.0000001,7,7]", "[8,8,8]")), "rounding");
  expect_fault(around_two("[7.0000005,7,7]", "[8,8,8]"), "broken law, LAW-1", 1);
  EXPECT_EQ(
      summary(around_two("[7.0000005,7,7]", "[8,8,8]", profile_with({{"aabb_rounding", "any"}}))),
      "convention");
}

TEST(Enclosure, ATransformedBoundsIsRoundedOutward) {
  const auto with_max = [](double x) {
    return summary(judged("bounds.transformed",
                          R"({"box":{"min":[0,0,0],"max":[1,1,1]},
                  "transform":{"basis":[[1,0,0],[9.313225746154785e-10,1,0],[0,0,1]],"origin":[0,0,0]}})",
                          fmt::format(R"({{"min":[0,0,0],"max":[{},1,1]}})", x)));
  };
  EXPECT_EQ(with_max(1 + 2 * unit), "exact");
  EXPECT_EQ(with_max(1 + 0x1p-30), "rounding");
  EXPECT_EQ(with_max(1), "fault: broken law, LAW-1");
}

/// A camera at the origin that looks along −Z, from 1 to infinity.
constexpr std::string_view endless_view =
    R"({"matrix":[[0.75,0,0,0],[0,0.75,0,0],[0,0,-1,-1],[0,0,-2,0]],"depth":"-1..1"})";

Judgement with_ends(std::string_view near, std::string_view far, const Profile& profile = {},
                    std::string_view args = endless_view) {
  return judged("frustum.from_matrix", args,
                fmt::format("[{},{},[0.6,0,-0.8,0],[0,-0.6,-0.8,0],[-0.6,0,-0.8,0],[0,0.6,-0.8,0]]",
                            near, far),
                profile);
}

TEST(FromMatrix, APlaneAtInfinityMustMeanTheSame) {
  constexpr std::string_view near = "[0,0,-1,-1]";
  EXPECT_EQ(summary(with_ends(near, "[0,0,0,1]")), "exact");
  for (const std::string_view far : {"[0,0,0,0]", "[0,0,0,2]", R"([0,0,0,"inf"])", "[0,0,1,1e7]"}) {
    EXPECT_EQ(summary(with_ends(near, far)), "rounding") << far;
  }
  constexpr std::string_view no_number = R"(["nan","nan","nan","inf"])";
  EXPECT_EQ(summary(with_ends(near, no_number)), "fault: not finite, FRUSTUM-11");
  for (const std::string_view word : {"not finite", "any"}) {
    const Profile profile = profile_with({{"plane_degenerate", word}});
    EXPECT_EQ(summary(with_ends(near, no_number, profile)), "convention");
    EXPECT_EQ(with_ends(no_number, no_number, profile).verdict, Verdict::fault);
    EXPECT_EQ(with_ends(near, R"([0,0,1,"nan"])", profile).verdict, Verdict::convention);
    for (const std::string_view far : {"[0,0,0,-1]", R"([0,0,0,"-inf"])", "[0,0,1,1000]"}) {
      EXPECT_EQ(with_ends(near, far, profile).verdict, Verdict::fault) << far;
    }
  }
}

TEST(FromMatrix, ADistantFarPlaneHidesNoErrorInTheNearOne) {
  // Reversed depth, from about 1 to 2^20.
  constexpr std::string_view deep =
      R"({"matrix":[[0.75,0,0,0],[0,0.75,0,0],[0,0,9.5367431640625e-7,-1],[0,0,1,0]],"depth":"1..0"})";
  constexpr std::string_view far = "[0,0,1,1048576]";
  EXPECT_EQ(summary(with_ends("[0,0,-1,-1]", far, {}, deep)), "exact");
  EXPECT_EQ(summary(with_ends("[0,0,-1,-1.001]", far, {}, deep)), "fault: off, FRUSTUM-10");
  EXPECT_EQ(summary(with_ends("[0,0,-1,1]", far, {}, deep)), "fault: off, FRUSTUM-10");
  EXPECT_EQ(summary(with_ends("[0,0,-1,-1]", "[0,0,0,1]", {}, deep)), "fault: off, FRUSTUM-10");
}

TEST(FromMatrix, ASubnormalOffsetHasTheLeastUnit) {
  const Judgement judgement = judged(
      "frustum.from_matrix",
      R"({"matrix":[[0,0,0,0],[0,0,0,0],[0,-1e38,0,0],[0,0.01,0,0]],"depth":"0..1"})",
      "[[0,0,0,0],[0,0,0,1],[0,0,0,1],[0,0,1,-9.99994610111476e-41],[0,0,0,1],[0,0,-1,1e-40]]");
  EXPECT_EQ(summary(judgement), "rounding");
  EXPECT_LE(judgement.units, 1);
}

TEST(FromMatrix, AllOfSpaceMeasuresAsAFarPlaneBeyondBinary32) {
  const auto units_of_all_of_space = [](float depth_per_metre) {
    constexpr DepthRange depth = DepthRange::zero_to_one;
    const Matrix4 matrix{{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, -depth_per_metre, 0}, {0, 0, 0, 1}}}};
    const auto exact = oracle::frustum::from_matrix(matrix, depth, {});
    oracle::frustum::Sides given = exact.answer;
    given[1] = {{}, 1};
    return oracle::frustum::measure_matrix(matrix, depth, {given, exact, {}}).at(1).units;
  };
  EXPECT_EQ(units_of_all_of_space(0x1p-130F), 0);
  EXPECT_GT(units_of_all_of_space(0x1p-120F), 1000);
}

TEST(FromMatrix, ANormalMayHaveAnyLengthButNotFaceOut) {
  const Profile any = profile_with({{"frustum_normals", "any length"}});
  expect_fault(with_ends("[0,0,-2,-2]", "[0,0,0,2]"), "off, FRUSTUM-10", 1 / unit);
  EXPECT_EQ(summary(with_ends("[0,0,-2,-2]", "[0,0,0,2]", any)), "convention");
  EXPECT_EQ(with_ends("[0,0,2,2]", "[0,0,0,2]", any).verdict, Verdict::fault);
  EXPECT_EQ(with_ends("[0,0,-2,-1]", "[0,0,0,2]", any).verdict, Verdict::fault);
}

TEST(FromMatrix, AFrustumAgreesWithTheMatrixThatItCarries) {
  using oracle::frustum::Agreement;
  constexpr DepthRange depth = DepthRange::zero_to_one;
  const auto after = [](const Matrix4& matrix, auto change) {
    Frustum frustum = oracle::frustum::rounded_planes(matrix, depth);
    change(frustum.planes[1]);
    return oracle::frustum::agreement(frustum, matrix, depth);
  };
  const Matrix4 cube;
  EXPECT_EQ(after(cube, [](HalfSpace&) {}), Agreement::exact);
  EXPECT_EQ(after(cube, [](HalfSpace& far) { far.w += 0x4p-23F; }), Agreement::within_rounding);
  EXPECT_EQ(after(cube, [](HalfSpace& far) { far.w += 0x5p-23F; }), Agreement::none);
  EXPECT_EQ(after(cube, [](HalfSpace& far) { far.normal.x = 0x4p-24F; }),
            Agreement::within_rounding);
  EXPECT_EQ(after(cube, [](HalfSpace& far) { far.normal.x = 0x5p-24F; }), Agreement::none);
  EXPECT_EQ(after(cube, [](HalfSpace& far) { far.normal.x = NAN; }), Agreement::none);

  const Matrix4 endless{{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, -1, -1}, {0, 0, -1, 0}}}};
  EXPECT_EQ(after(endless, [](HalfSpace&) {}), Agreement::within_rounding);
  EXPECT_EQ(after(endless, [](HalfSpace& far) { far.normal.z = 0x1p-30F; }), Agreement::none);
}

TEST(Vectors, AnAngleWithOnlyTheRightCosineIsAConvention) {
  const auto between = [](std::string_view b, std::string_view result,
                          const Profile& profile = {}) {
    return judged("vector.angle", fmt::format(R"({{"a":[1,0,0],"b":{}}})", b), result, profile);
  };
  EXPECT_EQ(summary(between("[1,1e-30,0]", "1e-30")), "exact");
  EXPECT_EQ(summary(between("[1,1e-30,0]", "1.001e-30")), "rounding");
  EXPECT_EQ(summary(between("[3e38,1e-45,0]", "1e-45")), "exact");
  EXPECT_EQ(summary(between("[3e38,1e-45,0]", "0")), "rounding");
  EXPECT_EQ(summary(between("[1,3e-4,0]", "0")), "convention");
  expect_fault(between("[1,0.01,0]", "0"), "off, VECTOR-8", 0.5e-4 / unit);
  EXPECT_EQ(summary(between("[0,1,0]", "-1.5707964")), "fault: off, VECTOR-8");
  EXPECT_EQ(summary(between("[0,1,0]", "4.712389")), "fault: off, VECTOR-8");
  const Profile rough = profile_with({{"approximate_angle", "0.01"}});
  EXPECT_EQ(summary(between("[0,1,0]", "1.58", rough)), "convention");
  EXPECT_EQ(between("[0,1,0]", "1.59", rough).verdict, Verdict::fault);
  EXPECT_EQ(between("[0,0,0]", "0").reason, "outside the domain: a vector is zero");
  EXPECT_EQ(judged("vector.angle", R"({"a":[0,0,0],"b":[1,0,0]})", "0").verdict, Verdict::skipped);
}

TEST(Vectors, AZeroDirectionFollowsVectorShort) {
  const auto under = [](std::string_view word) { return profile_with({{"vector_short", word}}); };
  constexpr std::string_view onto_zero = R"({"v":[1,2,3],"onto":[0,0,0]})";
  constexpr std::string_view zero_normal = R"({"v":[1,2,3],"normal":[0,0,0]})";
  constexpr std::string_view no_number = R"(["nan","nan","nan"])";
  EXPECT_EQ(summary(judged("vector.reflect", zero_normal, "[1,2,3]")), "exact");
  EXPECT_EQ(summary(judged("vector.project", onto_zero, no_number)),
            "fault: not finite, VECTOR-10");
  EXPECT_EQ(summary(judged("vector.project", onto_zero, no_number, under("not finite"))),
            "convention");
  EXPECT_EQ(judged("vector.project", onto_zero, "[1,0,0]", under("not finite")).verdict,
            Verdict::fault);
  EXPECT_EQ(summary(judged("vector.reflect", zero_normal, "[-1,2,3]", under("positive x"))),
            "convention");
  EXPECT_EQ(judged("vector.project", R"({"v":[1,2,3],"onto":[0,1e-20,0]})", no_number,
                   under("not finite"))
                .verdict,
            Verdict::fault);
  EXPECT_EQ(summary(judge(make_case("vector.project", onto_zero), {Reply::Status::error},
                          under("error"))),
            "convention");
}

TEST(Vectors, AQuaternionNeverScales) {
  EXPECT_EQ(summary(judged("quat.rotate", R"({"q":[0,0,1,1],"v":[1,0,0]})", "[0,1,0]")), "exact");
  expect_fault(judged("quat.rotate", R"({"q":[0,0,1,1],"v":[1,0,0]})", "[0,2,0]"), "off, VECTOR-12",
               1 / unit);
  EXPECT_EQ(judged("quat.rotate", R"({"q":[0,0,0,0],"v":[1,0,0]})", "[1,0,0]").reason,
            "outside the domain: a quaternion is zero");
}

}  // namespace
}  // namespace plumbline::conform::testing::enclosure_test

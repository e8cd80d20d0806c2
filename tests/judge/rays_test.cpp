// The measures of triangles, planes, spheres and segments (JUDGE-2 to JUDGE-5), and their switches.

#include <cmath>

#include "tests/judge/faults.hpp"

namespace plumbline::conform::testing::rays_test {
namespace {

constexpr std::string_view ray = "geometry3d.ray_intersects_triangle";
constexpr std::string_view segment = "geometry3d.segment_intersects_triangle";
constexpr std::string_view sphere = "geometry3d.segment_intersects_sphere";
constexpr std::string_view pair = "geometry3d.get_closest_points_between_segments";

std::string at_triangle(std::string_view path) {
  return "{" + std::string(path) + R"(,"a":[0,0,0],"b":[1,0,0],"c":[0,1,0]})";
}

std::string at_sphere(std::string_view path) {
  return "{" + std::string(path) + R"(,"sphere_position":[0,0,0],"sphere_radius":1})";
}

std::string at_floor(std::string_view path) {
  return R"({"plane":{"normal":[0,1,0],"d":0},)" + std::string(path) + "}";
}

TEST(TriangleMeasure, ADecisionIsAsWrongAsTheRayIsFarFromTheEdge) {
  expect_fault(
      judged(ray, at_triangle(R"("from":[0.5,-0.0005,1],"dir":[0,0,-1])"), "[0.5,-0.0005,0]"),
      "false hit, TRIANGLE-8", 0.0005 / unit);
  expect_fault(judged(ray, at_triangle(R"("from":[0.5,0.001,1],"dir":[0,0,-1])"), "null"),
               "false miss, TRIANGLE-1", 0.001 / unit);
  EXPECT_EQ(
      summary(judged(ray, at_triangle(R"("from":[0.5,-1e-6,1],"dir":[0,0,-1])"), R"({"t":1})")),
      "rounding");
}

TEST(TriangleMeasure, AHitBehindTheStartOrPastTheEndIsFalse) {
  expect_fault(judged(ray, at_triangle(R"("from":[0.25,0.25,0.5],"dir":[0,0,1])"), R"({"t":-0.5})"),
               "false hit, TRIANGLE-9", 0.5 / unit);
  expect_fault(judged(segment, at_triangle(R"("from":[0.25,0.25,1],"to":[0.25,0.25,0.25])"),
                      "[0.25,0.25,0]"),
               "false hit, TRIANGLE-11", 0.25 / unit);
}

TEST(TriangleMeasure, AGrazingHitMaySlideAlongTheRay) {
  const std::string args = at_triangle(R"("from":[-0.75,0.25,0.0001],"dir":[1,0,-0.0001])");
  EXPECT_EQ(summary(judged(ray, args, R"({"t":1.01})")), "rounding");
  EXPECT_EQ(summary(judged(ray, args, "[0.25,0.26,0]")), "fault: off, TRIANGLE-1");
}

TEST(TriangleMeasure, SwitchesExcuseWhatTheyDescribeAndNoMore) {
  const Profile cutoff = profile_with({{"triangle_determinant", "1e-5"}});
  constexpr std::string_view small =
      R"({"from":[0.001,0.001,1],"dir":[0,0,-1],"a":[0,0,0],"b":[0.003,0,0],"c":[0,0.003,0]})";
  constexpr std::string_view larger =
      R"({"from":[0.001,0.001,1],"dir":[0,0,-1],"a":[0,0,0],"b":[0.004,0,0],"c":[0,0.004,0]})";
  EXPECT_EQ(summary(judged(ray, small, "null")), "fault: false miss, TRIANGLE-1");
  EXPECT_EQ(summary(judged(ray, small, "null", cutoff)), "convention");
  EXPECT_EQ(summary(judged(ray, larger, "null", cutoff)), "fault: false miss, TRIANGLE-1");

  const std::string starts_on = at_triangle(R"("from":[0.25,0.25,0],"to":[0.25,0.25,1])");
  EXPECT_EQ(summary(judged_strictly(segment, starts_on, R"({"t":0})")),
            "fault: false hit, TRIANGLE-9");
  EXPECT_EQ(summary(judged_strictly(segment, starts_on, R"({"t":0})",
                                    profile_with({{"triangle_start_on", "hit"}}))),
            "convention");
  const std::string ends_on = at_triangle(R"("from":[0.25,0.25,1],"to":[0.25,0.25,0])");
  EXPECT_EQ(summary(judged_strictly(segment, ends_on, "null")), "fault: false miss, TRIANGLE-1");
  EXPECT_EQ(summary(judged_strictly(segment, ends_on, "null",
                                    profile_with({{"triangle_end_on", "miss"}}))),
            "convention");
}

TEST(SphereMeasure, TheExitIsNotTheEntry) {
  const std::string through = at_sphere(R"("from":[-4,0,0],"to":[4,0,0])");
  EXPECT_EQ(summary(judged(sphere, through, R"({"t":0.375})")), "rounding");
  expect_fault(judged(sphere, through, R"({"position":[1,0,0],"normal":[1,0,0]})"), "off, SPHERE-1",
               0.2 / unit);
  EXPECT_EQ(summary(judged(sphere, through, R"({"t":0.625})",
                           profile_with({{"sphere_inside_start", "exit"}}))),
            "fault: off, SPHERE-1");
  expect_fault(judged(sphere, through, "null"), "false miss, SPHERE-1", 0.25 / unit);
}

// JUDGE-4.
TEST(SphereMeasure, ANormalsAngleCountsTimesTheRadius) {
  const std::string far = at_sphere(R"("from":[-1024,0,0],"to":[4,0,0])");
  EXPECT_EQ(summary(judged(sphere, far, R"({"position":[-1,0,0],"normal":[-1,0.001,0]})")),
            "rounding");
  expect_fault(judged(sphere, far, R"({"position":[-1,0,0],"normal":[1,0,0]})"), "off, SPHERE-2",
               2 / (1024 * unit));
  expect_fault(judged(sphere, far, R"({"position":[-1,0,0],"normal":[-1.001,0,0]})"),
               "off, SPHERE-2", 0.001 / unit);
}

TEST(SphereMeasure, AnInsideStartNeedsItsOwnSwitch) {
  const std::string inside = at_sphere(R"("from":[0,0,0],"to":[4,0,0])");
  const Profile exit = profile_with({{"sphere_inside_start", "exit"}});
  const Profile start = profile_with({{"sphere_inside_start", "start"}});
  EXPECT_EQ(summary(judged(sphere, inside, R"({"t":0.25})")), "fault: false hit, SPHERE-6");
  EXPECT_EQ(summary(judged(sphere, inside, R"({"t":0.25})", exit)), "convention");
  EXPECT_EQ(summary(judged(sphere, inside, R"({"t":0,"normal":[0,0,0]})", start)), "convention");
  EXPECT_EQ(judged(sphere, inside, R"({"t":0})", exit).verdict, Verdict::fault);
  EXPECT_EQ(judged(sphere, inside, R"({"t":0.25})", start).verdict, Verdict::fault);
  EXPECT_EQ(summary(judged(sphere, at_sphere(R"("from":[1,0,0],"to":[4,0,0])"), R"({"t":0})")),
            "fault: false hit, SPHERE-7");
}

TEST(SphereMeasure, ATangentIsRoundingUnlessStrict) {
  const std::string tangent = at_sphere(R"("from":[-4,1,0],"to":[4,1,0])");
  EXPECT_EQ(summary(judged(sphere, tangent, R"({"t":0.5})")), "rounding");
  EXPECT_EQ(summary(judged_strictly(sphere, tangent, R"({"t":0.5})")),
            "fault: false hit, SPHERE-5");
  EXPECT_EQ(summary(judged_strictly(sphere, tangent, R"({"t":0.5})",
                                    profile_with({{"sphere_tangent", "hit"}}))),
            "convention");
}

// JUDGE-3.
TEST(SegmentMeasure, APairIsAsWrongAsItIsTooLongOrAskew) {
  expect_fault(
      judged(pair, R"({"p1":[0,0,0],"p2":[4,0,0],"q1":[1,1,0],"q2":[2,2,0]})", "[[0,0,0],[1,1,0]]"),
      "off, SEGMENT-4", 1 / (1 + std::sqrt(2.0) / 4) / (4 * unit));
  // Each point is nearly the closest to the other, but the segments cross.
  expect_fault(judged(pair, R"({"p1":[0,0,0],"p2":[4,0,0],"q1":[0,-0.002,0],"q2":[4,0.002,0]})",
                      "[[0,0,0],[0,-0.002,0]]"),
               "off, SEGMENT-4", 0.002 / (4 * unit));
}

TEST(SegmentMeasure, AnyClosestPairPassesButOnlyOnTheSegments) {
  constexpr std::string_view parallel = R"({"p1":[0,0,0],"p2":[2,0,0],"q1":[1,1,0],"q2":[3,1,0]})";
  EXPECT_EQ(summary(judged(pair, parallel, "[[1,0,0],[1,1,0]]")), "exact");
  EXPECT_EQ(summary(judged(pair, parallel, "[[2,0,0],[2,1,0]]")), "rounding");
  EXPECT_EQ(summary(judged(pair, parallel, "[[3,0,0],[3,1,0]]")), "fault: off, SEGMENT-4");
  EXPECT_EQ(summary(judged(pair, parallel, "[[1,1,0],[1,0,0]]")), "fault: off, SEGMENT-4");
}

TEST(SegmentMeasure, AClosestPointMayNotSlideOrIgnoreTheCap) {
  constexpr std::string_view capped = "geometry3d.get_closest_point_to_segment";
  expect_fault(judged(capped, R"({"point":[1,4,0],"s1":[0,0,0],"s2":[4,0,0]})", "[1.001,0,0]"),
               "off, SEGMENT-1", 0.0005 / (4 * unit));
  constexpr std::string_view beyond = R"({"point":[6,2,0],"s1":[0,0,0],"s2":[4,0,0]})";
  EXPECT_EQ(summary(judged(capped, beyond, "[6,0,0]")), "fault: off, SEGMENT-1");
  EXPECT_EQ(summary(judged("geometry3d.get_closest_point_to_segment_uncapped", beyond, "[4,0,0]")),
            "fault: off, SEGMENT-2");
}

TEST(PlaneMeasure, TheOtherWindingIsAFaultOrAConvention) {
  constexpr std::string_view points = R"({"a":[0,0,1],"b":[1,0,1],"c":[0,1,1]})";
  const Profile other = profile_with({{"plane_winding", "counterclockwise"}});
  EXPECT_EQ(summary(judged("plane.from_points", points, R"({"normal":[0,0,1],"d":1})")),
            "fault: off, PLANE-1");
  EXPECT_EQ(summary(judged("plane.from_points", points, R"({"normal":[0,0,1],"d":1})", other)),
            "convention");
  EXPECT_EQ(summary(judged("plane.from_points", points, R"({"normal":[0,0,1],"d":-1})", other)),
            "fault: off, PLANE-1");
  EXPECT_EQ(summary(judged("plane.from_points", points, R"({"normal":[0,0,0],"d":0})")),
            "fault: false miss, PLANE-1");
}

TEST(PlaneMeasure, TheSignOfADistanceIsADecision) {
  const std::string just_above = at_floor(R"("point":[1,1e-20,0])");
  EXPECT_EQ(summary(judged("plane.distance_to", just_above, "2e-20")), "exact");
  EXPECT_EQ(summary(judged("plane.distance_to", just_above, "0")), "rounding");
  EXPECT_EQ(summary(judged_strictly("plane.distance_to", just_above, "0")), "fault: off, PLANE-7");
  expect_fault(judged("plane.distance_to", at_floor(R"("point":[0,1,0])"), "1.001"), "off, PLANE-6",
               0.001 / unit);
  expect_fault(judged("plane.project", at_floor(R"("point":[0,1,0])"), "[0,2,0]"), "off, PLANE-8",
               2 / unit);
}

TEST(PlaneMeasure, SwitchesExcuseWhatTheyDescribeAndNoMore) {
  constexpr std::string_view op = "plane.intersects_ray";
  const std::string away = at_floor(R"("from":[0,0.5,0],"dir":[0,1e6,0])");
  expect_fault(judged(op, away, "[0,0,0]"), "false hit, PLANE-13", 1 / unit);
  EXPECT_EQ(summary(judged(op, away, "[0,0,0]", profile_with({{"plane_reach", "1e-6"}}))),
            "convention");
  EXPECT_EQ(judged(op, away, "[0,0,0]", profile_with({{"plane_reach", "1e-7"}})).verdict,
            Verdict::fault);

  EXPECT_EQ(summary(judged(op, away, "[0,0.5,0]", profile_with({{"plane_reach", "1e-6"}}))),
            "convention");
  EXPECT_EQ(judged(op, away, "[0,0.25,0]", profile_with({{"plane_reach", "1e-6"}})).verdict,
            Verdict::fault);

  const std::string slow = at_floor(R"("from":[0,1,0],"dir":[0,-1e-7,0])");
  EXPECT_EQ(summary(judged(op, slow, "null")), "fault: false miss, PLANE-9");
  EXPECT_EQ(summary(judged(op, slow, "null", profile_with({{"plane_denominator", "1e-6"}}))),
            "convention");

  const std::string lying = at_floor(R"("from":[1,0,0],"dir":[1,0,0])");
  EXPECT_EQ(summary(judged_strictly(op, lying, R"({"t":0})")), "fault: false hit, PLANE-11");
  EXPECT_EQ(summary(judged_strictly(op, lying, R"({"t":0})",
                                    profile_with({{"plane_lying_in", "start"}}))),
            "convention");
}

}  // namespace
}  // namespace plumbline::conform::testing::rays_test

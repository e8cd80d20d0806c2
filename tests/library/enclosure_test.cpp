// The builders of bounding volumes: refusals, long lists, and the last bit of a radius.

#include <gmock/gmock.h>

#include <algorithm>
#include <numbers>
#include <vector>

#include "plumbline/detail/volumes/smallest_sphere.hpp"
#include "refusals.hpp"
#include "scenes.hpp"

namespace plumbline::test::enclosure_test {
namespace {

/// The least radius with which a sphere at `center` holds the points, in doubles.
double reach_from(const Vec3& center, const std::vector<Vec3>& points) {
  double most = 0;
  for (const Vec3& point : points) {
    const Point offset = widened(point) - widened(center);
    most = std::max(most, dot(offset, offset));
  }
  return std::sqrt(most);
}

TEST(Enclosure, AListMustHaveFinitePoints) {  // ENCLOSURE-9
  const std::vector<Vec3> broken{Vec3::zero, {1, infinity, 0}};
  EXPECT_THAT([] { Sphere::from_points({}); }, is_refused_with("points must not be empty"));
  EXPECT_THAT([] { Bounds::from_points({}); }, is_refused_with("points must not be empty"));
  EXPECT_THAT([&] { Sphere::from_points(broken); }, is_refused_with("points[1] must be finite"));
  EXPECT_THAT([&] { Bounds::from_points(broken); }, is_refused_with("points[1] must be finite"));
  EXPECT_FALSE(Sphere::try_from_points({}) || Sphere::try_from_points(broken));
  EXPECT_FALSE(Bounds::try_from_points({}) || Bounds::try_from_points(broken));
}

TEST(Enclosure, EveryRouteFindsTheSameCentre) {  // ENCLOSURE-3
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    Scene scene(seed, true);
    std::vector<Vec3> points(1 + seed % 70);
    for (Vec3& point : points) {
      const Point p = seed % 2 == 0 ? scene.vector() : scene.unit();
      // Quarters put many points on one line, plane or sphere.
      const auto snapped = [&](double x) { return seed % 3 == 0 ? std::round(x * 4) / 4 : x; };
      point = detail::narrowed({snapped(p.x), snapped(p.y), seed % 5 == 0 ? 0 : snapped(p.z)});
    }
    const Vec3 usual = detail::smallest_sphere_center(points);
    for (const std::size_t passes : {0U, 2U}) {
      const Vec3 other = detail::smallest_sphere_center(points, passes);
      for (std::size_t i = 0; i < 3; ++i) ASSERT_NEAR(other[i], usual[i], 0x1p-23) << seed;
    }
  }
}

TEST(Enclosure, PointsInTheWorstOrderAreShuffled) {  // ENCLOSURE-9
  // Each is outside the sphere of those before it. In this order, Welzl's algorithm would not end
  // before the test's time limit.
  std::vector<Vec3> spiral(200'000);
  for (std::size_t i = 0; i < spiral.size(); ++i) {
    const auto t = static_cast<double>(i);
    spiral[i] = detail::narrowed(Scene::unit({std::cos(t), std::sin(t), std::sin(t * 0.37)}) * t);
  }
  const Sphere sphere = Sphere::from_points(spiral);
  EXPECT_LE(reach_from(sphere.center, spiral), sphere.radius);
  EXPECT_GT(reach_from(sphere.center, spiral), step_down(sphere.radius));
  EXPECT_NEAR(reach_from(detail::smallest_sphere_center(spiral, 0), spiral), sphere.radius, 0.05);
}

TEST(Enclosure, WhatRoundsNothingDoesNotGrow) {  // ENCLOSURE-8
  const Sphere sphere{{1, 2, 3}, 0.1F};
  const Transform turned{{{Vec3::up * 2, Vec3::left, Vec3::forward * 0.5F}}, {8, 0, 0}};
  EXPECT_EQ(sphere.transformed({}), sphere);
  EXPECT_EQ(sphere.transformed(turned), (Sphere{{6, 2, -1.5F}, 0.2F}));
  EXPECT_EQ((Sphere{{-3, 0, 0}, 1}.merge({{4, 0, 0}, 2})), (Sphere{{1, 0, 0}, 5}));
}

TEST(Enclosure, AStretchThatDoublesLoseStillCounts) {  // ENCLOSURE-8
  const Transform sheared{{{Vec3{1, 0x1p-70F, 0}, Vec3::up * 0.5F, Vec3::back}}, Vec3::zero};
  EXPECT_EQ((Sphere{Vec3::zero, 1}.transformed(sheared).radius), step_up(1));
}

TEST(Enclosure, AShearStretchesMoreThanAnyColumn) {  // ENCLOSURE-4
  const Transform sheared{{{Vec3::right, Vec3{1, 1, 0}, Vec3::back}}, Vec3::zero};
  const float radius = Sphere{Vec3::zero, 1}.transformed(sheared).radius;
  EXPECT_GE(radius, std::numbers::phi);
  EXPECT_LT(step_down(radius), std::numbers::phi);
}

TEST(Enclosure, WhatOverflowsIsStillEnclosed) {  // ENCLOSURE-7, ENCLOSURE-8
  const Vec3 corner = Vec3::one * greatest;
  const Transform doubling{{{Vec3::right * 2, Vec3::up * 2, Vec3::back * 2}}, Vec3::zero};
  EXPECT_EQ(Sphere::from_points(std::vector{corner, -corner, Vec3::zero}),
            (Sphere{Vec3::zero, infinity}));
  EXPECT_EQ((Sphere{corner, 0}.transformed(doubling).radius), infinity);
  EXPECT_EQ((Bounds{corner, corner}.transformed(doubling)), (Bounds{corner, corner * infinity}));
}

TEST(Enclosure, AnEmptyBoxStaysEmpty) {  // ENCLOSURE-7
  const Bounds empty{Vec3::one, Vec3::zero};
  EXPECT_EQ(empty.transformed(Transform::from_trs(Vec3::one, Vec3::one, -Vec3::one)), empty);
}

TEST(Angle, IsAccurateAtBothEnds) {  // VECTOR-9
  for (int exponent = -149; exponent < -12; ++exponent) {
    const float small = std::ldexp(1.0F, exponent);
    EXPECT_EQ(angle_between({3, 0, 0}, {1, small, 0}), small);
    EXPECT_EQ(angle_between({3, 0, 0}, {-1, small, 0}),
              static_cast<float>(std::numbers::pi - small));
  }
  EXPECT_EQ(angle_between({1, 0, 0}, {greatest, least, 0}), least);
  EXPECT_EQ(angle_between({1, 2, 3}, {3, 6, 9}), 0);
  EXPECT_EQ(angle_between({1, 2, 3}, Vec3::zero), 0);
}

}  // namespace
}  // namespace plumbline::test::enclosure_test

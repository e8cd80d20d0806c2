// The oracle's answer and measure for `hull.build`.

#include <gtest/gtest.h>

#include <algorithm>
#include <limits>

#include "oracle/collision.hpp"
#include "oracle/hull_build.hpp"
#include "oracle/mesh_residuals.hpp"
#include "tests/judge/small_meshes.hpp"

namespace plumbline::oracle::hull_build::hull_oracle_test {
namespace {

using Indices = std::vector<int>;
using Triangles = std::vector<std::array<int, 3>>;

/// A pyramid on the square 1, 2, 3, 4. Point 0 is within its base, 6 is within an edge, 7 is 1/4
/// above the base, and 8 repeats the apex.
const std::vector<Vec3> pyramid{{2, 2, 0}, {0, 0, 0}, {4, 0, 0},     {4, 4, 0}, {0, 4, 0},
                                {2, 2, 4}, {2, 0, 0}, {2, 2, 0.25F}, {2, 2, 4}};
const Indices corners{1, 2, 3, 4, 5};
const Triangles faces{{1, 2, 5}, {1, 3, 2}, {1, 4, 3}, {1, 5, 4}, {2, 3, 5}, {3, 4, 5}};

double size(const std::vector<Vec3>& points, const Answer& given, const Conventions& rules = {}) {
  return mesh::greatest_size(measure(points, {given, build(points), rules}));
}

Triangles with_base(Triangles base) {
  base.insert(base.end(), {{1, 2, 5}, {1, 5, 4}, {2, 3, 5}, {3, 4, 5}});
  return base;
}

TEST(HullOracle, GivesTheLibrarysChoice) {
  const Ruling<Answer> ruling = build(pyramid);
  EXPECT_EQ(ruling.answer.vertices, corners);
  EXPECT_EQ(ruling.answer.triangles, faces);
  EXPECT_EQ(ruling.scale, 4);
  EXPECT_THROW(build({{std::numeric_limits<float>::quiet_NaN(), 0, 0}}), Refusal);
}

TEST(HullOracle, AFlatHullHasCornersAlone) {
  const auto vertices = [](const std::vector<Vec3>& points) {
    EXPECT_EQ(build(points).answer.triangles, Triangles{});
    return build(points).answer.vertices;
  };
  EXPECT_EQ(vertices({}), Indices{});
  EXPECT_EQ(vertices({{0, 1, 1}, {-0.0F, 1, 1}}), Indices{0});
  EXPECT_EQ(vertices({{1, 1, 1}, {3, 3, 3}, {2, 2, 2}, {0, 0, 0}}), (Indices{1, 3}));
  EXPECT_EQ(vertices({{0, 1, 1}, {0, 0, 0}, {0, 4, 0}, {0, 2, 2}, {0, 0, 4}, {0, 0, 2}}),
            (Indices{1, 2, 4}));
}

TEST(HullOracle, OtherRightAnswersHaveNoError) {
  EXPECT_EQ(size(pyramid, {{8, 4, 3, 2, 1, 5, 0, 6}}), 0);
  EXPECT_EQ(size(pyramid, {corners, with_base({{2, 1, 4}, {2, 4, 3}})}), 0);
  EXPECT_EQ(
      size(pyramid, {{0, 1, 2, 3, 4, 8}, with_base({{0, 2, 1}, {0, 3, 2}, {0, 4, 3}, {0, 1, 4}})}),
      0);
  const std::vector<Vec3> flat(pyramid.begin(), pyramid.begin() + 5);
  EXPECT_EQ(size(flat, {{0, 1, 2, 3, 4}, Triangles{{1, 2, 3}, {1, 3, 4}, {2, 1, 4}, {2, 4, 3}}}),
            0);
  EXPECT_NEAR(size(flat, {{1, 2, 3}}), 0x1p22 * std::sqrt(8.0), 1);
}

TEST(HullOracle, SizesEachMistake) {
  // A unit is 2^-22.
  EXPECT_NEAR(size(pyramid, {{1, 2, 3, 4}}), 0x1p24, 1);
  EXPECT_NEAR(size(pyramid, {{1, 2, 3, 4, 5, 7}}), 0x1p20, 1);
  EXPECT_EQ(size(pyramid, {}), unbounded);
  EXPECT_EQ(size(pyramid, {{1, 2, 3, 4, 5, 9}}), unbounded);
  EXPECT_EQ(size(pyramid, {{1, 2, 3, 4, 5, -1}}), unbounded);
  EXPECT_EQ(size(pyramid, {corners, with_base({{1, 3, 2}, {1, 4, 9}})}), unbounded);
  EXPECT_EQ(size(pyramid, {corners, with_base({})}), unbounded);
  EXPECT_EQ(size(pyramid, {corners, with_base({{0, 2, 1}, {0, 3, 2}, {0, 4, 3}, {0, 1, 4}})}),
            unbounded);

  const double volume_over_area = 0x1p22 * (64.0 / 3) / (16 + 8 * std::sqrt(20.0));
  Triangles twice = faces;
  twice.insert(twice.end(), faces.begin(), faces.end());
  EXPECT_NEAR(size(pyramid, {corners, twice}), volume_over_area, 1);
  EXPECT_NEAR(size(pyramid, {corners, Triangles{}}), volume_over_area, 1);
  // These have the area of both sides of the square, but leave a quarter of it bare.
  const std::vector<Vec3> flat(pyramid.begin(), pyramid.begin() + 5);
  EXPECT_GT(size(flat, {{1, 2, 3, 4}, Triangles{{1, 2, 3}, {1, 3, 2}, {2, 3, 4}, {2, 4, 3}}}),
            0x1p21);
  Triangles inward = faces;
  for (auto& face : inward) std::swap(face[1], face[2]);
  EXPECT_GE(size(pyramid, {corners, inward}), 2 * volume_over_area - 1);
}

TEST(HullOracle, ATriangleThatFacesInIsWrongThoughTheVolumeIsRight) {
  Triangles pleated = faces;
  pleated.insert(pleated.end(), {{1, 3, 2}, {1, 2, 3}});
  EXPECT_GE(size(pyramid, {corners, pleated}), 0x1p20);
}

TEST(HullOracle, TrianglesMustCoverAHullThatHasLittleVolumeOrNone) {
  std::vector<Vec3> square(pyramid.begin(), pyramid.begin() + 5);
  const Answer half{{0, 1, 2, 3, 4}, Triangles{{1, 2, 3}, {1, 3, 2}}};
  EXPECT_NEAR(size(square, half), 0x1p22 * std::sqrt(8.0), 1);
  const Triangles bow_tie{{0, 1, 2}, {0, 2, 1}, {0, 3, 4}, {0, 4, 3}};
  EXPECT_NEAR(size(square, {half.vertices, bow_tie}), 0x1p22 * std::sqrt(2.0), 1);
  square[0].z = 0x1p-22F;
  EXPECT_NEAR(size(square, half), 0x1p22 * std::sqrt(8.0), 1);
  EXPECT_LE(size(square, {half.vertices, Triangles{}}), 1);
}

TEST(HullOracle, AMergedPointIsAsWrongAsItIsHigh) {
  std::vector<Vec3> points = pyramid;
  points[0].z = -0x1p-10F;
  EXPECT_NEAR(size(points, {corners, faces}), 0x1p12, 1);
  Conventions merging;
  merging.solver_tolerance = 0x1p-10F;
  EXPECT_EQ(size(points, {corners, faces}, merging), 0);
}

TEST(HullOracle, AVertexIsAPointOutsideTheHullOfTheOthers) {
  for (std::uint32_t seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    samples::Dice dice(seed);
    std::vector<Vec3> points = dice.points(2 + dice.below(24));
    if (dice.below(3) == 0) {
      for (Vec3& point : points) point.y = point.x;
    }
    Indices extreme;
    for (auto point = points.begin(); point != points.end(); ++point) {
      HullPoints others{points};
      std::erase(others.points, *point);
      if (std::find(points.begin(), point, *point) == point &&
          (others.points.empty() || !collision::overlap(Sphere{*point, 0}, others, {}).answer)) {
        extreme.push_back(static_cast<int>(point - points.begin()));
      }
    }
    const Ruling<Answer> ruling = build(points);
    EXPECT_EQ(ruling.answer.vertices, extreme);
    if (ruling.clause == "HULL-3") continue;
    EXPECT_EQ(ruling.answer.triangles.value().size(), 2 * extreme.size() - 4);
    Indices used;
    for (const auto& face : cover_of(points)) used.insert(used.end(), face.begin(), face.end());
    EXPECT_LE(size(points, {used, cover_of(points)}), 0.01);
  }
}

// A narrow triangle of a thin hull tilts so far that it can face the middle.
TEST(HullOracle, TheHullOfNearbyPointsIsWithinTheSlack) {
  for (std::uint32_t seed = 0; seed < 2000; ++seed) {
    SCOPED_TRACE(seed);
    samples::Dice dice(seed);
    std::vector<Vec3> points = dice.points(4 + dice.below(24));
    const int thinning = -dice.below(24);
    const int narrowing = -dice.below(24);
    for (Vec3& point : points) {
      point.z = std::ldexp(point.z, thinning);
      if (dice.below(2) == 0) point.y = std::ldexp(point.y, narrowing);
    }
    const samples::Nudge nudge{build(points).scale, static_cast<double>(seed)};
    EXPECT_LE(size(points, build(nudge(points)).answer), mesh::direct_slack);
  }
}

}  // namespace
}  // namespace plumbline::oracle::hull_build::hull_oracle_test

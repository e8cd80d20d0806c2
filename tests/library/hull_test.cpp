#include "plumbline/hull.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <numbers>
#include <set>
#include <stdexcept>
#include <vector>

#include "plumbline/collision.hpp"
#include "plumbline/detail/doubles.hpp"
#include "plumbline/detail/hull/faces.hpp"
#include "test_support/floats.hpp"

namespace plumbline::test::hull_test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;
using testing::UnorderedElementsAre;

/// Evenly spread on the unit sphere, so that each is a corner.
std::vector<Vec3> ball_of(std::size_t count) {
  std::vector<Vec3> points;
  for (double i = 0; points.size() < count; ++i) {
    const double y = 1 - (2 * i + 1) / static_cast<double>(count);
    const double angle = 2 * std::numbers::pi * std::numbers::phi * i;
    const double radius = std::sqrt(1 - y * y);
    points.push_back(detail::narrowed({radius * std::cos(angle), y, radius * std::sin(angle)}));
  }
  return points;
}

std::vector<Vec3> points_of(const Hull& hull) {
  return {hull.points().begin(), hull.points().end()};
}

TEST(Hull, RefusesBadPointsByName) {  // SHAPE-5
  const std::vector<Vec3> none;
  const std::vector<Vec3> broken{Vec3::zero, {0, not_a_number, 0}};
  const std::vector<Vec3> too_many(max_hull_points + 1);
  EXPECT_THAT([&] { return Hull(none); },
              ThrowsMessage<std::invalid_argument>(HasSubstr("points must not be empty")));
  EXPECT_THAT([&] { return Hull(broken); },
              ThrowsMessage<std::invalid_argument>(HasSubstr("points[1] must be finite")));
  EXPECT_THAT([&] { return Hull(too_many); },
              ThrowsMessage<std::length_error>(HasSubstr("points must have at most 65536")));
  EXPECT_FALSE(Hull::try_from(none) || Hull::try_from(broken) || Hull::try_from(too_many));
  EXPECT_TRUE(Hull::try_from({{0, 0, 0}, {1, 0, 0}}));
  EXPECT_TRUE(Hull::try_from(std::span(too_many).first(max_hull_points)));
}

TEST(Hull, DropsThePointsInside) {
  EXPECT_THAT(points_of(Hull({Vec3::one, Vec3::one})), UnorderedElementsAre(Vec3::one));
  EXPECT_THAT(points_of(Hull({Vec3::zero, Vec3::up, Vec3::down, Vec3::up})),
              UnorderedElementsAre(Vec3::up, Vec3::down));
  EXPECT_THAT(points_of(Hull({Vec3::zero, Vec3::up, Vec3::down, Vec3::left, {-0.5F, 0, 0}})),
              UnorderedElementsAre(Vec3::up, Vec3::down, Vec3::left));
  EXPECT_THAT(points_of(Hull({Vec3::zero, Vec3::one, Vec3::left, Vec3::down, Vec3::forward})),
              UnorderedElementsAre(Vec3::one, Vec3::left, Vec3::down, Vec3::forward));
  EXPECT_TRUE(Hull().points().empty());
}

TEST(Hull, CopiesShareTheirPointsButNotTheirPlace) {
  const Hull rock(ball_of(20));
  const Hull moved = rock.placed({5, 0, 0});
  EXPECT_EQ(rock.placed({}, {1, 0, 0, 0}).placed(Vec3::one).rotation, (Quat{1, 0, 0, 0}));
  EXPECT_EQ(moved.points().data(), rock.points().data());
  EXPECT_TRUE(contains(rock, {}) && !contains(moved, {}) && contains(moved, {5, 0, 0}));
}

TEST(Hull, BuildingRefusesBadPointsByName) {  // HULL-5
  const std::vector<Vec3> broken{Vec3::zero, {0, infinity, 0}};
  EXPECT_THAT([&] { return build_hull(broken); },
              ThrowsMessage<std::invalid_argument>(HasSubstr("points[1] must be finite")));
  EXPECT_FALSE(try_build_hull(broken));
  EXPECT_EQ(try_build_hull({}), HullMesh{});
}

/// Those that are not in the hull of the others, each under its first index.
std::vector<std::uint32_t> extreme_points(const std::vector<Vec3>& points) {
  std::vector<std::uint32_t> extreme;
  for (std::uint32_t i = 0; i < points.size(); ++i) {
    if (std::find(points.begin(), points.end(), points[i]) != points.begin() + i) continue;
    std::vector<Vec3> others = points;
    std::erase(others, points[i]);
    if (others.empty() || !contains(Hull(others), points[i])) extreme.push_back(i);
  }
  return extreme;
}

// On a small grid most points are repeated, collinear or coplanar.
TEST(Hull, ItsSurfaceIsClosedAndHasEveryPointBehindIt) {  // HULL-1 to HULL-3
  RandomFloats random(1);
  int solids = 0;
  for (int trial = 0; trial < 300; ++trial) {
    std::vector<Vec3> points(static_cast<std::size_t>(random.between(4, 60)));
    const auto coarse = [&] { return static_cast<float>(random.between(0, 1 + trial % 4)); };
    for (Vec3& point : points) point = {coarse(), coarse(), trial % 9 == 0 ? 1 : coarse()};
    const HullMesh hull = build_hull(points);
    ASSERT_EQ(hull.vertices, extreme_points(points)) << trial;
    ASSERT_EQ(Hull(points).points().size(), hull.vertices.size());
    if (hull.triangles.empty()) continue;
    ++solids;
    ASSERT_EQ(hull.triangles.size(), 2 * hull.vertices.size() - 4);
    std::set<std::pair<std::uint32_t, std::uint32_t>> edges;
    for (const auto& [a, b, c] : hull.triangles) {
      edges.insert({{a, b}, {b, c}, {c, a}});
      int behind = 0;
      for (const Vec3& point : points) {
        const int side = detail::orientation(points[a], points[b], points[c], point);
        ASSERT_LE(side, 0) << trial;
        behind -= side;
      }
      ASSERT_GT(behind, 0) << trial;
    }
    ASSERT_EQ(edges.size(), 3 * hull.triangles.size());
    for (const auto& [from, to] : edges) ASSERT_TRUE(edges.contains({to, from})) << trial;
  }
  EXPECT_GT(solids, 250);
}

/// Each edge of the surface, as its two ends.
std::set<std::pair<int, int>> edges_of(const detail::HullSurface& surface) {
  std::set<std::pair<int, int>> edges;
  for (std::size_t i = 0; i < surface.side_count(); ++i) {
    const auto side = surface.side(i);
    for (std::size_t k = 0; k < side.size(); ++k)
      edges.insert({side[k].from, side[(k + 1) % side.size()].from});
  }
  return edges;
}

TEST(Hull, TheBuildInRandomOrderGivesTheSameSurface) {  // HULL-4
  RandomFloats random(2);
  for (int trial = 0; trial < 100; ++trial) {
    std::vector<Vec3> points{Vec3::zero, Vec3::right, Vec3::up, Vec3::back};
    const auto coarse = [&] { return static_cast<float>(random.between(-2, trial % 5)); };
    while (points.size() < 200) {
      points.push_back(trial % 2 == 0 ? Vec3{coarse(), coarse(), coarse()}
                                      : random.vector(-trial, 1));
    }
    ASSERT_EQ(edges_of(surface_of(detail::hull::solid_in_random_order(points, {0, 1, 2, 3}))),
              edges_of(detail::surface_of(points)))
        << trial;
  }
}

// The copies lie so low that they are added last, when they see a fan of 500 faces.
TEST(Hull, ItStartsAgainWhereFarthestPointsTakeTooLong) {  // HULL-5
  std::vector<Vec3> points(2047, Vec3{10, 100, 0x1p-10F});
  for (std::size_t i = 0; i < 500; ++i)
    points[i] = {static_cast<float>(i), static_cast<float>(i * i), 0};
  points[500] = {0, 0, -250000};
  EXPECT_FALSE(detail::hull::solid_by_farthest_points(points, {499, 500, 0, 250}));
  const HullMesh hull = build_hull(points);
  EXPECT_EQ(hull.vertices.size(), 502U);
  EXPECT_EQ(hull.vertices.back(), 501U);
}

// By symmetry, the search in doubles ends with the origin on an edge of its simplex.
TEST(Hull, LargeOnesWithOneCentreOverlap) {
  std::vector<Vec3> points = ball_of(100);
  points.insert(points.end(), {{2, 0, 0}, {-2, 0, 0}});
  const Hull spindle(points);
  EXPECT_TRUE(overlaps(spindle, spindle));
  EXPECT_EQ(distance(spindle, spindle), 0);
}

TEST(Hull, TheLargestStillAnswers) {
  const Hull ball(ball_of(max_hull_points));
  const Hull turned = ball.placed({}, {1, 2, 3, 4});
  constexpr float flattening = 1e-3F;  // Far more than its faces cut off the sphere.
  EXPECT_NEAR(penetration(ball, turned).depth, 2 - flattening, flattening);
  EXPECT_NEAR(distance(ball.placed({3, 4, 0}), turned), 3 + flattening, flattening);
  const Vec3 corner = ball.points()[12345];
  EXPECT_EQ(closest_point(ball, corner), corner);
  EXPECT_EQ(penetration(corner, ball),
            (Penetration{true, penetration(corner, ball).normal, 0, corner, corner}));
}

}  // namespace
}  // namespace plumbline::test::hull_test

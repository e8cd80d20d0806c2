// The oracle's meshes and hulls against CGAL, one query at a time, and CGAL against spoilt answers.

#include <gtest/gtest.h>

#include <limits>

#include "oracle/cgal/hull_build.hpp"
#include "oracle/cgal/mesh.hpp"
#include "test_support/cgal_polytopes.hpp"
#include "tests/judge/small_meshes.hpp"

namespace plumbline::oracle::samples {
namespace {

using peers::cgal_polytopes;

constexpr std::uint32_t kernel_seeds = 300;
constexpr std::uint32_t solver_seeds = 150;
constexpr float whole_ray = std::numeric_limits<float>::infinity();

/// The least error that CGAL must notice, as a share of a number's scale.
constexpr double spoilt_share = 0x1p-40;

TEST(MeshOpinion, AgreesOnRays) {
  for (std::uint32_t seed = 0; seed < kernel_seeds; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const MeshData data = dice.soup(12);
    const Vec3 from = dice.point();
    const Vec3 dir = dice.below(4) == 0 ? Dice(seed + 1).point() : dice.point();
    const float max_t = dice.below(4) == 0 ? 1 : whole_ray;
    const auto objection = [&](const mesh::RayAnswer& answer) {
      return cgal::mesh::first_hit(data, from, dir, max_t, answer);
    };
    const mesh::RayAnswer hit = mesh::first_hit(*mesh::prepare(data), from, dir, max_t, {}).answer;
    EXPECT_EQ(objection(hit), std::nullopt);
    EXPECT_TRUE(objection(hit ? mesh::RayAnswer{} : mesh::Hit{0, from, 0}));
    if (!hit) continue;
    const double later = std::nextafter(hit->t.value * (1 + spoilt_share), unbounded);
    EXPECT_TRUE(objection(mesh::Hit{later, hit->position, hit->triangle}));
    EXPECT_TRUE(objection(mesh::Hit{hit->t, hit->position, *hit->triangle + 1}));
    EXPECT_TRUE(objection(mesh::Hit{hit->t, Point{std::nan(""), 0, 0}, hit->triangle}));
  }
}

TEST(MeshOpinion, AgreesOnPoints) {
  for (std::uint32_t seed = 0; seed < kernel_seeds; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const MeshData data = dice.crumpled();
    const auto prepared = mesh::prepare(data);
    const Vec3 point = dice.point();
    EXPECT_EQ(cgal::mesh::contains(data, point), mesh::contains(*prepared, point, {}).answer);
    const Ruling<Point> nearest = mesh::closest(*prepared, point);
    EXPECT_EQ(cgal::mesh::closest(data, point, nearest.answer), std::nullopt);
    EXPECT_TRUE(cgal::mesh::closest(data, point,
                                    nearest.answer + Point{0, spoilt_share * nearest.scale, 0}));
  }
}

TEST(MeshOpinion, AgreesOnShapes) {
  for (std::uint32_t seed = 0; seed < solver_seeds; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const MeshData data = dice.soup(4);
    const auto prepared = mesh::prepare(data);
    const Shape shape = dice.shape();
    const Vec3 motion = dice.point();
    EXPECT_EQ(cgal::mesh::overlap(cgal_polytopes(), data, shape),
              mesh::overlap(*prepared, shape, {}).answer);
    const auto objection = [&](const mesh::CastAnswer& answer) {
      return cgal::mesh::first_impact(cgal_polytopes(), data, shape, motion, answer);
    };
    const mesh::CastAnswer impact = mesh::first_impact(*prepared, shape, motion, {}).answer;
    EXPECT_EQ(objection(impact), std::nullopt);
    EXPECT_TRUE(
        objection(impact ? mesh::CastAnswer{} : mesh::Impact{0, Point{}, Point{1, 0, 0}, 0}));
  }
}

TEST(MeshOpinion, ObjectsToACastThatIsRightForALaterTriangle) {
  const auto objection = [](float height, const mesh::Impact& impact) {
    return cgal::mesh::first_impact(cgal_polytopes(), joined(square(), square(-4)),
                                    Sphere{{2, 2, height}, 1}, {0, 0, -8}, impact);
  };
  const Point up{0, 0, 1};
  EXPECT_EQ(objection(3, {0.25, Point{2, 2, 0}, up, 1}), std::nullopt);
  EXPECT_TRUE(objection(3, {0.75, Point{2, 2, -4}, up, 2}));
  EXPECT_EQ(objection(1, {0, Point{2, 2, 0}, up, 0}), std::nullopt);
  EXPECT_TRUE(objection(1, {0, Point{2, 2, 0}, up, 1}));
}

TEST(HullOpinion, AgreesOnTheLibrarysChoice) {
  for (std::uint32_t seed = 0; seed < kernel_seeds; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    std::vector<Vec3> points = dice.points(dice.below(4) == 0 ? dice.below(5) : dice.below(60));
    const int flattening = dice.below(8);
    for (Vec3& point : points) {
      if (flattening < 2) point.y = point.x;
      if (flattening < 1) point.z = -point.x;
    }
    const auto objection = [&](const hull_build::Answer& answer) {
      return cgal::hull_build::build(cgal_polytopes(), points, answer);
    };
    const hull_build::Answer right = hull_build::build(points).answer;
    EXPECT_EQ(objection(right), std::nullopt);
    hull_build::Answer spoilt = right;
    spoilt.vertices.push_back(0);
    EXPECT_TRUE(objection(spoilt));
    if (right.triangles->empty()) continue;
    spoilt = right;
    std::swap(spoilt.triangles->back()[1], spoilt.triangles->back()[2]);
    EXPECT_TRUE(objection(spoilt));
  }
}

}  // namespace
}  // namespace plumbline::oracle::samples

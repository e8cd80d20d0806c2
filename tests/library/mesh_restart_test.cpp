// MESH-16.

#include <gtest/gtest.h>

#include "plumbline/collision.hpp"
#include "plumbline/detail/evaluate.hpp"
#include "plumbline/mesh.hpp"
#include "test_support/floats.hpp"
#include "test_support/meshes.hpp"

namespace plumbline::test::mesh_restart_test {
namespace {

/// Returns the share of the restarts that are more than 8 steps from their hits.
double bounce_in(const Mesh& cave, const Vec3& middle) {
  RandomFloats random(1);
  constexpr int paths = 30, bounces = 100;
  int far = 0;
  for (int path = 0; path < paths; ++path) {
    Vec3 from = middle;
    for (int bounce = 0; bounce < bounces; ++bounce) {
      // Aimed at a corner, as nearly as binary32 can, which is where a restart is hardest.
      const auto target = static_cast<std::size_t>(random.between(0, 191));
      const Vec3 corner = cave.rotation.rotate(cave.triangle(target).a) + cave.position;
      const bool is_aimed = bounce % 2 == 0 && corner != from;
      const auto hit = cave.raycast(from, is_aimed ? corner - from : random.vector(0, 0));
      const auto next = hit ? cave.restart_point(from, *hit) : std::nullopt;
      if (!(next && hit->t > 0 && cave.contains(*next) && !cave.overlaps(*next))) return 1;
      const float step = 0x1p-23F * detail::largest(hit->position);
      far += !(distance(*next, hit->position) <= 8 * step);
      from = *next;
    }
  }
  return double{1} * far / (paths * bounces);
}

TEST(MeshRestart, ABouncingRayStaysInside) {
  for (const float distance : {0.0F, 5000.0F, 1e6F}) {
    const Vec3 middle = Vec3::one * distance;
    const Mesh moved = cave(4).mapped([&](const Vec3& v) { return v + middle; }).mesh();
    EXPECT_LT(bounce_in(moved, middle), 0.02) << distance;
    EXPECT_LT(bounce_in(cave(4).mesh().placed(middle, {1, 2, 3, 4}), middle), 0.02) << distance;
  }
}

TEST(MeshRestart, ThereIsNoneFromTheSurface) {
  const Mesh cube = grid_cube(2).mesh();
  EXPECT_FALSE(cube.restart_point({0, 1, 1}, *cube.raycast({0, 1, 1}, Vec3::right)));
  EXPECT_FALSE(cube.restart_point({0, 1, 1}, *cube.raycast({1, 1, 1}, Vec3::right)));
}

TEST(MeshRestart, AStartBesideTheSurfaceIsItsOwn) {
  const Mesh cube = grid_cube(2).mesh();
  const Vec3 from{step_down(2), 1, 1};
  EXPECT_EQ(cube.restart_point(from, *cube.raycast(from, Vec3::right)), from);
  EXPECT_EQ(cube.restart_point(from, *cube.raycast(from, Vec3::right), Cull::front_faces), from);
}

TEST(MeshRestart, PassesWhatTheRayPassed) {
  const Mesh cube = grid_cube(2).mesh();
  const Vec3 from{-1, 0.3F, 0.4F};
  const auto far_wall = [&](std::uint32_t i) { return cube.triangle(i).a.x == 2; };
  const MeshHit hit = cube.raycast(from, Vec3::right, infinity, Cull::front_faces).value();
  EXPECT_NEAR(cube.restart_point(from, hit, Cull::front_faces)->x, 2, 1e-6);
  EXPECT_NEAR(cube.restart_point(from, hit, Cull::none, far_wall)->x, 2, 1e-6);
  EXPECT_LT(cube.restart_point(from, hit)->x, 0);
}

TEST(MeshRestart, IsNotOnATriangleThatWasCulled) {
  const std::vector<Vec3> wall_and_floor{{4, -1, 0}, {4, -1, 4}, {4, 1, 2},
                                         {0, 0, -4}, {0, 0, 8},  {9, 0, 2}};
  const Mesh mesh(wall_and_floor, IndexBuffer::in_order(6));
  const Vec3 from{1, -1, 2};
  const MeshHit hit = mesh.raycast(from, {3, 1, 0}, infinity, Cull::back_faces).value();
  EXPECT_FALSE(mesh.overlaps(mesh.restart_point(from, hit, Cull::back_faces).value()));
}

TEST(MeshRestart, IsFiniteBesideTheLastWallThatThereCanBe) {
  const Vec3 from{step_down(infinity), 1e38F, 0};
  const float x = step_down(from.x);
  const Mesh mesh(std::array<Vec3, 3>{{{x, -1, -1}, {x, 2, -1}, {x, -1, 2}}},
                  IndexBuffer::in_order(3));
  const MeshHit hit = mesh.raycast(from, {x - from.x, -from.y, 0}).value();
  const Vec3 next = mesh.restart_point(from, hit).value();
  EXPECT_TRUE(next.is_finite() && mesh.is_clear(from, next));
}

TEST(MeshRestart, AHitThatOverflowsRestartsFromTheStart) {
  const std::vector<Vec3> wall{{3e38F, -1, -1}, {3e38F, 2, -1}, {3e38F, -1, 2}};
  const Mesh mesh = Mesh(wall, IndexBuffer::in_order(3)).placed({3e38F, 0, 0});
  EXPECT_EQ(mesh.restart_point({}, mesh.raycast({}, {8, 0, 0}).value()), Vec3::zero);
}

}  // namespace
}  // namespace plumbline::test::mesh_restart_test

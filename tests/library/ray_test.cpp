#include "plumbline/ray.hpp"

#include <gtest/gtest.h>

#include <array>

#include "test_support/floats.hpp"

namespace plumbline::test::ray_test {
namespace {

constexpr Triangle right_angled{{0, 0, 0}, {4, 0, 0}, {0, 4, 0}};

TEST(Ray, ATriangleHitHasItsWeightsAndSide) {  // RAY-6
  EXPECT_EQ(raycast({1, 2, 6}, {0, 0, -2}, right_angled),
            (TriangleHit{{3, {1, 2, 0}, Vec3::back}, {0.25F, 0.25F, 0.5F}, TriangleSide::front}));
  EXPECT_EQ(raycast({4, 0, -1}, Vec3::back, right_angled),
            (TriangleHit{{1, {4, 0, 0}, Vec3::forward}, {0, 1, 0}, TriangleSide::back}));
  EXPECT_EQ(raycast({1, 2, 0}, Vec3::back, right_angled),
            (TriangleHit{{0, {1, 2, 0}, {}}, {0.25F, 0.25F, 0.5F}, TriangleSide::back}));
}

TEST(Ray, InATrianglesPlaneItHitsEdgeOn) {  // RAY-6
  EXPECT_EQ(raycast({1, -2, 0}, Vec3::up, right_angled),
            (TriangleHit{{2, {1, 0, 0}, Vec3::down}, {0.75F, 0.25F, 0}, TriangleSide::edge_on}));
  EXPECT_EQ(raycast({1, 2, 0}, Vec3::zero, right_angled),
            (TriangleHit{{0, {1, 2, 0}, {}}, {0.25F, 0.25F, 0.5F}, TriangleSide::edge_on}));
  EXPECT_FALSE(raycast({1, -2, 0}, Vec3::down, right_angled));
}

TEST(Ray, OutsideTheDomainItMissesEveryShape) {  // ACCURACY-11
  const Vec3 from{0.25F, 0.25F, 5};
  const Sphere sphere{{}, 1};
  const Capsule capsule{{}, Vec3::up, 1};
  const Bounds bounds{-Vec3::one, Vec3::one};
  const Box box{{}, Vec3::one};
  for (const ShapeView shape :
       std::array<ShapeView, 5>{sphere, capsule, bounds, box, right_angled}) {
    EXPECT_TRUE(raycast(from, Vec3::forward, shape));
    EXPECT_FALSE(raycast(from, Vec3::forward, shape, -1));
    EXPECT_FALSE(raycast(from, Vec3::forward, shape, not_a_number));
    for (const float bad : {not_a_number, infinity, -infinity}) {
      EXPECT_FALSE(raycast({bad, 0.25F, 5}, Vec3::forward, shape));
      EXPECT_FALSE(raycast(from, {0, 0, bad}, shape));
    }
  }
  EXPECT_FALSE(raycast(from, Vec3::forward, Bounds{-Vec3::one, {infinity, 1, 1}}));
}

TEST(Ray, TheWeightsGiveThePosition) {  // RAY-6
  RandomFloats random(1);
  int edge_on = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    // A third are in one plane, where some triangles have no area.
    const auto point = [&] {
      if (trial % 3 != 0) return random.vector(0, 2);
      const auto x = static_cast<float>(random.between(-2, 2));
      return Vec3{x, static_cast<float>(random.between(-2, 2)), x};
    };
    const Triangle triangle{point(), point(), point()};
    const auto& [a, b, c] = triangle;
    const Vec3 from = point();
    const auto hit = raycast(from, (a + b) * 0.25F + c * 0.5F - from, triangle);
    ASSERT_TRUE(hit) << trial;
    edge_on += hit->side == TriangleSide::edge_on;
    const Vec3& w = hit->weights;
    ASSERT_TRUE(w.x >= 0 && w.y >= 0 && w.z >= 0) << trial;
    ASSERT_LE(std::abs(double{w.x} + w.y + w.z - 1), 16 * 0x1p-24) << trial;
    for (const Axis i : {Axis::x, Axis::y, Axis::z}) {
      const double blend = double{w.x} * a[i] + double{w.y} * b[i] + double{w.z} * c[i];
      ASSERT_LE(std::abs(blend - hit->position[i]), 16 * 0x1p-24) << trial;
    }
  }
  EXPECT_EQ(edge_on, 667);
}

TEST(Ray, AHitOnAFloorAtZeroIsOnIt) {
  const Box floor{{0, -1, 0}, {9, 1, 9}, Quat::from_axis_angle(Vec3::up, 0.3F)};
  const Hull slab({{-9, 0, -9}, {9, 0, -9}, {0, 0, 9}, {0, -1, 0}});
  for (const ShapeView shape : {ShapeView(floor), ShapeView(slab)}) {
    const auto hit = raycast({0.1F, 1.7F, 0.3F}, {0.2F, -0.9F, 0.1F}, shape);
    EXPECT_EQ(hit->position.y, 0);
    EXPECT_EQ(hit->normal, Vec3::up);
  }
}

TEST(Ray, ALimitOutsideTheDomainMisses) {
  const Frustum everything{};
  ASSERT_TRUE(raycast({}, Vec3::up, everything));
  for (const float max_t : {-least, -infinity, not_a_number}) {
    EXPECT_FALSE(raycast({}, Vec3::back, right_angled, max_t));
    EXPECT_FALSE(raycast({}, Vec3::up, Sphere{{}, 1}, max_t));
    EXPECT_FALSE(raycast({}, Vec3::up, everything, max_t));
  }
}

TEST(Ray, ANumberThatIsNotFiniteMisses) {
  const Sphere ball{{}, 1};
  EXPECT_FALSE(raycast({0, -infinity, 0}, Vec3::up, ball));
  EXPECT_FALSE(raycast({}, {0, not_a_number, 0}, ball));
  Frustum endless{};
  endless.planes[0] = {Vec3::up, -infinity};
  EXPECT_FALSE(raycast({}, Vec3::up, endless));
}

}  // namespace
}  // namespace plumbline::test::ray_test

// What the suite cannot ask of two convex shapes: the C++ interface, and input outside the domain.
// Also exact contacts that doubles alone get wrong.

#include "plumbline/collision.hpp"

#include <gtest/gtest.h>

#include <variant>
#include <vector>

#include "plumbline/cast.hpp"
#include "plumbline/ray.hpp"
#include "test_support/floats.hpp"

namespace plumbline::test::collision_test {
namespace {

using AnyShape = std::variant<Vec3, Sphere, Capsule, Bounds, Box, Triangle, Hull>;

/// One of each kind, whose highest point is `top`.
std::vector<AnyShape> shapes_below(const Vec3& top) {
  const Vec3 center = top + Vec3::down;
  return {top,
          Sphere{center, 1},
          Capsule{center, center + Vec3::down, 1},
          Bounds{center - Vec3::one, center + Vec3::one},
          Box{center, {1, 2, 3}, {0.5F, 0.5F, 0.5F, 0.5F}},
          Triangle{top, center + Vec3::left, center + Vec3::back},
          Hull({Vec3::up, Vec3::left, Vec3::right, Vec3::back}).placed(center)};
}

/// One of each kind, whose lowest point is `bottom`.
std::vector<AnyShape> shapes_above(const Vec3& bottom) {
  const Vec3 center = bottom + Vec3::up;
  return {bottom,
          Sphere{center, 1},
          Capsule{center, center + Vec3::one, 1},
          Bounds{center - Vec3::one, center + Vec3::one},
          Box{center, {2, 1, 3}, {0, 1, 0, 3}},
          Triangle{bottom, center + Vec3::right, center + Vec3::back},
          Hull({Vec3::up, Vec3::left, Vec3::right, Vec3::back}).placed(center, {1, 0, 0, 0})};
}

TEST(Collision, AnyTwoKindsGoInEitherOrder) {  // SHAPE-9
  for (const AnyShape& low : shapes_below({3, 2, 1})) {
    for (const AnyShape& high : shapes_above({3, 2, 1})) {
      SCOPED_TRACE(testing::Message() << low.index() << " under " << high.index());
      EXPECT_TRUE(overlaps(low, high) && overlaps(high, low));
      EXPECT_EQ(distance(high, low), 0);
      EXPECT_FALSE(closest_points(low, high));
      EXPECT_TRUE(penetration(high, low));
      EXPECT_EQ(penetration(low, high).depth, 0);
    }
    for (const AnyShape& high : shapes_above({3, 2.5F, 1})) {
      SCOPED_TRACE(testing::Message() << low.index() << " well under " << high.index());
      EXPECT_FALSE(overlaps(low, high) || overlaps(high, low));
      EXPECT_EQ(distance(low, high), 0.5F);
      EXPECT_EQ(closest_points(high, low)->point_a.y, 2.5F);
      EXPECT_EQ(closest_points(low, high)->point_a.y, 2);
      EXPECT_EQ(penetration(low, high), Penetration{});
      EXPECT_EQ(cast(high, {0, -2, 0}, low)->t, 0.25F);
      EXPECT_EQ(cast(low, {0, 2, 0}, high)->normal, Vec3::down);
    }
  }
}

TEST(Collision, ThePenetrationMovesTheFirstShape) {
  const Box floor{{0, -1, 0}, {8, 1, 8}};
  const Capsule player{{2, 0.25F, 3}, {2, 1.25F, 3}, 0.5F};
  EXPECT_EQ(penetration(player, floor),
            (Penetration{true, Vec3::up, 0.25F, {2, -0.25F, 3}, {2, 0, 3}}));
  EXPECT_EQ(penetration(floor, player),
            (Penetration{true, Vec3::down, 0.25F, {2, 0, 3}, {2, -0.25F, 3}}));
}

TEST(Collision, ShapesOutsideTheDomainMiss) {  // SHAPE-4
  const Hull hull({Vec3::zero, Vec3::one});
  const std::vector<AnyShape> broken{
      Vec3{not_a_number, 0, 0},
      Sphere{{}, -1},
      Sphere{{}, infinity},
      Sphere{{}, not_a_number},
      Capsule{{}, {0, not_a_number, 0}, 1},
      Capsule{{}, Vec3::up, -least},
      Bounds{Vec3::one, Vec3::zero},
      Bounds{-Vec3::one, {infinity, 1, 1}},
      Box{{}, {1, -1, 1}},
      Box{{}, {1, infinity, 1}},
      Box{{}, Vec3::one, {0, 0, 0, 0}},
      Box{{}, Vec3::one, {0, 0, 0, infinity}},
      Box{{}, Vec3::one, {not_a_number, 0, 0, 1}},
      Triangle{{}, {not_a_number, 0, 0}, Vec3::up},
      Triangle{{}, Vec3::up, {0, 0, -infinity}},
      Hull(),
      hull.placed({}, {0, 0, 0, 0}),
      hull.placed({infinity, 0, 0}),
  };
  const Sphere around{{}, 100};
  for (const AnyShape& shape : broken) {
    SCOPED_TRACE(&shape - broken.data());
    EXPECT_FALSE(overlaps(shape, around) || overlaps(around, shape) || contains(shape, {}));
    EXPECT_EQ(distance(around, shape), infinity);
    EXPECT_FALSE(closest_points(shape, Vec3{50, 0, 0}));
    EXPECT_EQ(penetration(shape, around), Penetration{});
    EXPECT_FALSE(cast(around, Vec3::one, shape));
    EXPECT_FALSE(raycast({-5, 0, 0}, Vec3::right, shape));
    static_cast<void>(closest_point(shape, Vec3::one));  // Unspecified, but it returns.
  }
  EXPECT_FALSE(cast(around, {not_a_number, 0, 0}, around));
}

// A quaternion of whole numbers turns |q|² times a whole vector into a whole vector. So these
// corners are exact, though the rotation's matrix in doubles is not.
TEST(Collision, ATurnedBoxEndsExactlyAtItsCorner) {
  RandomFloats random(1);
  const auto whole = [&] { return static_cast<float>(random.between(1, 9)); };
  for (int trial = 0; trial < 300; ++trial) {
    const Vec3 axis{whole(), whole(), -whole()};
    const float w = whole();
    const float norm = axis.x * axis.x + axis.y * axis.y + axis.z * axis.z + w * w;
    const auto across = [&](const Vec3& v) {
      return Vec3{axis.y * v.z - axis.z * v.y, axis.z * v.x - axis.x * v.z,
                  axis.x * v.y - axis.y * v.x};
    };
    const Vec3 v{whole(), whole(), whole()};
    const Vec3 corner = v * norm + (across(v) * w + across(across(v))) * 2;
    const Box box{-corner, v * norm, {axis.x, axis.y, axis.z, w}};
    const Penetration contact = penetration(Vec3::zero, box);
    ASSERT_TRUE(contact.hit && contact.depth == 0) << trial;
    ASSERT_FALSE(contains(box, corner * 0x1p-100F)) << trial;
    ASSERT_GT(distance(box, corner * 0x1p-100F), 0) << trial;
    ASSERT_GT(penetration(box, corner * -0x1p-100F).depth, 0) << trial;
  }
}

// The top of this hull is flat but for a spike, which is far lower than the rounding of the other
// corners' heights.
TEST(Collision, ASpikeBelowRoundingStillTouches) {
  RandomFloats random(2);
  const auto whole = [&] { return static_cast<float>(random.between(100, 999)); };
  for (int trial = 0; trial < 100; ++trial) {
    const float a = whole(), b = whole(), c = whole();
    const std::vector<Vec3> flat{{b, -a, 0}, {0, c, -b}, {-c, 0, a}};
    const float lift = 0x1p-80F;
    const auto with = [&](const Vec3& spike, const Vec3& base) {
      return Hull({flat[0], flat[1], flat[2], -flat[0], -flat[1], -flat[2], spike, base});
    };
    const Hull roof = Hull({flat[0], flat[1], flat[2], -flat[0], -flat[1], -flat[2], {a, b, c}})
                          .placed({lift, 0, 0});
    ASSERT_TRUE(overlaps(with({lift, 0, 0}, {-a, -b, -c}), roof)) << trial;
    ASSERT_FALSE(overlaps(with({lift / 2, 0, 0}, {-a, -b, -c}), roof)) << trial;
  }
}

TEST(Collision, ABoundsIsTheHullOfItsCorners) {  // SHAPE-9
  RandomFloats random(3);
  for (int trial = 0; trial < 500; ++trial) {
    const auto coarse = [&] { return static_cast<float>(random.between(-4, 4)) * 0.1F; };
    const Vec3 low{coarse(), coarse(), coarse()};
    const Vec3 high = low + Vec3{std::abs(coarse()), std::abs(coarse()), std::abs(coarse())};
    std::vector<Vec3> corners;
    corners.reserve(8);
    for (int i = 0; i < 8; ++i) {
      corners.push_back({i & 1 ? high.x : low.x, i & 2 ? high.y : low.y, i & 4 ? high.z : low.z});
    }
    const Capsule other{
        {coarse(), coarse(), coarse()}, {coarse(), coarse(), coarse()}, std::abs(coarse())};
    const Penetration of_bounds = penetration(other, Bounds{low, high});
    const Penetration of_hull = penetration(other, Hull(corners));
    ASSERT_EQ(of_bounds.hit, of_hull.hit) << trial;
    ASSERT_EQ(of_bounds.depth == 0, of_hull.depth == 0) << trial;
    ASSERT_TRUE(is_close(of_bounds.depth, of_hull.depth, 1)) << trial;
    ASSERT_TRUE(is_close(distance(Bounds{low, high}, other), distance(Hull(corners), other), 1));
  }
}

struct Doubles {
  double x, y, z;
};

struct ScalarFirst {
  float w, x, y, z;
};

TEST(Conversions, GoByTheNamesOfTheMembers) {
  static_assert(Vec3::from(Doubles{1, 2, 0.1}) == Vec3{1, 2, 0.1F});
  static_assert(Vec3{1, 2, 3}.as<Doubles>().z == 3);
  static_assert(Quat::from(ScalarFirst{4, 1, 2, 3}) == Quat{1, 2, 3, 4});
  const auto [w, x, y, z] = Quat{1, 2, 3, 4}.as<ScalarFirst>();
  EXPECT_EQ((std::vector{x, y, z, w}), (std::vector<float>{1, 2, 3, 4}));
}

TEST(Quat, TurnsRightHandedAboutAnAxisOfAnyLength) {
  const Quat quarter = Quat::from_axis_angle({0, 0, 1e30F}, 1.5707964F);
  EXPECT_TRUE(is_close(quarter.z, std::sin(1.5707964F / 2.0), 1));
  EXPECT_TRUE(is_close(quarter.w, std::cos(1.5707964F / 2.0), 1));
  EXPECT_LT(distance(Hull({Vec3::right}).placed({}, quarter), Vec3::up), 1e-6F);
  EXPECT_EQ(Quat::from_axis_angle(Vec3::zero, 1), Quat{});
}

}  // namespace
}  // namespace plumbline::test::collision_test

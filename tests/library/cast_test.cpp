#include "plumbline/cast.hpp"

#include <gtest/gtest.h>

#include "plumbline/collision.hpp"
#include "test_support/floats.hpp"

namespace plumbline::test::cast_test {
namespace {

constexpr Box tile{{0, -1, 0}, {2, 1, 2}};
constexpr Box next_tile{{4, -1, 0}, {2, 1, 2}};
constexpr Triangle ramp{{-4, 0, -4}, {-4, 0, 4}, {4, 4, 0}};
constexpr Capsule walker{{0, 0.5F, 0}, {0, 1.5F, 0}, 0.5F};
constexpr Box crate{{0, 0.5F, 0}, {0.5F, 0.5F, 0.5F}, {0, 1, 0, 3}};

TEST(Cast, ARoundTimeIsExact) {
  for (const ShapeView shape : {ShapeView(walker), ShapeView(crate)}) {
    const Box floor{{0, -2, 0}, {9, 1, 9}};
    EXPECT_EQ(cast(shape, {3, -4, 1}, floor)->t, 0.25F);
    EXPECT_EQ(cast(shape, {3, -1, 1}, floor)->t, 1);
    EXPECT_EQ(cast(shape, {0, -3, 0}, floor)->t, step_down(1.0F / 3));  // 1.0F / 3 would be late.
    EXPECT_FALSE(cast(shape, {3, step_up(-1.0F), 1}, floor));
  }
}

TEST(Cast, TouchingCountsUnlessItIsIgnored) {  // CAST-6
  for (const ShapeView shape : {ShapeView(walker), ShapeView(crate)}) {
    for (const Vec3& motion : {Vec3{5, 0, 1}, Vec3{5, least, 1}, Vec3::up, Vec3::zero}) {
      EXPECT_EQ(cast(shape, motion, tile)->t, 0);
      EXPECT_FALSE(cast(shape, motion, tile, OnTouch::ignore));
    }
    EXPECT_GT(cast(shape, {5, 0, 0}, next_tile)->t, 0);
    EXPECT_FALSE(cast(shape, {5, 0, 0}, next_tile, OnTouch::ignore));
  }
}

TEST(Cast, AShapeThatIsMovedIntoIsNeverIgnored) {  // CAST-6
  for (const ShapeView shape : {ShapeView(walker), ShapeView(crate)}) {
    const auto sinking = cast(shape, {5, -least, 0}, tile, OnTouch::ignore);
    ASSERT_TRUE(sinking);
    EXPECT_EQ(sinking->t, 0);
    EXPECT_EQ(sinking->normal, Vec3::up);
    EXPECT_TRUE(cast(shape, {5, -least, 0}, next_tile, OnTouch::ignore));

    const Box raised{{0, step_up(-1.0F), 0}, {2, 1, 2}};
    EXPECT_EQ(cast(shape, Vec3::up, raised, OnTouch::ignore)->t, 0);
    const Box lowered{{0, -2, 0}, {2, 1, 2}};
    EXPECT_EQ(cast(shape, Vec3::down, lowered, OnTouch::ignore)->t, 1);
  }
}

TEST(Cast, APointSlidesOnATriangleButCannotPassThrough) {
  const Vec3 on_ramp{0, 2, 0};
  EXPECT_FALSE(cast(on_ramp, {2, 1, 0}, ramp, OnTouch::ignore));
  EXPECT_EQ(cast(Vec3{0, 3, 0}, {0, -2, 0}, ramp, OnTouch::ignore)->t, 0.5F);
  EXPECT_EQ(cast(Vec3{4, 5, 0}, {0, -2, 0}, ramp)->t, 0.5F);
  EXPECT_FALSE(cast(Vec3{4, 5, 0}, {0, -2, 0}, ramp, OnTouch::ignore));
}

TEST(Cast, AStartInsideGivesTheWayOut) {  // CAST-3
  const Sphere sunk{{1, 0.25F, 1}, 0.5F};
  EXPECT_EQ(cast(sunk, Vec3::one, tile), (CastHit{0, {1, 0, 1}, Vec3::up}));
}

}  // namespace
}  // namespace plumbline::test::cast_test

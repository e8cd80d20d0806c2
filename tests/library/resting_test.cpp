// Shapes in exact contact, and a hair to either side of it, where the solver's quick stages must
// either be right or stand aside.

#include <gtest/gtest.h>

#include <variant>
#include <vector>

#include "plumbline/detail/solver/exact_pair.hpp"
#include "plumbline/detail/solver/level.hpp"
#include "plumbline/plumbline.hpp"
#include "test_support/floats.hpp"

namespace plumbline::test::resting_test {
namespace {

using detail::solver::ExactPair;
using detail::solver::level_touch;
using detail::solver::Pair;

using AnyShape = std::variant<Capsule, Box, Triangle, Hull>;

Quat yaw(int turn) { return Quat::from_axis_angle(Vec3::up, 0.37F * static_cast<float>(turn)); }

/// Its base is a hexagon in the plane y = 0.
Hull spire() {
  std::vector<Vec3> points{Vec3::up};
  for (int i = 0; i < 6; ++i)
    points.push_back(Quat::from_axis_angle(Vec3::up, static_cast<float>(i)).rotate(Vec3::right));
  return Hull(points);
}

/// Each has a level top at y = 0, around the origin.
std::vector<AnyShape> floors(int turn) {
  return {Box{{0, -0.3F, 0}, {2, 0.3F, 2}, yaw(turn)}, Triangle{{-3, 0, -2}, {0, 0, 3}, {3, 0, -2}},
          spire().placed({}, {1, 0, 0, 0})};
}

TEST(Resting, OnALevelFloorAtAnyAngle) {
  for (int turn = 0; turn < 20; ++turn) {
    // One in two is centred, which puts the contact on a diagonal.
    const Vec3 foot{turn % 2 == 0 ? 0 : 0.1F, 0, 0};
    const std::vector<AnyShape> loads{
        Box{foot + Vec3::up * 0.7F, {2, 0.7F, 2}, yaw(turn % 3 * turn)},
        Capsule{foot + Vec3::up * 0.4F, foot + Vec3::up, 0.4F}, spire().placed(foot, yaw(turn))};
    for (const AnyShape& floor : floors(turn)) {
      for (const AnyShape& load : loads) {
        SCOPED_TRACE(testing::Message() << turn << ": " << load.index() << " on " << floor.index());
        EXPECT_TRUE(level_touch(Pair(load, floor)));
        EXPECT_TRUE(overlaps(load, floor));
        const Penetration contact = penetration(load, floor);
        EXPECT_EQ(contact, (Penetration{true, Vec3::up, 0, contact.point_a, contact.point_b}));
        EXPECT_LE(length_sq(contact.point_a - contact.point_b), 1e-12F);
        EXPECT_EQ(cast(load, Vec3::left, floor), (CastHit{0, contact.point_b, Vec3::up}));
        EXPECT_FALSE(cast(load, Vec3::left, floor, OnTouch::ignore));
        EXPECT_TRUE(cast(load, {1, -least, 0}, floor, OnTouch::ignore));
      }
    }
  }
}

TEST(Resting, AShallowLandingOnALargeFloorIsTimedExactly) {  // CAST-5
  const Bounds floor{{-100, -1, -100}, {100, 0, 100}};
  constexpr float gap = 0x1p-14F;
  for (int turn = 0; turn < 10; ++turn) {
    const Box crate{{3, 1 + gap, 0}, Vec3::one, yaw(turn)};
    const auto time_for = [&](float fall) {
      const Vec3 motion{0.7F, -fall, 0.3F};
      EXPECT_EQ(detail::solver::level_landing(Pair(crate, floor), motion, 1).has_value(),
                fall >= gap);
      const std::optional<CastHit> hit = cast(crate, motion, floor, OnTouch::ignore);
      EXPECT_TRUE(!hit || (hit->normal == Vec3::up && hit->position.y == 0));
      return hit ? hit->t : -1;
    };
    EXPECT_EQ(time_for(4 * gap), 0.25F);
    EXPECT_EQ(time_for(3 * gap), step_down(1.0F / 3));  // The nearest float is above a third.
    EXPECT_EQ(time_for(gap), 1);
    EXPECT_EQ(time_for(step_down(gap)), -1);
  }
}

// Doubles cannot see such a gap, or such a tilt, beside shapes of this size.
TEST(Resting, AHairFromLevelContact) {
  constexpr float hair = 0x1p-70F;
  for (const AnyShape& floor : floors(1)) {
    const Hull above = spire().placed(Vec3::up * hair, yaw(2));
    EXPECT_FALSE(overlaps(above, floor));
    EXPECT_GT(distance(above, floor), 0);
    EXPECT_FALSE(penetration(above, floor));
    EXPECT_FALSE(cast(above, Vec3::left, floor));
    EXPECT_GT(penetration(spire().placed(Vec3::down * hair, yaw(2)), floor).depth, 0);
    EXPECT_GT(penetration(spire().placed({}, {hair, 0, 0, 1}), floor).depth, 0);
  }
}

TEST(Resting, AFlatShapeLeavesAFlatFloorToEitherSide) {  // CAST-6
  const Box mat{{}, {0.5F, 0, 0.5F}, yaw(1)};
  const AnyShape floor = floors(0)[1];
  EXPECT_FALSE(cast(mat, Vec3::up, floor, OnTouch::ignore));
  EXPECT_FALSE(cast(mat, Vec3::down, floor, OnTouch::ignore));
}

TEST(Resting, BesideAFloorAtItsHeight) {
  const Box floor{{0, -1, 0}, Vec3::one, yaw(1)};
  EXPECT_FALSE(level_touch(Pair(Box{{3, 1, 0}, Vec3::one, yaw(2)}, floor)));
  EXPECT_FALSE(detail::solver::level_landing(Pair(Vec3::up, floor), {100, -2, 0}, 1));
  // On its rim, so that it may also move down past it.
  const Box crate{{2, 1, 0}, Vec3::one};
  const Box square{{0, -1, 0}, Vec3::one};
  EXPECT_FALSE(level_touch(Pair(crate, square)));
  EXPECT_TRUE(overlaps(crate, square));
  EXPECT_FALSE(cast(crate, Vec3::down, square, OnTouch::ignore));
}

// The rotation takes (0, 5, 0) to (0, 3, 4), and (0, 0, 5) to (0, -4, 3).
TEST(Resting, OnARampAtEveryScale) {
  constexpr Quat slope{1, 0, 0, 2};
  for (int exponent = -120; exponent <= 120; exponent += 12) {
    for (int along = -3; along <= 3; ++along) {
      SCOPED_TRACE(testing::Message() << exponent << ", " << along);
      const float unit = std::ldexp(1.0F, exponent);
      const Box ramp{{}, Vec3{7, 5, 10} * unit, slope};
      Box crate{(Vec3{1, 6, 8} + Vec3{0, -4, 3} * static_cast<float>(along)) * unit,
                Vec3{3, 5, 5} * unit, slope};
      EXPECT_TRUE(ExactPair(Pair(crate, ramp)).is_on_grid());
      EXPECT_TRUE(overlaps(crate, ramp));
      const Penetration contact = penetration(crate, ramp);
      EXPECT_TRUE(contact && contact.depth == 0);
      crate.half_size.y = step_down(crate.half_size.y);
      EXPECT_FALSE(overlaps(crate, ramp));
    }
  }
}

TEST(Resting, MachineIntegersServeOnlyWhereTheyFit) {
  const auto is_on_grid = [](ShapeView a, const Vec3& motion, ShapeView b) {
    const Pair pair(a, b);
    return ExactPair(pair, motion).is_on_grid();
  };
  const Box box{{}, Vec3::one};
  EXPECT_TRUE(is_on_grid(Box{{}, Vec3::one, {0.70710677F, 0, 0, 0.70710677F}}, Vec3::up, box));
  EXPECT_FALSE(is_on_grid(Box{{}, Vec3::one, yaw(1)}, {}, box));
  EXPECT_FALSE(is_on_grid(Vec3{0x1p-30F, 0, 0}, {}, box));
  EXPECT_FALSE(is_on_grid(box, {1, 0x1p-30F, 0}, box));
  EXPECT_FALSE(is_on_grid(Vec3{0x1p70F, 0, 0}, {}, Vec3{0x1p70F, 1, 0}));
}

}  // namespace
}  // namespace plumbline::test::resting_test

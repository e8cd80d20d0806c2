// Which arguments give no result, and which values are not equal.

#include <gtest/gtest.h>

#include <limits>

#include "plumbline/capsule.hpp"
#include "plumbline/convex.hpp"
#include "plumbline/transform.hpp"

namespace plumbline::test::refusals_test {
namespace {

TEST(Refusals, TheBuildersThatDoNotThrowCheckTheirArguments) {
  EXPECT_EQ(try_build_box_planes({1, 2, 3}), build_box_planes({1, 2, 3}));
  EXPECT_FALSE(try_build_box_planes({1, 0, 3}));
  EXPECT_FALSE(try_build_cylinder_planes(1, 1, 3, static_cast<Axis>(-1)));
}

TEST(Refusals, APointThatIsNotFiniteHasNoLocalPlace) {  // ACCURACY-11
  const Transform transform = Transform::from_trs(Vec3::zero, Vec3::zero, Vec3::one);
  EXPECT_TRUE(transform.to_local({1, 0, 0}));
  EXPECT_FALSE(transform.to_local({std::numeric_limits<float>::infinity(), 0, 0}));
}

TEST(Refusals, CapsulesThatDifferInOneEndAreNotEqual) {
  const Capsule capsule{{0, 0, 0}, {0, 1, 0}, 1};
  EXPECT_FALSE((capsule == Capsule{{1, 0, 0}, {0, 1, 0}, 1}));
  EXPECT_FALSE((capsule == Capsule{{0, 0, 0}, {0, 2, 0}, 1}));
}

}  // namespace
}  // namespace plumbline::test::refusals_test

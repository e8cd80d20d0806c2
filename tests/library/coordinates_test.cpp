// Sines and cosines, transforms and barycentric weights.

#include <numbers>

#include "plumbline/detail/trigonometry.hpp"
#include "plumbline/transform.hpp"
#include "plumbline/triangle.hpp"
#include "test_support/floats.hpp"

namespace plumbline::test::coordinates_test {
namespace {

using detail::sine_cosine;
using detail::sine_cosine_of_turn;

/// The bound in trigonometry.hpp, against the platform's functions in long double.
testing::AssertionResult is_accurate(const detail::SineCosine& found, long double radians) {
  // Where a long double is a double, the reference has an error of its own.
  const long double bound = 0x1p-51L + 8 * std::numeric_limits<long double>::epsilon();
  if (std::abs(found.sine - std::sin(radians)) <= bound &&
      std::abs(found.cosine - std::cos(radians)) <= bound) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "at " << radians;
}

TEST(SineCosine, IsAccurateOverTheDomain) {
  RandomFloats random(1);
  for (int round = 0; round < 100'000; ++round) {
    const float angle = random.with_exponent(-10, 20);
    ASSERT_TRUE(is_accurate(sine_cosine(angle), angle));
  }
  for (const float angle : {0.0F, least, Transform::max_angle, -Transform::max_angle}) {
    EXPECT_TRUE(is_accurate(sine_cosine(angle), angle));
  }
  EXPECT_EQ(sine_cosine(least).sine, least);
}

TEST(SineCosine, IsAccurateNextToEveryEighthOfATurn) {
  for (int eighths = 0; eighths * std::numbers::pi / 4 < Transform::max_angle; ++eighths) {
    const auto angle = static_cast<float>(eighths * std::numbers::pi / 4);
    ASSERT_TRUE(is_accurate(sine_cosine(angle), angle));
  }
}

TEST(SineCosine, IsAccurateForPartsOfATurn) {
  for (const int whole : {1, 3, 7, 8, 360, 65'535, 65'536}) {
    for (int part = 0; part <= whole; ++part) {
      const long double angle = 2 * std::numbers::pi_v<long double> * part / whole;
      ASSERT_TRUE(is_accurate(sine_cosine_of_turn(part, whole), angle));
    }
  }
  EXPECT_EQ(sine_cosine_of_turn(9, 12).sine, -1);
  EXPECT_EQ(sine_cosine_of_turn(9, 12).cosine, 0);
}

TEST(SineCosine, StaysOnTheCircleOutsideTheDomain) {
  for (const float angle : {0x1p21F, -1e20F, greatest}) {
    const auto [sine, cosine] = sine_cosine(angle);
    EXPECT_NEAR(sine * sine + cosine * cosine, 1, 0x1p-49);
  }
  EXPECT_NEAR(sine_cosine(0x1p21).sine, std::sin(0x1p21), 0x1p-32);
  EXPECT_TRUE(std::isnan(sine_cosine(infinity).sine));
  EXPECT_TRUE(std::isnan(sine_cosine(not_a_number).cosine));
}

TEST(Transform, IsTheIdentityByDefault) {
  const Vec3 point{greatest, least, -3};
  EXPECT_EQ(Transform::from_trs({}, {}, Vec3::one), Transform{});
  EXPECT_EQ(Transform{}.to_global(point), point);
  EXPECT_EQ(Transform{}.to_local(point), point);
}

TEST(Transform, ComposesWithTheChildFirst) {  // TRANSFORM-12
  const Transform parent{{{Vec3{0, 2, 0}, Vec3{-1, 0, 0}, Vec3{1, 0, 1}}}, {1, 0, 0}};
  const Transform child{{{Vec3{1, 0, 3}, Vec3{0, 4, 0}, Vec3{0, 1, 1}}}, {0, 5, 7}};
  for (const Vec3& point : {Vec3::zero, Vec3::right, Vec3::up, Vec3::back}) {
    EXPECT_EQ((parent * child).to_global(point), parent.to_global(child.to_global(point)));
  }
  EXPECT_NE(parent * child, child * parent);
}

TEST(Transform, SurvivesProductsThatOverflowAndCancel) {
  const Transform transform{{{Vec3{greatest, 0, 0}, Vec3{-greatest, 1, 0}, Vec3::back}}, {3, 0, 0}};
  EXPECT_EQ(transform.to_global({8, 8, 0}), (Vec3{3, 8, 0}));
  EXPECT_EQ(transform.to_global({8, 0, 0}).x, infinity);
}

TEST(Transform, InvertsABasisThatIsSingularToADouble) {
  // The determinant is 2^-149, from terms of about 1.
  Transform transform{{{Vec3{1, 1, least}, Vec3{1, 2, 1}, Vec3{2, 3, 1}}}, {}};
  EXPECT_EQ(transform.to_local({1, 2, 1}), Vec3::up);
  transform.basis.columns[0].z = 0;
  EXPECT_FALSE(transform.to_local({1, 2, 1}));
}

TEST(TransformNormal, TakesTheCallersFloor) {
  constexpr Tolerances no_floor{.normal_floor = 0};
  const Basis tiny_mirror{{Vec3::left * least, Vec3::up * least, Vec3::back * least}};
  const Vec3 normal = Vec3{3, 4, 0} * least;
  EXPECT_FALSE(try_transform_normal(tiny_mirror, normal));
  EXPECT_EQ(try_transform_normal(tiny_mirror, normal, no_floor), (Vec3{-0.6F, 0.8F, 0}));
  EXPECT_FALSE(try_transform_normal({}, {}, no_floor));
  EXPECT_FALSE(try_transform_normal({{Vec3::up, Vec3::up, Vec3::back}}, Vec3::one, no_floor));
  EXPECT_TRUE(try_transform_normal({}, Vec3::up, {.normal_floor = 1}));
  EXPECT_FALSE(try_transform_normal({}, Vec3::up, {.normal_floor = step_up(1)}));
}

TEST(TransformNormal, FindsTheExactEdgeOfOverflow) {
  // m.x is normal.x + normal.y.
  const Basis shear{{Vec3{1, -1, 0}, Vec3::up, Vec3::back}};
  EXPECT_FALSE(try_transform_normal(shear, {greatest, 0x1p103F, 0}));
  EXPECT_TRUE(try_transform_normal(shear, {greatest, step_down(0x1p103F), 0}));
}

TEST(TransformNormal, GivesNothingForAnyNumberThatIsNotFinite) {
  for (const float bad : {not_a_number, infinity, -infinity}) {
    for (std::size_t i = 0; i < 12; ++i) {
      Basis basis;
      Vec3 normal = Vec3::up;
      (i < 9 ? basis.columns[i / 3] : normal)[i % 3] = bad;
      EXPECT_FALSE(try_transform_normal(basis, normal)) << "number " << i << " is " << bad;
    }
  }
}

TEST(Barycentric, WeighsTheThinnestTriangleFromAnyHeight) {
  const Vec3 b{0x1p127F, 0, 0};
  const Vec3 c{0, 2 * least, 0};
  EXPECT_EQ(get_triangle_barycentric_coords({0x1p125F, least, greatest}, {}, b, c),
            (Vec3{0.25F, 0.25F, 0.5F}));
  EXPECT_EQ(get_triangle_barycentric_coords(Vec3::up, {}, b, c), (Vec3{-infinity, 0, infinity}));
}

}  // namespace
}  // namespace plumbline::test::coordinates_test

// Capsules, bounds and vectors: what the wire cannot show, and hard cases with known answers.

#include <array>
#include <stdexcept>
#include <type_traits>
#include <unordered_set>

#include "plumbline/plumbline.hpp"
#include "test_support/floats.hpp"

namespace plumbline::test::capsule_test {
namespace {

constexpr Capsule upright{{0, 0, 0}, {0, 4, 0}, 1};

/// The answer under every reversal and swap, which must all agree.
bool intersect(const Capsule& p, const Capsule& q) {
  const bool answer = p.intersects_capsule(q);
  for (const Capsule& first : {p, Capsule{p.b, p.a, p.radius}}) {
    for (const Capsule& second : {q, Capsule{q.b, q.a, q.radius}}) {
      EXPECT_EQ(first.intersects_capsule(second), answer) << p.to_string() << q.to_string();
      EXPECT_EQ(second.intersects_capsule(first), answer) << p.to_string() << q.to_string();
    }
  }
  return answer;
}

TEST(Capsule, StoresItsNumbersAndComparesApproximately) {  // CAPSULE-18
  constexpr Capsule capsule{{3, 2, 1}, {0, 0, -1}, -2};
  static_assert(capsule.a.x == 3 && capsule.b.z == -1 && capsule.radius == -2);
  EXPECT_TRUE((upright == Capsule{upright.a, upright.b, step_up(1)}));
  EXPECT_TRUE((upright != Capsule{upright.b, upright.a, 1}));
  EXPECT_TRUE((upright != Capsule{upright.a, upright.b, not_a_number}));
}

TEST(Capsule, EqualsTakesATolerance) {  // CAPSULE-10
  const Capsule moved{{1, 0, 0}, upright.b, 1};
  EXPECT_TRUE(upright.equals(moved, {.capsule_approx = 1}));
  EXPECT_FALSE(upright.equals(moved, {.capsule_approx = step_down(1)}));
  EXPECT_FALSE((Capsule{{-least, 0, 0}, upright.b, 1}.equals(moved, {.capsule_approx = 1})));
  EXPECT_TRUE(upright.equals(upright, {.capsule_approx = 0}));
}

TEST(Capsule, HashesItsExactValues) {  // CAPSULE-19
  static_assert(!std::is_default_constructible_v<std::hash<Capsule>>);
  const Capsule negative_zeros{-upright.a, upright.b, 1};
  const Capsule wider{upright.a, upright.b, step_up(1)};
  EXPECT_EQ(Capsule::ExactHash{}(upright), Capsule::ExactHash{}(negative_zeros));
  EXPECT_NE(Capsule::ExactHash{}(upright), Capsule::ExactHash{}(wider));
  EXPECT_FALSE(Capsule::ExactEqual{}(upright, wider));
  EXPECT_FALSE(Capsule::ExactEqual{}(upright, {upright.b, upright.b, 1}));
  EXPECT_FALSE(Capsule::ExactEqual{}(upright, {upright.a, upright.a, 1}));
  const std::unordered_set<Capsule, Capsule::ExactHash, Capsule::ExactEqual> set{
      upright, negative_zeros, wider};
  EXPECT_EQ(set.size(), 2U);
}

TEST(Capsule, ThinOnesTouchAtAnyAngleAndScale) {  // CAPSULE-14
  // Both segments are perpendicular to (3, 4, 0), and the second is moved by that times `gap`.
  for (const int scale : {-120, -40, 0, 40, 120}) {
    for (const int slope : {0, -10, -20}) {
      const float unit = std::ldexp(1.0F, scale);
      const float gap = std::ldexp(unit, -20);
      const Vec3 along = Vec3{4, -3, 0} * unit;
      const Vec3 tilted = along + Vec3::back * std::ldexp(unit, slope);
      const Vec3 shift = Vec3{3, 4, 0} * gap;
      const Capsule q{shift - tilted, shift + tilted, 3 * gap};
      EXPECT_TRUE(intersect({-along, along, 2 * gap}, q));
      EXPECT_FALSE(intersect({-along, along, step_down(2 * gap)}, q));
    }
  }
}

TEST(Capsule, TheLeastGapCountsBesideTheGreatestLength) {  // CAPSULE-9, CAPSULE-14
  const Capsule line{{-greatest, 0, 0}, {greatest, 0, 0}, 0};
  const Vec3 beside{1, least, 0};
  EXPECT_EQ(line.distance(beside), least);
  EXPECT_EQ(line.center(), Vec3::zero);
  EXPECT_EQ(line.axis(), Vec3::right);
  EXPECT_FALSE(intersect(line, {{1, least, -greatest}, {1, least, greatest}, 0}));
  EXPECT_TRUE(intersect(line, {{1, least, -greatest}, {1, least, greatest}, least}));
  EXPECT_GT(upright.distance({1, 2, least}), 0);
  EXPECT_EQ((Capsule{Vec3::one, Vec3::one, least}.to_bounds().max.x), step_up(1));
}

TEST(Capsule, MissesOutsideTheDomain) {  // ACCURACY-11
  const auto expect_misses = [](const Capsule& bad) {
    EXPECT_FALSE(intersect(bad, upright));
    EXPECT_FALSE(bad.intersects_sphere({upright.a, 8}));
    EXPECT_FALSE(bad.contains(upright.a));
  };
  expect_misses({upright.a, upright.b, -least});
  EXPECT_FALSE(upright.intersects_sphere({upright.a, -least}));
  for (const float bad : {not_a_number, infinity, -infinity}) {
    expect_misses({upright.a, {0, bad, 0}, 1});
    expect_misses({{bad, 0, 0}, upright.b, 1});
    expect_misses({upright.a, upright.b, bad});
    EXPECT_FALSE(upright.intersects_sphere({upright.a, bad}));
    EXPECT_FALSE(upright.contains({0, 0, bad}));
  }
}

TEST(Bounds, StoresItsCornersAsGiven) {  // BOUNDS-8
  constexpr Bounds reversed{Vec3::one, Vec3::zero};
  static_assert(reversed.min == Vec3::one && reversed.max == Vec3::zero && reversed != Bounds{});
  EXPECT_TRUE(reversed.is_empty());
  EXPECT_FALSE(Bounds{}.is_empty());
}

TEST(Bounds, ConvertsToAnAabbThatEnclosesIt) {  // BOUNDS-9
  EXPECT_EQ(Bounds::from_aabb({1, 2, 3, 4, 5, -6}), (Bounds{{1, 2, 3}, {5, 7, -3}}));
  EXPECT_EQ((Bounds{{1, 2, 3}, {5, 7, 3}}.to_aabb()), Aabb(1, 2, 3, 4, 5, 0));
  // The nearest size is 1, whose End falls short.
  EXPECT_EQ((Bounds{{-1, 0, 0}, {least, 0, 0}}.to_aabb().size.x), step_up(1));

  const Bounds empty{Vec3::one, Vec3::zero};
  EXPECT_EQ(empty.try_to_aabb(), std::nullopt);
  EXPECT_THROW(empty.to_aabb(), std::invalid_argument);
}

TEST(Vector, NormalizeSafeTakesAFloor) {  // VECTOR-5
  EXPECT_EQ(normalize_safe({0, 2, 0}, {.normalize_floor = 4}), Vec3::zero);
  EXPECT_EQ(normalize_safe({0, 2, least}, {.normalize_floor = 4}).y, 1);
  EXPECT_EQ(normalize_safe({least, 0, 0}, {.normalize_floor = 0}), Vec3::right);
  EXPECT_EQ(normalize_safe(Vec3::zero, {.normalize_floor = 0}), Vec3::zero);
  EXPECT_EQ(normalize_safe({not_a_number, 1, 0}), Vec3::zero);
}

TEST(Vector, NothingOverflowsOnTheWay) {  // VECTOR-1, VECTOR-2, VECTOR-6, VECTOR-7
  const Vec3 huge{greatest, greatest, 0};
  EXPECT_EQ(dot(huge, {greatest, -greatest, 0}), 0);
  EXPECT_EQ(cross(huge, huge), Vec3::zero);
  EXPECT_EQ(lerp(-huge, huge, 0.75F), huge / 2);
  EXPECT_EQ(lerp(huge, {least, 1, 2}, 1), (Vec3{least, 1, 2}));
}

}  // namespace
}  // namespace plumbline::test::capsule_test

// Contacts so close that doubles get them wrong, and only a filter's margin saves the answer.

#include <gtest/gtest.h>

#include <cstdint>

#include "plumbline/capsule.hpp"
#include "plumbline/contact.hpp"
#include "plumbline/sphere.hpp"

namespace plumbline::test::near_ties_test {
namespace {

// Each number is the sum of two floats, so that it has 43 bits and its square rounds.
TEST(NearTies, SpheresTouchAtADistanceOfManyDigits) {  // CONTACT-1
  constexpr std::int64_t low_bits = (1 << 20) - 1;
  const auto high = [](std::int64_t n) { return static_cast<float>(n & ~low_bits); };
  const auto low = [](std::int64_t n) { return static_cast<float>(n & low_bits); };
  for (std::int64_t i = 0; i < 200; ++i) {
    const std::int64_t k = 700'000'000'001 + i * 1'234'567'891;
    const Sphere a{{high(2 * k), high(3 * k), high(6 * k)}, high(7 * k)};
    const Sphere b{{-low(2 * k), -low(3 * k), -low(6 * k)}, low(7 * k)};
    EXPECT_TRUE(sphere_vs_sphere(a, b).hit) << k;
    EXPECT_TRUE(sphere_vs_sphere_scalar(a, b).hit) << k;
  }
}

// The segments cross askew, exactly 3 apart, at parameters that no double holds.
TEST(NearTies, LongCapsulesTouchOrAreAHairApart) {  // CAPSULE-14
  for (int i = 1; i <= 200; ++i) {
    const auto back = static_cast<float>(10'007 * i);
    const auto forth = static_cast<float>(1'000'003 - 997 * i);
    const Capsule first{{-back, -2 * back, -2 * back}, {forth, 2 * forth, 2 * forth}, 3 - 0x1p-22F};
    Capsule second{{2 - 2 * forth, -2 - forth, 1 + 2 * forth},
                   {2 + 2 * back, -2 + back, 1 - 2 * back},
                   0x1p-22F};
    EXPECT_TRUE(first.intersects_capsule(second)) << i;
    second.radius -= 0x1p-46F;
    EXPECT_FALSE(first.intersects_capsule(second)) << i;
  }
}

TEST(NearTies, AStartAHairInsideASphereMisses) {  // SPHERE-6
  EXPECT_FALSE(segment_intersects_sphere({-1, 0, 0}, {4, 0, 0}, {-0x1p-60F, 0, 0}, 1));
  EXPECT_TRUE(segment_intersects_sphere({-1, 0, 0}, {4, 0, 0}, {0x1p-60F, 0, 0}, 1));
}

}  // namespace
}  // namespace plumbline::test::near_ties_test

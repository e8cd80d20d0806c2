// Contacts and integration, on the scalar references and on every SIMD path that this CPU has.

#include <gmock/gmock.h>

#include <array>
#include <bit>
#include <stdexcept>
#include <vector>

#include "plumbline/plumbline.hpp"
#include "test_support/floats.hpp"
#include "test_support/simd_paths.hpp"

namespace plumbline::test::simd_test {
namespace {

std::uint32_t bits_of(float value) { return std::bit_cast<std::uint32_t>(value); }

std::array<std::uint32_t, 5> bits_of(const Contact& contact) {
  const auto& [hit, normal, depth] = contact;
  return {hit ? 1U : 0U, bits_of(normal.x), bits_of(normal.y), bits_of(normal.z), bits_of(depth)};
}

class OnEveryPath : public testing::TestWithParam<Kernels> {};

INSTANTIATE_TEST_SUITE_P(Simd, OnEveryPath, testing::ValuesIn(every_path()),
                         [](const auto& path) { return std::string(path.param.path); });

TEST(Simd, TheBestPathRuns) {  // CONTACT-11
  EXPECT_EQ(simd_path(), every_path().front().path);
  EXPECT_EQ(simd_supported(), every_path().size() > 1);
#if defined(PLUMBLINE_HIGHWAY) && (defined(__x86_64__) || defined(__aarch64__))
  EXPECT_TRUE(simd_supported());
#endif
  const Sphere sphere{{1.5F, 0, 0}, 1};
  const Contact expected{true, Vec3::right, 0.5F};
  EXPECT_EQ(sphere_vs_sphere(sphere, {Vec3::zero, 1}), expected);
  EXPECT_EQ(sphere_vs_box(sphere, {-Vec3::one, Vec3::one}), expected);
}

TEST_P(OnEveryPath, ContactsHaveTheBitsOfTheReference) {  // CONTACT-11
  RandomFloats random(11);
  constexpr int cases = 30000;
  int sphere_hits = 0;
  int box_hits = 0;
  for (int i = 0; i < cases; ++i) {
    const int scale = random.between(-149, 124);
    // In turn: one scale; a grid, with ties and both zeros; and any scales at all.
    const auto number = [&] {
      if (i % 3 == 0) return random.with_exponent(scale, scale + 1);
      if (i % 3 == 2) return random.with_exponent(-149, 128);
      const float sign = random.between(0, 1) == 0 ? 1 : -1;
      return sign * std::ldexp(static_cast<float>(random.between(0, 3)), scale);
    };
    const auto point = [&] { return Vec3{number(), number(), number()}; };
    const Sphere a{point(), std::abs(number())};
    const Sphere b{point(), std::abs(number())};
    const Vec3 corner = point();
    const Bounds box = Bounds{b.center, b.center}.merge({corner, corner});

    const Contact with_sphere = GetParam().sphere_vs_sphere(a, b);
    const Contact with_box = GetParam().sphere_vs_box(a, box);
    ASSERT_EQ(bits_of(with_sphere), bits_of(sphere_vs_sphere_scalar(a, b))) << "case " << i;
    ASSERT_EQ(bits_of(with_box), bits_of(sphere_vs_box_scalar(a, box))) << "case " << i;
    sphere_hits += with_sphere.hit ? 1 : 0;
    box_hits += with_box.hit ? 1 : 0;
  }
  for (const int hits : {sphere_hits, box_hits}) {
    EXPECT_GT(hits, cases / 10);
    EXPECT_LT(hits, cases - cases / 10);
  }
}

TEST_P(OnEveryPath, ADepthHasItsExactSign) {  // CONTACT-1, CONTACT-5
  const Kernels& path = GetParam();
  EXPECT_EQ(path.sphere_vs_sphere({{3, 4, 0}, 5}, {}), (Contact{true, {0.6F, 0.8F, 0}, 0}));
  EXPECT_EQ(path.sphere_vs_sphere({{3, 4, least}, 5}, {}), Contact{});
  EXPECT_GT(path.sphere_vs_sphere({{3, 4, 0}, 5}, {Vec3::zero, least}).depth, 0);
  EXPECT_EQ(path.sphere_vs_box({Vec3::right, 1}, {-Vec3::one, {-least, 1, 1}}), Contact{});
  EXPECT_GT(path.sphere_vs_box({Vec3::right, 1}, {-Vec3::one, {least, 1, 1}}).depth, 0);
}

TEST_P(OnEveryPath, TheNearestFaceIsExact) {  // CONTACT-7, CONTACT-8
  const auto normal_at = [](const Vec3& center) {
    return GetParam().sphere_vs_box({center, 0}, Bounds::from_center_radius({}, greatest)).normal;
  };
  EXPECT_EQ(normal_at(Vec3::zero), Vec3::right);
  EXPECT_EQ(normal_at({0, -least, least}), Vec3::down);
  EXPECT_EQ(normal_at({1, -1, step_down(-1)}), Vec3::forward);
}

TEST_P(OnEveryPath, ContactsMissOutsideTheDomain) {  // ACCURACY-11
  const Kernels& path = GetParam();
  const Sphere ball{{1.5F, 0, 0}, 4};
  const Bounds box{-Vec3::one, Vec3::one};
  const auto expect_misses = [&](const Sphere& bad) {
    EXPECT_EQ(path.sphere_vs_sphere(bad, ball), Contact{});
    EXPECT_EQ(path.sphere_vs_sphere(ball, bad), Contact{});
    EXPECT_EQ(path.sphere_vs_box(bad, box), Contact{});
  };
  expect_misses({{1.25F, 0, 0}, -1});
  for (const float bad : {not_a_number, infinity, -infinity}) {
    expect_misses({Vec3::zero, bad});
    expect_misses({{2, 0, 0}, bad});
    expect_misses({{0, 0, bad}, 1});
    EXPECT_EQ(path.sphere_vs_box(ball, {{-1, bad, -1}, box.max}), Contact{});
    EXPECT_EQ(path.sphere_vs_box(ball, {box.min, {1, 1, bad}}), Contact{});
  }
}

TEST_P(OnEveryPath, IntegratesAnyLengthAtAnyAlignment) {  // MOTION-1, MOTION-3
  RandomFloats random(3);
  std::array<float, 192> before{};
  std::array<float, 192> velocities{};
  for (std::size_t i = 0; i < before.size(); ++i) {
    const int scale = random.between(-149, 126);
    before[i] = random.with_exponent(scale, scale + 2);
    velocities[i] = random.with_exponent(scale, scale + 2);
  }
  constexpr float dt = 0.7F;
  for (std::size_t first = 0; first < 32; ++first) {
    for (std::size_t count = 0; first + count < before.size(); ++count) {
      auto after = before;
      GetParam().advance(&after[first], &velocities[first], count, dt);
      for (std::size_t i = 0; i < after.size(); ++i) {
        const auto moved = static_cast<float>(double{velocities[i]} * dt);
        const bool is_covered = i >= first && i < first + count;
        ASSERT_EQ(bits_of(after[i]), bits_of(is_covered ? before[i] + moved : before[i]));
      }
    }
  }
}

TEST(Motion, MovesSixArraysInPlace) {  // MOTION-3
  std::array<float, 1> x{1};
  std::array<float, 1> y{2};
  std::array<float, 1> z{3};
  const std::array<float, 1> vx{2};
  const std::array<float, 1> vy{4};
  const std::array<float, 1> vz{-8};
  integrate(x, y, z, vx, vy, vz, 1);
  integrate_scalar(x, y, z, vx, vy, vz, 2);
  EXPECT_TRUE(try_integrate(x, y, z, vx, vy, vz, 4));
  EXPECT_TRUE(try_integrate_scalar(x, y, z, vx, vy, vz, 8));
  EXPECT_EQ((Vec3{x[0], y[0], z[0]}), (Vec3{31, 62, -117}));
  EXPECT_TRUE(try_integrate({}, {}, {}, {}, {}, {}, 1));
}

TEST(Motion, RefusesDifferentLengthsAndChangesNothing) {  // MOTION-2, ACCURACY-12
  std::array<float, 1> x{1};
  std::array<float, 1> y{1};
  std::array<float, 1> z{1};
  const std::array<float, 1> v{1};
  EXPECT_FALSE(try_integrate(x, y, z, v, v, {}, 1));
  EXPECT_FALSE(try_integrate_scalar(x, {}, z, v, v, v, 1));
  EXPECT_THAT([&] { integrate(x, y, z, v, {}, v, 1); },
              testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr("vy has 0")));
  EXPECT_THROW(integrate_scalar(x, y, {}, v, v, v, 1), std::invalid_argument);
  EXPECT_EQ((Vec3{x[0], y[0], z[0]}), Vec3::one);
}

}  // namespace
}  // namespace plumbline::test::simd_test

// The standard forms of detail/portable.hpp, against the compiler's own.

#include "plumbline/detail/portable.hpp"

#include <gtest/gtest.h>

#include <limits>
#include <random>
#include <vector>

namespace plumbline::detail::portable_test {
namespace {

using Unsigned = standard::Integer128<false>;
using Signed = standard::Integer128<true>;

Unsigned twin_of(Uint128 value) {
  return Unsigned{static_cast<std::uint64_t>(value >> 64)} << 64 |
         static_cast<std::uint64_t>(value);
}

/// Powers of two and their neighbours, where carries and ties are; and random numbers of each size.
std::vector<Uint128> samples() {
  std::mt19937_64 dice(1);
  std::vector<Uint128> all{0};
  for (int bit = 0; bit < 128; ++bit) {
    const Uint128 power = Uint128{1} << bit;
    const Uint128 tie = power + (power >> 53);
    const Uint128 high = dice();
    for (const Uint128 each : {power, power - 1, tie, tie + 1, (high << 64 | dice()) >> bit}) {
      all.insert(all.end(), {each, -each});
    }
  }
  return all;
}

TEST(StandardInteger, HasTheSameArithmeticAndOrder) {
  const std::vector<Uint128> all = samples();
  for (const Uint128 a : all) {
    for (const Uint128 b : all) {
      const Unsigned x = twin_of(a);
      const Unsigned y = twin_of(b);
      ASSERT_TRUE(x + y == twin_of(a + b) && x - y == twin_of(a - b) && x * y == twin_of(a * b));
      ASSERT_EQ(x == y, a == b);
      ASSERT_EQ(x < y, a < b);
      ASSERT_EQ(Signed(x) < Signed(y), static_cast<Int128>(a) < static_cast<Int128>(b));
    }
  }
}

TEST(StandardInteger, ShiftsAndConvertsAlike) {
  for (const Uint128 a : samples()) {
    const Unsigned x = twin_of(a);
    ASSERT_EQ(static_cast<double>(x), static_cast<double>(a));
    ASSERT_EQ(static_cast<double>(Signed(x)), static_cast<double>(static_cast<Int128>(a)));
    const auto low = static_cast<std::int64_t>(a);
    ASSERT_EQ(static_cast<std::int64_t>(x), low);
    ASSERT_TRUE(Unsigned{low} == twin_of(static_cast<Uint128>(low)));
    for (int count = 0; count < 128; ++count) {
      ASSERT_TRUE((x << count) == twin_of(a << count) && (x >> count) == twin_of(a >> count));
    }
  }
}

TEST(StandardVector, ComparesAndChoosesAlikeEvenWithNan) {
  using Floats = standard::SimdVector<float>;
  const auto bits = [](auto v) { return std::bit_cast<std::array<std::uint32_t, 4>>(v); };
  const Quad a{1, -0.0F, std::numeric_limits<float>::quiet_NaN(), 5.5F};
  const Quad b{2, 0, 3, -4.5F};
  const auto x = std::bit_cast<Floats>(a);
  const auto y = std::bit_cast<Floats>(b);
  EXPECT_EQ(bits(x < y), bits(a < b));
  EXPECT_EQ(bits(x >= y), bits(a >= b));
  EXPECT_EQ(bits(~(x == y)), bits(~(a == b)));
  EXPECT_EQ(bits(-y), bits(-b));
  EXPECT_EQ(bits(1 / y), bits(1 / b));
  EXPECT_EQ(bits(standard::blend(x < y, x, y)), bits(blend(a < b, a, b)));
  EXPECT_EQ(bits(standard::shuffled<3, 4, 1, 7>(x, y)), bits(shuffled<3, 4, 1, 7>(a, b)));
  EXPECT_EQ(bits(standard::converted<standard::SimdVector<std::int32_t>>(y) >> 1),
            bits(converted<QuadMask>(b) >> 1));
}

}  // namespace
}  // namespace plumbline::detail::portable_test

// The number types and their dispatch, against GMP.

#include <gmpxx.h>

#include <array>
#include <vector>

#include "plumbline/detail/evaluate.hpp"
#include "test_support/floats.hpp"

namespace plumbline::test::arithmetic_test {
namespace {

using namespace detail;

/// Enough for every bit of a polynomial of degree 12, with as much to spare for quotients.
constexpr int precision = 8192;

/// GMP's float, without the expression templates that `auto` would leave dangling.
struct Big {
  mpf_class value;

  template <class From>
  explicit Big(const From& from) : value(from, precision) {}

  Big operator-() const { return Big(-value); }
  friend Big operator+(const Big& a, const Big& b) { return Big(a.value + b.value); }
  friend Big operator-(const Big& a, const Big& b) { return Big(a.value - b.value); }
  friend Big operator*(const Big& a, const Big& b) { return Big(a.value * b.value); }
  friend Big operator/(const Big& a, const Big& b) { return Big(a.value / b.value); }
  friend Big square(const Big& a) { return a * a; }
  friend Big sqrt(const Big& a) { return Big(::sqrt(a.value)); }
};

Big scaled(const Big& a, int exponent) {
  const auto bits = static_cast<mp_bitcnt_t>(std::abs(exponent));
  return exponent < 0 ? Big(a.value >> bits) : Big(a.value << bits);
}

Big to_big(const LimbView& a) {
  mpz_class integer;
  mpz_import(integer.get_mpz_t(), static_cast<std::size_t>(a.count), -1, sizeof(Limb), 0, 0,
             a.limbs);
  return scaled(Big(mpz_class(integer * a.sign)), a.first * limb_bits);
}

using Points = std::array<Vec3, 4>;

template <class Formula, class Convert>
auto run(Formula formula, Convert convert, const Points& p) {
  return formula(lift(convert, p[0]), lift(convert, p[1]), lift(convert, p[2]),
                 lift(convert, p[3]));
}

template <class Formula>
Big truth(Formula formula, const Points& p) {
  const auto as_big = [](float input) { return Big(input); };
  return run(formula, as_big, p);
}

/// Exponents from ordinary to both ends of the range, alike and mixed.
constexpr std::array<std::array<int, 2>, 8> ranges{
    {{0, 0}, {-4, 4}, {-30, 30}, {-149, 128}, {-149, -125}, {-100, -80}, {80, 100}, {126, 128}}};

/// Four points: free, repeated, nearly in a plane, or exactly in one.
std::vector<Points> make_cases() {
  RandomFloats random(1);
  std::vector<Points> cases;
  for (const auto [lo, hi] : ranges) {
    for (int i = 0; i < 150; ++i) {
      Points p{random.vector(lo, hi), random.vector(lo, hi), random.vector(lo, hi),
               random.vector(lo, hi)};
      cases.push_back(p);
      cases.push_back({p[0], p[1], p[2], p[1]});
      cases.push_back({p[0], p[1], p[2], p[0] * 0.25F + p[1] * 0.25F + p[2] * 0.5F});
      for (Vec3& point : p) point.z = point.x;
      cases.push_back(p);
      // Lift one point off that plane by far less than the filter can see.
      p[3].x = 0;
      p[3].z = random.with_exponent(hi - 140, hi - 50);
      cases.push_back(p);
    }
  }
  return cases;
}

const std::vector<Points>& cases() {
  static const std::vector<Points> all = make_cases();
  return all;
}

constexpr auto volume = [](const auto& a, const auto& b, const auto& c, const auto& d) {
  return dot(cross(b - a, c - a), d - a);
};

constexpr auto mixed_degrees = [](const auto& a, const auto& b, const auto& c, const auto& d) {
  return dot(a, b) - c.x + (-d.y) * (a.z + b.z) * c.y;
};

constexpr auto degree_8 = [](const auto& a, const auto& b, const auto& c, const auto& d) {
  return square(volume(a, b, c, d)) * length_squared(d - b);
};

constexpr auto degree_12 = [](const auto& a, const auto& b, const auto& c, const auto& d) {
  const auto v = volume(a, b, c, d);
  return v * v * v * volume(b, c, d, a) + square(square(volume(c, a, b, d))) +
         v * length_squared(cross(b - a, c - a)) * length_squared(cross(d - a, c - a)) * a.x;
};

constexpr auto height = [](const auto& a, const auto& b, const auto& c, const auto& d) {
  return volume(a, b, c, d) / length(cross(b - a, c - a));
};

constexpr auto steep_quotient = [](const auto& a, const auto& b, const auto& c, const auto& d) {
  return square(length_squared(a - d) * length_squared(b)) / square(volume(a, b, c, d));
};

template <class Check>
void for_each_polynomial(Check check) {
  check(volume);
  check(mixed_degrees);
  check(degree_8);
  check(degree_12);
}

/// Checks the bound on each case where it is finite, and returns the largest share of it in use.
template <class Formula, class Defined>
double check_error_bound(Formula formula, Defined is_defined) {
  double worst = 0;
  for (const Points& p : cases()) {
    const auto estimate = run(formula, AsFiltered{}, p);
    if (!std::isfinite(estimate.error())) continue;
    if (!is_defined(p)) {
      ADD_FAILURE() << "a finite bound on a division by zero";
      continue;
    }
    const Big error(abs((truth(formula, p) - Big(estimate.value())).value));
    EXPECT_TRUE(error.value <= estimate.error()) << testing::PrintToString(p);
    if (error.value > 0) worst = std::max(worst, error.value.get_d() / estimate.error());
  }
  return worst;
}

bool has_area(const Points& p) {
  const auto area = [](const auto& a, const auto& b, const auto& c, const auto&) {
    return length_squared(cross(b - a, c - a));
  };
  return truth(area, p).value != 0;
}

bool has_volume(const Points& p) { return truth(volume, p).value != 0; }

TEST(Filtered, BoundsTheErrorOfPolynomialsAndIsNotFarAboveIt) {
  for_each_polynomial([](auto polynomial) {
    EXPECT_GT(check_error_bound(polynomial, [](const Points&) { return true; }), 0.02);
  });
}

TEST(Filtered, BoundsTheErrorOfQuotientsAndRoots) {
  EXPECT_GT(check_error_bound(height, has_area), 0.02);
  EXPECT_GT(check_error_bound(steep_quotient, has_volume), 0.02);
}

TEST(Filtered, CountsRoundingsInItsType) {
  const auto x = to_filtered(3);
  testing::StaticAssertTypeEq<decltype(x * x), Filtered<2, 0>>();
  testing::StaticAssertTypeEq<decltype(x * x - x * x), Filtered<2, 1>>();
  testing::StaticAssertTypeEq<decltype(x * x * x), Filtered<3, 1>>();
  testing::StaticAssertTypeEq<decltype(run(volume, AsFiltered{}, {})), Filtered<3, 8>>();
  EXPECT_EQ((x * x - x * x).error(), 0);
}

TEST(Filtered, SettlesOrdinaryInputAtAnyDegree) {
  const Points p{{{0.1F, 0.2F, 0.3F}, {1.7F, 0.4F, 0.2F}, {0.3F, 2.1F, 0.6F}, {0.5F, 0.1F, 3}}};
  for_each_polynomial(
      [&](auto polynomial) { EXPECT_TRUE(run(polynomial, AsFiltered{}, p).sign_is_certain()); });
  EXPECT_TRUE(is_accurate(run(height, AsFiltered{}, p), 0));
}

TEST(Exact, HasEveryBitAndStaysWithinItsSpan) {
  for_each_polynomial([](auto polynomial) {
    for (const Points& p : cases()) {
      const auto exact = run(polynomial, AsExact{}, p);
      ASSERT_TRUE(to_big(exact.view()).value == truth(polynomial, p).value)
          << testing::PrintToString(p);
      ASSERT_LE(exact.view().count, exact.span);
    }
  });
}

TEST(Exact, CarriesAndBorrowsAcrossTheWholeRange) {
  const auto all_ones = to_exact(0x1p127F) - to_exact(least);
  EXPECT_EQ(all_ones.view().count, 5);
  EXPECT_EQ((all_ones + to_exact(least)).view().count, 1);

  const auto widest = to_exact(greatest) + to_exact(least);
  const auto cube = widest * widest * widest;
  const Big expected = (Big(greatest) + Big(least)) * square(Big(greatest) + Big(least));
  EXPECT_TRUE(to_big(square(square(cube)).view()).value == square(square(expected)).value);
  EXPECT_EQ((cube - cube).sign(), 0);
  EXPECT_EQ((-cube).sign(), -1);
  EXPECT_EQ(to_exact(-0.0F).sign(), 0);
}

TEST(Exact, RoundsToFiftyThreeBits) {
  for (const Points& p : cases()) {
    const Wide wide = run(degree_12, AsExact{}, p);
    const Big exact = truth(degree_12, p);
    const Big error = scaled(Big(wide.significand()), wide.exponent()) - exact;
    ASSERT_TRUE(abs(error.value) <= abs((exact * Big(0x1p-53 + 0x1p-63)).value));
  }
}

TEST(Residue, GivesTheExactSignOrNone) {
  std::array<int, 3> settled{};
  int unsettled = 0;
  for_each_polynomial([&](auto polynomial) {
    for (const Points& p : cases()) {
      const auto estimate = run(polynomial, AsFiltered{}, p);
      const double bound = 2 * (std::abs(estimate.value()) + estimate.error());
      if (const auto sign = run(polynomial, AsResidue{}, p).sign_within(bound)) {
        ASSERT_EQ(*sign, sgn(truth(polynomial, p).value)) << testing::PrintToString(p);
        ++settled.at(*sign < 0 ? 2 : static_cast<std::size_t>(*sign));
      } else {
        ++unsettled;
      }
    }
  });
  EXPECT_GT(std::min({settled[0], settled[1], settled[2], unsettled}), 100);
}

TEST(Residue, OnOneGridGivesTheExactSignOrNone) {
  std::array<int, 3> settled{};
  int unsettled = 0;
  for_each_polynomial([&](auto polynomial) {
    for (const Points& p : cases()) {
      const auto estimate = run(polynomial, AsFiltered{}, p);
      const double bound = 2 * (std::abs(estimate.value()) + estimate.error());
      const auto on_grid = [&](const auto&... all) {
        return sign_on_grid(polynomial, bound, all...);
      };
      if (const auto sign = std::apply(on_grid, p)) {
        ASSERT_EQ(*sign, sgn(truth(polynomial, p).value)) << testing::PrintToString(p);
        ++settled.at(*sign < 0 ? 2 : static_cast<std::size_t>(*sign));
      } else {
        ++unsettled;
      }
    }
  });
  EXPECT_GT(std::min({settled[0], settled[1], settled[2], unsettled}), 100);
}

TEST(Residue, AGridHoldsInputsOf63Bits) {
  constexpr auto difference = [](const auto& a, const auto& b, const auto& c) { return a - b + c; };
  const float below = std::nextafter(0x1p63F, 0.0F);
  EXPECT_EQ(sign_on_grid(difference, 1, below, below, -1.0F), -1);
  EXPECT_EQ(sign_on_grid(difference, 1, 0x1p63F, 0x1p63F, -1.0F), std::nullopt);
  EXPECT_EQ(sign_on_grid(difference, 0x1p63, 1.0F, 1.0F, 1.0F), std::nullopt);
  EXPECT_EQ(sign_on_grid(difference, 0x1p-149, 0.0F, -0.0F, least), 1);
  EXPECT_EQ(sign_on_grid(difference, 1, infinity, infinity, infinity), std::nullopt);
}

TEST(Residue, HoldsJustUnder127Bits) {
  const Residue one = to_residue(1);
  const Residue power = to_residue(0x1p127F) + one - one;
  EXPECT_EQ((power - one).sign_within(std::nextafter(0x1p127, 0)), 1);
  EXPECT_EQ((one - power).sign_within(std::nextafter(0x1p127, 0)), -1);
  EXPECT_EQ(power.sign_within(0x1p127), std::nullopt);
}

TEST(Wide, KeepsExponentsThatNoDoubleHas) {
  const Wide huge(3, 4001);
  const Wide tiny(1, -4000);
  EXPECT_EQ((huge * tiny).to_float(), 6);
  EXPECT_EQ(((huge + tiny) / huge).to_float(), 1);
  EXPECT_EQ(((tiny - huge) / huge).to_float(), -1);
  EXPECT_EQ((sqrt(square(huge)) * tiny).to_float(), 6);
  EXPECT_EQ(sqrt(Wide(1, -5)).to_float(), std::sqrt(0x1p-5F));
  EXPECT_EQ((Wide(0, 0) + tiny + Wide(0, 0)).exponent(), tiny.exponent());
  EXPECT_EQ((-huge).to_float(), -infinity);
  EXPECT_EQ(tiny.to_float(), 0);
  EXPECT_EQ(Wide(1, -149).to_float(), least);
  EXPECT_EQ((huge / Wide(0, 0)).to_float(), infinity);
}

TEST(Wide, DropsADifferenceThatIsOnlyRounding) {
  EXPECT_EQ((Wide(1 + 0x1p-52, 0) - Wide(1, 0)).to_float(), 0);
  EXPECT_EQ((Wide(1 + 0x1p-49, 0) - Wide(1, 0)).to_float(), 0x1p-49F);
}

TEST(SignOf, IsExact) {
  for_each_polynomial([](auto polynomial) {
    for (const Points& p : cases()) {
      ASSERT_EQ(sign_of(polynomial, p[0], p[1], p[2], p[3]), sgn(truth(polynomial, p).value))
          << testing::PrintToString(p);
    }
  });
}

/// With a scale of zero, each value must be within one step of its own.
template <class Formula, class Defined>
void check_rounding(Formula formula, Defined is_defined) {
  for (const Points& p : cases()) {
    if (!is_defined(p)) continue;
    const float value = rounded(formula, 0, p[0], p[1], p[2], p[3]);
    const mpf_class exact = truth(formula, p).value;
    if (abs(exact) > greatest) {
      ASSERT_GE(value * static_cast<float>(sgn(exact)), greatest);
    } else {
      ASSERT_TRUE(is_close(value, exact.get_d(), 0)) << testing::PrintToString(p);
    }
  }
}

TEST(Rounded, IsWithinAStep) {
  check_rounding(volume, has_area);
  check_rounding(height, has_area);
  check_rounding(steep_quotient, has_volume);
}

TEST(Evaluate, GivesNanForInputThatIsNotFinite) {
  const auto whole = [](const auto& a, const auto& b) { return a - b; };
  for (const float bad : {infinity, -infinity, not_a_number}) {
    for (std::size_t i = 0; i < 12; ++i) {
      Points p{};
      p.at(i / 3)[i % 3] = bad;
      EXPECT_TRUE(std::isnan(sign_of(volume, p[0], p[1], p[2], p[3])));
      EXPECT_TRUE(std::isnan(sign_of(degree_12, p[0], p[1], p[2], p[3])));
      EXPECT_TRUE(std::isnan(rounded(height, 1, p[0], p[1], p[2], p[3])));
    }
    EXPECT_TRUE(std::isnan(rounded(whole, bad, Vec3{bad, 0, 0}, Vec3::one).x));
  }
}

TEST(WithSign, RestoresOnlyASignThatWasLost) {
  EXPECT_EQ(with_sign(-2, -1), -2);
  EXPECT_EQ(with_sign(0, 1), least);
  EXPECT_EQ(with_sign(1e-30F, -1), -least);
  EXPECT_EQ(with_sign(1e-30F, 0), 0);
}

}  // namespace
}  // namespace plumbline::test::arithmetic_test

#include "oracle/surd.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include "oracle/ruling.hpp"

namespace plumbline::oracle {
namespace {

/// `fraction`·2^`exponent`, which may be far beyond a double's range.
struct Scientific {
  double fraction = 0;
  int exponent = std::numeric_limits<int>::min() / 2;
};

/// From the leading limbs alone.
Scientific scientific(const Exact& value) {
  if (value.sign() == 0) return {};
  constexpr int limb_bits = Exact::limb_bits;
  constexpr std::size_t limbs_read = 1 + 64 / limb_bits;
  const auto& whole = value.mantissa().backend();
  const std::size_t dropped = whole.size() - std::min<std::size_t>(whole.size(), limbs_read);
  double leading = 0;
  for (std::size_t i = whole.size(); i > dropped; --i) {
    leading = std::ldexp(leading, limb_bits) + static_cast<double>(whole.limbs()[i - 1]);
  }
  int exponent = 0;
  const double fraction = std::frexp(leading, &exponent);
  return {value.sign() * fraction,
          exponent + value.exponent() + static_cast<int>(dropped) * limb_bits};
}

Exact rough_root(const Exact& value) {
  const int half = scientific(value).exponent / 2;
  return Exact(root({value.scaled(-2 * half)})).scaled(half);
}

}  // namespace

Surd::Surd(Exact p, Exact d, Exact q) : p_(std::move(p)), d_(std::move(d)), q_(std::move(q)) {}

int Surd::sign_of(const Exact& constant, const Exact& factor) const {
  const Exact rational = constant * q_ + factor * p_;
  const int of_root = -factor.sign() * d_.sign();
  if (rational.sign() == 0) return of_root;
  if (rational.sign() != -of_root) return rational.sign();
  return rational.sign() * (squared(rational) - squared(factor) * d_).sign();
}

Fraction Surd::value_of(const Exact& constant, const Exact& factor) const {
  const Exact rational = constant * q_ + factor * p_;
  if (factor.sign() * d_.sign() == 0) return {rational, q_};
  const Exact irrational = factor * rough_root(d_);
  if (rational.sign() != factor.sign()) return {rational - irrational, q_};
  // The two would cancel, so the difference comes from that of their squares.
  return fraction(squared(rational) - squared(factor) * d_, (rational + irrational) * q_);
}

Point Surd::point_of(const Vector& constant, const Vector& factor, const Exact& denominator) const {
  Point point;
  for (std::size_t i = 0; i < 3; ++i) {
    const Fraction value = value_of(constant[i], factor[i]);
    point[i] = to_double(Fraction{value.numerator, value.denominator * denominator});
  }
  return point;
}

double Surd::rounded_down() const {
  double t = to_double(value_of(0, 1));
  if (sign_of(-t, 1) < 0) {
    do {
      t = std::nextafter(t, -unbounded);
    } while (sign_of(-t, 1) < 0);
    return t;
  }
  while (sign_of(-std::nextafter(t, unbounded), 1) >= 0) t = std::nextafter(t, unbounded);
  return t;
}

Point rough_unit(const Vector& v) {
  if (v.is_zero()) return {};
  const std::array parts{scientific(v.x), scientific(v.y), scientific(v.z)};
  const int largest = std::max({parts[0].exponent, parts[1].exponent, parts[2].exponent});
  Point point;
  for (std::size_t i = 0; i < 3; ++i) {
    point[i] = std::ldexp(parts[i].fraction, parts[i].exponent - largest);
  }
  return point / length(point);
}

}  // namespace plumbline::oracle

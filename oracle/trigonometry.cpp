#include "oracle/trigonometry.hpp"

#include <boost/math/constants/constants.hpp>
#include <boost/multiprecision/cpp_bin_float.hpp>
#include <cmath>
#include <cstdint>

#include "oracle/ruling.hpp"

namespace plumbline::oracle {
namespace {

/// 168 bits, of which reducing the largest angle costs 20.
using Wide = boost::multiprecision::cpp_bin_float_50;

/// The leading 159 bits.
Exact to_exact(Wide value) {
  Exact sum;
  for (int piece = 0; piece < 3; ++piece) {
    const auto leading = value.convert_to<double>();
    sum = sum + leading;
    value -= leading;
  }
  return sum;
}

Wide checked(float angle) {
  require(std::abs(angle) <= 0x1p20F, "an angle is above 2^20 in magnitude");
  return angle;
}

/// The sine of `angle` plus `quarters` quarter turns.
Exact shifted_sine(Turn angle, int quarters) {
  const std::int64_t whole = angle.whole;
  const std::int64_t fourfold = 4 * ((angle.part % whole + whole) % whole);
  const std::int64_t quadrant = (fourfold / whole + quarters) % 4;
  const Wide rest = boost::math::constants::half_pi<Wide>() * (fourfold % whole) / whole;
  const Exact size = to_exact(quadrant % 2 == 0 ? sin(rest) : cos(rest));
  return quadrant < 2 ? size : -size;
}

}  // namespace

Exact sine(float angle) { return to_exact(sin(checked(angle))); }
Exact cosine(float angle) { return to_exact(cos(checked(angle))); }

Exact sine(Turn angle) { return shifted_sine(angle, 0); }
Exact cosine(Turn angle) { return shifted_sine(angle, 1); }

}  // namespace plumbline::oracle

// The steps of contact_squares in SIMD lanes, for kernels_highway.cpp.
//
// Highway compiles the including file once for each instruction set, and this with it. So it has no
// include guard, and comes after <hwy/highway.h>. It needs a target with lanes of doubles.

HWY_BEFORE_NAMESPACE();
namespace plumbline::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::Full128<float> four_floats;
inline constexpr hn::Full64<float> two_floats;
inline constexpr hn::Full128<double> two_doubles;
using Floats = hn::Vec<hn::Full128<float>>;
using Doubles = hn::Vec<hn::Full128<double>>;

static_assert(sizeof(Sphere) == 4 * sizeof(float) && sizeof(Bounds) == 6 * sizeof(float));

/// Four of the floats of `value`, in the order of its members. Loading from a copy would stall.
template <class Value>
HWY_INLINE Floats load(const Value& value, std::size_t first = 0) {
  return hn::LoadU(four_floats, reinterpret_cast<const float*>(&value) + first);
}

HWY_INLINE Doubles lower_half(Floats v) {
  return hn::PromoteTo(two_doubles, hn::LowerHalf(two_floats, v));
}

HWY_INLINE Doubles upper_half(Floats v) {
  return hn::PromoteTo(two_doubles, hn::UpperHalf(two_floats, v));
}

HWY_INLINE double second_lane(Doubles v) { return hn::GetLane(hn::Shuffle01(v)); }

/// With its radius negated, so that one difference gives both the offset and the sum of the radii.
HWY_INLINE Floats load_as_other(const Sphere& sphere) {
  return hn::IfThenElse(hn::FirstN(four_floats, 3), load(sphere), hn::Neg(load(sphere)));
}

struct Separation {
  Doubles x_y;
  Doubles z_radius_sum;
  ContactSquares squared;
};

/// The radius of `other` is negated.
HWY_INLINE Separation separation_of(Floats sphere, Floats other) {
  const Doubles x_y = hn::Sub(lower_half(sphere), lower_half(other));
  const Doubles z_radius_sum = hn::Sub(upper_half(sphere), upper_half(other));
  const Doubles xx_yy = hn::Mul(x_y, x_y);
  const Doubles zz_rr = hn::Mul(z_radius_sum, z_radius_sum);
  const double squared_distance = hn::GetLane(xx_yy) + second_lane(xx_yy) + hn::GetLane(zz_rr);
  return {x_y, z_radius_sum, {squared_distance, second_lane(zz_rr)}};
}

}  // namespace plumbline::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

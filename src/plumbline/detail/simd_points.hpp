// Floats and points in SIMD lanes, one shape to a lane, for simd_estimates.hpp.
//
// Highway compiles the including file once for each instruction set, and this with it. So it has no
// include guard, and comes after <hwy/highway.h>. It needs a target with vectors of a known size.

HWY_BEFORE_NAMESPACE();
namespace plumbline::detail::HWY_NAMESPACE::simd {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<float, simd_group>;
using Floats = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;

inline constexpr float u = 0x1p-24F;
inline constexpr float least_normal = std::numeric_limits<float>::min();
inline constexpr float infinity = std::numeric_limits<float>::infinity();

HWY_INLINE Floats all(float value) { return hn::Set(Tag{}, value); }
HWY_INLINE Mask all_if(bool holds) { return all(holds ? 1 : 0) > all(0); }
HWY_INLINE Mask both(Mask a, Mask b) { return hn::And(a, b); }
HWY_INLINE Mask both(Mask a, Mask b, Mask c) { return hn::And(hn::And(a, b), c); }

struct Points {
  Floats x;
  Floats y;
  Floats z;
};

HWY_INLINE Points all(const Vec3& v) { return {all(v.x), all(v.y), all(v.z)}; }

HWY_INLINE Floats load(const float* column, std::size_t i) { return hn::LoadU(Tag{}, column + i); }

HWY_INLINE Points load(const float* const* columns, std::size_t i) {
  return {load(columns[0], i), load(columns[1], i), load(columns[2], i)};
}

HWY_INLINE Points operator-(const Points& a, const Points& b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}

/// from + t·dir.
HWY_INLINE Points along(const Points& from, const Points& dir, Floats t) {
  return {hn::MulAdd(dir.x, t, from.x), hn::MulAdd(dir.y, t, from.y), hn::MulAdd(dir.z, t, from.z)};
}

HWY_INLINE Floats dot(const Points& a, const Points& b) {
  return hn::MulAdd(a.z, b.z, hn::MulAdd(a.y, b.y, a.x * b.x));
}

HWY_INLINE Points cross(const Points& a, const Points& b) {
  return {hn::MulSub(a.y, b.z, a.z * b.y), hn::MulSub(a.z, b.x, a.x * b.z),
          hn::MulSub(a.x, b.y, a.y * b.x)};
}

/// ‖v‖. Unlike a maximum, it keeps a NaN.
HWY_INLINE Floats l1_norm(const Points& v) { return hn::Abs(v.x) + hn::Abs(v.y) + hn::Abs(v.z); }

HWY_INLINE Mask is_at_most(const Points& a, const Points& b) {
  return both(a.x <= b.x, a.y <= b.y, a.z <= b.z);
}

}  // namespace plumbline::detail::HWY_NAMESPACE::simd
HWY_AFTER_NAMESPACE();

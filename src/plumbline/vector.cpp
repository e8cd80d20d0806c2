#include "plumbline/vector.hpp"

#include "plumbline/detail/doubles.hpp"
#include "plumbline/detail/formulas.hpp"

namespace plumbline {

using namespace detail;

// A product of two inputs is exact in a double, and S is the sum of such products.

float dot(const Vec3& a, const Vec3& b) noexcept {
  return static_cast<float>(detail::dot(widened(a), widened(b)));
}

Vec3 cross(const Vec3& a, const Vec3& b) noexcept {
  return narrowed(detail::cross(widened(a), widened(b)));
}

float length_sq(const Vec3& v) noexcept { return dot(v, v); }

Vec3 normalize_safe(const Vec3& v, const Tolerances& tolerances) noexcept {
  constexpr auto excess = [](const auto& u, const auto& least) {
    return length_squared(u) - least;
  };
  if (!(sign_of(excess, v, tolerances.normalize_floor) > 0)) return Vec3::zero;
  return rounded(unit_vector, unit_scale, v);
}

Vec3 lerp(const Vec3& a, const Vec3& b, float t) noexcept {
  constexpr auto point_at = [](const auto& line, const auto& part) { return line.at(part); };
  if (t == 0) return a;
  if (t == 1) return b;
  // A scale would let an end far from the result swallow one near it.
  return rounded(point_at, 0, Segment{a, b}, t);
}

}  // namespace plumbline

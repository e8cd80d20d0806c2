#include "plumbline/quat.hpp"

#include <cmath>

#include "plumbline/detail/doubles.hpp"
#include "plumbline/detail/trigonometry.hpp"

namespace plumbline {

Quat Quat::from_axis_angle(const Vec3& axis, float radians) noexcept {
  if (axis == Vec3::zero) return {};
  const auto [sine, cosine] = detail::sine_cosine(radians / 2.0);
  const auto along = detail::widened(axis);
  const Vec3 v = detail::narrowed(along * (sine / std::sqrt(dot(along, along))));
  return {v.x, v.y, v.z, static_cast<float>(cosine)};
}

}  // namespace plumbline

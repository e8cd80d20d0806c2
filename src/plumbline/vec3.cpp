#include "plumbline/vec3.hpp"

#include <cmath>

#include "plumbline/detail/hash.hpp"

namespace plumbline {

bool Vec3::is_finite() const noexcept {
  return std::isfinite(x) && std::isfinite(y) && std::isfinite(z);
}

}  // namespace plumbline

std::size_t std::hash<plumbline::Vec3>::operator()(const plumbline::Vec3& v) const noexcept {
  return plumbline::detail::hash_floats({v.x, v.y, v.z});
}

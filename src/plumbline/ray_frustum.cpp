#include "plumbline/detail/strict_rounding.hpp"

#include <algorithm>

#include "plumbline/detail/formulas.hpp"
#include "plumbline/detail/ray_hit.hpp"
#include "plumbline/ray.hpp"

namespace plumbline {
namespace {

using namespace detail;

constexpr auto plane_parameter = [](const auto& plane, const auto& line) {
  return -height_above(plane, line.from) / climb_rate(plane, line);
};

/// For a line that descends through `entry`: it has the sign of the crossing's height over `plane`.
constexpr auto height_at_entry = [](const auto& plane, const auto& entry, const auto& line) {
  return height_above(entry, line.from) * climb_rate(plane, line) -
         height_above(plane, line.from) * climb_rate(entry, line);
};

constexpr auto height_at = [](const auto& plane, const auto& line, const auto& t) {
  return height_above(plane, line.from) + climb_rate(plane, line) * t;
};

Plane outward(const HalfSpace& side) { return {-side.normal, side.w}; }

}  // namespace

// The ray enters by the last plane that it descends through, if it is then above no other.
std::optional<CastHit> raycast(const Vec3& from, const Vec3& dir, const Frustum& frustum,
                               float max_t) noexcept {
  const Ray ray{from, dir};
  if (!is_in_domain(ray, max_t)) return std::nullopt;
  std::optional<Plane> entry;
  const auto is_above_at_entry = [&](const HalfSpace& side) {
    return sign_of(height_at_entry, outward(side), *entry, ray) > 0;
  };
  for (const HalfSpace& side : frustum.planes) {
    const Plane plane = outward(side);
    if (sign_of(height_above, plane, from) <= 0) continue;
    if (!all_finite(plane) || !(sign_of(climb_rate, plane, ray) < 0)) return std::nullopt;
    if (!entry || is_above_at_entry(side)) entry = plane;
  }
  if (!entry) return start_of(ray);
  if (is_finite(max_t) && sign_of(height_at, *entry, ray, max_t) > 0) return std::nullopt;
  if (std::any_of(frustum.planes.begin(), frustum.planes.end(), [&](const HalfSpace& side) {
        return outward(side) != *entry && is_above_at_entry(side);
      })) {
    return std::nullopt;
  }
  return entry_at(rounded(plane_parameter, 0, *entry, ray), max_t,
                  rounded(plane_crossing, largest(from), *entry, ray),
                  rounded(unit_vector, unit_scale, entry->normal));
}

}  // namespace plumbline

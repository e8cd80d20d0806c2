#include "plumbline/sphere.hpp"

#include "plumbline/detail/formulas.hpp"

namespace plumbline {
namespace {

using namespace detail;

/// Δ of the spec, by Lagrange's identity. This form cancels only near a tangent, where the
/// textbook one cancels for every sphere that is small for its distance.
constexpr auto discriminant = [](const auto& line, const auto& center, const auto& radius) {
  return square(radius) * length_squared(line.dir) -
         length_squared(cross(line.from - center, line.dir));
};

/// From the centre to the entry: out to the line's nearest point, then back half a chord. The two
/// parts are perpendicular and no longer than the radius, so the normal is accurate at any
/// distance.
constexpr auto entry_normal = [](const auto& line, const auto& center, const auto& radius) {
  const auto outward = cross(line.dir, cross(line.from - center, line.dir));
  const auto backward = line.dir * sqrt(discriminant(line, center, radius));
  return (outward - backward) / (length_squared(line.dir) * radius);
};

constexpr auto entry_position = [](const auto& line, const auto& center, const auto& radius) {
  return center + entry_normal(line, center, radius) * radius;
};

}  // namespace

[[gnu::flatten]] std::optional<Hit> segment_intersects_sphere(
    const Vec3& from, const Vec3& to, const Vec3& sphere_position, float sphere_radius,
    const Tolerances& tolerances) noexcept {
  const Segment segment{from, to};
  const Vec3& center = sphere_position;
  const float radius = sphere_radius;
  const bool enters = radius > 0 && sign_of(discriminant, segment, center, radius) > 0 &&
                      sign_of(advance_past, segment, from, center) > 0 &&
                      sign_of(sphere_power, center, radius, from) >= 0 &&
                      // The end is past the middle of the chord, or else in the sphere.
                      (sign_of(advance_past, segment, to, center) <= 0 ||
                       sign_of(sphere_power, center, radius, to) <= 0) &&
                      sign_of(length_over, segment, tolerances.short_segment) >= 0;
  if (!enters) return std::nullopt;
  return Hit{rounded(entry_position, largest(from, radius), segment, center, radius),
             rounded(entry_normal, unit_scale, segment, center, radius)};
}

}  // namespace plumbline

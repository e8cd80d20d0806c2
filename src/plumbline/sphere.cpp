#include "plumbline/sphere.hpp"

#include "plumbline/detail/formulas.hpp"
#include "plumbline/detail/quads.hpp"
#include "plumbline/detail/quick.hpp"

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

[[gnu::noinline, gnu::flatten]] std::optional<Hit> hit_by_formulas(const Vec3& from, const Vec3& to,
                                                                   const Vec3& center, float radius,
                                                                   const Tolerances& tolerances) {
  note(Fallback::general);
  const Segment segment{from, to};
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

// In the two quick stages, v and m are those of the spec, b is -m·v, and W is m·m + r². Each dot
// product is rounded 5 times, and the terms of b add up to at most the root of v·v·W.

/// In binary32: whether the segment surely stays outside. With t the nearest to b from 0 to v·v,
/// the least power of its points, times v·v, is v·v·(m·m - r²) - t·(2b - t). In units of u·v·v·W,
/// the first term is within 12, and the second within 10 from b, 3 from v·v and 2 from its steps.
/// An overflow makes the bound infinite.
[[gnu::always_inline]] inline bool surely_passes_by(const Vec3& from, const Vec3& to,
                                                    const Vec3& center, float radius) {
  // Filter bound:
  constexpr float error_per_magnitude = 32 * float_roundoff;
  // Added to both factors of the bound, which is then far above all underflow.
  // Filter bound:
  constexpr float least_square = 0x1p-45F;
  const Vector3<float> v{to.x - from.x, to.y - from.y, to.z - from.z};
  const Vector3<float> inward{center.x - from.x, center.y - from.y, center.z - from.z};
  const float vv = dot(v, v);
  const float mm = dot(inward, inward);
  const float rr = radius * radius;
  const float b = dot(inward, v);
  const float t = std::min(0.5F * (b + std::abs(b)), vv);
  const float magnitude = (vv + least_square) * (mm + (rr + least_square));
  return vv * (mm - rr) - t * (b + b - t) > error_per_magnitude * magnitude;
}

/// In doubles: a clear entry. Δ is within 24u·v·v·W. So with Q = W/√Δ, the entry's t is within
/// 40u·Q, and its offset from the centre within 44u·|v|·Q, which is at least 44u·r.
[[gnu::noinline, gnu::flatten]] std::optional<Hit> hit_in_doubles(const Vec3& from, const Vec3& to,
                                                                  const Vec3& center, float radius,
                                                                  const Tolerances& tolerances) {
  // Filter bound:
  constexpr double error_per_magnitude = 48 * unit_roundoff;
  const auto v = widened(to) - widened(from);
  const auto inward = widened(center) - widened(from);
  const double vv = dot(v, v);
  const double mm = dot(inward, inward);
  const double rr = double{radius} * radius;
  const double b = dot(inward, v);
  const double power_error = error_per_magnitude * (mm + rr);
  if (rr - mm > power_error) return std::nullopt;
  const double delta = b * b - vv * (mm - rr);
  const double shortest = tolerances.short_segment;
  // With the start outside and Δ positive, b is too far from zero to have the wrong sign.
  if (mm - rr > power_error && delta > vv * power_error && b > 0 && radius > 0 &&
      vv > 2 * shortest * shortest) [[likely]] {
    const double root = std::sqrt(delta);
    const double t = (b - root) * (1 / vv);
    const double t_error = power_error / root;
    const double error = t_error * l1_norm(v);
    const double inverse = 1 / double{radius};
    const auto offset = v * t - inward;
    const auto position =
        rounded_within(widened(center) + offset, error, [&] { return largest(from, radius); });
    const auto normal =
        rounded_within(offset * inverse, error * inverse, [] { return unit_scale; });
    if (t + t_error < 1 && position && normal) [[likely]] {
      return Hit{*position, *normal};
    }
  }
  return hit_by_formulas(from, to, center, radius, tolerances);
}

}  // namespace

std::optional<Hit> segment_intersects_sphere(const Vec3& from, const Vec3& to,
                                             const Vec3& sphere_position, float sphere_radius,
                                             const Tolerances& tolerances) noexcept {
  if (surely_passes_by(from, to, sphere_position, sphere_radius)) return std::nullopt;
  return hit_in_doubles(from, to, sphere_position, sphere_radius, tolerances);
}

}  // namespace plumbline

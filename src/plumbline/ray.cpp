// A ray against a solid shape. The solver serves them all. A sphere and a box have direct formulas,
// which are several times as fast.

#include "plumbline/ray.hpp"

#include <array>

#include "plumbline/detail/ray_hit.hpp"
#include "plumbline/detail/sphere_formulas.hpp"

namespace plumbline {
namespace {

using namespace detail;
using solver::Pair;
using solver::Vector;

using Result = std::optional<CastHit>;

Result solved(const Pair& pair, const Ray& ray, float max_t) {
  const std::optional<solver::Impact> impact = impact_of(pair, ray, max_t);
  return impact ? Result(hit_of(*impact, ray, max_t)) : std::nullopt;
}

/// The lesser root, in the form whose terms do not cancel.
constexpr auto entry_parameter = [](const auto& line, const auto& center, const auto& radius) {
  return sphere_power(center, radius, line.from) /
         (advance_past(line, line.from, center) + sqrt(discriminant(line, center, radius)));
};

constexpr auto advance_at = [](const auto& line, const auto& t, const auto& center) {
  return dot((center - line.from) - line.dir * t, line.dir);
};

constexpr auto power_at = [](const auto& line, const auto& t, const auto& center,
                             const auto& radius) {
  return length_squared((line.from - center) + line.dir * t) - square(radius);
};

[[gnu::flatten]] Result hit_on(const Sphere& sphere, const Ray& ray, float max_t) {
  const Vec3& center = sphere.center;
  const float radius = sphere.radius;
  if (!(radius >= 0 && sign_of(discriminant, ray, center, radius) >= 0)) return std::nullopt;
  if (sign_of(sphere_power, center, radius, ray.from) <= 0) return start_of(ray);
  if (sign_of(advance_past, ray, ray.from, center) <= 0) return std::nullopt;
  const bool stops_short = is_finite(max_t) && sign_of(advance_at, ray, max_t, center) > 0 &&
                           sign_of(power_at, ray, max_t, center, radius) > 0;
  if (stops_short) return std::nullopt;
  const float t = rounded(entry_parameter, 0, ray, center, radius);
  if (radius == 0) return entry_at(t, max_t, center, rounded(unit_vector, unit_scale, -ray.dir));
  return entry_at(t, max_t, rounded(entry_position, largest(ray.from, radius), ray, center, radius),
                  rounded(entry_normal, unit_scale, ray, center, radius));
}

/// The times for which a ray is in a box about the origin.
struct Stay {
  double enters = 0;
  double leaves;
  std::size_t axis = 0;  ///< Of the face that it enters by.

  bool is_empty() const { return !(enters <= leaves); }
};

/// The box is first grown by `margin`.
Stay stay_within(const Vector& from, const Vector& dir, const Vector& half_size, double margin,
                 double max_t) {
  Stay stay{.leaves = max_t};
  const auto clip = [&](std::size_t axis, double start, double rate, double half) {
    if (rate == 0) {
      if (std::abs(start) > half) stay.leaves = -1;
      return;
    }
    const double toward = rate > 0 ? -start : start;
    const double enters = (toward - half) / std::abs(rate);
    if (enters > stay.enters) stay = {enters, stay.leaves, axis};
    stay.leaves = half < 0 ? -1 : std::min(stay.leaves, (toward + half) / std::abs(rate));
  };
  clip(0, from.x, dir.x, half_size.x + margin);
  clip(1, from.y, dir.y, half_size.y + margin);
  clip(2, from.z, dir.z, half_size.z + margin);
  return stay;
}

/// Near the box, the ray in its frame is within one error of its true place. So the exact answer is
/// between those for a box that is that much larger, and one that is that much smaller.
Result hit_on_box(ShapeView box, const Ray& ray, float max_t) {
  const Pair pair(ray.from, box);
  if (!pair.is_in_domain()) return std::nullopt;
  const auto& rotation = pair.b.rotation;
  const Vector from = rotation.turn_back(-pair.b.position);
  const Vector dir = rotation.turn_back(widened(ray.dir));
  const Stay outer = stay_within(from, dir, pair.b.half_size, pair.error, max_t);
  if (outer.is_empty()) return std::nullopt;
  const Stay inner = stay_within(from, dir, pair.b.half_size, -pair.error, max_t);
  if (inner.is_empty()) return solved(pair, ray, max_t);
  if (inner.enters == 0) return start_of(ray);
  if (outer.enters == 0 || inner.enters - outer.enters > ray_precision(pair, ray)) {
    return solved(pair, ray, max_t);
  }
  const Vector axis = std::array{rotation.x, rotation.y, rotation.z}[outer.axis];
  const double rate = std::array{dir.x, dir.y, dir.z}[outer.axis];
  return entry_between(ray, max_t, outer.enters, inner.enters, rate > 0 ? -axis : axis);
}

Result hit_on(const Box& box, const Ray& ray, float max_t) { return hit_on_box(box, ray, max_t); }

Result hit_on(const Bounds& bounds, const Ray& ray, float max_t) {
  return hit_on_box(bounds, ray, max_t);
}

Result hit_on(const Triangle& triangle, const Ray& ray, float max_t) {
  return raycast(ray.from, ray.dir, triangle, max_t);
}

Result hit_on(ShapeView shape, const Ray& ray, float max_t) {
  return solved(Pair(ray.from, shape), ray, max_t);
}

}  // namespace

std::optional<CastHit> raycast(const Vec3& from, const Vec3& dir, ShapeView shape,
                               float max_t) noexcept {
  const Ray ray{from, dir};
  if (!is_in_domain(ray, max_t)) return std::nullopt;
  return shape.visit([&](const auto& held) { return hit_on(held, ray, max_t); });
}

}  // namespace plumbline

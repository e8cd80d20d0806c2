#pragma once

// What the rays against each shape share (spec/ray.md).

#include <algorithm>

#include "plumbline/detail/evaluate.hpp"
#include "plumbline/detail/quads.hpp"
#include "plumbline/detail/solver/impact.hpp"
#include "plumbline/detail/solver/meeting.hpp"
#include "plumbline/hit.hpp"

namespace plumbline::detail {

/// Zero times a number is zero, unless the number is not finite.
inline bool is_in_domain(const Ray& ray, float max_t) noexcept {
  return max_t >= 0 && bits_of(quad_of(ray.from, 0) * 0 == quad_of(ray.dir, 0) * 0) == every_lane;
}

inline CastHit start_of(const Ray& ray) noexcept { return {0, ray.from, {}}; }

/// For a start outside the shape. Adding zero turns -0 into 0.
inline CastHit entry_at(float t, float max_t, const Vec3& position, const Vec3& normal) noexcept {
  return {std::min(with_sign(t, 1), max_t), position, normal + Vec3::zero};
}

/// The same between two times, which are within time_for_accuracy of each other. A coordinate that
/// may be zero becomes zero, so that a hit on the plane y = 0 has y = 0.
inline CastHit entry_between(const Ray& ray, float max_t, double early, double late,
                             const solver::Vector& normal) noexcept {
  const double t = (early + late) / 2;
  const auto coordinate = [&](double from, double dir) {
    const double value = from + t * dir;
    return std::abs(value) <= (late - t) * std::abs(dir) ? 0 : static_cast<float>(value);
  };
  const auto& [from, dir] = ray;
  return entry_at(static_cast<float>(t), max_t,
                  {coordinate(from.x, dir.x), coordinate(from.y, dir.y), coordinate(from.z, dir.z)},
                  narrowed(normal));
}

/// The first shape of `pair` is the ray's start.
inline double ray_precision(const solver::Pair& pair, const Ray& ray) noexcept {
  return solver::time_for_accuracy(ray.dir, pair.scale());
}

/// The ray as a cast of its start, which is the first shape of `pair`. It serves for any shape.
inline std::optional<solver::Impact> impact_of(const solver::Pair& pair, const Ray& ray,
                                               float max_t) noexcept {
  if (!pair.is_in_domain()) return std::nullopt;
  const solver::GapEstimate start = solver::look_for_gap(pair);
  if (!start.stopped_apart && !solver::exact_gap_if_apart(pair, start)) {
    return solver::Impact{.is_at_start = true, .simplex = {}};
  }
  return solver::first_impact(pair, start, ray.dir, max_t, {ray_precision(pair, ray), 0});
}

inline CastHit hit_of(const solver::Impact& impact, const Ray& ray, float max_t) noexcept {
  if (impact.is_at_start) return start_of(ray);
  return entry_between(ray, max_t, impact.early, impact.late, impact.normal);
}

inline std::optional<CastHit> solved(const solver::Pair& pair, const Ray& ray,
                                     float max_t) noexcept {
  const std::optional<solver::Impact> impact = impact_of(pair, ray, max_t);
  return impact ? std::optional(hit_of(*impact, ray, max_t)) : std::nullopt;
}

/// `raycast`, for a box.
std::optional<CastHit> hit_on(const Vec3& from, const Vec3& dir, const Box& box,
                              float max_t) noexcept;

}  // namespace plumbline::detail

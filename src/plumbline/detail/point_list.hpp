#pragma once

// What a function that takes a list of points asks of them.

#include <algorithm>
#include <span>
#include <stdexcept>
#include <string>

#include "plumbline/detail/refuse.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline::detail {

/// The index of the first point that is not finite, or else the number of points.
inline std::size_t count_finite_prefix(std::span<const Vec3> points) noexcept {
  const auto found = std::find_if_not(points.begin(), points.end(),
                                      [](const Vec3& point) { return point.is_finite(); });
  return static_cast<std::size_t>(found - points.begin());
}

/// Whether there are at most `most` points, all finite. It reads none if there are more.
inline bool are_usable(std::span<const Vec3> points, std::size_t most) noexcept {
  return points.size() <= most && count_finite_prefix(points) == points.size();
}

/// Says why the points are not usable. `subject` names the function and the argument.
[[noreturn]] inline void refuse_points(const std::string& subject, std::span<const Vec3> points,
                                       std::size_t most) {
  if (points.size() > most) {
    refuse<std::length_error>(subject + " must have at most " + std::to_string(most) +
                              " entries, but has " + std::to_string(points.size()));
  }
  const std::size_t i = count_finite_prefix(points);
  refuse<std::invalid_argument>(subject + "[" + std::to_string(i) + "] must be finite, but is " +
                                points[i].to_string());
}

/// Whether there is a smallest volume around the points (ENCLOSURE-9).
inline bool can_enclose(std::span<const Vec3> points) noexcept {
  return !points.empty() && are_usable(points, points.size());
}

[[noreturn]] inline void refuse_to_enclose(const std::string& subject,
                                           std::span<const Vec3> points) {
  if (points.empty()) refuse<std::invalid_argument>(subject + " must not be empty");
  refuse_points(subject, points, points.size());
}

}  // namespace plumbline::detail

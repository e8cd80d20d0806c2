#include "plumbline/hull.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "plumbline/detail/prepared_hull.hpp"
#include "plumbline/detail/refuse.hpp"

namespace plumbline {
namespace {

auto first_not_finite(std::span<const Vec3> points) {
  return std::find_if_not(points.begin(), points.end(),
                          [](const Vec3& point) { return point.is_finite(); });
}

bool is_acceptable(std::span<const Vec3> points) {
  return !points.empty() && points.size() <= max_hull_points &&
         first_not_finite(points) == points.end();
}

[[noreturn]] void refuse_points(std::span<const Vec3> points) {
  const std::string subject = "Hull: points";
  if (points.empty()) detail::refuse<std::invalid_argument>(subject + " must not be empty");
  if (points.size() > max_hull_points) {
    detail::refuse<std::length_error>(subject + " must have at most " +
                                      std::to_string(max_hull_points) + " entries, but has " +
                                      std::to_string(points.size()));
  }
  const auto bad = first_not_finite(points);
  detail::refuse<std::invalid_argument>(subject + "[" + std::to_string(bad - points.begin()) +
                                        "] must be finite, but is " + bad->to_string());
}

}  // namespace

Hull::Hull(std::span<const Vec3> points) {
  if (!is_acceptable(points)) refuse_points(points);
  prepared_ = std::make_shared<const detail::PreparedHull>(points);
}

Hull::Hull(std::initializer_list<Vec3> points) : Hull(std::span(points.begin(), points.size())) {}

std::optional<Hull> Hull::try_from(std::span<const Vec3> points) {
  if (!is_acceptable(points)) return std::nullopt;
  return Hull(points);
}

std::optional<Hull> Hull::try_from(std::initializer_list<Vec3> points) {
  return try_from(std::span(points.begin(), points.size()));
}

Hull Hull::placed(const Vec3& new_position, const Quat& new_rotation) const noexcept {
  Hull copy = *this;
  copy.position = new_position;
  copy.rotation = new_rotation;
  return copy;
}

std::span<const Vec3> Hull::points() const noexcept {
  return prepared_ ? prepared_->points() : std::span<const Vec3>{};
}

}  // namespace plumbline

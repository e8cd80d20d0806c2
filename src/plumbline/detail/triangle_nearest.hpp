#pragma once

// The point of a triangle, which may have a pose, that is nearest to another (SHAPE-7, SHAPE-8).

#include <array>
#include <cstddef>

#include "plumbline/detail/pose.hpp"
#include "plumbline/detail/triangle_formulas.hpp"
#include "plumbline/triangle.hpp"

namespace plumbline::detail {

/// A corner, an edge or the face of a triangle. An edge has a length, and a face has an area.
struct Feature {
  std::size_t size;  ///< How many of the corners it has.
  std::array<Vec3, 3> corners;
};

/// Positive if the foot of `point` on the line from p to q lies beyond p.
inline constexpr auto past_corner = [](const auto& point, const auto& p, const auto& q) {
  return dot(point - p, q - p);
};

/// Positive if `point`, seen along the normal, is on the triangle's side of the edge from p to q.
inline constexpr auto inside_edge = [](const auto& point, const auto& p, const auto& q,
                                       const auto& r) {
  return dot(normal_of(p, q, r), normal_of(p, q, point));
};

/// By Voronoi regions. With no area, the corners' and the edges' cover all of space.
inline Feature nearest_feature(const auto& pose, const Vec3& point,
                               const Triangle& triangle) noexcept {
  const auto& [a, b, c] = triangle;
  const std::array<Vec3, 5> corners{a, b, c, a, b};
  const auto is_past = [&](const Vec3& from, const Vec3& toward) {
    return sign_of(posed(past_corner), pose, point, from, toward) > 0;
  };
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec3& p = corners[i];
    const Vec3& q = corners[i + 1];
    const Vec3& r = corners[i + 2];
    if (!is_past(p, q)) {
      if (!is_past(p, r)) return {1, {p}};
    } else if (is_past(q, p) && sign_of(posed(inside_edge), pose, point, p, q, r) <= 0) {
      return {2, {p, q}};
    }
  }
  return {3, {a, b, c}};
}

// The squared distance to a feature's point, line or plane is its `lever` over its `measure`.

inline constexpr auto corner_lever = [](const auto& point, const auto& p) {
  return length_squared(point - p);
};

inline constexpr auto edge_lever = [](const auto& point, const auto& p, const auto& q) {
  return squared_area(p, q, point);
};

inline constexpr auto edge_measure = [](const auto&, const auto& p, const auto& q) {
  return length_squared(q - p);
};

inline constexpr auto face_lever = [](const auto&... query) {
  return square(depth_below(query...));
};

inline constexpr auto face_measure = [](const auto&, const auto&... corners) {
  return squared_area(corners...);
};

inline constexpr auto foot_on_edge = [](const auto& pose, const auto& point, const auto& p,
                                        const auto& q) {
  return pose.placed(p + (q - p) * (posed(past_corner)(pose, point, p, q) /
                                    posed(edge_measure)(pose, point, p, q)));
};

inline constexpr auto foot_on_face = [](const auto& pose, const auto& point,
                                        const auto&... corners) {
  const auto normal = normal_of(pose.corner(corners)...);
  const auto depth = posed(depth_below)(pose, point, corners...);
  return point + pose.turned(pose.shrunk(normal * (depth / length_squared(normal))));
};

inline constexpr auto placed_corner = [](const auto& pose, const auto& p) {
  return pose.placed(p);
};

/// The point of the feature's point, line or plane that is nearest: `point` itself if it is there.
inline Vec3 foot_on(const Feature& feature, const auto& pose, const Vec3& point) noexcept {
  const auto& [a, b, c] = feature.corners;
  const float scale = largest(point, a);
  if (feature.size == 1) {
    if (sign_of(posed(corner_lever), pose, point, a) == 0) return point;
    return rounded(placed_corner, scale, pose, a);
  }
  if (feature.size == 2) {
    if (sign_of(posed(edge_lever), pose, point, a, b) == 0) return point;
    return rounded(foot_on_edge, scale, pose, point, a, b);
  }
  if (sign_of(posed(depth_below), pose, point, a, b, c) == 0) return point;
  return rounded(foot_on_face, scale, pose, point, a, b, c);
}

}  // namespace plumbline::detail

// A point against one shape.

#include "plumbline/shape.hpp"

#include <algorithm>
#include <array>

#include "plumbline/collision.hpp"
#include "plumbline/detail/solver/exact_pair.hpp"
#include "plumbline/detail/solver/gap.hpp"
#include "plumbline/detail/triangle_formulas.hpp"

namespace plumbline {
namespace {

using namespace detail;
using namespace detail::solver;

/// Positive if `point`, seen along the normal, is on the triangle's side of the edge from p to q.
constexpr auto inside_edge = [](const auto& point, const auto& p, const auto& q, const auto& r) {
  return dot(normal_of(p, q, r), normal_of(p, q, point));
};

constexpr auto off_line = [](const auto& line, const auto& point) {
  return length_squared(cross(point - line.from, line.dir));
};

constexpr auto foot_on_plane = [](const auto& point, const auto&... corners) {
  const auto normal = normal_of(corners...);
  return point + normal * (depth_below(point, corners...) / length_squared(normal));
};

Vec3 closest_on(const Vec3& shape, const Vec3&) { return shape; }
Vec3 closest_on(const Bounds& bounds, const Vec3& point) { return bounds.closest_point(point); }
Vec3 closest_on(const Capsule& capsule, const Vec3& point) { return capsule.closest_point(point); }

Vec3 closest_on(const Sphere& sphere, const Vec3& point) {
  return Capsule{sphere.center, sphere.center, sphere.radius}.closest_point(point);
}

/// By Voronoi regions. With no area, the corners' and the edges' cover all of space.
[[gnu::flatten]] Vec3 closest_on(const Triangle& triangle, const Vec3& point) {
  const auto& [a, b, c] = triangle;
  const std::array<Vec3, 5> corners{a, b, c, a, b};
  const auto is_past = [&](const Vec3& from, const Vec3& toward) {
    return sign_of(advance_past, Segment{from, toward}, from, point) > 0;
  };
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec3& p = corners[i];
    const Vec3& q = corners[i + 1];
    const Vec3& r = corners[i + 2];
    if (!is_past(p, q)) {
      if (!is_past(p, r)) return p;
    } else if (is_past(q, p) && sign_of(inside_edge, point, p, q, r) <= 0) {
      const Segment edge{p, q};
      if (sign_of(off_line, edge, point) == 0) return point;
      return rounded(foot_on_line, largest(point, p), edge, point);
    }
  }
  if (sign_of(depth_below, point, a, b, c) == 0) return point;
  return rounded(foot_on_plane, largest(point, a), point, a, b, c);
}

Vec3 closest_on(const Box& box, const Vec3& point) {
  const Pair pair(point, box);
  if (!pair.is_in_domain()) return point;
  const Vector local = pair.b.rotation.turn_back(-pair.b.position);
  const Vector& half = pair.b.half_size;
  const double excess = std::max(
      {std::abs(local.x) - half.x, std::abs(local.y) - half.y, std::abs(local.z) - half.z});
  if (excess < -pair.error || (excess <= pair.error && meet(pair))) return point;
  const Vector clamped{std::clamp(local.x, -half.x, half.x), std::clamp(local.y, -half.y, half.y),
                       std::clamp(local.z, -half.z, half.z)};
  return narrowed(widened(box.center) + pair.b.rotation.turn(clamped));
}

/// Bounds on the distance place the point only to within the square root of their gap, so the
/// simplex is always checked exactly.
Vec3 closest_on(const Hull& hull, const Vec3& point) {
  const Pair pair(point, hull);
  if (!pair.is_in_domain()) return point;
  const GapEstimate estimate = estimate_gap(pair, pair.heading(), {});
  if (surely_overlap(pair, estimate)) return point;
  const ExactGap gap = ExactPair(pair).gap({}, estimate.simplex);
  return gap.cores_meet ? point : pair.to_world(gap.simplex.on_b(pair));
}

}  // namespace

bool contains(ShapeView shape, const Vec3& point) noexcept { return overlaps(point, shape); }

Vec3 closest_point(ShapeView shape, const Vec3& point) noexcept {
  return shape.visit([&](const auto& held) { return closest_on(held, point); });
}

}  // namespace plumbline

#include "oracle/smallest_ball.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "oracle/exact_vector.hpp"
#include "oracle/ruling.hpp"

namespace plumbline::oracle::enclosure {
namespace {

/// The point `weighted` / `weight`.
struct Center {
  Vector weighted;
  Exact weight = 1;  ///< Positive.

  /// It grows with the point's distance from the centre.
  Exact remoteness(const Vector& point) const {
    return squared(point) * weight - dot(point, weighted).scaled(1);
  }
};

Vec3 farthest_point(const Center& center, const std::vector<Vec3>& points) {
  // A share of the numbers' size. A distance in doubles is within a thirtieth of this.
  constexpr double too_near_to_tell = 0x1p-44;
  const Point at = to_point(center.weighted, center.weight);
  double greatest = 0;
  for (const Vec3& point : points) greatest = std::max(greatest, length(Point(point) - at));
  const double contender = greatest - too_near_to_tell * scale_of(at, greatest);

  Vec3 farthest = points.front();
  Exact record = center.remoteness(Vector(farthest));
  for (const Vec3& point : points) {
    if (length(Point(point) - at) < contender) continue;
    Exact own = center.remoteness(Vector(point));
    if (own <= record) continue;
    record = std::move(own);
    farthest = point;
  }
  return farthest;
}

/// The centre of the sphere through the origin and the ends of one, two or three `edges`, if they
/// are independent and it lies in their hull. It is then the smallest sphere around them.
std::optional<Center> center_among(const std::vector<Vector>& edges) {
  const Vector& u = edges[0];
  if (edges.size() == 1) return Center{u, 2};
  const Vector& v = edges[1];
  const bool is_flat = edges.size() == 2;
  const Vector w = is_flat ? cross(u, v) : edges[2];
  const std::array duals{cross(v, w), cross(w, u), cross(u, v)};
  const Exact volume = dot(u, duals[0]);
  if (volume.sign() == 0) return std::nullopt;
  // The centre c has 2·c·edge = |edge|² for each edge, and lies in the plane of a triangle.
  const Vector weighted =
      duals[0] * squared(u) + duals[1] * squared(v) + duals[2] * (is_flat ? 0 : squared(w));

  // Its barycentric weights, times twice the squared volume.
  Exact rest = squared(volume).scaled(1);
  for (const Vector& dual : duals) {
    const Exact share = dot(weighted, dual);
    if (share.sign() < 0) return std::nullopt;
    rest = rest - share;
  }
  if (rest.sign() < 0) return std::nullopt;
  return Center{weighted * volume.sign(), abs(volume).scaled(1)};
}

/// A sphere, with the one to four points on it that it is the smallest around.
struct Ball {
  Center center;
  std::vector<Vector> support;

  bool holds(const Vector& point) const {
    return center.remoteness(point) <= center.remoteness(support.front());
  }
};

/// The smallest ball around `outsider` and the support of `ball`. The outsider is on it, so it
/// tries that with each set of the others. One of those sets is right, and no wrong one passes.
Ball grown(const Ball& ball, const Vector& outsider) {
  for (unsigned chosen = 1;; ++chosen) {
    std::vector<Vector> support{outsider};
    std::vector<Vector> edges;
    for (std::size_t i = 0; i < ball.support.size(); ++i) {
      if ((chosen >> i & 1U) == 0) continue;
      support.push_back(ball.support[i]);
      edges.push_back(ball.support[i] - outsider);
    }
    const std::optional<Center> offset = center_among(edges);
    if (!offset) continue;
    Ball candidate{{offset->weighted + outsider * offset->weight, offset->weight},
                   std::move(support)};
    const auto is_held = [&](const Vector& point) { return candidate.holds(point); };
    if (std::ranges::all_of(ball.support, is_held)) return candidate;
  }
}

}  // namespace

// The radius grows with each step, and there are only so many supports, so this ends.
SphereAnswer smallest_ball(const std::vector<Vec3>& points) {
  const Vector first(points.front());
  Ball ball{{first}, {first}};
  for (;;) {
    const Vector farthest(farthest_point(ball.center, points));
    if (ball.holds(farthest)) break;
    ball = grown(ball, farthest);
  }
  const auto& [weighted, weight] = ball.center;
  return {to_point(weighted, weight),
          root({squared(ball.support.front() * weight - weighted), squared(weight)})};
}

Vec3 farthest_from(const Point& center, const std::vector<Vec3>& points) {
  return farthest_point({Vector(center)}, points);
}

}  // namespace plumbline::oracle::enclosure

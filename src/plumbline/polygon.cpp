#include "plumbline/detail/strict_rounding.hpp"

#include "plumbline/polygon.hpp"

#include <stdexcept>
#include <string>
#include <utility>

#include "plumbline/detail/formulas.hpp"
#include "plumbline/detail/portable.hpp"
#include "plumbline/detail/refuse.hpp"

namespace plumbline {
namespace {

using namespace detail;

enum class Side { inside, on, outside };

/// POLYGON-1.
[[PLUMBLINE_INLINE]] inline Side side_of(const Plane& plane, const Vec3& vertex, float band) {
  constexpr auto height_over = [](const auto& p, const auto& point, const auto& level) {
    return height_above(p, point) - level;
  };
  if (sign_of(height_over, plane, vertex, band) > 0) return Side::outside;
  return sign_of(height_over, plane, vertex, -band) < 0 ? Side::inside : Side::on;
}

/// Always worked out from the inner end, so that two polygons cut a shared edge at the same bits.
Vec3 edge_crossing(const Plane& plane, const Vec3& inner, const Vec3& outer) {
  return rounded(plane_crossing, largest(inner), plane, Segment{inner, outer});
}

}  // namespace

std::optional<std::vector<Vec3>> try_clip_polygon(std::span<const Vec3> points, const Plane& plane,
                                                  const Tolerances& tolerances) {
  if (points.size() > max_polygon_points) return std::nullopt;
  std::vector<Vec3> clipped;
  if (points.empty()) return clipped;
  // A convex polygon gains at most one vertex.
  clipped.reserve(points.size() + 1);
  const Vec3* previous = &points.back();
  Side previous_side = side_of(plane, *previous, tolerances.clip_band);
  for (const Vec3& vertex : points) {
    const Side side = side_of(plane, vertex, tolerances.clip_band);
    if (previous_side == Side::inside && side == Side::outside) {
      clipped.push_back(edge_crossing(plane, *previous, vertex));
    } else if (previous_side == Side::outside && side == Side::inside) {
      clipped.push_back(edge_crossing(plane, vertex, *previous));
    }
    if (side != Side::outside) clipped.push_back(vertex);
    previous = &vertex;
    previous_side = side;
  }
  return clipped;
}

std::vector<Vec3> clip_polygon(std::span<const Vec3> points, const Plane& plane,
                               const Tolerances& tolerances) {
  if (auto clipped = try_clip_polygon(points, plane, tolerances)) return std::move(*clipped);
  refuse<std::length_error>("clip_polygon: points must number at most " +
                            std::to_string(max_polygon_points) + ", but there are " +
                            std::to_string(points.size()));
}

}  // namespace plumbline

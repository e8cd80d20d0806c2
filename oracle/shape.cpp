#include "oracle/shape.hpp"

#include <algorithm>
#include <cmath>

#include "oracle/residuals.hpp"
#include "oracle/separation.hpp"

namespace plumbline::oracle::shape {
namespace {

using minkowski::Body;

constexpr Clause inside = "SHAPE-7";
constexpr Clause outside = "SHAPE-8";

/// How far `given` is from being the foot of `point`. The plane through its own foot on the core,
/// across the way to `point`, must have the core behind it; a movement of `point` turns that plane,
/// which excuses more of a vertex the farther off that is. From inside the core, `outward` is -1.
double astray(const Body& body, const Point& point, const Point& given, double outward) {
  const Point foot = body.nearest(given).on_core;
  const double distance = length(point - foot);
  if (distance == 0) return 0;
  const Point way = (point - foot) * outward / distance;
  // Near the core, a small movement of `point` swings the line far across the surface.
  const double lever = distance < body.radius() ? distance / body.radius() : 1;
  double worst = length(cross(given - foot, way)) * lever;
  for (const Point& offset : body.offsets()) {
    const Point to_vertex = body.position() + offset - foot;
    worst = std::max(worst, dot(way, to_vertex) / (1 + length(to_vertex) / distance));
  }
  return worst;
}

}  // namespace

Ruling<Point> closest(const Vec3& point, const Shape& shape, const Conventions& conventions) {
  const Body body(shape);
  const Body probe(point);
  const minkowski::Difference difference(probe, body);
  const minkowski::Separation separation(difference);
  const double scale = scale_of(probe.scale(), body.scale());
  const bool is_hollow = conventions.shape_interior == BoxInterior::hollow;
  if (separation.depth() == 0 || (separation.meets() && !is_hollow)) {
    return {point, inside, scale, {}, true};
  }
  const Point nearest = separation.point_b(body.radius() > 0 ? separation.normal() : Point{});
  return {nearest, separation.meets() ? inside : outside, scale_of(scale, nearest)};
}

Deviations measure_closest(const Vec3& point, const Shape& shape, const Claim<Point>& claim) {
  const Clause clause = claim.exact.clause;
  const Point& given = claim.given;
  if (!is_sizable(given)) return {off(clause, unbounded)};
  const Body body(shape);
  const Conventions& conventions = claim.conventions;
  const double distance = length(claim.exact.answer - point);
  const minkowski::Ruler ruler(claim.exact.scale, conventions, body.has_corners() ? 1 : 0,
                               distance + body.radius());

  const double height = body.height_of(given);
  const bool is_hollow = conventions.shape_interior == BoxInterior::hollow;
  double error =
      std::max(is_hollow ? std::abs(height) : height, std::abs(length(given - point) - distance));
  // An iteration stops by the distance, and so fixes the point only that well.
  const bool iterates =
      conventions.solver_tolerance > 0 || conventions.solver_relative_tolerance > 0;
  const bool is_in_core = body.nearest(point).on_core == Point(point);
  if (!iterates && (!is_in_core || (is_hollow && body.has_corners()))) {
    error = std::max(error, astray(body, point, given, is_in_core ? -1 : 1));
  }
  return {off(clause, ruler.size(std::min(error, length(given - claim.exact.answer))))};
}

}  // namespace plumbline::oracle::shape

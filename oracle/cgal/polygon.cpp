#include "oracle/cgal/polygon.hpp"

#include "oracle/cgal/detail/checks.hpp"

namespace plumbline::oracle::cgal::polygon {
namespace {

struct ClippedVertex {
  Point3 position;
  bool is_copy = false;
};

/// POLYGON-1.
CGAL::Oriented_side side_of_band(const Plane3& plane, const Point3& vertex) {
  const bool is_on = CGAL::abs(height_above(plane, vertex)) <= to_number(spec_tolerances.clip_band);
  return is_on ? CGAL::ON_ORIENTED_BOUNDARY : plane.oriented_side(vertex);
}

std::vector<ClippedVertex> clipped(const std::vector<Vec3>& points, const Plane3& plane) {
  std::vector<ClippedVertex> result;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Segment3 edge = to_segment(i == 0 ? points.back() : points[i - 1], points[i]);
    const CGAL::Oriented_side side = side_of_band(plane, edge.target());
    if (side * side_of_band(plane, edge.source()) == CGAL::NEGATIVE) {
      result.push_back({as<Point3>(CGAL::intersection(plane, edge)).value(), false});
    }
    if (side != CGAL::ON_POSITIVE_SIDE) result.push_back({edge.target(), true});
  }
  return result;
}

}  // namespace

Objection clip(const std::vector<Vec3>& points, const Plane& plane,
               const std::vector<Point>& answer) {
  const double size = size_of(points, plane);
  return check_list("vertices", answer, clipped(points, to_plane(plane)),
                    [&](const Point& given, const ClippedVertex& vertex) {
                      return check_point("vertex", given, vertex.position,
                                         vertex.is_copy ? no_error : size);
                    });
}

}  // namespace plumbline::oracle::cgal::polygon

#include "oracle/cgal/segment.hpp"

#include <vector>

#include "oracle/cgal/detail/checks.hpp"

namespace plumbline::oracle::cgal::segment {
namespace {

/// SEGMENT-3.
bool counts_as_point(const Segment3& segment) {
  return segment.is_degenerate() ||
         segment.squared_length() < to_number(spec_tolerances.point_segment);
}

/// The points of `p` at which a stretch that is closest to `q` can begin or end.
std::vector<Point3> candidates_on(const Segment3& p, const Segment3& q) {
  std::vector<Point3> candidates{p.source(), p.target(), closest_point_on(p, q.source()),
                                 closest_point_on(p, q.target())};
  const Vector3 across = CGAL::cross_product(p.to_vector(), q.to_vector());
  if (across == CGAL::NULL_VECTOR) return candidates;
  // The common perpendicular of the two lines lies in this plane.
  const Plane3 through_q(q.source(), q.target(), q.source() + across);
  if (const auto foot = as<Point3>(CGAL::intersection(through_q, p))) candidates.push_back(*foot);
  return candidates;
}

/// Of the points of `p` at the kernel's least distance from `q`, the first (SEGMENT-5).
std::optional<Point3> first_closest_on(const Segment3& p, const Segment3& q) {
  const Number least = CGAL::squared_distance(p, q);
  std::optional<Point3> first;
  for (const Point3& candidate : candidates_on(p, q)) {
    if (CGAL::squared_distance(candidate, q) != least) continue;
    if (!first || CGAL::has_smaller_distance_to_point(p.source(), candidate, *first)) {
      first = candidate;
    }
  }
  return first;
}

}  // namespace

Objection closest_point(const Vec3& point, const Vec3& s1, const Vec3& s2, const Point& answer) {
  const Segment3 segment = to_segment(s1, s2);
  if (counts_as_point(segment)) return check_point("point", answer, segment.source(), no_error);
  const Point3 closest = closest_point_on(segment, to_point(point));
  const bool is_end = closest == segment.source() || closest == segment.target();
  return check_point("point", answer, closest, is_end ? no_error : size_of(point, s1, s2));
}

Objection closest_point_uncapped(const Vec3& point, const Vec3& s1, const Vec3& s2,
                                 const Point& answer) {
  const Segment3 segment = to_segment(s1, s2);
  if (counts_as_point(segment)) return check_point("point", answer, segment.source(), no_error);
  return check_point("point", answer, segment.supporting_line().projection(to_point(point)),
                     size_of(point, s1, s2));
}

Objection closest_points(const Vec3& p1, const Vec3& p2, const Vec3& q1, const Vec3& q2,
                         const PointPair& answer) {
  const Segment3 q = to_segment(q1, q2);
  const auto on_p = first_closest_on(to_segment(p1, p2), q);
  if (!on_p) return "no pair of points is as far apart as CGAL has the segments";
  const double size = size_of(p1, p2, q1, q2);
  return first_of({check_point("first", answer.on_p, *on_p, size),
                   check_point("second", answer.on_q, closest_point_on(q, *on_p), size)});
}

}  // namespace plumbline::oracle::cgal::segment

#include "oracle/cgal/cylinder.hpp"

#include "oracle/cgal/detail/checks.hpp"
#include "oracle/cgal/detail/irrational.hpp"

namespace plumbline::oracle::cgal::cylinder {
namespace {

// Seen along Z, the side is a circle about the origin.

Point3 from_above(const Point3& point) { return {point.x(), point.y(), Number(0)}; }

Segment3 from_above(const Segment3& segment) {
  return {from_above(segment.source()), from_above(segment.target())};
}

/// CYLINDER-7 and CYLINDER-8.
bool line_passes_by(const Segment3& segment, const Number& squared_radius) {
  const Line3 axis(Point3(CGAL::ORIGIN), Vector3(0, 0, 1));
  return CGAL::squared_distance(segment.supporting_line(), axis) >= squared_radius;
}

ExactEntry entry_through_side(const Segment3& segment, const Number& squared_radius) {
  const Segment3 flat = from_above(segment);
  const Point3 on_circle = entry_into_sphere(flat.supporting_line(), CGAL::ORIGIN, squared_radius);
  return {segment.source() + segment.to_vector() * parameter_of(flat, on_circle),
          on_circle - CGAL::ORIGIN};
}

std::optional<ExactEntry> entry_of(const Segment3& segment, const Number& height,
                                   const Number& squared_radius) {
  if (is_short(segment) || line_passes_by(segment, squared_radius)) return std::nullopt;
  const std::array caps{Plane3(0, 0, 1, -height / 2), Plane3(0, 0, -1, -height / 2)};
  const auto between_caps = clip_segment_by_all(segment, caps);
  const Point3 center(CGAL::ORIGIN);
  if (!between_caps || CGAL::squared_distance(center, from_above(*between_caps)) > squared_radius) {
    return std::nullopt;
  }

  const Point3 first = between_caps->source();
  const Vector3 outward = from_above(first) - center;
  const auto heads_against = [&](const Vector3& normal) {
    return CGAL::angle(normal, segment.to_vector()) == CGAL::OBTUSE;
  };
  // The side comes before the caps, since it wins at the rim (CYLINDER-4).
  if (outward.squared_length() >= squared_radius && heads_against(outward)) {
    return entry_through_side(segment, squared_radius);
  }
  for (const Plane3& cap : caps) {
    const Vector3 normal = cap.orthogonal_vector();
    if (cap.has_on(first) && heads_against(normal)) return ExactEntry{first, normal};
  }
  return ExactEntry{segment.source(), CGAL::NULL_VECTOR, true};
}

}  // namespace

Objection segment_intersects(const Vec3& from, const Vec3& to, float height, float radius,
                             const std::optional<Entry>& answer) {
  const auto entry =
      entry_of(to_segment(from, to), to_number(height), CGAL::square(to_number(radius)));
  return check_entry(answer, entry, size_of(from, to, height, radius));
}

}  // namespace plumbline::oracle::cgal::cylinder

#include "oracle/cgal/sphere.hpp"

#include "oracle/cgal/detail/checks.hpp"
#include "oracle/cgal/detail/irrational.hpp"

namespace plumbline::oracle::cgal::sphere {
namespace {

std::optional<ExactEntry> entry_of(const Segment3& segment, const Kernel::Sphere_3& sphere) {
  if (is_short(segment)) return std::nullopt;
  const Point3& center = sphere.center();
  const Line3 line = segment.supporting_line();
  const bool hits = CGAL::squared_distance(center, line) < sphere.squared_radius() &&
                    !sphere.has_on_bounded_side(segment.source()) &&
                    CGAL::angle(center, segment.source(), segment.target()) == CGAL::ACUTE &&
                    CGAL::squared_distance(center, segment) <= sphere.squared_radius();
  if (!hits) return std::nullopt;
  const Point3 position = entry_into_sphere(line, center, sphere.squared_radius());
  return ExactEntry{position, position - center};
}

}  // namespace

Objection segment_intersects(const Vec3& from, const Vec3& to, const Vec3& center, float radius,
                             const std::optional<Entry>& answer) {
  const Kernel::Sphere_3 sphere(to_point(center), CGAL::square(to_number(radius)));
  return check_entry(answer, entry_of(to_segment(from, to), sphere),
                     size_of(from, to, center, radius));
}

}  // namespace plumbline::oracle::cgal::sphere

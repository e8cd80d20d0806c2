#include "oracle/cgal/shape.hpp"

#include <algorithm>

#include "oracle/cgal/detail/body.hpp"
#include "oracle/cgal/detail/checks.hpp"
#include "oracle/cgal/detail/irrational.hpp"

namespace plumbline::oracle::cgal::shape {

Objection closest(const Polytopes& polytopes, const Vec3& point, const Shape& shape,
                  const Point& answer) {
  const Body body = body_of(shape);
  const Point3 start = to_point(point);
  const Vector3 to_core = polytopes.shortest_vector({start}, body.core);
  if (to_core.squared_length() <= CGAL::square(body.radius)) {
    return check_point("the point", answer, start, no_error);
  }
  return check_point("the point", answer, start + to_core - unit_vector(to_core) * body.radius,
                     std::max(body.size, size_of(point)));
}

}  // namespace plumbline::oracle::cgal::shape

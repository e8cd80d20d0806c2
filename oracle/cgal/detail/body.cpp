#include "oracle/cgal/detail/body.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <sstream>
#include <string>

#include "oracle/cgal/detail/checks.hpp"
#include "oracle/cgal/detail/irrational.hpp"

namespace plumbline::oracle::cgal {
namespace {

/// A share of the time itself. As for any other number, it allows 32 roundings of a double.
constexpr double allowed_time_error = 0x1p-48;

/// A share of the scale S. A residual adds up the errors of a few numbers, and a turned shape
/// reaches to almost 4·S, so it gets four times what one number does.
constexpr double allowed_residual = 0x1p-46;

Body placed_body(const std::vector<Vec3>& points, const Vec3& position, const Quat& rotation) {
  Body body{.core = {}, .size = size_of(points, position)};
  for (const Vec3& point : points) {
    body.core.push_back(to_point(position) + turned_by(rotation, to_vector(point)));
  }
  return body;
}

struct BodyMaker {
  Body operator()(const Sphere& s) const {
    return {{to_point(s.center)}, to_number(s.radius), size_of(s.center, s.radius)};
  }
  Body operator()(const Capsule& c) const {
    return {{to_point(c.a), to_point(c.b)}, to_number(c.radius), size_of(c.a, c.b, c.radius)};
  }
  Body operator()(const Box& box) const {
    std::vector<Vec3> corners;
    for (const float x : {-box.half_size.x, box.half_size.x}) {
      for (const float y : {-box.half_size.y, box.half_size.y}) {
        for (const float z : {-box.half_size.z, box.half_size.z}) corners.push_back({x, y, z});
      }
    }
    return placed_body(corners, box.center, box.rotation);
  }
  Body operator()(const Triangle& t) const {
    return {{to_point(t.a), to_point(t.b), to_point(t.c)}, 0, size_of(t.a, t.b, t.c)};
  }
  Body operator()(const HullPoints& hull) const {
    return placed_body(hull.points, hull.position, hull.rotation);
  }
};

Objection check_small(std::string_view what, const Number& residual, double size) {
  if (CGAL::abs(residual) <= Number(size) * Number(allowed_residual)) return std::nullopt;
  std::ostringstream words;
  words << what << " is " << CGAL::to_double(residual) << ", and should be zero";
  return words.str();
}

Number largest_coordinate(const Vector3& v) {
  return std::max({CGAL::abs(v.x()), CGAL::abs(v.y()), CGAL::abs(v.z())});
}

}  // namespace

Body body_of(const Shape& shape) { return std::visit(BodyMaker{}, shape); }

Body body_of(const Vec3& point) { return {{to_point(point)}, 0, size_of(point)}; }

Body moved(Body body, const Vector3& offset) {
  for (Point3& point : body.core) point = point + offset;
  return body;
}

bool bodies_meet(const Polytopes& polytopes, const Body& a, const Body& b) {
  return polytopes.shortest_vector(a.core, b.core).squared_length() <=
         CGAL::square(a.radius + b.radius);
}

std::optional<Number> depth_of(const Polytopes& polytopes, const Body& a, const Body& b) {
  const Number squared_distance = polytopes.shortest_vector(a.core, b.core).squared_length();
  const Number radius_sum = a.radius + b.radius;
  if (squared_distance > CGAL::square(radius_sum)) return std::nullopt;
  if (squared_distance > 0) return -gap(squared_distance, radius_sum);
  return square_root(polytopes.squared_depth(a.core, b.core)) + radius_sum;
}

bool meets_on_the_way(const Polytopes& polytopes, const Body& a, const Vector3& motion,
                      const Body& b) {
  // A convex shape sweeps the convex hull of where it starts and where it ends.
  Body swept = moved(a, motion);
  swept.core.insert(swept.core.end(), a.core.begin(), a.core.end());
  return bodies_meet(polytopes, swept, b);
}

Objection check_time(const Polytopes& polytopes, double t, const Body& a, const Vector3& motion,
                     const Body& b, const Number& limit) {
  if (!std::isfinite(t) || t < 0 || Number(t) > limit) return "t is out of its range";
  // A turned shape can leave a gap that is too small even for a double.
  const Number error(std::max(t * allowed_time_error, std::numeric_limits<double>::min()));
  const Number before = Number(t) - error;
  if (before > 0 && meets_on_the_way(polytopes, a, motion * before, b)) {
    return "t is late: CGAL has the shapes meet before it";
  }
  if (!meets_on_the_way(polytopes, a, motion * (Number(t) + error), b)) {
    return "t is early: CGAL has the shapes apart until after it";
  }
  return std::nullopt;
}

std::optional<Vector3> to_finite_vector(const std::optional<Point>& given) {
  if (!given || !is_finite(*given)) return std::nullopt;
  return Vector3(given->x, given->y, given->z);
}

Objection check_residual(std::string_view what, const Vector3& residual, double size) {
  return check_small(what, largest_coordinate(residual), size);
}

Objection check_normal(const Vector3& normal, const Vector3& motion) {
  const Number along = normal * motion;
  return first_of({check_small("the normal's squared length less 1", normal * normal - 1, 1),
                   check_small("the normal's part along the path",
                               along > 0 ? along / largest_coordinate(motion) : Number(0), 1)});
}

Objection check_support(const Polytopes& polytopes, std::string_view what, const Point3& point,
                        const Body& body, const Vector3& outward, double size) {
  // On the core a wrong point or normal shows in proportion to its error. On a round surface it
  // would show only as the square.
  const Point3 foot = point - outward * body.radius;
  Number overhang = 0;
  for (const Point3& corner : body.core) overhang = std::max(overhang, (corner - foot) * outward);
  const std::string name(what);
  if (Objection objection = check_small("the reach of its shape past " + name, overhang, size)) {
    return objection;
  }
  return check_residual("the way from " + name + " to its shape",
                        polytopes.shortest_vector({foot}, body.core), size);
}

Objection check_touch(const Polytopes& polytopes, const Body& a, const Vector3& offset,
                      const Body& b, const Point3& position, const Vector3& normal, double size) {
  return first_of({check_support(polytopes, "the point on a", position - offset, a, -normal, size),
                   check_support(polytopes, "the point on b", position, b, normal, size)});
}

}  // namespace plumbline::oracle::cgal

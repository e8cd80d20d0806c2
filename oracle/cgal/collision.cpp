#include "oracle/cgal/collision.hpp"

#include <algorithm>

#include "oracle/cgal/detail/body.hpp"
#include "oracle/cgal/detail/checks.hpp"
#include "oracle/cgal/detail/irrational.hpp"

namespace plumbline::oracle::cgal::collision {
namespace {

/// The kernel's own triangle, which must have an area.
std::optional<Triangle3> proper_triangle(const Shape& shape) {
  const auto* given = std::get_if<Triangle>(&shape);
  if (given == nullptr) return std::nullopt;
  const Triangle3 triangle(to_point(given->a), to_point(given->b), to_point(given->c));
  return triangle.is_degenerate() ? std::nullopt : std::optional(triangle);
}

/// COLLISION-4 and COLLISION-8: `a`, moved by `depth` along `normal`, touches `b` where the two
/// points then coincide. A distance is a negative depth.
template <class Answer>
Objection check_witnesses(const Polytopes& polytopes, const Body& a, const Body& b,
                          const Answer& answer, const Vector3& normal, const Number& depth) {
  const auto on_a = to_finite_vector(answer.point_a);
  const auto on_b = to_finite_vector(answer.point_b);
  if (!on_a || !on_b) return "a point is left out, or is not finite";
  const double size = std::max({a.size, b.size, std::abs(CGAL::to_double(depth))});
  if (Objection objection =
          check_residual("the error of point_b - point_a", *on_b - *on_a - normal * depth, size)) {
    return objection;
  }
  return check_touch(polytopes, a, *on_b - *on_a, b, CGAL::ORIGIN + *on_b, normal, size);
}

}  // namespace

bool overlap(const Polytopes& polytopes, const Shape& a, const Shape& b) {
  const auto first = proper_triangle(a);
  const auto second = proper_triangle(b);
  if (first && second) return CGAL::do_intersect(*first, *second);
  return bodies_meet(polytopes, body_of(a), body_of(b));
}

Objection distance(const Polytopes& polytopes, const Shape& a, const Shape& b,
                   const DistanceAnswer& answer) {
  const Body first = body_of(a);
  const Body second = body_of(b);
  const Vector3 toward_a = polytopes.shortest_vector(second.core, first.core);
  const Number exact = gap(toward_a.squared_length(), first.radius + second.radius);
  if (exact <= 0) {
    return first_of({check_real("distance", answer.distance.value, 0, no_error),
                     check_decision("having points", answer.point_a || answer.point_b, false)});
  }
  const double size = std::max(first.size, second.size);
  if (Objection objection = check_distance("distance", answer.distance, exact, size)) {
    return objection;
  }
  return check_witnesses(polytopes, first, second, answer, unit_vector(toward_a), -exact);
}

Objection penetration(const Polytopes& polytopes, const Shape& a, const Shape& b,
                      const PenetrationAnswer& answer) {
  const auto normal = to_finite_vector(answer.normal);
  if (!normal || !answer.depth || !answer.point_a || !answer.point_b) {
    return "a field is left out, or the normal is not finite";
  }
  const Body first = body_of(a);
  const Body second = body_of(b);
  const std::optional<Number> depth = depth_of(polytopes, first, second);
  if (Objection objection = check_decision("hit", answer.hit, depth.has_value())) return objection;
  if (!depth) {
    return first_of({check_vector("normal", *answer.normal, CGAL::NULL_VECTOR, no_error),
                     check_real("depth", answer.depth->value, 0, no_error),
                     check_point("point_a", *answer.point_a, CGAL::ORIGIN, no_error),
                     check_point("point_b", *answer.point_b, CGAL::ORIGIN, no_error)});
  }
  const double size = std::max(first.size, second.size);
  if (Objection objection =
          first_of({check_distance("depth", *answer.depth, *depth, size), check_normal(*normal)})) {
    return objection;
  }
  return check_witnesses(polytopes, first, second, answer, *normal, *depth);
}

}  // namespace plumbline::oracle::cgal::collision

#include "oracle/cgal/cast.hpp"

#include <algorithm>

#include "oracle/cgal/detail/body.hpp"
#include "oracle/cgal/detail/checks.hpp"

namespace plumbline::oracle::cgal::cast {

Objection first_impact(const Polytopes& polytopes, const Shape& a, const Shape& b,
                       const Vec3& motion, const Answer& answer) {
  const Body mover = body_of(a);
  const Body target = body_of(b);
  const Vector3 path = to_vector(motion);
  const bool hits = meets_on_the_way(polytopes, mover, path, target);
  if (!hits || !answer) return check_decision("hit", answer.has_value(), hits);

  const auto position = to_finite_vector(answer->position);
  const auto normal = to_finite_vector(answer->normal);
  if (!position || !normal) return "the position or the normal is left out, or is not finite";
  const double t = answer->t.value;
  const double size = std::max({mover.size, target.size, size_of(motion)});
  const auto touches_after = [&](const Vector3& offset) {
    return check_touch(polytopes, mover, offset, target, CGAL::ORIGIN + *position, *normal, size);
  };

  if (const std::optional<Number> depth = depth_of(polytopes, mover, target)) {
    return first_of({check_real("t", t, 0, no_error), check_normal(*normal),
                     touches_after(*normal * *depth)});  // CAST-3.
  }
  if (Objection objection = check_time(polytopes, t, mover, path, target, 1)) return objection;
  return first_of({check_normal(*normal, path), touches_after(path * Number(t))});
}

}  // namespace plumbline::oracle::cgal::cast

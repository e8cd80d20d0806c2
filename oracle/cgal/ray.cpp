#include "oracle/cgal/ray.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "oracle/cgal/detail/body.hpp"
#include "oracle/cgal/detail/checks.hpp"

namespace plumbline::oracle::cgal::ray {
namespace {

/// In place of an infinite `max_t`. A plane or a shape of binary32 numbers is first met at a t
/// below 2²⁶⁰ / 2⁻²⁹⁸: a sum of a few of their products, over another that is not zero.
constexpr double farthest_t = 0x1p560;

/// By Cramer's rule, a unit vector in the cone of some binary32 normals is their sum with weights
/// that add up to less than this: 2²⁶⁰ / 2⁻⁴⁴⁷.
constexpr double cone_length = 0x1p710;

/// A ray is a point that is cast along `dir`, for up to `limit` times its length.
class Opinion {
 public:
  Opinion(const Polytopes& polytopes, const Vec3& from, const Vec3& dir, float max_t,
          const Answer& answer)
      : polytopes_(polytopes),
        from_(from),
        dir_(to_vector(dir)),
        limit_(std::min(double{max_t}, farthest_t)),
        answer_(answer) {}

  template <class Solid>
  Objection operator()(const Solid& shape) const {
    return on_body(body_of(Shape(shape)));
  }

  Objection operator()(const Bounds& bounds) const {
    const std::optional<Cuboid3> box = to_cuboid(bounds);
    if (!box) return check_decision("hit", answer_.has_value(), false);
    Body body{.core = {}, .size = size_of(bounds.min, bounds.max)};
    for (int i = 0; i < 8; ++i) body.core.push_back(box->vertex(i));
    return on_body(body);
  }

  Objection operator()(const Frustum& frustum) const {
    std::vector<Plane3> planes;
    double size = size_of(from_);
    for (const auto& [normal, w] : frustum.planes) {
      const Plane outward{{-normal.x, -normal.y, -normal.z}, w};
      planes.push_back(to_plane(outward));
      size = std::max(size, size_of(outward));
    }
    const Segment3 path(to_point(from_), at(limit_));
    const std::optional<Segment3> inside = clip_segment_by_all(path, planes);
    if (!inside || !answer_) return check_decision("hit", answer_.has_value(), inside.has_value());
    const Point3 entry = inside->source();
    if (entry == path.source()) return check_start();

    const auto normal = to_finite_vector(answer_->normal);
    if (!normal || !answer_->position) return "the hit has no position, or no finite normal";
    // The outward normals at a point of a polyhedron are the cone of those of its planes there.
    Points cone{CGAL::ORIGIN};
    for (const Plane3& plane : planes) {
      if (!plane.has_on(entry)) continue;
      cone.push_back(CGAL::ORIGIN + plane.orthogonal_vector() * Number(cone_length));
    }
    return first_of(
        {check_distance("t", answer_->t, parameter_of(path, entry) * limit_, 0),
         check_point("position", *answer_->position, entry, size), check_normal(*normal, dir_),
         check_residual("the way from the normal to an outward one",
                        polytopes_.shortest_vector({CGAL::ORIGIN + *normal}, cone), 1)});
  }

 private:
  Point3 at(const Number& t) const { return to_point(from_) + dir_ * t; }

  /// RAY-3.
  Objection check_start() const {
    if (!answer_->position || !answer_->normal) return "the hit has no position, or no normal";
    return first_of({check_real("t", answer_->t.value, 0, no_error),
                     check_point("position", *answer_->position, to_point(from_), no_error),
                     check_vector("normal", *answer_->normal, CGAL::NULL_VECTOR, no_error)});
  }

  Objection on_body(const Body& body) const {
    const Body start = body_of(from_);
    const bool hits = meets_on_the_way(polytopes_, start, dir_ * limit_, body);
    if (!hits || !answer_) return check_decision("hit", answer_.has_value(), hits);
    if (bodies_meet(polytopes_, start, body)) return check_start();

    const double t = answer_->t.value;
    if (t == 0) return "t is zero, and CGAL has the start outside";
    if (Objection objection = check_time(polytopes_, t, start, dir_, body, limit_)) {
      return objection;
    }
    const auto position = to_finite_vector(answer_->position);
    const auto normal = to_finite_vector(answer_->normal);
    if (!position || !normal) return "the position or the normal is left out, or is not finite";
    const Point3 hit = CGAL::ORIGIN + *position;
    const double size = std::max({start.size, body.size, magnitude(*answer_->position)});
    return first_of({check_residual("the way from position to the ray at t", at(t) - hit, size),
                     check_normal(*normal, dir_),
                     check_support(polytopes_, "position", hit, body, *normal, size)});
  }

  const Polytopes& polytopes_;
  Vec3 from_;
  Vector3 dir_;
  Number limit_;
  const Answer& answer_;
};

}  // namespace

Objection first_point(const Polytopes& polytopes, const Vec3& from, const Vec3& dir,
                      const Target& shape, float max_t, const Answer& answer) {
  return std::visit(Opinion(polytopes, from, dir, max_t, answer), shape);
}

}  // namespace plumbline::oracle::cgal::ray

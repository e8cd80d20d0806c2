#pragma once

// A convex shape as SHAPE-1 defines it, and the checks that the queries on such shapes share.

#include <optional>
#include <string_view>

#include "oracle/cgal/detail/polytopes.hpp"
#include "oracle/cgal/objection.hpp"
#include "oracle/shape.hpp"

namespace plumbline::oracle::cgal {

/// The points within `radius` of the convex hull of `core`.
struct Body {
  Points core;
  Number radius = 0;
  double size = 0;  ///< SHAPE-6.
};

Body body_of(const Shape& shape);
Body body_of(const Vec3& point);
Body moved(Body body, const Vector3& offset);

bool bodies_meet(const Polytopes& polytopes, const Body& a, const Body& b);

/// COLLISION-6, with its exact sign. Nothing if the bodies are apart.
std::optional<Number> depth_of(const Polytopes& polytopes, const Body& a, const Body& b);

/// Whether `a` meets `b` while it moves by `motion`.
bool meets_on_the_way(const Polytopes& polytopes, const Body& a, const Vector3& motion,
                      const Body& b);

/// A time of first contact, for `a` that starts apart from `b` and meets it within `limit` times
/// `motion`. It must not have met `b` just before `t`, and must have just after.
Objection check_time(const Polytopes& polytopes, double t, const Body& a, const Vector3& motion,
                     const Body& b, const Number& limit);

/// An answer's point or normal at its exact value. Nothing if it is left out or not finite.
std::optional<Vector3> to_finite_vector(const std::optional<Point>& given);

// The conditions on points and normals that need not be unique. Each holds to a share of `size`.

/// That a vector which should be zero is.
Objection check_residual(std::string_view what, const Vector3& residual, double size);

/// That `normal` has unit length, and does not point along `motion`.
Objection check_normal(const Vector3& normal, const Vector3& motion = CGAL::NULL_VECTOR);

/// That `point` is a point of `body` which is farthest along the unit vector `outward`.
Objection check_support(const Polytopes& polytopes, std::string_view what, const Point3& point,
                        const Body& body, const Vector3& outward, double size);

/// That `a`, moved by `offset`, touches `b` at `position`, across the plane of the unit `normal`.
Objection check_touch(const Polytopes& polytopes, const Body& a, const Vector3& offset,
                      const Body& b, const Point3& position, const Vector3& normal, double size);

}  // namespace plumbline::oracle::cgal

#pragma once

// CGAL's kernel on GMP's rationals, in which predicates and constructions are both exact. Only
// the sources of oracle/cgal/ include the headers of detail/, so no caller compiles CGAL.

#include <CGAL/Gmpq.h>
#include <CGAL/Object.h>
#include <CGAL/Simple_cartesian.h>
#include <CGAL/intersections.h>
#include <CGAL/squared_distance_3.h>

#include <array>
#include <optional>
#include <vector>

#include "plumbline/bounds.hpp"
#include "plumbline/frustum.hpp"
#include "plumbline/plane.hpp"
#include "plumbline/quat.hpp"
#include "plumbline/tolerances.hpp"
#include "plumbline/transform.hpp"

namespace plumbline::oracle::cgal {

using Number = CGAL::Gmpq;
using Kernel = CGAL::Simple_cartesian<Number>;
using Affine = Kernel::Aff_transformation_3;
using Cuboid3 = Kernel::Iso_cuboid_3;
using Line3 = Kernel::Line_3;
using Plane3 = Kernel::Plane_3;
using Point3 = Kernel::Point_3;
using Ray3 = Kernel::Ray_3;
using Segment3 = Kernel::Segment_3;
using Sphere3 = Kernel::Sphere_3;
using Triangle3 = Kernel::Triangle_3;
using Vector3 = Kernel::Vector_3;

inline constexpr Tolerances spec_tolerances{};

bool all_finite(const Vec3& v);

// The library's values as the kernel's. Each must be finite.

inline Number to_number(float value) { return {static_cast<double>(value)}; }
Point3 to_point(const Vec3& v);
Vector3 to_vector(const Vec3& v);
Segment3 to_segment(const Vec3& from, const Vec3& to);

/// Its positive side is the one that the normal points to.
Plane3 to_plane(const Plane& plane);

/// Nothing for an empty box, whose corners the kernel would put in order.
std::optional<Cuboid3> to_cuboid(const Bounds& box);

Affine to_affine(const Basis& basis, const Vec3& origin);

/// The frustum is where no point is on the positive side of any of them.
std::vector<Plane3> outward_planes(const Frustum& frustum);

/// q·v·q* / |q|², multiplied out (SHAPE-2).
Vector3 turned_by(const Quat& q, const Vector3& v);

/// The result of CGAL::intersection, if it is a `Shape`. CGAL 5 returns Boost's variant and CGAL 6
/// the standard one, and CGAL::Object takes either.
template <class Shape, class Intersection>
std::optional<Shape> as(const Intersection& intersection) {
  const CGAL::Object object(intersection);
  const auto* shape = CGAL::object_cast<Shape>(&object);
  return shape != nullptr ? std::optional<Shape>(*shape) : std::nullopt;
}

/// n·p − d, which is a distance only for a unit normal.
Number height_above(const Plane3& plane, const Point3& point);

/// Whether either vector is zero, or the sine of the angle between `direction` and the plane of
/// `normal` is zero or below `least_sine`.
bool is_nearly_parallel(const Vector3& normal, const Vector3& direction, float least_sine);

/// Whether the segment is a point, or shorter than `short_segment`.
bool is_short(const Segment3& segment);

/// The t for which `point` projects on source + t·(target − source). `segment` is not a point.
Number parameter_of(const Segment3& segment, const Point3& point);

Point3 closest_point_on(const Segment3& segment, const Point3& point);
Point3 closest_point_in(const Cuboid3& box, const Point3& point);

/// The part of `segment` that is not on the plane's positive side, with the same direction.
std::optional<Segment3> clip_segment(const Segment3& segment, const Plane3& plane);

/// The same for all of `planes`.
template <class Planes>
std::optional<Segment3> clip_segment_by_all(const Segment3& segment, const Planes& planes) {
  std::optional<Segment3> rest = segment;
  for (const Plane3& plane : planes) {
    if (rest) rest = clip_segment(*rest, plane);
  }
  return rest;
}

/// The planes of the faces, with outward unit normals in the order +X, −X, +Y, −Y, +Z, −Z.
std::array<Plane3, 6> faces_of(const Cuboid3& box);

/// How many of the box's eight corners are on the plane's positive side.
int corners_above(const Cuboid3& box, const Plane3& plane);

}  // namespace plumbline::oracle::cgal

#pragma once

// Rational stand-ins for roots, sines, angles and π, from MPFR. They give the numbers of an answer,
// and no decision is taken on them.

#include "oracle/cgal/detail/kernel.hpp"

namespace plumbline::oracle::cgal {

Number square_root(const Number& value);

/// `v` must not be zero.
Vector3 unit_vector(const Vector3& v);

/// The plane with a unit normal. `plane` must not be degenerate.
Plane3 unit_plane(const Plane3& plane);

/// √`squared_distance` − `radius`, with its exact sign. `radius` is not negative.
Number gap(const Number& squared_distance, const Number& radius);

/// Where a line enters a sphere through whose inside it passes.
Point3 entry_into_sphere(const Line3& line, const Point3& center, const Number& squared_radius);

Number pi();

struct CosineAndSine {
  Number cosine;
  Number sine;
};

CosineAndSine cosine_and_sine(const Number& radians);

/// The angle from the X axis to (x, y). It is zero at the origin.
Number arc_tangent(const Number& y, const Number& x);

}  // namespace plumbline::oracle::cgal

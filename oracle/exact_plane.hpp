#pragma once

#include "oracle/exact_vector.hpp"
#include "oracle/ruling.hpp"
#include "plumbline/plane.hpp"

namespace plumbline::oracle {

struct ExactPlane {
  Vector normal;
  Exact d;

  ExactPlane(const Point& direction, double offset) : normal(direction), d(offset) {}
  explicit ExactPlane(const Plane& plane) : ExactPlane(plane.normal, plane.d) {}

  /// n·point - d.
  Exact level_of(const Vector& point) const { return dot(normal, point) - d; }

  /// The signed distance, where the normal is not zero.
  double height_of(const Vector& point) const { return per_length(level_of(point), normal); }
};

/// A plane's share of S.
inline double size_of(const Plane& plane) { return magnitude_of_plane(plane.normal, plane.d); }

}  // namespace plumbline::oracle

#pragma once

#include <vector>

#include "oracle/cgal/detail/kernel.hpp"
#include "oracle/cgal/polytopes.hpp"

namespace plumbline::oracle::cgal {

/// At least one point. They may be repeated, or lie in one plane or on one line.
using Points = std::vector<Point3>;

class Polytopes {
 public:
  virtual ~Polytopes() = default;

  /// The shortest vector from the convex hull of `from` to that of `to`. Zero if they meet.
  virtual Vector3 shortest_vector(const Points& from, const Points& to) const = 0;

  /// The squared distance from the origin to the nearest facet of the Minkowski difference of two
  /// convex hulls that meet. Zero if that difference is flat.
  virtual Number squared_depth(const Points& a, const Points& b) const = 0;

  /// Triangles that cover the surface of the convex hull once, counterclockwise from outside. None
  /// if it has no volume.
  virtual std::vector<Triangle3> surface(const Points& points) const = 0;

  /// The smallest sphere that holds every point.
  virtual Sphere3 smallest_sphere(const Points& points) const = 0;
};

}  // namespace plumbline::oracle::cgal

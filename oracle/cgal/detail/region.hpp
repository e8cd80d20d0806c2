#pragma once

// Bounding volumes as bodies, and bodies against planes.

#include <variant>
#include <vector>

#include "oracle/cgal/detail/body.hpp"
#include "oracle/classify.hpp"

namespace plumbline::oracle::cgal {

/// Any shape that `classify.*` or `side.*` takes.
using Region = oracle::classify::Subject;

/// The points where three of the planes meet that are on the positive side of none. A bounded
/// region is their convex hull. A plane may be degenerate.
Points corners_within(const std::vector<Plane3>& outward);

template <class... Shapes>
Region to_region(const std::variant<Shapes...>& shape) {
  return std::visit([](const auto& held) { return Region(held); }, shape);
}

/// `region` is bounded and not empty. The body's size is not set.
Body body_of_region(const Region& region);

/// The smallest.
Cuboid3 cuboid_around(const Body& body);

/// Whether every point of the body is on the plane's positive side.
bool is_wholly_above(const Plane3& plane, const Body& body);

/// Whether any is.
bool is_partly_above(const Plane3& plane, const Body& body);

}  // namespace plumbline::oracle::cgal

#pragma once

// Two bodies, placed so that they touch, meet or miss. Nothing here solves a query: a contact is
// made by putting a point of one body's farthest feature on a point of the other's.

#include "conform/generators/body.hpp"

namespace plumbline::conform::generate {

/// A direction, and two more that are across it: exactly so where the draw is exact.
struct Bearings {
  Point normal;
  Point across;
  Point aside;  ///< Zero in a flat case, whose plane the other two span.
};

struct Arrangement {
  Body a;
  Body b;
  Bearings bearings;  ///< Unless they were put into each other, the normal points from `b` to `a`.

  /// Whether they were put into each other. They then mostly meet, and otherwise mostly do not.
  bool is_sunk = false;
};

/// From one corner to another, which for a hull need not be an edge. A sphere has any direction.
Point any_edge(ShapeDraw& draw, const Body& body);

/// From the body's position to a point of its surface that is farthest along `direction`.
Point extreme_point(ShapeDraw& draw, const Body& body, const Point& direction);

/// The same, but well inside its edge or face.
Point central_point(ShapeDraw& draw, const Body& body, const Point& direction);

/// In the styles `contact` and `cutoff` they touch, across the plane of the bearings' normal.
Arrangement arrange(ShapeDraw& draw, Recipe a, Recipe b, Lean lean);

/// They touch like that in any style, though only to within rounding where the draw is not exact.
Arrangement in_contact(ShapeDraw& draw, Recipe a, Recipe b);

}  // namespace plumbline::conform::generate

#pragma once

// Rays and segments aimed at a point of a surface.

#include "conform/generators/draw.hpp"

namespace plumbline::conform::generate {

/// The line `from` + t·`step`: a ray, or the segment up to t = 1.
struct Aim {
  Point from;
  Point step;

  Point to() const { return from + step; }
};

/// A path along `step` that reaches `target` at `t`.
inline Aim reaching(const Point& target, const Point& step, double t) {
  return {target - step * t, step};
}

/// A t at which to reach a target: mostly within the segment, sometimes behind or past it.
double general_parameter(Draw& draw);

/// A t on the boundary: the start or the end, or else anywhere if `inner_too`.
double contact_parameter(Draw& draw, bool inner_too);

/// `step`, mostly doubled until it is at least `size` long, so that it can cross a solid.
Point outgrowing(Draw& draw, Point step, double size);

/// An offset whose sine to the plane across `normal` is about `sine`.
Point grazing(Draw& draw, const Point& normal, double sine);

}  // namespace plumbline::conform::generate

#pragma once

// A volume and another shape, placed so that the volume holds all of it, part of it or none.

#include "conform/generators/body.hpp"

namespace plumbline::conform::generate {

struct Nesting {
  Body volume;
  Body other;
  bool are_twins = false;  ///< They are to be stored as one and the same shape.
};

/// In the styles `contact` and `cutoff` they mostly touch, from inside or from outside.
Nesting any_nesting(ShapeDraw& draw, ShapeKind volume, ShapeKind other);

struct Fit {
  Point offset;  ///< From the position of the outer body to that of the inner one.
  double inner_factor = 1;
};

/// Grows `outer` and shrinks `inner` until that fits in it, with its point `on_inner` at
/// `on_outer`. Each of those is from its body's position. A flat volume may never hold it.
Fit make_room(ShapeDraw& draw, Body& outer, Body& inner, Point on_outer, const Point& on_inner);

/// A direction in which the bodies can touch a plane exactly, where the draw is exact. It is often
/// the normal of a face of `first`. A radius is changed so as to suit it.
Point wall_normal(ShapeDraw& draw, Body& first, Body& second);

/// Where to put `body` at a wall, which passes through `on_wall` and faces along `normal`: behind
/// it, across it or in front of it, and touching it if the style asks for that.
Point place_at_wall(ShapeDraw& draw, const Body& body, const Point& on_wall, const Point& normal);

}  // namespace plumbline::conform::generate

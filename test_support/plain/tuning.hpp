#pragma once

namespace plumbline::plain {

/// What a physics engine trades for speed. By default the solvers run until only rounding is left.
struct Tuning {
  double padding = 0;  ///< A length by which each box, triangle and hull is grown.
  double bevel = 0;    ///< The radius to which a box's edges and corners are rounded off.
  double tolerance =
      0;  ///< A length: a solver stops this near its goal, and this near is touching.
  double relative_tolerance = 0;  ///< It also stops within this share of a distance or a depth.
};

}  // namespace plumbline::plain

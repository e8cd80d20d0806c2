#pragma once

// Models about the origin, with Y up. They reach about 1 on each axis, and on a grid their numbers
// are quarters.

#include "conform/generators/model.hpp"

namespace plumbline::conform::generate {

/// A floor, a hill, walls that stand behind each other, or loose triangles.
Model any_open_model(ShapeDraw& draw);

/// A rock, or blocks that may have inner corners or a hollow. A degenerate one may be two solids
/// that overlap.
Model any_solid_model(ShapeDraw& draw);

}  // namespace plumbline::conform::generate

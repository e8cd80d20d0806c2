#pragma once

// Convex shapes in the proportions of play. In shape.hpp, shapes, gaps and paths are all about one
// size, where a character moves by centimetres in a frame and a bullet crosses the level.

#include <tuple>

#include "conform/generators/shape.hpp"

namespace plumbline::conform::generate {

std::tuple<Vec3, Shape> point_in_play(Draw& draw, Recipe recipe);
std::tuple<Shape, Shape> pair_in_play(Draw& draw, Recipe a, Recipe b);
std::tuple<Shape, Shape, Vec3> cast_in_play(Draw& draw, Recipe a, Recipe b);
WithMatrices<Vec3, Vec3, Target, float> ray_in_play(Draw& draw, Recipe recipe);

}  // namespace plumbline::conform::generate

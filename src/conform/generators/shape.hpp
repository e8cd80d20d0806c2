#pragma once

// The cases of spec/shape.md, collision.md, cast.md and ray.md.

#include <cstddef>
#include <tuple>

#include "conform/generators/draw.hpp"
#include "conform/operations/frustum_matrix.hpp"
#include "oracle/ray.hpp"
#include "oracle/shape.hpp"

namespace plumbline::conform::generate {

using oracle::Shape;
using oracle::ray::Target;

/// In the order of Target, which starts as Shape does. A ray is drawn as a point that moves.
enum class ShapeKind { sphere, capsule, box, triangle, hull, bounds, frustum, point };

/// What shape to draw.
struct Recipe {
  ShapeKind kind;
  std::size_t points = 0;  ///< Of a hull in `many`, whose last point decides. Otherwise zero.
};

/// Which shapes a query has most to say about. It gets a few more of those.
enum class Lean { apart, even, meeting };

std::tuple<Vec3, Shape> point_and_shape(Draw& draw, Recipe recipe);
std::tuple<Shape, Shape> two_shapes(Draw& draw, Recipe a, Recipe b, Lean lean);
std::tuple<Shape, Shape, Vec3> moving_shapes(Draw& draw, Recipe a, Recipe b);
WithMatrices<Vec3, Vec3, Target, float> ray_at_shape(Draw& draw, Recipe recipe);

// SHAPE-4 and the domain of `ray.*`, as suite edition 2 knows them. Each takes a finite argument.

bool is_in_domain(const Shape& shape);
bool is_in_domain(const Target& shape);
inline bool is_in_domain(const Vec3& /*vector*/) { return true; }
inline bool is_in_domain(float max_t) { return max_t >= 0; }

inline constexpr auto in_shape_domain = [](const auto&... each) {
  return (is_in_domain(each) && ...);
};

}  // namespace plumbline::conform::generate

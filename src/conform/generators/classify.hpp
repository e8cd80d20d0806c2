#pragma once

// The cases of spec/classify.md and side.md, and the others whose frusta come from matrices.

#include <variant>

#include "conform/generators/shape.hpp"

namespace plumbline::conform::generate {

/// Any shape that those queries take.
using Figure = std::variant<Sphere, Bounds, Box, Frustum, Vec3, Triangle>;

WithMatrices<Figure, Figure> volume_and_figure(Draw& draw, ShapeKind a, ShapeKind b);
WithMatrices<Plane, Figure> plane_and_figure(Draw& draw, ShapeKind kind);

// The same with a game's camera, and things that are mostly near it. One shape must be a frustum.

WithMatrices<Figure, Figure> figures_in_view(Draw& draw, ShapeKind a, ShapeKind b);
WithMatrices<Plane, Figure> plane_in_view(Draw& draw, ShapeKind kind);
WithMatrices<Vec3, Vec3, Target, float> ray_in_view(Draw& draw);

/// The arguments of `frustum.from_matrix`.
std::tuple<Matrix4, DepthRange> matrix_and_depth(Draw& draw);

// The domains, as suite edition 2 knows them. Each takes a finite argument.

/// As the `a` of `classify.*`.
bool is_proper_volume(const Figure& figure);

/// As its `b`. A frustum that is flat, or nearly so, is taken to be outside the domain.
bool is_bounded_figure(const Figure& figure);

}  // namespace plumbline::conform::generate

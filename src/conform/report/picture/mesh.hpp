#pragma once

// Meshes and hulls, and the answers to their queries.

#include <optional>

#include "conform/report/picture/scene.hpp"

namespace plumbline::conform::picture {

/// A query on a mesh as the same query on one triangle, which can be drawn as any other case.
struct OnOneTriangle {
  Case request;
  Reply given;
  Reply right;
  std::vector<std::vector<Point>> neighbours;  ///< The other triangles that are near the answers.
  bool is_whole = true;                        ///< Whether those are all the others.
};

/// The triangle is that nearest to the answers. Nothing unless there is one query and a triangle.
std::optional<OnOneTriangle> on_one_triangle(const Exchange& exchange, const Reply& right);

/// The vertices and the edges of two answers of `hull.build`. What both have is drawn as input.
void draw_hulls(Scene& scene, const Case& request, const Reply& given, const Reply& right);

}  // namespace plumbline::conform::picture

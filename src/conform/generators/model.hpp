#pragma once

// The meshes that the generators draw: floors, walls and solids of a few dozen triangles.

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "conform/generators/shape_draw.hpp"
#include "oracle/mesh.hpp"

namespace plumbline::conform::generate {

/// Triangles that run counterclockwise, as seen from outside or from above.
struct Model {
  std::vector<Point> vertices;
  std::vector<std::array<int, 3>> triangles;
  std::optional<Point> inside{};  ///< Of a closed one: a point that is well inside.

  std::array<Point, 3> corners(std::size_t triangle) const;

  /// With the vertices that are at these places already, if there are any.
  void add(const Point& a, const Point& b, const Point& c);
};

/// In the draw's frame and style. Its vertices are binary32 values.
Model any_model(ShapeDraw& draw, bool must_be_closed);

/// `triangle`, alone or with neighbours that bend away from `seen_from` or go on in its plane.
Model model_around(ShapeDraw& draw, const Triangle& triangle, const Point& seen_from,
                   bool must_be_closed);

/// `count` triangles. The last four are a tetrahedron with its `inside`, and the others are many
/// times its size away, on the far side from its last triangle.
Model long_model(ShapeDraw& draw, std::size_t count);

/// As the wire has it, in the order in which it was made.
oracle::MeshData mesh_in_order(const Model& model);

/// As a file might have it: in any order, and at times with its own vertices for each triangle. A
/// degenerate one has triangles that are repeated or have no area, but is as closed as it was.
oracle::MeshData mesh_of(ShapeDraw& draw, Model model);

/// MESH-2, as suite edition 2 knows it.
bool is_closed(const oracle::MeshData& mesh);

}  // namespace plumbline::conform::generate

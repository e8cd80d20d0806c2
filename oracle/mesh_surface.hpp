#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "oracle/distance.hpp"
#include "oracle/mesh.hpp"
#include "oracle/mesh_tree.hpp"

namespace plumbline::oracle::mesh {

inline ExactTriangle exactly(const Triangle& triangle) {
  return {Vector(triangle.a), Vector(triangle.b), Vector(triangle.c)};
}

struct UnevenEdge {
  int from;
  int to;
  int excess;  ///< How many more triangles run from `from` to `to` than back. It may be negative.
};

/// The edges, between two different indices, that are run along more often one way than the other.
std::vector<UnevenEdge> uneven_edges(const std::vector<std::array<int, 3>>& triangles);

class Surface {
 public:
  /// The mesh is in the domain.
  explicit Surface(const MeshData& mesh);

  /// The mesh's share of S (MESH-1).
  double scale() const { return scale_; }

  bool is_empty() const { return corners_.empty(); }
  bool has(int index) const { return index >= 0 && index < std::ssize(corners_); }
  Triangle triangle(int index) const;
  const Vec3& vertex(int index) const { return vertices_[static_cast<std::size_t>(index)]; }

  /// Each is the lowest index of its position.
  const std::array<int, 3>& corners(int index) const {
    return corners_[static_cast<std::size_t>(index)];
  }

  /// Of triangles that have the same corners in the same cycle, it has the lowest index alone.
  const Tree& tree() const { return tree_; }

  /// How many edges between positions are uneven, and how many of those are open (MESH-2).
  struct Border {
    std::size_t count = 0;
    std::size_t open_count = 0;
  };

  /// It is found on the first call.
  const Border& border() const;

  struct Nearest {
    int index;
    Fraction squared_distance;
  };

  /// The lowest index of the nearest triangles. Nothing for an empty mesh.
  std::optional<Nearest> nearest(const Point& point) const;

  /// Whether some triangle is at most `distance` from the point. With `counts`, only one for which
  /// that is true.
  bool is_within(const Point& point, double distance,
                 const std::function<bool(const Triangle&)>& counts = {}) const;

 private:
  std::vector<Vec3> vertices_;
  std::vector<std::array<int, 3>> corners_;
  double scale_ = 0;
  Tree tree_;
  mutable std::once_flag has_border_;
  mutable Border border_;
};

}  // namespace plumbline::oracle::mesh

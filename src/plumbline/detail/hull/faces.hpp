#pragma once

// The triangles of a solid hull, as it grows by one point at a time.

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "plumbline/detail/hull/surface.hpp"

namespace plumbline::detail::hull {

inline constexpr int none = -1;

/// Lets an int index a vector.
template <class List>
decltype(auto) at(List& list, int index) {
  return list[static_cast<std::size_t>(index)];
}

/// Seen from outside, its corners run counterclockwise. It has an area, but a corner may lie within
/// a flat side of the hull, or within an edge.
struct Face {
  std::array<int, 3> corners;     ///< Indices of vertices.
  std::array<int, 3> neighbours;  ///< The face across the edge from each corner to the next.
};

/// A copy of a point that is, or once was, a corner. Those that are added together are near each
/// other in memory, where their points are not.
struct Vertex {
  Vec3 point;
  int source;  ///< Its index among the points.
};

struct Solid {
  std::vector<Vertex> vertices;
  std::vector<Face> faces;

  const Vec3& point(int vertex) const noexcept { return at(vertices, vertex).point; }

  /// Positive if `p` is outside the face's plane.
  int side_of(const Face& face, const Vec3& p) const noexcept {
    return orientation(point(face.corners[0]), point(face.corners[1]), point(face.corners[2]), p);
  }
};

/// The index of the first point at each place, by x, then y, and then z.
std::vector<int> distinct_points(std::span<const Vec3> points);

/// Four indices of points that are not in one plane.
using Tetrahedron = std::array<int, 4>;

// Each gives the hull, and names a corner by the first point at its place.

/// Nothing if it would take too many steps.
std::optional<Solid> solid_by_farthest_points(std::span<const Vec3> points,
                                              const Tetrahedron& start);

Solid solid_in_random_order(std::span<const Vec3> points, const Tetrahedron& start);

HullSurface surface_of(const Solid& solid);

/// Each face carries an `Extra`, which starts as its default.
template <class Extra>
class GrowingSolid {
 public:
  struct OwnFace : Face {
    Extra extra{};
    bool is_removed = false;
  };

  /// A new face, and the two that met at its edge of the horizon.
  struct Added {
    int face;
    int removed;
    int beyond;
  };

  /// Its faces are 0 to 3.
  GrowingSolid(std::span<const Vec3> points, Tetrahedron start) : points_(points) {
    const auto corner = [&](std::size_t n) { return at(points, start[n]); };
    if (orientation(corner(0), corner(1), corner(2), corner(3)) > 0) std::swap(start[0], start[1]);
    for (const int index : start) add_vertex(index);
    faces_ = {{{{0, 1, 2}, {1, 2, 3}}},
              {{{1, 0, 3}, {0, 3, 2}}},
              {{{2, 1, 3}, {0, 1, 3}}},
              {{{0, 2, 3}, {0, 2, 1}}}};
  }

  OwnFace& operator[](int face) { return at(faces_, face); }
  std::span<OwnFace> faces() { return faces_; }
  const Solid& solid() const { return solid_; }

  /// Of the last `insert`. The removed faces keep their extras until the next.
  std::span<const int> removed() const { return removed_; }
  std::span<const Added> added() const { return added_; }

  /// Replaces the faces that the point `apex` sees by a cone. It sees `seen`, and `sees(face)`
  /// tells of the others.
  void insert(int apex, int seen, auto sees) {
    unused_.insert(unused_.end(), removed_.begin(), removed_.end());
    removed_.assign(1, seen);
    added_.clear();
    at(faces_, seen).is_removed = true;
    const int vertex = add_vertex(apex);
    for (std::size_t done = 0; done < removed_.size(); ++done) {
      const int face = removed_[done];
      for (std::size_t edge = 0; edge < 3; ++edge) {
        const int beyond = at(faces_, face).neighbours[edge];
        if (at(faces_, beyond).is_removed) continue;
        if (sees(at(faces_, beyond))) {
          at(faces_, beyond).is_removed = true;
          removed_.push_back(beyond);
        } else {
          added_.push_back({add_on_horizon(face, edge, vertex), face, beyond});
        }
      }
    }
    for (const Added& each : added_) {
      const int next = at(new_face_from_, at(faces_, each.face).corners[1]);
      at(faces_, each.face).neighbours[1] = next;
      at(faces_, next).neighbours[2] = each.face;
    }
  }

  Solid finished() && {
    std::vector<int> new_index;
    new_index.reserve(faces_.size());
    solid_.faces.reserve(faces_.size());
    for (const OwnFace& face : faces_) {
      new_index.push_back(static_cast<int>(solid_.faces.size()));
      if (!face.is_removed) solid_.faces.push_back(face);
    }
    for (Face& face : solid_.faces) {
      for (int& neighbour : face.neighbours) neighbour = at(new_index, neighbour);
    }
    return std::move(solid_);
  }

 private:
  int add_vertex(int index) {
    solid_.vertices.push_back({at(points_, index), index});
    new_face_from_.push_back(none);
    return static_cast<int>(solid_.vertices.size()) - 1;
  }

  /// From an edge between a removed face and one that stays, to the apex.
  int add_on_horizon(int removed, std::size_t edge, int apex) {
    const Face old = at(faces_, removed);
    const int beyond = old.neighbours[edge];
    const int from = old.corners[edge];
    const int to = old.corners[(edge + 1) % 3];
    if (unused_.empty()) {
      unused_.push_back(static_cast<int>(faces_.size()));
      faces_.emplace_back();
    }
    const int added = unused_.back();
    unused_.pop_back();
    at(faces_, added) = {{{from, to, apex}, {beyond, none, none}}};
    Face& kept = at(faces_, beyond);
    kept.neighbours[std::size_t{kept.corners[1] == to} + 2 * std::size_t{kept.corners[2] == to}] =
        added;
    return at(new_face_from_, from) = added;
  }

  std::span<const Vec3> points_;
  Solid solid_;  ///< It has only its vertices, until it is finished.
  std::vector<OwnFace> faces_;
  std::vector<int> unused_;  ///< Places in `faces_`.
  std::vector<int> removed_;
  std::vector<Added> added_;
  std::vector<int>
      new_face_from_;  ///< For each vertex, the face whose edge of the horizon starts at it.
};

}  // namespace plumbline::detail::hull

#pragma once

// The tetrahedra and how they join. Each face of the hull carries one more cell, whose fourth
// corner is a site at infinity. So every face has two sides, and nothing has to enclose the points.

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "plumbline/detail/delaunay/predicates.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline::detail::delaunay {

using SiteId = std::uint32_t;
using CellId = std::uint32_t;

/// One side of a face: 4·cell + the corner of that cell that lies opposite.
using Face = std::uint32_t;

constexpr Face face_of(CellId cell, unsigned corner) noexcept { return 4 * cell + corner; }
constexpr CellId cell_of(Face face) noexcept { return face / 4; }
constexpr unsigned corner_of(Face face) noexcept { return face % 4; }

/// Its coordinates are NaN, so that no estimate that involves it is certain.
inline constexpr SiteId infinite_site = 0;

/// Sites 1 to 4 are the corners of the first tetrahedron.
inline constexpr SiteId first_site_to_insert = 5;

struct alignas(32) Cell {
  /// In `across[0]`, marks a cell that is no longer in the mesh.
  static constexpr Face removed = std::numeric_limits<Face>::max();

  /// Positively oriented, and so is each order k, k^1, k^2, k^3. The infinite site counts as a
  /// point beyond the hull face.
  std::array<SiteId, 4> corners;

  /// The other side of the face opposite each corner.
  std::array<Face, 4> across;

  bool is_removed() const noexcept { return across[0] == removed; }

  bool is_infinite() const noexcept {
    return (corners[0] == infinite_site) || (corners[1] == infinite_site) ||
           (corners[2] == infinite_site) || (corners[3] == infinite_site);
  }

  /// The face opposite the infinite site, in an infinite cell.
  unsigned hull_face() const noexcept {
    unsigned k = 0;
    while (corners[k] != infinite_site) ++k;
    return k;
  }
};

struct Mesh {
  std::vector<Site> sites;  ///< In order of insertion.
  std::vector<Cell> cells;
};

/// One tetrahedron, in cell 0, with the rest of `points` as sites that are still to be inserted.
/// Nothing if the points lie in one plane.
std::optional<Mesh> start_mesh(std::span<const Vec3> points);

/// The input indices of the corners of each finite cell.
std::vector<int> list_tetrahedra(Mesh mesh);

}  // namespace plumbline::detail::delaunay

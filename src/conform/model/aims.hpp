#pragma once

// Rays at the weak spots of a user's own model.

#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

#include "conform/generators/random.hpp"
#include "conform/operations/mesh_types.hpp"

namespace plumbline::conform {

enum class WeakSpot { vertices, edges, thin_parts, grazing, faces };

/// In that order. Each is the family of its rays.
inline constexpr auto weak_spot_names =
    std::to_array<std::string_view>({"vertices", "edges", "thin parts", "grazing", "faces"});

inline std::string_view name_of(WeakSpot spot) {
  return weak_spot_names.at(static_cast<std::size_t>(spot));
}

class Aimer {
 public:
  /// The mesh must have a triangle, and must outlive this.
  explicit Aimer(const oracle::MeshData& mesh);

  MeshRay ray_at(WeakSpot spot, Random& random) const;

 private:
  const oracle::MeshData& mesh_;
  std::vector<std::size_t> thin_;  ///< The narrowest triangles, and those of the thinnest walls.
  double diameter_ = 0;
};

}  // namespace plumbline::conform

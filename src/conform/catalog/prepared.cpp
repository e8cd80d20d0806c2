#include "conform/catalog/prepared.hpp"

#include <stdexcept>
#include <string>
#include <type_traits>

namespace plumbline::conform {

Hull prepared(const oracle::HullPoints& hull, std::string_view argument) {
  if (hull.points.size() > max_hull_points) {
    throw std::length_error(std::string(argument) + ".points: a hull has at most " +
                            std::to_string(max_hull_points) + " points, not " +
                            std::to_string(hull.points.size()));
  }
  return Hull::try_from(hull.points).value_or(Hull()).placed(hull.position, hull.rotation);
}

PreparedShape prepared(const oracle::Shape& shape, std::string_view argument) {
  return std::visit(
      [argument]<class Held>(const Held& held) -> PreparedShape {
        if constexpr (std::is_same_v<Held, oracle::HullPoints>) {
          return prepared(held, argument);
        } else {
          return held;
        }
      },
      shape);
}

Mesh prepared(const oracle::MeshData& mesh) {
  std::vector<std::uint32_t> indices;
  indices.reserve(3 * mesh.triangles.size());
  for (const std::array<int, 3>& corners : mesh.triangles) {
    for (const int index : corners) {
      if (index < 0) {
        throw std::invalid_argument("triangle " + std::to_string(indices.size() / 3) +
                                    " has the negative index " + std::to_string(index));
      }
      indices.push_back(static_cast<std::uint32_t>(index));
    }
  }
  return {mesh.vertices, indices};
}

oracle::cast::Answer impact_of(const std::optional<CastHit>& hit) {
  if (!hit) return std::nullopt;
  return oracle::cast::Impact{hit->t, hit->position, hit->normal};
}

}  // namespace plumbline::conform

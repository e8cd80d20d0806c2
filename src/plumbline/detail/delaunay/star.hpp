#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "plumbline/detail/delaunay/mesh.hpp"

namespace plumbline::detail::delaunay {

/// Fills a cavity with cells around one site. It keeps its working memory between cavities.
class StarBuilder {
 public:
  explicit StarBuilder(std::size_t site_count) : labels_(site_count) {}

  /// Writes a cell from `center` to each wall, at the matching one of `ids`, and joins them up.
  /// `walls` are the outer sides of the faces of a closed surface.
  void build(std::span<Cell> cells, SiteId center, std::span<const Face> walls,
             std::span<const CellId> ids);

 private:
  void join_by_table(std::span<Cell> cells, std::span<const CellId> ids);

  std::vector<std::uint16_t> labels_;  ///< For each site of the cavity, a small number of its own.
  std::vector<Face> faces_by_edge_;    ///< Indexed by two labels.
};

}  // namespace plumbline::detail::delaunay

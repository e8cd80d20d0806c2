#pragma once

#include <cstddef>

#include "plumbline/detail/delaunay/mesh.hpp"

namespace plumbline::detail::delaunay {

/// Inserts the remaining sites of a mesh from `start_mesh`. False, with the mesh spoiled, if that
/// takes more than `max_cells` cells, which must be below 2^30.
bool insert_sites(Mesh& mesh, std::size_t max_cells);

}  // namespace plumbline::detail::delaunay

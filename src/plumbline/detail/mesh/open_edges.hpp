#pragma once

#include <vector>

#include "plumbline/mesh.hpp"

namespace plumbline::detail::mesh {

/// Those of MESH-2, in rising order. The buffers must be valid (MESH-11).
std::vector<MeshEdge> open_edges_of(const VertexBuffer& vertices, const IndexBuffer& indices);

}  // namespace plumbline::detail::mesh

#pragma once

// The part of a mesh that a fault is about. Nothing here decides a verdict.

#include <cstddef>
#include <span>
#include <vector>

#include "conform/judge/judge.hpp"
#include "conform/operations/mesh_types.hpp"

namespace plumbline::conform {

/// Whether each index is that of a vertex.
bool has_valid_indices(const oracle::MeshData& mesh);

Triangle triangle_of(const oracle::MeshData& mesh, std::size_t index);

/// Where some answers to one query lie; or the query itself, if they say no place. `query` is as
/// query_at() gives it, and `operation` takes lists of such queries.
std::vector<Point> places_of_answers(const Operation& operation, Value query,
                                     std::span<const Value> answers);

/// Those of the engine's answer and the right one, for an exchange of one query.
std::vector<Point> places_of_answers(const Exchange& exchange);

/// Up to `most` triangles, the nearest to any of `places` first.
std::vector<std::size_t> nearest_triangles(const oracle::MeshData& mesh,
                                           std::span<const Point> places, std::size_t most);

/// Those triangles, in the mesh's own order, with only the vertices that they use.
oracle::MeshData part_of(const oracle::MeshData& mesh, std::span<const std::size_t> triangles);

}  // namespace plumbline::conform

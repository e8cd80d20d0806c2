#pragma once

// The cases of spec/mesh.md. Each operation draws in the same four ways:
//
//   in_scene            a few queries on a floor, some walls or a solid
//   at_triangle         one query as the convex shapes draw it, and a mesh around its triangle
//   on_many_triangles   one query that the last triangle decides
//   many                that many queries

#include <cstddef>
#include <tuple>
#include <vector>

#include "conform/generators/draw.hpp"
#include "conform/operations/mesh_types.hpp"

namespace plumbline::conform::generate {

enum class MeshQuery { ray, closest, contains, overlap, cast };

/// `Parts` are those of one query, and the request has a list of each.
template <MeshQuery query, class... Parts>
struct MeshCases {
  using Arguments = std::tuple<oracle::MeshData, std::vector<Parts>...>;

  static Arguments in_scene(Draw& draw);
  static Arguments at_triangle(Draw& draw);
  static Arguments on_many_triangles(Draw& draw, std::size_t count);
  static Arguments many(Draw& draw, std::size_t count);

  /// As suite edition 2 knows the domain. It takes finite arguments.
  static bool is_in_domain(const oracle::MeshData& mesh, const std::vector<Parts>&... lists);
};

}  // namespace plumbline::conform::generate

#pragma once

// What the adapters share for the operations of spec/mesh.md and spec/hull.md.

#include <algorithm>
#include <vector>

#include "adapters/cpp/repack.hpp"

namespace plumbline::binding {

inline void require_finite(const std::vector<Vec3>& points) {
  if (!std::ranges::all_of(points, [](Point point) { return is_finite(point); })) {
    throw Declined("needs finite points");
  }
}

/// Only the library must refuse any other mesh (MESH-11). An engine may read out of bounds on it.
inline void require_valid(const MeshData& mesh) {
  require_finite(mesh.vertices);
  for (const auto& corners : mesh.triangles) {
    for (const int corner : corners) {
      if (corner < 0 || corner >= std::ssize(mesh.vertices)) {
        throw Declined("needs indices that are in range");
      }
    }
  }
}

/// The result of a request: one entry for each of its queries.
template <class Query, class Answer>
auto each_of(const std::vector<Query>& queries, Answer answer) {
  std::vector<decltype(answer(queries.front()))> entries;
  entries.reserve(queries.size());
  for (const Query& query : queries) entries.push_back(answer(query));
  return entries;
}

}  // namespace plumbline::binding

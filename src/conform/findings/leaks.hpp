#pragma once

// Where an engine leaks on a user's own model (LAW-4).

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "conform/findings/summary.hpp"
#include "conform/operations/mesh_types.hpp"

namespace plumbline::conform {

/// The rays that an engine let through one triangle.
struct Leak {
  std::size_t triangle = 0;
  std::string object;  ///< The model's own name for what the triangle is in.
  Point place;         ///< Where the first of them should have stopped.
  std::vector<MeshRay> rays;

  /// The first of them, and the triangles around its place. Not every leak gets one.
  std::optional<Example> example{};
};

struct ModelLeaks {
  std::string file{};
  Point shift{};
  std::size_t triangles = 0;
  std::size_t open_edges = 0;
  std::size_t rays = 0;
  std::vector<Leak> leaks{};  ///< Those of the most rays first.
};

}  // namespace plumbline::conform

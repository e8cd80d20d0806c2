#pragma once

// Meshes for tests and benchmarks.

#include <cstdint>
#include <vector>

#include "plumbline/mesh.hpp"

namespace plumbline::test {

struct Model {
  std::vector<Vec3> vertices;
  std::vector<std::uint32_t> indices;

  /// With vertices of its own.
  void add(const Triangle& triangle) {
    for (const Vec3& corner : {triangle.a, triangle.b, triangle.c}) {
      indices.push_back(static_cast<std::uint32_t>(vertices.size()));
      vertices.push_back(corner);
    }
  }

  Model mapped(auto map) const {
    Model copy = *this;
    for (Vec3& vertex : copy.vertices) vertex = map(vertex);
    return copy;
  }

  Mesh mesh() const { return {vertices, indices}; }
};

/// The cube from the origin to (n, n, n), with two outward triangles on each unit square.
inline Model grid_cube(int n) {
  Model cube;
  for (std::size_t face = 0; face < 6; ++face) {
    const bool is_high = face >= 3;
    const auto at = [&](int u, int v) {
      Vec3 point;
      point[face % 3] = static_cast<float>(is_high ? n : 0);
      point[(face + 1) % 3] = static_cast<float>(is_high ? u : v);
      point[(face + 2) % 3] = static_cast<float>(is_high ? v : u);
      return point;
    };
    for (int u = 0; u < n; ++u) {
      for (int v = 0; v < n; ++v) {
        cube.add({at(u, v), at(u + 1, v), at(u + 1, v + 1)});
        cube.add({at(u, v), at(u + 1, v + 1), at(u, v + 1)});
      }
    }
  }
  return cube;
}

/// A closed cave around the origin, with ridges and creases. Its wall is 3 to 9 from the origin.
inline Model cave(int n) {
  return grid_cube(n).mapped([n](const Vec3& v) {
    const Vec3 p = v * (2.0F / static_cast<float>(n)) - Vec3::one;
    const auto bump = static_cast<int>(v.x * 7 + v.y * v.z * 3 + v.x * v.y * 5) % 4;
    return p * (3.5F + 0.5F * static_cast<float>(bump));
  });
}

}  // namespace plumbline::test

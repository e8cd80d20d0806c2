#pragma once

// Meshes and random input for the tests that call the oracle's functions directly.

#include <cmath>
#include <cstdint>
#include <random>

#include "oracle/mesh.hpp"

namespace plumbline::oracle::samples {

/// The square from (0, 0, z) to (4, 4, z), facing up. Its first triangle is where y ≤ x.
inline MeshData square(float z = 0) {
  return {{{0, 0, z}, {4, 0, z}, {4, 4, z}, {0, 4, z}}, {{0, 1, 2}, {0, 2, 3}}};
}

/// The points with |x| + |y| + |z| = `size`, facing out. Its first triangle has no negative
/// coordinate.
inline MeshData octahedron(float size = 4) {
  return {{{size, 0, 0}, {0, size, 0}, {0, 0, size}, {-size, 0, 0}, {0, -size, 0}, {0, 0, -size}},
          {{0, 1, 2}, {1, 3, 2}, {3, 4, 2}, {4, 0, 2}, {1, 0, 5}, {3, 1, 5}, {4, 3, 5}, {0, 4, 5}}};
}

inline MeshData joined(MeshData mesh, const MeshData& other) {
  const int shift = static_cast<int>(mesh.vertices.size());
  mesh.vertices.insert(mesh.vertices.end(), other.vertices.begin(), other.vertices.end());
  for (const auto& [a, b, c] : other.triangles) {
    mesh.triangles.push_back({a + shift, b + shift, c + shift});
  }
  return mesh;
}

/// `count` by `count` unit squares, from the origin, in the plane z = 0.
inline MeshData flat_ground(int count) {
  MeshData mesh;
  for (int y = 0; y <= count; ++y) {
    for (int x = 0; x <= count; ++x) {
      const int own = static_cast<int>(mesh.vertices.size());
      mesh.vertices.push_back({static_cast<float>(x), static_cast<float>(y), 0});
      if (x == count || y == count) continue;
      mesh.triangles.push_back({own, own + 1, own + count + 2});
      mesh.triangles.push_back({own, own + count + 2, own + count + 1});
    }
  }
  return mesh;
}

inline Triangle triangle_of(const MeshData& mesh, int index) {
  const auto vertex = [&](int i) { return mesh.vertices.at(static_cast<std::size_t>(i)); };
  const auto [a, b, c] = mesh.triangles.at(static_cast<std::size_t>(index));
  return {vertex(a), vertex(b), vertex(c)};
}

/// Moves points by up to four units of `scale` on each axis. Those at one position move together.
struct Nudge {
  double scale;
  double phase;

  Vec3 operator()(const Vec3& v) const {
    const double unit = 1 / units(1, scale);
    const double key = dot(v, {3, 17, 101}) / unit + phase;
    const auto moved = [&](float x, double turns) {
      return static_cast<float>(x + 4 * unit * std::sin(key * turns));
    };
    return {moved(v.x, 1), moved(v.y, 2), moved(v.z, 3)};
  }

  std::vector<Vec3> operator()(std::vector<Vec3> points) const {
    for (Vec3& point : points) point = (*this)(point);
    return points;
  }

  MeshData operator()(const MeshData& mesh) const {
    return {(*this)(mesh.vertices), mesh.triangles};
  }
};

/// Input that is the same on every platform. Each seed has its own magnitude, and most have a small
/// lattice, on which ties and degenerate triangles are common.
class Dice {
 public:
  explicit Dice(std::uint32_t seed) : random_(seed), is_fine_(below(3) == 0) {
    exponent_ = any_exponent();
    is_mixed_ = below(5) == 0;
  }

  int below(std::ptrdiff_t count) {
    return static_cast<int>(random_() % static_cast<std::uint32_t>(count));
  }

  /// From -3 to 3, times the magnitude.
  float number() {
    if (is_mixed_ && below(3) == 0) exponent_ = any_exponent();
    const int steps = is_fine_ ? 1 << 20 : 1;
    return std::ldexp(
        static_cast<float>(below(6 * steps + 1) - 3 * steps) / static_cast<float>(steps),
        exponent_);
  }

  Vec3 point() { return {number(), number(), number()}; }

  std::vector<Vec3> points(int count) {
    std::vector<Vec3> all(static_cast<std::size_t>(count));
    for (Vec3& each : all) each = point();
    return all;
  }

  MeshData soup(int triangles) {
    MeshData mesh{points(3 + triangles), {}};
    const auto corner = [&] { return below(std::ssize(mesh.vertices)); };
    for (int i = 0; i < triangles; ++i) mesh.triangles.push_back({corner(), corner(), corner()});
    return mesh;
  }

  /// It is closed, but crosses itself.
  MeshData crumpled() {
    MeshData mesh = joined(octahedron(), octahedron());
    mesh.vertices = points(static_cast<int>(mesh.vertices.size()));
    return mesh;
  }

  Shape shape() {
    const auto size = [&] { return std::abs(number()) / 2; };
    const auto part = [&] { return static_cast<float>(below(5) - 2); };
    switch (below(4)) {
      case 0:
        return Sphere{point(), size()};
      case 1:
        return Capsule{point(), point(), size()};
      case 2:
        return Box{point(), {size(), size(), size()}};
      default:
        return Box{point(), {size(), size(), size()}, {part(), part(), part(), 1}};
    }
  }

 private:
  int any_exponent() {
    constexpr std::array exponents{0, 0, 0, -149, -130, -60, 60, 125};
    return exponents.at(static_cast<std::size_t>(below(std::ssize(exponents))));
  }

  std::mt19937 random_;
  bool is_fine_;
  bool is_mixed_ = false;  ///< Whether the magnitude changes from one number to the next.
  int exponent_ = 0;
};

}  // namespace plumbline::oracle::samples

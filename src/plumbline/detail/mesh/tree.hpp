#pragma once

// A bounding-volume tree of triangles. Its boxes are made of the corners' own coordinates, so
// nothing in it is rounded. No answer depends on its shape.

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "plumbline/bounds.hpp"
#include "plumbline/detail/quads.hpp"
#include "plumbline/mesh.hpp"

namespace plumbline::detail::mesh {

inline constexpr std::size_t node_width = 8;
inline constexpr std::size_t leaf_size = 4;

/// Splits by area stop at this depth, and halving the rest takes at most 28 more. So no input
/// makes the tree deeper than that sum, or its build slower than n times it.
inline constexpr std::size_t most_area_splits = 36;
inline constexpr std::size_t greatest_depth = most_area_splits + 28;
static_assert(max_mesh_triangles <= std::size_t{1} << 28);

/// The index of a node, or of a leaf. Zero stands for the first leaf, with no triangles.
class Child {
 public:
  static Child node(std::size_t index) noexcept { return {inner, index}; }
  static Child leaf(std::size_t index, std::size_t count) noexcept {
    return {(1U << count) - 1, index};
  }

  Child() noexcept = default;

  bool is_leaf() const noexcept { return lanes() != inner; }
  std::size_t index() const noexcept { return bits_ >> leaf_size; }

  /// A bit for each lane of a leaf that has a triangle of its own.
  unsigned lanes() const noexcept { return bits_ % (1U << leaf_size); }

 private:
  static constexpr unsigned inner = 0b1000;  ///< A leaf fills its lanes from the first.

  Child(unsigned lanes, std::size_t index) noexcept
      : bits_(static_cast<std::uint32_t>(index << leaf_size | lanes)) {}

  std::uint32_t bits_ = 0;
};

/// Four boxes side by side: for each axis, their low planes and their high ones.
using Boxes = std::array<std::array<Quad, 2>, 3>;

/// A place that has no child has an empty box. A node fills four cache lines.
struct alignas(64) Node {
  std::array<Boxes, node_width / 4> boxes;
  std::array<Child, node_width> children;
};

struct Item {
  Triangle triangle;
  std::uint32_t index;
};

/// Up to four triangles side by side. The other lanes repeat the last.
struct alignas(32) Leaf {
  Quads a;
  Quads b;
  Quads c;
  std::array<std::uint32_t, leaf_size> indices;

  Item item(int lane) const noexcept {
    const auto corner = [lane](const Quads& v) { return Vec3{v.x[lane], v.y[lane], v.z[lane]}; };
    return {{corner(a), corner(b), corner(c)}, indices[static_cast<std::size_t>(lane)]};
  }

  Boxes boxes() const noexcept {
    const auto range = [](Quad p, Quad q, Quad r) {
      return std::array{lesser(lesser(p, q), r), greater(greater(p, q), r)};
    };
    return {range(a.x, b.x, c.x), range(a.y, b.y, c.y), range(a.z, b.z, c.z)};
  }
};

struct Tree {
  Bounds bounds;
  std::vector<Node> nodes;  ///< The first is the root.
  std::vector<Leaf> leaves;
  std::vector<std::uint32_t>
      places;  ///< Of each triangle: leaf_size times its leaf, plus its lane.

  Triangle triangle(std::size_t index) const noexcept {
    const std::size_t place = places[index];
    return leaves[place / leaf_size].item(static_cast<int>(place % leaf_size)).triangle;
  }
};

/// The buffers must be valid (MESH-11), and have a triangle.
Tree tree_of(const VertexBuffer& vertices, const IndexBuffer& indices);

}  // namespace plumbline::detail::mesh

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
inline constexpr std::size_t quads_per_node = node_width / 4;
inline constexpr std::size_t leaf_size = 4;

/// Splits by area stop at this depth, and halving the rest takes at most 28 more. So no input
/// makes the tree deeper than that sum, or its build slower than n times it.
inline constexpr std::size_t most_area_splits = 36;
inline constexpr std::size_t greatest_depth = most_area_splits + 28;
static_assert(max_mesh_triangles <= std::size_t{1} << 28);

/// A node, or a leaf: a run of the tree's items. The default is a leaf of no items.
class Child {
 public:
  static Child node(std::size_t index) noexcept { return Child(inner, index); }
  static Child leaf(std::size_t first, std::size_t count) noexcept { return Child(count, first); }

  Child() noexcept = default;

  bool is_leaf() const noexcept { return count() != inner; }
  std::size_t count() const noexcept { return bits_ >> index_bits; }
  std::size_t index() const noexcept { return bits_ & ((1U << index_bits) - 1); }

 private:
  static constexpr std::size_t index_bits = 28;
  static constexpr std::size_t inner = leaf_size + 1;

  Child(std::size_t count, std::size_t index) noexcept
      : bits_(static_cast<std::uint32_t>(count << index_bits | index)) {}

  std::uint32_t bits_;
};

/// The boxes of its children, side by side. A place that has no child has an empty box.
struct alignas(32) Node {
  using Lanes = std::array<Quad, quads_per_node>;

  std::array<std::array<Lanes, 2>, 3> planes;  ///< For each axis, the low and the high ones.
  std::array<Child, node_width> children;
};

struct Item {
  Triangle triangle;
  std::uint32_t index;
};

struct Tree {
  Child root{};
  Bounds bounds;
  std::vector<Node> nodes;
  std::vector<Item> items;
};

/// The buffers must be valid (MESH-11).
Tree tree_of(const VertexBuffer& vertices, const IndexBuffer& indices);

}  // namespace plumbline::detail::mesh

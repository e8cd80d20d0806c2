#pragma once

// How a tree's triangles are divided, by the surface area heuristic on bins (Wald, 2007).

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

#include "plumbline/detail/mesh/tree.hpp"

namespace plumbline::detail::mesh {

/// A box, which starts empty. The fourth lanes mean nothing.
struct Extent {
  Quad low = spread(std::numeric_limits<float>::infinity());
  Quad high = -low;

  void include(const Extent& other) noexcept {
    low = lesser(low, other.low);
    high = greater(high, other.high);
  }

  /// Half of the centre, so that the difference of two cannot overflow.
  Quad middle() const noexcept { return low * 0.25F + high * 0.25F; }
};

/// A triangle's box and its index, in 32 bytes.
class Entry {
 public:
  Entry(const Triangle& triangle, std::uint32_t index) noexcept {
    const Quad a = quad_of(triangle.a, 0), b = quad_of(triangle.b, 0), c = quad_of(triangle.c, 0);
    extent_ = {lesser(lesser(a, b), c), greater(greater(a, b), c)};
    // As whole numbers, since the bits of a small index would make a slow subnormal.
    extent_.low[3] = static_cast<float>(index % half_range);
    extent_.high[3] = static_cast<float>(index >> half_bits);
  }

  const Extent& extent() const noexcept { return extent_; }

  std::uint32_t index() const noexcept {
    return static_cast<std::uint32_t>(extent_.low[3]) +
           (static_cast<std::uint32_t>(extent_.high[3]) << half_bits);
  }

 private:
  static constexpr int half_bits = 16;
  static constexpr std::uint32_t half_range = 1U << half_bits;

  Extent extent_;
};

/// Some entries that will be one subtree.
struct Part {
  std::span<Entry> entries;
  std::size_t depth = 0;
  Extent extent{};
  Extent middles{};

  bool is_leaf() const noexcept { return entries.size() <= leaf_size; }
};

Part part_of(std::span<Entry> entries, std::size_t depth) noexcept;

/// Splits the largest part again and again, until there are as many as a node holds or all of them
/// are small. It reorders the entries. The parts that are left over have none.
std::array<Part, node_width> parts_of(const Part& whole) noexcept;

}  // namespace plumbline::detail::mesh

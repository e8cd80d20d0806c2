#pragma once

// The one walk through a tree that every query takes.
//
// A *probe* gives each box a key, such as the time at which a ray enters it. No triangle in the box
// has a lower one. A *limit* is the highest key that is still of interest. See probes.hpp.
//
// Most of a walk's time would go on branches that are taken at random. So it does not sort a node's
// children, or loop over them. It keeps their keys side by side, and takes the least each time.

#include <array>
#include <bit>
#include <cstddef>
#include <limits>

#include "plumbline/detail/mesh/probes.hpp"

namespace plumbline::detail::mesh {

/// A limit that ends the walk, since no key is negative.
inline constexpr float stop = -1;

/// The children of a node that are still to be visited. Each has a *rank*: the leading bits of its
/// key and then its own number, packed into a normal float. So no two ranks are equal, and ranks
/// are in the order of their keys.
class Waiting {
 public:
  Waiting() noexcept = default;

  Waiting(const Node& node, const auto& probe, float limit) noexcept
      : node_(&node),
        first_(ranks_of(probe.test(node.boxes[0], limit), QuadMask{0, 1, 2, 3})),
        second_(ranks_of(probe.test(node.boxes[1], limit), QuadMask{4, 5, 6, 7})) {}

  /// No child whose key is within `limit` has a higher rank.
  static float rank_at(float limit) noexcept {
    return ranks_of({spread(std::abs(limit)), ~QuadMask{}}, QuadMask{7})[0];
  }

  /// In every lane.
  Quad least_rank() const noexcept { return least_lane(lesser(first_, second_)); }

  bool has_any(float highest_rank) const noexcept {
    return bits_of(lesser(first_, second_) <= highest_rank) != 0;
  }

  Child take(Quad rank) noexcept {
    first_ = struck_out(first_, first_ == rank);
    second_ = struck_out(second_, second_ == rank);
    return node_->children[std::bit_cast<std::uint32_t>(rank[0]) % node_width];
  }

 private:
  /// It makes them the largest float, which is above every limit's rank.
  static Quad struck_out(Quad ranks, QuadMask which) noexcept {
    return greater(ranks, kept_where(which, spread(std::numeric_limits<float>::max())));
  }

  static Quad ranks_of(const Keys& keys, QuadMask numbers) noexcept {
    constexpr auto least_normal = std::bit_cast<std::int32_t>(std::numeric_limits<float>::min());
    const QuadMask leading = std::bit_cast<QuadMask>(keys.values) >> 4 << 3;
    return struck_out(std::bit_cast<Quad>(leading + (numbers + least_normal)), ~keys.is_within);
  }

  const Node* node_;
  Quad first_;
  Quad second_;
};

/// Calls `visit(item, limit)` for each triangle that may be within `limit`, in about the order of
/// their keys. It may lower the limit.
inline void walk(const Tree& tree, const auto& probe, float limit, auto visit) noexcept {
  std::array<Waiting, greatest_depth + 1> stack;
  Waiting* top = stack.data();
  float highest_rank = Waiting::rank_at(limit);
  Waiting waiting(tree.nodes[0], probe, limit);
  for (;;) {
    const Quad rank = waiting.least_rank();
    if (rank[0] > highest_rank) {
      if (top == stack.data()) return;
      waiting = *--top;
      continue;
    }
    const Child child = waiting.take(rank);
    if (!child.is_leaf()) {
      *top = waiting;
      top += waiting.has_any(highest_rank);
      waiting = Waiting(tree.nodes[child.index()], probe, limit);
      continue;
    }
    const Leaf& leaf = tree.leaves[child.index()];
    const Keys keys = probe.test(leaf, limit);
    for (unsigned left = bits_of(keys.is_within) & child.lanes(); left != 0; left &= left - 1) {
      const int lane = std::countr_zero(left);
      if (keys.values[lane] > limit) continue;
      visit(leaf.item(lane), limit);
      if (limit == stop) return;
      highest_rank = Waiting::rank_at(limit);
    }
  }
}

}  // namespace plumbline::detail::mesh

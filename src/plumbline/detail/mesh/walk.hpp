#pragma once

// The one walk through a tree that every query takes.
//
// A *probe* gives each box a key, such as the time at which a ray enters it. No triangle in the box
// has a lower one. A *limit* is the highest key that is still of interest. See probes.hpp.

#include <array>
#include <bit>
#include <cstddef>

#include "plumbline/detail/mesh/tree.hpp"

namespace plumbline::detail::mesh {

/// A limit that ends the walk, since no key is negative.
inline constexpr float stop = -1;

/// Calls `visit(item, limit)` for each triangle that may be within `limit`, in about the order of
/// their keys. It may lower the limit.
inline void walk(const Tree& tree, const auto& probe, float limit, auto visit) noexcept {
  struct Pending {
    Child child;
    float key;
  };
  // Each level leaves all but one of its children here.
  std::array<Pending, (node_width - 1) * greatest_depth + 1> stack;
  std::size_t size = 0;
  stack[size++] = {tree.root, 0};
  while (size > 0) {
    const auto [child, key] = stack[--size];
    if (key > limit) continue;
    if (child.is_leaf()) {
      for (std::size_t i = 0; i < child.count(); ++i) {
        visit(tree.items[child.index() + i], limit);
        if (limit == stop) return;
      }
      continue;
    }
    const Node& node = tree.nodes[child.index()];
    const std::size_t first = size;
    Node::Lanes keys;
    for (unsigned within = probe.test(node, limit, keys); within != 0; within &= within - 1) {
      const auto i = static_cast<std::size_t>(std::countr_zero(within));
      const Pending next{node.children[i], keys[i / 4][i % 4]};
      std::size_t place = size++;
      for (; place > first && stack[place - 1].key < next.key; --place) {
        stack[place] = stack[place - 1];
      }
      stack[place] = next;
    }
  }
}

}  // namespace plumbline::detail::mesh

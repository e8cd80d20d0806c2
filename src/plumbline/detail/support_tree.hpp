#pragma once

// Finds the farthest of many points along a direction. Climbing from neighbour to neighbour would
// be quicker, but rounding can strand that on a nearly flat side. A box around a group of points
// cannot mislead.

#include <cstddef>
#include <span>
#include <vector>

#include "plumbline/detail/solver/vector.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline::detail {

class SupportTree {
 public:
  /// Reorders `indices` so that points which are near each other come together. The tree's own
  /// indices are places in that order.
  SupportTree(std::span<const Vec3> points, std::vector<int>& indices);

  const solver::Vector& point(int index) const noexcept {
    return points_[static_cast<std::size_t>(index)];
  }

  /// A point whose height in doubles no other's exceeds.
  int farthest(const solver::Vector& direction) const noexcept;

 private:
  /// Its children are the nodes 2·i + 1 and 2·i + 2, and have half of its points each.
  struct Node {
    solver::Vector low;
    solver::Vector high;
  };
  struct Range;
  struct Best;

  void build(std::span<const Vec3> points, std::vector<int>& indices, const Range& range);
  void search(const solver::Vector& direction, const Range& range, Best& best) const noexcept;

  std::vector<solver::Vector> points_;
  std::vector<Node> nodes_;
};

}  // namespace plumbline::detail

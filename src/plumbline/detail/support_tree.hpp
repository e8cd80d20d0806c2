#pragma once

// Finds the farthest of many points along a direction. Climbing from neighbour to neighbour would
// be quicker, but rounding can strand that on a nearly flat side. A box around a group of points
// cannot mislead.

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "plumbline/detail/quick.hpp"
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

  /// Calls `visit` with the index of each point whose height in doubles is at least `least`.
  void for_each_above(const solver::Vector& direction, double least, auto visit) const noexcept {
    visit_above(direction, least, whole(), visit);
  }

 private:
  /// Its children are the nodes 2·i + 1 and 2·i + 2, and have half of its points each.
  struct Node {
    solver::Vector low;
    solver::Vector high;
  };

  struct Range {
    std::size_t node;
    std::size_t begin;
    std::size_t end;

    std::size_t size() const noexcept { return end - begin; }
    Range first_half() const noexcept { return {2 * node + 1, begin, begin + size() / 2}; }
    Range second_half() const noexcept { return {2 * node + 2, begin + size() / 2, end}; }
  };

  struct Best;

  /// A scan of this many points costs about as much as choosing between two halves of them.
  static constexpr std::size_t leaf_size = 64;

  Range whole() const noexcept { return {0, 0, points_.size()}; }

  /// Rounding is monotonic, so no point's height in doubles is above this.
  double bound_of(const solver::Vector& direction, const Range& range) const noexcept {
    const auto& [low, high] = nodes_[range.node];
    return std::max(direction.x * low.x, direction.x * high.x) +
           std::max(direction.y * low.y, direction.y * high.y) +
           std::max(direction.z * low.z, direction.z * high.z);
  }

  void visit_above(const solver::Vector& direction, double least, const Range& range,
                   auto& visit) const noexcept {
    if (range.size() <= leaf_size) {
      for (std::size_t i = range.begin; i < range.end; ++i) {
        if (dot(direction, points_[i]) >= least) visit(i);
      }
      return;
    }
    for (const Range& half : {range.first_half(), range.second_half()}) {
      if (bound_of(direction, half) >= least) visit_above(direction, least, half, visit);
    }
  }

  void build(std::span<const Vec3> points, std::vector<int>& indices, const Range& range);
  Best scan(const solver::Vector& direction, const Range& range) const noexcept;
  void search(const solver::Vector& direction, const Range& range, Best& best) const noexcept;

  std::vector<solver::Vector> points_;
  std::vector<Twins> twins_;  ///< The points again, two side by side.
  std::vector<Node> nodes_;
};

}  // namespace plumbline::detail

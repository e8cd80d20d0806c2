#include "oracle/mesh_tree.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "oracle/ruling.hpp"

namespace plumbline::oracle::mesh {
namespace {

/// In triangles. A box costs about as much to test as one or two of them.
constexpr std::size_t largest_leaf = 4;

Cell around(const Cell& a, const Cell& b) {
  return {{std::min(a.min.x, b.min.x), std::min(a.min.y, b.min.y), std::min(a.min.z, b.min.z)},
          {std::max(a.max.x, b.max.x), std::max(a.max.y, b.max.y), std::max(a.max.z, b.max.z)}};
}

Cell around(const Triangle& triangle) {
  const auto& [a, b, c] = triangle;
  return around(around({a, a}, {b, b}), {c, c});
}

Point corner_sum(const Tree::Item& item) {
  return Point(item.triangle.a) + item.triangle.b + item.triangle.c;
}

/// The axis along which the centroids are spread farthest.
float Vec3::*widest_axis(std::span<const Tree::Item> items) {
  Point low{unbounded, unbounded, unbounded};
  Point high = -low;
  for (const Tree::Item& item : items) {
    const Point sum = corner_sum(item);
    low = {std::min(low.x, sum.x), std::min(low.y, sum.y), std::min(low.z, sum.z)};
    high = {std::max(high.x, sum.x), std::max(high.y, sum.y), std::max(high.z, sum.z)};
  }
  const Point spread = high - low;
  const double widest = magnitude(spread);
  return spread.x == widest ? &Vec3::x : spread.y == widest ? &Vec3::y : &Vec3::z;
}

}  // namespace

Tree::Tree(std::vector<Item> items) : items_(std::move(items)) {
  if (items_.empty()) return;
  nodes_.push_back({0, items_.size()});
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    const Node node = nodes_[i];
    const std::span<Item> own = std::span(items_).subspan(node.begin, node.end - node.begin);
    if (own.size() <= largest_leaf) continue;
    std::ranges::nth_element(
        own, own.begin() + std::ssize(own) / 2, {}, [axis = widest_axis(own)](const Item& item) {
          return double{item.triangle.a.*axis} + item.triangle.b.*axis + item.triangle.c.*axis;
        });
    const std::size_t middle = node.begin + own.size() / 2;
    nodes_[i].halves = nodes_.size();
    nodes_.push_back({node.begin, middle});
    nodes_.push_back({middle, node.end});
  }

  // Children come after their parent.
  for (std::size_t i = nodes_.size(); i-- > 0;) {
    Node& node = nodes_[i];
    if (node.halves != 0) {
      const Node& left = nodes_[node.halves];
      const Node& right = nodes_[node.halves + 1];
      node.cell = around(left.cell, right.cell);
      node.lowest_index = std::min(left.lowest_index, right.lowest_index);
      continue;
    }
    node.cell = around(items_[node.begin].triangle);
    node.lowest_index = items_[node.begin].index;
    for (std::size_t k = node.begin + 1; k < node.end; ++k) {
      node.cell = around(node.cell, around(items_[k].triangle));
      node.lowest_index = std::min(node.lowest_index, items_[k].index);
    }
  }
}

}  // namespace plumbline::oracle::mesh

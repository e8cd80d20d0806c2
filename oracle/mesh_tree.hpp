#pragma once

#include <cstddef>
#include <queue>
#include <tuple>
#include <vector>

#include "oracle/point.hpp"
#include "plumbline/triangle.hpp"

namespace plumbline::oracle::mesh {

/// The box around some triangles. Its numbers are copies of theirs, so it holds them exactly.
struct Cell {
  Vec3 min;
  Vec3 max;
};

/// Triangles in nested boxes, halved at the median. It only puts them in order, and decides
/// nothing.
class Tree {
 public:
  struct Item {
    Triangle triangle;
    int index = 0;
    int copies = 1;  ///< How many it stands for.
  };

  explicit Tree(std::vector<Item> items = {});

  /// Visits the items by rising key, for as long as `is_wanted` accepts that key. `key_of` takes a
  /// Cell or a Triangle, and gives a lower bound on some value of each triangle in it. Where many
  /// have the least key that there can be, they come by rising index.
  template <class KeyOf, class IsWanted, class Visit>
  void search(const KeyOf& key_of, const IsWanted& is_wanted, const Visit& visit) const {
    std::priority_queue<Waiting> queue;
    const auto offer = [&](const Waiting& waiting) {
      if (is_wanted(waiting.key)) queue.push(waiting);
    };
    const auto offer_node = [&](const Node& node) {
      offer({key_of(node.cell), node.lowest_index, &node, nullptr});
    };
    if (!nodes_.empty()) offer_node(nodes_.front());
    while (!queue.empty() && is_wanted(queue.top().key)) {
      const Waiting next = queue.top();
      queue.pop();
      if (next.item != nullptr) {
        visit(*next.item);
      } else if (next.node->halves != 0) {
        offer_node(nodes_[next.node->halves]);
        offer_node(nodes_[next.node->halves + 1]);
      } else {
        for (std::size_t i = next.node->begin; i < next.node->end; ++i) {
          offer({key_of(items_[i].triangle), items_[i].index, nullptr, &items_[i]});
        }
      }
    }
  }

 private:
  struct Node {
    std::size_t begin;
    std::size_t end;
    std::size_t halves = 0;  ///< The first of its two children, or zero for a leaf.
    Cell cell{};
    int lowest_index = 0;
  };

  /// A node or an item.
  struct Waiting {
    double key;
    int index;
    const Node* node;
    const Item* item;

    /// The queue gives its greatest first.
    bool operator<(const Waiting& other) const {
      return std::tie(key, index) > std::tie(other.key, other.index);
    }
  };

  std::vector<Item> items_;
  std::vector<Node> nodes_;
};

}  // namespace plumbline::oracle::mesh

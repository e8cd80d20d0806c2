// Built from the top down, by the surface area heuristic on bins (Wald, 2007). A node takes the
// parts that come of splitting its largest part again and again.

#include "plumbline/detail/mesh/tree.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <span>

#include "plumbline/detail/axes.hpp"

namespace plumbline::detail::mesh {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();

/// More bins than this hardly improve a split.
constexpr std::size_t most_bins = 16;

/// A box. The fourth lanes mean nothing.
struct Extent {
  Quad low{infinity, infinity, infinity, infinity};
  Quad high{-infinity, -infinity, -infinity, -infinity};

  void include(const Extent& other) {
    low = lesser(low, other.low);
    high = greater(high, other.high);
  }

  /// Half of the centre, so that the difference of two cannot overflow.
  Quad middle() const { return low * 0.25F + high * 0.25F; }

  /// Half of the surface, in doubles, which hold it at any size.
  double area() const {
    const double x = double{high[0]} - low[0];
    const double y = double{high[1]} - low[1];
    const double z = double{high[2]} - low[2];
    return x * (y + z) + y * z;
  }
};

/// A triangle's box and its index, in 32 bytes.
struct Entry {
  Vec3 low;
  std::uint32_t index;
  Vec3 high;
  float unused = 0;

  Extent extent() const { return {quad_of(low, 0), quad_of(high, unused)}; }
};

/// Some entries that will be one subtree.
struct Part {
  std::span<Entry> entries;
  std::size_t depth;
  Extent extent{};
  Extent middles{};

  void include(const Entry& entry) {
    const Extent box = entry.extent();
    extent.include(box);
    middles.include({box.middle(), box.middle()});
  }

  bool is_leaf() const { return entries.size() <= leaf_size; }
};

Part part_of(std::span<Entry> entries, std::size_t depth) {
  Part part{entries, depth};
  for (const Entry& entry : entries) part.include(entry);
  return part;
}

/// Equal slices of a part's middles, on each axis.
class Bins {
 public:
  explicit Bins(const Part& part)
      : count_(std::min(most_bins, part.entries.size())), start_(part.middles.low) {
    const Quad per_length = static_cast<float>(count_) / (part.middles.high - start_);
    per_length_ = per_length < infinity ? per_length : 0;
  }

  std::size_t count() const { return count_; }

  QuadMask of(const Extent& box) const {
    const Quad last = Quad{} + static_cast<float>(count_ - 1);
    return __builtin_convertvector(lesser((box.middle() - start_) * per_length_, last), QuadMask);
  }

 private:
  std::size_t count_;
  Quad start_;
  Quad per_length_;
};

/// The entries in the bins below `bin` go to one side.
struct Split {
  std::size_t axis = 0;
  int bin = 0;
};

struct Bin {
  Extent extent;
  std::size_t count = 0;

  void include(const Bin& other) {
    extent.include(other.extent);
    count += other.count;
  }

  /// A ray meets a box about in proportion to its area, and then pays for each leaf in it.
  double cost() const {
    const std::size_t leaves = (count + leaf_size - 1) / leaf_size;
    return extent.area() * static_cast<double>(leaves);
  }
};

/// Nothing if one bin has all of the entries, on every axis.
std::optional<Split> cheapest_split(const Part& part, const Bins& bins) {
  std::array<std::array<Bin, most_bins>, 3> filled;
  for (const Entry& entry : part.entries) {
    const Extent box = entry.extent();
    const QuadMask bin = bins.of(box);
    for (std::size_t axis = 0; axis < 3; ++axis) {
      filled[axis][static_cast<std::size_t>(bin[axis])].include({box, 1});
    }
  }
  std::optional<Split> best;
  double least = std::numeric_limits<double>::infinity();
  for (std::size_t axis = 0; axis < 3; ++axis) {
    std::array<double, most_bins> cost_above;
    Bin above;
    for (std::size_t i = bins.count(); i-- > 1;) {
      above.include(filled[axis][i]);
      cost_above[i] = above.cost();
    }
    Bin below = filled[axis][0];
    for (std::size_t i = 1; i < bins.count() && below.count < part.entries.size(); ++i) {
      const double cost = below.cost() + cost_above[i];
      if (cost < least) {
        least = cost;
        best = Split{axis, static_cast<int>(i)};
      }
      below.include(filled[axis][i]);
    }
  }
  return best;
}

/// Reorders the entries, and returns how many belong to the first side.
std::size_t divide(const Part& part) {
  const auto begin = part.entries.begin();
  const auto end = part.entries.end();
  const Bins bins(part);
  if (const auto split =
          part.depth < most_area_splits ? cheapest_split(part, bins) : std::nullopt) {
    const auto is_below = [&](const Entry& entry) {
      return bins.of(entry.extent())[split->axis] < split->bin;
    };
    return static_cast<std::size_t>(std::partition(begin, end, is_below) - begin);
  }
  const Quad spread = part.middles.high - part.middles.low;
  const std::array lengths{spread[0], spread[1], spread[2]};
  const auto axis = std::max_element(lengths.begin(), lengths.end()) - lengths.begin();
  std::nth_element(begin, begin + (end - begin) / 2, end, [axis](const Entry& p, const Entry& q) {
    return p.extent().middle()[axis] < q.extent().middle()[axis];
  });
  return part.entries.size() / 2;
}

/// As many parts as a node holds, or fewer if all of them are leaves. Returns their number.
std::size_t fill_with_parts(const Part& whole, std::array<Part, node_width>& parts) {
  const auto urgency = [](const Part& part) { return part.is_leaf() ? -1 : part.extent.area(); };
  parts[0] = whole;
  for (std::size_t count = 1; count < node_width; ++count) {
    Part& largest =
        *std::max_element(parts.data(), parts.data() + count,
                          [&](const Part& p, const Part& q) { return urgency(p) < urgency(q); });
    if (largest.is_leaf()) return count;
    const std::size_t first_side = divide(largest);
    parts[count] = part_of(largest.entries.subspan(first_side), largest.depth + 1);
    largest = part_of(largest.entries.first(first_side), largest.depth + 1);
  }
  return node_width;
}

Child add_subtree(const Part& whole, const Entry* first_entry, std::vector<Node>& nodes) {
  if (whole.is_leaf()) {
    return Child::leaf(static_cast<std::size_t>(whole.entries.data() - first_entry),
                       whole.entries.size());
  }
  const std::size_t index = nodes.size();
  nodes.emplace_back();
  std::array<Part, node_width> parts{};
  const std::size_t count = fill_with_parts(whole, parts);
  Node node{};
  for (std::size_t i = 0; i < node_width; ++i) {
    if (i < count) node.children[i] = add_subtree(parts[i], first_entry, nodes);
    for (std::size_t axis = 0; axis < 3; ++axis) {
      node.planes[axis][0][i / 4][i % 4] = parts[i].extent.low[axis];
      node.planes[axis][1][i / 4][i % 4] = parts[i].extent.high[axis];
    }
  }
  nodes[index] = node;
  return Child::node(index);
}

Vec3 vec3_of(Quad v) { return {v[0], v[1], v[2]}; }

}  // namespace

Tree tree_of(const VertexBuffer& vertices, const IndexBuffer& indices) {
  const auto triangle = [&](std::size_t i) {
    return Triangle{vertices[indices[3 * i]], vertices[indices[3 * i + 1]],
                    vertices[indices[3 * i + 2]]};
  };
  std::vector<Entry> entries;
  entries.reserve(indices.size() / 3);
  for (std::uint32_t i = 0; i < indices.size() / 3; ++i) {
    const auto [a, b, c] = triangle(i);
    entries.push_back({lower(a, lower(b, c)), i, upper(a, upper(b, c))});
  }
  const Part whole = part_of(entries, 0);

  Tree tree;
  tree.bounds = {vec3_of(whole.extent.low), vec3_of(whole.extent.high)};
  tree.root = add_subtree(whole, entries.data(), tree.nodes);
  tree.nodes.shrink_to_fit();
  tree.items.reserve(entries.size());
  for (const Entry& entry : entries) tree.items.push_back({triangle(entry.index), entry.index});
  return tree;
}

}  // namespace plumbline::detail::mesh

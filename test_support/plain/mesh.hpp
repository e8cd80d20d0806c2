#pragma once

// A triangle mesh, as an engine reads it, and the tree of boxes over it.

#include <cstddef>
#include <numeric>
#include <span>
#include <utility>

#include "test_support/plain/solids.hpp"

namespace plumbline::plain::mesh {

using Indices = std::array<int, 3>;

template <class R>
struct Mesh {
  std::vector<Vec<R>> vertices;
  std::vector<Indices> triangles;
};

inline constexpr int byte_values = 0x100;

inline constexpr Text any_triangle = "MESH-3 and MESH-9 let an engine name any that is hit.";
inline constexpr Text optional_field = "JUDGE-5 lets an answer leave a field out.";

template <class R>
struct Face {
  Triangle<R> triangle;
  int index = 0;

  std::array<Vec<R>, 3> corners() const { return {triangle.a, triangle.b, triangle.c}; }
  Vec<R> centroid() const { return (triangle.a + triangle.b + triangle.c) / 3; }
  Vec<R> area_normal() const { return cross(triangle.b - triangle.a, triangle.c - triangle.a); }
};

template <class R>
Bounds<R> including(const Bounds<R>& box, Vec<R> point) {
  return {lower(box.min, point), upper(box.max, point)};
}

template <class R>
Bounds<R> grown(const Bounds<R>& box, R margin) {
  const Vec<R> all{margin, margin, margin};
  return {box.min - all, box.max + all};
}

template <class R>
inline constexpr Bounds<R> no_bounds{{infinity<R>, infinity<R>, infinity<R>},
                                     {-infinity<R>, -infinity<R>, -infinity<R>}};

template <class R, class M>
Vec<R> vertex_at(const Mesh<R>& mesh, int index) {
  if (index >= byte_values && mutant<M, "a vertex's index is kept in a byte">())
    index %= byte_values;
  const Vec<R> vertex = mesh.vertices.at(static_cast<std::size_t>(index));
  if (!mutant<M, "vertices are snapped to 1/256">()) return vertex;
  return Vec<R>{std::round(vertex.x * 256), std::round(vertex.y * 256),
                std::round(vertex.z * 256)} /
         256;
}

template <class R, class M>
std::vector<Face<R>> faces_of(const Mesh<R>& mesh) {
  const bool drops_small = mutant<M, "a triangle with an area below 1e-6 is dropped">();
  std::vector<Face<R>> faces;
  int index = 0;
  for (const auto [a, b, c] : mesh.triangles) {
    const Face<R> face{
        {vertex_at<R, M>(mesh, a), vertex_at<R, M>(mesh, b), vertex_at<R, M>(mesh, c)}, index++};
    if (!drops_small || length(face.area_normal()) >= R(2e-6)) faces.push_back(face);
  }
  if (faces.empty()) return faces;
  if (mutant<M, "the last triangle is skipped">()) faces.pop_back();
  if (mutant<M, "the first triangle is skipped">()) faces.erase(faces.begin());
  if (mutant<M, "triangles after the last full four are skipped">())
    faces.resize(faces.size() / 4 * 4);
  return faces;
}

/// A binary tree, split at the median centroid along each box's longest side.
template <class R, class M>
class Tree {
 public:
  explicit Tree(const Mesh<R>& mesh) : faces_(faces_of<R, M>(mesh)) {
    for (const Face<R>& face : faces_) {
      for (const Vec<R> corner : face.corners()) size_ = std::max(size_, largest_part(corner));
    }
    if (!faces_.empty()) build(0, faces_.size());
  }

  /// In the order of the leaves.
  const std::vector<Face<R>>& faces() const { return faces_; }

  /// The length below which a query whose largest number is `own` cannot tell two places apart.
  R noise(R own) const { return rounding<R> * std::max(size_, own); }

  /// Visits the faces of each box for which `key_of` is at most `limit`, least key first. A visit
  /// may lower the limit.
  template <class KeyOf, class Visit>
  void search(const KeyOf& key_of, const R& limit, const Visit& visit) const {
    if (nodes_.empty()) return;
    std::vector<std::pair<R, std::size_t>> stack{{key_of(nodes_[0].box), 0}};
    while (!stack.empty()) {
      const auto [key, at] = stack.back();
      stack.pop_back();
      if (!(key <= limit && key < infinity<R>)) continue;
      const Node& node = nodes_[at];
      if (node.second == 0) {
        for (std::size_t i = node.begin; i < node.end; ++i) visit(faces_[i]);
        continue;
      }
      std::pair near{key_of(nodes_[at + 1].box), at + 1};
      std::pair far{key_of(nodes_[node.second].box), node.second};
      if (far.first < near.first) std::swap(near, far);
      if (!mutant<M, "only the nearer child is searched">()) stack.push_back(far);
      stack.push_back(near);
    }
  }

  /// The index that an answer gives for one of faces().
  int name_of(const Face<R>& face) const {
    if (mutant<M, "triangles are counted from one">()) return face.index + 1;
    if (mutant<M, "a triangle is named by its first index's offset">()) return face.index * 3;
    if (mutant<M, "a triangle is named by its pair">()) return face.index / 2 * 2;
    if (mutant<M, "every hit names triangle 0">()) return 0;
    if (mutant<M, "a triangle is named by its place in the tree">())
      return static_cast<int>(&face - faces_.data());
    if (mutant<M, "triangles with no area are not counted">()) {
      return static_cast<int>(std::ranges::count_if(faces_, [&](const Face<R>& other) {
        return other.index < face.index && square(other.area_normal()) > 0;
      }));
    }
    if (face.index >= byte_values && mutant<M, "a triangle's index is kept in a byte">())
      return face.index % byte_values;
    return face.index;
  }

 private:
  /// In triangles. It is small, so that small meshes have a tree too.
  static constexpr std::size_t leaf_size = 2;

  struct Node {
    Bounds<R> box;
    std::size_t begin = 0;
    std::size_t end = 0;
    std::size_t second = 0;  ///< Zero in a leaf. The first child is the next node.
  };

  Bounds<R> bounds_of(std::size_t begin, std::size_t end) const {
    const bool forgets = mutant<M, "a node's box forgets each third corner">();
    Bounds<R> box = no_bounds<R>;
    for (std::size_t i = begin; i < end; ++i) {
      const auto& [a, b, c] = faces_[i].triangle;
      box = including(including(including(box, a), b), forgets ? a : c);
    }
    if (!mutant<M, "a node's box is 2% too small">()) return box;
    const Vec<R> trim = (box.max - box.min) / 100;
    return {box.min + trim, box.max - trim};
  }

  void build(std::size_t begin, std::size_t end) {
    const std::size_t at = nodes_.size();
    nodes_.push_back({bounds_of(begin, end), begin, end});
    if (end - begin <= leaf_size) return;
    const Vec<R> size = nodes_[at].box.max - nodes_[at].box.min;
    const std::size_t axis = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    const auto place = [&](const Face<R>& face) { return face.centroid()[axis]; };
    std::ranges::stable_sort(std::span(faces_).subspan(begin, end - begin), {}, place);
    const std::size_t middle = std::midpoint(begin, end);
    if (place(faces_[begin]) == place(faces_[end - 1]) &&
        mutant<M, "a node that cannot be split keeps one leaf's triangles">()) {
      nodes_[at].end = begin + leaf_size;
      return;
    }
    build(begin, middle);
    nodes_[at].second = nodes_.size();
    build(middle + (mutant<M, "a split loses its median">() ? 1 : 0), end);
  }

  std::vector<Face<R>> faces_;
  std::vector<Node> nodes_;
  R size_ = 0;
};

/// Kay and Kajiya's slabs: when the path from `from` along `step` enters a box, or infinity.
template <class R, class M>
R time_to_enter(Bounds<R> box, Vec<R> from, Vec<R> step) {
  R enter = 0;
  R leave = infinity<R>;
  for (std::size_t i = 0; i < 3; ++i) {
    if (step[i] == 0) {
      if (from[i] < box.min[i] || from[i] > box.max[i]) return infinity<R>;
      // Its reciprocal is -infinity, so the slab's ends come out in the wrong order.
      if (std::signbit(step[i]) && mutant<M, "a node's slab is ordered by step < 0">())
        return infinity<R>;
      continue;
    }
    const R reciprocal = 1 / step[i];
    const R near = ((step[i] < 0 ? box.max : box.min)[i] - from[i]) * reciprocal;
    const R far = ((step[i] < 0 ? box.min : box.max)[i] - from[i]) * reciprocal;
    enter = std::max(enter, near);
    leave = std::min(leave, far);
  }
  if (enter == 0 && mutant<M, "a node that has the start is skipped">()) return infinity<R>;
  return enter <= leave ? enter : infinity<R>;
}

/// The result of a request: what `ask` gives for the tree and each query's index.
template <class R, class M, class Ask>
auto answer_each(const Mesh<R>& mesh, std::size_t count, const Ask& ask) {
  require(!mesh.triangles.empty() || count == 0 || !mutant<M, "an empty mesh is refused">(),
          "the mesh is empty");
  require(count > 0 || !mutant<M, "a request with no queries is refused">(), "there is no query");
  const Tree<R, M> tree(mesh);
  std::vector<decltype(ask(tree, count))> answers;
  answers.reserve(count);
  for (std::size_t i = 0; i < count; ++i) answers.push_back(ask(tree, i));
  if (count < 2) return answers;
  if (mutant<M, "the answers are in reverse order">()) std::reverse(answers.begin(), answers.end());
  if (mutant<M, "the last query has the answer before it">()) answers.back() = answers[count - 2];
  if (count > 4 && count % 4 != 0 && mutant<M, "a last packet of under four queries is blank">())
    std::fill(answers.end() - static_cast<std::ptrdiff_t>(count % 4), answers.end(),
              typename decltype(answers)::value_type{});
  return answers;
}

}  // namespace plumbline::plain::mesh

#pragma once

// The point of a simplex that is nearest to the origin: the inner step of GJK.

#include "test_support/plain/solids.hpp"

namespace plumbline::plain {

/// A point of the difference of two cores, with the two points that it came from.
template <class R>
struct Vertex {
  Vec<R> on_a;
  Vec<R> on_b;
  Vec<R> at;  ///< on_a - on_b
};

/// The point of the difference that is farthest along `direction`.
template <class R, class M>
Vertex<R> support(const Solid<R>& a, const Solid<R>& b, Vec<R> direction) {
  const Vec<R> on_a = support<R, M>(a, direction);
  const Vec<R> on_b = support<R, M>(b, -direction);
  return {on_a, on_b, on_a - on_b};
}

template <class R>
struct Simplex {
  std::array<Vertex<R>, 4> vertices{};  ///< The newest is last.
  std::size_t size = 0;
  std::array<R, 4> weights{};  ///< Of the vertices, in `nearest`.
  Vec<R> nearest{};

  void add(const Vertex<R>& vertex) { vertices.at(size++) = vertex; }

  Simplex without(std::size_t dropped) const {
    Simplex rest;
    for (std::size_t i = 0; i < size; ++i) {
      if (i != dropped) rest.add(vertices[i]);
    }
    return rest;
  }

  bool has(Vec<R> point) const {
    return std::any_of(vertices.begin(), vertices.begin() + size,
                       [&](const Vertex<R>& each) { return each.at == point; });
  }

  /// The point of one core that has these weights.
  Vec<R> blend(Vec<R> Vertex<R>::*side) const {
    const Vec<R> first = vertices[0].*side;
    Vec<R> offset;
    for (std::size_t i = 1; i < size; ++i)
      offset = offset + (vertices[i].*side - first) * weights[i];
    return first + offset;
  }
};

/// Projects the origin on the line, plane or space of a simplex, and is false if that is flat.
/// Gram and Schmidt's method keeps its digits on slivers, where Johnson's determinants do not.
template <class R, class M>
bool project_origin(Simplex<R>& simplex) {
  const std::size_t edges = simplex.size - 1;
  const Vec<R> first = simplex.vertices[0].at;
  std::array<Vec<R>, 3> basis;
  // Takes the first `count` directions out of v, and gives the share of each. The second pass
  // removes the rounding of the first.
  const auto reduce = [&](Vec<R>& v, std::size_t count) {
    std::array<R, 3> shares{};
    for (std::size_t step = 0; step < 2 * count; ++step) {
      const std::size_t i = step % count;
      const R share = segment::along(v, basis[i]);
      shares[i] += share;
      v = v - basis[i] * share;
    }
    return shares;
  };
  std::array<std::array<R, 3>, 3> shares_of_edge{};
  for (std::size_t i = 0; i < edges; ++i) {
    basis[i] = simplex.vertices[i + 1].at - first;
    shares_of_edge[i] = reduce(basis[i], i);
    const R least = mutant<M, "an absolute cutoff for a flat simplex">() ? R(1e-6) : 0;
    if (!(square(basis[i]) > least)) return false;
  }
  simplex.nearest = first;
  const std::array<R, 3> shares = reduce(simplex.nearest, edges);
  simplex.weights[0] = 1;
  for (std::size_t i = edges; i-- > 0;) {
    R weight = -shares[i];
    for (std::size_t j = i + 1; j < edges; ++j)
      weight -= shares_of_edge[j][i] * simplex.weights[j + 1];
    simplex.weights[i + 1] = weight;
    simplex.weights[0] -= weight;
  }
  return true;
}

/// The face, edge or vertex of a simplex in whose Voronoi region the origin is. GJK has just come
/// from the side opposite the newest vertex, so that side is not tried.
template <class R, class M>
Simplex<R> nearest_part(Simplex<R> simplex) {
  const bool is_flat = !project_origin<R, M>(simplex);
  std::optional<Simplex<R>> best;
  for (std::size_t i = 0; i + 1 < simplex.size; ++i) {
    if (!is_flat && simplex.weights[i] > 0) continue;
    if (simplex.size == 2 && mutant<M, "a segment has no vertex region">() && !is_flat) continue;
    if (simplex.size == 3 && i == 0 && mutant<M, "a triangle lacks an edge region">() && !is_flat)
      continue;
    if (simplex.size == 4 && i == 0 && mutant<M, "a tetrahedron lacks a face region">() && !is_flat)
      continue;
    const Simplex<R> part = nearest_part<R, M>(simplex.without(i));
    if (!best || square(part.nearest) < square(best->nearest)) best = part;
  }
  if (best) return *best;
  // Only rounding can put the origin behind the newest vertex.
  const std::size_t newest = simplex.size - 1;
  return simplex.weights[newest] < 0 ? nearest_part<R, M>(simplex.without(newest)) : simplex;
}

}  // namespace plumbline::plain

#pragma once

// The first hit of a ray on a mesh.

#include "test_support/plain/closest.hpp"
#include "test_support/plain/mesh.hpp"
#include "test_support/plain/watertight.hpp"

namespace plumbline::plain::mesh {

template <class R>
struct Ray {
  Vec<R> from;
  Vec<R> dir;
  R max_t = infinity<R>;
};

template <class R>
struct RayHit {
  R t = 0;
  std::optional<Vec<R>> position{};
  std::optional<int> triangle{};
};

/// Möller and Trumbore's weights, whose rounding differs between the two sides of an edge.
template <class R>
bool has_weights_within(const Ray<R>& ray, const Triangle<R>& triangle, R padding) {
  const Vec<R> ab = triangle.b - triangle.a;
  const Vec<R> ac = triangle.c - triangle.a;
  const Vec<R> offset = ray.from - triangle.a;
  const R det = triple_product(ab, ray.dir, ac);
  const R beta = triple_product(offset, ray.dir, ac) / det;
  const R gamma = triple_product(ray.dir, offset, ab) / det;
  return beta >= -padding && gamma >= -padding && beta + gamma <= 1 + padding;
}

template <class R, class M>
bool passes_within(const Ray<R>& ray, const Face<R>& face, const watertight::Seen<R>& seen) {
  if (mutant<M, "each triangle has its own rounding, as in Moller and Trumbore's test">())
    return has_weights_within<R>(ray, face.triangle, 0);
  if (mutant<M, "cracks are filled by padding the weights by 0.01">())
    return has_weights_within(ray, face.triangle, R(0.01));
  if (!seen.is_met()) return false;
  if (seen.edges_met() == 1 && mutant<M, "a ray leaks through an edge">()) return false;
  if (seen.edges_met() == 2 && mutant<M, "a ray leaks through a vertex">()) return false;
  const R slope = dot(face.area_normal(), ray.dir);
  if (mutant<M, "a mesh's back faces are culled">() && slope > 0) return false;
  if (mutant<M, "a mesh's front faces are culled">() && slope < 0) return false;
  return !(mutant<M, "a determinant below 1e-5 is a miss">() && std::abs(slope) < R(1e-5));
}

/// The least t from zero on at which a ray is in a triangle.
template <class R, class M>
std::optional<R> time_of_hit(const Ray<R>& ray, const Face<R>& face, R noise) {
  if (ray.dir == Vec<R>{}) {
    if (mutant<M, "a ray with no dir misses">()) return {};
    const Vec<R> nearest = closest::in_shape<R, Unmutated>(ray.from, face.triangle);
    return length(nearest - ray.from) <= noise ? std::optional<R>(0) : std::nullopt;
  }
  const watertight::Seen<R> seen({ray.from, ray.dir}, face.triangle);
  if (seen.is_edge_on()) {
    if (mutant<M, "a ray misses each triangle that is edge on">()) return {};
    return seen.time_in_plane();
  }
  if (!passes_within<R, M>(ray, face, seen)) return {};
  const R t = seen.time();
  if (t < 0 && !mutant<M, "a triangle behind the ray is hit">()) return {};
  return t;
}

/// When a ray enters a node. The padding covers the rounding of both tests.
template <class R, class M>
R time_of_node(const Ray<R>& ray, const Bounds<R>& box, R noise) {
  for (std::size_t i = 0; i < 3; ++i) {
    if (box.min[i] == box.max[i] && mutant<M, "a ray misses a flat node">()) return infinity<R>;
    const bool is_on_side = ray.from[i] == box.min[i] || ray.from[i] == box.max[i];
    if (ray.dir[i] == 0 && is_on_side && mutant<M, "a node's slab divides 0 by 0">())
      return infinity<R>;
  }
  const R padding = mutant<M, "a node has no room for rounding">() ? 0 : noise;
  return time_to_enter<R, M>(grown(box, padding), ray.from, ray.dir);
}

template <class R, class M>
std::optional<RayHit<R>> first_hit(const Tree<R, M>& tree, Ray<R> ray) {
  if (mutant<M, "dir is taken for the ray's end">()) ray.dir = ray.dir - ray.from;
  if (mutant<M, "max_t is ignored">()) ray.max_t = infinity<R>;
  if (mutant<M, "max_t is taken for a length">()) ray.max_t /= length(ray.dir);
  if (mutant<M, "a ray ends at t = 1">()) ray.max_t = std::min<R>(ray.max_t, 1);
  if (ray.max_t == 0 && mutant<M, "a max_t of 0 is taken for none">()) ray.max_t = infinity<R>;
  const R noise = tree.noise(largest_part(ray.from));
  R limit = ray.max_t;
  const Face<R>* best = nullptr;
  const Face<R>* first_found = nullptr;
  R t = 0;
  const auto visit = [&](const Face<R>& face) {
    const std::optional<R> own = time_of_hit<R, M>(ray, face, noise);
    if (!own || !(*own <= ray.max_t)) return;
    if (*own == ray.max_t && mutant<M, "a ray that ends on the mesh misses">()) return;
    if (*own == 0 && mutant<M, "a ray that starts on a triangle misses it">()) return;
    if (*own < R(1e-3) && mutant<M, "a hit before t = 0.001 is skipped">() && *own > 0) return;
    if (best == nullptr) {
      first_found = &face;
    } else {
      if (mutant<M, "the first hit that is found wins">()) return;
      if (mutant<M, "a hit must be nearer by 0.001 to win">() && *own > t - R(1e-3)) return;
      const bool wins_tie =
          (face.index < best->index) != mutant<M, "the highest index wins a tie", any_triangle>();
      if (!(*own < t || (*own == t && wins_tie) || mutant<M, "the last hit that is found wins">()))
        return;
    }
    best = &face;
    limit = t = *own;
  };
  tree.search([&](const Bounds<R>& box) { return time_of_node<R, M>(ray, box, noise); }, limit,
              visit);
  if (best == nullptr) return {};
  if (mutant<M, "a hit has only its t", optional_field>()) return RayHit<R>{t};
  if (mutant<M, "a hit is pulled back by 0.001">())
    t = std::max<R>(t - R(1e-3) / length(ray.dir), 0);
  RayHit<R> hit{t, ray.from + ray.dir * t, tree.name_of(*best)};
  if (mutant<M, "the triangle is that of the first hit found">()) hit.triangle = first_found->index;
  if (mutant<M, "a ray's t is a distance">()) hit.t *= length(ray.dir);
  if (mutant<M, "a ray's position is relative to its start">()) hit.position = ray.dir * t;
  if (mutant<M, "a hit's position is its triangle's centroid">()) hit.position = best->centroid();
  return hit;
}

template <class R, class M>
std::vector<std::optional<RayHit<R>>> rays(const Mesh<R>& mesh, const std::vector<Ray<R>>& all) {
  R last_t = infinity<R>;
  auto hits = answer_each<R, M>(mesh, all.size(), [&](const Tree<R, M>& tree, std::size_t i) {
    Ray<R> ray = all[i];
    if (mutant<M, "the nearest t is kept from the last ray">())
      ray.max_t = std::min(ray.max_t, last_t);
    if (mutant<M, "every ray has the max_t of the first">()) ray.max_t = all[0].max_t;
    const std::optional<RayHit<R>> hit = first_hit(tree, ray);
    if (hit) last_t = hit->t;
    return hit;
  });
  if (mutant<M, "misses are left out of the result">())
    std::erase_if(hits, [](const auto& hit) { return !hit; });
  return hits;
}

}  // namespace plumbline::plain::mesh

#pragma once

// The nearest point of a mesh, and whether a closed one contains a point.

#include "test_support/plain/closest.hpp"
#include "test_support/plain/mesh.hpp"
#include "test_support/plain/watertight.hpp"

namespace plumbline::plain::mesh {

template <class R>
struct Nearest {
  Vec<R> point{};
  R distance = infinity<R>;
  const Face<R>* face = nullptr;
};

template <class R>
R distance_to(const Bounds<R>& box, Vec<R> point) {
  return length(point - lower(upper(point, box.min), box.max));
}

/// The nearest of the points that `point_on` gives for each face.
template <class R, class PointOn>
Nearest<R> nearest_of(const std::vector<Face<R>>& faces, Vec<R> point, const PointOn& point_on) {
  Nearest<R> best;
  for (const Face<R>& face : faces) {
    const Vec<R> own = point_on(face);
    if (length(own - point) < best.distance) best = {own, length(own - point), &face};
  }
  return best;
}

template <class R>
Nearest<R> nearest_of(const std::vector<Face<R>>& faces, Vec<R> point) {
  return nearest_of(faces, point, [&](const Face<R>& face) {
    return closest::in_shape<R, Unmutated>(point, face.triangle);
  });
}

template <class R>
Nearest<R> nearest_vertex(const std::vector<Face<R>>& faces, Vec<R> point) {
  return nearest_of(faces, point, [&](const Face<R>& face) {
    return std::ranges::min(face.corners(), {}, [&](Vec<R> each) { return square(each - point); });
  });
}

/// Where the ray from a point crosses a triangle.
template <class R>
struct Crossing {
  R t;
  bool leaves;  ///< It comes from the back.
};

/// What a ray does with a triangle whose edge or corner it meets.
enum class OnEdge { fill_rule, counts, is_skipped };

/// In rising order.
template <class R, class M>
std::vector<Crossing<R>> crossings_of(const Tree<R, M>& tree, Vec<R> point, Vec<R> dir,
                                      OnEdge rule = OnEdge::fill_rule) {
  const R noise = tree.noise(largest_part(point));
  const watertight::Frame<R> frame(point, dir);
  std::vector<Crossing<R>> found;
  tree.search(
      [&](const Bounds<R>& box) {
        return time_to_enter<R, Unmutated>(grown(box, noise), point, dir);
      },
      infinity<R>,
      [&](const Face<R>& face) {
        const watertight::Seen<R> seen(frame, face.triangle);
        if (seen.is_edge_on() || !seen.is_met() || !(seen.time() > 0)) return;
        if (rule == OnEdge::fill_rule && !seen.is_crossed()) return;
        if (rule == OnEdge::is_skipped && seen.edges_met() > 0) return;
        found.push_back({seen.time(), (seen.area() > 0) == (seen.speed > 0)});
      });
  std::ranges::sort(found, {}, &Crossing<R>::t);
  return found;
}

template <class R, class M>
bool is_odd(const Tree<R, M>& tree, Vec<R> point, Vec<R> dir, OnEdge rule = OnEdge::fill_rule) {
  return crossings_of(tree, point, dir, rule).size() % 2 == 1;
}

/// The usual parity tests that have no fill rule. Nothing unless one is the chosen mistake.
template <class R, class M>
std::optional<bool> by_careless_parity(const Tree<R, M>& tree, Vec<R> point) {
  const auto along = [&](Vec<R> dir) { return is_odd(tree, point, dir, OnEdge::counts); };
  if (mutant<M, "a ray along +X counts both triangles at an edge">()) return along({1, 0, 0});
  if (mutant<M, "a ray along +Y counts both triangles at an edge">()) return along({0, 1, 0});
  if (mutant<M, "a ray along -Y counts both triangles at an edge">()) return along({0, -1, 0});
  if (mutant<M, "a ray along +Z counts both triangles at an edge">()) return along({0, 0, 1});
  if (mutant<M, "a ray along -Z counts both triangles at an edge">()) return along({0, 0, -1});
  if (mutant<M, "a diagonal ray counts both triangles at an edge">()) return along({1, 1, 1});
  if (mutant<M, "three rays vote, and each counts both triangles at an edge">())
    return along({1, 0, 0}) + along({0, 1, 0}) + along({0, 0, 1}) >= 2;
  if (mutant<M, "a ray counts neither triangle at an edge">())
    return is_odd(tree, point, {1, 0, 0}, OnEdge::is_skipped);
  if (!mutant<M, "crossings at one place count once">()) return {};
  bool inside = false;
  R last = -infinity<R>;
  for (const Crossing<R>& each : crossings_of(tree, point, {1, 0, 0}, OnEdge::counts)) {
    if (each.t - last > tree.noise(largest_part(point))) inside = !inside;
    last = each.t;
  }
  return inside;
}

template <class R, class M>
bool contains(const Tree<R, M>& tree, Vec<R> point) {
  const Nearest<R> nearest = nearest_of(tree.faces(), point);
  if (nearest.face == nullptr) return mutant<M, "an empty mesh contains everything">();
  if (nearest.distance <= tree.noise(largest_part(point)) &&
      !mutant<M, "the surface is left to the parity">()) {
    return !mutant<M, "the surface is outside">();
  }
  if (mutant<M, "the surface is 0.001 thick">() && nearest.distance < R(1e-3)) return true;
  const auto is_behind = [&](const Face<R>& face) {
    return dot(point - face.triangle.a, face.area_normal()) <= 0;
  };
  if (mutant<M, "the nearest triangle's normal decides">()) return is_behind(*nearest.face);
  if (mutant<M, "a mesh is taken to be convex">())
    return std::ranges::all_of(tree.faces(), is_behind);
  if (const std::optional<bool> careless = by_careless_parity(tree, point)) return *careless;

  const std::vector<Crossing<R>> found = crossings_of(tree, point, {1, 0, 0});
  const auto leaving = std::ranges::count(found, true, &Crossing<R>::leaves);
  if (mutant<M, "the winding number decides">()) return 2 * leaving != std::ssize(found);
  if (mutant<M, "only a positive winding number is inside">())
    return 2 * leaving > std::ssize(found);
  if (mutant<M, "the first crossing's side decides">()) return !found.empty() && found[0].leaves;
  if (mutant<M, "parity counts only back faces">()) return leaving % 2 == 1;
  if (mutant<M, "any crossing means inside">()) return !found.empty();
  if (mutant<M, "only one crossing means inside">()) return found.size() == 1;
  if (mutant<M, "a point between two triangles is inside">())
    return !found.empty() && !crossings_of(tree, point, {-1, 0, 0}).empty();
  if (mutant<M, "the ray for parity is 1000 long">())
    return std::ranges::count_if(found, [](const auto& each) { return each.t < 1000; }) % 2 == 1;
  if (mutant<M, "parity counts at most 4 crossings">() && found.size() > 4) return false;
  return found.size() % 2 == 1;
}

/// Shortcuts in common use. Nothing unless one is the chosen mistake.
template <class R, class M>
std::optional<Vec<R>> closest_by_shortcut(const Tree<R, M>& tree, Vec<R> point) {
  std::vector<Face<R>> kept = tree.faces();
  if (kept.empty()) return {};
  if (mutant<M, "only vertices can be nearest">()) return nearest_vertex(kept, point).point;
  if (mutant<M, "only the triangles at the nearest vertex are tried">()) {
    const Vec<R> vertex = nearest_vertex(kept, point).point;
    std::erase_if(
        kept, [&](const Face<R>& face) { return std::ranges::count(face.corners(), vertex) == 0; });
  } else if (mutant<M, "only the triangle with the nearest centroid is tried">()) {
    kept = {std::ranges::min(kept, {},
                             [&](const Face<R>& face) { return square(face.centroid() - point); })};
  } else if (mutant<M, "a triangle that faces away cannot be nearest">()) {
    std::erase_if(kept, [&](const Face<R>& face) {
      return dot(point - face.triangle.a, face.area_normal()) < 0;
    });
  } else if (mutant<M, "a triangle with no area cannot be nearest">()) {
    std::erase_if(kept, [](const Face<R>& face) { return square(face.area_normal()) == 0; });
  } else {
    return {};
  }
  return nearest_of(kept, point).point;
}

template <class R, class M>
Vec<R> closest_point(const Tree<R, M>& tree, Vec<R> point) {
  if (const std::optional<Vec<R>> quick = closest_by_shortcut(tree, point)) return *quick;
  if (mutant<M, "a point inside a mesh is its own nearest">() && is_odd(tree, point, {1, 0, 0}) &&
      is_odd(tree, point, {-1, 0, 0})) {
    return point;
  }
  Vec<R> best = point;
  R limit = mutant<M, "the search for a nearest point reaches 1000">() ? 1000 : infinity<R>;
  const auto key_of = [&](const Bounds<R>& box) {
    const R distance = distance_to(box, point);
    if (mutant<M, "a node's squared distance is compared with a distance">())
      return square(distance);
    if (mutant<M, "a node's distance is that of its centre">())
      return length((box.min + box.max) / 2 - point);
    return distance;
  };
  tree.search(key_of, limit, [&](const Face<R>& face) {
    const Vec<R> own = closest::in_shape<R, M>(point, face.triangle);
    const R distance = length(own - point);
    if (!(distance < limit)) return;
    best = own;
    limit = distance * (mutant<M, "a point must be 1% nearer to win">() ? R(0.99) : 1);
    if (mutant<M, "a point within 0.01 ends the search">() && distance < R(0.01)) limit = -1;
  });
  return best;
}

template <class R, class M>
std::vector<Vec<R>> closest_points(Mesh<R> mesh, const std::vector<Vec<R>>& points) {
  if (mutant<M, "a vertex that no triangle uses can be nearest">()) {
    for (int i = 0; i < std::ssize(mesh.vertices); ++i) mesh.triangles.push_back({i, i, i});
  }
  return answer_each<R, M>(mesh, points.size(), [&](const Tree<R, M>& tree, std::size_t i) {
    return closest_point(tree, points[i]);
  });
}

template <class R, class M>
std::vector<bool> contains_points(const Mesh<R>& mesh, const std::vector<Vec<R>>& points) {
  return answer_each<R, M>(mesh, points.size(), [&](const Tree<R, M>& tree, std::size_t i) {
    return contains(tree, points[i]);
  });
}

}  // namespace plumbline::plain::mesh

#pragma once

// Van den Bergen's expanding polytope algorithm, for the depth of two cores that meet.

#include <algorithm>
#include <array>
#include <utility>

#include "test_support/plain/gjk.hpp"

namespace plumbline::plain {

/// A move of `a` that leaves two cores only touching. A negative depth is a gap.
template <class R>
struct WayOut {
  Vec<R> normal{1, 0, 0};
  R depth = infinity<R>;
};

template <class R>
Vec<R> any_perpendicular(Vec<R> v) {
  return unit(cross(v, unit_axis<R>(std::abs(v.x) < std::abs(v.y) ? 0 : 1)));
}

/// The unit vectors, at right angles, along which one, two or three points have no thickness.
template <class R>
std::vector<Vec<R>> flat_directions(const std::vector<Vec<R>>& points) {
  if (points.size() == 1) return {unit_axis<R>(0), unit_axis<R>(1), unit_axis<R>(2)};
  const Vec<R> edge = unit(points[1] - points[0]);
  if (points.size() == 3) return {unit(across(edge, points[2] - points[0]))};
  const Vec<R> side = any_perpendicular(edge);
  return {side, cross(edge, side)};
}

/// Adds points of the difference until there are four. If it is flat, gives a direction across it.
template <class R, class M>
std::optional<Vec<R>> inflate(std::vector<Vec<R>>& points, const Solid<R>& a, const Solid<R>& b) {
  while (points.size() < 4) {
    const std::vector<Vec<R>> directions = flat_directions(points);
    R highest = noise_of(a, b);
    std::optional<Vec<R>> best;
    for (const Vec<R>& direction : directions) {
      for (const Vec<R> way : {direction, -direction}) {
        const Vec<R> point = support<R, M>(a, b, way).at;
        if (const R height = dot(point - points[0], way); height > highest) {
          highest = height;
          best = point;
        }
      }
    }
    if (!best) return directions.front();
    points.push_back(*best);
  }
  return {};
}

/// A convex polytope inside the difference of two cores.
template <class R, class M>
class Polytope {
 public:
  struct Face {
    std::array<std::size_t, 3> corners;  ///< Counterclockwise from outside.
    Plane<R> plane;
  };

  explicit Polytope(std::vector<Vec<R>> tetrahedron) : points_(std::move(tetrahedron)) {
    const Vec<R> first = points_[0];
    if (dot(across(points_[1] - first, points_[2] - first), points_[3] - first) > 0) {
      std::swap(points_[1], points_[2]);
    }
    add_face(0, 1, 2);
    add_face(1, 0, 3);
    add_face(2, 1, 3);
    add_face(0, 2, 3);
  }

  bool empty() const { return faces_.empty(); }

  Face take_nearest() {
    return take(
        std::ranges::min_element(faces_, {}, [](const Face& each) { return each.plane.d; }));
  }

  /// Removes the faces around `taken` that `point` is above, and joins it to the rim of the hole.
  void expand(const Face& taken, Vec<R> point, R noise) {
    std::vector<Edge> open;
    std::vector<Edge> rim;
    const auto remove = [&](const Face& face) {
      for (std::size_t i = 0; i < 3; ++i)
        open.emplace_back(face.corners[i], face.corners[(i + 1) % 3]);
    };
    remove(taken);
    while (!open.empty()) {
      const Edge edge = open.back();
      open.pop_back();
      const auto neighbour = face_with({edge.second, edge.first});
      if (neighbour == faces_.end()) continue;
      if (neighbour->plane.height(point) > noise / 2 &&
          !mutant<M, "EPA splits only the nearest face">()) {
        remove(take(neighbour));
      } else {
        rim.push_back(edge);
      }
    }
    points_.push_back(point);
    for (const Edge& edge : rim) add_face(edge.first, edge.second, points_.size() - 1);
  }

 private:
  using Edge = std::pair<std::size_t, std::size_t>;
  using Place = typename std::vector<Face>::iterator;

  Face take(Place place) {
    const Face face = *place;
    faces_.erase(place);
    return face;
  }

  Place face_with(Edge edge) {
    return std::ranges::find_if(faces_, [&](const Face& face) {
      const auto [i, j, k] = face.corners;
      return std::ranges::count(std::array{Edge(i, j), Edge(j, k), Edge(k, i)}, edge) > 0;
    });
  }

  void add_face(std::size_t i, std::size_t j, std::size_t k) {
    const Vec<R> area = across(points_[j] - points_[i], points_[k] - points_[i]);
    const Vec<R> normal = unit(area);
    R distance =
        dot(mutant<M, "EPA ranks faces by an unnormalized normal">() ? area : normal, points_[i]);
    if (distance <= 0 && mutant<M, "EPA passes over a face through the origin">())
      distance = infinity<R>;
    faces_.push_back({{i, j, k}, {normal, all_finite(normal) ? distance : infinity<R>}});
  }

  std::vector<Vec<R>> points_;
  std::vector<Face> faces_;
};

/// `start` is the simplex at which GJK found that the cores meet.
template <class R, class M>
WayOut<R> epa(const Solid<R>& a, const Solid<R>& b, const Simplex<R>& start, const Tuning& tuning) {
  std::vector<Vec<R>> points;
  for (std::size_t i = 0; i < start.size; ++i) points.push_back(start.vertices[i].at);
  if (const std::optional<Vec<R>> flat = inflate<R, M>(points, a, b)) {
    // Any normal is right for two points.
    const bool is_up = a.core.size() + b.core.size() > 2 &&
                       mutant<M, "cores with a flat difference get the normal +Y">();
    return {is_up ? unit_axis<R>(1) : *flat, 0};
  }
  if (start.size < 4 && mutant<M, "EPA from a flat simplex gives no depth">())
    return {{1, 0, 0}, 0};

  const R noise = noise_of(a, b);
  // With few corners it ends in a few long steps, which a cap or a share does not cut short.
  const bool has_hull = a.is_hull || b.is_hull;
  Polytope<R, M> polytope(std::move(points));
  WayOut<R> best;
  for (int step = 0; step < 4 * most_steps && !polytope.empty(); ++step) {
    const auto face = polytope.take_nearest();
    const Vec<R> point = support<R, M>(a, b, face.plane.normal).at;
    const R extent = dot(point, face.plane.normal);
    if (extent < best.depth) best = {-face.plane.normal, extent};
    const R doubt = best.depth - face.plane.d;
    if (!(doubt > goal_for(best.depth, noise, tuning))) break;
    const WayOut<R> so_far{-face.plane.normal, face.plane.d};
    if (mutant<M, "EPA stops after 2 steps">() && step == 1) return so_far;
    if (has_hull && mutant<M, "EPA stops after 8 steps">() && step == 7) return so_far;
    if (has_hull && mutant<M, "EPA stops within 10% of the depth">() && doubt <= best.depth / 10)
      return so_far;
    if (mutant<M, "EPA stops within 0.01">() && doubt <= R(0.01)) return so_far;
    polytope.expand(face, point, noise);
  }
  return best;
}

}  // namespace plumbline::plain

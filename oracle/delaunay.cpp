#include "oracle/delaunay.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <stdexcept>

#include "oracle/hull.hpp"

namespace plumbline::oracle::delaunay {
namespace {

/// DELAUNAY-10.
constexpr std::size_t most_points = 16'777'216;

/// Wrapping this many takes about a second.
constexpr std::size_t most_wrapped = 1'000;

/// Whether `point` is inside the sphere of a positive tetrahedron that lacks it. On the sphere,
/// each point counts as a little farther out than it is, and by far the more the higher its index.
/// That breaks every tie alike (Edelsbrunner and Mücke, 1990).
bool encloses(const Cloud& cloud, const Tetrahedron& corners, int point) {
  if (const int side = cloud.in_sphere(corners, point); side != 0) return side > 0;
  int highest = point;
  bool inside = false;
  const std::array<Facet, 4> facets = facets_of(corners);
  for (std::size_t i = 0; i < 4; ++i) {
    // A corner that moves out takes the sphere with it, on its own side of the opposite facet.
    const int side = cloud.side(facets[i], point);
    if (side == 0 || corners[i] < highest) continue;
    highest = corners[i];
    inside = side < 0;
  }
  return inside;
}

/// The tetrahedron on the side that `facet` faces. Nothing on the hull.
std::optional<Tetrahedron> wrap(const Cloud& cloud, const Facet& facet) {
  std::optional<Tetrahedron> best;
  for (const int point : cloud.distinct()) {
    if (std::ranges::count(facet, point) > 0 || cloud.side(facet, point) <= 0) continue;
    if (!best || encloses(cloud, *best, point)) best = {facet[0], facet[1], facet[2], point};
  }
  return best;
}

bool is_empty(const Cloud& cloud, const Tetrahedron& corners) {
  return std::ranges::none_of(cloud.distinct(), [&](int point) {
    return std::ranges::count(corners, point) == 0 && encloses(cloud, corners, point);
  });
}

/// Every point is a corner, so try the facets at one of them, those of its neighbours first.
Tetrahedron first_tetrahedron(const Cloud& cloud) {
  std::vector<int> near = cloud.distinct();
  const int corner = near.front();
  std::erase(near, corner);
  std::ranges::stable_sort(near, {}, [&](int i) { return length(cloud[i] - cloud[corner]); });
  for (const int b : near) {
    for (const int c : near) {
      const std::optional<Tetrahedron> found = wrap(cloud, {corner, b, c});
      if (found && is_empty(cloud, *found)) return *found;
    }
  }
  throw std::logic_error("the oracle found no empty sphere");
}

Facet lowest_first(Facet facet) {
  std::rotate(facet.begin(), std::ranges::min_element(facet), facet.end());
  return facet;
}

/// Gift wrapping: each facet that has a tetrahedron on one side only gets its other.
Answer wrap_all(const Cloud& cloud) {
  Answer indices;
  std::set<Facet> open;
  const auto add = [&](const Tetrahedron& corners) {
    indices.insert(indices.end(), corners.begin(), corners.end());
    for (const auto& [a, b, c] : facets_of(corners)) {
      if (open.erase(lowest_first({a, c, b})) == 0) open.insert(lowest_first({a, b, c}));
    }
  };
  add(first_tetrahedron(cloud));
  while (!open.empty()) {
    if (const auto next = wrap(cloud, *open.begin())) {
      add(*next);
    } else {
      open.erase(open.begin());
    }
  }
  return indices;
}

}  // namespace

Clause admit(const std::vector<Vec3>& points) {
  if (points.size() > most_points) throw Refusal{"DELAUNAY-10", false};
  if (!std::ranges::all_of(points, is_sizable)) throw Refusal{"DELAUNAY-9", false};
  return any_tetrahedron(Cloud(points)) ? "DELAUNAY-1" : "DELAUNAY-7";
}

Ruling<Answer> tetrahedralize(const std::vector<Vec3>& points) {
  Ruling<Answer> ruling{.clause = admit(points)};
  for (const Vec3& point : points) ruling.scale = scale_of(ruling.scale, point);
  if (ruling.clause == "DELAUNAY-7") return ruling;
  require(points.size() <= most_wrapped,
          "the oracle tetrahedralizes at most 1,000 points, though it judges any number");
  ruling.answer = wrap_all(Cloud(points));
  return ruling;
}

}  // namespace plumbline::oracle::delaunay

// The measure of `hull.build`. A point's depth in a hull, and its height over one, are both its
// distance from that hull's surface, which is searched as a mesh.

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numbers>
#include <optional>

#include "oracle/cloud.hpp"
#include "oracle/hull_build.hpp"
#include "oracle/mesh_residuals.hpp"

namespace plumbline::oracle::hull_build {
namespace {

constexpr Clause extreme_points = "HULL-1";
constexpr Clause outward_triangles = "HULL-2";
constexpr Clause no_volume = "HULL-3";

/// The items of a sorted list that another lacks.
template <class Item>
std::vector<Item> lacking(const std::vector<Item>& all, const std::vector<Item>& other) {
  std::vector<Item> rest;
  std::ranges::set_difference(all, other, std::back_inserter(rest));
  return rest;
}

/// The surface of the hull of some of the points. It is built when it is first needed.
class Shell {
 public:
  /// Keeps references to both lists.
  Shell(const std::vector<Vec3>& points, const std::vector<int>& chosen)
      : points_(points), chosen_(chosen) {}

  /// The greatest distance from it of the point that `point_of` gives for each item.
  template <class Item, class PointOf>
  double farthest(const std::vector<Item>& items, const PointOf& point_of) {
    double distance = 0;
    for (const Item& item : items) {
      const Point point = point_of(item);
      const auto nearest = surface().nearest(point);
      distance = std::max(distance, nearest ? root(nearest->squared_distance) : unbounded);
    }
    return distance;
  }

 private:
  const mesh::Surface& surface() {
    if (!surface_) {
      MeshData data;
      for (const int i : chosen_) data.vertices.push_back(points_[static_cast<std::size_t>(i)]);
      data.triangles = cover_of(data.vertices);
      surface_.emplace(data);
    }
    return *surface_;
  }

  const std::vector<Vec3>& points_;
  const std::vector<int>& chosen_;
  std::optional<mesh::Surface> surface_;
};

/// For a triangle that faces `inner`: the least width of their tetrahedron, which a movement must
/// flatten to turn it away. That is across a face, or across two opposite edges.
double inwardness(const Cloud& cloud, const Facet& facet, const Vector& inner) {
  const Vector a = cloud.exact(facet[0]) - inner;
  const Vector b = cloud.exact(facet[1]) - inner;
  const Vector c = cloud.exact(facet[2]) - inner;
  const Exact volume = -dot(a, cross(b, c));
  if (volume.sign() <= 0) return 0;
  double width = unbounded;
  for (const Vector& across : {cross(a, b), cross(b, c), cross(c, a), cross(b - a, c - a),
                               cross(a, b - c), cross(b, c - a), cross(c, a - b)}) {
    width = std::min(width, per_length(volume, across));
  }
  return width;
}

double area_of(const Cloud& cloud, const std::vector<Facet>& facets) {
  double twice = 0;
  for (const Facet& facet : facets) twice += length(cloud.normal_of(facet));
  return twice / 2;
}

/// How far some triangles are from covering the hull's surface, as a length. A hull that is flat or
/// thin has no volume to show that.
double uncovered(const std::vector<Vec3>& points, const Cloud& cloud,
                 const std::vector<Facet>& given, const Answer& right) {
  const std::vector<Facet>& wanted = right.triangles.value();
  if (given.empty() || given == wanted) return 0;
  std::vector<int> corners;
  for (const Facet& facet : given) corners.insert(corners.end(), facet.begin(), facet.end());
  std::ranges::sort(corners);
  const mesh::Surface claimed({points, given});
  double distance = 0;
  const auto reach = [&](const Point& point) {
    distance = std::max(distance, root(claimed.nearest(point).value().squared_distance));
  };
  for (const int vertex : lacking(right.vertices, corners)) reach(cloud[vertex]);
  // Triangles that overlap can make up the area of a hole.
  const std::vector<Facet> surface = wanted.empty() ? cover_of(points) : wanted;
  for (const auto& [a, b, c] : wanted.empty() ? surface : lacking(wanted, given)) {
    reach((cloud[a] + cloud[b] + cloud[c]) / 3);
    for (const auto& [from, to] : {std::pair{a, b}, {b, c}, {c, a}}) {
      reach((cloud[from] + cloud[to]) / 2);
    }
  }

  const double area = (wanted.empty() ? 2 : 1) * area_of(cloud, surface);
  const double lack = area - area_of(cloud, given);
  if (lack <= 0) return distance;
  // By Steiner's formula, a convex surface that moves in by d loses at most 4π·d times its
  // diameter.
  double radius = 0;
  for (const int vertex : right.vertices) {
    radius = std::max(radius, length(cloud[vertex] - cloud[right.vertices.front()]));
  }
  return std::max(distance, lack / (8 * std::numbers::pi * radius));
}

/// The residuals of closed triangles, as a length. Both lists are sorted, and have each triangle's
/// lowest index first.
double error_of_triangles(const Cloud& cloud, const std::vector<Facet>& given, const Answer& right,
                          Shell& shell) {
  const std::vector<Facet>& wanted = right.triangles.value();
  const std::vector<Facet> extra = lacking(given, wanted);
  double error = shell.farthest(extra, [&](const Facet& facet) {
    return (cloud[facet[0]] + cloud[facet[1]] + cloud[facet[2]]) / 3;
  });
  // All of a flat hull is its surface, and no triangle in it faces its mean.
  if (wanted.empty()) return error;

  Vector sum;
  for (const int vertex : right.vertices) sum = sum + cloud.exact(vertex);
  const Vector mean(to_point(sum, static_cast<double>(right.vertices.size())));
  const auto sixfold_cone = [&](const Facet& facet) {
    return cloud.sixfold_volume({right.vertices.front(), facet[0], facet[1], facet[2]});
  };
  Exact excess;
  for (const Facet& facet : extra) {
    error = std::max(error, inwardness(cloud, facet, mean));
    excess = excess + sixfold_cone(facet);
  }
  for (const Facet& facet : lacking(wanted, given)) excess = excess - sixfold_cone(facet);
  if (excess.sign() == 0) return error;
  return std::max(error, std::abs(to_double(excess)) / (6 * area_of(cloud, wanted)));
}

}  // namespace

Deviations measure(const std::vector<Vec3>& points, const Claim<Answer>& claim) {
  const Answer& right = claim.exact.answer;
  const bool is_flat = claim.exact.clause == no_volume;
  const Clause of_vertices = is_flat ? no_volume : extreme_points;
  const Clause of_triangles = is_flat ? no_volume : outward_triangles;
  const auto is_index = [&](int i) { return i >= 0 && i < std::ssize(points); };
  if (!std::ranges::all_of(claim.given.vertices, is_index)) return {off(of_vertices, unbounded)};

  // From here on, each position goes by its lowest index.
  const Cloud cloud(points);
  std::vector<int> vertices = claim.given.vertices;
  for (int& vertex : vertices) vertex = cloud.first_of(vertex);
  std::ranges::sort(vertices);
  vertices.erase(std::unique(vertices.begin(), vertices.end()), vertices.end());

  const minkowski::Ruler ruler(claim.exact.scale, claim.conventions, 0);
  const auto position = [&](int i) { return cloud[i]; };
  Shell shell(points, right.vertices);
  Deviations deviations;
  // No point is farther outside a convex set than the farthest extreme one.
  const double height =
      Shell(points, vertices).farthest(lacking(right.vertices, vertices), position);
  if (height > 0) deviations.push_back(ruler.wrong(false, of_vertices, height));
  const double depth = shell.farthest(lacking(vertices, right.vertices), position);
  if (depth > 0) deviations.push_back(ruler.wrong(true, of_vertices, depth));
  std::ranges::stable_sort(deviations, std::greater{}, &Deviation::units);
  if (!claim.given.triangles) return deviations;

  std::vector<Facet> triangles = *claim.given.triangles;
  for (Facet& facet : triangles) {
    for (int& corner : facet) {
      if (!is_index(corner) || !std::ranges::binary_search(vertices, cloud.first_of(corner))) {
        deviations.push_back(off(of_triangles, unbounded));
        return deviations;
      }
      corner = cloud.first_of(corner);
    }
    std::rotate(facet.begin(), std::ranges::min_element(facet), facet.end());
  }
  std::ranges::sort(triangles);
  const double error = mesh::uneven_edges(triangles).empty()
                           ? std::max(error_of_triangles(cloud, triangles, right, shell),
                                      uncovered(points, cloud, triangles, right))
                           : unbounded;
  deviations.push_back(off(of_triangles, ruler.size(error)));
  return deviations;
}

}  // namespace plumbline::oracle::hull_build

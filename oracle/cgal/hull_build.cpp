#include "oracle/cgal/hull_build.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "oracle/cgal/detail/checks.hpp"
#include "oracle/cgal/detail/polytopes.hpp"

namespace plumbline::oracle::cgal::hull_build {
namespace {

/// The lowest index of each position.
using Indices = std::map<Point3, int>;

/// The corners of each flat side, by its outward normal, scaled so that its largest part is ±1.
using FlatSides = std::map<Point3, std::set<Point3>>;

FlatSides flat_sides_of(const std::vector<Triangle3>& surface) {
  FlatSides sides;
  for (const Triangle3& triangle : surface) {
    const Vector3 n = CGAL::normal(triangle[0], triangle[1], triangle[2]);
    const Number largest = std::max({CGAL::abs(n.x()), CGAL::abs(n.y()), CGAL::abs(n.z())});
    sides[CGAL::ORIGIN + n / largest].insert({triangle[0], triangle[1], triangle[2]});
  }
  std::map<Point3, int> counts;
  for (const auto& side : sides) {
    for (const Point3& point : side.second) ++counts[point];
  }
  // A point within an edge is on two sides, and one within a face on one.
  for (auto& side : sides) {
    std::erase_if(side.second, [&](const Point3& point) { return counts[point] < 3; });
  }
  return sides;
}

std::vector<int> vertices_of(const FlatSides& sides, const Indices& indices) {
  std::set<int> vertices;
  for (const auto& side : sides) {
    for (const Point3& point : side.second) {
      if (const auto found = indices.find(point); found != indices.end()) {
        vertices.insert(found->second);
      }
    }
  }
  return {vertices.begin(), vertices.end()};
}

std::vector<std::array<int, 3>> fans_of(const FlatSides& sides, const Indices& indices) {
  std::vector<std::array<int, 3>> triangles;
  for (const auto& side : sides) {
    Points ring(side.second.begin(), side.second.end());
    std::iter_swap(ring.begin(), std::ranges::min_element(
                                     ring, {}, [&](const Point3& p) { return indices.at(p); }));
    const Point3 hub = ring.front();
    const Point3 above = hub + (side.first - CGAL::ORIGIN);
    std::sort(ring.begin() + 1, ring.end(), [&](const Point3& p, const Point3& q) {
      return CGAL::orientation(hub, p, q, above) == CGAL::POSITIVE;
    });
    for (std::size_t i = 2; i < ring.size(); ++i) {
      triangles.push_back({indices.at(hub), indices.at(ring[i - 1]), indices.at(ring[i])});
    }
  }
  std::ranges::sort(triangles);
  return triangles;
}

/// HULL-3. `points` is sorted, and has no repeats.
std::vector<int> flat_vertices(const Polytopes& polytopes, Points points, const Indices& indices) {
  const Point3 first = points.front();
  const Point3 last = points.back();
  const auto third = std::ranges::find_if(
      points, [&](const Point3& point) { return !CGAL::collinear(first, last, point); });
  if (third == points.end()) {
    const std::set ends{indices.at(first), indices.at(last)};
    return {ends.begin(), ends.end()};
  }
  // A polygon's corners are those of a pyramid on it, but for the apex.
  points.push_back(first + CGAL::normal(first, last, *third));
  return vertices_of(flat_sides_of(polytopes.surface(points)), indices);
}

Answer canonical_hull(const Polytopes& polytopes, const std::vector<Vec3>& given) {
  Indices indices;
  for (std::size_t i = 0; i < given.size(); ++i) {
    indices.emplace(to_point(given[i]), static_cast<int>(i));
  }
  Points points;
  for (const auto& entry : indices) points.push_back(entry.first);
  if (points.empty()) return {{}, fans_of({}, indices)};
  const FlatSides sides = flat_sides_of(polytopes.surface(points));
  return {sides.empty() ? flat_vertices(polytopes, points, indices) : vertices_of(sides, indices),
          fans_of(sides, indices)};
}

}  // namespace

Objection build(const Polytopes& polytopes, const std::vector<Vec3>& points, const Answer& answer) {
  if (!answer.triangles) return "the triangles are left out";
  const Answer exact = canonical_hull(polytopes, points);
  const auto is_same = [](const auto& given, const auto& right) {
    return given == right ? Objection() : "CGAL has another";
  };
  return first_of({check_list("vertices", answer.vertices, exact.vertices, is_same),
                   check_list("triangles", *answer.triangles, *exact.triangles, is_same)});
}

}  // namespace plumbline::oracle::cgal::hull_build

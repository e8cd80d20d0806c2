#include "oracle/polytope.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "oracle/hull.hpp"
#include "oracle/ruling.hpp"

namespace plumbline::oracle::minkowski {
namespace {

Point heading(const Point& from, const Point& to) { return (to - from) / length(to - from); }

Point facet_normal(const Cloud& cloud, const Facet& facet) {
  const Point first = cloud[facet[0]];
  return unit_cross(heading(first, cloud[facet[1]]), heading(first, cloud[facet[2]]),
                    [&] { return cloud.normal_of(facet); });
}

/// The polygon of points that lie in the plane of `plane`, as triangles that all face one way. It
/// is the base of a pyramid over them.
std::vector<Facet> polygon_of(std::vector<Vec3> points, const Cloud& cloud, const Facet& plane) {
  const Vector normal = cloud.normal_of(plane);
  Vec3 apex = points.front();
  float& raised = normal.x.sign() != 0 ? apex.x : normal.y.sign() != 0 ? apex.y : apex.z;
  raised = raised == 0 ? 1.0F : -raised;
  const int last = static_cast<int>(points.size());
  points.push_back(apex);
  std::vector<Facet> facets = hull_of(Cloud(points));
  std::erase_if(facets, [&](const Facet& facet) { return std::ranges::count(facet, last) > 0; });
  return facets;
}

/// One side of a facet.
struct HalfEdge {
  int from;
  int to;
  int opposite;
  std::size_t facet;

  std::pair<int, int> ends() const { return {std::min(from, to), std::max(from, to)}; }
};

/// From the surface of a solid, or from one side of a polygon.
Polytope from_facets(const std::vector<Vec3>& points, const Cloud& cloud,
                     const std::vector<Facet>& facets, int dimension) {
  Polytope polytope{dimension, {}};
  constexpr Index unused = std::numeric_limits<Index>::max();
  std::vector<Index> indices(points.size(), unused);
  const auto vertex = [&](int point) {
    Index& index = indices[static_cast<std::size_t>(point)];
    if (index == unused) {
      index = static_cast<Index>(polytope.vertices.size());
      polytope.vertices.push_back(points[static_cast<std::size_t>(point)]);
    }
    return index;
  };

  std::vector<HalfEdge> sides;
  sides.reserve(3 * facets.size());
  for (const Facet& facet : facets) {
    for (std::size_t i = 0; i < 3; ++i) {
      sides.push_back({facet[i], facet[(i + 1) % 3], facet[(i + 2) % 3], polytope.faces.size()});
    }
    const Face face{
        {vertex(facet[0]), vertex(facet[1]), vertex(facet[2])}, 3, facet_normal(cloud, facet)};
    polytope.faces.push_back(face);
    if (dimension == 2) {
      polytope.faces.push_back(
          {{face.corners[0], face.corners[2], face.corners[1]}, 3, -face.normal});
    }
  }

  std::ranges::sort(sides, {},
                    [](const HalfEdge& side) { return std::pair(side.ends(), side.from); });
  for (std::size_t i = 0; i < sides.size(); ++i) {
    const HalfEdge& side = sides[i];
    const Point left = polytope.faces[side.facet].normal;
    Point right = -left;
    if (i + 1 < sides.size() && sides[i + 1].ends() == side.ends()) {
      const HalfEdge& twin = sides[++i];
      const Facet facet{side.from, side.to, side.opposite};
      if (dimension == 2 || cloud.side(facet, twin.opposite) == 0) continue;
      right = polytope.faces[twin.facet].normal;
    }
    polytope.edges.push_back({vertex(side.from), vertex(side.to),
                              heading(cloud[side.from], cloud[side.to]), left, right});
  }
  return polytope;
}

/// The vertex i of a box is at its max on each axis whose bit is set in i.
Polytope box_without_vertices() {
  Polytope box{3, {}};
  const auto axis = [](Index i, bool is_positive) {
    Point v;
    v[i] = is_positive ? 1 : -1;
    return v;
  };
  for (Index i = 0; i < 3; ++i) {
    const Index j = (i + 1) % 3;
    const Index k = (i + 2) % 3;
    const Index u = 1U << i;
    const Index v = 1U << j;
    const Index w = 1U << k;
    box.faces.push_back({{u, u | v, u | v | w, u | w}, 4, axis(i, true)});
    box.faces.push_back({{0, w, v | w, v}, 4, axis(i, false)});
    for (const Index from : {0U, v, w, v | w}) {
      Edge edge{from, from | u, axis(i, true), axis(j, (from & v) != 0), axis(k, (from & w) != 0)};
      if (dot(cross(edge.left, edge.right), edge.direction) < 0) std::swap(edge.left, edge.right);
      box.edges.push_back(edge);
    }
  }
  return box;
}

}  // namespace

Polytope polytope_of(const std::vector<Vec3>& points) {
  const Vec3& first = points.front();
  if (std::ranges::count(points, first) == std::ssize(points)) return {0, {first}};
  if (points.size() == 2) return {1, points, {{0, 1, heading(first, points[1])}}};

  const Cloud cloud(points);
  if (const std::vector<Facet> facets = hull_of(cloud); !facets.empty()) {
    return from_facets(points, cloud, facets, 3);
  }
  // These are sorted, so on a line the first and the last are its ends.
  const std::vector<int>& distinct = cloud.distinct();
  for (std::size_t i = 1; i + 1 < distinct.size(); ++i) {
    const Facet plane{distinct.front(), distinct[i], distinct.back()};
    if (facet_normal(cloud, plane) == Point{}) continue;
    return from_facets(
        points, cloud,
        distinct.size() == 3 ? std::vector<Facet>{plane} : polygon_of(points, cloud, plane), 2);
  }
  return polytope_of({points[static_cast<std::size_t>(distinct.front())],
                      points[static_cast<std::size_t>(distinct.back())]});
}

Polytope box_between(const Vec3& min, const Vec3& max) {
  std::vector<Vec3> corners;
  corners.reserve(8);
  for (Index i = 0; i < 8; ++i) {
    corners.push_back({(i & 1U) != 0 ? max.x : min.x, (i & 2U) != 0 ? max.y : min.y,
                       (i & 4U) != 0 ? max.z : min.z});
  }
  if (min.x == max.x || min.y == max.y || min.z == max.z) return polytope_of(corners);
  static const Polytope pattern = box_without_vertices();
  return {3, std::move(corners), pattern.edges, pattern.faces};
}

Foot foot_on(const std::array<Point, 4>& corners, std::size_t count, const Point& normal,
             const Point& point, double size) {
  // Past the tip of a needle, rounding can put a point inside every edge. So the foot is on the
  // face only if it is inside them by more than rounding; if by less, an edge is as near.
  const double clearly = 0x1p-8 * filter_bound * size;
  bool is_over_face = count > 2;
  for (std::size_t i = 0; i < count && is_over_face; ++i) {
    const Point side = corners[i + 1 < count ? i + 1 : 0] - corners[i];
    is_over_face = dot(cross(side, point - corners[i]), normal) > clearly * magnitude(side);
  }
  if (is_over_face) {
    const double height = dot(point - corners[0], normal);
    return {point - normal * height, std::abs(height), 0};
  }

  Foot foot;
  double least = unbounded;
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t next = i + 1 < count ? i + 1 : 0;
    const Point side = corners[next] - corners[i];
    const double along = dot(point - corners[i], side);
    const double whole = dot(side, side);
    const bool is_on_edge = along > 0 && along < whole;
    const std::size_t end = along > 0 ? next : i;
    const Point nearest = is_on_edge ? corners[i] + side * (along / whole) : corners[end];
    const double square = dot(point - nearest, point - nearest);
    if (square >= least) continue;
    least = square;
    foot = {nearest, 0, is_on_edge ? 1 + i : 1 + count + end};
  }
  foot.distance = std::sqrt(least);
  return foot;
}

}  // namespace plumbline::oracle::minkowski

#include "oracle/cgal/mesh.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

#include "oracle/cgal/cast.hpp"
#include "oracle/cgal/detail/checks.hpp"
#include "oracle/cgal/detail/region.hpp"

namespace plumbline::oracle::cgal::mesh {
namespace {

/// A share of a cast's time: no other triangle may be met this much sooner. It allows 32 roundings
/// of a double.
constexpr double allowed_lead = 0x1p-48;

std::vector<Triangle> triangles_of(const MeshData& mesh) {
  const auto vertex = [&](int i) { return mesh.vertices.at(static_cast<std::size_t>(i)); };
  std::vector<Triangle> triangles;
  triangles.reserve(mesh.triangles.size());
  for (const auto& [a, b, c] : mesh.triangles)
    triangles.push_back({vertex(a), vertex(b), vertex(c)});
  return triangles;
}

double size_of_all(const std::vector<Triangle>& triangles) {
  double size = 0;
  for (const auto& [a, b, c] : triangles) size = std::max(size, size_of(a, b, c));
  return size;
}

Triangle3 to_triangle(const Triangle& t) { return {to_point(t.a), to_point(t.b), to_point(t.c)}; }

std::array<Segment3, 3> sides_of(const Triangle3& t) {
  return {{{t[0], t[1]}, {t[1], t[2]}, {t[2], t[0]}}};
}

Point3 nearest_on(const Triangle3& triangle, const Point3& point) {
  if (!triangle.is_degenerate()) {
    Point3 foot = triangle.supporting_plane().projection(point);
    if (triangle.has_on(foot)) return foot;
  }
  Point3 nearest = triangle[0];
  for (const Segment3& side : sides_of(triangle)) {
    const Point3 foot = closest_point_on(side, point);
    if (CGAL::has_smaller_distance_to_point(point, foot, nearest)) nearest = foot;
  }
  return nearest;
}

/// The ends of what a line shares with a triangle. CGAL 5's intersection of a ray with a triangle
/// can return an edge that is in line with the ray, but behind it.
Points shared_points(const Line3& line, const Triangle3& triangle) {
  Points points;
  const auto add = [&](const auto& intersection) {
    if (const auto point = as<Point3>(intersection)) points.push_back(*point);
    if (const auto segment = as<Segment3>(intersection)) {
      points.insert(points.end(), {segment->source(), segment->target()});
    }
  };
  if (!triangle.is_degenerate()) {
    add(CGAL::intersection(line, triangle));
    return points;
  }
  const auto [first, last] = std::minmax({triangle[0], triangle[1], triangle[2]});
  if (first != last) {
    add(CGAL::intersection(line, Segment3(first, last)));
  } else if (line.has_on(first)) {
    points.push_back(first);
  }
  return points;
}

/// The least t at which `from` + t·`dir` is in the triangle.
std::optional<Number> first_time(const Point3& from, const Vector3& dir,
                                 const Triangle3& triangle) {
  if (dir == CGAL::NULL_VECTOR) {
    return nearest_on(triangle, from) == from ? std::optional<Number>(0) : std::nullopt;
  }
  std::vector<Number> times;
  for (const Point3& point : shared_points({from, dir}, triangle)) {
    times.push_back(parameter_of({from, from + dir}, point));
  }
  std::sort(times.begin(), times.end());
  if (times.empty() || times.back() < 0) return std::nullopt;
  return std::max(times.front(), Number(0));
}

/// Whether a ray that starts off the mesh crosses it an odd number of times. Nothing if it meets an
/// edge.
std::optional<bool> crosses_oddly(const Ray3& ray, const std::vector<Triangle3>& triangles) {
  bool is_odd = false;
  for (const Triangle3& triangle : triangles) {
    if (triangle.is_degenerate() || !CGAL::do_intersect(ray, triangle)) continue;
    for (const Segment3& side : sides_of(triangle)) {
      if (CGAL::coplanar(ray.source(), ray.second_point(), side.source(), side.target())) {
        return std::nullopt;
      }
    }
    is_odd = !is_odd;
  }
  return is_odd;
}

/// The lowest index of the triangles that `mover` meets while it moves by `motion`.
std::optional<int> first_met(const Polytopes& polytopes, const std::vector<Triangle>& triangles,
                             const Body& mover, const Vector3& motion) {
  Body swept = moved(mover, motion);
  swept.core.insert(swept.core.end(), mover.core.begin(), mover.core.end());
  const Cuboid3 reach = cuboid_around(swept);
  for (std::size_t i = 0; i < triangles.size(); ++i) {
    const Body target = body_of(Shape(triangles[i]));
    if (CGAL::do_intersect(reach, cuboid_around(target)) && bodies_meet(polytopes, swept, target)) {
      return static_cast<int>(i);
    }
  }
  return std::nullopt;
}

Objection check_triangle(std::optional<int> given, int exact) {
  if (given == exact) return std::nullopt;
  return "the triangle is not CGAL's, " + std::to_string(exact);
}

}  // namespace

Objection first_hit(const MeshData& mesh, const Vec3& from, const Vec3& dir, float max_t,
                    const RayAnswer& answer) {
  const std::vector<Triangle> triangles = triangles_of(mesh);
  std::optional<Number> first;
  int index = 0;
  for (std::size_t i = 0; i < triangles.size(); ++i) {
    const auto t = first_time(to_point(from), to_vector(dir), to_triangle(triangles[i]));
    if (!t || (first && *t >= *first)) continue;
    first = t;
    index = static_cast<int>(i);
  }
  const bool hits = first && (std::isinf(max_t) || *first <= to_number(max_t));
  if (!hits || !answer) return check_decision("hit", answer.has_value(), hits);
  if (!answer->position) return "the hit has no position";
  const double size = *first == 0 ? no_error : std::max(size_of_all(triangles), size_of(from));
  return first_of(
      {check_triangle(answer->triangle, index), check_distance("t", answer->t, *first, 0),
       check_point("position", *answer->position, to_point(from) + to_vector(dir) * *first, size)});
}

Objection closest(const MeshData& mesh, const Vec3& point, const Point& answer) {
  const std::vector<Triangle> triangles = triangles_of(mesh);
  const Point3 start = to_point(point);
  Point3 nearest = nearest_on(to_triangle(triangles.at(0)), start);
  for (const Triangle& triangle : triangles) {
    const Point3 foot = nearest_on(to_triangle(triangle), start);
    if (CGAL::has_smaller_distance_to_point(start, foot, nearest)) nearest = foot;
  }
  return check_point(
      "the point", answer, nearest,
      nearest == start ? no_error : std::max(size_of_all(triangles), size_of(point)));
}

bool contains(const MeshData& mesh, const Vec3& point) {
  const Point3 start = to_point(point);
  std::vector<Triangle3> triangles;
  for (const Triangle& triangle : triangles_of(mesh)) {
    triangles.push_back(to_triangle(triangle));
    if (nearest_on(triangles.back(), start) == start) return true;
  }
  // No plane through the start has more than two of these directions, so one clears every edge.
  for (Number k = 2;; k += 1) {
    if (const auto is_odd = crosses_oddly({start, Vector3(k * k, k, 1)}, triangles)) return *is_odd;
  }
}

bool overlap(const Polytopes& polytopes, const MeshData& mesh, const Shape& shape) {
  return first_met(polytopes, triangles_of(mesh), body_of(shape), CGAL::NULL_VECTOR).has_value();
}

Objection first_impact(const Polytopes& polytopes, const MeshData& mesh, const Shape& shape,
                       const Vec3& motion, const CastAnswer& answer) {
  const std::vector<Triangle> triangles = triangles_of(mesh);
  const Body mover = body_of(shape);
  const Vector3 path = to_vector(motion);
  if (!answer) {
    return check_decision("hit", false, first_met(polytopes, triangles, mover, path).has_value());
  }
  const int named = answer->triangle.value_or(-1);
  if (named < 0 || named >= std::ssize(triangles)) return "the hit names no triangle of the mesh";
  if (Objection objection =
          cast::first_impact(polytopes, shape, triangles[static_cast<std::size_t>(named)], motion,
                             oracle::cast::Impact{answer->t, answer->position, answer->normal})) {
    return objection;
  }
  const Number before = Number(answer->t.value) * (1 - Number(allowed_lead));
  const std::optional<int> sooner = first_met(polytopes, triangles, mover, path * before);
  // Of the triangles that the shape meets at the start, the library names the lowest (MESH-9).
  if (!sooner || (before == 0 && *sooner >= named)) return std::nullopt;
  return "CGAL has the shape meet triangle " + std::to_string(*sooner) + " first";
}

}  // namespace plumbline::oracle::cgal::mesh

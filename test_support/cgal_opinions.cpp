#include "test_support/cgal_opinions.hpp"

#include <CGAL/Gmpq.h>
#include <CGAL/Simple_cartesian.h>
#include <CGAL/intersections.h>
#include <CGAL/squared_distance_3.h>

#include <map>

#include "conform/catalog/catalog.hpp"
#include "conform/operations/shared_types.hpp"

namespace plumbline::peers {
namespace {

using namespace conform;
using Number = CGAL::Gmpq;
using Kernel = CGAL::Simple_cartesian<Number>;
using Point3 = Kernel::Point_3;
using Segment3 = Kernel::Segment_3;

Point3 exact(const Point& p) { return {p.x, p.y, p.z}; }

/// One case's arguments in CGAL's types.
struct Arguments {
  const Value& args;

  template <class T>
  T as(std::size_t i) const {
    return Wire<T>::unpack(args.items().at(i));
  }
  Point3 point(std::size_t i) const { return exact(as<Point>(i)); }
  Kernel::Vector_3 vector(std::size_t i) const { return point(i) - CGAL::ORIGIN; }
  Segment3 segment(std::size_t i) const { return {point(i), point(i + 1)}; }
  Kernel::Triangle_3 triangle(std::size_t i) const {
    return {point(i), point(i + 1), point(i + 2)};
  }
  Kernel::Plane_3 plane(std::size_t i) const {
    const auto given = as<Plane>(i);
    return {given.normal.x, given.normal.y, given.normal.z, -given.d};
  }
  Kernel::Iso_cuboid_3 box(std::size_t i) const {
    const auto given = as<Aabb>(i);
    return {exact(given.position), exact(given.position + given.size)};
  }
};

using Opinion = std::optional<bool>;

/// Whether the oracle's bool, or its hit or miss, is what CGAL decided.
Opinion same_decision(const Value& answer, Opinion cgal) {
  if (!cgal) return {};
  const auto* yes = std::get_if<bool>(&answer.data);
  return *cgal == (yes != nullptr ? *yes : !answer.is_null());
}

/// Whether the oracle's `length`, from doubles, is the root of CGAL's `squared`.
bool is_root(double length, const Number& squared, double scale) {
  const Number error = 0x1p-48 * scale;
  const Number low = std::max(Number(length) - error, Number(0));
  return low * low <= squared && squared <= CGAL::square(Number(length) + error);
}

template <class Path>
Opinion meets_triangle(const Path& path, const Kernel::Triangle_3& triangle) {
  if (path.is_degenerate() || triangle.is_degenerate()) return {};
  // The spec has a path in the triangle's plane miss.
  const auto plane = triangle.supporting_plane();
  if (plane.has_on(path.source()) && plane.has_on(path.point(1))) return false;
  return CGAL::do_intersect(path, triangle);
}

Opinion ray_and_triangle(const Arguments& args, const Value& answer) {
  const Kernel::Ray_3 ray(args.point(0), args.vector(1));
  return same_decision(answer, meets_triangle(ray, args.triangle(2)));
}

Opinion segment_and_triangle(const Arguments& args, const Value& answer) {
  return same_decision(answer, meets_triangle(args.segment(0), args.triangle(2)));
}

Opinion plane_and_ray(const Arguments& args, const Value& answer) {
  const Kernel::Ray_3 ray(args.point(1), args.vector(2));
  if (args.plane(0).is_degenerate() || ray.is_degenerate()) return {};
  return same_decision(answer, CGAL::do_intersect(args.plane(0), ray));
}

Opinion plane_and_segment(const Arguments& args, const Value& answer) {
  if (args.plane(0).is_degenerate()) return {};
  return same_decision(answer, CGAL::do_intersect(args.plane(0), args.segment(1)));
}

Opinion segment_and_surface_of_sphere(const Arguments& args, const Value& answer) {
  const Segment3 segment = args.segment(0);
  if (segment.is_degenerate()) return {};
  const Kernel::Sphere_3 sphere(args.point(2), CGAL::square(Number(args.as<double>(3))));
  const bool wholly_inside =
      sphere.has_on_bounded_side(segment.source()) && sphere.has_on_bounded_side(segment.target());
  const bool reaches = CGAL::squared_distance(sphere.center(), segment) <= sphere.squared_radius();
  return same_decision(answer, reaches && !wholly_inside);
}

Opinion box_and_segment(const Arguments& args, const Value& answer) {
  return same_decision(answer, CGAL::do_intersect(args.box(0), args.segment(1)));
}

Opinion box_and_plane(const Arguments& args, const Value& answer) {
  if (args.plane(1).is_degenerate()) return {};
  return same_decision(answer, CGAL::do_intersect(args.box(0), args.plane(1)));
}

Opinion side_of_plane(const Arguments& args, const Value& answer) {
  return args.plane(0).oriented_side(args.point(1)) == CGAL::sign(std::get<double>(answer.data));
}

Opinion winding(const Arguments& args, const Value& answer) {
  const Point normal = Wire<oracle::PlaneAnswer>::unpack(answer).normal;
  if (args.triangle(0).is_degenerate()) return normal == Point{};
  const Point3 in_front = args.point(0) + (exact(normal) - CGAL::ORIGIN);
  return CGAL::orientation(args.point(0), args.point(1), args.point(2), in_front) == CGAL::NEGATIVE;
}

Opinion distance_to_segment(const Arguments& args, const Value& answer) {
  return is_root(length(std::get<Point>(answer.data) - args.as<Point>(0)),
                 CGAL::squared_distance(args.point(0), args.segment(1)), largest_real(args.args));
}

Opinion distance_between_segments(const Arguments& args, const Value& answer) {
  const auto pair = Wire<std::vector<Point>>::unpack(answer);
  return is_root(length(pair.at(0) - pair.at(1)),
                 CGAL::squared_distance(args.segment(0), args.segment(2)), largest_real(args.args));
}

const std::map<std::string_view, Opinion (*)(const Arguments&, const Value&)>& comparisons() {
  static const std::map<std::string_view, Opinion (*)(const Arguments&, const Value&)> all{
      {"aabb.intersects_plane", box_and_plane},
      {"aabb.intersects_segment", box_and_segment},
      {"geometry3d.get_closest_point_to_segment", distance_to_segment},
      {"geometry3d.get_closest_points_between_segments", distance_between_segments},
      {"geometry3d.ray_intersects_triangle", ray_and_triangle},
      {"geometry3d.segment_intersects_sphere", segment_and_surface_of_sphere},
      {"geometry3d.segment_intersects_triangle", segment_and_triangle},
      {"plane.distance_to", side_of_plane},
      {"plane.from_points", winding},
      {"plane.intersects_ray", plane_and_ray},
      {"plane.intersects_segment", plane_and_segment},
  };
  return all;
}

}  // namespace

std::vector<const Operation*> operations_in_cgal() {
  std::vector<const Operation*> all;
  for (const auto& [name, comparison] : comparisons()) all.push_back(find_operation(name));
  return all;
}

Value answer_as_cgal_would(const Case& request) {
  oracle::Conventions closed;
  closed.aabb_plane_contact = oracle::PlaneContact::both_sides;
  closed.plane_lying_in = oracle::InPlane::start;
  closed.sphere_inside_start = oracle::InsideStart::exit;
  closed.sphere_tangent = oracle::Outcome::hit;
  closed.triangle_start_on = oracle::Outcome::hit;
  return request.operation->rule(request.args, without_cutoffs(closed)).answer;
}

std::optional<bool> cgal_agrees(const Case& request, const Value& answer) {
  return comparisons().at(request.operation->name)({request.args}, answer);
}

}  // namespace plumbline::peers

// The oracle's decisions against CGAL's exact kernel, wherever that has the same question.

#include <CGAL/Gmpq.h>
#include <CGAL/Simple_cartesian.h>
#include <CGAL/intersections.h>
#include <CGAL/squared_distance_3.h>

#include <functional>

#include "conform/catalog/catalog.hpp"
#include "conform/generators/suite.hpp"
#include "conform/operations/wire_types.hpp"
#include "tests/support/support.hpp"

namespace plumbline::conform::testing {
namespace {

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

/// CGAL's answer, or nothing where the input is degenerate in a way that it does not allow.
using Opinion = std::optional<bool>;

/// Calls `agrees` with each case and the oracle's answer. CGAL's shapes are closed and it has no
/// cutoffs, so the oracle is asked under such conventions.
void expect_agreement(std::string_view op,
                      const std::function<Opinion(const Arguments&, const Value&)>& agrees) {
  const Profile closed = profile_with({{"triangle_start_on", "hit"},
                                       {"sphere_tangent", "hit"},
                                       {"sphere_inside_start", "exit"},
                                       {"aabb_plane_contact", "both sides"},
                                       {"plane_lying_in", "start"}});
  const Operation& operation = *find_operation(op);
  constexpr auto families = all_families();
  CaseStream stream(operation, {families.begin(), families.end()}, Level::standard, test_seed());
  std::size_t drawn = 0;
  std::size_t compared = 0;
  for (auto group = stream.next(); !group.empty(); group = stream.next()) {
    for (const Case& request : group) {
      const Value answer =
          operation.rule(request.args, without_cutoffs(closed.everywhere.conventions)).answer;
      const Opinion opinion = agrees({request.args}, answer);
      ++drawn;
      if (!opinion) continue;
      ++compared;
      ASSERT_TRUE(*opinion) << describe(request, {Reply::Status::result, answer});
    }
  }
  EXPECT_GT(compared, drawn * 3 / 4);
}

void expect_same_decision(std::string_view op,
                          const std::function<Opinion(const Arguments&)>& cgal) {
  expect_agreement(op, [&](const Arguments& args, const Value& answer) -> Opinion {
    const auto* yes = std::get_if<bool>(&answer.data);
    const Opinion opinion = cgal(args);
    if (!opinion) return {};
    return *opinion == (yes != nullptr ? *yes : !answer.is_null());
  });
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

TEST(CgalAgrees, OnRaysAndSegmentsAgainstTriangles) {
  expect_same_decision("geometry3d.ray_intersects_triangle", [](const Arguments& args) {
    return meets_triangle(Kernel::Ray_3(args.point(0), args.vector(1)), args.triangle(2));
  });
  expect_same_decision("geometry3d.segment_intersects_triangle", [](const Arguments& args) {
    return meets_triangle(args.segment(0), args.triangle(2));
  });
}

TEST(CgalAgrees, OnRaysAndSegmentsAgainstPlanes) {
  expect_same_decision("plane.intersects_ray", [](const Arguments& args) -> Opinion {
    const Kernel::Ray_3 ray(args.point(1), args.vector(2));
    if (args.plane(0).is_degenerate() || ray.is_degenerate()) return {};
    return CGAL::do_intersect(args.plane(0), ray);
  });
  expect_same_decision("plane.intersects_segment", [](const Arguments& args) -> Opinion {
    if (args.plane(0).is_degenerate()) return {};
    return CGAL::do_intersect(args.plane(0), args.segment(1));
  });
}

TEST(CgalAgrees, OnSegmentsAgainstTheSurfaceOfASphere) {
  expect_same_decision(
      "geometry3d.segment_intersects_sphere", [](const Arguments& args) -> Opinion {
        const Segment3 segment = args.segment(0);
        if (segment.is_degenerate()) return {};
        const Kernel::Sphere_3 sphere(args.point(2), CGAL::square(Number(args.as<double>(3))));
        const bool wholly_inside = sphere.has_on_bounded_side(segment.source()) &&
                                   sphere.has_on_bounded_side(segment.target());
        return !wholly_inside &&
               CGAL::squared_distance(sphere.center(), segment) <= sphere.squared_radius();
      });
}

TEST(CgalAgrees, OnBoxesAgainstSegmentsAndPlanes) {
  expect_same_decision("aabb.intersects_segment", [](const Arguments& args) -> Opinion {
    return CGAL::do_intersect(args.box(0), args.segment(1));
  });
  expect_same_decision("aabb.intersects_plane", [](const Arguments& args) -> Opinion {
    if (args.plane(1).is_degenerate()) return {};
    return CGAL::do_intersect(args.box(0), args.plane(1));
  });
}

TEST(CgalAgrees, OnSidesAndWinding) {
  expect_agreement("plane.distance_to", [](const Arguments& args, const Value& answer) -> Opinion {
    return args.plane(0).oriented_side(args.point(1)) == CGAL::sign(std::get<double>(answer.data));
  });
  expect_agreement("plane.from_points", [](const Arguments& args, const Value& answer) -> Opinion {
    const Point normal = Wire<oracle::PlaneAnswer>::unpack(answer).normal;
    if (args.triangle(0).is_degenerate()) return normal == Point{};
    const Point3 in_front = args.point(0) + (exact(normal) - CGAL::ORIGIN);
    return CGAL::orientation(args.point(0), args.point(1), args.point(2), in_front) ==
           CGAL::NEGATIVE;
  });
}

TEST(CgalAgrees, OnTheDistancesOfClosestPoints) {
  expect_agreement("geometry3d.get_closest_point_to_segment",
                   [](const Arguments& args, const Value& answer) -> Opinion {
                     return is_root(length(std::get<Point>(answer.data) - args.as<Point>(0)),
                                    CGAL::squared_distance(args.point(0), args.segment(1)),
                                    largest_real(args.args));
                   });
  expect_agreement("geometry3d.get_closest_points_between_segments",
                   [](const Arguments& args, const Value& answer) -> Opinion {
                     const auto pair = Wire<std::vector<Point>>::unpack(answer);
                     return is_root(length(pair.at(0) - pair.at(1)),
                                    CGAL::squared_distance(args.segment(0), args.segment(2)),
                                    largest_real(args.args));
                   });
}

}  // namespace
}  // namespace plumbline::conform::testing

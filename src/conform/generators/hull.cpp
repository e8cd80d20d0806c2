#include "conform/generators/hull.hpp"

#include "conform/generators/body.hpp"

namespace plumbline::conform::generate {
namespace {

/// Outside `many`, no list is longer.
constexpr std::size_t most_solid_points = 64;

/// A blend of one to four of the points: a repeat, or often a point within an edge or a face.
Point blend_among(ShapeDraw& draw, const std::vector<Point>& points) {
  Point blend = points[draw.random.index(points.size())];
  for (int more = draw.random.pick({0, 1, 1, 1, 2, 2, 3}); more > 0; --more) {
    const Point& other = points[draw.random.index(points.size())];
    blend = blend + (other - blend) * draw.fraction();
  }
  return blend;
}

}  // namespace

std::tuple<std::vector<Vec3>> points_of_a_solid(Draw& draw) {
  Random& random = draw.random;
  ShapeDraw shapes(draw, {ShapeKind::hull}, {ShapeKind::point}, false);
  const ShapeKind kind = random.pick({ShapeKind::hull, ShapeKind::hull, ShapeKind::box});
  const std::vector<Point> corners = any_body(shapes, {kind}, nullptr).corners();
  std::vector<Point> points = corners;
  for (int more = random.one_in(4) ? 0 : random.integer(1, 16);
       more > 0 && points.size() < most_solid_points; --more) {
    // A little beyond a face, it is a corner that a builder with a tolerance loses.
    const bool stands_out = draw.style() == Style::sliver || draw.style() == Style::cutoff;
    const Point blend = blend_among(shapes, corners);
    points.push_back(stands_out ? blend * (1 + draw.slight()) : blend);
  }
  random.shuffle(points);
  const Point place = shapes.place();
  std::vector<Vec3> list;
  list.reserve(points.size());
  for (const Point& point : points) list.push_back(in_floats(place + point));
  return list;
}

std::tuple<std::vector<Vec3>> many_extreme_points(Draw& draw, std::size_t count) {
  ShapeDraw shapes(draw, {ShapeKind::hull, count}, {ShapeKind::point}, false);
  const Point place = shapes.place();
  const double radius = 2 * shapes.size();
  std::vector<Vec3> list(count);
  for (Vec3& point : list) {
    const Point way{draw.random.real(-1, 1), draw.random.real(-1, 1), draw.random.real(-1, 1)};
    point = in_floats(place + normalized(way) * radius);
  }
  return list;
}

}  // namespace plumbline::conform::generate

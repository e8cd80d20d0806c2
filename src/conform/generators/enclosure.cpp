#include "conform/generators/enclosure.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "conform/generators/body.hpp"
#include "conform/generators/classify.hpp"
#include "conform/generators/transform.hpp"

namespace plumbline::conform::generate {
namespace {

using Cloud = std::vector<Point>;

/// Points of one sphere about the origin, or of one circle of it. On a lattice that is exact.
Cloud round_cloud(Draw& draw, bool is_circle) {
  Random& random = draw.random;
  const std::array<Point, 3> legs = draw.tripod().legs;
  // Whole numbers whose squares sum to 25, or to 9.
  std::array<double, 3> weights{};
  Cloud points;
  for (int missing = random.integer(3, 12); missing > 0; --missing) {
    if (is_circle) {
      weights = random.pick<std::array<double, 3>>({{5, 0, 0}, {0, 5, 0}, {3, 4, 0}, {4, 3, 0}});
    } else {
      weights = random.pick<std::array<double, 3>>({{3, 0, 0}, {1, 2, 2}, {1, 2, 2}});
      random.shuffle(weights);
    }
    Point& point = points.emplace_back();
    for (std::size_t i = 0; i < 3; ++i) {
      point = point + legs.at(i) * (weights.at(i) * random.sign() / 4);
    }
  }
  return points;
}

/// In so many dimensions, from none to three. `thickness` multiplies the others.
Cloud flat_cloud(ShapeDraw& draw, std::size_t dimensions, double thickness) {
  const std::array axes{draw.vector(), draw.vector(), draw.vector()};
  Cloud points(static_cast<std::size_t>(draw.random.integer(2, 10)));
  for (Point& point : points) {
    for (std::size_t i = 0; i < axes.size(); ++i) {
      const double weight =
          draw.on_grid() ? draw.random.integer(-2, 2) / 2.0 : draw.random.real(-1, 1);
      point = point + axes.at(i) * (weight * (i < dimensions ? 1 : thickness));
    }
  }
  return points;
}

/// One, two, three or four points may decide the smallest sphere, so short lists are common.
Cloud plain_cloud(ShapeDraw& draw) {
  if (draw.random.one_in(2)) return any_body(draw, {ShapeKind::hull}, nullptr).corners();
  Cloud points(draw.random.pick<std::size_t>({1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 6, 8}));
  for (Point& point : points) point = draw.vector() * 2;
  return points;
}

Cloud any_cloud(ShapeDraw& draw) {
  Random& random = draw.random;
  const Style style = draw.style();
  if (style == Style::sliver && !random.one_in(3)) {
    const std::size_t dimensions = 1 + random.index(2);
    return flat_cloud(draw, dimensions, draw.draw.slight());
  }
  if (style == Style::degenerate && !random.one_in(4)) return flat_cloud(draw, random.index(3), 0);
  if (style == Style::general && draw.on_grid() && random.one_in(6)) {
    return flat_cloud(draw, 1 + random.index(2), 0);
  }
  if (random.one_in(style == Style::general ? 6 : 4) != (style == Style::general)) {
    return plain_cloud(draw);
  }
  Cloud points = round_cloud(draw.draw, random.one_in(3));
  // Rounding then decides little, and each point is a candidate.
  if (style == Style::sliver || style == Style::cutoff) {
    for (Point& point : points) point = point * (1 + draw.draw.slight());
  }
  return points;
}

/// Where a cloud's own origin goes. A builder that starts from zero, or from the least positive
/// float, fails only where the points are all to one side of the origin.
Point place_for(ShapeDraw& draw, const Cloud& points) {
  Point place = draw.place();
  if (draw.random.one_in(2)) return place;
  const double side = draw.random.pick({-1.0, -1.0, 1.0});
  const double gap = draw.size() * draw.random.pick({1.0, 1.0, 8.0});
  for (std::size_t axis = 0; axis < 3; ++axis) {
    double reach = 0;
    for (const Point& point : points) reach = std::max(reach, -side * point[axis]);
    place[axis] = side * (std::abs(place[axis]) + reach + gap);
  }
  return place;
}

std::vector<Vec3> placed(ShapeDraw& draw, const Cloud& points) {
  const Point place = place_for(draw, points);
  std::vector<Vec3> list;
  list.reserve(points.size());
  for (const Point& point : points) list.push_back(in_floats(place + point));
  return list;
}

/// Mostly a scale, a rotation and a move, as a scene's node has: the scale is uniform or longest on
/// any one axis, and may mirror. Otherwise it shears, or the style makes it singular or nearly so.
Transform node_transform(ShapeDraw& draw) {
  Random& random = draw.random;
  const Family family = draw.draw.family();
  const bool is_usual =
      draw.style() == Style::general && family != Family::mixed && family != Family::extreme;
  if (random.one_in(is_usual ? 8 : 3) == is_usual) {
    return std::get<Transform>(transform_and_local_point(draw.draw));
  }
  const auto factor = [&] {
    return draw.on_grid() ? random.pick({0.25, 0.5, 1.0, 1.5, 2.0, 3.0}) : random.spread(-2, 2);
  };
  Point scale{factor(), factor(), factor()};
  if (random.one_in(4)) scale = Point{1, 1, 1} * random.pick({1.0, scale.x});
  if (random.one_in(4)) scale[random.index(3)] *= -1;
  const Turn turn = draw.turn();
  // A parent's scale acts after its child's rotation, and that shears.
  const bool scales_last = random.one_in(10);
  Transform transform{{}, in_floats(draw.place())};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    Point column;
    column[axis] = scales_last ? 1 : scale[axis];
    column = turn(column * (draw.is_exact() ? turn.grain() : 1));
    if (scales_last) column = {column.x * scale.x, column.y * scale.y, column.z * scale.z};
    transform.basis.columns.at(axis) = in_floats(column);
  }
  return transform;
}

/// A model's own shape is often about its origin.
Body local_body(ShapeDraw& draw, ShapeKind kind) {
  Body body = any_body(draw, {kind}, nullptr);
  if (!draw.random.one_in(4)) body.position = draw.random.one_in(2) ? draw.vector() : draw.place();
  return body;
}

}  // namespace

std::tuple<Sphere, Sphere> spheres_to_merge(Draw& draw) {
  const auto [a, b] = volume_and_figure(draw, ShapeKind::sphere, ShapeKind::sphere).args;
  std::array spheres{std::get<Sphere>(a), std::get<Sphere>(b)};
  if (draw.style() == Style::general && draw.random.one_in(3)) {
    spheres[1].center = in_floats(Point(spheres[1].center) + draw.offset() * 2);
  }
  draw.random.shuffle(spheres);
  return {spheres[0], spheres[1]};
}

std::tuple<std::vector<Vec3>> points_to_enclose(Draw& draw) {
  ShapeDraw shapes(draw, {ShapeKind::point}, {ShapeKind::point}, false);
  Cloud points = any_cloud(shapes);
  // A mesh repeats a vertex for each face that it is in.
  if (points.size() <= 16 && draw.random.one_in(draw.style() == Style::degenerate ? 2 : 6)) {
    for (int more = draw.random.integer(1, 6); more > 0; --more) {
      points.push_back(Point(points[draw.random.index(points.size())]));
    }
  }
  draw.random.shuffle(points);
  return placed(shapes, points);
}

std::tuple<std::vector<Vec3>> many_points_to_enclose(Draw& draw, std::size_t count) {
  ShapeDraw shapes(draw, {ShapeKind::hull, count}, {ShapeKind::point}, false);
  const Facing facing{{}, draw.random.index(3), draw.random.sign()};
  return placed(shapes, spiked_ball(shapes, facing, count));
}

std::tuple<Sphere, Transform> sphere_and_transform(Draw& draw) {
  ShapeDraw shapes(draw, {ShapeKind::sphere}, {ShapeKind::point}, false);
  const Body body = local_body(shapes, ShapeKind::sphere);
  return {{in_floats(body.position), rounded(body.radius)}, node_transform(shapes)};
}

std::tuple<Bounds, Transform> bounds_and_transform(Draw& draw) {
  ShapeDraw shapes(draw, {ShapeKind::bounds}, {ShapeKind::point}, false);
  const Body body = local_body(shapes, ShapeKind::bounds);
  return {{in_floats(body.position + body.points.front()),
           in_floats(body.position + body.points.back())},
          node_transform(shapes)};
}

}  // namespace plumbline::conform::generate

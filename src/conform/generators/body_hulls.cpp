// The points of hulls: clouds, and the boxes, prisms and pyramids that levels are built of.

#include <algorithm>

#include "conform/generators/body.hpp"
#include "conform/generators/many.hpp"

namespace plumbline::conform::generate {
namespace {

/// Most hulls in games have few points. One in twelve here has up to as many as engines allow.
int any_point_count(Random& random) {
  return random.one_in(12) ? random.integer(17, 64) : random.integer(4, 16);
}

/// Points about the unit ball. The first four are far from any one plane.
std::vector<Point> unit_cloud(ShapeDraw& draw) {
  Random& random = draw.random;
  std::vector<Point> points{{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}};
  if (!draw.on_grid()) {
    for (Point& point : points) point = normalized(point + draw.draw.unit() * 0.75);
  }
  const auto half_steps = [&] { return random.integer(-2, 2) / 2.0; };
  for (int missing = any_point_count(random) - 4; missing > 0; --missing) {
    points.push_back(draw.on_grid() ? Point{half_steps(), half_steps(), half_steps()}
                                    : draw.draw.unit());
  }
  return points;
}

/// A convex polygon in the XY plane, within the unit square.
std::vector<Point> unit_outline(ShapeDraw& draw) {
  if (draw.on_grid()) {
    using Outline = std::vector<Point>;
    Outline half =
        draw.random.pick<Outline>({{{1, 1, 0}, {1, -1, 0}},
                                   {{1, 0, 0}, {0, 1, 0}},
                                   {{1, 0, 0}, {0.5, 1, 0}, {-0.5, 1, 0}},
                                   {{1, 0.5, 0}, {0.5, 1, 0}, {-0.5, 1, 0}, {-1, 0.5, 0}}});
    Outline whole = half;
    for (const Point& point : half) whole.push_back(-point);
    // Half of a square makes a ramp.
    if (whole.size() == 4 && draw.random.one_in(3)) whole.pop_back();
    return whole;
  }
  std::vector<Point> outline(
      static_cast<std::size_t>(std::max(3, any_point_count(draw.random) / 2)));
  for (std::size_t i = 0; i < outline.size(); ++i) {
    outline[i] = around_circle(static_cast<double>(i) / static_cast<double>(outline.size()));
  }
  return outline;
}

/// A prism, a pyramid or two pyramids base to base, along any axis.
std::vector<Point> unit_solid(ShapeDraw& draw) {
  const Point top{0, 0, 1};
  const int form = draw.random.integer(0, 3);
  std::vector<Point> points;
  for (const Point& point : unit_outline(draw)) {
    points.push_back(form == 0 ? point : point - top);
    if (form >= 2) points.push_back(point + top);
  }
  if (form < 2) points.push_back(top);
  if (form == 0) points.push_back(-top);
  const std::size_t axis = draw.random.index(3);
  for (Point& point : points) point = {point[axis], point[(axis + 1) % 3], point[(axis + 2) % 3]};
  return points;
}

/// A cube, at times with more points in its faces and edges, as a mesh's vertices are.
std::vector<Point> unit_cube(Random& random) {
  std::vector<Point> points = cuboid_corners({1, 1, 1});
  for (int more = random.pick({0, 0, random.integer(1, 8)}); more > 0; --more) {
    const Point corner = points[random.index(8)];
    points.push_back((corner + points[random.index(8)]) / 2);
  }
  return points;
}

}  // namespace

std::vector<Point> any_hull_points(ShapeDraw& draw, const Facing& facing) {
  Random& random = draw.random;
  const int form = random.integer(0, draw.on_grid() ? 3 : 5);
  std::vector<Point> points = form == 0   ? unit_cube(random)
                              : form <= 2 ? unit_solid(draw)
                                          : unit_cloud(draw);
  random.shuffle(points);
  if (form > 2 && draw.style() != Style::general) level(points, 1 + random.index(3), facing);
  const Point half{draw.size(), draw.size(), draw.size()};
  for (Point& point : points) point = {point.x * half.x, point.y * half.y, point.z * half.z};
  return points;
}

std::vector<Point> spiked_ball(ShapeDraw& draw, const Facing& facing, std::size_t count) {
  const double radius = draw.size();
  Point pole;
  pole[facing.up] = facing.side * radius;
  // With the opposite pole in the hull, so is the whole axis of the spike.
  std::vector<Point> points{-pole};
  const bool is_filled = draw.random.one_in(3);
  while (points.size() + 1 < count) {
    const double share = is_filled ? draw.random.real(0.5, 1) : 1;
    points.push_back(draw.draw.unit() * (share * radius));
  }
  points.push_back(pole * 2);
  return points;
}

}  // namespace plumbline::conform::generate

#include "conform/generators/body.hpp"

#include <algorithm>
#include <cmath>

#include "conform/generators/body_frusta.hpp"

namespace plumbline::conform::generate {
namespace {

/// As a share of a body's size. Corners this near the farthest are level with it, but for the
/// rounding of a quaternion.
constexpr double level_within = 0x1p-21;

/// An engine may be given a hull's pose, or points that have it applied already.
oracle::HullPoints stored_hull(ShapeDraw& draw, const Body& body) {
  const bool has_rotation = draw.has_scaled_quaternions() || draw.random.one_in(2);
  const bool has_position = has_rotation || draw.random.one_in(2);
  oracle::HullPoints hull;
  if (has_position) hull.position = in_floats(body.position);
  if (has_rotation) hull.rotation = draw.quat_of(body.turn);
  for (const Point& point : has_rotation ? body.points : body.corners()) {
    hull.points.push_back(in_floats(has_position ? point : body.position + point));
  }
  return hull;
}

/// A degenerate one is often empty.
Bounds stored_bounds(ShapeDraw& draw, const Body& body) {
  Point half = body.points.back();
  if (draw.style() == Style::degenerate && draw.random.one_in(3)) {
    const std::size_t axis = draw.random.index(3);
    half[axis] = -draw.size();
  }
  return {in_floats(body.position - half), in_floats(body.position + half)};
}

}  // namespace

std::vector<Point> Body::corners() const {
  std::vector<Point> turned(points.size());
  std::ranges::transform(points, turned.begin(), turn);
  return turned;
}

double Body::reach(const Point& direction) const {
  double farthest = dot(turn(points.front()), direction);
  for (const Point& point : points) farthest = std::max(farthest, dot(turn(point), direction));
  return (farthest + radius * length(direction)) / dot(direction, direction);
}

std::vector<Point> Body::feature(const Point& direction) const {
  std::vector<Point> found = corners();
  double farthest = dot(found.front(), direction);
  double size = 0;
  for (const Point& corner : found) {
    farthest = std::max(farthest, dot(corner, direction));
    size = std::max(size, magnitude(corner));
  }
  const double least = farthest - level_within * size * length(direction);
  std::erase_if(found, [&](const Point& corner) { return dot(corner, direction) < least; });
  return found;
}

std::array<Point, 6> Body::inward_normals() const {
  const auto slope = [](const Point& edge) { return edge.z > 0 ? edge / edge.z : Point{}; };
  const Point low = slope(points[4] - points[0]);
  const Point high = slope(points[7] - points[3]);
  return {
      {{1, 0, -low.x}, {-1, 0, high.x}, {0, 1, -low.y}, {0, -1, high.y}, {0, 0, 1}, {0, 0, -1}}};
}

std::array<Point, 6> Body::outward_normals() const {
  std::array<Point, 6> normals = inward_normals();
  for (Point& normal : normals) normal = turn(normal * -turn.grain());
  return normals;
}

Point Body::middle() const {
  Point sum;
  for (const Point& point : points) sum = sum + point;
  return turn(sum / static_cast<double>(points.size()));
}

void Body::scale(double factor) {
  for (Point& point : points) point = point * factor;
  radius *= factor;
}

Shape shape_of(ShapeDraw& draw, const Body& body) {
  const auto corner = [&](std::size_t i) {
    return in_floats(body.position + body.turn(body.points.at(i)));
  };
  switch (body.kind) {
    case ShapeKind::capsule:
      return Capsule{corner(0), corner(1), rounded(body.radius)};
    case ShapeKind::box:
      return Box{in_floats(body.position), in_floats(body.points.back()), draw.quat_of(body.turn)};
    case ShapeKind::triangle:
      return Triangle{corner(0), corner(1), corner(2)};
    case ShapeKind::hull:
      return stored_hull(draw, body);
    default:
      return Sphere{corner(0), rounded(body.radius)};
  }
}

Target target_of(ShapeDraw& draw, const Body& body) {
  if (body.kind == ShapeKind::bounds) return stored_bounds(draw, body);
  if (body.kind == ShapeKind::frustum) return any_frustum_of(draw, body);
  return std::visit([](auto shape) -> Target { return shape; }, shape_of(draw, body));
}

}  // namespace plumbline::conform::generate

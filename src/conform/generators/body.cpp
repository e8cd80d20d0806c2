#include "conform/generators/body.hpp"

#include <algorithm>
#include <cmath>

namespace plumbline::conform::generate {
namespace {

/// As a share of a body's size. Corners this near the farthest are level with it, but for the
/// rounding of a quaternion.
constexpr double level_within = 0x1p-21;

/// Adding zero turns -0 into +0, which leaves the signs of zeros to the `zeros` family.
Vec3 stored(const Point& point) { return rounded(point + Point{}); }

/// An engine may be given a hull's pose, or points that have it applied already.
oracle::HullPoints stored_hull(ShapeDraw& draw, const Body& body) {
  const bool has_rotation = draw.has_scaled_quaternions() || draw.random.one_in(2);
  const bool has_position = has_rotation || draw.random.one_in(2);
  oracle::HullPoints hull;
  if (has_position) hull.position = stored(body.position);
  if (has_rotation) hull.rotation = draw.quat_of(body.turn);
  for (const Point& point : has_rotation ? body.points : body.corners()) {
    hull.points.push_back(stored(has_position ? point : body.position + point));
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
  return {stored(body.position - half), stored(body.position + half)};
}

/// Takes away a side, or makes the frustum flat or empty.
void open_or_close(ShapeDraw& draw, Frustum& frustum) {
  Random& random = draw.random;
  const HalfSpace other = frustum.planes.at(random.index(6));
  const HalfSpace reversed{-other.normal, -other.w};
  const HalfSpace beyond{reversed.normal, rounded(reversed.w - draw.size())};
  const HalfSpace no_normal{{}, rounded(random.integer(-1, 1))};
  const HalfSpace replacement = random.pick({other, other, reversed, beyond, no_normal});
  frustum.planes.at(random.index(6)) = replacement;
}

Frustum stored_frustum(ShapeDraw& draw, const Body& body) {
  const std::array<Point, 6> inward = body.inward_normals();
  const std::vector<Point> corners = body.corners();
  Frustum frustum;
  for (std::size_t i = 0; i < inward.size(); ++i) {
    Point normal = body.turn(inward.at(i) * body.turn.grain());
    if (!draw.is_exact()) normal = normalized(normal);
    const Point on_side = body.position + (i % 2 == 0 ? corners.front() : corners.back());
    frustum.planes.at(i) = {stored(normal), rounded(0 - dot(stored(normal), on_side))};
  }
  if (draw.style() == Style::degenerate && draw.random.one_in(2)) open_or_close(draw, frustum);
  return frustum;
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
  const Point widening = points[7] - points[3];
  const Point slope = widening.z > 0 ? widening / widening.z : Point{};
  return {{{1, 0, slope.x},
           {-1, 0, slope.x},
           {0, 1, slope.y},
           {0, -1, slope.y},
           {0, 0, 1},
           {0, 0, -1}}};
}

Shape shape_of(ShapeDraw& draw, const Body& body) {
  const auto corner = [&](std::size_t i) {
    return stored(body.position + body.turn(body.points.at(i)));
  };
  switch (body.kind) {
    case ShapeKind::capsule:
      return Capsule{corner(0), corner(1), rounded(body.radius)};
    case ShapeKind::box:
      return Box{stored(body.position), stored(body.points.back()), draw.quat_of(body.turn)};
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
  if (body.kind == ShapeKind::frustum) return stored_frustum(draw, body);
  return std::visit([](auto shape) -> Target { return shape; }, shape_of(draw, body));
}

}  // namespace plumbline::conform::generate

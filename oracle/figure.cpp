#include "oracle/figure.hpp"

#include <cmath>
#include <utility>

#include "oracle/bounds.hpp"

namespace plumbline::oracle::figures {
namespace {

/// The sign of a `distance` in doubles, which numbers of that `size` gave. Near zero, and where
/// doubles overflowed, it is what `exactly` returns.
template <class Exactly>
int sign_of(double distance, double size, const Exactly& exactly) {
  constexpr double least_normal = 0x1p-126;
  if (std::abs(distance) > minkowski::filter_bound * std::max(size, least_normal)) {
    return distance > 0 ? 1 : -1;
  }
  return exactly();
}

/// The sign of `rational` + `factor`·√`square`.
int sign_with_root(const Exact& rational, const Exact& factor, const Exact& square) {
  return Surd(0, square, 1).sign_of(rational, -factor);
}

/// The size at which a corner's place along a unit vector is measured against something of `size`.
/// A frustum's planes move at the size of the corner, and the corner moves with them.
double scale_along(const Point& direction, const Corner& corner, double size) {
  double gain = 0;
  for (const Point& move : corner.play) gain += std::abs(dot(direction, move));
  return std::max({size, corner.size, gain * corner.size});
}

Leeway depth_in_sphere(const Figure& sphere, const Corner& corner, double radius) {
  const Corner& center = sphere.corners.front();
  const Point offset = corner.at - center.at;
  const double distance = length(offset);
  const double depth = sphere.radius - radius - distance;
  const int sign = sign_of(depth, std::max(sphere.size, corner.size), [&] {
    return sign_with_root((Exact(sphere.radius) - radius) * corner.weight, -1,
                          squared(corner.weighted - center.weighted * corner.weight));
  });
  const Point outward = distance > 0 ? offset / distance : offset;
  return {sign, std::abs(depth), scale_along(outward, corner, sphere.size)};
}

/// Adds the box of all `center` + Σ u[i]·`axes`[i] / `norm` with `low`[i] ≤ u[i] ≤ `high`[i]. The
/// axes are perpendicular, and `norm` long.
void add_box(Figure& figure, const Vector& center, const std::array<Vector, 3>& axes,
             const Exact& norm, const Vec3& low, const Vec3& high) {
  figure.size = figure.body->scale();
  figure.walls.reserve(6);
  for (std::size_t i = 0; i < 3; ++i) {
    const Exact level = dot(axes.at(i), center);
    figure.walls.emplace_back(axes.at(i), -level - norm * low[i], figure.size);
    figure.walls.emplace_back(axes.at(i) * -1, level + norm * high[i], figure.size);
  }
  figure.corners.reserve(8);
  for (const float x : {low.x, high.x}) {
    for (const float y : {low.y, high.y}) {
      const Vector edge = center * norm + axes[0] * x + axes[1] * y;
      for (const float z : {low.z, high.z}) {
        figure.corners.emplace_back(edge + axes[2] * z, norm, figure.size);
      }
    }
  }
}

const Bounds& not_empty(const Bounds& bounds) {
  require(!bounds::is_inverted(bounds), "a bounds is empty");
  return bounds;
}

/// Adds the point where three walls meet, if it is in all the others. `along` is the cross product
/// of the first two normals.
void add_corner(Figure& figure, Wall& a, Wall& b, Wall& c, const Vector& along) {
  const Exact volume = dot(along, c.normal);
  if (volume.sign() == 0) return;
  // Cramer's rule.
  const std::array edges{cross(b.normal, c.normal), cross(c.normal, a.normal), along};
  const Vector weighted = (edges[0] * a.w + edges[1] * b.w + edges[2] * c.w) * -volume.sign();
  const Exact weight = abs(volume);
  const auto excludes = [&](const Wall& wall) {
    if (&wall == &a || &wall == &b || &wall == &c) return false;
    return (dot(wall.normal, weighted) + wall.w * weight).sign() < 0;
  };
  if (std::ranges::any_of(figure.walls, excludes)) return;
  Corner& corner = figure.corners.emplace_back(weighted, weight);
  corner.play = {to_point(edges[0], volume) * a.steepness, to_point(edges[1], volume) * b.steepness,
                 to_point(edges[2], volume) * c.steepness};
  for (Wall* wall : {&a, &b, &c}) {
    wall->face_size = std::min(wall->face_size.value_or(unbounded), corner.size);
  }
}

/// Whether one can go on for ever along a direction that is not zero, one way or the other.
bool is_endless(const std::vector<Wall>& walls, const Vector& direction) {
  bool stops_ahead = false;
  bool stops_behind = false;
  for (const Wall& wall : walls) {
    const int slope = dot(wall.normal, direction).sign();
    stops_ahead = stops_ahead || slope < 0;
    stops_behind = stops_behind || slope > 0;
  }
  return !stops_ahead || !stops_behind;
}

// A region with a corner is unbounded exactly if it is so along a line where two planes meet.
void add_corners(Figure& figure, Figure::Extent extent) {
  constexpr std::string_view not_a_shape = "a frustum is unbounded or empty";
  const bool may_be_any = extent == Figure::Extent::any;
  std::vector<Wall>& walls = figure.walls;
  figure.corners.reserve(8);
  for (auto a = walls.begin(); a != walls.end(); ++a) {
    for (auto b = a + 1; b != walls.end(); ++b) {
      const Vector along = cross(a->normal, b->normal);
      if (along.is_zero()) continue;
      require(may_be_any || !is_endless(walls, along), not_a_shape);
      for (auto c = b + 1; c != walls.end(); ++c) add_corner(figure, *a, *b, *c, along);
    }
  }
  if (may_be_any) return;
  require(!figure.corners.empty(), not_a_shape);
  for (const Corner& corner : figure.corners) figure.size = std::max(figure.size, corner.size);
}

}  // namespace

bool operator<(const Leeway& a, const Leeway& b) {
  if (a.sign != b.sign) return a.sign < b.sign;
  return a.sign < 0 ? a.size() > b.size() : a.size() < b.size();
}

Wall::Wall(Vector inward, Exact offset, double shape_size)
    : normal(std::move(inward)),
      w(std::move(offset)),
      steepness(length(normal)),
      direction(rough_unit(normal)),
      height(steepness == 0 ? -unbounded : to_double(w) / steepness),
      size(steepness == 0 ? 0 : std::max(shape_size, std::abs(height))) {}

Corner::Corner(Vector numerator, Exact denominator, double shape_size)
    : weighted(std::move(numerator)),
      weight(std::move(denominator)),
      at(to_point(weighted, weight)),
      size(std::max(shape_size, magnitude(at))) {}

Figure::Figure(const Sphere& sphere)
    : body(sphere), is_round(true), radius(sphere.radius), size(body->scale()) {
  corners.emplace_back(Vector(sphere.center), 1, size);
}

Figure::Figure(const Bounds& bounds) : body(not_empty(bounds)) {
  add_box(*this, {}, {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}, 1, bounds.min, bounds.max);
}

Figure::Figure(const Box& box) : body(box) {
  const auto [x, y, z] = box.half_size;
  add_box(*this, Vector(box.center), minkowski::turned_axes<Vector, Exact>(box.rotation),
          minkowski::squared_norm<Exact>(box.rotation), {-x, -y, -z}, box.half_size);
}

Figure::Figure(const Vec3& point) : Figure(Sphere{point, 0}) {}

Figure::Figure(const Triangle& triangle) : body(triangle), size(body->scale()) {
  for (const Vec3& corner : {triangle.a, triangle.b, triangle.c}) {
    corners.emplace_back(Vector(corner), 1, size);
  }
}

Figure::Figure(const Frustum& frustum, Extent extent) {
  walls.reserve(frustum.planes.size());
  for (const HalfSpace& plane : frustum.planes) {
    Wall wall(Vector(plane.normal), plane.w);
    if (wall.normal.is_zero() && plane.w >= 0) continue;
    size = std::max(size, wall.size);
    walls.push_back(std::move(wall));
  }
  add_corners(*this, extent);
}

Leeway height_over(const Wall& wall, const Corner& corner, double lift) {
  const double height = dot(wall.direction, corner.at) + wall.height + lift;
  const int sign = sign_of(height, std::max(wall.size, corner.size), [&] {
    return sign_with_root(dot(wall.normal, corner.weighted) + wall.w * corner.weight,
                          corner.weight * lift, squared(wall.normal));
  });
  return {sign, std::abs(height), scale_along(wall.direction, corner, wall.size)};
}

Leeway lowest_over(const Wall& wall, const Figure& figure) {
  Leeway lowest;
  for (const Corner& corner : figure.corners) {
    lowest = std::min(lowest, height_over(wall, corner, -figure.radius));
  }
  return lowest;
}

Leeway highest_over(const Wall& wall, const Figure& figure) {
  Leeway highest{.sign = -1};
  for (const Corner& corner : figure.corners) {
    highest = std::max(highest, height_over(wall, corner, figure.radius));
  }
  return highest;
}

Leeway depth_in(const Figure& holder, const Corner& corner, double radius) {
  if (holder.is_round) return depth_in_sphere(holder, corner, radius);
  Leeway depth;
  for (const Wall& wall : holder.walls) depth = std::min(depth, height_over(wall, corner, -radius));
  return depth;
}

}  // namespace plumbline::oracle::figures

#include "conform/model/aims.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

#include "conform/catalog/prepared.hpp"
#include "conform/findings/mesh_parts.hpp"
#include "conform/generators/draw.hpp"

namespace plumbline::conform {
namespace {

/// In radians, to the triangle that a ray grazes.
constexpr double grazing_angle = 1e-6;

/// One triangle in this many counts as narrow, and as many as being in a thin wall.
constexpr std::size_t one_thin_in = 50;

Point normal_of_triangle(const Triangle& triangle) {
  return cross(Point(triangle.b) - triangle.a, Point(triangle.c) - triangle.a);
}

/// Its least height, as a share of its longest edge.
double narrowness_of(const Triangle& triangle) {
  const auto& [a, b, c] = triangle;
  const double longest =
      std::max({length(Point(b) - a), length(Point(c) - b), length(Point(a) - c)});
  return longest > 0 ? length(normal_of_triangle(triangle)) / (longest * longest) : 0;
}

/// From the triangle's middle to the next surface, on its nearer side.
double wall_thickness_of(const Mesh& mesh, std::size_t index) {
  const Triangle& triangle = mesh.triangle(index);
  const Vec3 middle = rounded((Point(triangle.a) + triangle.b + triangle.c) / 3);
  const Point normal = normalized(normal_of_triangle(triangle));
  const auto is_other = [index](std::uint32_t other) { return other != index; };
  float least = Limit::none;
  for (const Point& dir : {normal, -normal}) {
    if (const auto hit = mesh.raycast(middle, rounded(dir), least, Cull::none, is_other)) {
      least = hit->t;
    }
  }
  return least;
}

void add_least(std::vector<std::size_t>& chosen, std::size_t count,
               const std::function<double(std::size_t)>& measure) {
  std::vector<std::pair<double, std::size_t>> ranks(count);
  for (std::size_t i = 0; i < count; ++i) ranks[i] = {measure(i), i};
  std::ranges::sort(ranks);
  ranks.resize(1 + count / one_thin_in);
  for (const auto& [size, index] : ranks) chosen.push_back(index);
}

}  // namespace

Aimer::Aimer(const oracle::MeshData& mesh) : mesh_(mesh) {
  const Mesh searched = prepared(mesh);
  const Bounds bounds = searched.local_bounds();
  diameter_ = length(Point(bounds.max) - bounds.min);
  const std::size_t count = mesh.triangles.size();
  add_least(thin_, count, [&](std::size_t i) { return narrowness_of(searched.triangle(i)); });
  add_least(thin_, count, [&](std::size_t i) { return wall_thickness_of(searched, i); });
}

MeshRay Aimer::ray_at(WeakSpot spot, Random& random) const {
  const Triangle triangle =
      triangle_of(mesh_, spot == WeakSpot::thin_parts ? thin_[random.index(thin_.size())]
                                                      : random.index(mesh_.triangles.size()));
  std::array<Point, 3> corners{triangle.a, triangle.b, triangle.c};
  random.shuffle(corners);
  const int used = spot == WeakSpot::vertices ? 1
                   : spot == WeakSpot::edges  ? 2
                   : spot == WeakSpot::faces  ? 3
                                              : random.integer(1, 3);
  Point target = corners[0];
  for (std::size_t i = 1; i < static_cast<std::size_t>(used); ++i) {
    target = target + (corners.at(i) - target) * random.pick({0.5, random.real(0, 1)});
  }

  Draw draw(Family::ordinary, random);
  const Point normal = normalized(normal_of_triangle(triangle));
  Point way = normalized(draw.offset_leaving(normal));
  if (spot == WeakSpot::grazing && normal != Point{}) {
    way = normalized(cross(normal, draw.offset_across(normal)));
    way = way + normal * (random.sign() * grazing_angle);
  }
  // From nearby, so that little else is in the way, but at times from across the model.
  const double size = length(corners[1] - corners[0]) + length(corners[2] - corners[0]);
  const double distance =
      random.one_in(4) ? diameter_ * random.spread(-4, 0) : size * random.spread(-1, 3);
  constexpr double farthest = std::numeric_limits<float>::max();
  Point start = target - way * distance;
  for (std::size_t axis = 0; axis < 3; ++axis)
    start[axis] = std::clamp(start[axis], -farthest, farthest);
  const Vec3 from = rounded(start);
  // Far from the origin, rounding moves `from` enough to spoil a grazing angle.
  const Point dir = spot == WeakSpot::grazing || target == from ? way : normalized(target - from);
  return {from, rounded(dir)};
}

}  // namespace plumbline::conform

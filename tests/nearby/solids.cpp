#include "tests/nearby/solids.hpp"

#include <algorithm>

#include "plumbline/collision.hpp"
#include "plumbline/hull.hpp"

namespace plumbline::conform::nearby {
namespace {

Vec3 in_floats(Vec v) {
  return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

Hull hull_of(const Solid& solid) {
  std::vector<Vec3> points(solid.points.size());
  std::ranges::transform(solid.points, points.begin(), in_floats);
  return Hull(points);
}

}  // namespace

Vec turned_by(const Value& quat, Vec v) {
  const auto& q = quat.items();
  const Vec axis{real(q[0]), real(q[1]), real(q[2])};
  const Real w = real(q[3]);
  return v + cross(axis, cross(axis, v) + v * w) * (2 / (square(axis) + w * w));
}

std::vector<Vec> corners_between(Vec low, Vec high) {
  std::vector<Vec> corners;
  for (const Real x : {low.x, high.x}) {
    for (const Real y : {low.y, high.y}) {
      for (const Real z : {low.z, high.z}) corners.push_back({x, y, z});
    }
  }
  return corners;
}

Solid Solid::of_argument(const Trial& trial, std::size_t index) {
  const std::string_view kind = trial.request.operation->arguments.item(index).name;
  const auto& parts = trial.arg(index).items();
  Solid solid;
  if (kind == "sphere" || kind == "capsule") {
    solid = {{vec(parts[0]), vec(parts[parts.size() - 2])}, real(parts.back())};
  } else if (kind == "triangle") {
    solid.points = vecs(trial.arg(index));
  } else if (kind == "hull") {
    solid.points = vecs(parts[0]);
  } else {
    solid.points = corners_between(kind == "box" ? -vec(parts[1]) : vec(parts[0]), vec(parts[1]));
  }
  solid.scale = std::max(solid.radius, trial.outer_scale);
  for (const Vec point : solid.points) solid.scale = std::max(solid.scale, largest(point));
  if (kind != "box" && kind != "hull") return solid;

  const Vec position = vec(parts[kind == "box" ? 0 : 1]);
  for (Vec& point : solid.points) point = position + turned_by(parts[2], point);
  solid.scale = std::max(solid.scale, largest(position));
  return solid;
}

Solid Solid::moved(Vec shift) const {
  Solid solid = *this;
  for (Vec& point : solid.points) point = point + shift;
  return solid;
}

Solid Solid::swept(Vec travel) const {
  Solid solid = moved(travel);
  solid.points.insert(solid.points.end(), points.begin(), points.end());
  return solid;
}

Real Solid::reach(Vec normal) const {
  Real farthest = -plain::infinity<Real>;
  for (const Vec point : points) farthest = std::max(farthest, dot(normal, point));
  return farthest + radius;
}

Real Solid::diameter() const {
  Real longest = 0;
  for (const Vec p : points) {
    for (const Vec q : points) longest = std::max(longest, length(p - q));
  }
  return longest + 2 * radius;
}

Real depth_of(const Solid& a, const Solid& b) {
  const Hull first = hull_of(a);
  const Hull second = hull_of(b);
  const Penetration contact = penetration(first, second);
  return (contact.hit ? contact.depth : -distance(first, second)) + a.radius + b.radius;
}

Vec nearest_on_core(const Solid& solid, Vec point) {
  const Vec3 nearest = closest_point(hull_of(solid), in_floats(point));
  return {nearest.x, nearest.y, nearest.z};
}

}  // namespace plumbline::conform::nearby

#include "conform/generators/shape.hpp"

#include <cmath>

#include "conform/generators/bounds.hpp"
#include "conform/generators/frustum.hpp"

namespace plumbline::conform::generate {
namespace {

Quat any_rotation(Draw& draw) {
  if (draw.on_lattice() || draw.random.one_in(3)) return {};
  const double w = draw.random.real(-1, 1);
  const Vec3 v = rounded(draw.unit() * std::sqrt(1 - w * w));
  return {v.x, v.y, v.z, rounded(w)};
}

Shape shape_at(Draw& draw, Recipe recipe, const Point& center) {
  const auto by_center = [&] { return rounded(center + draw.offset()); };
  if (recipe.kind == ShapeKind::sphere) return Sphere{rounded(center), rounded(draw.length())};
  if (recipe.kind == ShapeKind::capsule) {
    return Capsule{by_center(), by_center(), rounded(draw.length() / 2)};
  }
  if (recipe.kind == ShapeKind::triangle) return Triangle{by_center(), by_center(), by_center()};
  if (recipe.kind == ShapeKind::box) {
    const Point half{draw.length(), draw.length(), draw.length()};
    return Box{rounded(center), rounded(half), any_rotation(draw)};
  }
  oracle::HullPoints hull{{}, rounded(center), any_rotation(draw)};
  hull.points.resize(recipe.points > 0 ? recipe.points : 4 + draw.random.index(9));
  for (Vec3& point : hull.points) point = rounded(draw.offset());
  return hull;
}

bool is_rotation(const Quat& q) { return q != Quat{0, 0, 0, 0}; }

struct InDomain {
  bool operator()(const Sphere& sphere) const { return sphere.radius >= 0; }
  bool operator()(const Capsule& capsule) const { return capsule.radius >= 0; }
  bool operator()(const Box& box) const {
    const Vec3& half = box.half_size;
    return half.x >= 0 && half.y >= 0 && half.z >= 0 && is_rotation(box.rotation);
  }
  bool operator()(const oracle::HullPoints& hull) const {
    return !hull.points.empty() && is_rotation(hull.rotation);
  }
  bool operator()(const Triangle& /*triangle*/) const { return true; }
  bool operator()(const Bounds& /*box*/) const { return true; }
  bool operator()(const Frustum& /*frustum*/) const { return true; }
};

}  // namespace

std::tuple<Vec3, Shape> point_and_shape(Draw& draw, Recipe recipe) {
  const Point center = draw.point();
  return {rounded(center + draw.offset()), shape_at(draw, recipe, center)};
}

std::tuple<Shape, Shape> two_shapes(Draw& draw, Recipe a, Recipe b) {
  const Point center = draw.point();
  return {shape_at(draw, a, center + draw.offset() * 2), shape_at(draw, b, center)};
}

std::tuple<Shape, Shape, Vec3> moving_shapes(Draw& draw, Recipe a, Recipe b) {
  const Point center = draw.point();
  const Point away = draw.offset() * 4;
  return {shape_at(draw, a, center + away), shape_at(draw, b, center),
          rounded(draw.offset() - away)};
}

std::tuple<Vec3, Vec3, Target, float> ray_at_shape(Draw& draw, Recipe recipe) {
  Point center = draw.point();
  Target target;
  if (recipe.kind >= ShapeKind::bounds) {
    const auto [frustum, box] = frustum_and_bounds(draw);
    target = recipe.kind == ShapeKind::bounds ? Target(box) : Target(frustum);
    center = box.min;
  } else {
    std::visit([&](const auto& shape) { target = shape; }, shape_at(draw, recipe, center));
  }
  const Point away = draw.offset() * 2;
  return {rounded(center + away), draw.direction(draw.offset() / 2 - away), target,
          draw.random.one_in(2) ? INFINITY : rounded(draw.length())};
}

bool is_in_domain(const Shape& shape) { return std::visit(InDomain{}, shape); }
bool is_in_domain(const Target& shape) { return std::visit(InDomain{}, shape); }

}  // namespace plumbline::conform::generate

#include "conform/generators/mesh_aim.hpp"

#include <algorithm>
#include <cmath>

#include "conform/generators/arrangement.hpp"

namespace plumbline::conform::generate {
namespace {

/// The greatest power of two that is no more than `ratio`, so that a grid stays exact.
double power_below(double ratio) {
  return std::isnormal(ratio) ? std::ldexp(1.0, std::ilogb(ratio)) : 1;
}

/// Rays through edges and vertices are what leak, so even ordinary input has many.
Point any_weights(ShapeDraw& draw) {
  Random& random = draw.random;
  const int corners =
      draw.draw.wants_contact() ? random.pick({1, 1, 2, 2, 3}) : random.pick({1, 2, 3, 3});
  const double first = corners == 1 ? 1 : draw.fraction();
  const double second = corners == 3 ? (1 - first) * draw.fraction() : 1 - first;
  std::array weights{first, second, corners == 3 ? 1 - first - second : 0};
  random.shuffle(weights);
  return {weights[0], weights[1], weights[2]};
}

}  // namespace

MeshAim::MeshAim(ShapeDraw& draw, const Model& model, std::size_t triangle, const Point& weights)
    : draw_(draw), random_(draw.random), model_(model), corners_(model.corners(triangle)) {
  const auto& [a, b, c] = corners_;
  spot_ = a * weights.x + b * weights.y + c * weights.z;
  normal_ = cross(b - a, c - a);
  size_ = std::max(magnitude(b - a), magnitude(c - a));
  // At an extreme scale, rounding can leave a triangle no area, or no finite corner.
  if (!std::isnormal(magnitude(normal_))) normal_ = {0, 1, 0};
  if (!std::isnormal(size_)) size_ = draw.size();
}

MeshAim MeshAim::anywhere(ShapeDraw& draw, const Model& model) {
  const std::size_t triangle = draw.random.index(model.triangles.size());
  return {draw, model, triangle, any_weights(draw)};
}

MeshAim MeshAim::at_last_triangle(ShapeDraw& draw, const Model& model) {
  MeshAim aim(draw, model, model.triangles.size() - 1, Point{1, 1, 1} / 3);
  aim.is_sure_ = true;
  return aim;
}

/// Along the normal, and about as long as the triangle.
Point MeshAim::way_out() const { return normal_ * power_below(size_ / length(normal_)); }

/// In the triangle's plane.
Point MeshAim::way_along() const {
  const std::size_t from = random_.index(3);
  const Point edge = corners_.at((from + 1) % 3) - corners_.at(from);
  return random_.one_in(2) ? edge : edge + (corners_.at((from + 2) % 3) - corners_.at(from));
}

Point MeshAim::start_of_ray() const {
  if (is_sure_) return spot_ + way_out();
  if (draw_.style() == Style::sliver && !random_.one_in(3)) {
    const Point along = way_along();
    const double slope = draw_.draw.slight();
    return spot_ + along + way_out() * (random_.sign() * slope);
  }
  if (draw_.draw.wants_contact() && random_.one_in(8)) return spot_ + way_along();
  if (model_.inside && random_.one_in(2)) return *model_.inside;
  if (draw_.on_grid() && random_.one_in(3)) return spot_ + way_out() * random_.pick({1.0, -1.0});
  const Point offset = draw_.draw.offset_leaving(normal_);
  // A shot from far away.
  return spot_ + offset * (!draw_.on_grid() && random_.one_in(6) ? 8 : 1);
}

MeshRay MeshAim::ray() const {
  Point from = in_floats(start_of_ray());
  Point way = spot_ - from;
  if (is_sure_) return {rounded(from), rounded(normalized(way))};
  const bool is_on_boundary = draw_.draw.wants_contact();
  if (is_on_boundary && random_.one_in(8)) {
    from = spot_;
    way = way * random_.sign();
  } else if (random_.one_in(6)) {
    way = random_.one_in(2) ? -way : way + way_along() * 2;
  }
  if (draw_.style() == Style::degenerate && random_.one_in(8)) way = {};
  const Vec3 dir = draw_.draw.direction(way + Point{});
  if (dir == Vec3{} || random_.one_in(2)) return {in_floats(from), dir};
  const double share = is_on_boundary ? random_.pick({1, 1, 2}) : random_.pick({0.5, 2.0, 2.0});
  return {in_floats(from), dir, rounded(share * magnitude(way) / magnitude(Point(dir)))};
}

/// How far a query is from the spot, as a share of the triangle's size. It may be negative.
double MeshAim::gap() const {
  if (draw_.draw.wants_contact() && !random_.one_in(4)) return 0;
  const double share = draw_.style() == Style::sliver ? draw_.draw.slight() : draw_.fraction() / 4;
  return random_.sign() * share;
}

Vec3 MeshAim::point_near() const {
  if (is_sure_) return in_floats(spot_ + way_out() / 4);
  if (random_.one_in(2)) return in_floats(spot_ + way_out() * (4 * gap()));
  const double stretch = random_.one_in(6) ? 8 : 1;
  return in_floats(spot_ + draw_.vector() * stretch);
}

Vec3 MeshAim::point_in_or_out() const {
  const Point inside = model_.inside.value_or(spot_);
  if (is_sure_) return in_floats(inside);
  switch (random_.integer(0, 2)) {
    case 0:
      return in_floats(spot_ + way_out() * gap());
    case 1:
      return in_floats(inside + (spot_ - inside) * random_.pick({0.25, 0.5, 0.75, 1.25, 2.0}));
    default:
      break;
  }
  // An engine counts the crossings of a ray along an axis or a diagonal, which then meets the spot.
  Point way{1, 1, 1};
  if (!random_.one_in(4)) {
    way = {};
    way[random_.index(3)] = 1;
  }
  if (dot(way, inside - spot_) < 0) way = -way;
  return in_floats(spot_ + way * (power_below(size_) * random_.pick({0.25, 0.5, 4.0, -0.5})));
}

/// It touches the spot from the side that the triangle faces, and is mostly smaller than that.
Body MeshAim::body_at_spot(Recipe recipe) const {
  Body body = any_body(draw_, recipe, nullptr);
  if (draw_.draw.family() != Family::mixed) {
    const double width =
        std::max({body.width({1, 0, 0}), body.width({0, 1, 0}), body.width({0, 0, 1})});
    const double share = is_sure_ ? 0.125 : random_.pick({1.0, 1.0, 2.0, 4.0});
    body.scale(power_below(share * size_ / width));
  }
  body.position = spot_ - extreme_point(draw_, body, -normal_);
  return body;
}

Shape MeshAim::shape(Recipe recipe) const {
  Body body = body_at_spot(recipe);
  if (is_sure_) {
    body.position = spot_;
  } else if (model_.inside && random_.one_in(6)) {
    // Wholly inside the model, or all around it.
    body.position = *model_.inside;
    body.scale(random_.pick({0.5, 0.5, 8.0}));
  } else {
    body.position = body.position + way_out() * gap();
  }
  return shape_of(draw_, body);
}

std::pair<Shape, Vec3> MeshAim::moving_shape(Recipe recipe) const {
  Body body = body_at_spot(recipe);
  Point motion = -way_out();
  double t = 0.5;
  if (is_sure_) {
    // It falls straight down on the spot.
  } else if (random_.one_in(4)) {
    // It slides over the floor, and across the edges in it.
    motion = way_along() * 2;
    body.position = body.position + way_out() * std::abs(gap());
    if (draw_.style() == Style::sliver) motion = motion - way_out() * draw_.draw.slight();
  } else {
    if (!random_.one_in(3)) motion = motion + way_along();
    // At 8, it would be far beyond a thin wall by its end.
    motion = motion * random_.pick({0.5, 1.0, 2.0, 8.0});
    t = draw_.draw.wants_contact() ? random_.pick({0.0, 0.5, 1.0})
                                   : random_.pick({draw_.fraction(), draw_.fraction(), 1.25});
    if (t == 0) motion = motion * random_.sign();
  }
  if (draw_.style() == Style::degenerate && random_.one_in(8)) motion = {};
  body.position = body.position - motion * t;
  return {shape_of(draw_, body), in_floats(motion)};
}

}  // namespace plumbline::conform::generate

#include "conform/generators/bounds.hpp"

namespace plumbline::conform::generate {

Bounds bounds_of(const AlignedBox& box) { return {rounded(box.low), rounded(box.high())}; }

Bounds maybe_empty(Draw& draw, const AlignedBox& box) {
  Bounds bounds = bounds_of(box);
  if (draw.style() != Style::degenerate || !draw.random.one_in(3)) return bounds;
  const std::size_t axis = draw.random.index(3);
  for (std::size_t i = 0; i < 3; ++i) {
    if (i != axis && !draw.random.one_in(3)) continue;
    const double depth = box.size[i] > 0 ? box.size[i] : draw.length();
    bounds.min[i] = rounded(box.low[i] + depth);
    bounds.max[i] = rounded(box.low[i]);
  }
  return bounds;
}

std::tuple<Vec3, float> center_and_radius(Draw& draw) {
  const Point center = draw.point();
  double radius = draw.length();
  if (draw.style() == Style::sliver) radius *= draw.slight();
  if (draw.style() == Style::degenerate && draw.random.one_in(2)) radius = 0;
  return {rounded(center), rounded(radius)};
}

std::tuple<Bounds, Bounds> two_bounds(Draw& draw) {
  const AlignedBox box = any_box(draw);
  AlignedBox other = draw.random.one_in(6) ? any_box(draw) : box_by(draw, box);
  if (draw.style() == Style::degenerate && draw.random.one_in(3)) {
    // Only within the other does an empty box pass all six comparisons.
    const Point margin{draw.length(), draw.length(), draw.length()};
    other = {box.low - margin, box.size + margin * 4};
  }
  const Bounds first = maybe_empty(draw, box);
  const Bounds second = maybe_empty(draw, other);
  if (draw.random.one_in(2)) return {second, first};
  return {first, second};
}

std::tuple<Bounds, Vec3> bounds_and_point(Draw& draw) {
  const AlignedBox box = any_box(draw);
  return {maybe_empty(draw, box), rounded(point_by(draw, box))};
}

std::tuple<Bounds, Vec3> proper_bounds_and_point(Draw& draw) {
  const AlignedBox box = any_box(draw);
  const Point point = point_by(draw, box);
  const bool away = draw.style() == Style::general && draw.random.one_in(2);
  return {bounds_of(box), rounded(away ? point + draw.offset() : point)};
}

}  // namespace plumbline::conform::generate

#include "conform/generators/box.hpp"

#include <algorithm>

namespace plumbline::conform::generate {
namespace {

/// A coordinate on `axis`: mostly within the box, and for a contact often on one of its faces.
double coordinate_by(Draw& draw, const AlignedBox& box, std::size_t axis) {
  Random& random = draw.random;
  const double low = box.low[axis];
  const double high = box.high()[axis];
  if (draw.wants_contact() && random.one_in(2)) return random.pick({low, high});
  if (!random.one_in(6)) return low + box.size[axis] * draw.fraction();
  const double beyond = draw.style() == Style::sliver ? draw.slight() : 1;
  const double distance = beyond * draw.length();
  return random.pick({low - distance, high + distance});
}

}  // namespace

AlignedBox any_box(Draw& draw) {
  Random& random = draw.random;
  const Point low = draw.point();
  Point size{draw.length(), draw.length(), draw.length()};
  const std::size_t axis = random.index(3);
  for (std::size_t i = 0; i < 3; ++i) {
    if (i != axis && random.one_in(2)) continue;
    if (draw.style() == Style::sliver) size[i] *= draw.slight();
    if (draw.style() == Style::degenerate) size[i] = 0;
    if (draw.wants_contact()) size[i] = size[axis];
  }
  return {low, size};
}

Point point_by(Draw& draw, const AlignedBox& box) {
  return Point{coordinate_by(draw, box, 0), coordinate_by(draw, box, 1),
               coordinate_by(draw, box, 2)};
}

Point point_on(Draw& draw, const AlignedBox& box) {
  const std::size_t face = draw.random.index(3);
  Point point;
  for (std::size_t i = 0; i < 3; ++i) {
    const double within = draw.fraction();
    const bool on_face = i == face || draw.random.one_in(2);
    point[i] = box.low[i] + box.size[i] * (on_face ? draw.random.integer(0, 1) : within);
  }
  return point;
}

AlignedBox box_by(Draw& draw, const AlignedBox& box) {
  if (draw.style() != Style::general && draw.random.one_in(8)) return box;
  const Point first = point_by(draw, box);
  Point second = point_by(draw, box);
  if (draw.random.one_in(2)) {
    const Point extent = any_box(draw).size;
    for (std::size_t i = 0; i < 3; ++i) second[i] = first[i] + draw.random.sign() * extent[i];
  }
  AlignedBox other;
  for (std::size_t i = 0; i < 3; ++i) {
    other.low[i] = std::min(first[i], second[i]);
    other.size[i] = std::max(first[i], second[i]) - other.low[i];
  }
  return other;
}

}  // namespace plumbline::conform::generate

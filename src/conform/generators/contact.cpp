#include "conform/generators/contact.hpp"

#include "conform/generators/bounds.hpp"
#include "conform/generators/radii.hpp"

namespace plumbline::conform::generate {
namespace {

/// A centre in the box or on it. For a contact it is often as near to several faces.
Point center_within(Draw& draw, const AlignedBox& box) {
  if (draw.style() != Style::general && draw.random.one_in(3)) {
    const Point on_face = point_on(draw, box);
    if (draw.style() != Style::sliver) return on_face;
    return on_face + (box.low + box.size * 0.5 - on_face) * draw.slight();
  }
  Point center;
  for (std::size_t i = 0; i < 3; ++i) center[i] = box.low[i] + box.size[i] * draw.fraction();
  return center;
}

/// The point of the box that is nearest to whatever lies along `away` from it.
Point facing(Draw& draw, const AlignedBox& box, const Point& away) {
  Point nearest = draw.wants_contact() ? point_on(draw, box) : box.low;
  for (std::size_t i = 0; i < 3; ++i) {
    if (!draw.wants_contact()) nearest[i] += box.size[i] * draw.fraction();
    if (away[i] != 0) nearest[i] = away[i] > 0 ? box.high()[i] : box.low[i];
  }
  return nearest;
}

}  // namespace

std::tuple<Sphere, Sphere> two_spheres(Draw& draw) {
  const Point center = draw.point();
  const Draw::Tripod tripod = draw.tripod();
  double share = 1;
  double radius_sum = radius_sum_for(draw, tripod.size);
  // Centres that coincide, or nearly do, deep inside each other.
  if (draw.style() == Style::degenerate && draw.random.one_in(2)) share = 0;
  if (draw.style() == Style::sliver && draw.random.one_in(3)) share = draw.slight();
  if (draw.style() == Style::general && draw.random.one_in(6)) radius_sum *= 4;
  const auto [first, second] = two_radii(draw, radius_sum);
  return {{rounded(center + tripod.legs[0] * share), first}, {rounded(center), second}};
}

std::tuple<Sphere, Bounds> sphere_and_bounds(Draw& draw) {
  Random& random = draw.random;
  const AlignedBox box = any_box(draw);
  const Bounds bounds = maybe_empty(draw, box);
  if (random.one_in(3)) {
    const Point center = center_within(draw, box);
    const bool is_point = draw.style() != Style::general && random.one_in(4);
    return {{rounded(center), is_point ? 0 : rounded(draw.length())}, bounds};
  }
  // Off a corner, an edge or a face. A lattice has its own of each, at whole distances.
  Point away = draw.tripod().legs[0];
  if (!draw.on_lattice()) {
    const std::size_t kept = random.index(3);
    for (std::size_t i = 0; i < 3; ++i) {
      if (i != kept && random.one_in(2)) away[i] = 0;
    }
  }
  if (draw.style() == Style::sliver && random.one_in(3)) away = away * draw.slight();
  const Point center = facing(draw, box, away) + away;
  return {{rounded(center), rounded(radius_sum_for(draw, oracle::length(away)))}, bounds};
}

}  // namespace plumbline::conform::generate

#include "conform/generators/transform.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "conform/generators/edition_1.hpp"
#include "conform/generators/vector.hpp"

namespace plumbline::conform::generate {
namespace {

using Columns = std::array<Point, 3>;

Basis stored(const Columns& columns) {
  return {{rounded(columns[0]), rounded(columns[1]), rounded(columns[2])}};
}

Point times(const Columns& columns, const Point& v) {
  return columns[0] * v.x + columns[1] * v.y + columns[2] * v.z;
}

/// How much one axis is scaled. It has no unit, so it does not follow the case's lengths.
double stretch(Draw& draw) {
  Random& random = draw.random;
  if (draw.family() == Family::mixed) return random.spread(-10, 10);
  if (draw.family() == Family::decimal) return random.integer(5, 20) / 10.0;
  return draw.on_lattice() ? random.pick({0.5, 1.0, 1.0, 2.0}) : random.spread(-1, 1);
}

/// What the whole of a basis is scaled by.
double magnification(Draw& draw) {
  if (draw.family() == Family::tiny && draw.random.one_in(2)) return draw.random.spread(-10, -3);
  if (draw.family() != Family::extreme || draw.random.one_in(2)) return 1;
  return std::ldexp(1.0, draw.random.integer(-140, 110));
}

/// Turned, stretched, often mirrored and sometimes sheared. A sliver is nearly singular, and a
/// degenerate one or a contact often exactly so.
Columns any_columns(Draw& draw) {
  Random& random = draw.random;
  const Draw::Tripod tripod = draw.tripod();
  // A power of two keeps a lattice's columns exact.
  const double size = draw.on_lattice() ? std::ldexp(1.0, std::ilogb(tripod.size)) : tripod.size;
  const double whole = magnification(draw) / size;
  Columns columns = tripod.legs;
  auto& [a, b, c] = columns;
  if (random.one_in(3)) b = b + a * draw.fraction();
  if (random.one_in(3)) c = c - b * draw.fraction();
  const Point weights{random.sign(), random.pick({-1.0, 0.0, 0.5, 2.0}), 0};
  if (draw.style() == Style::sliver) {
    c = c * draw.slight();
    if (!random.one_in(3)) c = c + times(columns, weights);
  } else if (draw.style() == Style::degenerate) {
    if (random.one_in(4)) b = a * random.pick({0.0, 1.0, -2.0});
    c = random.pick({Point{}, a, times(columns, weights)});
  } else if (draw.style() == Style::contact && random.one_in(3)) {
    c = times(columns, weights);
  }
  for (Point& column : columns) {
    const double sign = random.sign();
    column = column * (sign * whole * stretch(draw));
  }
  random.shuffle(columns);
  return columns;
}

double any_angle(Draw& draw) {
  Random& random = draw.random;
  constexpr double pi = std::numbers::pi;
  if (draw.family() == Family::decimal) return random.integer(-31, 31) / 10.0;
  if (draw.family() == Family::extreme && random.one_in(2)) {
    // The nearest binary32 to a large multiple of a quarter turn tests the reduction.
    const double size = random.spread(0, 20);
    const double sign = random.sign();
    return sign * random.pick({size, std::floor(size / 2) * pi / 2, double{edition_1::max_angle}});
  }
  if (draw.family() == Family::far && random.one_in(2)) return random.real(-100, 100);
  if (draw.style() == Style::general) return random.real(-pi, pi);
  if (draw.style() == Style::degenerate && !random.one_in(3)) return 0;
  const double quarters = random.integer(-4, 4) * pi / 2;
  if (draw.style() == Style::sliver) return quarters + draw.slight();
  return quarters / random.integer(1, 3);
}

/// Columns and a normal at one of the checks of try_transform_normal.
std::tuple<Basis, Vec3> at_a_check(Draw& draw) {
  const double floor = edition_1::normal_floor;
  Columns columns{Point{1, 0, 0}, Point{0, 1, 0}, Point{0, 0, 1}};
  if (draw.random.one_in(2)) {
    const Draw::Tripod tripod = draw.tripod();
    for (std::size_t j = 0; j < 3; ++j) columns.at(j) = tripod.legs.at(j) / tripod.size;
  }
  draw.random.shuffle(columns);
  Point normal = at_floor(draw, floor);
  double whole = 1;
  switch (draw.random.integer(0, draw.family() == Family::extreme ? 3 : 2)) {
    case 0:  // A short normal, whose image is not short.
      whole = 0.5;
      break;
    case 1:  // A small determinant.
      columns[0] = columns[0] * draw.around(floor);
      draw.random.shuffle(columns);
      normal = normalized(normal);
      break;
    case 2:  // A short image.
      whole = 1024;
      normal = normal * whole;
      break;
    default:  // An image that overflows.
      whole = 0.0625;
      normal = normal * (0x1p128 * whole / std::sqrt(floor));
  }
  for (Point& column : columns) column = column * whole;
  return {stored(columns), rounded(normal)};
}

}  // namespace

std::tuple<Vec3, Vec3, Vec3> placement(Draw& draw) {
  const Point position = draw.point();
  const Point rotation{any_angle(draw), any_angle(draw), any_angle(draw)};
  const double whole = magnification(draw);
  Point scale;
  for (std::size_t i = 0; i < 3; ++i) {
    scale[i] = whole * stretch(draw);
    if (draw.random.one_in(8)) scale[i] = -scale[i];
    if (draw.style() == Style::sliver && draw.random.one_in(3)) scale[i] *= draw.slight();
    if (draw.style() == Style::degenerate && draw.random.one_in(3)) scale[i] = 0;
  }
  return {rounded(position), rounded(rotation), rounded(scale)};
}

std::tuple<Transform, Vec3> transform_and_local_point(Draw& draw) {
  const Columns columns = any_columns(draw);
  const Point local = draw.random.one_in(2) ? draw.offset() : draw.point();
  // An origin that takes the point to zero leaves nothing but the rounding.
  const bool cancels = draw.style() != Style::general && draw.random.one_in(4);
  const Point origin = cancels ? -times(columns, local) : draw.point();
  return {{stored(columns), rounded(origin)}, rounded(local)};
}

std::tuple<Transform, Vec3> transform_and_global_point(Draw& draw) {
  const Columns columns = any_columns(draw);
  const Point origin = draw.point();
  // A singular basis reaches the one kind of point, and not the other.
  Point offset = draw.offset();
  if (draw.random.one_in(2)) offset = times(columns, offset);
  if (draw.style() == Style::degenerate && draw.random.one_in(8)) offset = {};
  return {{stored(columns), rounded(origin)}, rounded(origin + offset)};
}

std::tuple<Basis, Vec3> basis_and_normal(Draw& draw) {
  if (draw.style() == Style::cutoff) return at_a_check(draw);
  const Basis basis = stored(any_columns(draw));
  if (draw.style() == Style::degenerate && draw.random.one_in(4)) {
    return {draw.random.pick({basis, Basis{}}), {}};
  }
  return {basis, draw.direction(draw.offset())};
}

}  // namespace plumbline::conform::generate

#include "conform/generators/aabb.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "conform/generators/aim.hpp"
#include "conform/generators/box.hpp"
#include "conform/generators/edition_1.hpp"

namespace plumbline::conform::generate {
namespace {

Aabb stored(const AlignedBox& box) { return {rounded(box.low), rounded(box.size)}; }

/// The same region, with some axes stored from their far end.
Aabb inside_out(Draw& draw, AlignedBox box) {
  for (std::size_t i = 0; i < 3; ++i) {
    if (draw.random.one_in(2)) continue;
    box.low[i] += box.size[i];
    box.size[i] = -box.size[i];
  }
  return stored(box);
}

/// A degenerate box is flat, or inside out, or both.
AlignedBox signed_box(Draw& draw) {
  AlignedBox box = any_box(draw);
  if (draw.style() == Style::degenerate && draw.random.one_in(3)) {
    box.size = Point{draw.length(), draw.length(), draw.length()};
  }
  return box;
}

Aabb stored_signed(Draw& draw, const AlignedBox& box) {
  const bool turn = draw.style() == Style::degenerate && draw.random.one_in(2);
  return turn ? inside_out(draw, box) : stored(box);
}

/// A difference that `equals` or `is_equal_approx` may or may not forgive in `number`.
double small_change(Draw& draw, double number) {
  const double allowed = edition_1::aabb_approx * std::max(1.0, std::abs(number));
  if (draw.style() == Style::cutoff) return draw.around(allowed);
  if (draw.style() == Style::sliver) return allowed * draw.random.spread(-4, 8);
  // The allowance has a floor and a slope, which show only in tiny and in far boxes.
  const bool far_or_tiny = draw.family() == Family::far || draw.family() == Family::tiny;
  return far_or_tiny && !draw.random.one_in(4) ? allowed * draw.random.spread(-3, 1)
                                               : draw.length();
}

float& any_number_of(Draw& draw, Aabb& box) {
  Vec3& part = draw.random.one_in(2) ? box.position : box.size;
  return part[draw.random.index(3)];
}

/// Two boxes that are well within the allowance. That is beyond the slack only where all six
/// numbers are about as large as S, so they lie around the origin.
std::tuple<Aabb, Aabb> two_forgiven_aabbs(Draw& draw) {
  const double extent = draw.random.spread(2, 12);
  const auto side = [&] { return extent * draw.random.real(1, 1.25); };
  const Aabb box = stored({-Point{side(), side(), side()}, Point{side(), side(), side()}});
  Aabb other = box;
  float& number = any_number_of(draw, other);
  number = rounded(number * (1 + draw.random.real(-0.5, 0.5) * edition_1::aabb_approx));
  return {box, other};
}

float not_finite(Draw& draw) {
  using Limits = std::numeric_limits<float>;
  return draw.random.pick({Limits::quiet_NaN(), Limits::infinity(), -Limits::infinity()});
}

}  // namespace

std::tuple<Aabb> signed_aabb(Draw& draw) {
  AlignedBox box = signed_box(draw);
  // Zero is the boundary of has_surface and has_volume.
  if (draw.wants_contact() && draw.random.one_in(4)) box.size[draw.random.index(3)] = 0;
  return stored_signed(draw, box);
}

std::tuple<Aabb> finite_or_not_aabb(Draw& draw) {
  auto [box] = signed_aabb(draw);
  if (draw.style() == Style::degenerate && draw.random.one_in(2)) {
    float& number = any_number_of(draw, box);
    number = not_finite(draw);
  }
  return box;
}

std::tuple<Aabb> inside_out_aabb(Draw& draw) { return inside_out(draw, any_box(draw)); }

std::tuple<Aabb, Vec3> signed_aabb_and_point(Draw& draw) {
  const AlignedBox box = signed_box(draw);
  return {stored_signed(draw, box), rounded(point_by(draw, box))};
}

std::tuple<Aabb, Vec3> aabb_and_point(Draw& draw) {
  const AlignedBox box = any_box(draw);
  const Point point = point_by(draw, box);
  const bool away = draw.style() == Style::general && draw.random.one_in(2);
  return {stored(box), rounded(away ? point + draw.offset() : point)};
}

std::tuple<Aabb, Aabb> two_aabbs(Draw& draw) {
  const AlignedBox box = any_box(draw);
  const AlignedBox other = draw.random.one_in(6) ? any_box(draw) : box_by(draw, box);
  if (draw.random.one_in(4)) return {stored(other), stored(box)};
  return {stored(box), stored(other)};
}

std::tuple<Aabb, Aabb> two_signed_aabbs(Draw& draw) {
  const auto [box, other] = two_aabbs(draw);
  return {stored_signed(draw, {box.position, box.size}),
          stored_signed(draw, {other.position, other.size})};
}

std::tuple<Aabb, Aabb> two_similar_aabbs(Draw& draw) {
  const AlignedBox region = signed_box(draw);
  const Aabb box = stored_signed(draw, region);
  Aabb other = draw.style() == Style::degenerate ? stored_signed(draw, region) : box;
  if (!draw.random.one_in(3)) {
    float& number = any_number_of(draw, other);
    const double change = small_change(draw, number);
    number = rounded(number + draw.random.sign() * change);
  }
  if (draw.random.one_in(2)) return {other, box};
  return {box, other};
}

std::tuple<Aabb, Aabb> two_similar_aabbs_finite_or_not(Draw& draw) {
  if (draw.style() == Style::cutoff && draw.random.one_in(2)) return two_forgiven_aabbs(draw);
  if (draw.style() != Style::degenerate || !draw.random.one_in(4)) return two_similar_aabbs(draw);
  const auto [twin] = finite_or_not_aabb(draw);
  return {twin, twin};
}

std::tuple<Aabb, int> aabb_and_corner_index(Draw& draw) {
  const auto [box] = signed_aabb(draw);
  const bool outside = draw.style() == Style::degenerate && draw.random.one_in(4);
  return {box, outside ? draw.random.pick({-1, 8, 9, 256, -8}) : draw.random.integer(0, 7)};
}

std::tuple<Aabb, float> aabb_and_growth(Draw& draw) {
  const auto [box] = signed_aabb(draw);
  const double size = draw.length();
  double by = draw.random.pick({size, size, -size / 8, -size});
  if (draw.wants_contact()) by = draw.random.pick({by, 0.0, box.size.x * -0.5});
  return {box, rounded(by)};
}

std::tuple<Aabb, Vec3> aabb_and_direction(Draw& draw) {
  const AlignedBox box = any_box(draw);
  Point direction = draw.offset();
  for (std::size_t i = 0; i < 3; ++i) {
    if (draw.style() == Style::general || draw.random.one_in(2)) continue;
    direction[i] *= draw.style() == Style::sliver ? draw.slight() : 0;
  }
  return {stored(box), draw.direction(direction)};
}

std::tuple<Aabb, Plane> aabb_and_plane(Draw& draw) {
  const AlignedBox box = signed_box(draw);
  const Point normal = draw.offset();
  Point through = point_by(draw, box);
  if (draw.wants_contact()) {
    // The corner that the plane touches last, from one side or the other.
    const double side = draw.random.sign();
    for (std::size_t i = 0; i < 3; ++i)
      through[i] = side * normal[i] > 0 ? box.high()[i] : box.low[i];
  } else if (draw.random.one_in(2)) {
    through = through + draw.offset();
  }
  Plane plane = draw.plane(normal, through);
  if (draw.style() == Style::degenerate && draw.random.one_in(8)) plane.normal = {};
  return {stored_signed(draw, box), plane};
}

std::tuple<Aabb, Vec3, Vec3> segment_at_aabb(Draw& draw) {
  const AlignedBox box = any_box(draw);
  Point target = draw.style() == Style::general ? point_by(draw, box) : point_on(draw, box);
  if (draw.style() != Style::contact && draw.random.one_in(3)) target = target + draw.offset();
  Point step = draw.offset() * 2;
  for (std::size_t i = 0; i < 3; ++i) {
    if (draw.style() == Style::general || !draw.random.one_in(3)) continue;
    step[i] *= draw.style() == Style::sliver ? draw.slight() : 0;
  }
  const double t = draw.wants_contact() ? contact_parameter(draw, true) : general_parameter(draw);
  const Aim aim = reaching(target, step, t);
  if (draw.style() != Style::cutoff) return {stored(box), rounded(aim.from), rounded(aim.to())};
  // There is no cutoff, but an engine may take a very short segment for parallel to a face.
  const double zoom = draw.random.spread(-24, -16);
  return {stored({box.low * zoom, box.size * zoom}), rounded(aim.from * zoom),
          rounded(aim.to() * zoom)};
}

std::tuple<Aabb, std::optional<std::string>> aabb_and_format(Draw& draw) {
  const auto [box] = signed_aabb(draw);
  Random& random = draw.random;
  if (random.one_in(3)) return {box, std::nullopt};
  if (random.one_in(4)) return {box, random.pick({"", "G", "R", "r", "G0", "F", "E", "e"})};
  const std::string letter = random.pick({"G", "F", "E", "g", "f", "e"});
  const int most = random.one_in(8) ? 99 : 9;
  return {box, letter + std::to_string(random.integer(0, most))};
}

}  // namespace plumbline::conform::generate

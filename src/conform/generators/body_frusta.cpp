#include "conform/generators/body_frusta.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "conform/generators/projection.hpp"

namespace plumbline::conform::generate {
namespace {

/// The places in a frustum of the two planes across each axis of its body: left and right, bottom
/// and top, near and far. FRUSTUM-1.
constexpr std::array<std::array<std::size_t, 2>, 3> opposite_planes{{{2, 4}, {5, 3}, {0, 1}}};

/// A sum of products in doubles, with the sum of their magnitudes.
struct RoughSum {
  double value = 0;
  double size = 0;

  /// Zero where rounding could have changed it. A determinant of four rows has a dozen roundings
  /// of 2^-53 in each term, and products of four floats neither overflow nor underflow.
  int sign() const { return std::abs(value) > 0x1p-48 * size ? (value > 0 ? 1 : -1) : 0; }

  void add(const RoughSum& term, double factor) {
    value += term.value * factor;
    size += term.size * std::abs(factor);
  }
};

RoughSum triple_of(const HalfSpace& first, const HalfSpace& second, const HalfSpace& third) {
  const Point a = first.normal;
  const Point b = second.normal;
  const Point c = third.normal;
  RoughSum sum;
  for (std::size_t i = 0; i < 3; ++i) {
    const double plus = b[(i + 1) % 3] * c[(i + 2) % 3];
    const double minus = b[(i + 2) % 3] * c[(i + 1) % 3];
    sum.add({plus - minus, std::abs(plus) + std::abs(minus)}, a[i]);
  }
  return sum;
}

/// Whether three planes surely meet in one point, which is strictly inside `other`.
bool meet_inside(const HalfSpace& a, const HalfSpace& b, const HalfSpace& c,
                 const HalfSpace& other) {
  const RoughSum divisor = triple_of(a, b, c);
  RoughSum height;  // By Cramer's rule, times the divisor.
  height.add(divisor, other.w);
  height.add(triple_of(other, b, c), -a.w);
  height.add(triple_of(a, other, c), -b.w);
  height.add(triple_of(a, b, other), -c.w);
  return height.sign() * divisor.sign() > 0;
}

HalfSpace reversed(const HalfSpace& side) { return {in_floats(-Point(side.normal)), 0 - side.w}; }

/// Takes away a side, or makes the frustum flat or empty.
void open_or_close(ShapeDraw& draw, Frustum& frustum) {
  Random& random = draw.random;
  const HalfSpace other = frustum.planes.at(random.index(6));
  const HalfSpace behind = reversed(other);
  const HalfSpace beyond{behind.normal, rounded(behind.w - draw.size())};
  const HalfSpace no_normal{{}, rounded(random.integer(-1, 1))};
  const HalfSpace replacement = random.pick({other, other, behind, beyond, no_normal});
  frustum.planes.at(random.index(6)) = replacement;
}

/// Leaves one face, edge or corner of a frustum that has eight corners.
void flatten(Random& random, Frustum& frustum) {
  const std::size_t first = random.index(3);
  const std::size_t count = random.pick<std::size_t>({1, 1, 2, 3});
  for (std::size_t axis = first; axis < first + count; ++axis) {
    const std::array<std::size_t, 2>& pair = opposite_planes.at(axis % 3);
    const std::size_t kept = random.index(2);
    frustum.planes.at(pair.at(1 - kept)) = reversed(frustum.planes.at(pair.at(kept)));
  }
}

/// They have unit normals, unless that would spoil a lattice's exactness.
Frustum planes_around(ShapeDraw& draw, const Body& body) {
  const std::array<Point, 6> outward = body.outward_normals();
  const std::vector<Point> corners = body.corners();
  Frustum frustum;
  for (std::size_t i = 0; i < outward.size(); ++i) {
    const Vec3 normal = in_floats(draw.is_exact() ? -outward.at(i) : -normalized(outward.at(i)));
    const Point on_side = body.position + (i % 2 == 0 ? corners.front() : corners.back());
    frustum.planes.at(opposite_planes.at(i / 2).at(i % 2)) = {normal,
                                                              rounded(0 - dot(normal, on_side))};
  }
  return frustum;
}

/// Exactly, since a product of two floats is exact in a double.
bool are_one_half_space(const HalfSpace& a, const HalfSpace& b) {
  const Point m = a.normal;
  const Point n = b.normal;
  return cross(m, n) == Point{} && dot(m, n) > 0 && m * b.w == n * a.w;
}

bool are_one_region(const Frustum& a, const Frustum& b) {
  return std::ranges::all_of(a.planes, [&b](const HalfSpace& side) {
    return std::ranges::any_of(
        b.planes, [&side](const HalfSpace& other) { return are_one_half_space(side, other); });
  });
}

/// The same region exactly, with normals of other lengths.
Frustum at_any_lengths(Random& random, Frustum frustum) {
  for (HalfSpace& side : frustum.planes) {
    const float factor = std::ldexp(1.0F, random.integer(-6, 6));
    side = {side.normal * factor, side.w * factor};
  }
  return frustum;
}

/// Mostly the planes of the body's matrix, if it has one that keeps its shape. Otherwise `own`.
Frustum through_matrix(ShapeDraw& draw, const Body& body, const Frustum& own, bool may_be_endless) {
  const std::optional<Camera> camera = camera_of(body);
  const Family family = draw.draw.family();
  if (family == Family::mixed && draw.random.one_in(2)) return at_any_lengths(draw.random, own);
  if (!camera || draw.random.one_in(12)) return own;
  // The other families round a contact, or move it, in any case.
  const bool keeps_contacts =
      draw.is_exact() && (family == Family::boundary || family == Family::degenerate);
  Projection projection = any_projection(draw.random);
  for (const bool is_undivided : {false, true}) {
    projection.is_undivided = is_undivided;
    const Frustum planes = planes_of(matrix_for(*camera, projection));
    if (!has_eight_corners(planes) || (keeps_contacts && !are_one_region(planes, own))) continue;
    projection.is_endless = may_be_endless && camera->is_perspective && draw.random.one_in(6);
    return planes_of(draw.matrices.emplace_back(matrix_for(*camera, projection)));
  }
  return own;
}

/// Only for a lattice's small numbers, whose products and sums are exact in doubles.
bool holds_exactly(const Frustum& frustum, const Point& point) {
  return std::ranges::all_of(frustum.planes, [&point](const HalfSpace& side) {
    return dot(side.normal, point) + side.w >= 0;
  });
}

/// The tangent of the angle between a side and the axis. On a grid, ¾ gives a normal of a whole
/// length, so that a sphere can touch the side exactly.
double any_slope(ShapeDraw& draw) {
  return draw.on_grid() ? draw.random.pick({0.5, 0.5, 1.0, 1.0, 1.0, 2.0, 0.75})
                        : draw.random.real(0.3, 1.2);
}

}  // namespace

void add_perspective(ShapeDraw& draw, std::vector<Point>& corners) {
  Random& random = draw.random;
  if (random.one_in(4)) return;
  const Point half = corners.back();
  const Point high{any_slope(draw), any_slope(draw), 0};
  if (random.one_in(8)) {
    const Point widening = high * (2 * half.z);
    for (std::size_t i = 4; i < 8; ++i) {
      corners[i].x += i % 2 == 1 ? widening.x : -widening.x;
      corners[i].y += i >= 6 ? widening.y : -widening.y;
    }
    return;
  }
  const Point low = random.one_in(4) ? -Point{any_slope(draw), any_slope(draw), 0} : -high;
  const double near = half.x;
  const Camera camera{{}, {}, true, {low.x, low.y, near}, {high.x, high.y, near + 2 * half.z}};
  corners = camera.body().points;
  for (Point& corner : corners) corner.z -= near + half.z;
}

Point origin_for(ShapeDraw& draw, const Body& body) {
  if (body.kind != ShapeKind::frustum || !draw.is_exact() || draw.random.one_in(4)) return {};
  const std::optional<Camera> camera = camera_of(body);
  return camera ? camera->eye : Point{};
}

Frustum any_frustum_of(ShapeDraw& draw, const Body& body) {
  Frustum frustum = planes_around(draw, body);
  if (draw.style() != Style::degenerate || draw.random.one_in(2)) {
    return through_matrix(draw, body, frustum, true);
  }
  open_or_close(draw, frustum);
  return frustum;
}

std::optional<Frustum> bounded_frustum_of(ShapeDraw& draw, const Body& body) {
  Frustum frustum = planes_around(draw, body);
  const bool is_degenerate = draw.style() == Style::degenerate;
  if (!has_eight_corners(frustum)) {
    // A body's normals always close it in, so only its emptiness is in doubt.
    const bool is_exact = draw.draw.family() == Family::degenerate && draw.is_exact();
    if (is_exact && holds_exactly(frustum, body.position + body.corners().front())) return frustum;
    return std::nullopt;
  }
  if (!is_degenerate || !draw.random.one_in(3)) return through_matrix(draw, body, frustum, false);
  flatten(draw.random, frustum);
  return frustum;
}

bool has_eight_corners(const Frustum& frustum) {
  for (std::size_t corner = 0; corner < 8; ++corner) {
    const auto side = [&](std::size_t axis, std::size_t flip) -> const HalfSpace& {
      return frustum.planes.at(opposite_planes.at(axis).at(((corner >> axis) ^ flip) % 2));
    };
    for (std::size_t axis = 0; axis < 3; ++axis) {
      if (!meet_inside(side(0, 0), side(1, 0), side(2, 0), side(axis, 1))) return false;
    }
  }
  return true;
}

}  // namespace plumbline::conform::generate

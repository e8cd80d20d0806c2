#include "oracle/collision.hpp"

#include <algorithm>
#include <cmath>

#include "oracle/accuracy.hpp"
#include "oracle/residuals.hpp"
#include "oracle/separation.hpp"

namespace plumbline::oracle::collision {
namespace {

using minkowski::Body;
using minkowski::Difference;
using minkowski::outside;
using minkowski::Ruler;
using minkowski::Separation;
using minkowski::share_of_condition;

constexpr Clause meeting = "COLLISION-1";
constexpr Clause apart = "COLLISION-2";
constexpr Clause some_distance = "COLLISION-3";
constexpr Clause closest_points = "COLLISION-4";
constexpr Clause no_distance = "COLLISION-5";
constexpr Clause some_depth = "COLLISION-6";
constexpr Clause way_out = "COLLISION-7";
constexpr Clause deepest_points = "COLLISION-8";
constexpr Clause no_depth = "COLLISION-9";

struct Pair {
  Pair(const Shape& first, const Shape& second) : a(first), b(second) {}

  double scale() const { return scale_of(a.scale(), b.scale()); }
  double depth() const { return minkowski::depth_of(a, b); }

  /// An iteration runs on the cores, so its share is of a length that includes the radii.
  Ruler ruler(double scale, const Conventions& conventions, double depth) const {
    return {scale, conventions, with_corners(a, b), std::abs(depth) + a.radius() + b.radius()};
  }

  Body a;
  Body b;
};

/// For the points of a distance. Each is in its shape, and `distance` from the other, or from the
/// other shape if that is left out.
double error_of_closest(const Pair& pair, const DistanceAnswer& given) {
  const auto& [distance, point_a, point_b] = given;
  const double in_a = point_a ? outside(pair.a, *point_a) : 0;
  const double in_b = point_b ? outside(pair.b, *point_b) : 0;
  const double between = point_a && point_b ? length(*point_a - *point_b)
                         : point_a          ? outside(pair.b, *point_a)
                                            : outside(pair.a, *point_b);
  return std::max({in_a, in_b, std::abs(between - distance.value)});
}

/// For the points of a penetration. `normal` is the claimed one, at unit length.
double error_of_deepest(const Pair& pair, std::optional<Point> point_a,
                        std::optional<Point> point_b, const std::optional<Point>& normal,
                        double depth) {
  if (normal && !point_a) point_a = *point_b - *normal * depth;
  if (normal && !point_b) point_b = *point_a + *normal * depth;
  if (!point_a || !point_b) {
    const bool is_of_a = point_a.has_value();
    const Point& point = is_of_a ? *point_a : *point_b;
    return std::max(std::abs(outside(is_of_a ? pair.a : pair.b, point)),
                    outside(is_of_a ? pair.b : pair.a, point) - std::abs(depth));
  }
  const double astray = std::max(outside(pair.a, *point_a), outside(pair.b, *point_b));
  if (astray == unbounded) return unbounded;
  const Point move = *point_b - *point_a;
  if (normal) return std::max(astray, length(move - *normal * depth));
  // The points stand for the normal, so that move must part the shapes.
  return std::max({astray, std::abs(length(move) - std::abs(depth)),
                   minkowski::depth_of(pair.a, pair.b, minkowski::Sweep::at(move, 1))});
}

/// COLLISION-9.
Deviations measure_zeros(const PenetrationAnswer& given, double scale) {
  double size = given.normal ? units(magnitude(*given.normal), 1) : 0;
  if (given.depth) size = std::max(size, units(given.depth->value, scale));
  for (const std::optional<Point>& point : {given.point_a, given.point_b}) {
    if (point) size = std::max(size, units(magnitude(*point), scale));
  }
  return {off(no_depth, size)};
}

/// For two points of the library, one in each shape, of which the second is `offset` from the
/// first.
double share_of_points(const Pair& pair, const Point& point_a, Point point_b, const Point& offset,
                       double scale) {
  // An infinity stands for the value that the other point implies, if that is large enough.
  double mismatch = 0;
  Point error;
  for (std::size_t i = 0; i < 3; ++i) {
    const auto short_of = [](double infinity, double value) {
      return overflow_limit - std::copysign(1.0, infinity) * value;
    };
    if (std::isinf(point_a[i]) && std::isinf(point_b[i])) {
      if (point_a[i] != point_b[i])
        mismatch = std::max(mismatch, 2 * overflow_limit - std::abs(offset[i]));
    } else if (std::isinf(point_a[i])) {
      mismatch = std::max(mismatch, short_of(point_a[i], point_b[i] - offset[i]));
    } else if (std::isinf(point_b[i])) {
      const double implied = point_a[i] + offset[i];
      mismatch = std::max(mismatch, short_of(point_b[i], implied));
      point_b[i] = implied;
    } else {
      error[i] = point_b[i] - point_a[i] - offset[i];
    }
  }
  if (!is_finite(error)) return unbounded;
  return share_of_condition(
      std::max({mismatch, length(error), outside_either(pair.a, pair.b, point_b, offset + error)}),
      scale);
}

bool has_nan(const Point& v) { return std::isnan(v.x) || std::isnan(v.y) || std::isnan(v.z); }

/// For a distance or a depth, whose sign is a decision.
double share_of_length(double given, double exact, double scale) {
  if (exact == 0 || !(given > 0)) return share_if(given == exact);
  return share_of_bound(given, exact, scale);
}

}  // namespace

Ruling<bool> overlap(const Shape& a, const Shape& b, const Conventions& conventions) {
  const Pair pair(a, b);
  const Difference difference(pair.a, pair.b);
  const Separation separation(difference);
  return {separation.meets(conventions.contact_touching),
          separation.meets() ? meeting : apart,
          pair.scale(),
          {units(separation.depth(), pair.scale())}};
}

Ruling<DistanceAnswer> distance(const Shape& a, const Shape& b,
                                const Conventions& /*conventions*/) {
  const Pair pair(a, b);
  const Difference difference(pair.a, pair.b);
  const Separation separation(difference);
  const double scale =
      separation.meets() ? pair.scale() : scale_of(pair.scale(), separation.depth());
  const Margin margin{units(separation.depth(), scale)};
  if (separation.meets()) return {{0}, no_distance, scale, margin, true};
  const bool is_round = pair.a.radius() + pair.b.radius() > 0;
  const Point normal = is_round ? separation.normal() : Point{};
  return {{-separation.depth(), separation.point_a(normal), separation.point_b(normal)},
          some_distance,
          scale,
          margin};
}

Ruling<PenetrationAnswer> penetration(const Shape& a, const Shape& b,
                                      const Conventions& conventions) {
  const Pair pair(a, b);
  const Difference difference(pair.a, pair.b);
  const Separation separation(difference);
  const double depth = separation.depth();
  if (!separation.meets(conventions.contact_touching)) {
    return {{false, Point{}, 0, Point{}, Point{}},
            no_depth,
            pair.scale(),
            {units(depth, pair.scale())},
            true};
  }
  const double scale = scale_of(pair.scale(), depth);
  const Point normal = separation.normal();
  return {{true, minkowski::as_declared(normal, conventions), depth, separation.point_a(normal),
           separation.point_b(normal)},
          some_depth,
          scale,
          {units(depth, scale)}};
}

Deviations measure_overlap(const Shape& a, const Shape& b, const Claim<bool>& claim) {
  if (claim.given == claim.exact.answer) return {};
  const Pair pair(a, b);
  return {pair.ruler(claim.exact.scale, claim.conventions, 0)
              .wrong(claim.given, claim.exact.clause, std::abs(pair.depth()))};
}

Deviations measure_distance(const Shape& a, const Shape& b, const Claim<DistanceAnswer>& claim) {
  const Pair pair(a, b);
  const double given = claim.given.distance.value;
  const double right = claim.exact.answer.distance.value;
  // A positive claim for shapes that overlap is wrong by their depth too.
  const double gap = given > 0 && right == 0 ? -pair.depth() : right;
  const Ruler ruler = pair.ruler(claim.exact.scale, claim.conventions, gap);
  const double error = ruler.size(std::abs(given - gap));
  Deviations deviations{(given > 0) == (right > 0)
                            ? off(claim.exact.clause, error)
                            : ruler.decided(wrong_choice(claim.exact.clause, {error}))};
  if (given > 0 && (claim.given.point_a || claim.given.point_b)) {
    deviations.push_back(off(closest_points, ruler.size(error_of_closest(pair, claim.given))));
  }
  return deviations;
}

Deviations measure_penetration(const Shape& a, const Shape& b,
                               const Claim<PenetrationAnswer>& claim) {
  const PenetrationAnswer& given = claim.given;
  const PenetrationAnswer& right = claim.exact.answer;
  const double scale = claim.exact.scale;
  if (!given.hit && !right.hit) return measure_zeros(given, scale);

  const Pair pair(a, b);
  const double depth = right.hit ? right.depth->value : pair.depth();
  const Ruler ruler = pair.ruler(scale, claim.conventions, depth);
  Deviations deviations;
  if (given.hit != right.hit) {
    deviations.push_back(ruler.wrong(given.hit, claim.exact.clause, std::abs(depth)));
  }
  if (!given.hit) {
    deviations.push_back(measure_zeros(given, scale).front());
    return deviations;
  }
  if (given.depth) {
    deviations.push_back(off(some_depth, ruler.size(std::abs(given.depth->value - depth))));
  }
  std::optional<Point> normal;
  if (given.normal) {
    normal = minkowski::direction_of(minkowski::as_declared(*given.normal, claim.conventions));
    const double astray = normal ? shortfall(pair.a, pair.b, {}, *normal, depth, scale) : 0;
    deviations.push_back(
        off(way_out, std::max(minkowski::length_error(*given.normal), ruler.size(astray))));
  }
  if (given.point_a || given.point_b) {
    const double error = error_of_deepest(pair, given.point_a, given.point_b, normal,
                                          given.depth ? given.depth->value : depth);
    deviations.push_back(off(deepest_points, ruler.size(error)));
  }
  return deviations;
}

double distance_promise(const Shape& a, const Shape& b, const Claim<DistanceAnswer>& claim) {
  const auto& [distance, point_a, point_b] = claim.given;
  const double right = claim.exact.answer.distance.value;
  const double scale = claim.exact.scale;
  const double share = share_of_length(distance.value, right, scale);
  if (right == 0) return std::max(share, share_if(!point_a && !point_b));
  if (share == unbounded || !point_a || !point_b || has_nan(*point_a) || has_nan(*point_b)) {
    return unbounded;
  }

  const Pair pair(a, b);
  if (is_finite(*point_a) && is_finite(*point_b)) {
    return std::max(share,
                    share_of_condition(error_of_closest(pair, {right, point_a, point_b}), scale));
  }
  // Every closest pair has the same offset.
  const Difference difference(pair.a, pair.b);
  const Point offset = Separation(difference).normal() * -right;
  return std::max(share, share_of_points(pair, *point_a, *point_b, offset, scale));
}

double penetration_promise(const Shape& a, const Shape& b, const Claim<PenetrationAnswer>& claim) {
  const auto& [hit, given_normal, depth, point_a, point_b] = claim.given;
  const PenetrationAnswer& right = claim.exact.answer;
  if (hit != right.hit || !given_normal || !depth || !point_a || !point_b) return unbounded;
  if (!hit) {
    return share_if(*given_normal == Point{} && depth->value == 0 && *point_a == Point{} &&
                    *point_b == Point{});
  }
  const std::optional<Point> normal =
      minkowski::direction_of(minkowski::as_declared(*given_normal, claim.conventions));
  if (!normal || has_nan(*point_a) || has_nan(*point_b)) return unbounded;

  const Pair pair(a, b);
  const double scale = claim.exact.scale;
  const double exact = right.depth ? right.depth->value : pair.depth();
  return std::max({share_of_length(depth->value, exact, scale),
                   minkowski::length_error(*given_normal) / minkowski::promised_units,
                   share_of_condition(extent_of(pair.a, pair.b, {}, *normal) - exact, scale),
                   share_of_points(pair, *point_a, *point_b, *normal * exact, scale)});
}

}  // namespace plumbline::oracle::collision

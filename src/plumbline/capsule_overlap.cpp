// A capsule against a sphere, and against a capsule.

#include "plumbline/capsule.hpp"
#include "plumbline/detail/overlap.hpp"
#include "plumbline/detail/quick.hpp"

namespace plumbline {
namespace {

using namespace detail;

bool is_in_domain(const Capsule& capsule) {
  return capsule.radius >= 0 && all_finite(capsule.a, capsule.b, capsule.radius);
}

/// Positive if endless cylinders that are not parallel overlap, and zero if they touch. Degree 6.
constexpr auto cylinder_overlap = [](const auto& p, const auto& q, const auto& radius,
                                     const auto& other_radius) {
  const auto normal = cross(p.dir, q.dir);
  return square(radius + other_radius) * length_squared(normal) -
         square(dot(q.from - p.from, normal));
};

[[gnu::noinline, gnu::flatten]] bool intersect_exactly(const Capsule& first,
                                                       const Capsule& second) {
  note(Fallback::general);
  if (!is_in_domain(first) || !is_in_domain(second)) return false;
  const Segment p{first.a, first.b};
  const Segment q{second.a, second.b};
  const auto [of_p, of_q] = nearest_parts(p, q);
  if (of_p != Part::interior) {
    return sphere_meets_capsule(q, of_q, end_of(p, of_p), first.radius, second.radius);
  }
  if (of_q != Part::interior) {
    return sphere_meets_capsule(p, of_p, end_of(q, of_q), first.radius, second.radius);
  }
  return sign_of(cylinder_overlap, p, q, first.radius, second.radius) >= 0;
}

/// How far a linear function with these two slopes can fall, from `at`, within the unit square.
double greatest_fall(Lanes slope, Lanes at) {
  const Lanes fall = slope * at - (slope < Lanes{} ? slope : Lanes{});
  return fall[0] + fall[1];
}

struct Range {
  double least;
  double most;
};

/// Sure bounds on the squared distance between two segments; not finite if the input is not.
///
/// That distance is the minimum of the convex f(s, t) = |w + s·p - t·q|² on the unit square. At any
/// (s, t), f is an upper bound and its tangent plane gives a lower one. So the textbook's guess
/// needs no error analysis: a poor one only leaves the bounds far apart.
///
/// Let M = |w| + |p| + |q|. The gap is computed within 4u·M, so f is within 11u·M², and twice the
/// fall within 30u·M². The last sums add 9u·M². As M² is at most 3·size, all that is under
/// 150u·size. The margin leaves over 300u·size, and so covers a rival that is rounded 3 times: one
/// near enough to matter is at most M².
[[gnu::always_inline]] inline Range squared_distance(const Capsule& first, const Capsule& second) {
  // Filter bound:
  constexpr double margin_per_size = 512 * unit_roundoff;
  const auto p = widened(first.b) - widened(first.a);
  const auto q = widened(second.b) - widened(second.a);
  const auto w = widened(first.a) - widened(second.a);
  const double pp = dot(p, p);
  const double pq = dot(p, q);
  const double qq = dot(q, q);
  const double pw = dot(p, w);
  const double qw = dot(q, w);

  const Lanes inverse = 1 / Lanes{pp, qq};
  const double on_lines = clamped((pq * qw - pw * qq) / (pp * qq - pq * pq));
  const double t = clamped((pq * on_lines + qw) * inverse[1]);
  const double s = clamped((pq * t - pw) * inverse[0]);

  const auto gap = w + p * s - q * t;
  const double f = dot(gap, gap);
  const double fall = greatest_fall(Lanes{dot(gap, p), -dot(gap, q)}, Lanes{s, t});
  const double margin = margin_per_size * (pp + qq + dot(w, w));
  return {f - margin - 2 * fall, f + margin};
}

}  // namespace

[[gnu::flatten]] bool Capsule::intersects_sphere(const Sphere& sphere) const noexcept {
  const Segment segment{a, b};
  const Part part = nearest_part(segment, sphere.center);
  return sphere_meets_capsule(segment, part, sphere.center, radius, sphere.radius) &&
         sphere.radius >= 0 && is_in_domain(*this);
}

bool Capsule::intersects_capsule(const Capsule& other) const noexcept {
  const double radius_sum = double{radius} + other.radius;
  if (radius >= 0 && other.radius >= 0 && is_finite(radius_sum)) [[likely]] {
    const auto [least, most] = squared_distance(*this, other);
    const bool hits = most < radius_sum * radius_sum;
    const bool misses = least > radius_sum * radius_sum;
    if (hits != misses) [[likely]] {
      return hits;
    }
  }
  return intersect_exactly(*this, other);
}

}  // namespace plumbline

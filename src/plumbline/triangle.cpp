#include "plumbline/triangle.hpp"

#include "plumbline/detail/quick.hpp"
#include "plumbline/detail/triangle_formulas.hpp"

namespace plumbline {
namespace {

using namespace detail;

/// As std::optional<Vec3>, which g++ passes through memory in pieces that stall the loads.
struct Crossing {
  Vec3 position;
  int is_hit = 0;
};

std::optional<Vec3> to_optional(const Crossing& found) {
  if (found.is_hit == 0) return std::nullopt;
  return found.position;
}

/// |N|², which is zero only for a triangle with no area.
constexpr auto squared_area = [](const auto&... corners) {
  return length_squared(normal_of(corners...));
};

/// Each corner weighs as much as the triangle that `point` makes with the opposite edge.
constexpr auto weights = [](const auto& point, const auto& a, const auto& b, const auto& c) {
  const auto normal = normal_of(a, b, c);
  return Vector3{dot(normal, normal_of(b, c, point)), dot(normal, normal_of(c, a, point)),
                 dot(normal, normal_of(a, b, point))} /
         length_squared(normal);
};

/// The sign of `facing`, if the line crosses the closed triangle at t > `start`; otherwise zero.
template <class Line>
Sign pierces(const Line& line, const Vec3& a, const Vec3& b, const Vec3& c, float start) {
  const Sign at_c = sign_of(weight_of_c, line, a, b, c);
  const Sign at_b = sign_of(weight_of_b, line, a, b, c);
  if (at_b * at_c < 0) return 0;
  const Sign at_a = sign_of(weight_of_a, line, a, b, c);
  if (at_a * (at_b + at_c) < 0) return 0;
  // The three add up to `facing`, and no two are opposed. So this sum has its sign, zero included.
  const double sum = at_a + at_b + at_c;
  if (!(sum * sign_of(lead_over, start, line, a, b, c) > 0)) return 0;
  return std::copysign(1.0, sum);
}

[[gnu::noinline, gnu::flatten]] Crossing hit_by_formulas(Ray ray, const Vec3& a, const Vec3& b,
                                                         const Vec3& c,
                                                         const Tolerances& tolerances) {
  note(Fallback::general);
  if (pierces(ray, a, b, c, tolerances.triangle_start) == 0) return {};
  if (!(sign_of(steepness, tolerances.ray_parallel, ray, a, b, c) >= 0)) return {};
  return {rounded(crossing, largest(ray.from, a), ray, a, b, c), 1};
}

[[gnu::noinline, gnu::flatten]] Crossing hit_by_formulas(Segment segment, const Vec3& a,
                                                         const Vec3& b, const Vec3& c,
                                                         const Tolerances& tolerances) {
  note(Fallback::general);
  const Sign heading = pierces(segment, a, b, c, tolerances.triangle_start);
  if (heading == 0) return {};
  const Sign still_to_go = heading * sign_of(depth_below, segment.to, a, b, c);
  if (still_to_go > 0) return {};
  if (still_to_go == 0) return {segment.to, 1};
  return {rounded(crossing, largest(segment.from, a), segment, a, b, c), 1};
}

/// Whether the line is inside the edge from p to q or on it, given that edge's `weight` times
/// `heading`, the sign of `facing`. The weight is within `error` of the exact one, and not below
/// -`error`.
template <class Line>
bool is_within_edge(Line line, const Vec3& p, const Vec3& q, double weight, double error,
                    Sign heading) {
  return weight > error || heading * small_sign(weight_opposite, 2 * error, line, p, q) >= 0;
}

template <class Line>
[[gnu::noinline, gnu::flatten]] Crossing hit_near_edge(const Vec3& from, const Vec3& second,
                                                       const Vec3& a, const Vec3& b, const Vec3& c,
                                                       const Tolerances& tolerances);

/// The quick stage. Let D, S and E be |dir|, |a - from| and |b - a| + |c - a|. A triple product is
/// rounded 8 times, and its terms add up to at most the product of its vectors' norms.
///
/// It runs a second time, out of line, for a line so near an edge that it needs `exact_edges`.
template <class Line, bool exact_edges = false>
[[gnu::always_inline]] inline Crossing hit_of(const Vec3& from, const Vec3& second, const Vec3& a,
                                              const Vec3& b, const Vec3& c,
                                              const Tolerances& tolerances) {
  const Line line{from, second};
  constexpr bool is_ray = std::is_same_v<Line, Ray>;
  // A weight is within 10u·D·E·(S + E), and `facing` within 2u·D·E². With A = |b - a|·|c - a|,
  // depth - t·facing is within 10u·A·(S + t·D). Once `facing` is over the weights' error it is
  // within a seventh of its exact value, and the hit is within 13.5u·A·(S + t·D)·D/facing.
  // Filter bound:
  constexpr double error_per_magnitude = 14 * unit_roundoff;

  const Pair origins = pair_of(a, line.from);
  const Pair ab_dir = pair_of(b, second) - (is_ray ? pair_of(a, Vec3::zero) : origins);
  const Pair ac_offset = pair_of(c, a) - origins;
  const Pair moment_normal = swapped(cross(ab_dir, ac_offset));
  const Lanes at_c_facing = dot(moment_normal, ab_dir);
  const Lanes against_b_depth = dot(moment_normal, ac_offset);
  const Lanes first_norms = l1_norm(ab_dir);
  const Lanes second_norms = l1_norm(ac_offset);
  const double d = first_norms[1];
  const double s = second_norms[1];
  const double e = first_norms[0] + second_norms[0];
  const double area = first_norms[0] * second_norms[0];
  const double error = error_per_magnitude * d * e * (s + e);
  const auto lead_error = [&](double t) { return error_per_magnitude * area * (s + t * d); };

  // Seen so that `facing` is positive. If its sign is wrong, no weight of a hit is below -error.
  const Sign heading = std::copysign(1.0, at_c_facing[1]);
  const double rate = std::abs(at_c_facing[1]);
  const double depth = against_b_depth[1] * heading;
  const double at_b = -against_b_depth[0] * heading;
  const double at_c = at_c_facing[0] * heading;
  const double at_a = rate - at_b - at_c;
  const double lowest = std::min({at_a, at_b, at_c});
  // How far the plane is beyond the start, and before a segment's end.
  const double start = tolerances.triangle_start;
  double lead = depth - start * rate;
  if constexpr (!is_ray) lead = std::min(lead, rate - depth);
  const double margin = lead_error(std::abs(start) + (is_ray ? 0 : 1));
  if (std::min(lowest + error, std::max(lead + margin, error - rate)) < 0) return {};

  // The area is at least |N|, and the 2 covers the error of `facing`.
  const double least_rate = is_ray ? 2 * std::abs(tolerances.ray_parallel * area * d) : 0;
  if (lead > margin && rate > error + least_rate) [[likely]] {
    if (!(lowest > error)) [[unlikely]] {
      if constexpr (!exact_edges) return hit_near_edge<Line>(from, second, a, b, c, tolerances);
      const bool is_inside = is_within_edge(line, b, c, at_a, error, heading) &&
                             is_within_edge(line, c, a, at_b, error, heading) &&
                             is_within_edge(line, a, b, at_c, error, heading);
      if (!is_inside) return {};
    }
    const double inverse = 1 / rate;
    const double t = depth * inverse;
    const auto position = rounded_within(lane_of(origins, 1) + lane_of(ab_dir, 1) * t,
                                         lead_error(std::abs(t)) * d * inverse,
                                         [&] { return largest(line.from, a); });
    if (position) [[likely]] {
      return {*position, 1};
    }
  }
  return hit_by_formulas(line, a, b, c, tolerances);
}

template <class Line>
Crossing hit_near_edge(const Vec3& from, const Vec3& second, const Vec3& a, const Vec3& b,
                       const Vec3& c, const Tolerances& tolerances) {
  return hit_of<Line, true>(from, second, a, b, c, tolerances);
}

}  // namespace

[[gnu::flatten]] std::optional<Vec3> ray_intersects_triangle(
    const Vec3& from, const Vec3& dir, const Vec3& a, const Vec3& b, const Vec3& c,
    const Tolerances& tolerances) noexcept {
  return to_optional(hit_of<Ray>(from, dir, a, b, c, tolerances));
}

[[gnu::flatten]] std::optional<Vec3> segment_intersects_triangle(
    const Vec3& from, const Vec3& to, const Vec3& a, const Vec3& b, const Vec3& c,
    const Tolerances& tolerances) noexcept {
  return to_optional(hit_of<Segment>(from, to, a, b, c, tolerances));
}

[[gnu::flatten]] Vec3 get_triangle_barycentric_coords(const Vec3& point, const Vec3& a,
                                                      const Vec3& b, const Vec3& c) noexcept {
  if (sign_of(squared_area, a, b, c) == 0) return Vec3::zero;
  return rounded(weights, unit_scale, point, a, b, c);
}

}  // namespace plumbline

#include "plumbline/triangle.hpp"

#include "plumbline/detail/triangle_formulas.hpp"

namespace plumbline {
namespace {

using namespace detail;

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

}  // namespace

[[gnu::flatten]] std::optional<Vec3> ray_intersects_triangle(
    const Vec3& from, const Vec3& dir, const Vec3& a, const Vec3& b, const Vec3& c,
    const Tolerances& tolerances) noexcept {
  const Ray ray{from, dir};
  if (pierces(ray, a, b, c, tolerances.triangle_start) == 0) return std::nullopt;
  if (!(sign_of(steepness, tolerances.ray_parallel, ray, a, b, c) >= 0)) return std::nullopt;
  return rounded(crossing, largest(from, a), ray, a, b, c);
}

[[gnu::flatten]] std::optional<Vec3> segment_intersects_triangle(
    const Vec3& from, const Vec3& to, const Vec3& a, const Vec3& b, const Vec3& c,
    const Tolerances& tolerances) noexcept {
  const Segment segment{from, to};
  const Sign heading = pierces(segment, a, b, c, tolerances.triangle_start);
  if (heading == 0) return std::nullopt;
  const Sign still_to_go = heading * sign_of(depth_below, to, a, b, c);
  if (still_to_go > 0) return std::nullopt;
  if (still_to_go == 0) return to;
  return rounded(crossing, largest(from, a), segment, a, b, c);
}

[[gnu::flatten]] Vec3 get_triangle_barycentric_coords(const Vec3& point, const Vec3& a,
                                                      const Vec3& b, const Vec3& c) noexcept {
  if (sign_of(squared_area, a, b, c) == 0) return Vec3::zero;
  return rounded(weights, unit_scale, point, a, b, c);
}

}  // namespace plumbline

#include "plumbline/triangle.hpp"

#include "plumbline/detail/formulas.hpp"

namespace plumbline {
namespace {

using namespace detail;

constexpr auto normal_of = [](const auto& a, const auto& b, const auto& c) {
  return cross(b - a, c - a);
};

/// N·dir, which is zero for a parallel line, no direction or no area.
constexpr auto facing = [](const auto& line, const auto&... corners) {
  return dot(normal_of(corners...), line.dir);
};

// The barycentric weights of the point where the line meets the plane, each times `facing`.

constexpr auto weight_of_b = [](const auto& line, const auto& a, const auto&, const auto& c) {
  return -dot(cross(line.dir, a - line.from), c - a);
};

constexpr auto weight_of_c = [](const auto& line, const auto& a, const auto& b, const auto&) {
  return dot(cross(line.dir, a - line.from), b - a);
};

constexpr auto weight_of_a = [](const auto&... query) {
  return facing(query...) - weight_of_b(query...) - weight_of_c(query...);
};

/// N·(a - point). At the line's start it is t times `facing`.
constexpr auto depth_below = [](const auto& point, const auto& a, const auto& b, const auto& c) {
  return dot(normal_of(a, b, c), a - point);
};

/// (t - start) times `facing`.
constexpr auto lead_over = [](const auto& start, const auto& line, const auto&... corners) {
  return depth_below(line.from, corners...) - start * facing(line, corners...);
};

constexpr auto steepness = [](const auto& sine, const auto& line, const auto&... corners) {
  return steepness_over(normal_of(corners...), line.dir, sine);
};

constexpr auto crossing = [](const auto& line, const auto&... corners) {
  return line.at(depth_below(line.from, corners...) / facing(line, corners...));
};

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

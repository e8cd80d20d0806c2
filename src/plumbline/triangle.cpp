#include "plumbline/triangle.hpp"

#include "plumbline/detail/formulas.hpp"

namespace plumbline {
namespace {

using namespace detail;

constexpr auto normal_of = [](const auto& a, const auto& b, const auto& c) {
  return cross(b - a, c - a);
};

/// Which way the line passes the edge from p to q. Written from p, so that the two edges at a
/// corner share the cross product.
constexpr auto edge_side = [](const auto& line, const auto& p, const auto& q) {
  return dot(cross(line.dir, p - line.from), q - p);
};

/// N·dir, which is also the sum of edge_side around the triangle.
constexpr auto facing = [](const auto& line, const auto&... corners) {
  return dot(normal_of(corners...), line.dir);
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

/// The sign of `facing`, if the line crosses the closed triangle at t > `start`; otherwise zero.
template <class Line>
[[gnu::always_inline]] inline Sign pierces(const Line& line, const Vec3& a, const Vec3& b,
                                           const Vec3& c, float start) {
  const Sign ab = sign_of(edge_side, line, a, b);
  const Sign ca = -sign_of(edge_side, line, a, c);
  if (ab * ca < 0) return 0;
  const Sign bc = sign_of(edge_side, line, b, c);
  if (bc * (ab + ca) < 0) return 0;
  // No two sides are opposed, so their sum has the sign of `facing`. All are zero just when the
  // line is parallel, or there is no direction or no area.
  const double sum = ab + bc + ca;
  if (!(sum * sign_of(lead_over, start, line, a, b, c) > 0)) return 0;
  return std::copysign(1.0, sum);
}

}  // namespace

std::optional<Vec3> ray_intersects_triangle(const Vec3& from, const Vec3& dir, const Vec3& a,
                                            const Vec3& b, const Vec3& c,
                                            const Tolerances& tolerances) noexcept {
  const Ray ray{from, dir};
  if (pierces(ray, a, b, c, tolerances.triangle_start) == 0) return std::nullopt;
  if (!(sign_of(steepness, tolerances.ray_parallel, ray, a, b, c) >= 0)) return std::nullopt;
  return rounded(crossing, largest(from, a), ray, a, b, c);
}

std::optional<Vec3> segment_intersects_triangle(const Vec3& from, const Vec3& to, const Vec3& a,
                                                const Vec3& b, const Vec3& c,
                                                const Tolerances& tolerances) noexcept {
  const Segment segment{from, to};
  const Sign heading = pierces(segment, a, b, c, tolerances.triangle_start);
  if (heading == 0) return std::nullopt;
  const Sign still_to_go = heading * sign_of(depth_below, to, a, b, c);
  if (still_to_go > 0) return std::nullopt;
  if (still_to_go == 0) return to;
  return rounded(crossing, largest(from, a), segment, a, b, c);
}

}  // namespace plumbline

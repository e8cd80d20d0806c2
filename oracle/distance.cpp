#include "oracle/distance.hpp"

#include <algorithm>
#include <tuple>

namespace plumbline::oracle {
namespace {

bool in_unit_range(const Fraction& t) {
  return t.numerator.sign() >= 0 && t.numerator <= t.denominator;
}

std::array<Segment, 3> edges_of(const ExactTriangle& triangle) {
  const auto& [a, b, c] = triangle;
  return {Segment::between(a, b), Segment::between(b, c), Segment::between(c, a)};
}

/// Whether a line that is not parallel to the triangle passes through it.
bool line_meets(const Segment& line, const ExactTriangle& triangle) {
  const int facing = dot(line.step, normal_of(triangle)).sign();
  return facing != 0 && std::ranges::all_of(edges_of(triangle), [&](const Segment& edge) {
           return dot(line.step, cross(edge.from - line.from, edge.step)).sign() != -facing;
         });
}

}  // namespace

Point Segment::point_at(const Fraction& t) const {
  return to_point(from * t.denominator + step * t.numerator, t.denominator);
}

Vector normal_of(const ExactTriangle& triangle) {
  return cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
}

Fraction line_parameter(const Vector& point, const Segment& line) {
  if (line.step.is_zero()) return {0};
  return {dot(point - line.from, line.step), squared(line.step)};
}

Fraction segment_parameter(const Vector& point, const Segment& segment) {
  return std::clamp(line_parameter(point, segment), Fraction{0}, Fraction{1});
}

Fraction squared_distance_to_line(const Vector& point, const Segment& line) {
  if (line.step.is_zero()) return {squared(point - line.from)};
  return {squared(cross(point - line.from, line.step)), squared(line.step)};
}

Fraction squared_distance(const Vector& point, const Segment& segment) {
  const Fraction t = line_parameter(point, segment);
  if (in_unit_range(t)) return squared_distance_to_line(point, segment);
  return {squared(point - (t.numerator.sign() < 0 ? segment.from : segment.to()))};
}

Fraction squared_distance(const Vector& point, const ExactTriangle& triangle) {
  const Vector normal = normal_of(triangle);
  if (line_meets({point, normal}, triangle)) {
    return {squared(dot(point - triangle[0], normal)), squared(normal)};
  }
  const auto [ab, bc, ca] = edges_of(triangle);
  return std::min(
      {squared_distance(point, ab), squared_distance(point, bc), squared_distance(point, ca)});
}

Fraction squared_distance(const Segment& segment, const ExactTriangle& triangle) {
  const Vector normal = normal_of(triangle);
  const int start_side = dot(segment.from - triangle[0], normal).sign();
  const int end_side = dot(segment.to() - triangle[0], normal).sign();
  if (start_side != end_side && line_meets(segment, triangle)) return {0};

  Fraction least =
      std::min(squared_distance(segment.from, triangle), squared_distance(segment.to(), triangle));
  for (const Segment& edge : edges_of(triangle)) {
    least = std::min(least, closest_approach(segment, edge).squared_distance);
  }
  return least;
}

// The distance is convex in (s, t). So it is least at the feet of the two lines' common
// perpendicular, or else on the border of the unit square, where one point is an end.
Approach closest_approach(const Segment& p, const Segment& q) {
  if (const Vector across = cross(p.step, q.step); !across.is_zero()) {
    const Vector gap = q.from - p.from;
    const Exact area = squared(across);
    const Fraction s{dot(cross(gap, q.step), across), area};
    const Fraction t{dot(cross(gap, p.step), across), area};
    if (in_unit_range(s) && in_unit_range(t)) return {s, t, {squared(dot(gap, across)), area}};
  }
  const auto from_end_of_p = [&](const Exact& s) {
    const Vector end = p.at(s);
    return Approach{{s}, segment_parameter(end, q), squared_distance(end, q)};
  };
  const auto from_end_of_q = [&](const Exact& t) {
    const Vector end = q.at(t);
    return Approach{segment_parameter(end, p), {t}, squared_distance(end, p)};
  };
  return std::min({from_end_of_p(0), from_end_of_p(1), from_end_of_q(0), from_end_of_q(1)},
                  [](const Approach& a, const Approach& b) {
                    return std::tie(a.squared_distance, a.s) < std::tie(b.squared_distance, b.s);
                  });
}

}  // namespace plumbline::oracle

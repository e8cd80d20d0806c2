#include "conform/generators/turn.hpp"

#include <algorithm>
#include <cmath>

#include "conform/generators/draw.hpp"

namespace plumbline::conform::generate {
namespace {

Point vector_part(const Turn::Numbers& q) { return {q[0], q[1], q[2]}; }

double squared_norm(const Turn::Numbers& q) {
  return dot(vector_part(q), vector_part(q)) + q[3] * q[3];
}

Turn::Numbers nearest_unit(Turn::Numbers q) {
  const double norm = std::sqrt(squared_norm(q));
  for (double& number : q) number = rounded(number / norm);
  return q;
}

bool is_small_power_of_two_or_zero(double number) {
  const double size = std::abs(number);
  return size == 0 || size == 1 || size == 2 || size == 4;
}

}  // namespace

Turn::Turn(const Numbers& q)
    : q_(q), is_whole_(std::ranges::all_of(q, is_small_power_of_two_or_zero)) {
  if (!is_whole_) q_ = nearest_unit(q);
}

Turn Turn::about(std::size_t axis, double half_tangent) {
  Numbers q{0, 0, 0, 2};
  q.at(axis) = 2 * half_tangent;
  return Turn(q);
}

double Turn::grain() const {
  const double norm = squared_norm(q_);
  return is_whole_ ? std::ldexp(norm, -std::ilogb(norm)) : 1;
}

Point Turn::operator()(const Point& v) const {
  const Point u = vector_part(q_);
  const double w = q_[3];
  return (v * (w * w - dot(u, u)) + u * (2 * dot(u, v)) + cross(u, v) * (2 * w)) / squared_norm(q_);
}

Turn Turn::operator*(const Turn& first) const {
  const Point u = vector_part(q_);
  const Point v = vector_part(first.q_);
  const Point part = v * q_[3] + u * first.q_[3] + cross(u, v);
  return Turn({part.x, part.y, part.z, q_[3] * first.q_[3] - dot(u, v)});
}

Quat Turn::quat() const {
  const Numbers q = is_whole_ ? nearest_unit(q_) : q_;
  return {rounded(q[0]), rounded(q[1]), rounded(q[2]), rounded(q[3])};
}

}  // namespace plumbline::conform::generate

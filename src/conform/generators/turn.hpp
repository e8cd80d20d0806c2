#pragma once

// Rotations for the generators. None needs a sine, which would differ between platforms.

#include <array>
#include <cstddef>

#include "oracle/point.hpp"
#include "plumbline/quat.hpp"

namespace plumbline::conform::generate {

using oracle::Point;

/// The tangents of half of 15, 30, 45, 60 and 90 degrees: the angles that people type.
inline constexpr std::array round_half_tangents{0.13165249758739585, 0.2679491924311227,
                                                0.41421356237309503, 0.5773502691896257, 1.0};

/// A rotation that is exactly that of its quat(), which has unit length to within rounding.
class Turn {
 public:
  using Numbers = std::array<double, 4>;

  Turn() = default;

  /// Of any quaternion but zero. It is rounded, unless it is whole.
  explicit Turn(const Numbers& q);

  /// About a coordinate axis, by the angle whose half has this tangent.
  static Turn about(std::size_t axis, double half_tangent);

  /// Whether each of its numbers is 0, 1, 2 or 4, with either sign. Such a quaternion keeps its
  /// ratios when it is scaled to unit length and rounded, and its matrix is whole numbers over
  /// |q|².
  bool is_whole() const { return is_whole_; }

  /// From 1 to 2. A whole turn takes this multiple of a lattice vector to a finer lattice's.
  double grain() const;

  Point operator()(const Point& v) const;

  /// `first`, and then this.
  Turn operator*(const Turn& first) const;

  Quat quat() const;

 private:
  Numbers q_{0, 0, 0, 1};
  bool is_whole_ = true;
};

}  // namespace plumbline::conform::generate

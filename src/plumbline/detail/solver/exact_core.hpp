#pragma once

// A shape's core in exact numbers. A turned vertex is a fraction, whose denominator is |q|².

#include <array>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <utility>

#include "plumbline/detail/exact.hpp"
#include "plumbline/detail/filtered.hpp"
#include "plumbline/detail/pose.hpp"
#include "plumbline/detail/prepared_hull.hpp"
#include "plumbline/detail/solver/rotation.hpp"
#include "plumbline/detail/solver/vector.hpp"
#include "plumbline/shape.hpp"

namespace plumbline::detail::solver {

using ExactFloat = decltype(to_exact(0.0F));

inline Vector3<ExactFloat> to_exact(const Vec3& v) noexcept {
  return {detail::to_exact(v.x), detail::to_exact(v.y), detail::to_exact(v.z)};
}
using detail::to_exact;

/// `v` in a number type that holds more.
template <class Wider, class Number>
Vector3<Wider> held_as(const Vector3<Number>& v) noexcept {
  return {Wider(v.x), Wider(v.y), Wider(v.z)};
}

/// The unit vector along `v`, to within 4 roundings. Zero stays zero.
template <class Number>
Vector unit_along(const Vector3<Number>& v) noexcept {
  const Vector3<Wide> rounded{v.x, v.y, v.z};
  const Wide size = length(rounded);
  if (size.significand() == 0) return {};
  const Vector3<Wide> unit = rounded / size;
  return {unit.x.to_double(), unit.y.to_double(), unit.z.to_double()};
}

/// The error of a point's height over unit_along(v), as a share of the point's length. The error
/// of v's length is left out, since it changes all heights alike. Each coordinate of the unit
/// vector is rounded twice, and the dot product 3 times more. Filter bound:
inline constexpr double height_error_per_length = 6 * unit_roundoff;

class ExactCore {
  static constexpr auto any = [] { return detail::to_exact(0.0F); };
  using Rotation = decltype(scaled_matrix(any(), any(), any(), any()));

 public:
  using Denominator = decltype(squared_norm(any(), any(), any(), any()));
  using Numerator = decltype((std::declval<Rotation>().turn(to_exact(Vec3{})) +
                              to_exact(Vec3{}) * std::declval<Denominator>())
                                 .x);

  /// Only a triangle may have a pose.
  explicit ExactCore(ShapeView shape, const Pose* pose = nullptr) noexcept;

  float radius() const noexcept { return radius_; }
  const Denominator& denominator() const noexcept { return denominator_; }

  /// The vertex with the index that Body gives it, times the denominator.
  Vector3<Numerator> numerator(int index) const noexcept;

  /// The index of a vertex that no other is beyond.
  template <class Number>
  int farthest(const Vector3<Number>& direction) const noexcept {
    return rotation_ ? farthest_local(rotation_->turn_back(direction)) : farthest_local(direction);
  }

 private:
  void set_rotation(const Quat& q) noexcept;
  void set_corners(std::initializer_list<Vec3> corners) noexcept;

  std::span<const Vec3> points() const noexcept {
    return hull_ == nullptr ? std::span(corners_.data(), corner_count_) : hull_->points();
  }

  template <class Number>
  int farthest_local(const Vector3<Number>& direction) const noexcept {
    if (is_box_) {
      return int{direction.x.sign() > 0} | int{direction.y.sign() > 0} << 1 |
             int{direction.z.sign() > 0} << 2;
    }
    const std::span<const Vec3> all = points();
    std::optional<std::size_t> best;
    const auto consider = [&](std::size_t i) {
      if (!best || dot(direction, to_exact(all[i]) - to_exact(all[*best])).sign() > 0) best = i;
    };
    if (hull_ == nullptr) {
      for (std::size_t i = 0; i < all.size(); ++i) consider(i);
    } else {
      // Only a point that doubles put within two errors of the highest can be the farthest.
      const Vector unit = unit_along(direction);
      const double highest = dot(unit, hull_->point(hull_->farthest(unit)));
      const double least = highest - 2 * height_error_per_length * hull_->reach();
      hull_->tree().for_each_above(unit, least, consider);
    }
    return static_cast<int>(*best);
  }

  std::array<Vec3, 3> corners_;  ///< Of a box, the low and the high one.
  std::size_t corner_count_ = 0;
  const PreparedHull* hull_ = nullptr;
  bool is_box_ = false;
  float radius_ = 0;
  Vec3 position_;
  std::optional<Rotation> rotation_;  ///< Times the denominator. Nothing for no turn.
  Denominator denominator_{detail::to_exact(1.0F)};
};

}  // namespace plumbline::detail::solver

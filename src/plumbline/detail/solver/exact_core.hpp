#pragma once

// A shape's core in exact numbers. A turned vertex is a fraction, whose denominator is |q|².

#include <cstddef>
#include <optional>
#include <span>
#include <tuple>
#include <utility>

#include "plumbline/detail/solver/core.hpp"
#include "plumbline/detail/solver/exact_numbers.hpp"
#include "plumbline/detail/solver/rotation.hpp"

namespace plumbline::detail::solver {

/// The error of a point's height over unit_along(v), as a share of the point's length. The error
/// of v's length is left out, since it changes all heights alike. Each coordinate of the unit
/// vector is rounded twice, and the dot product 3 times more. Filter bound:
inline constexpr double height_error_per_length = 6 * unit_roundoff;

/// `Numbers` is LongNumbers or GridNumbers. The core must outlive this.
template <class Numbers>
class ExactCore {
  using Point = Vector3<decltype(Numbers::one())>;
  using Rotation =
      decltype(scaled_matrix(Numbers::one(), Numbers::one(), Numbers::one(), Numbers::one()));

 public:
  using Denominator =
      decltype(squared_norm(Numbers::one(), Numbers::one(), Numbers::one(), Numbers::one()));
  using Numerator = decltype((std::declval<Rotation>().turn(std::declval<Point>()) +
                              std::declval<Point>() * std::declval<Denominator>())
                                 .x);

  ExactCore(const Core& core, Numbers numbers) noexcept : core_(core), numbers_(numbers) {
    if (is_identity(core.rotation)) return;
    const auto [x, y, z, w] = numbers.rotation(core.rotation);
    rotation_ = scaled_matrix(x, y, z, w);
    denominator_ = squared_norm(x, y, z, w);
  }

  const Denominator& denominator() const noexcept { return denominator_; }

  /// The vertex with the index that Body gives it, times the denominator.
  Vector3<Numerator> numerator(int index) const noexcept {
    const Point local = exact(core_.vertex(index));
    if (!rotation_) return held_as<Numerator>(local + exact(core_.position));
    return rotation_->turn(local) + exact(core_.position) * denominator_;
  }

  /// The index of a vertex that no other is beyond.
  template <class Number>
  int farthest(const Vector3<Number>& direction) const noexcept {
    return rotation_ ? farthest_local(rotation_->turn_back(direction)) : farthest_local(direction);
  }

 private:
  Point exact(const Vec3& v) const noexcept {
    return {numbers_.length(v.x), numbers_.length(v.y), numbers_.length(v.z)};
  }

  template <class Number>
  int farthest_local(const Vector3<Number>& direction) const noexcept {
    if (core_.is_box) {
      return int{direction.x.sign() > 0} | int{direction.y.sign() > 0} << 1 |
             int{direction.z.sign() > 0} << 2;
    }
    const std::span<const Vec3> all = core_.points();
    std::optional<std::size_t> best;
    const auto consider = [&](std::size_t i) {
      if (!best || dot(direction, exact(all[i]) - exact(all[*best])).sign() > 0) best = i;
    };
    if (const PreparedHull* hull = core_.hull) {
      // Only a point that doubles put within two errors of the highest can be the farthest.
      const Vector unit = unit_along(direction);
      const double highest = dot(unit, hull->point(hull->farthest(unit)));
      const double least = highest - 2 * height_error_per_length * hull->reach();
      hull->tree().for_each_above(unit, least, consider);
    } else {
      for (std::size_t i = 0; i < all.size(); ++i) consider(i);
    }
    return static_cast<int>(*best);
  }

  const Core& core_;
  Numbers numbers_;
  std::optional<Rotation> rotation_;  ///< Times the denominator. Nothing for no turn.
  Denominator denominator_{Numbers::one()};
};

}  // namespace plumbline::detail::solver

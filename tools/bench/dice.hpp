#pragma once

// The mixes of input that are timed, and the numbers that they are drawn from.

#include <array>
#include <cmath>
#include <random>
#include <string>

#include "plumbline/vec3.hpp"
#include "plumbline/vector.hpp"

namespace plumbline::bench {

inline float length(const Vec3& v) { return std::sqrt(length_sq(v)); }

enum class Mix { mostly_miss, half_hit, boundary };

inline constexpr std::array mixes{Mix::mostly_miss, Mix::half_hit, Mix::boundary};

inline std::string name_of(Mix mix) {
  return mix == Mix::mostly_miss ? "mostly_miss" : mix == Mix::half_hit ? "half_hit" : "boundary";
}

/// Seeded numbers. For the boundary they are multiples of 2^-16, whose sums are exact in binary32
/// while their products round.
class Dice {
 public:
  explicit Dice(Mix mix) : on_grid_(mix == Mix::boundary) {}

  bool on_grid() const { return on_grid_; }
  unsigned below(unsigned count) { return static_cast<unsigned>(engine_() % count); }
  float sign() { return below(2) == 0 ? 1 : -1; }

  /// From -size to size.
  float number(float size) {
    const double value = size * (static_cast<double>(engine_()) * 0x1p-31 - 1);
    return static_cast<float>(on_grid_ ? std::round(value * 0x1p14) * 0x1p-14 : value);
  }

  Vec3 vector(float size) { return {number(size), number(size), number(size)}; }
  /// Of unit length, and as likely to point one way as another.
  Vec3 direction() {
    for (;;) {
      const Vec3 v = vector(1);
      if (length(v) > 0.1F && length(v) < 1) return v / length(v);
    }
  }

  Vec3 extent() { return Vec3::one + vector(0.75F); }
  float quarters() { return static_cast<float>(1 + below(3)) / 4; }

  /// On the grid it is a multiple of 3·5·7·11·13, for `offset`.
  float radius() {
    return on_grid_ ? static_cast<float>(15015 * (1 + below(4))) * 0x1p-16F : 0.6F + number(0.4F);
  }

  /// A vector exactly as long as a sum of such radii. With `level`, its y is zero.
  Vec3 offset(float length, bool level = false) {
    constexpr std::array<std::array<float, 4>, 6> whole{
        {{3, 0, 4, 5}, {12, 0, 5, 13}, {1, 2, 2, 3}, {2, 3, 6, 7}, {9, 6, 2, 11}, {3, 12, 4, 13}}};
    const auto [x, y, z, norm] = whole.at(below(level ? 2 : whole.size()));
    return Vec3{x * sign(), y * sign(), z * sign()} * (length / norm);
  }

  /// A vector exactly perpendicular to `v`, and about as long.
  Vec3 across(const Vec3& v) {
    return Vec3{v.y, -v.x, 0} * static_cast<float>(1 + below(2)) + Vec3{0, v.z, -v.y} * sign();
  }

 private:
  std::mt19937 engine_{1};
  bool on_grid_;
};

}  // namespace plumbline::bench

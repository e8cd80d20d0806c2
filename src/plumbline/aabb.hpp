#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "plumbline/plane.hpp"
#include "plumbline/tolerances.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline {

/// An axis-aligned box, as a starting corner and a full size. A negative size is stored as given:
/// call abs() before testing such a box. Every test uses the rounded end(). AABB-36.
struct Aabb {
  Vec3 position;
  Vec3 size;

  constexpr Aabb() noexcept = default;
  constexpr Aabb(const Vec3& corner, const Vec3& extent) noexcept
      : position(corner), size(extent) {}
  constexpr Aabb(const Vec3& corner, float width, float height, float depth) noexcept
      : position(corner), size{width, height, depth} {}
  constexpr Aabb(float x, float y, float z, const Vec3& extent) noexcept
      : position{x, y, z}, size(extent) {}
  constexpr Aabb(float x, float y, float z, float width, float height, float depth) noexcept
      : position{x, y, z}, size{width, height, depth} {}

  /// position + size, rounded to binary32. AABB-1.
  Vec3 end() const noexcept;

  /// Sets size to `end` - position, which may be negative. The position stays. AABB-2.
  void set_end(const Vec3& end) noexcept;

  /// (x·y)·z of the size. It is signed, and may underflow: see has_volume. AABB-3.
  float volume() const noexcept;

  /// The equivalent box with no negative size. AABB-4.
  Aabb abs() const noexcept;

  /// position + size·0.5. AABB-15.
  Vec3 get_center() const noexcept;

  /// A corner: bits 4, 2 and 1 of `idx` select end() on x, y and z.
  /// Throws std::out_of_range outside 0..7, where the try_ form gives nothing. AABB-16, AABB-17.
  Vec3 get_endpoint(int idx) const;
  std::optional<Vec3> try_get_endpoint(int idx) const noexcept;

  /// The farthest corner along `dir`: end() where it is positive, otherwise position. AABB-20.
  Vec3 get_support(const Vec3& dir) const noexcept;

  /// The axis of the largest signed size. Ties go to x, then y. AABB-18.
  Vec3 get_longest_axis() const noexcept;
  Axis get_longest_axis_index() const noexcept;
  float get_longest_axis_size() const noexcept;

  /// The axis of the smallest signed size. Ties go to x, then y. AABB-19.
  Vec3 get_shortest_axis() const noexcept;
  Axis get_shortest_axis_index() const noexcept;
  float get_shortest_axis_size() const noexcept;

  /// Moves every face out by `by`. Shrinking is not clamped, and can leave a negative size.
  /// AABB-21.
  Aabb grow(float by) const noexcept;

  /// The box widened to hold `point`, which it then always does. An inner point changes nothing.
  /// AABB-9 to AABB-11.
  Aabb expand(const Vec3& point) const noexcept;

  /// The box around both, which always encloses them. Its size may be infinite. AABB-8, AABB-10,
  /// AABB-11.
  Aabb merge(const Aabb& with) const noexcept;

  /// The common box, which never sticks out of either. Contact is kept, as a size of zero.
  /// Disjoint boxes give the zero box at the origin. AABB-12 to AABB-14.
  Aabb intersection(const Aabb& with) const noexcept;

  /// Whether any size is positive, so a line has a surface. AABB-24.
  bool has_surface() const noexcept;

  /// Whether all three sizes are positive. AABB-25.
  bool has_volume() const noexcept;

  /// Whether the six stored numbers are finite. end() may still overflow. AABB-29.
  bool is_finite() const noexcept;

  /// Closed on all sides. A NaN coordinate passes its own axis. AABB-22, AABB-23.
  bool has_point(const Vec3& point) const noexcept;

  /// Closed on all sides, so a box encloses itself. AABB-5.
  bool encloses(const Aabb& with) const noexcept;

  /// Strict: boxes that only touch do not intersect. A flat box strictly inside another does.
  /// AABB-26.
  bool intersects(const Aabb& with) const noexcept;

  /// Whether one corner is strictly on the positive side and another is not. So contact counts
  /// only with the box on the positive side. AABB-27.
  bool intersects_plane(const Plane& plane) const noexcept;

  /// Closed on all sides and at both ends. For `from` = `to` it is containment. AABB-28.
  bool intersects_segment(const Vec3& from, const Vec3& to) const noexcept;

  /// IEEE equality of the six numbers: +0 equals -0, and NaN equals nothing. AABB-6, AABB-37.
  bool equals(const Aabb& other) const noexcept;

  /// Whether each number equals `other`'s, or differs by less than `aabb_approx` times the larger
  /// of 1 and its own magnitude. It is neither symmetric nor transitive. AABB-7.
  bool is_equal_approx(const Aabb& other, const Tolerances& tolerances = {}) const noexcept;

  /// `(px, py, pz), (sx, sy, sz)`, as .NET prints it in the invariant culture. `format` is empty,
  /// `G`, `R`, `Gn`, `Fn` or `En`. Throws std::invalid_argument for any other, where the try_ form
  /// gives nothing. AABB-30 to AABB-35.
  std::string to_string(std::string_view format = {}) const;
  std::optional<std::string> try_to_string(std::string_view format = {}) const;

  friend bool operator==(const Aabb& a, const Aabb& b) noexcept { return a.equals(b); }
};

}  // namespace plumbline

/// Equal boxes hash alike, +0 and -0 included. The value may change between releases. AABB-38.
template <>
struct std::hash<plumbline::Aabb> {
  std::size_t operator()(const plumbline::Aabb& box) const noexcept;
};

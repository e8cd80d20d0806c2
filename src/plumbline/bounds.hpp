#pragma once

#include <optional>
#include <span>

#include "plumbline/aabb.hpp"
#include "plumbline/transform.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline {

/// A closed axis-aligned box, stored as given. With min > max on any axis it is empty. Boxes that
/// touch overlap, which those of Aabb do not. BOUNDS-8.
struct Bounds {
  Vec3 min;
  Vec3 max;

  /// `center` ± `radius`, rounded to nearest and not outward. BOUNDS-1.
  static Bounds from_center_radius(const Vec3& center, float radius) noexcept;

  /// The smallest box around the points. Throws std::invalid_argument if there are none, or one is
  /// not finite; the try_ form then gives nothing. ENCLOSURE-5, ENCLOSURE-9.
  static Bounds from_points(std::span<const Vec3> points);
  static std::optional<Bounds> try_from_points(std::span<const Vec3> points) noexcept;

  /// From the position to the end(), so a negative size gives an empty box. BOUNDS-9.
  static Bounds from_aabb(const Aabb& box) noexcept;

  /// The Aabb at `min` that encloses this box. Its size may be infinite. Throws
  /// std::invalid_argument for an empty box, where the try_ form gives nothing. BOUNDS-9.
  Aabb to_aabb() const;
  std::optional<Aabb> try_to_aabb() const noexcept;

  /// Whether the box holds no point. A flat box is not empty, and one with a NaN is.
  bool is_empty() const noexcept;

  /// The box around both. An empty box adds nothing. BOUNDS-2, BOUNDS-3.
  Bounds merge(const Bounds& other) const noexcept;

  /// The smallest box around this one's image, rounded outward. An empty box stays as it is.
  /// ENCLOSURE-6, ENCLOSURE-7.
  Bounds transformed(const Transform& transform) const noexcept;

  /// Touching counts. An empty box overlaps nothing. BOUNDS-4, BOUNDS-5.
  bool overlaps(const Bounds& other) const noexcept;

  /// Closed on all sides. BOUNDS-6.
  bool contains(const Vec3& point) const noexcept;

  /// `point` clamped to a box that is not empty. BOUNDS-7.
  Vec3 closest_point(const Vec3& point) const noexcept;

  /// IEEE equality of the six numbers.
  friend constexpr bool operator==(const Bounds&, const Bounds&) noexcept = default;
};

}  // namespace plumbline

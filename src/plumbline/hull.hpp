#pragma once

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>

#include "plumbline/quat.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline {

namespace detail {
class PreparedHull;
}

/// The most points that a Hull can be made from. SHAPE-5.
inline constexpr std::size_t max_hull_points = std::size_t{1} << 16;

/// The convex hull of some points, turned by `rotation` and then moved to `position`.
///
/// Making one takes about n·log n steps, and allocates. Copies share that work, so prepare a hull
/// once and place it as often as you like. Any number of threads may query it. SHAPE-1, SHAPE-5.
class Hull {
 public:
  Vec3 position;
  Quat rotation;

  /// A hull of no points, which every query misses.
  Hull() noexcept = default;

  /// The points may be repeated, inside the hull, in one plane or on one line. Throws
  /// std::invalid_argument if there are none or one is not finite, and std::length_error for more
  /// than max_hull_points; the try_ form then gives nothing.
  explicit Hull(std::span<const Vec3> points);
  explicit Hull(std::initializer_list<Vec3> points);
  static std::optional<Hull> try_from(std::span<const Vec3> points);
  static std::optional<Hull> try_from(std::initializer_list<Vec3> points);

  /// A copy at another place, or also with another rotation. It does not allocate.
  Hull placed(const Vec3& new_position) const noexcept { return placed(new_position, rotation); }
  Hull placed(const Vec3& new_position, const Quat& new_rotation) const noexcept;

  /// The points that were kept, neither turned nor moved, in no set order. Each corner of the hull
  /// is among them, and no point inside it is.
  std::span<const Vec3> points() const noexcept;

 private:
  friend detail::PreparedHull;
  std::shared_ptr<const detail::PreparedHull> prepared_;
};

}  // namespace plumbline

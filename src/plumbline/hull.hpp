#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "plumbline/quat.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline {

namespace detail {
class PreparedHull;
}

/// The most points that a Hull can be made from. SHAPE-5.
inline constexpr std::size_t max_hull_points = std::size_t{1} << 16;

/// The most points that build_hull takes. HULL-5.
inline constexpr std::size_t max_hull_build_points = std::size_t{1} << 24;

/// The surface of a convex hull, as indices of its points. It depends on the points alone. HULL-4.
struct HullMesh {
  /// The extreme points, in rising order. Of several at one place, the first.
  std::vector<std::uint32_t> vertices;

  /// Counterclockwise, as seen from outside. A hull with no volume has none.
  std::vector<std::array<std::uint32_t, 3>> triangles;

  friend bool operator==(const HullMesh&, const HullMesh&) = default;
};

/// Exact, also for points that are repeated, in one plane or on one line. It takes about n·log n
/// steps. No points give an empty result. Throws std::invalid_argument if a point is not finite,
/// and std::length_error for more than max_hull_build_points; the try_ form then gives nothing.
/// HULL-1 to HULL-5.
HullMesh build_hull(std::span<const Vec3> points);
std::optional<HullMesh> try_build_hull(std::span<const Vec3> points);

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

  /// The extreme points (HULL-1), neither turned nor moved, in no set order.
  std::span<const Vec3> points() const noexcept;

 private:
  friend detail::PreparedHull;
  std::shared_ptr<const detail::PreparedHull> prepared_;
};

}  // namespace plumbline

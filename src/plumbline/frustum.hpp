#pragma once

#include <array>
#include <optional>
#include <span>

#include "plumbline/bounds.hpp"
#include "plumbline/matrix.hpp"
#include "plumbline/plane.hpp"
#include "plumbline/sphere.hpp"
#include "plumbline/tolerances.hpp"
#include "plumbline/transform.hpp"
#include "plumbline/vec2.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline {

/// The points p where normal·p + w >= 0. The normal points inward, and may have any length.
struct HalfSpace {
  Vec3 normal;
  float w = 0;

  friend constexpr bool operator==(const HalfSpace&, const HalfSpace&) noexcept = default;
};

/// A perspective camera's settings. Lengths are in the camera's own units.
struct Perspective {
  float fov_y = 0;   ///< The full vertical angle, in radians: above 0 and below π.
  float aspect = 1;  ///< Width over height: above 0.
  float z_near = 0;  ///< Above 0.
  float z_far = 0;   ///< Above `z_near`.
};

/// An orthographic camera's settings. Lengths are in the camera's own units.
struct Orthographic {
  float height = 0;  ///< The full height of the view: above 0.
  float aspect = 1;  ///< Width over height: above 0.
  float z_near = 0;  ///< Of either sign.
  float z_far = 0;   ///< Above `z_near`.
};

/// The points in all of six half-spaces, stored as given. The region may be unbounded or empty.
struct Frustum {
  std::array<HalfSpace, 6> planes;

  /// From the near, far, left, top, right and bottom planes, of any scale and facing. They keep
  /// their order, and are normalized and turned inward. Throws std::invalid_argument unless there
  /// are six, all finite, with eight corners and a clear inside; the try_ form then gives nothing.
  /// FRUSTUM-1 to FRUSTUM-3.
  static Frustum from_camera(std::span<const Plane> planes);
  static std::optional<Frustum> try_from_camera(std::span<const Plane> planes) noexcept;

  /// What a camera sees along its own -Z, with +Y up: unit normals, in the order of from_camera.
  /// Its basis may scale, shear or mirror the view. The planes are as accurate as any result,
  /// once tan(fov_y / 2) has been taken in a double. Throws std::invalid_argument for a singular
  /// basis, a setting out of range or a number that is not finite; the try_ forms then give
  /// nothing. FRUSTUM-9.
  static Frustum from_perspective(const Transform& camera, const Perspective& settings);
  static Frustum from_orthographic(const Transform& camera, const Orthographic& settings);
  static std::optional<Frustum> try_from_perspective(const Transform& camera,
                                                     const Perspective& settings) noexcept;
  static std::optional<Frustum> try_from_orthographic(const Transform& camera,
                                                      const Orthographic& settings) noexcept;

  /// What a projection times a view shows: unit normals, in the order of from_camera. A far plane
  /// that is infinite, or beyond binary32, becomes {zero, 1}, which culls nothing. FRUSTUM-10,
  /// FRUSTUM-11.
  static Frustum from_matrix(const Matrix4& matrix, DepthRange depth) noexcept;

  /// The box `center` ± viewport / (2·|zoom|), with z from -1000 to 1000. The order is min x,
  /// max x, min y, max y, min z, max z. A zoom below `zoom_floor` becomes 1. FRUSTUM-4, FRUSTUM-5.
  static Frustum from_camera_2d(const Vec2& center, const Vec2& zoom, const Vec2& viewport,
                                const Tolerances& tolerances = {}) noexcept;

  /// The p-vertex test, for culling: whether the box reaches each half-space. It never rejects a
  /// box that meets the frustum, but may accept one beyond an edge. FRUSTUM-6, FRUSTUM-8.
  bool intersects(const Bounds& box) const noexcept;

  /// The same for a sphere. For the exact answer, call `classify`. FRUSTUM-12.
  bool intersects_sphere(const Sphere& sphere) const noexcept;

  /// Whether a point of the box is in the frustum. Touching counts. FRUSTUM-7, FRUSTUM-8.
  bool overlaps(const Bounds& box) const noexcept;

  /// IEEE equality of the 24 numbers.
  friend constexpr bool operator==(const Frustum&, const Frustum&) noexcept = default;
};

}  // namespace plumbline

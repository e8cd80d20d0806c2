#pragma once

#include <optional>

#include "plumbline/frustum.hpp"
#include "plumbline/matrix.hpp"
#include "plumbline/transform.hpp"
#include "plumbline/vec2.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline {

/// What a camera sees at one point of the screen: `raycast(ray.from, ray.dir, shape, ray.max_t)`.
struct PickingRay {
  Vec3 from;        ///< On the near plane.
  Vec3 dir;         ///< Of unit length.
  float max_t = 0;  ///< The distance to the far plane, or infinity if there is none.

  friend constexpr bool operator==(const PickingRay&, const PickingRay&) noexcept = default;
};

/// A point of the screen, in pixels from the top left corner of the viewport. It may lie outside.
/// The middle of the first pixel is (0.5, 0.5).
struct ScreenPoint {
  Vec2 point;
  Vec2 viewport;  ///< Its width and height: above 0.
};

/// The ray through `screen`, for a camera as Frustum::from_perspective, from_orthographic or
/// from_matrix takes it. Throws std::invalid_argument for what the first two refuse, a viewport
/// with no area, a number that is not finite, a singular matrix, or one whose near plane is not in
/// front of the camera there; the try_ forms then give nothing. It is as accurate as their planes.
/// FRUSTUM-13.
PickingRay picking_ray(const Transform& camera, const Perspective& settings,
                       const ScreenPoint& screen);
PickingRay picking_ray(const Transform& camera, const Orthographic& settings,
                       const ScreenPoint& screen);
PickingRay picking_ray(const Matrix4& matrix, DepthRange depth, const ScreenPoint& screen);
std::optional<PickingRay> try_picking_ray(const Transform& camera, const Perspective& settings,
                                          const ScreenPoint& screen) noexcept;
std::optional<PickingRay> try_picking_ray(const Transform& camera, const Orthographic& settings,
                                          const ScreenPoint& screen) noexcept;
std::optional<PickingRay> try_picking_ray(const Matrix4& matrix, DepthRange depth,
                                          const ScreenPoint& screen) noexcept;

}  // namespace plumbline

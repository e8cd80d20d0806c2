#pragma once

#include <limits>
#include <optional>

#include "plumbline/frustum.hpp"
#include "plumbline/hit.hpp"
#include "plumbline/shape.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline {

/// Seen from the front, a triangle's corners run counterclockwise. RAY-6.
enum class TriangleSide {
  front,
  back,
  edge_on,  ///< The ray lies in the triangle's plane, or the triangle has no area.
};

struct TriangleHit : CastHit {
  Vec3 weights;  ///< Barycentric: of a, b and c. None is negative.
  TriangleSide side = TriangleSide::edge_on;

  friend constexpr bool operator==(const TriangleHit&, const TriangleHit&) noexcept = default;
};

/// The least t in [0, `max_t`] at which `from` + t·`dir` is in the shape, with the outward unit
/// normal there. `dir` may have any length. A tangent hits. A start in the shape, or on it, gives
/// t = 0 and a zero normal. RAY-1 to RAY-5.
std::optional<CastHit> raycast(const Vec3& from, const Vec3& dir, ShapeView shape,
                               float max_t = std::numeric_limits<float>::infinity()) noexcept;

/// The same, and a little quicker for these two.
std::optional<CastHit> raycast(const Vec3& from, const Vec3& dir, const Sphere& sphere,
                               float max_t = std::numeric_limits<float>::infinity()) noexcept;
std::optional<CastHit> raycast(const Vec3& from, const Vec3& dir, const Bounds& bounds,
                               float max_t = std::numeric_limits<float>::infinity()) noexcept;

/// The frustum may be unbounded, as it is with no far plane.
std::optional<CastHit> raycast(const Vec3& from, const Vec3& dir, const Frustum& frustum,
                               float max_t = std::numeric_limits<float>::infinity()) noexcept;

/// Either side is hit, and the normal faces the ray. A ray in the triangle's plane hits its edge.
/// RAY-6.
std::optional<TriangleHit> raycast(const Vec3& from, const Vec3& dir, const Triangle& triangle,
                                   float max_t = std::numeric_limits<float>::infinity()) noexcept;

}  // namespace plumbline

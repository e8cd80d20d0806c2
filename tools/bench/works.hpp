#pragma once

// The queries that are timed, and their inputs. A work has a Query and an Item, `ours` to answer
// them, and three ways to draw: a query, an item anywhere near it, and one exactly on its boundary.

#include <algorithm>
#include <array>
#include <optional>

#include "plumbline/plumbline.hpp"
#include "tools/bench/dice.hpp"

namespace plumbline::bench {

struct Line {
  Vec3 from;
  Vec3 second;  ///< A ray's direction, or a segment's end.
};

inline bool is_hit(bool hit) { return hit; }
inline bool is_hit(const Contact& contact) { return contact.hit; }
template <class Value>
bool is_hit(const std::optional<Value>& hit) {
  return hit.has_value();
}

/// Queries lie within this distance of the origin on each axis.
inline constexpr float world = 8;

inline Sphere any_sphere(Dice& dice) { return {dice.vector(world), dice.radius()}; }

inline Bounds box_about(Dice& dice, const Vec3& center) {
  const Vec3 half = dice.extent() / 2;
  return {center - half, center + half};
}

/// A box that stretches away from `corner` with the signs of `outward`.
inline Bounds box_beyond(Dice& dice, const Vec3& corner, const Vec3& outward) {
  Bounds box{corner, corner};
  const Vec3 size = dice.extent();
  for (std::size_t i = 0; i < 3; ++i) {
    (outward[i] < 0 ? box.min : box.max)[i] += outward[i] < 0 ? -size[i] : size[i];
  }
  return box;
}

inline Line segment_about(Dice& dice, const Vec3& center) {
  const Vec3 half = dice.vector(2);
  return {center - half, center + half};
}

struct RayTriangle {
  static constexpr auto name = "ray_triangle";
  using Query = Line;
  using Item = Triangle;

  static Line query(Dice& dice) { return {dice.vector(world), dice.vector(4)}; }
  static Triangle near(Dice& dice, const Line& ray) {
    const Vec3 center = ray.from + ray.second * (0.75F + dice.number(1)) + dice.vector(1);
    return {center + dice.vector(1), center + dice.vector(1), center + dice.vector(1)};
  }
  /// The ray passes through an edge.
  static Triangle touching(Dice& dice, const Line& ray) {
    const Vec3 at = ray.from + ray.second * dice.quarters();
    const Vec3 edge = dice.vector(1);
    std::array corners{at + edge * dice.quarters(), at - edge, at + dice.vector(1)};
    std::rotate(corners.begin(), corners.begin() + dice.below(3), corners.end());
    return {corners[0], corners[1], corners[2]};
  }
  static auto ours(const Line& ray, const Triangle& t) {
    return ray_intersects_triangle(ray.from, ray.second, t.a, t.b, t.c);
  }
};

/// The segments are RayTriangle's rays, up to t = 1.
struct SegmentTriangle {
  static constexpr auto name = "segment_triangle";
  using Query = Line;
  using Item = Triangle;

  static Line query(Dice& dice) {
    const Line ray = RayTriangle::query(dice);
    return {ray.from, ray.from + ray.second};
  }
  static Triangle near(Dice& dice, const Line& segment) {
    return RayTriangle::near(dice, {segment.from, segment.second - segment.from});
  }
  static Triangle touching(Dice& dice, const Line& segment) {
    return RayTriangle::touching(dice, {segment.from, segment.second - segment.from});
  }
  static auto ours(const Line& segment, const Triangle& t) {
    return segment_intersects_triangle(segment.from, segment.second, t.a, t.b, t.c);
  }
};

struct SegmentSphere {
  static constexpr auto name = "segment_sphere";
  using Query = Sphere;
  using Item = Line;

  static Sphere query(Dice& dice) { return any_sphere(dice); }
  /// It starts outside, since engines differ on a start inside.
  static Line near(Dice& dice, const Sphere& sphere) {
    for (;;) {
      const Line segment = segment_about(dice, sphere.center + dice.vector(1.5F));
      if (!sphere_vs_sphere(sphere, {segment.from, 0}).hit) return segment;
    }
  }
  /// A tangent.
  static Line touching(Dice& dice, const Sphere& sphere) {
    const Vec3 offset = dice.offset(sphere.radius);
    const Vec3 along = dice.across(offset);
    return {sphere.center + offset - along, sphere.center + offset + along * 2};
  }
  static auto ours(const Sphere& sphere, const Line& segment) {
    return segment_intersects_sphere(segment.from, segment.second, sphere.center, sphere.radius);
  }
};

struct SegmentBox {
  static constexpr auto name = "segment_box";
  using Query = Aabb;
  using Item = Line;

  static Aabb query(Dice& dice) { return {dice.vector(world), dice.extent()}; }
  static Line near(Dice& dice, const Aabb& box) {
    return segment_about(dice, box.get_center() + dice.vector(1.5F));
  }
  /// It grazes an edge.
  static Line touching(Dice& dice, const Aabb& box) {
    const std::size_t i = dice.below(3);
    Vec3 at = box.position;
    at[i] += box.size[i] * dice.quarters();
    Vec3 along = dice.extent();
    along[(i + 1) % 3] *= -1;
    along *= dice.sign();
    return {at - along * dice.quarters(), at + along};
  }
  static bool ours(const Aabb& box, const Line& segment) {
    return box.intersects_segment(segment.from, segment.second);
  }
};

struct SegmentSegment {
  static constexpr auto name = "segment_segment";
  using Query = Line;
  using Item = Line;

  static Line query(Dice& dice) { return segment_about(dice, dice.vector(world)); }
  static Line near(Dice& dice, const Line& p) {
    return segment_about(dice, (p.from + p.second) / 2 + dice.vector(2));
  }
  /// It ends on the other.
  static Line touching(Dice& dice, const Line& p) {
    const Vec3 at = p.from + (p.second - p.from) * dice.quarters();
    const Vec3 other = at + dice.vector(2);
    return dice.below(2) == 0 ? Line{at, other} : Line{other, at};
  }
  static ClosestPoints ours(const Line& p, const Line& q) {
    return get_closest_points_between_segments(p.from, p.second, q.from, q.second);
  }
};

struct CapsuleCapsule {
  static constexpr auto name = "capsule_capsule";
  using Query = Capsule;
  using Item = Capsule;

  static Capsule query(Dice& dice) {
    const Vec3 a = dice.vector(world);
    return {a, a + (dice.on_grid() ? Vec3::up * dice.extent().y : dice.vector(3)), dice.radius()};
  }
  static Capsule near(Dice& dice, const Capsule& capsule) {
    const Line axis = segment_about(dice, capsule.center() + dice.vector(3));
    return {axis.from, axis.second, dice.radius()};
  }
  /// Side to side.
  static Capsule touching(Dice& dice, const Capsule& capsule) {
    const float radius = dice.radius();
    const Vec3 offset = dice.offset(capsule.radius + radius, true);
    const Vec3 at = capsule.a + (capsule.b - capsule.a) * dice.quarters() + offset;
    const Vec3 along{offset.z, dice.number(1), -offset.x};
    return {at - along, at + along, radius};
  }
  static bool ours(const Capsule& a, const Capsule& b) { return a.intersects_capsule(b); }
};

struct SphereSphere {
  static constexpr auto name = "sphere_sphere";
  using Query = Sphere;
  using Item = Sphere;

  static Sphere query(Dice& dice) { return any_sphere(dice); }
  static Sphere near(Dice& dice, const Sphere& sphere) {
    return {sphere.center + dice.vector(2), dice.radius()};
  }
  static Sphere touching(Dice& dice, const Sphere& sphere) {
    const float radius = dice.radius();
    return {sphere.center + dice.offset(sphere.radius + radius), radius};
  }
  static Contact ours(const Sphere& a, const Sphere& b) { return sphere_vs_sphere(a, b); }
};

struct SphereBox {
  static constexpr auto name = "sphere_box";
  using Query = Sphere;
  using Item = Bounds;

  static Sphere query(Dice& dice) { return any_sphere(dice); }
  static Bounds near(Dice& dice, const Sphere& sphere) {
    return box_about(dice, sphere.center + dice.vector(2));
  }
  /// At a corner.
  static Bounds touching(Dice& dice, const Sphere& sphere) {
    const Vec3 offset = dice.offset(sphere.radius);
    return box_beyond(dice, sphere.center + offset, offset);
  }
  static Contact ours(const Sphere& sphere, const Bounds& box) {
    return sphere_vs_box(sphere, box);
  }
};

struct BoxBox {
  static constexpr auto name = "box_box";
  using Query = Bounds;
  using Item = Bounds;

  static Bounds query(Dice& dice) { return box_about(dice, dice.vector(world)); }
  static Bounds near(Dice& dice, const Bounds& box) {
    return box_about(dice, (box.min + box.max) / 2 + dice.vector(2));
  }
  static Bounds touching(Dice& dice, const Bounds& box) {
    return box_beyond(dice, box.max, dice.vector(1) + Vec3::right);
  }
  static bool ours(const Bounds& a, const Bounds& b) { return a.overlaps(b); }
};

struct FrustumBox {
  static constexpr auto name = "frustum_box";
  using Query = Frustum;
  using Item = Bounds;

  /// On the grid it looks along -Z from the origin, with normals that are not unit.
  static Frustum query(Dice& dice) {
    if (!dice.on_grid()) {
      const Transform camera = Transform::from_trs(dice.vector(2), dice.vector(3), Vec3::one);
      return Frustum::from_perspective(camera, {1, 1.75F, 0.1F, 2 * world});
    }
    const float x = dice.quarters();
    const float y = dice.quarters();
    return {{{{Vec3::forward, -0.125F},
              {Vec3::back, 2 * world},
              {{1, 0, -x}, 0},
              {{0, -1, -y}, 0},
              {{-1, 0, -x}, 0},
              {{0, 1, -y}, 0}}}};
  }
  static Bounds near(Dice& dice, const Frustum&) { return box_about(dice, dice.vector(2 * world)); }
  /// From outside one of the four sides.
  static Bounds touching(Dice& dice, const Frustum& frustum) {
    const Vec3 normal = frustum.planes.at(2 + dice.below(4)).normal;
    const float z = dice.number(world / 2) - world;
    return box_beyond(dice, {-normal.x * normal.z * z, -normal.y * normal.z * z, z}, -normal);
  }
  static bool ours(const Frustum& frustum, const Bounds& box) { return frustum.intersects(box); }
};

struct FrustumSphere {
  static constexpr auto name = "frustum_sphere";
  using Query = Frustum;
  using Item = Sphere;

  /// On the grid its normals are unit too, as the peer needs: it is a box.
  static Frustum query(Dice& dice) {
    if (!dice.on_grid()) return FrustumBox::query(dice);
    return {{{{Vec3::forward, world},
              {Vec3::back, world},
              {Vec3::right, world},
              {Vec3::down, world},
              {Vec3::left, world},
              {Vec3::up, world}}}};
  }
  static Sphere near(Dice& dice, const Frustum&) { return {dice.vector(2 * world), dice.radius()}; }
  static Sphere touching(Dice& dice, const Frustum&) {
    Sphere sphere{dice.vector(world), dice.radius()};
    const float side = dice.sign();
    sphere.center[dice.below(3)] = side * (world + sphere.radius);
    return sphere;
  }
  static bool ours(const Frustum& frustum, const Sphere& sphere) {
    return frustum.intersects_sphere(sphere);
  }
};

}  // namespace plumbline::bench

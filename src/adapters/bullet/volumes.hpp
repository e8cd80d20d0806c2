#pragma once

// Bullet's tests of bounding volumes, which are mostly those of its broad and middle phases.

#include <BulletCollision/Gimpact/btBoxCollision.h>
#include <LinearMath/btAabbUtil2.h>
#include <LinearMath/btGeometryUtil.h>

#include <array>
#include <cmath>
#include <vector>

#include "adapters/bullet/convex.hpp"
#include "adapters/cpp/volumes.hpp"

namespace plumbline::binding::bullet {

inline btVector4 vec(const Point& v, double w) {
  const btVector3 xyz = vec(v);
  return {xyz.x(), xyz.y(), xyz.z(), static_cast<btScalar>(w)};
}

inline btVector4 plane_of(const Plane& plane) { return vec(plane.normal, plane.d); }

inline btAABB box_of(const Bounds& box) {
  btAABB same;
  same.m_min = vec(box.min);
  same.m_max = vec(box.max);
  return same;
}

inline btAABB box_of(const Aabb& box) { return box_of(corners(box)); }

inline CornerBox result(const btAABB& box) { return {point_of(box.m_min), point_of(box.m_max)}; }

inline btTransform pose_of(const Transform& transform) {
  const auto& [x, y, z] = transform.basis.columns;
  return btTransform({x.x, y.x, z.x, x.y, y.y, z.y, x.z, y.z, z.z}, vec(transform.origin));
}

/// A btAABB in a frame of its own.
struct PosedBox {
  btAABB box;
  btTransform pose;

  explicit PosedBox(const Bounds& bounds) : box(box_of(bounds)), pose(btTransform::getIdentity()) {}
  explicit PosedBox(const Box& turned)
      : box(box_of(Bounds{-turned.half_size, turned.half_size})),
        pose(placed_at(turned.center, turned.rotation)) {}
};

template <class A, class B>
bool boxes_meet(A a, B b) {
  const PosedBox first(a);
  const PosedBox second(b);
  BT_BOX_BOX_TRANSFORM_CACHE second_to_first;
  second_to_first.calc_from_homogenic(first.pose, second.pose);
  constexpr bool all_axes = true;
  return first.box.overlapping_trans_cache(second.box, second_to_first, all_axes);
}

/// The first test has the box's own three axes, and the second has the other ten.
inline bool meets_triangle(Bounds bounds, Triangle triangle) {
  const btAABB box = box_of(bounds);
  const std::array corner{vec(triangle.a), vec(triangle.b), vec(triangle.c)};
  // Bullet's epsilon is meant for a normal of about unit length. A power of two rounds nothing.
  Point normal = cross(Point(triangle.b) - triangle.a, Point(triangle.c) - triangle.a);
  if (normal != Point{}) normal = normal * std::ldexp(1.0, -std::ilogb(length(normal)));
  return TestTriangleAgainstAabb2(corner.data(), box.m_min, box.m_max) &&
         box.collide_triangle_exact(corner[0], corner[1], corner[2],
                                    vec(normal, dot(normal, Point(triangle.a))));
}

/// btGeometryUtil's planes face outward, and their fourth number is -d.
inline bool frustum_holds(Frustum frustum, Vec3 point) {
  btAlignedObjectArray<btVector3> planes;
  for (const auto& plane : frustum.planes) planes.push_back(vec(-plane.normal, -plane.w));
  return btGeometryUtil::isPointInsidePlanes(planes, vec(point), 0);
}

inline PlaneSide side_of_triangle(Plane plane, Triangle triangle) {
  btAlignedObjectArray<btVector3> corners;
  for (const Vec3& corner : {triangle.a, triangle.b, triangle.c}) corners.push_back(vec(corner));
  return side_of(btGeometryUtil::areVerticesBehindPlane(vec(-plane.normal, plane.d), corners, 0),
                 btGeometryUtil::areVerticesBehindPlane(vec(plane.normal, -plane.d), corners, 0));
}

inline void bind_volumes(Engine& engine) {
  engine.bind("classify.bounds_bounds", "TestAabbAgainstAabb2", [](Bounds a, Bounds b) {
    return TestAabbAgainstAabb2(vec(a.min), vec(a.max), vec(b.min), vec(b.max));
  });
  engine.bind("classify.bounds_point", "TestPointAgainstAabb2", [](Bounds a, Vec3 b) {
    return TestPointAgainstAabb2(vec(a.min), vec(a.max), vec(b));
  });
  engine.bind_adapted("classify.bounds_triangle", "btAABB::collide_triangle_exact", meets_triangle);
  const char* const separating_axes = "btAABB::overlapping_trans_cache";
  engine.bind_adapted("classify.bounds_box", separating_axes, boxes_meet<Bounds, Box>);
  engine.bind_adapted("classify.box_bounds", separating_axes, boxes_meet<Box, Bounds>);
  engine.bind_adapted("classify.box_box", separating_axes, boxes_meet<Box, Box>);
  engine.bind_adapted("classify.box_point", "btBoxShape::isInside", [](Box a, Vec3 b) {
    const Solid solid = solid_of(a);
    return dynamic_cast<btBoxShape&>(*solid.shape).isInside(solid.pose.invXform(vec(b)), 0);
  });
  engine.bind("classify.frustum_point", "btGeometryUtil::isPointInsidePlanes", frustum_holds);
  const auto detect = [](const auto& a, const auto& b) {
    return meet(closest_points(solid_of(a), solid_of(b)));
  };
  bind_pairs_as_overlaps(engine, "btGjkPairDetector::getClosestPoints", detect,
                         {"classify.bounds_triangle"});

  engine.bind("side.bounds", "btAABB::plane_classify", [](Plane plane, Bounds shape) {
    const auto side = box_of(shape).plane_classify(plane_of(plane));
    return side_of(side == BT_CONST_FRONT_PLANE, side == BT_CONST_BACK_PLANE);
  });
  engine.bind("side.triangle", "btGeometryUtil::areVerticesBehindPlane", side_of_triangle);

  engine.bind("bounds.from_points", "btAABB::merge_point", [](const std::vector<Vec3>& points) {
    btAABB around;
    around.invalidate();
    for (const Vec3& point : points) around.merge_point(vec(point));
    return result(around);
  });
  engine.bind("bounds.transformed", "btTransformAabb", [](Bounds box, Transform transform) {
    btAABB around;
    btTransformAabb(vec(box.min), vec(box.max), 0, pose_of(transform), around.m_min, around.m_max);
    return result(around);
  });
}

}  // namespace plumbline::binding::bullet

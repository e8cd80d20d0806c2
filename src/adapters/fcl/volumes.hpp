#pragma once

// FCL's bounding volumes, AABB and OBB, from which it builds its trees.

#include <fcl/math/bv/AABB.h>
#include <fcl/math/bv/OBB.h>
#include <fcl/math/bv/utility.h>

#include <vector>

#include "adapters/cpp/shapes.hpp"
#include "adapters/cpp/volumes.hpp"

namespace plumbline::binding::fcl_volumes {

inline fcl::Vector3d vec(const Point& v) { return {v.x, v.y, v.z}; }

inline fcl::Transform3d placed_at(const Point& origin, const Quat& rotation = {}) {
  const auto [x, y, z, w] = unit_quaternion(rotation);
  fcl::Transform3d pose = fcl::Transform3d::Identity();
  pose.linear() = fcl::Quaterniond(w, x, y, z).toRotationMatrix();
  pose.translation() = vec(origin);
  return pose;
}

inline fcl::AABBd aabb_of(const Bounds& box) { return {vec(box.min), vec(box.max)}; }

inline fcl::OBBd obb_of(const Box& box) {
  return {placed_at(box.center, box.rotation).linear(), vec(box.center), vec(box.half_size)};
}

inline fcl::OBBd obb_of(const Bounds& box) {
  fcl::OBBd same;
  fcl::convertBV(aabb_of(box), fcl::Transform3d::Identity(), same);
  return same;
}

inline CornerBox result(const fcl::AABBd& box) { return {point_of(box.min_), point_of(box.max_)}; }

template <class A, class B>
bool boxes_meet(A a, B b) {
  return obb_of(a).overlap(obb_of(b));
}

/// A Transform3 is an isometry.
inline CornerBox transformed(Bounds box, Transform transform) {
  require_rigid(transform);
  const auto& [x, y, z] = transform.basis.columns;
  fcl::Transform3d pose = placed_at(transform.origin);
  pose.linear() << vec(x), vec(y), vec(z);
  fcl::AABBd around;
  fcl::convertBV(aabb_of(box), pose, around);
  return result(around);
}

inline void bind_volumes(Engine& engine) {
  engine.bind("classify.bounds_bounds", "AABB::contain and overlap", [](Bounds a, Bounds b) {
    return containment_of(aabb_of(a).contain(aabb_of(b)), aabb_of(a).overlap(aabb_of(b)));
  });
  engine.bind("classify.bounds_point", "AABB::contain",
              [](Bounds a, Vec3 b) { return aabb_of(a).contain(vec(b)); });
  engine.bind_adapted("classify.bounds_box", "OBB::overlap", boxes_meet<Bounds, Box>);
  engine.bind_adapted("classify.box_bounds", "OBB::overlap", boxes_meet<Box, Bounds>);
  engine.bind_adapted("classify.box_box", "OBB::overlap", boxes_meet<Box, Box>);
  engine.bind_adapted("classify.box_point", "OBB::contain",
                      [](Box a, Vec3 b) { return obb_of(a).contain(vec(b)); });
  engine.bind("bounds.from_points", "AABB::operator+=", [](const std::vector<Vec3>& points) {
    fcl::AABBd around;
    for (const Vec3& point : points) around += vec(point);
    return result(around);
  });
  engine.bind("bounds.transformed", "fcl::convertBV", transformed);
}

}  // namespace plumbline::binding::fcl_volumes

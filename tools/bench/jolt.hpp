#pragma once

// What the benchmarks of Jolt share.

// Jolt's other headers need this one first.
#include <Jolt/Jolt.h>
// clang-format off
#include <Jolt/Core/Factory.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>
#include <Jolt/RegisterTypes.h>
// clang-format on

#include <stdexcept>

#include "plumbline/plumbline.hpp"
#include "tools/bench/answers.hpp"

namespace plumbline::bench::jolt {

inline void start() {
  if (JPH::Factory::sInstance != nullptr) return;
  JPH::RegisterDefaultAllocator();
  static JPH::Factory factory;
  JPH::Factory::sInstance = &factory;
  JPH::RegisterTypes();
}

inline JPH::Vec3 vec(const Vec3& v) { return {v.x, v.y, v.z}; }

inline JPH::RefConst<JPH::Shape> created(const JPH::ShapeSettings& settings) {
  const JPH::ShapeSettings::ShapeResult result = settings.Create();
  if (result.HasError()) throw std::runtime_error(result.GetError().c_str());
  return result.Get();
}

struct Placed {
  JPH::Mat44 pose;  ///< Of the shape's centre of mass.
  JPH::RefConst<JPH::Shape> shape;
};

inline Placed placed(const Capsule& capsule) {
  const JPH::Vec3 axis = vec(capsule.b - capsule.a);
  return {JPH::Mat44::sRotationTranslation(JPH::Quat::sFromTo(JPH::Vec3::sAxisY(), axis),
                                           vec(capsule.center())),
          created(JPH::CapsuleShapeSettings(axis.Length() / 2, capsule.radius))};
}

/// As in our casts, both sides of a triangle are hit, and so is a shape that the cast starts in.
inline Answer swept(const JPH::ShapeCast& moving, const Placed& target, float speed) {
  JPH::ShapeCastSettings settings;
  settings.mBackFaceModeTriangles = JPH::EBackFaceMode::CollideWithBackFaces;
  settings.mBackFaceModeConvex = JPH::EBackFaceMode::CollideWithBackFaces;
  settings.mUseShrunkenShapeAndConvexRadius = true;
  JPH::ClosestHitCollisionCollector<JPH::CastShapeCollector> first;
  JPH::CollisionDispatch::sCastShapeVsShapeWorldSpace(
      moving, settings, target.shape, JPH::Vec3::sOne(), {}, target.pose, {}, {}, first);
  return first.HadHit() ? Answer{true, first.mHit.mFraction * speed} : Answer{};
}

}  // namespace plumbline::bench::jolt

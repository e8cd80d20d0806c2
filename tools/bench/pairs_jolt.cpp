// Jolt, in two ways: by its queries of two shapes, and by the solvers under those. Boxes and hulls
// have no convex radius, so that it answers about the same shapes as we do.

#include "tools/bench/jolt.hpp"
// clang-format off
#include <Jolt/Geometry/EPAPenetrationDepth.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/TriangleShape.h>
// clang-format on

#include <map>

#include "tools/bench/pairs.hpp"

namespace plumbline::bench {
namespace {

using jolt::Placed;
using jolt::vec;
using Mode = JPH::ConvexShape::ESupportMode;

constexpr float tolerance = JPH::cDefaultCollisionTolerance;

class Shapes {
 public:
  Placed operator()(const Capsule& capsule) const { return jolt::placed(capsule); }

  Placed operator()(const Box& box) const {
    return {pose_of(box.center, box.rotation),
            jolt::created(JPH::BoxShapeSettings(vec(box.half_size), 0))};
  }

  Placed operator()(const Triangle& t) const {
    return {JPH::Mat44::sIdentity(),
            jolt::created(JPH::TriangleShapeSettings(vec(t.a), vec(t.b), vec(t.c)))};
  }

  Placed operator()(const Hull& hull) {
    JPH::RefConst<JPH::Shape>& model = hulls_[hull.points().data()];
    if (model == nullptr) {
      JPH::Array<JPH::Vec3> points;
      for (const Vec3& point : hull.points()) points.push_back(vec(point));
      model = jolt::created(JPH::ConvexHullShapeSettings(points, 0));
    }
    return {pose_of(hull.position, hull.rotation).PreTranslated(model->GetCenterOfMass()), model};
  }

 private:
  static JPH::Mat44 pose_of(const Vec3& position, const Quat& q) {
    return JPH::Mat44::sRotationTranslation(JPH::Quat(q.x, q.y, q.z, q.w).Normalized(),
                                            vec(position));
  }

  std::map<const Vec3*, JPH::RefConst<JPH::Shape>> hulls_;
};

struct JoltPair {
  Placed a;
  Placed b;
  JPH::Vec3 motion;
  float speed;
};

template <Answer (*answer)(const JoltPair&)>
Answers each(const PairCases& cases) {
  jolt::start();
  Shapes shapes;
  std::vector<JoltPair> all;
  for (const auto& [a, b, motion] : cases) {
    all.push_back(
        {std::visit(shapes, a), std::visit(shapes, b), vec(motion), vec(motion).Length()});
  }
  return [all](std::size_t i) { return answer(all[i]); };
}

/// The depth, which is negative for shapes that are apart by at most `reach`.
std::optional<float> collide(const JoltPair& pair, float reach) {
  JPH::CollideShapeSettings settings;
  settings.mMaxSeparationDistance = reach;
  settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
  JPH::AnyHitCollisionCollector<JPH::CollideShapeCollector> found;
  JPH::CollisionDispatch::sCollideShapeVsShape(pair.a.shape, pair.b.shape, JPH::Vec3::sOne(),
                                               JPH::Vec3::sOne(), pair.a.pose, pair.b.pose, {}, {},
                                               settings, found);
  return found.HadHit() ? std::optional(found.mHit.mPenetrationDepth) : std::nullopt;
}

Answer shapes_overlap(const JoltPair& pair) { return {collide(pair, 0).has_value()}; }

Answer shapes_distance(const JoltPair& pair) {
  constexpr float beyond_any_gap = 10;
  return {false, std::max(-collide(pair, beyond_any_gap).value_or(0), 0.0F)};
}

Answer shapes_depth(const JoltPair& pair) {
  const std::optional<float> depth = collide(pair, 0);
  return {depth.has_value(), depth.value_or(0)};
}

Answer shapes_cast(const JoltPair& pair) {
  // A cast at one convex shape does not read the bounds.
  return jolt::swept({pair.a.shape, JPH::Vec3::sOne(), pair.a.pose, pair.motion, {}}, pair.b,
                     pair.speed);
}

/// The support functions of a pair, in the frame of `b`.
struct Supports {
  Supports(const JoltPair& pair, Mode mode)
      : pose(pair.b.pose.InversedRotationTranslation() * pair.a.pose),
        own_a(of(pair.a, mode, buffers[0])),
        b(of(pair.b, mode, buffers[1])) {}

  static const JPH::ConvexShape::Support& of(const Placed& placed, Mode mode,
                                             JPH::ConvexShape::SupportBuffer& buffer) {
    return *static_cast<const JPH::ConvexShape&>(*placed.shape)
                .GetSupportFunction(mode, buffer, JPH::Vec3::sOne());
  }

  JPH::Vec3 heading() const {
    return pose.GetTranslation().IsNearZero() ? JPH::Vec3::sAxisX() : -pose.GetTranslation();
  }

  std::array<JPH::ConvexShape::SupportBuffer, 2> buffers;
  JPH::Mat44 pose;
  const JPH::ConvexShape::Support& own_a;
  const JPH::ConvexShape::Support& b;
  JPH::TransformedConvexObject<JPH::ConvexShape::Support> a{pose, own_a};
};

Answer gjk_overlap(const JoltPair& pair) {
  const Supports whole(pair, Mode::IncludeConvexRadius);
  JPH::Vec3 axis = whole.heading();
  JPH::GJKClosestPoint gjk;
  return {gjk.Intersects(whole.a, whole.b, tolerance, axis)};
}

Answer gjk_distance(const JoltPair& pair) {
  const Supports cores(pair, Mode::ExcludeConvexRadius);
  JPH::Vec3 axis = cores.heading(), on_a, on_b;
  JPH::GJKClosestPoint gjk;
  const float squared =
      gjk.GetClosestPoints(cores.a, cores.b, tolerance, JPH::cLargeFloat, axis, on_a, on_b);
  return {false, std::max(std::sqrt(squared) - cores.own_a.GetConvexRadius(), 0.0F)};
}

Answer gjk_depth(const JoltPair& pair) {
  const Supports cores(pair, Mode::ExcludeConvexRadius);
  const float radius = cores.own_a.GetConvexRadius();
  JPH::Vec3 axis = cores.heading(), on_a, on_b;
  JPH::EPAPenetrationDepth epa;
  const bool hit = epa.GetPenetrationDepth(cores.a, JPH::AddConvexRadius(cores.a, radius), radius,
                                           cores.b, cores.b, 0, tolerance,
                                           JPH::cDefaultPenetrationTolerance, axis, on_a, on_b);
  return {hit, hit ? (on_a - on_b).Length() : 0};
}

Answer gjk_cast(const JoltPair& pair) {
  const Supports cores(pair, Mode::ExcludeConvexRadius);
  float t = 1 + FLT_EPSILON;
  JPH::Vec3 axis, on_a, on_b;
  JPH::GJKClosestPoint gjk;
  const bool hit =
      gjk.CastShape(cores.pose, pair.b.pose.Multiply3x3Transposed(pair.motion), tolerance,
                    cores.own_a, cores.b, cores.own_a.GetConvexRadius(), 0, t, on_a, on_b, axis);
  return {hit, hit ? t * pair.speed : 0};
}

}  // namespace

Answers jolt_shapes(const PairCases& cases, PairQuery query) {
  constexpr std::array by_query{each<shapes_overlap>, each<shapes_distance>, each<shapes_depth>,
                                each<shapes_cast>};
  return by_query.at(static_cast<std::size_t>(query))(cases);
}

Answers jolt_gjk(const PairCases& cases, PairQuery query) {
  constexpr std::array by_query{each<gjk_overlap>, each<gjk_distance>, each<gjk_depth>,
                                each<gjk_cast>};
  return by_query.at(static_cast<std::size_t>(query))(cases);
}

}  // namespace plumbline::bench

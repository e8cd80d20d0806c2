// Bullet's general solvers. Margins are zero, so that it answers about the same shapes as we do.

#include <BulletCollision/CollisionShapes/btTriangleShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>
#include <btBulletCollisionCommon.h>

#include <map>
#include <memory>

#include "tools/bench/pairs.hpp"

namespace plumbline::bench {
namespace {

btVector3 vec(const Vec3& v) { return {v.x, v.y, v.z}; }

struct Placed {
  btTransform pose;
  std::shared_ptr<btConvexShape> shape;
};

class Shapes {
 public:
  Placed operator()(const Capsule& capsule) const {
    const btVector3 axis = vec(capsule.b - capsule.a);
    return {btTransform(shortestArcQuat({0, 1, 0}, axis.normalized()), vec(capsule.center())),
            std::make_shared<btCapsuleShape>(capsule.radius, axis.length())};
  }

  Placed operator()(const Box& box) const {
    const auto shape = std::make_shared<btBoxShape>(vec(box.half_size));
    shape->setMargin(0);
    return {pose_of(box.center, box.rotation), shape};
  }

  Placed operator()(const Triangle& t) const {
    const auto shape = std::make_shared<btTriangleShape>(vec(t.a), vec(t.b), vec(t.c));
    shape->setMargin(0);
    return {btTransform::getIdentity(), shape};
  }

  Placed operator()(const Hull& hull) {
    std::shared_ptr<btConvexHullShape>& model = hulls_[hull.points().data()];
    if (!model) {
      model = std::make_shared<btConvexHullShape>();
      model->setMargin(0);
      for (const Vec3& point : hull.points()) model->addPoint(vec(point));
    }
    return {pose_of(hull.position, hull.rotation), model};
  }

 private:
  static btTransform pose_of(const Vec3& position, const Quat& q) {
    return btTransform(btQuaternion(q.x, q.y, q.z, q.w).normalized(), vec(position));
  }

  std::map<const Vec3*, std::shared_ptr<btConvexHullShape>> hulls_;
};

struct BulletPair {
  Placed a;
  Placed b;
  btVector3 motion;
};

/// The distance, which is negative for shapes that meet. Without EPA, some that are apart get none.
float signed_distance(const BulletPair& pair) {
  btVoronoiSimplexSolver simplex;
  btGjkEpaPenetrationDepthSolver epa;
  btGjkPairDetector detector(pair.a.shape.get(), pair.b.shape.get(), &simplex, &epa);
  btGjkPairDetector::ClosestPointInput input;
  input.m_transformA = pair.a.pose;
  input.m_transformB = pair.b.pose;
  btPointCollector found;
  detector.getClosestPoints(input, found, nullptr);
  return found.m_hasResult ? found.m_distance : 0;
}

Answer swept(const BulletPair& pair, const btCollisionObject& body) {
  const btTransform& start = pair.a.pose;
  const btTransform end(start.getBasis(), start.getOrigin() + pair.motion);
  btCollisionWorld::ClosestConvexResultCallback first(start.getOrigin(), end.getOrigin());
  btCollisionWorld::objectQuerySingle(pair.a.shape.get(), start, end,
                                      const_cast<btCollisionObject*>(&body), pair.b.shape.get(),
                                      pair.b.pose, first, 0);
  return first.hasHit() ? Answer{true, first.m_closestHitFraction * pair.motion.length()}
                        : Answer{};
}

}  // namespace

Answers bullet_pairs(const PairCases& cases, PairQuery query) {
  Shapes shapes;
  std::vector<BulletPair> all;
  for (const auto& [a, b, motion] : cases) {
    all.push_back({std::visit(shapes, a), std::visit(shapes, b), vec(motion)});
  }
  return [all, query, body = std::make_shared<btCollisionObject>()](std::size_t i) -> Answer {
    if (query == PairQuery::cast) return swept(all[i], *body);
    const float gap = signed_distance(all[i]);
    if (query == PairQuery::distance) return {false, std::max(gap, 0.0F)};
    return {gap <= 0, query == PairQuery::penetration ? std::max(-gap, 0.0F) : 0};
  };
}

}  // namespace plumbline::bench

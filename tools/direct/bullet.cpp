// Calls Bullet on a table of cases: bullet_direct [--default-margin] < CASES

#include <BulletCollision/CollisionShapes/btTriangleShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>
#include <LinearMath/btAabbUtil2.h>
#include <btBulletCollisionCommon.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

#include "tools/direct/requests.hpp"

namespace direct {
namespace {

btScalar single(double value) { return static_cast<btScalar>(value); }
btVector3 bt(const Triple& v) { return {single(v[0]), single(v[1]), single(v[2])}; }

struct Body {
  std::unique_ptr<btConvexInternalShape> shape;
  btTransform pose;

  Body(const Shape& given, bool default_margin) {
    const auto [x, y, z, w] = given.turn;
    pose = btTransform({single(x), single(y), single(z), single(w)}, bt(given.origin));
    if (given.kind == "sphere") {
      shape = std::make_unique<btSphereShape>(single(given.radius));
      return;
    }
    if (given.kind == "capsule") {
      shape = std::make_unique<btCapsuleShapeZ>(single(given.radius), single(given.length));
      pose.setBasis({bt(given.rows()[0]), bt(given.rows()[1]), bt(given.rows()[2])});
      return;
    }
    if (given.kind == "box") {
      shape = std::make_unique<btBoxShape>(bt(given.half_size));
    } else if (given.kind == "triangle") {
      shape = std::make_unique<btTriangleShape>(bt(given.points[0]), bt(given.points[1]),
                                                bt(given.points[2]));
    } else {
      auto hull = std::make_unique<btConvexHullShape>();
      for (const Triple& point : given.points) hull->addPoint(bt(point));
      shape = std::move(hull);
    }
    if (default_margin) return;
    shape->setMargin(0);
    if (given.kind == "box") shape->setImplicitShapeDimensions(bt(given.half_size));
  }
};

std::string impact(double t, const btVector3& position, const btVector3& normal) {
  return object({{"t", text(t)}, {"position", vec_text(position)}, {"normal", vec_text(normal)}});
}

std::string pair(const std::string& query, const Body& a, const Body& b) {
  btVoronoiSimplexSolver simplex;
  btGjkEpaPenetrationDepthSolver epa;
  btGjkPairDetector::ClosestPointInput input;
  input.m_transformA = a.pose;
  input.m_transformB = b.pose;
  btPointCollector out;
  btGjkPairDetector(a.shape.get(), b.shape.get(), &simplex, &epa)
      .getClosestPoints(input, out, nullptr);

  const bool hit = out.m_hasResult && out.m_distance <= 0;
  if (query == "overlap") return hit ? "true" : "false";
  if (query == "penetration" && !hit) return object({{"hit", "false"}});
  if (!out.m_hasResult) throw std::runtime_error("no result");
  const std::string on_a = vec_text(out.m_pointInWorld + out.m_normalOnBInWorld * out.m_distance);
  const std::string on_b = vec_text(out.m_pointInWorld);
  if (query == "penetration") {
    return object({{"hit", "true"},
                   {"normal", vec_text(out.m_normalOnBInWorld)},
                   {"depth", text(-out.m_distance)},
                   {"point_a", on_a},
                   {"point_b", on_b}});
  }
  if (hit) return object({{"distance", "0"}});
  return object({{"distance", text(out.m_distance)}, {"point_a", on_a}, {"point_b", on_b}});
}

std::string cast(const Body& a, const Body& b, const btVector3& motion) {
  const btTransform end(a.pose.getBasis(), a.pose.getOrigin() + motion);
  btCollisionWorld::ClosestConvexResultCallback out(a.pose.getOrigin(), end.getOrigin());
  btCollisionObject target;
  btCollisionWorld::objectQuerySingle(a.shape.get(), a.pose, end, &target, b.shape.get(), b.pose,
                                      out, 0);
  return out.hasHit() ? impact(out.m_closestHitFraction, out.m_hitPointWorld, out.m_hitNormalWorld)
                      : "null";
}

/// Twice as far as the shape can be. What Bullet answers depends on where a segment ends.
double far_enough(const Triple& from, const Shape& shape) {
  const auto& points = shape.points;
  if (shape.kind == "bounds") {
    return 2 * (norm(minus(from, points[0])) + norm(minus(points[1], points[0])));
  }
  const bool in_world = shape.kind == "capsule" || shape.kind == "triangle";
  double most = norm(shape.half_size);
  for (const Triple& point : points)
    most = std::max(most, norm(in_world ? minus(from, point) : point));
  return 2 * ((in_world ? 0 : norm(minus(from, shape.origin))) + most + shape.radius);
}

std::string ray(const Request& request, bool default_margin) {
  const Shape& shape = request.shapes[0];
  const Triple start = request.vec("from");
  const Triple dir = request.vec("dir");
  const double last =
      norm(dir) > 0 ? std::min(request.max_t(), far_enough(start, shape) / norm(dir)) : 0;
  const btVector3 from = bt(start);
  const btVector3 to = bt(plus(start, dir, last));
  if (shape.kind == "bounds") {
    btScalar share = 1;
    btVector3 inward;
    if (!btRayAabb(from, to, bt(shape.points[0]), bt(shape.points[1]), share, inward))
      return "null";
    return object({{"t", text(share * last)}, {"normal", vec_text(-inward)}});
  }
  const Body body(shape, default_margin);
  btCollisionWorld::ClosestRayResultCallback out(from, to);
  btCollisionObject target;
  const btMatrix3x3& upright = btMatrix3x3::getIdentity();
  btCollisionWorld::rayTestSingle(btTransform(upright, from), btTransform(upright, to), &target,
                                  body.shape.get(), body.pose, out);
  if (!out.hasHit()) return "null";
  return impact(out.m_closestHitFraction * last, out.m_hitPointWorld, out.m_hitNormalWorld);
}

std::string closest(const btVector3& point, const Body& body) {
  btGjkEpaSolver2::sResults out;
  const btScalar height =
      btGjkEpaSolver2::SignedDistance(point, 0, body.shape.get(), body.pose, out);
  if (height == SIMD_INFINITY) throw std::runtime_error("no result");
  return vec_text(height <= 0 ? point : out.witnesses[0]);
}

std::string answer(const Request& request, bool default_margin) {
  if (request.query == "ray") return ray(request, default_margin);
  const Body a(request.shapes[0], default_margin);
  if (request.query == "closest") return closest(bt(request.vec("point")), a);
  const Body b(request.shapes[1], default_margin);
  return request.query == "cast" ? cast(a, b, bt(request.vec("motion")))
                                 : pair(request.query, a, b);
}

}  // namespace
}  // namespace direct

int main(int argc, char** argv) {
  const bool default_margin = argc > 1 && std::string_view(argv[1]) == "--default-margin";
  return direct::answer_each(
      [=](const direct::Request& request) { return direct::answer(request, default_margin); });
}

// Calls Bullet on a table of cases: bullet_direct [--default-margin] < CASES

#include <BulletCollision/CollisionShapes/btTriangleShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>
#include <LinearMath/btAabbUtil2.h>
#include <LinearMath/btConvexHullComputer.h>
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

double past_bounds(const Triple& from, const Triple& min, const Triple& max) {
  return 2 * (norm(minus(from, min)) + norm(minus(max, min)));
}

/// Twice as far as the shape can be. What Bullet answers depends on where a segment ends.
double far_enough(const Triple& from, const Shape& shape) {
  const auto& points = shape.points;
  if (shape.kind == "bounds") return past_bounds(from, points[0], points[1]);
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

struct FirstOnRay : btCollisionWorld::ClosestRayResultCallback {
  using ClosestRayResultCallback::ClosestRayResultCallback;

  btScalar addSingleResult(btCollisionWorld::LocalRayResult& hit, bool in_world) override {
    triangle = hit.m_localShapeInfo->m_triangleIndex;
    return ClosestRayResultCallback::addSingleResult(hit, in_world);
  }

  int triangle = -1;
};

struct FirstInSweep : btCollisionWorld::ClosestConvexResultCallback {
  using ClosestConvexResultCallback::ClosestConvexResultCallback;

  btScalar addSingleResult(btCollisionWorld::LocalConvexResult& hit, bool in_world) override {
    triangle = hit.m_localShapeInfo->m_triangleIndex;
    return ClosestConvexResultCallback::addSingleResult(hit, in_world);
  }

  int triangle = -1;
};

struct AnyContact : btCollisionWorld::ContactResultCallback {
  btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper* /*a*/,
                           int /*part*/, int /*index*/, const btCollisionObjectWrapper* /*b*/,
                           int /*part*/, int /*index*/) override {
    found = found || point.getDistance() <= 0;
    return 0;
  }

  bool found = false;
};

/// A world that holds one mesh, and is asked as a game would ask it.
struct Level {
  Mesh mesh;
  btTriangleIndexVertexArray triangles{static_cast<int>(mesh.triangles.size()),
                                       mesh.triangles.at(0).data(),
                                       sizeof mesh.triangles[0],
                                       static_cast<int>(mesh.vertices.size()),
                                       mesh.vertices.at(0).data(),
                                       sizeof mesh.vertices[0]};
  btBvhTriangleMeshShape shape{&triangles, true};
  btCollisionObject ground;
  btDefaultCollisionConfiguration configuration;
  btCollisionDispatcher dispatcher{&configuration};
  btDbvtBroadphase broadphase;
  btCollisionWorld world{&dispatcher, &broadphase, &configuration};

  explicit Level(Json given) : mesh(given) {
    ground.setCollisionShape(&shape);
    world.addCollisionObject(&ground);
  }

  std::string ray(Json given) const {
    const Triple start = triple(given["from"]);
    const Triple dir = triple(given["dir"]);
    const btVector3& min = shape.getLocalAabbMin();
    const btVector3& max = shape.getLocalAabbMax();
    const double reach = past_bounds(start, {min[0], min[1], min[2]}, {max[0], max[1], max[2]});
    const double last = norm(dir) > 0 ? std::min(max_t_of(given), reach / norm(dir)) : 0;
    FirstOnRay out(bt(start), bt(plus(start, dir, last)));
    world.rayTest(out.m_rayFromWorld, out.m_rayToWorld, out);
    if (!out.hasHit()) return "null";
    return object({{"t", text(out.m_closestHitFraction * last)},
                   {"position", vec_text(out.m_hitPointWorld)},
                   {"triangle", std::to_string(out.triangle)}});
  }

  std::string cast(const Body& body, const btVector3& motion) const {
    const btTransform end(body.pose.getBasis(), body.pose.getOrigin() + motion);
    FirstInSweep out(body.pose.getOrigin(), end.getOrigin());
    world.convexSweepTest(body.shape.get(), body.pose, end, out);
    if (!out.hasHit()) return "null";
    return object({{"t", text(out.m_closestHitFraction)},
                   {"position", vec_text(out.m_hitPointWorld)},
                   {"normal", vec_text(out.m_hitNormalWorld)},
                   {"triangle", std::to_string(out.triangle)}});
  }

  std::string overlap(const Body& body) {
    btCollisionObject visitor;
    visitor.setCollisionShape(body.shape.get());
    visitor.setWorldTransform(body.pose);
    AnyContact out;
    world.contactTest(&visitor, out);
    return out.found ? "true" : "false";
  }
};

std::string on_mesh(const Request& request, bool default_margin) {
  Level level(request.args["mesh"]);
  std::vector<std::string> entries;
  if (request.query == "mesh.rays") {
    for (const Json each : request.args["rays"]) entries.push_back(level.ray(each));
  }
  for (std::size_t i = 0; i < request.shapes.size(); ++i) {
    const Body body(request.shapes[i], default_margin);
    entries.push_back(request.query == "mesh.cast"
                          ? level.cast(body, bt(triple(request.args["motions"].at(i))))
                          : level.overlap(body));
  }
  return list(entries);
}

std::string hull_of(const std::vector<Triple>& points) {
  btConvexHullComputer hull;
  hull.compute(points.at(0).data(), sizeof(Triple), static_cast<int>(points.size()), 0, 0);
  const auto name = [&hull](int vertex) {
    return std::to_string(hull.original_vertex_index[vertex]);
  };
  std::vector<std::string> vertices(static_cast<std::size_t>(hull.vertices.size()));
  std::ranges::generate(vertices, [&name, i = 0]() mutable { return name(i++); });
  std::vector<std::string> triangles;
  for (int face = 0; face < hull.faces.size(); ++face) {
    const btConvexHullComputer::Edge* const first = &hull.edges[hull.faces[face]];
    std::vector<std::string> ring{name(first->getSourceVertex())};
    for (const auto* edge = first->getNextEdgeOfFace(); edge != first;
         edge = edge->getNextEdgeOfFace()) {
      ring.push_back(name(edge->getSourceVertex()));
    }
    for (std::size_t i = 2; i < ring.size(); ++i) {
      triangles.push_back(list({ring[0], ring[i - 1], ring[i]}));
    }
  }
  return object({{"vertices", list(vertices)}, {"triangles", list(triangles)}});
}

std::string answer(const Request& request, bool default_margin) {
  if (request.query == "hull.build") return hull_of(triples(request.args["points"]));
  if (request.query.starts_with("mesh.")) return on_mesh(request, default_margin);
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

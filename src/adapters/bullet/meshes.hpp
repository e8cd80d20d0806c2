#pragma once

// Bullet's static triangle mesh, and its hull builder.

#include <LinearMath/btConvexHullComputer.h>
#include <btBulletCollisionCommon.h>

#include <array>
#include <optional>
#include <vector>

#include "adapters/bullet/contacts.hpp"
#include "adapters/bullet/convex.hpp"
#include "adapters/cpp/meshes.hpp"

namespace plumbline::binding::bullet {

/// A result callback that also keeps the triangle of its hit.
template <class Callback, class Result>
struct WithTriangle : Callback {
  using Callback::Callback;

  btScalar addSingleResult(Result& result, bool normal_in_world) override {
    triangle = result.m_localShapeInfo->m_triangleIndex;
    return Callback::addSingleResult(result, normal_in_world);
  }

  int triangle = 0;
};

/// With the quantized tree that btBvhTriangleMeshShape.h recommends, and its default margin of
/// zero.
class StaticMesh {
 public:
  explicit StaticMesh(const MeshData& mesh)
      : triangles_(triangles_of(mesh)), shape_(triangles_.get(), true), body_(shape_, Point{}) {}

  std::optional<MeshHitAnswer> shoot(const MeshRay& ray) {
    const RaySegment segment(ray.from, ray.dir, bounds(), ray.max_t);
    WithTriangle<btCollisionWorld::ClosestRayResultCallback, btCollisionWorld::LocalRayResult>
        first(vec(ray.from), vec(segment.to));
    btCollisionWorld::rayTestSingle(placed_at(ray.from), placed_at(segment.to), &body_, &shape_,
                                    body_.getWorldTransform(), first);
    if (!first.hasHit()) return std::nullopt;
    return MeshHitAnswer{first.m_closestHitFraction * segment.last_t,
                         point_of(first.m_hitPointWorld), first.triangle};
  }

  std::optional<MeshImpact> sweep(const Solid& solid, const Vec3& motion) {
    const btTransform end(solid.pose.getBasis(), solid.pose.getOrigin() + vec(motion));
    WithTriangle<btCollisionWorld::ClosestConvexResultCallback, btCollisionWorld::LocalConvexResult>
        first(solid.pose.getOrigin(), end.getOrigin());
    btCollisionWorld::objectQuerySingle(solid.shape.get(), solid.pose, end, &body_, &shape_,
                                        body_.getWorldTransform(), first, 0);
    if (!first.hasHit()) return std::nullopt;
    return MeshImpact{first.m_closestHitFraction, point_of(first.m_hitPointWorld),
                      point_of(first.m_hitNormalWorld), first.triangle};
  }

  bool overlaps(const Solid& solid) const {
    return contact_of({*solid.shape, solid.pose}, body_).hit;
  }

 private:
  static std::unique_ptr<btTriangleMesh> triangles_of(const MeshData& mesh) {
    require_valid(mesh);
    if (mesh.triangles.empty()) throw Declined("a tree needs a triangle");
    auto triangles = std::make_unique<btTriangleMesh>();
    const auto vertex = [&mesh](int i) { return vec(mesh.vertices[static_cast<std::size_t>(i)]); };
    for (const auto& [a, b, c] : mesh.triangles) {
      triangles->addTriangle(vertex(a), vertex(b), vertex(c));
    }
    return triangles;
  }

  Bounds bounds() const {
    const btVector3& min = shape_.getLocalAabbMin();
    const btVector3& max = shape_.getLocalAabbMax();
    return {{min.x(), min.y(), min.z()}, {max.x(), max.y(), max.z()}};
  }

  std::unique_ptr<btTriangleMesh> triangles_;
  btBvhTriangleMeshShape shape_;
  Body body_;
};

/// Bullet's faces are polygons, and each becomes a fan.
inline HullAnswer build_hull(const std::vector<Vec3>& points) {
  require_finite(points);
  btConvexHullComputer hull;
  hull.compute(points.empty() ? nullptr : &points[0].x, sizeof(Vec3),
               static_cast<int>(points.size()), 0, 0);
  const auto& given = hull.original_vertex_index;
  std::vector<int> vertices;
  vertices.reserve(static_cast<std::size_t>(given.size()));
  for (int i = 0; i < given.size(); ++i) vertices.push_back(given[i]);
  std::vector<std::array<int, 3>> triangles;
  for (int i = 0; i < hull.faces.size(); ++i) {
    const btConvexHullComputer::Edge& first = hull.edges[hull.faces[i]];
    const int apex = first.getSourceVertex();
    for (const auto* edge = first.getNextEdgeOfFace(); edge->getTargetVertex() != apex;
         edge = edge->getNextEdgeOfFace()) {
      triangles.push_back(
          {given[apex], given[edge->getSourceVertex()], given[edge->getTargetVertex()]});
    }
  }
  return {std::move(vertices), std::move(triangles)};
}

inline void bind_meshes(Engine& engine) {
  engine.bind("hull.build", "btConvexHullComputer::compute", build_hull);
  engine.bind_adapted("mesh.rays", "btCollisionWorld::rayTestSingle",
                      [](const MeshData& data, const std::vector<MeshRay>& rays) {
                        StaticMesh mesh(data);
                        return each_of(rays, [&](const MeshRay& ray) { return mesh.shoot(ray); });
                      });
  ShapeList<Sphere, Capsule, Box>::each([&engine]<class Shape>() {
    const std::string name(conform::Layout<Shape>::name);
    engine.bind_adapted("mesh.overlap_" + name, "btCollisionWorld::contactPairTest",
                        [](const MeshData& data, const std::vector<Shape>& shapes) {
                          const StaticMesh mesh(data);
                          return each_of(shapes, [&mesh](const Shape& shape) {
                            return mesh.overlaps(solid_of(shape));
                          });
                        });
    engine.bind_adapted("mesh.cast_" + name, "btCollisionWorld::objectQuerySingle",
                        [](const MeshData& data, const std::vector<Shape>& shapes,
                           const std::vector<Vec3>& motions) {
                          if (shapes.size() != motions.size())
                            throw Declined("needs a motion for each shape");
                          StaticMesh mesh(data);
                          auto motion = motions.begin();
                          return each_of(shapes, [&](const Shape& shape) {
                            return mesh.sweep(solid_of(shape), *motion++);
                          });
                        });
  });
}

}  // namespace plumbline::binding::bullet

#include <BulletCollision/Gimpact/btBoxCollision.h>
#include <BulletCollision/Gimpact/btClipPolygon.h>
#include <BulletCollision/NarrowPhaseCollision/btRaycastCallback.h>
#include <LinearMath/btAabbUtil2.h>
#include <LinearMath/btGeometryUtil.h>
#include <btBulletCollisionCommon.h>
// This one needs btClipPolygon.h, and does not include it.
#include <BulletCollision/Gimpact/btGeometryOperations.h>

#include <array>
#include <limits>
#include <vector>

#include "adapters/bullet/contacts.hpp"
#include "adapters/bullet/convex.hpp"
#include "adapters/bullet/meshes.hpp"
#include "adapters/bullet/volumes.hpp"
#include "adapters/cpp/repack.hpp"

namespace plumbline::binding {
namespace {

using bullet::Body;
using bullet::box_of;
using bullet::contact_of;
using bullet::placed_at;
using bullet::plane_of;
using bullet::result;
using bullet::vec;

std::vector<Point> points_of(const btAlignedObjectArray<btVector3>& list, int count) {
  std::vector<Point> points;
  points.reserve(static_cast<std::size_t>(count));
  for (int i = 0; i < count; ++i) points.push_back(point_of(list[i]));
  return points;
}

template <class AnyBox>
CornerBox merge(AnyBox a, AnyBox b) {
  btAABB merged = box_of(a);
  merged.merge(box_of(b));
  return result(merged);
}

template <class AnyBox>
bool overlap(AnyBox a, AnyBox b) {
  return box_of(a).has_collision(box_of(b));
}

template <class AnyBox>
bool contains(AnyBox any, Vec3 point) {
  const btAABB box = box_of(any);
  return TestPointAgainstAabb2(box.m_min, box.m_max, vec(point));
}

void bind_boxes(Engine& engine) {
  engine.bind("aabb.expand", "btAABB::merge_point", [](Aabb box, Vec3 point) {
    btAABB expanded = box_of(box);
    expanded.merge_point(vec(point));
    return result(expanded);
  });
  engine.bind("aabb.get_center", "btAABB::get_center_extend", [](Aabb box) {
    btVector3 center;
    btVector3 half_size;
    box_of(box).get_center_extend(center, half_size);
    return point_of(center);
  });
  engine.bind("aabb.grow", "btAABB::btAABB",
              [](Aabb box, float by) { return result(btAABB(box_of(box), by)); });
  engine.bind("aabb.has_point", "TestPointAgainstAabb2", contains<Aabb>);
  engine.bind("aabb.intersection", "btAABB::find_intersection", [](Aabb box, Aabb with) {
    btAABB common;
    box_of(box).find_intersection(box_of(with), common);
    return result(common);
  });
  engine.bind("aabb.intersects", "btAABB::has_collision", overlap<Aabb>);
  engine.bind("aabb.intersects_plane", "btAABB::collide_plane", [](Aabb box, Plane plane) {
    if (plane.normal == Vec3{}) throw Declined("a plane needs a normal");
    return box_of(box).collide_plane(plane_of(plane));
  });
  engine.bind("aabb.intersects_segment", "btRayAabb", [](Aabb sized, Vec3 from, Vec3 to) {
    const btAABB box = box_of(sized);
    btScalar reach = 1;
    btVector3 normal;
    return btRayAabb(vec(from), vec(to), box.m_min, box.m_max, reach, normal);
  });
  engine.bind("aabb.merge", "btAABB::merge", merge<Aabb>);
  engine.bind("bounds.contains", "TestPointAgainstAabb2", contains<Bounds>);
  engine.bind("bounds.merge", "btAABB::merge", merge<Bounds>);
  engine.bind("bounds.overlaps", "btAABB::has_collision", overlap<Bounds>);
}

std::optional<Point> cross_plane(const Plane& plane, const Vec3& from, const Point& dir,
                                 btScalar reach) {
  btVector3 where(0, 0, 0);
  btScalar t = 0;
  const int side =
      bt_line_plane_collision(plane_of(plane), vec(dir), vec(from), where, t, 0, reach);
  return hit_if(side != 0, point_of(where));
}

/// The helpers of GIMPACT and LinearMath.
void bind_helpers(Engine& engine) {
  engine.bind("geometry3d.clip_polygon", "bt_plane_clip_polygon",
              [](const std::vector<Vec3>& points, Plane plane) {
                if (points.empty()) throw Declined("the first vertex is read whatever the count");
                btAlignedObjectArray<btVector3> polygon;
                for (const Vec3& point : points) polygon.push_back(vec(point));
                // The first vertex, and then at most two points for each edge.
                btAlignedObjectArray<btVector3> clipped;
                clipped.resize(1 + 2 * polygon.size(), {0, 0, 0});
                return points_of(clipped, bt_plane_clip_polygon(plane_of(plane), &polygon[0],
                                                                polygon.size(), &clipped[0]));
              });

  // Here the fourth number of a plane is -d.
  engine.bind("geometry3d.compute_convex_mesh_points",
              "btGeometryUtil::getVerticesFromPlaneEquations",
              [](const std::vector<Plane>& planes) {
                btAlignedObjectArray<btVector3> equations;
                for (const Plane& plane : planes) equations.push_back(vec(plane.normal, -plane.d));
                btAlignedObjectArray<btVector3> vertices;
                btGeometryUtil::getVerticesFromPlaneEquations(equations, vertices);
                return points_of(vertices, vertices.size());
              });

  engine.bind("geometry3d.get_closest_point_to_segment", "bt_closest_point_on_segment",
              [](Vec3 point, Vec3 s1, Vec3 s2) {
                btVector3 closest;
                bt_closest_point_on_segment(closest, vec(point), vec(s1), vec(s2));
                return point_of(closest);
              });

  engine.bind("geometry3d.get_closest_points_between_segments", "bt_segment_collision",
              [](Vec3 p1, Vec3 p2, Vec3 q1, Vec3 q2) {
                // Bullet may leave the first as it finds it. NaN then shows that it did.
                constexpr btScalar unset = std::numeric_limits<btScalar>::quiet_NaN();
                btVector3 on_p(unset, unset, unset);
                btVector3 on_q = on_p;
                bt_segment_collision(vec(p1), vec(p2), vec(q1), vec(q2), on_p, on_q);
                return PointPair{point_of(on_p), point_of(on_q)};
              });

  engine.bind("plane.distance_to", "bt_distance_point_plane", [](Plane plane, Vec3 point) {
    return bt_distance_point_plane(plane_of(plane), vec(point));
  });
  engine.bind("plane.intersects_ray", "bt_line_plane_collision",
              [](Plane plane, Vec3 from, Vec3 dir) {
                return cross_plane(plane, from, dir, SIMD_INFINITY);
              });
  engine.bind_adapted("plane.intersects_segment", "bt_line_plane_collision",
                      [](Plane plane, Vec3 begin, Vec3 end) {
                        return cross_plane(plane, begin, Point(end) - Point(begin), 1);
                      });
}

struct TriangleCast : btTriangleRaycastCallback {
  using btTriangleRaycastCallback::btTriangleRaycastCallback;

  btScalar reportHit(const btVector3& /*normal*/, btScalar t, int /*part*/,
                     int /*index*/) override {
    hit = Along{t};
    return t;
  }

  std::optional<Along> hit;
};

std::optional<EntryAlong> cast(const Vec3& from, const Vec3& to, Body body) {
  btCollisionWorld::ClosestRayResultCallback closest(vec(from), vec(to));
  btCollisionWorld::rayTestSingle(placed_at(from), placed_at(to), &body, body.getCollisionShape(),
                                  body.getWorldTransform(), closest);
  if (!closest.hasHit()) return std::nullopt;
  return EntryAlong{closest.m_closestHitFraction, point_of(closest.m_hitNormalWorld)};
}

/// The queries of a collision world. Shapes keep their default margin, although it rounds their
/// edges: Bullet's manual says not to set it to zero.
void bind_shapes(Engine& engine) {
  engine.bind("geometry3d.segment_intersects_triangle",
              "btTriangleRaycastCallback::processTriangle",
              [](Vec3 from, Vec3 to, Vec3 a, Vec3 b, Vec3 c) {
                std::array triangle{vec(a), vec(b), vec(c)};
                TriangleCast callback(vec(from), vec(to));
                callback.processTriangle(triangle.data(), 0, 0);
                return callback.hit;
              });
  engine.bind("geometry3d.segment_intersects_sphere", "btCollisionWorld::rayTestSingle",
              [](Vec3 from, Vec3 to, Vec3 center, float radius) {
                btSphereShape sphere(radius);
                return cast(from, to, {sphere, center});
              });
  engine.bind("geometry3d.segment_intersects_cylinder", "btCollisionWorld::rayTestSingle",
              [](Vec3 from, Vec3 to, float height, float radius) {
                btCylinderShapeZ cylinder({radius, radius, height / 2});
                return cast(from, to, {cylinder, Point{}});
              });
  engine.bind("contact.sphere_vs_sphere", "btCollisionWorld::contactPairTest",
              [](Sphere a, Sphere b) {
                btSphereShape first(a.radius);
                btSphereShape second(b.radius);
                return contact_of({first, a.center}, {second, b.center});
              });
  engine.bind("contact.sphere_vs_box", "btCollisionWorld::contactPairTest",
              [](Sphere sphere, CenteredBox centred) {
                btSphereShape ball(sphere.radius);
                btBoxShape box(vec(half_size_of(centred)));
                return contact_of({ball, sphere.center}, {box, centred.center});
              });
}

void bind_linear_math(Engine& engine) {
  engine.bind("transform.from_trs", "btQuaternion::setEuler",
              [](Vec3 position, Vec3 rotation, Vec3 scale) {
                btQuaternion turn;
                turn.setEuler(rotation.y, rotation.x, rotation.z);
                const btMatrix3x3 basis = btMatrix3x3(turn).scaled(vec(scale));
                return transform_of(basis.getColumn(0), basis.getColumn(1), basis.getColumn(2),
                                    vec(position));
              });
  engine.bind("transform.to_global", "btTransform::operator*", [](Transform transform, Vec3 point) {
    return point_of(bullet::pose_of(transform) * vec(point));
  });
  engine.bind_adapted("quat.rotate", "quatRotate", [](Quat q, Vec3 v) {
    return point_of(quatRotate(bullet::turn_of(q), vec(v)));
  });
  engine.bind("vector.angle", "btVector3::angle",
              [](Vec3 a, Vec3 b) { return vec(a).angle(vec(b)); });
  engine.bind("vector.cross", "btVector3::cross",
              [](Vec3 a, Vec3 b) { return point_of(vec(a).cross(vec(b))); });
  engine.bind("vector.dot", "btVector3::dot", [](Vec3 a, Vec3 b) { return vec(a).dot(vec(b)); });
  engine.bind("vector.length_sq", "btVector3::length2", [](Vec3 v) { return vec(v).length2(); });
  engine.bind("vector.lerp", "btVector3::lerp",
              [](Vec3 a, Vec3 b, float t) { return point_of(vec(a).lerp(vec(b), t)); });
  engine.bind("vector.normalize_safe", "btVector3::safeNormalize",
              [](Vec3 v) { return point_of(vec(v).safeNormalize()); });
}

}  // namespace

Engine bound_engine() {
  Engine engine("bullet", ENGINE_VERSION);
  bind_boxes(engine);
  bind_helpers(engine);
  bind_shapes(engine);
  bind_linear_math(engine);
  bullet::bind_convex(engine);
  bullet::bind_meshes(engine);
  bullet::bind_volumes(engine);
  return engine;
}

}  // namespace plumbline::binding

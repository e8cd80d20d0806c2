#include <ImathBoxAlgo.h>
#include <ImathEuler.h>
#include <ImathFrustumTest.h>
#include <ImathFun.h>
#include <ImathLineAlgo.h>
#include <ImathPlane.h>
#include <ImathQuat.h>
#include <ImathSphere.h>
#include <ImathVecAlgo.h>

#include <stdexcept>
#include <vector>

#include "adapters/cpp/shapes.hpp"
#include "adapters/cpp/volumes.hpp"

namespace plumbline::binding {
namespace {

using Imath::Box3f;
using Imath::Line3f;
using Imath::M44f;
using Imath::Plane3f;
using Imath::V3f;

V3f vec(const Vec3& v) { return {v.x, v.y, v.z}; }
Box3f box_of(const Bounds& box) { return {vec(box.min), vec(box.max)}; }
Box3f box_of(const Aabb& box) { return box_of(corners(box)); }
Imath::Sphere3f sphere_of(const Sphere& sphere) { return {vec(sphere.center), sphere.radius}; }

/// The constructor would normalize the normal and leave d, which is another plane.
Plane3f plane_of(const Plane& plane) {
  Plane3f same;
  same.normal = vec(plane.normal);
  same.distance = plane.d;
  return same;
}

/// A Line3 has a unit direction, as its constructor makes one.
Line3f ray_of(const Vec3& from, const Vec3& dir) {
  Line3f line;
  line.pos = vec(from);
  line.dir = vec(dir).normalized();
  return line;
}

/// Imath multiplies row vectors, so the images of the axes are rows.
M44f matrix(const Transform& transform) {
  const auto& [x, y, z] = transform.basis.columns;
  const Vec3& o = transform.origin;
  return {x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, o.x, o.y, o.z, 1};
}

CornerBox result(const Box3f& box) { return {point_of(box.min), point_of(box.max)}; }
PlaneAnswer result(const Plane3f& plane) { return {point_of(plane.normal), plane.distance}; }

template <class AnyBox>
CornerBox merge(AnyBox a, AnyBox b) {
  Box3f merged = box_of(a);
  merged.extendBy(box_of(b));
  return result(merged);
}

template <class AnyBox>
bool overlap(AnyBox a, AnyBox b) {
  return box_of(a).intersects(box_of(b));
}

template <class AnyBox>
bool contains(AnyBox box, Vec3 point) {
  return box_of(box).intersects(vec(point));
}

void bind_boxes(Engine& engine) {
  engine.bind("aabb.equals", "Box::operator==", [](Aabb box, Aabb other) {
    const bool equal = box_of(box) == box_of(other);
    // Two sizes can round to one End, and the engine is then never shown the difference.
    if (equal && box.size != other.size) throw Declined("these boxes have the same min/max form");
    return equal;
  });
  engine.bind("aabb.expand", "Box::extendBy", [](Aabb box, Vec3 point) {
    Box3f expanded = box_of(box);
    expanded.extendBy(vec(point));
    return result(expanded);
  });
  engine.bind("aabb.get_center", "Box::center",
              [](Aabb box) { return point_of(box_of(box).center()); });
  engine.bind("aabb.get_longest_axis_index", "Box::majorAxis",
              [](Aabb box) { return static_cast<Axis>(box_of(box).majorAxis()); });
  engine.bind("aabb.has_point", "Box::intersects", contains<Aabb>);
  engine.bind("aabb.has_volume", "Box::hasVolume",
              [](Aabb box) { return box_of(box).hasVolume(); });
  engine.bind("aabb.intersects", "Box::intersects", overlap<Aabb>);
  engine.bind_adapted("aabb.intersects_segment", "Imath::intersects",
                      [](Aabb box, Vec3 from, Vec3 to) {
                        const Heading heading(from, to);
                        V3f entry(0);
                        return Imath::intersects(box_of(box), Line3f(vec(from), vec(to)), entry) &&
                               heading.on_segment(length(point_of(entry) - from));
                      });
  engine.bind("aabb.merge", "Box::extendBy", merge<Aabb>);

  engine.bind("bounds.closest_point", "Imath::closestPointInBox", [](Bounds box, Vec3 point) {
    return point_of(Imath::closestPointInBox(vec(point), box_of(box)));
  });
  engine.bind("bounds.contains", "Box::intersects", contains<Bounds>);
  engine.bind("bounds.merge", "Box::extendBy", merge<Bounds>);
  engine.bind("bounds.overlaps", "Box::intersects", overlap<Bounds>);
}

std::optional<Point> cross_triangle(Vec3 from, Vec3 dir, Vec3 a, Vec3 b, Vec3 c) {
  V3f where(0);
  V3f weights(0);
  bool front = false;
  const bool hit =
      Imath::intersect(ray_of(from, dir), vec(a), vec(b), vec(c), where, weights, front);
  return hit_if(hit, point_of(where));
}

void bind_geometry(Engine& engine) {
  engine.bind("geometry3d.get_closest_point_to_segment_uncapped", "Line3::closestPointTo",
              [](Vec3 point, Vec3 s1, Vec3 s2) {
                return point_of(Line3f(vec(s1), vec(s2)).closestPointTo(vec(point)));
              });

  engine.bind("geometry3d.ray_intersects_triangle", "Imath::intersect", cross_triangle);

  engine.bind_adapted(
      "geometry3d.segment_intersects_sphere", "Sphere3::intersectT",
      [](Vec3 from, Vec3 to, Vec3 center, float radius) {
        const Heading heading(from, to);
        float distance = 0;
        const bool hit =
            Imath::Sphere3f(vec(center), radius).intersectT(Line3f(vec(from), vec(to)), distance);
        return hit ? heading.on_segment(distance) : std::nullopt;
      });
}

void bind_rays(Engine& engine) {
  engine.bind_adapted("ray.bounds", "Imath::intersects",
                      [](Vec3 from, Vec3 dir, Bounds shape, float max_t) {
                        V3f where(0);
                        const bool hit = Imath::intersects(box_of(shape), ray_of(from, dir), where);
                        return hit ? impact_at(point_of(where), from, dir, max_t) : std::nullopt;
                      });
  engine.bind_adapted("ray.sphere", "Sphere3::intersectT",
                      [](Vec3 from, Vec3 dir, Sphere shape, float max_t) {
                        const Heading heading(dir);
                        float distance = 0;
                        const bool hit = sphere_of(shape).intersectT(ray_of(from, dir), distance);
                        return hit ? heading.on_ray(distance, max_t) : std::nullopt;
                      });
  engine.bind_adapted("ray.triangle", "Imath::intersect",
                      [](Vec3 from, Vec3 dir, Triangle shape, float max_t) {
                        const auto where = cross_triangle(from, dir, shape.a, shape.b, shape.c);
                        return where ? impact_at(*where, from, dir, max_t) : std::nullopt;
                      });
}

/// A FrustumTest is made from a camera's settings, and neither from planes nor from a projection
/// matrix. So this gives it its planes, which face outward and are stored three to a vector.
struct FrustumOfPlanes : Imath::FrustumTestf {
  explicit FrustumOfPlanes(const Frustum& frustum) {
    for (int i = 0; i < 6; ++i) {
      const auto& [inward, w] = frustum.planes.at(static_cast<std::size_t>(i));
      require_unit(inward);
      planeNormX[i / 3][i % 3] = -inward.x;
      planeNormY[i / 3][i % 3] = -inward.y;
      planeNormZ[i / 3][i % 3] = -inward.z;
      planeNormAbsX[i / 3][i % 3] = std::abs(inward.x);
      planeNormAbsY[i / 3][i % 3] = std::abs(inward.y);
      planeNormAbsZ[i / 3][i % 3] = std::abs(inward.z);
      planeOffsetVec[i / 3][i % 3] = w;
    }
  }

  template <class Shape>
  Containment classify(const Shape& shape) const {
    return containment_of(completelyContains(shape), isVisible(shape));
  }
};

void bind_volumes(Engine& engine) {
  engine.bind("classify.bounds_bounds", "Box::intersects", overlap<Bounds>);
  engine.bind("classify.bounds_point", "Box::intersects", contains<Bounds>);
  const char* const both_tests = "FrustumTest::completelyContains and isVisible";
  engine.bind("classify.frustum_bounds", both_tests,
              [](Frustum a, Bounds b) { return FrustumOfPlanes(a).classify(box_of(b)); });
  engine.bind("classify.frustum_sphere", both_tests,
              [](Frustum a, Sphere b) { return FrustumOfPlanes(a).classify(sphere_of(b)); });
  engine.bind("classify.frustum_point", "FrustumTest::isVisible",
              [](Frustum a, Vec3 b) { return FrustumOfPlanes(a).isVisible(vec(b)); });

  engine.bind("bounds.from_points", "Box::extendBy", [](const std::vector<Vec3>& points) {
    Box3f around;
    for (const Vec3& point : points) around.extendBy(vec(point));
    return result(around);
  });
  engine.bind("bounds.transformed", "Imath::transform", [](Bounds box, Transform transform) {
    return result(Imath::transform(box_of(box), matrix(transform)));
  });
}

void bind_planes(Engine& engine) {
  engine.bind("plane.distance_to", "Plane3::distanceTo",
              [](Plane plane, Vec3 point) { return plane_of(plane).distanceTo(vec(point)); });
  engine.bind("plane.from_points", "Plane3::Plane3",
              [](Vec3 a, Vec3 b, Vec3 c) { return result(Plane3f(vec(a), vec(b), vec(c))); });
  engine.bind("plane.intersects_ray", "Plane3::intersect", [](Plane plane, Vec3 from, Vec3 dir) {
    V3f where(0);
    const bool hit = plane_of(plane).intersect(ray_of(from, dir), where);
    return hit_if(hit, point_of(where));
  });
  engine.bind_adapted(
      "plane.intersects_segment", "Plane3::intersectT", [](Plane plane, Vec3 begin, Vec3 end) {
        const Heading heading(begin, end);
        float distance = 0;
        const bool hit = plane_of(plane).intersectT(Line3f(vec(begin), vec(end)), distance);
        return !hit || distance < 0 ? std::nullopt : heading.on_segment(distance);
      });
  // Negation goes through the constructor.
  engine.bind("plane.negated", "Plane3::operator-", [](Plane plane) {
    require_unit(plane.normal);
    return result(-plane_of(plane));
  });
}

void bind_transforms(Engine& engine) {
  engine.bind(
      "transform.from_trs", "Euler::toMatrix44", [](Vec3 position, Vec3 rotation, Vec3 scale) {
        // Imath names an order by the turn that comes first.
        const Imath::Eulerf turn(vec(rotation), Imath::Eulerf::ZXY, Imath::Eulerf::XYZLayout);
        const M44f m =
            M44f().setScale(vec(scale)) * turn.toMatrix44() * M44f().setTranslation(vec(position));
        return transform_of(m[0], m[1], m[2], m[3]);
      });
  engine.bind("transform.to_global", "Imath::operator*", [](Transform transform, Vec3 point) {
    return point_of(vec(point) * matrix(transform));
  });
  engine.bind("transform.to_local", "Matrix44::inverse",
              [](Transform transform, Vec3 point) -> std::optional<Point> {
                constexpr bool throw_if_singular = true;
                try {
                  return point_of(vec(point) * matrix(transform).inverse(throw_if_singular));
                } catch (const std::invalid_argument&) {
                  return std::nullopt;
                }
              });
}

void bind_vectors(Engine& engine) {
  engine.bind_adapted("quat.rotate", "Quat::rotateVector", [](Quat q, Vec3 v) {
    const auto [x, y, z, w] = unit_quaternion(q);
    return point_of(Imath::Quatf(Imath::Quatd(w, x, y, z)).rotateVector(vec(v)));
  });
  engine.bind("vector.project", "Imath::project",
              [](Vec3 v, Vec3 onto) { return point_of(Imath::project(vec(onto), vec(v))); });
  // Imath's ray points back to where it came from, as the direction to a light does in shading.
  engine.bind("vector.reflect", "Imath::reflect",
              [](Vec3 v, Vec3 normal) { return point_of(Imath::reflect(-vec(v), vec(normal))); });
  engine.bind("vector.cross", "Vec3::cross",
              [](Vec3 a, Vec3 b) { return point_of(vec(a).cross(vec(b))); });
  engine.bind("vector.dot", "Vec3::dot", [](Vec3 a, Vec3 b) { return vec(a).dot(vec(b)); });
  engine.bind("vector.length_sq", "Vec3::length2", [](Vec3 v) { return vec(v).length2(); });
  engine.bind("vector.lerp", "Imath::lerp",
              [](Vec3 a, Vec3 b, float t) { return point_of(Imath::lerp(vec(a), vec(b), t)); });
  engine.bind("vector.normalize_safe", "Vec3::normalized",
              [](Vec3 v) { return point_of(vec(v).normalized()); });
}

}  // namespace

Engine bound_engine() {
  Engine engine("imath", ENGINE_VERSION);
  bind_boxes(engine);
  bind_geometry(engine);
  bind_rays(engine);
  bind_volumes(engine);
  bind_planes(engine);
  bind_transforms(engine);
  bind_vectors(engine);
  return engine;
}

}  // namespace plumbline::binding

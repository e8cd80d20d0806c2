#define GLM_ENABLE_EXPERIMENTAL
#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtx/closest_point.hpp>
#include <glm/gtx/euler_angles.hpp>
#include <glm/gtx/intersect.hpp>
#include <glm/gtx/norm.hpp>
#include <glm/gtx/projection.hpp>
#include <glm/gtx/quaternion.hpp>
#include <glm/gtx/vector_angle.hpp>

#include "adapters/cpp/shapes.hpp"

namespace plumbline::binding {
namespace {

glm::vec3 vec(const Point& v) { return {v.x, v.y, v.z}; }

glm::mat4 matrix(const Transform& transform) {
  const auto& [x, y, z] = transform.basis.columns;
  return {glm::vec4(vec(x), 0), glm::vec4(vec(y), 0), glm::vec4(vec(z), 0),
          glm::vec4(vec(transform.origin), 1)};
}

void bind_geometry(Engine& engine) {
  engine.bind("geometry3d.get_closest_point_to_segment", "glm::closestPointOnLine",
              [](Vec3 point, Vec3 s1, Vec3 s2) {
                return point_of(glm::closestPointOnLine(vec(point), vec(s1), vec(s2)));
              });

  engine.bind("geometry3d.ray_intersects_triangle", "glm::intersectRayTriangle",
              [](Vec3 from, Vec3 dir, Vec3 a, Vec3 b, Vec3 c) {
                glm::vec2 weights;
                float t = 0;
                const bool hit = glm::intersectRayTriangle(vec(from), vec(dir), vec(a), vec(b),
                                                           vec(c), weights, t);
                return hit_if(hit, Along{t});
              });

  engine.bind_adapted("geometry3d.segment_intersects_sphere", "glm::intersectRaySphere",
                      [](Vec3 from, Vec3 to, Vec3 center, float radius) {
                        const Heading heading(from, to);
                        float distance = 0;
                        const bool hit =
                            glm::intersectRaySphere(vec(from), vec(heading.direction), vec(center),
                                                    radius * radius, distance);
                        return hit ? heading.on_segment(distance) : std::nullopt;
                      });

  // GLM documents both vectors as unit, and takes the plane by one of its points.
  engine.bind_adapted(
      "plane.intersects_ray", "glm::intersectRayPlane", [](Plane plane, Vec3 from, Vec3 dir) {
        require_unit(plane.normal);
        const Heading heading(dir);
        const Point normal = plane.normal;
        const Point on_plane = normal * (plane.d / dot(normal, normal));
        float distance = 0;
        const bool hit = glm::intersectRayPlane(vec(from), vec(heading.direction), vec(on_plane),
                                                vec(normal), distance);
        return hit_if(hit, heading.on_ray(distance));
      });

  engine.bind("bounds.closest_point", "glm::clamp", [](Bounds box, Vec3 point) {
    return point_of(glm::clamp(vec(point), vec(box.min), vec(box.max)));
  });
}

void bind_rays(Engine& engine) {
  engine.bind_adapted(
      "ray.sphere", "glm::intersectRaySphere", [](Vec3 from, Vec3 dir, Sphere shape, float max_t) {
        const Heading heading(dir);
        float distance = 0;
        const bool hit =
            glm::intersectRaySphere(vec(from), vec(heading.direction), vec(shape.center),
                                    shape.radius * shape.radius, distance);
        return hit ? heading.on_ray(distance, max_t) : std::nullopt;
      });
  engine.bind("ray.triangle", "glm::intersectRayTriangle",
              [](Vec3 from, Vec3 dir, Triangle shape, float max_t) {
                glm::vec2 weights;
                float t = 0;
                const bool hit = glm::intersectRayTriangle(vec(from), vec(dir), vec(shape.a),
                                                           vec(shape.b), vec(shape.c), weights, t);
                return hit_if(hit && !(t > max_t), Along{t});
              });
}

void bind_transforms(Engine& engine) {
  engine.bind_adapted("quat.rotate", "glm::rotate", [](Quat q, Vec3 v) {
    const auto [x, y, z, w] = unit_quaternion(q);
    return point_of(glm::rotate(glm::quat(glm::dquat(w, x, y, z)), vec(v)));
  });
  engine.bind("transform.from_trs", "glm::eulerAngleYXZ",
              [](Vec3 position, Vec3 rotation, Vec3 scale) {
                const glm::mat4 turn = glm::eulerAngleYXZ(rotation.y, rotation.x, rotation.z);
                const glm::mat4 m =
                    glm::scale(glm::translate(glm::mat4(1), vec(position)) * turn, vec(scale));
                return transform_of(m[0], m[1], m[2], m[3]);
              });
  engine.bind("transform.to_global", "glm::operator*", [](Transform transform, Vec3 point) {
    return point_of(matrix(transform) * glm::vec4(vec(point), 1));
  });
  engine.bind("transform.to_local", "glm::inverse", [](Transform transform, Vec3 point) {
    return point_of(glm::inverse(matrix(transform)) * glm::vec4(vec(point), 1));
  });
}

void bind_vectors(Engine& engine) {
  // GLM documents both of these vectors as unit, and the normal of a reflection too.
  engine.bind_adapted("vector.angle", "glm::angle", [](Vec3 a, Vec3 b) {
    return glm::angle(vec(Heading(a).direction), vec(Heading(b).direction));
  });
  engine.bind_adapted("vector.reflect", "glm::reflect", [](Vec3 v, Vec3 normal) {
    return point_of(glm::reflect(vec(v), vec(Heading(normal).direction)));
  });
  engine.bind("vector.project", "glm::proj",
              [](Vec3 v, Vec3 onto) { return point_of(glm::proj(vec(v), vec(onto))); });
  engine.bind("vector.cross", "glm::cross",
              [](Vec3 a, Vec3 b) { return point_of(glm::cross(vec(a), vec(b))); });
  engine.bind("vector.dot", "glm::dot", [](Vec3 a, Vec3 b) { return glm::dot(vec(a), vec(b)); });
  engine.bind("vector.length_sq", "glm::length2", [](Vec3 v) { return glm::length2(vec(v)); });
  engine.bind("vector.lerp", "glm::mix",
              [](Vec3 a, Vec3 b, float t) { return point_of(glm::mix(vec(a), vec(b), t)); });
  engine.bind("vector.normalize_safe", "glm::normalize", [](Vec3 v) {
    if (glm::length(vec(v)) == 0) throw Declined("normalize is undefined at a length of zero");
    return point_of(glm::normalize(vec(v)));
  });
}

}  // namespace

Engine bound_engine() {
  Engine engine("glm", ENGINE_VERSION);
  bind_geometry(engine);
  bind_rays(engine);
  bind_transforms(engine);
  bind_vectors(engine);
  return engine;
}

}  // namespace plumbline::binding

// cglm is C. Its struct API passes vectors by value, and forwards to the glm_ functions.

#include <cglm/struct.h>
#include <cglm/version.h>

#include <algorithm>
#include <array>

#include "adapters/cpp/shapes.hpp"
#include "adapters/cpp/volumes.hpp"

namespace plumbline::binding {
namespace {

using Corners = std::array<vec3s, 2>;

vec3s vec(const Vec3& v) { return {{v.x, v.y, v.z}}; }
vec4s vec(const Vec3& v, float w) { return {{v.x, v.y, v.z, w}}; }
vec4s ball(const Sphere& sphere) { return vec(sphere.center, sphere.radius); }
Corners box_of(const Bounds& box) { return {vec(box.min), vec(box.max)}; }
Corners box_of(const Aabb& box) { return box_of(corners(box)); }

mat4s matrix(const Transform& transform) {
  const auto& [x, y, z] = transform.basis.columns;
  mat4s m;
  m.col[0] = vec(x, 0);
  m.col[1] = vec(y, 0);
  m.col[2] = vec(z, 0);
  m.col[3] = vec(transform.origin, 1);
  return m;
}

Point result(const vec3s& v) { return point_of(v.raw); }
CornerBox result(const Corners& box) { return {result(box[0]), result(box[1])}; }

Sphere sphere_of(const vec4s& v) { return {{v.raw[0], v.raw[1], v.raw[2]}, v.raw[3]}; }

template <class AnyBox>
CornerBox merge(AnyBox a, AnyBox b) {
  Corners merged{};
  glms_aabb_merge(box_of(a).data(), box_of(b).data(), merged.data());
  return result(merged);
}

template <class AnyBox>
bool overlap(AnyBox a, AnyBox b) {
  return glms_aabb_aabb(box_of(a).data(), box_of(b).data());
}

template <class AnyBox>
bool contains(AnyBox box, Vec3 point) {
  return glms_aabb_point(box_of(box).data(), vec(point));
}

void bind_boxes(Engine& engine) {
  engine.bind("aabb.encloses", "glm_aabb_contains", [](Aabb box, Aabb with) {
    return glms_aabb_contains(box_of(box).data(), box_of(with).data());
  });
  engine.bind("aabb.get_center", "glm_aabb_center",
              [](Aabb box) { return result(glms_aabb_center(box_of(box).data())); });
  engine.bind("aabb.has_point", "glm_aabb_point", contains<Aabb>);
  engine.bind("aabb.intersection", "glm_aabb_crop", [](Aabb box, Aabb with) {
    Corners cropped{};
    glms_aabb_crop(box_of(box).data(), box_of(with).data(), cropped.data());
    return result(cropped);
  });
  engine.bind("aabb.intersects", "glm_aabb_aabb", overlap<Aabb>);
  engine.bind("aabb.merge", "glm_aabb_merge", merge<Aabb>);
  engine.bind("bounds.contains", "glm_aabb_point", contains<Bounds>);
  engine.bind("bounds.merge", "glm_aabb_merge", merge<Bounds>);
  engine.bind("bounds.overlaps", "glm_aabb_aabb", overlap<Bounds>);
}

bool spheres_meet(Sphere a, Sphere b) { return glms_sphere_sphere(ball(a), ball(b)); }

bool box_meets(Bounds box, Sphere sphere) {
  return glms_aabb_sphere(box_of(box).data(), ball(sphere));
}

bool is_visible(Frustum frustum, Bounds box) {
  std::array<vec4s, 6> planes{};
  for (std::size_t i = 0; i < planes.size(); ++i) {
    planes.at(i) = vec(frustum.planes.at(i).normal, frustum.planes.at(i).w);
  }
  return glms_aabb_frustum(box_of(box).data(), planes.data());
}

Frustum frustum_of(Matrix4 clip, DepthRange depth) {
  if (depth != DepthRange::minus_one_to_one) throw Declined("its depths run from -1 to 1");
  mat4s m;
  for (std::size_t i = 0; i < clip.columns.size(); ++i) {
    std::ranges::copy(clip.columns.at(i), m.raw[i]);
  }
  std::array<vec4s, 6> planes{};
  glms_frustum_planes(m, planes.data());
  const auto plane = [&planes](std::size_t index) {
    const float* const p = planes.at(index).raw;
    return HalfSpace{{p[0], p[1], p[2]}, p[3]};
  };
  return {{plane(GLM_NEAR), plane(GLM_FAR), plane(GLM_LEFT), plane(GLM_TOP), plane(GLM_RIGHT),
           plane(GLM_BOTTOM)}};
}

std::optional<Along> cross_triangle(const Vec3& from, const Vec3& dir, const Triangle& triangle) {
  std::array v{vec(from), vec(dir), vec(triangle.a), vec(triangle.b), vec(triangle.c)};
  float t = 0;
  const bool hit = glm_ray_triangle(v[0].raw, v[1].raw, v[2].raw, v[3].raw, v[4].raw, &t);
  return hit_if(hit, Along{t});
}

void bind_volumes(Engine& engine) {
  engine.bind("classify.bounds_bounds", "glm_aabb_contains and glm_aabb_aabb",
              [](Bounds a, Bounds b) {
                return containment_of(glms_aabb_contains(box_of(a).data(), box_of(b).data()),
                                      overlap(a, b));
              });
  engine.bind("classify.bounds_point", "glm_aabb_point", contains<Bounds>);
  engine.bind("classify.bounds_sphere", "glm_aabb_sphere", box_meets);
  engine.bind("classify.frustum_bounds", "glm_aabb_frustum", is_visible);
  engine.bind("classify.sphere_bounds", "glm_aabb_sphere",
              [](Sphere a, Bounds b) { return box_meets(b, a); });
  engine.bind("classify.sphere_point", "glm_sphere_point",
              [](Sphere a, Vec3 b) { return glms_sphere_point(ball(a), vec(b)); });
  engine.bind("classify.sphere_sphere", "glm_sphere_sphere", spheres_meet);

  engine.bind("bounds.transformed", "glm_aabb_transform", [](Bounds box, Transform transform) {
    Corners around{};
    glms_aabb_transform(box_of(box).data(), matrix(transform), around.data());
    return result(around);
  });
  engine.bind("sphere.merge", "glm_sphere_merge",
              [](Sphere a, Sphere b) { return sphere_of(glms_sphere_merge(ball(a), ball(b))); });
  // It is documented as only the product of the matrix and the centre.
  engine.bind("sphere.transformed", "glm_sphere_transform", [](Sphere sphere, Transform transform) {
    require_rigid(transform);
    return sphere_of(glms_sphere_transform(ball(sphere), matrix(transform)));
  });
}

/// What the 0.9.6 of Debian 13 has, and the 0.8.8 of Debian 12 does not.
void bind_newer([[maybe_unused]] Engine& engine) {
#if CGLM_VERSION_MAJOR * 10000 + CGLM_VERSION_MINOR * 100 + CGLM_VERSION_PATCH >= 906
  const auto unit = [](const Heading& heading) {
    const auto [x, y, z] = heading.direction;
    return vec({static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)});
  };
  engine.bind_adapted("vector.reflect", "glm_vec3_reflect", [unit](Vec3 v, Vec3 normal) {
    return result(glms_vec3_reflect(vec(v), unit(Heading(normal))));
  });
  // Its two distances are those of the whole line, so a start inside lies between them.
  engine.bind_adapted(
      "ray.sphere", "glm_ray_sphere", [unit](Vec3 from, Vec3 dir, Sphere shape, float max_t) {
        const Heading heading(dir);
        float entry = 0;
        float exit = 0;
        const bool hit = glms_ray_sphere(vec(from), unit(heading), ball(shape), &entry, &exit);
        return hit ? heading.on_ray(std::max(entry, 0.0F), max_t) : std::nullopt;
      });
#endif
}

void bind_geometry(Engine& engine) {
  engine.bind("contact.sphere_vs_box", "glm_aabb_sphere",
              [](Sphere sphere, Bounds box) { return box_meets(box, sphere); });
  engine.bind("contact.sphere_vs_sphere", "glm_sphere_sphere", spheres_meet);
  engine.bind("overlap.sphere_sphere", "glm_sphere_sphere", spheres_meet);
  engine.bind("frustum.intersects", "glm_aabb_frustum", is_visible);
  engine.bind("frustum.from_matrix", "glm_frustum_planes", frustum_of);

  engine.bind("geometry3d.ray_intersects_triangle", "glm_ray_triangle",
              [](Vec3 from, Vec3 dir, Vec3 a, Vec3 b, Vec3 c) {
                return cross_triangle(from, dir, {a, b, c});
              });
  engine.bind("ray.triangle", "glm_ray_triangle",
              [](Vec3 from, Vec3 dir, Triangle shape, float max_t) {
                const auto hit = cross_triangle(from, dir, shape);
                return hit && hit->t > max_t ? std::nullopt : hit;
              });

  // cglm's fourth number is -d.
  engine.bind("plane.normalized", "glm_plane_normalize", [](Plane plane) {
    const vec4s unit = glms_plane_normalize(vec(plane.normal, -plane.d));
    return PlaneAnswer{point_of(unit.raw), -unit.raw[3]};
  });
}

void bind_transforms(Engine& engine) {
  engine.bind("transform.from_trs", "glm_euler_yxz", [](Vec3 position, Vec3 rotation, Vec3 scale) {
    const mat4s placed =
        glms_mat4_mul(glms_translate_make(vec(position)), glms_euler_yxz(vec(rotation)));
    const mat4s m = glms_scale(placed, vec(scale));
    return transform_of(m.raw[0], m.raw[1], m.raw[2], m.raw[3]);
  });
  engine.bind("transform.to_global", "glm_mat4_mulv3", [](Transform transform, Vec3 point) {
    return result(glms_mat4_mulv3(matrix(transform), vec(point), 1));
  });
  engine.bind("transform.to_local", "glm_mat4_inv", [](Transform transform, Vec3 point) {
    return result(glms_mat4_mulv3(glms_mat4_inv(matrix(transform)), vec(point), 1));
  });
}

void bind_vectors(Engine& engine) {
  engine.bind("quat.rotate", "glm_quat_rotatev", [](Quat q, Vec3 v) {
    return result(glms_quat_rotatev(glms_quat_init(q.x, q.y, q.z, q.w), vec(v)));
  });
  engine.bind("vector.angle", "glm_vec3_angle",
              [](Vec3 a, Vec3 b) { return glms_vec3_angle(vec(a), vec(b)); });
  engine.bind("vector.project", "glm_vec3_proj",
              [](Vec3 v, Vec3 onto) { return result(glms_vec3_proj(vec(v), vec(onto))); });
  engine.bind("vector.cross", "glm_vec3_cross",
              [](Vec3 a, Vec3 b) { return result(glms_vec3_cross(vec(a), vec(b))); });
  engine.bind("vector.dot", "glm_vec3_dot",
              [](Vec3 a, Vec3 b) { return glms_vec3_dot(vec(a), vec(b)); });
  engine.bind("vector.length_sq", "glm_vec3_norm2", [](Vec3 v) { return glms_vec3_norm2(vec(v)); });
  engine.bind("vector.lerp", "glm_vec3_lerp",
              [](Vec3 a, Vec3 b, float t) { return result(glms_vec3_lerp(vec(a), vec(b), t)); });
  engine.bind("vector.normalize_safe", "glm_vec3_normalize",
              [](Vec3 v) { return result(glms_vec3_normalize(vec(v))); });
}

}  // namespace

Engine bound_engine() {
  Engine engine("cglm", ENGINE_VERSION);
  bind_boxes(engine);
  bind_geometry(engine);
  bind_volumes(engine);
  bind_newer(engine);
  bind_transforms(engine);
  bind_vectors(engine);
  return engine;
}

}  // namespace plumbline::binding

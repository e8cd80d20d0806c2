// Two bundled engines: embree, and embree-robust where PLUMBLINE_EMBREE_ROBUST is 1.

#include <fmt/format.h>

#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "adapters/cpp/meshes.hpp"
#include "adapters/cpp/shapes.hpp"
#include "adapters/embree/scene.hpp"

namespace plumbline::binding {
namespace {

using embree::Geometry;
using embree::require_in_range;
using embree::Scene;

Geometry geometry_of(const MeshData& mesh) {
  require_valid(mesh);
  for (const Vec3& vertex : mesh.vertices) require_in_range(vertex);
  Geometry geometry(RTC_GEOMETRY_TYPE_TRIANGLE);
  geometry.fill<Vec3>(RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, mesh.vertices);
  geometry.fill<std::array<int, 3>>(RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, mesh.triangles);
  return geometry;
}

Geometry geometry_of(const Triangle& triangle) {
  return geometry_of(MeshData{{triangle.a, triangle.b, triangle.c}, {{0, 1, 2}}});
}

/// A geometry whose vertices each have a radius.
Geometry rounded(RTCGeometryType type, const std::vector<Vec3>& centers, float radius) {
  require_in_range(radius);
  if (radius < 0) throw Declined("a radius cannot be negative");
  const auto vertices = each_of(centers, [radius](const Vec3& center) {
    require_in_range(center);
    return std::array{center.x, center.y, center.z, radius};
  });
  Geometry geometry(type);
  geometry.fill<std::array<float, 4>>(RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT4, vertices);
  return geometry;
}

Geometry geometry_of(const Sphere& sphere) {
  return rounded(RTC_GEOMETRY_TYPE_SPHERE_POINT, {sphere.center}, sphere.radius);
}

/// A curve of one segment, which Embree closes with a sphere at each end.
Geometry geometry_of(const Capsule& capsule) {
  Geometry geometry =
      rounded(RTC_GEOMETRY_TYPE_ROUND_LINEAR_CURVE, {capsule.a, capsule.b}, capsule.radius);
  geometry.fill<unsigned>(RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT, std::array{0U});
  return geometry;
}

/// Embree's normal has any length, and a triangle's is that of its front, whichever side is hit.
template <class Shape>
std::optional<Impact> shoot(const MeshRay& ray, const Shape& shape, RTCSceneFlags flags) {
  const auto found = Scene(geometry_of(shape), flags).first_hit(ray.from, ray.dir, ray.max_t);
  if (!found) return std::nullopt;
  Point normal(found->hit.Ng_x, found->hit.Ng_y, found->hit.Ng_z);
  if (std::is_same_v<Shape, Triangle> && dot(normal, Point(ray.dir)) > 0) normal = -normal;
  return Impact{found->ray.tfar, std::nullopt,
                normal == Point{} ? normal : normal / length(normal)};
}

auto shoot_all(const MeshData& mesh, const std::vector<MeshRay>& rays, RTCSceneFlags flags) {
  const Scene scene(geometry_of(mesh), flags);
  return each_of(rays, [&scene](const MeshRay& ray) -> std::optional<MeshHitAnswer> {
    const auto found = scene.first_hit(ray.from, ray.dir, ray.max_t);
    if (!found) return std::nullopt;
    return MeshHitAnswer{found->ray.tfar, std::nullopt, static_cast<int>(found->hit.primID)};
  });
}

/// Embree divides by refining the CPU's estimate of a reciprocal, which is the maker's choice. So a
/// baseline is true only of CPUs that round alike, and the version ends in a digest of some hits.
std::string version() {
  // Two estimates give the same t for most rays, so it takes many to tell them apart.
  constexpr int ray_count = 1024;
  constexpr std::uint32_t fnv_prime = 16777619;
  const Scene scene(geometry_of(Triangle{{-3, -2, 1}, {5, -1, 2}, {-1, 7, 3}}),
                    RTC_SCENE_FLAG_NONE);
  std::uint32_t digest = 0;
  for (int i = 0; i < ray_count; ++i) {
    const Vec3 dir{0.1F, 0.3F, 1 + static_cast<float>(i) / ray_count};
    const auto found = scene.first_hit({}, dir, conform::Limit::none);
    if (!found) throw std::runtime_error("Embree misses the middle of a triangle");
    digest = (digest ^ std::bit_cast<std::uint32_t>(found->ray.tfar)) * fnv_prime;
  }
  return fmt::format("{}+{:04x}", RTC_VERSION_STRING, digest >> 16U);
}

bool is_robust() {
  const char* const setting = std::getenv("PLUMBLINE_EMBREE_ROBUST");
  return setting != nullptr && std::string_view(setting) == "1";
}

}  // namespace

Engine bound_engine() {
  const RTCSceneFlags flags = is_robust() ? RTC_SCENE_FLAG_ROBUST : RTC_SCENE_FLAG_NONE;
  Engine engine(is_robust() ? "embree-robust" : "embree", version());
  engine.bind("mesh.rays", "rtcIntersect1",
              [flags](const MeshData& mesh, const std::vector<MeshRay>& rays) {
                return shoot_all(mesh, rays, flags);
              });
  ShapeList<Sphere, Capsule, Triangle>::each([&engine, flags]<class Shape>() {
    engine.bind_adapted(operation_name<Shape>("ray"), "rtcIntersect1",
                        [flags](Vec3 from, Vec3 dir, const Shape& shape, float max_t) {
                          return shoot({from, dir, max_t}, shape, flags);
                        });
  });
  return engine;
}

}  // namespace plumbline::binding

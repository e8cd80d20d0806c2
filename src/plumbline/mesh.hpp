#pragma once

// Queries on a triangle mesh. Each has exactly the answer of a loop over all of the triangles, and
// of several that tie, it names the one with the lowest index. None allocates. MESH-12.
// A query with a number or a pose outside its domain, such as NaN, finds no triangle.

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <type_traits>

#include "plumbline/batch.hpp"
#include "plumbline/bounds.hpp"
#include "plumbline/cast.hpp"
#include "plumbline/mesh_buffers.hpp"
#include "plumbline/quat.hpp"
#include "plumbline/ray.hpp"
#include "plumbline/shape.hpp"

namespace plumbline {

namespace detail::mesh {
struct Prepared;
}

/// The most that a Mesh can be made from. MESH-11.
inline constexpr std::size_t max_mesh_triangles = std::size_t{1} << 28;
inline constexpr std::size_t max_mesh_vertices = 3 * max_mesh_triangles;

/// Which triangles a ray passes through. Seen from the front, corners run counterclockwise.
enum class Cull { none, back_faces, front_faces };

/// Which triangles a query sees: those for whose index a lambda, or another function object,
/// returns true. By default it sees all of them. That may be called in any order, and must not
/// throw. Like std::string_view, a filter only refers to it, so keep a lambda in an `auto`
/// variable, and not in one of this type. MESH-13.
class TriangleFilter {
 public:
  TriangleFilter() noexcept = default;

  template <class Function>
  requires std::is_class_v<Function> && std::is_invocable_r_v<bool, const Function&, std::uint32_t>
  TriangleFilter(const Function& function)
  noexcept
      : function_(std::addressof(function)), call_([](const void* held, std::uint32_t triangle) {
          return static_cast<bool>((*static_cast<const Function*>(held))(triangle));
        }) {}

  bool accepts(std::uint32_t triangle) const noexcept {
    return call_ == nullptr || call_(function_, triangle);
  }

 private:
  const void* function_ = nullptr;
  bool (*call_)(const void*, std::uint32_t) = nullptr;
};

struct MeshHit : TriangleHit {
  std::uint32_t triangle = 0;

  friend constexpr bool operator==(const MeshHit&, const MeshHit&) noexcept = default;
};

/// The hits of one ray, nearest first.
struct MeshHits {
  /// The front of the caller's output buffer. If the hits do not all fit, these are the nearest.
  std::span<MeshHit> hits;

  /// How many hits there are, even those that did not fit.
  std::size_t total = 0;

  bool is_complete() const noexcept { return hits.size() == total; }

  auto begin() const noexcept { return hits.begin(); }
  auto end() const noexcept { return hits.end(); }
};

struct MeshCastHit : CastHit {
  std::uint32_t triangle = 0;

  friend constexpr bool operator==(const MeshCastHit&, const MeshCastHit&) noexcept = default;
};

/// The point of a mesh that is nearest to another.
struct MeshPoint {
  Vec3 position;
  float distance = 0;
  std::uint32_t triangle = 0;

  friend constexpr bool operator==(const MeshPoint&, const MeshPoint&) noexcept = default;
};

/// The edge of a triangle from one corner, which is 0, 1 or 2, to the next.
struct MeshEdge {
  std::uint32_t triangle = 0;
  std::uint32_t corner = 0;

  friend constexpr bool operator==(const MeshEdge&, const MeshEdge&) noexcept = default;
};

/// Triangles, turned by `rotation` and then moved to `position`, exactly. They may leave holes,
/// cross each other, be repeated, or have no area. A mesh is a surface: a shape that is wholly
/// inside a closed one does not overlap it.
///
/// Making one takes about n·log n steps, and allocates. The triangles never change after that.
/// Copies share them, and any number of threads may query them. MESH-1, MESH-11.
class Mesh {
 public:
  Vec3 position;
  Quat rotation;

  /// A mesh of no triangles, which every query misses.
  Mesh() noexcept = default;

  /// Throws std::invalid_argument, naming the triangle, for an index that is out of range or a
  /// vertex that is not finite, or if the last triangle lacks a corner. Throws std::length_error
  /// beyond max_mesh_triangles or max_mesh_vertices. The try_ form then gives nothing.
  Mesh(const VertexBuffer& vertices, const IndexBuffer& indices);
  static std::optional<Mesh> try_from(const VertexBuffer& vertices, const IndexBuffer& indices);

  /// A copy at another place, or also with another rotation. It does not allocate. MESH-14.
  Mesh placed(const Vec3& new_position) const noexcept { return placed(new_position, rotation); }
  Mesh placed(const Vec3& new_position, const Quat& new_rotation) const noexcept;

  std::size_t triangle_count() const noexcept;

  /// As it was given, neither turned nor moved. `index` must be below triangle_count().
  Triangle triangle(std::size_t index) const noexcept;

  /// The smallest bounds around the triangles as they were given. It is empty if there are none.
  Bounds local_bounds() const noexcept;

  /// Each edge that an odd number of triangles have, once. Edges are matched by their ends'
  /// positions, so a seam in the texture is no hole. MESH-2.
  std::span<const MeshEdge> open_edges() const noexcept;
  bool is_closed() const noexcept { return open_edges().empty(); }

  /// The first hit in [0, `max_t`], as `raycast` gives it for that triangle. No ray slips between
  /// triangles that share an edge. MESH-3, MESH-4.
  std::optional<MeshHit> raycast(const Vec3& from, const Vec3& dir,
                                 float max_t = std::numeric_limits<float>::infinity(),
                                 Cull cull = Cull::none, TriangleFilter filter = {}) const noexcept;

  /// Whether there is a hit. It stops at the first that it finds. MESH-15.
  bool any_hit(const Vec3& from, const Vec3& dir,
               float max_t = std::numeric_limits<float>::infinity(), Cull cull = Cull::none,
               TriangleFilter filter = {}) const noexcept;

  /// A hit for each triangle that the ray meets, in their exact order. So a shared edge gives two.
  /// Each `t` is rounded alone, so of two that nearly tie, the later may have the smaller. `room`,
  /// the output buffer, may be any size. MESH-15.
  MeshHits all_hits(const Vec3& from, const Vec3& dir, std::span<MeshHit> room,
                    float max_t = std::numeric_limits<float>::infinity(), Cull cull = Cull::none,
                    TriangleFilter filter = {}) const noexcept;

  /// Line of sight: whether the segment touches no triangle, not even with an end. Unlike a ray
  /// along `to` - `from`, it does not round that difference. MESH-15.
  bool is_clear(const Vec3& from, const Vec3& to, Cull cull = Cull::none,
                TriangleFilter filter = {}) const noexcept;

  /// Where the next ray should start, after the ray from `from` gave `hit`: a point near the hit
  /// for which is_clear(`from`, point) holds. So a bouncing ray never leaves a closed mesh, and
  /// never hits the place that it starts from. Nothing if the hit is at t = 0. Pass the ray's own
  /// `cull` and `filter`. MESH-16.
  std::optional<Vec3> restart_point(const Vec3& from, const CastHit& hit, Cull cull = Cull::none,
                                    TriangleFilter filter = {}) const noexcept;

  /// The nearest point of the surface, even from inside. Nothing if no triangle is within
  /// `max_distance`. MESH-5.
  std::optional<MeshPoint> closest_point(
      const Vec3& point, float max_distance = std::numeric_limits<float>::infinity(),
      TriangleFilter filter = {}) const noexcept;

  /// Whether `point` is on the surface or inside it, by the even-odd rule. A mesh that is not
  /// closed has no inside, so check is_closed() first. MESH-6, MESH-7.
  bool contains(const Vec3& point) const noexcept;

  /// Whether the shape touches a triangle. MESH-8.
  bool overlaps(ShapeView shape, TriangleFilter filter = {}) const noexcept;

  /// The triangles that it touches. `room`, the output buffer, may be any size. MESH-15.
  BatchHits all_overlaps(ShapeView shape, std::span<std::uint32_t> room,
                         TriangleFilter filter = {}) const noexcept;

  /// The earliest `cast` of the shape at a triangle. It is never late. A shape with no volume
  /// does not slide: for that, OnTouch::ignore is OnTouch::hit. MESH-9, MESH-10, MESH-15.
  std::optional<MeshCastHit> cast(ShapeView shape, const Vec3& motion,
                                  OnTouch on_touch = OnTouch::hit,
                                  TriangleFilter filter = {}) const noexcept;

 private:
  friend detail::mesh::Prepared;
  std::shared_ptr<const detail::mesh::Prepared> prepared_;
};

// The same queries, under the names that they have for convex shapes.

inline std::optional<MeshHit> raycast(
    const Vec3& from, const Vec3& dir, const Mesh& mesh,
    float max_t = std::numeric_limits<float>::infinity()) noexcept {
  return mesh.raycast(from, dir, max_t);
}

/// `point` itself if the mesh has no triangles.
inline Vec3 closest_point(const Mesh& mesh, const Vec3& point) noexcept {
  return mesh.closest_point(point).value_or(MeshPoint{point}).position;
}

inline bool contains(const Mesh& mesh, const Vec3& point) noexcept { return mesh.contains(point); }
inline bool overlaps(const Mesh& mesh, ShapeView shape) noexcept { return mesh.overlaps(shape); }
inline bool overlaps(ShapeView shape, const Mesh& mesh) noexcept { return mesh.overlaps(shape); }

inline std::optional<MeshCastHit> cast(ShapeView shape, const Vec3& motion, const Mesh& mesh,
                                       OnTouch on_touch = OnTouch::hit) noexcept {
  return mesh.cast(shape, motion, on_touch);
}

}  // namespace plumbline

#pragma once

// spec/mesh.md. Each function is about one query of a request, since each is judged alone
// (JUDGE-18).

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "oracle/shape.hpp"

namespace plumbline::oracle {

/// A mesh as the wire has it, with nothing prepared.
struct MeshData {
  std::vector<Vec3> vertices;
  std::vector<std::array<int, 3>> triangles;
};

namespace mesh {

/// A mesh that is ready for many queries, from any number of threads.
class Surface;

/// Throws Refusal where the library must refuse the mesh (MESH-11).
std::shared_ptr<const Surface> prepare(const MeshData& mesh);

/// MESH-2.
std::size_t open_edge_count(const Surface& mesh);

struct Hit {
  Distance t;  ///< Its sign is a decision (MESH-3).
  std::optional<Point> position{};
  std::optional<int> triangle{};
};

struct Impact {
  Distance t;
  std::optional<Point> position{};
  std::optional<Point> normal{};
  std::optional<int> triangle{};
};

using RayAnswer = std::optional<Hit>;
using CastAnswer = std::optional<Impact>;

// Each promise is an answer's error as a share of what the library may have.

Ruling<RayAnswer> first_hit(const Surface& mesh, const Vec3& from, const Vec3& dir, float max_t,
                            const Conventions& conventions);
Deviations measure_hit(const Surface& mesh, const Vec3& from, const Vec3& dir, float max_t,
                       const Claim<RayAnswer>& claim);
double hit_promise(const Surface& mesh, const Vec3& from, const Vec3& dir, float max_t,
                   const Claim<RayAnswer>& claim);

/// The fault, if `given` lets the ray through a surface that has no hole there (LAW-4). `slack` is
/// in units. Nothing for an answer whose `t` is not finite.
std::optional<Deviation> leak(const Surface& mesh, const Vec3& from, const Vec3& dir, float max_t,
                              const RayAnswer& given, const Conventions& conventions, double slack);

/// Where that ray leaks first.
std::optional<Hit> missed_hit(const Surface& mesh, const Vec3& from, const Vec3& dir, float max_t,
                              const RayAnswer& given, const Conventions& conventions, double slack);

/// Throws OutsideDomain for a mesh with no triangles.
Ruling<Point> closest(const Surface& mesh, const Vec3& point);
Deviations measure_closest(const Surface& mesh, const Vec3& point, const Claim<Point>& claim);

/// Throws OutsideDomain for a mesh that is not closed.
Ruling<bool> contains(const Surface& mesh, const Vec3& point, const Conventions& conventions);
Deviations measure_contains(const Surface& mesh, const Vec3& point, const Claim<bool>& claim);

Ruling<bool> overlap(const Surface& mesh, const Shape& shape, const Conventions& conventions);
Deviations measure_overlap(const Surface& mesh, const Shape& shape, const Claim<bool>& claim);

Ruling<CastAnswer> first_impact(const Surface& mesh, const Shape& shape, const Vec3& motion,
                                const Conventions& conventions);
Deviations measure_impact(const Surface& mesh, const Shape& shape, const Vec3& motion,
                          const Claim<CastAnswer>& claim);
double impact_promise(const Surface& mesh, const Shape& shape, const Vec3& motion,
                      const Claim<CastAnswer>& claim);

}  // namespace mesh
}  // namespace plumbline::oracle

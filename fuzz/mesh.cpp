// What the wire does not carry of a mesh: a pose (MESH-14), a line of sight, and the distance of a
// nearest point (MESH-15). The poses are those that only exchange and reverse axes, since the mesh
// in the world then has binary32 vertices, and the oracle can answer for it.

#include "plumbline/mesh.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <cmath>
#include <vector>

#include "conform/catalog/catalog.hpp"
#include "conform/catalog/prepared.hpp"
#include "conform/judge/judge.hpp"
#include "conform/operations/mesh_types.hpp"
#include "fuzz/cases.hpp"
#include "oracle/mesh.hpp"
#include "plumbline/detail/neighbours.hpp"

namespace plumbline::fuzz {
namespace {

using namespace conform;
using detail::step_down;
using detail::step_up;

/// One, two or four of its numbers have the same size, and the rest are zero.
Quat rotation_of(std::uint8_t choice) {
  constexpr std::array sizes{1.0F, 0.70710677F, 0.5F, 3.0F, 0.1F, 1.1e-40F, 1.1e-20F, 1.1e38F};
  const unsigned used = choice & 15U;
  if (used == 0 || std::popcount(used) == 3) return {};
  const auto part = [&](unsigned bit) { return (used & bit) != 0 ? sizes.at(choice >> 5U) : 0; };
  return {part(1), (choice & 16U) != 0 ? -part(2) : part(2), part(4), part(8)};
}

/// A mesh that `rotation` turns into `world`.
Mesh turned_into(oracle::MeshData world, const Quat& rotation) {
  const auto image = [&](const Vec3& axis) {
    const Vec3 turned = rotation.rotate(axis);
    return Point{std::round(turned.x), std::round(turned.y), std::round(turned.z)};
  };
  const std::array axes{image({1, 0, 0}), image({0, 1, 0}), image({0, 0, 1})};
  for (Vec3& vertex : world.vertices) {
    const auto along = [&](const Point& axis) { return static_cast<float>(dot(axis, vertex)); };
    vertex = {along(axes[0]), along(axes[1]), along(axes[2])};
  }
  return prepared(world).placed(Vec3::zero, rotation);
}

/// Each function gives a query's entry of the result, and checks what that leaves out.
class Asker {
 public:
  Asker(const Case& request, const Quat& rotation)
      : request_(request),
        world_(Wire<oracle::MeshData>::unpack(request.args.items().front())),
        surface_(oracle::mesh::prepare(world_)),
        unturned_(prepared(world_)),
        mesh_(turned_into(world_, rotation)) {}

  Value entry_for(const Value& query) const {
    const std::string& name = request_.operation->name;
    if (name == "mesh.rays") return hit_of(Wire<MeshRay>::unpack(query));
    const auto point = Wire<Vec3>::unpack(query);
    return name == "mesh.closest" ? nearest_to(point) : Value{mesh_.contains(point)};
  }

  void require(bool holds, const std::string& what, const Reply& reply = {}) const {
    if (holds) return;
    const auto& [x, y, z, w] = mesh_.rotation;
    complain(fmt::format("with the rotation ({}, {}, {}, {}), and its vertices turned back, a mesh "
                         "has the wrong {}",
                         x, y, z, w, what),
             request_, reply);
  }

 private:
  bool touches(const oracle::Shape& shape) const {
    return oracle::mesh::overlap(*surface_, shape, {}).answer;
  }

  Value hit_of(const MeshRay& ray) const {
    if (const Vec3 to = ray.from + ray.dir; to.is_finite()) {
      require(mesh_.is_clear(ray.from, to) != touches(Capsule{ray.from, to, 0}), "line of sight");
    }
    const std::optional<MeshHit> hit = mesh_.raycast(ray.from, ray.dir, ray.max_t);
    if (!hit) return {};
    // Each is within a step of the exact one. The solver, which answers edge on, has more error.
    constexpr double two_steps = 0x1p-22;
    const MeshHit plain = unturned_.raycast(ray.from, ray.dir, ray.max_t).value_or(MeshHit{});
    require(hit->side == plain.side, "side");
    require(hit->side == TriangleSide::edge_on ||
                (magnitude(Point(hit->normal) - plain.normal) <= two_steps &&
                 magnitude(Point(hit->weights) - plain.weights) <= two_steps),
            "normal or weights");
    return Wire<oracle::mesh::Hit>::pack(
        {{hit->t}, hit->position, static_cast<int>(hit->triangle)});
  }

  Value nearest_to(const Vec3& point) const {
    const MeshPoint found = mesh_.closest_point(point).value_or(MeshPoint{});
    const float beyond = step_up(found.distance);
    const float short_of = step_down(step_down(found.distance));
    require(!std::isfinite(beyond) || (touches(Sphere{point, beyond}) &&
                                       (short_of < 0 || !touches(Sphere{point, short_of}))),
            "distance");
    return {Point(found.position)};
  }

  const Case& request_;
  oracle::MeshData world_;
  std::shared_ptr<const oracle::mesh::Surface> surface_;
  Mesh unturned_;
  Mesh mesh_;
};

}  // namespace

void mesh(Input input) {
  static const std::array asked{find_operation("mesh.rays"), find_operation("mesh.closest"),
                                find_operation("mesh.contains")};
  const Decoded decoded = decode(input, asked);
  const Case request = decoded.edited(Numbers::finite);
  const Reply unturned = ask_library(request);
  if (!all_finite(request.args) || unturned.status != Reply::Status::result) return;
  if (judge(request, unturned).verdict == Verdict::skipped) return;

  const Asker asker(request, rotation_of(decoded.choice));
  Value::Items entries;
  for (const Value& query : request.args.items().back().items()) {
    entries.push_back(asker.entry_for(query));
  }
  const Reply reply{Reply::Status::result, {std::move(entries)}};
  asker.require(judge(request, reply).verdict == Verdict::exact, "answer", reply);
}

}  // namespace plumbline::fuzz

#include "plumbline/mesh.hpp"

#include <memory>
#include <stdexcept>

#include "conform/catalog/prepared.hpp"
#include "conform/catalog/shape_family.hpp"
#include "conform/catalog/subjects.hpp"
#include "conform/generators/mesh.hpp"
#include "conform/operations/mesh_types.hpp"
#include "conform/operations/queries.hpp"

namespace plumbline::conform {
namespace {

using generate::MeshCases;
using generate::MeshQuery;
using oracle::MeshData;
using oracle::mesh::CastAnswer;
using oracle::mesh::RayAnswer;
using Surface = std::shared_ptr<const oracle::mesh::Surface>;

/// Most cases have several queries, and dozens of triangles.
constexpr std::size_t mesh_cost = 4;

/// The same in `many`.
constexpr std::size_t long_mesh_cost = 10;

/// The library's answer to each of some queries.
template <class Query, class Ask>
auto ask_each(const MeshData& data, const std::vector<Query>& queries, Ask ask) {
  const Mesh mesh = prepared(data);
  std::vector<std::invoke_result_t<Ask&, const Mesh&, const Query&>> answers;
  answers.reserve(queries.size());
  for (const Query& query : queries) answers.push_back(ask(mesh, query));
  return answers;
}

/// `on_mesh` declares the oracle's part for one query, and takes the operation's Identity and the
/// prepared mesh.
template <class OnMesh>
Operation by_query(Operation operation, OnMesh on_mesh) {
  const Identity identity{operation.number, operation.name};
  answer_by_query(operation, [=, needs_solver = operation.needs_solver](const Value& mesh) {
    Operation one = on_mesh(identity, oracle::mesh::prepare(Wire<MeshData>::unpack(mesh)));
    one.needs_solver = needs_solver;
    return one;
  });
  return operation;
}

/// Adds the generators of spec/suite.md's meshes: in a scene, around one triangle, and long ones.
template <class Cases, class Declared>
Operation with_mesh_cases(Declared declared) {
  return declared.cases(Edition{2}, Cases::in_scene, mesh_cost)
      .keeping(Cases::is_in_domain)
      .cases(Edition{2}, Cases::at_triangle, mesh_cost)
      .keeping(Cases::is_in_domain)
      .cases(Edition{2}, Cases::in_scene, mesh_cost)
      .only_ordinary()
      .long_cases(Edition{2}, Cases::on_many_triangles, long_mesh_cost)
      .long_cases(Edition{2}, Cases::many, long_mesh_cost);
}

RayAnswer library_mesh_ray(const Mesh& mesh, const MeshRay& ray) {
  const std::optional<MeshHit> hit = mesh.raycast(ray.from, ray.dir, ray.max_t);
  if (!hit) return std::nullopt;
  return oracle::mesh::Hit{hit->t, hit->position, static_cast<int>(hit->triangle)};
}

Operation one_ray(const Identity& identity, const Surface& mesh) {
  namespace exact = oracle::mesh;
  const auto on_ray = [mesh](auto function) {
    return [=](const MeshRay& ray,
               const auto&... more) -> decltype(function(*mesh, ray.from, ray.dir, 0, more...)) {
      return function(*mesh, ray.from, ray.dir, ray.max_t, more...);
    };
  };
  return geometric<RayAnswer>(identity, arg<MeshRay>("ray"))
      .oracle(on_ray(exact::first_hit), on_ray(exact::measure_hit))
      .promising(on_ray(exact::hit_promise))
      .lawful(on_ray(exact::leak));
}

/// `function`, with the mesh as its first argument.
template <class Function>
auto on(const Surface& mesh, Function function) {
  return [=](const auto&... args) -> decltype(function(*mesh, args...)) {
    return function(*mesh, args...);
  };
}

Operation mesh_rays() {
  const auto library = [](const MeshData& mesh, const std::vector<MeshRay>& rays) {
    return ask_each(mesh, rays, library_mesh_ray);
  };
  auto declared = geometric<std::vector<RayAnswer>>({196, "mesh.rays"}, arg<MeshData>("mesh"),
                                                    arg<std::vector<MeshRay>>("rays"));
  declared.library(library);
  return by_query(with_mesh_cases<MeshCases<MeshQuery::ray, MeshRay>>(declared), one_ray);
}

/// `ask` is the library's query, and `solve` and `measure` are the oracle's.
template <class Answer, MeshQuery query, class Ask, class Solve, class Measure>
Operation mesh_points(const Identity& identity, Ask ask, Solve solve, Measure measure) {
  const auto library = [ask](const MeshData& mesh, const std::vector<Vec3>& points) {
    return ask_each(mesh, points, ask);
  };
  const auto one = [=](const Identity& own, const Surface& mesh) -> Operation {
    return geometric<Answer>(own, argument::position("point"))
        .oracle(on(mesh, solve), on(mesh, measure));
  };
  auto declared = geometric<std::vector<Answer>>(identity, arg<MeshData>("mesh"),
                                                 argument::position<std::vector<Vec3>>("points"));
  declared.library(library);
  return by_query(with_mesh_cases<MeshCases<query, Vec3>>(declared), one);
}

template <class Solid>
Operation mesh_overlaps(unsigned number) {
  const auto library = [](const MeshData& data, const std::vector<Solid>& shapes) {
    return ask_each(data, shapes,
                    [](const Mesh& mesh, const Solid& shape) { return mesh.overlaps(shape); });
  };
  const auto one = [](const Identity& identity, const Surface& mesh) -> Operation {
    return geometric<bool>(identity, arg<Solid>("shape"))
        .oracle(on(mesh, oracle::mesh::overlap), on(mesh, oracle::mesh::measure_overlap));
  };
  const std::string name = "mesh.overlap_" + std::string(Layout<Solid>::name);
  auto declared = geometric<std::vector<bool>>({number, name}, arg<MeshData>("mesh"),
                                               arg<std::vector<Solid>>("shapes"));
  declared.library(library).needing_solver();
  return by_query(with_mesh_cases<MeshCases<MeshQuery::overlap, Solid>>(declared), one);
}

template <class Solid>
std::vector<CastAnswer> library_mesh_casts(const MeshData& data, const std::vector<Solid>& shapes,
                                           const std::vector<Vec3>& motions) {
  if (shapes.size() != motions.size()) {
    throw std::invalid_argument("motions: there are " + std::to_string(motions.size()) +
                                ", and each of the " + std::to_string(shapes.size()) +
                                " shapes needs one");
  }
  auto motion = motions.begin();
  return ask_each(data, shapes, [&](const Mesh& mesh, const Solid& shape) -> CastAnswer {
    const std::optional<MeshCastHit> hit = mesh.cast(shape, *motion++);
    if (!hit) return std::nullopt;
    return oracle::mesh::Impact{hit->t, hit->position, hit->normal,
                                static_cast<int>(hit->triangle)};
  });
}

template <class Solid>
Operation mesh_casts(unsigned number) {
  namespace exact = oracle::mesh;
  const auto one = [](const Identity& identity, const Surface& mesh) -> Operation {
    return geometric<CastAnswer>(identity, arg<Solid>("shape"), argument::displacement("motion"))
        .oracle(on(mesh, exact::first_impact), on(mesh, exact::measure_impact))
        .promising(on(mesh, exact::impact_promise));
  };
  const std::string name = "mesh.cast_" + std::string(Layout<Solid>::name);
  auto declared = geometric<std::vector<CastAnswer>>(
      {number, name}, arg<MeshData>("mesh"), arg<std::vector<Solid>>("shapes"),
      argument::displacement<std::vector<Vec3>>("motions"));
  declared.library(library_mesh_casts<Solid>).needing_solver();
  return by_query(with_mesh_cases<MeshCases<MeshQuery::cast, Solid, Vec3>>(declared), one);
}

}  // namespace

std::vector<Operation> catalog::mesh() {
  namespace exact = oracle::mesh;
  const auto nearest = [](const Mesh& mesh, const Vec3& point) {
    return Point(closest_point(mesh, point));
  };
  return {
      mesh_rays(),
      mesh_points<Point, MeshQuery::closest>({197, "mesh.closest"}, nearest, exact::closest,
                                             exact::measure_closest),
      mesh_points<bool, MeshQuery::contains>({198, "mesh.contains"}, std::mem_fn(&Mesh::contains),
                                             exact::contains, exact::measure_contains),
      mesh_overlaps<Sphere>(199),
      mesh_overlaps<Capsule>(200),
      mesh_overlaps<Box>(201),
      mesh_casts<Sphere>(202),
      mesh_casts<Capsule>(203),
      mesh_casts<Box>(204),
  };
}

}  // namespace plumbline::conform

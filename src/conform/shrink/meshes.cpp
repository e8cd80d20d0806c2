#include "conform/shrink/meshes.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "conform/findings/mesh_parts.hpp"
#include "conform/judge/queries.hpp"
#include "conform/operations/queries.hpp"

namespace plumbline::conform {
namespace {

using oracle::MeshData;

/// Up to this many triangles, each is also tried for leaving out, and each of its edges for
/// merging.
constexpr std::size_t few_triangles = 12;

/// Each vertex is replaced by that at `into`. A triangle that then has no area goes, and so do two
/// that have the same corners.
MeshData with_vertices_merged(MeshData mesh, const std::vector<int>& into) {
  std::map<std::array<int, 3>, std::size_t> odd;
  for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
    for (int& index : mesh.triangles[i]) index = into.at(static_cast<std::size_t>(index));
    std::array<int, 3> sorted = mesh.triangles[i];
    std::ranges::sort(sorted);
    if (sorted[0] == sorted[1] || sorted[1] == sorted[2]) continue;
    if (odd.erase(sorted) == 0) odd.emplace(sorted, i);
  }
  std::vector<std::size_t> kept;
  kept.reserve(odd.size());
  for (const auto& [corners, triangle] : odd) kept.push_back(triangle);
  return part_of(mesh, kept);
}

MeshData welded(const MeshData& mesh) {
  std::vector<int> into;
  into.reserve(mesh.vertices.size());
  for (const Vec3& vertex : mesh.vertices) {
    into.push_back(
        static_cast<int>(std::ranges::find(mesh.vertices, vertex) - mesh.vertices.begin()));
  }
  return with_vertices_merged(mesh, into);
}

/// All vertices but those of `kept` become the first of `far`.
MeshData closed_behind(const MeshData& mesh, std::span<const std::size_t> kept, std::size_t far) {
  std::vector<int> into(mesh.vertices.size(), mesh.triangles.at(far)[0]);
  for (const std::size_t triangle : kept) {
    for (const int index : mesh.triangles.at(triangle))
      into.at(static_cast<std::size_t>(index)) = index;
  }
  return with_vertices_merged(mesh, into);
}

void add_single_losses(std::vector<MeshData>& smaller, const MeshData& mesh,
                       bool must_stay_closed) {
  std::vector<std::size_t> all(mesh.triangles.size());
  std::iota(all.begin(), all.end(), 0);
  for (const std::size_t triangle : all) {
    if (!must_stay_closed) {
      std::vector<std::size_t> others = all;
      std::erase(others, triangle);
      smaller.push_back(part_of(mesh, others));
      continue;
    }
    for (std::size_t corner = 0; corner < 3; ++corner) {
      std::vector<int> into(mesh.vertices.size());
      std::iota(into.begin(), into.end(), 0);
      const std::array<int, 3>& corners = mesh.triangles[triangle];
      into.at(static_cast<std::size_t>(corners.at(corner))) = corners.at((corner + 1) % 3);
      smaller.push_back(with_vertices_merged(mesh, into));
    }
  }
}

std::vector<MeshData> parts_near(const MeshData& given, std::span<const Point> places,
                                 bool must_stay_closed) {
  // The welding takes quadratic time, and only a closed mesh needs it.
  const MeshData mesh = must_stay_closed ? welded(given) : given;
  const std::vector<std::size_t> nearest = nearest_triangles(mesh, places, mesh.triangles.size());
  std::vector<MeshData> smaller{part_of(mesh, nearest)};
  for (std::size_t count = 1; count < nearest.size(); count += 1 + count / 4) {
    const auto kept = std::span(nearest).first(count);
    smaller.push_back(must_stay_closed ? closed_behind(mesh, kept, nearest.back())
                                       : part_of(mesh, kept));
  }
  if (nearest.size() <= few_triangles) add_single_losses(smaller, mesh, must_stay_closed);
  return smaller;
}

/// Half of the queries, a quarter and so on, for a fault that is of no one query.
std::vector<Value> with_fewer_queries(const Value& args) {
  std::vector<Value> fewer;
  const auto count = static_cast<std::ptrdiff_t>(query_count(args));
  for (std::ptrdiff_t run = count / 2; run > 0; run /= 2) {
    for (const std::ptrdiff_t first : {std::ptrdiff_t{0}, count - run}) {
      for (Value& list : std::span(fewer.emplace_back(args).items()).subspan(1)) {
        const auto start = list.items().begin() + first;
        list.items() = Value::Items(start, start + run);
      }
    }
  }
  return fewer;
}

}  // namespace

std::vector<Value> smaller_meshes(const Example& example) {
  const Operation& operation = *example.exchange().request.operation;
  if (!operation.on_mesh) return {};
  const Value& whole = example.exchange().request.args;
  // An engine may fail on a query only for those that came before it.
  std::vector<Value> smaller = with_fewer_queries(whole);
  const Exchange part = judged_part(example.exchange(), example.judgement);
  const Value& args = part.request.args;
  const auto mesh = Wire<MeshData>::unpack(args.items().front());
  if (query_count(args) != 1 || !all_finite(args) || !has_valid_indices(mesh)) return smaller;
  smaller.push_back(args);
  const bool must_stay_closed = operation.result.item(0).kind == WireType::Kind::boolean &&
                                operation.arguments.item(1).item(0).kind == WireType::Kind::vec;
  for (const MeshData& each : parts_near(mesh, places_of_answers(part), must_stay_closed)) {
    smaller.push_back(with_query(Wire<MeshData>::pack(each), query_at(args, 0)));
  }
  return smaller;
}

}  // namespace plumbline::conform

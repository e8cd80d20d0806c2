#include "conform/model/trial.hpp"

#include <algorithm>
#include <stdexcept>

#include "conform/catalog/catalog.hpp"
#include "conform/findings/mesh_parts.hpp"
#include "conform/operations/queries.hpp"
#include "conform/runner/parallel.hpp"
#include "conform/text/show.hpp"

namespace plumbline::conform {
namespace {

/// Rays at each kind of weak spot, at each level.
constexpr std::array<std::size_t, 3> rays_at_each_spot{2'500, 25'000, 250'000};

/// In one request. Their answers then fit well within an adapter's longest line.
constexpr std::size_t most_rays_asked = 50'000;

/// Enough for the fan around a vertex, and the ring around that.
constexpr std::size_t example_triangles = 24;

Value query_of(const MeshRay& ray) { return {Value::Items{Wire<MeshRay>::pack(ray)}}; }

void require_answers(const Exchange& exchange) {
  const auto& [request, reply] = exchange;
  if (reply.status == Reply::Status::unsupported) {
    throw std::runtime_error("--mesh needs an engine that answers mesh.rays");
  }
  if (reply.status != Reply::Status::result) {
    throw std::runtime_error("the engine gave no result for the model: " +
                             show_reply(reply, *request.operation));
  }
  if (reply.result.items().size() != query_count(request.args)) {
    throw std::runtime_error("the engine gave " +
                             show_count(reply.result.items().size(), "answer") + " for " +
                             show_count(query_count(request.args), "ray"));
  }
}

}  // namespace

ModelTrial::ModelTrial(const UserModel& model, const Profile& profile)
    : model_(model), profile_(profile) {
  Case& request = exchange_.request;
  request.id = "model";
  request.operation = find_operation("mesh.rays");
  Value::Items& args = request.args.data.emplace<Value::Items>(2, Value{Value::Items{}});
  args.front() = Wire<oracle::MeshData>::pack(model.mesh);
  one_ray_ = request.operation->on_mesh(request.args);
}

void ModelTrial::run(Engine& engine, const Suite& suite, Summary& summary,
                     const Progress& progress) {
  const Aimer aimer(model_.mesh);
  for (std::size_t spot = 0; spot < weak_spot_names.size(); ++spot) {
    Random random(mix(suite.seed, spot));
    for (std::size_t left = rays_at_each_spot.at(static_cast<std::size_t>(suite.level));
         left > 0;) {
      std::vector<MeshRay> rays(std::min(left, most_rays_asked));
      for (MeshRay& ray : rays) ray = aimer.ray_at(static_cast<WeakSpot>(spot), random);
      ask(engine, rays, weak_spot_names.at(spot), summary);
      progress(rays.size(), weak_spot_names.at(spot));
      left -= rays.size();
    }
  }
}

void ModelTrial::ask(Engine& engine, const std::vector<MeshRay>& rays, std::string_view family,
                     Summary& summary) {
  exchange_.request.args.items().back() = Wire<std::vector<MeshRay>>::pack(rays);
  engine.answer({&exchange_, 1});
  require_answers(exchange_);
  const Value::Items& given = exchange_.reply.result.items();
  std::vector<Judgement> judgements(rays.size());
  parallel_for(rays.size(), [&](std::size_t i) {
    judgements[i] = judge({.operation = &one_ray_, .args = query_of(rays[i])},
                          {Reply::Status::result, given[i]}, profile_);
  });
  const Case counted{.operation = &one_ray_, .family = std::string(family)};
  for (std::size_t i = 0; i < rays.size(); ++i) {
    summary.count(counted, {Reply::Status::result, given[i]}, judgements[i]);
    if (judgements[i].verdict != Verdict::fault) continue;
    add_fault({rays[i], given[i], judgements[i], family}, summary);
  }
  rays_ += rays.size();
}

/// An example takes a pass over the whole model, so only a finding's first fault gets one, and then
/// each that is far larger.
void ModelTrial::add_fault(Fault fault, Summary& summary) {
  const double units = fault.judgement.units;
  Finding& finding =
      summary.findings[{one_ray_.name, fault.judgement.kind, std::string(fault.family)}];
  if (finding.count++ == 0 || units > 16 * std::max(1.0, finding.example.judgement.units)) {
    finding.example = example_of(fault);
  }
  finding.largest = std::max(finding.largest, units);
  if (fault.judgement.kind != FaultKind::broken_law) return;
  const auto hit = Wire<oracle::mesh::Hit>::unpack(right_answer(fault.ray));
  leaks_[static_cast<std::size_t>(hit.triangle.value_or(0))].push_back(std::move(fault));
}

Value ModelTrial::right_answer(const MeshRay& ray) const {
  return one_ray_.rule(query_of(ray)).answer;
}

Example ModelTrial::example_of(const Fault& fault) const {
  const Operation& operation = *exchange_.request.operation;
  Value given = fault.given;
  // It is an index in the whole model.
  if (!given.is_null()) given.items().back() = {};
  // What a leaking ray hits later is no part of the leak.
  std::vector<Value> answers{right_answer(fault.ray)};
  if (fault.judgement.kind != FaultKind::broken_law) answers.push_back(given);
  const std::vector<Point> places = places_of_answers(operation, query_of(fault.ray), answers);
  const oracle::MeshData part =
      part_of(model_.mesh, nearest_triangles(model_.mesh, places, example_triangles));
  const Case request{.id = exchange_.request.id,
                     .operation = &operation,
                     .args = with_query(Wire<oracle::MeshData>::pack(part), query_of(fault.ray)),
                     .family = std::string(fault.family)};
  const Reply reply{Reply::Status::result, {Value::Items{given}}};
  return {{{request, reply}}, 0, fault.judgement, digits_of(request.args)};
}

ModelLeaks ModelTrial::leaks(std::size_t most_examples) const {
  ModelLeaks found{.triangles = model_.mesh.triangles.size(),
                   .open_edges = oracle::mesh::open_edge_count(*oracle::mesh::prepare(model_.mesh)),
                   .rays = rays_};
  for (const auto& [triangle, faults] : leaks_) {
    const auto hit = Wire<oracle::mesh::Hit>::unpack(right_answer(faults.front().ray));
    Leak& leak = found.leaks.emplace_back(
        Leak{triangle, model_.object_of(triangle), hit.position.value_or(Point{}), {}});
    for (const Fault& fault : faults) leak.rays.push_back(fault.ray);
  }
  std::ranges::stable_sort(found.leaks, std::greater<>{},
                           [](const Leak& leak) { return leak.rays.size(); });
  parallel_for(std::min(most_examples, found.leaks.size()), [&](std::size_t i) {
    found.leaks[i].example = example_of(leaks_.at(found.leaks[i].triangle).front());
  });
  return found;
}

}  // namespace plumbline::conform

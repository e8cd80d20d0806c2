#include "conform/model/trial.hpp"

#include <algorithm>
#include <stdexcept>

#include "conform/catalog/catalog.hpp"
#include "conform/findings/everyday.hpp"
#include "conform/findings/mesh_parts.hpp"
#include "conform/judge/allowances.hpp"
#include "conform/operations/queries.hpp"
#include "conform/runner/parallel.hpp"
#include "conform/text/show.hpp"

namespace plumbline::conform {
namespace {

using oracle::mesh::RayAnswer;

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
    : model_(model), profile_(profile), surface_(oracle::mesh::prepare(model.mesh)) {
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
  // Faces come first, since they show whether the engine culls.
  for (std::size_t spot = weak_spot_names.size(); spot-- > 0;) {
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
  std::vector<std::optional<Fault>> faults(rays.size());
  parallel_for(rays.size(), [&](std::size_t i) {
    judgements[i] = judge({.operation = &one_ray_, .args = query_of(rays[i])},
                          {Reply::Status::result, given[i]}, profile_);
    if (judgements[i].verdict != Verdict::fault) return;
    examine(faults[i].emplace(Fault{rays[i], given[i], judgements[i], family}));
  });
  const Case counted{.operation = &one_ray_, .family = std::string(family)};
  for (std::size_t i = 0; i < rays.size(); ++i) {
    summary.count(counted, {Reply::Status::result, given[i]}, judgements[i]);
    if (std::optional<Fault>& fault = faults[i]) add_fault(std::move(*fault), summary);
  }
  rays_ += rays.size();
}

void ModelTrial::examine(Fault& fault) const {
  const Case request{.operation = &one_ray_, .args = query_of(fault.ray)};
  const oracle::Conventions conventions = honoured(profile_.terms(one_ray_).conventions);
  if (fault.judgement.kind == FaultKind::broken_law) {
    const auto& [from, dir, max_t] = fault.ray;
    fault.missed = Wire<RayAnswer>::pack(
        oracle::mesh::missed_hit(*surface_, from, dir, max_t, Wire<RayAnswer>::unpack(fault.given),
                                 conventions, slack_of(one_ray_, profile_)));
  } else {
    fault.missed = one_ray_.rule(request.args).answer;
  }
  // Culling would explain half of the leaks at seams, even of an engine that does not cull.
  if (fault.judgement.is_at_seam && !may_cull_) return;
  fault.switches = excusing_switches(request, {Reply::Status::result, fault.given}, profile_);
}

/// Whatever its proportions, a game meets its own level every day. It seldom grazes it.
bool ModelTrial::is_everyday(const Fault& fault) const {
  if (fault.family == name_of(WeakSpot::grazing)) return false;
  if (fault.judgement.kind == FaultKind::broken_law) return true;
  return std::ranges::none_of(std::array{&fault.given, &fault.missed}, [&](const Value* answer) {
    const RayAnswer hit = Wire<RayAnswer>::unpack(*answer);
    const auto index = static_cast<std::size_t>(hit ? hit->triangle.value_or(-1) : -1);
    return index < model_.mesh.triangles.size() &&
           grazes(fault.ray.dir, triangle_of(model_.mesh, index));
  });
}

/// An example takes a pass over the whole model, so only a finding's first fault gets one, and then
/// each that is far larger. Everyday ones come first.
void ModelTrial::add_fault(Fault fault, Summary& summary) {
  const double units = fault.judgement.units;
  Finding& finding =
      summary.findings[{one_ray_.name, fault.judgement.kind, std::string(fault.family)}];
  const bool everyday = is_everyday(fault);
  const bool is_far_larger = units > 16 * std::max(1.0, finding.example.judgement.units);
  const bool shows_everyday = finding.everyday.count > 0;
  if (finding.count++ == 0 || (everyday == shows_everyday ? is_far_larger : everyday)) {
    finding.example = example_of(fault);
  }
  finding.largest = std::max(finding.largest, units);
  if (everyday) {
    finding.everyday = {finding.everyday.count + 1, std::max(finding.everyday.largest, units)};
  }
  for (const std::string& setting : fault.switches) ++finding.switches[setting];
  if (fault.judgement.kind != FaultKind::broken_law) return;
  may_cull_ = may_cull_ || (fault.family == name_of(WeakSpot::faces) && !fault.switches.empty());
  const auto hit = Wire<oracle::mesh::Hit>::unpack(fault.missed);
  leaks_[static_cast<std::size_t>(hit.triangle.value_or(0))].push_back(std::move(fault));
}

Example ModelTrial::example_of(const Fault& fault) const {
  const Operation& operation = *exchange_.request.operation;
  Value given = fault.given;
  // It is an index in the whole model.
  if (!given.is_null()) given.items().back() = {};
  // What a leaking ray hits later is no part of the leak.
  std::vector<Value> answers{fault.missed};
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
                   .open_edges = oracle::mesh::open_edge_count(*surface_),
                   .rays = rays_};
  for (const auto& [triangle, faults] : leaks_) {
    const auto hit = Wire<oracle::mesh::Hit>::unpack(faults.front().missed);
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

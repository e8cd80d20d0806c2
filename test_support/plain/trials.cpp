#include "test_support/plain/trials.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "conform/generators/suite.hpp"
#include "conform/runner/suite_stream.hpp"
#include "test_support/plain/engines.hpp"
#include "test_support/plain/from_matrices.hpp"
#include "test_support/plain/limits.hpp"

namespace plumbline::plain {
namespace {

using namespace conform;
using Group = std::vector<Exchange>;

Group answered(const binding::Engine& engine, Group group) {
  for (auto& [request, reply] : group) reply = binding::detail::mapping_of(engine).ask(request);
  return group;
}

Group answered_by(const Mutant* mutant, Frusta frusta, Group group) {
  for (auto& [request, reply] : group) reply = ask_mutant(mutant, request, frusta);
  return group;
}

bool same_reply(const Exchange& a, const Exchange& b) {
  return a.reply.status == b.reply.status && same(a.reply.result, b.reply.result);
}

bool passes(const Judgement& judgement) {
  return judgement.verdict != Verdict::fault && judgement.verdict != Verdict::skipped;
}

void hunt_in(const Group& group, std::size_t enough, Frusta frusta, const Profile& profile,
             std::map<std::string_view, Hunt>& hunts) {
  Mutated::reached.clear();
  const Group sound = answered_by(nullptr, frusta, group);
  std::optional<std::vector<Judgement>> before;
  // A mutant whose line the unmutated engine does not reach cannot change its answer.
  for (const Mutant* mutant : std::exchange(Mutated::reached, {})) {
    Hunt& hunt = hunts.try_emplace(mutant->name, Hunt{mutant}).first->second;
    if (hunt.caught >= enough) continue;
    const Group mutated = answered_by(mutant, frusta, group);
    if (std::ranges::equal(sound, mutated, same_reply)) continue;
    ++hunt.changed;
    if (!before) before = judge_group(sound, profile);
    const std::vector<Judgement> after = judge_group(mutated, profile);
    for (std::size_t i = 0; i < group.size(); ++i) {
      if (after[i].verdict != Verdict::fault || !passes((*before)[i])) continue;
      if (hunt.caught++ == 0) hunt.first = {mutated[i], after[i]};
    }
  }
}

void note(Record& record, const Exchange& exchange, const Judgement& judgement) {
  if (judgement.verdict == Verdict::skipped) return;
  const auto rank = [](const Judgement& each) {
    return std::pair(each.verdict == Verdict::fault, each.units);
  };
  if (record.judged++ == 0 || rank(judgement) > rank(record.worst.judgement)) {
    record.worst = {exchange, judgement};
  }
  if (judgement.verdict == Verdict::fault) ++record.faults;
  if (judgement.caution != oracle::Caution::none) ++record.cautious;
}

}  // namespace

const Mutant* mutant_named(std::string_view name) {
  if (name.empty()) return nullptr;
  const auto found = std::ranges::find(Mutated::all(), name, &Mutant::name);
  if (found == Mutated::all().end()) throw std::invalid_argument("no mutant: " + std::string(name));
  return *found;
}

Reply ask_mutant(const Mutant* mutant, const Case& request, Frusta frusta) {
  const auto ask = [](const Case& read) {
    return binding::detail::mapping_of(mutable_floats()).ask(read);
  };
  Mutated::chosen = mutant;
  Reply reply = frusta == Frusta::from_matrices
                    ? ask_from_matrices(ask, request)
                    : ask_with_limits(ask, with_frusta_misbuilt(request));
  Mutated::chosen = nullptr;
  return reply;
}

std::vector<Hunt> hunt(const Operation& operation, std::uint64_t seed, std::size_t enough,
                       Frusta frusta, const Profile& profile) {
  std::map<std::string_view, Hunt> hunts;
  const auto hunt_through = [&](std::vector<std::string> families) {
    SuiteStream suite({.seed = seed, .level = Level::quick},
                      {.globs = {std::string(operation.name)}, .families = std::move(families)});
    for (Batch group; !(group = suite.next(1)).empty();)
      hunt_in(group.exchanges, enough, frusta, profile, hunts);
  };
  hunt_through(suite_families(false));
  // A mesh takes NaN only to refuse it.
  if (operation.takes_non_finite && !operation.on_mesh) {
    hunt_through({std::string(name_of(Family::extreme))});
  }
  std::vector<Hunt> sorted;
  sorted.reserve(hunts.size());
  for (auto& [name, each] : hunts) sorted.push_back(std::move(each));
  return sorted;
}

bool is_mostly_repaired(const Mutant& mutant) {
  constexpr std::array<std::string_view, 4> names{
      "a segment has no vertex region", "a triangle lacks an edge region",
      "a tetrahedron lacks a face region", "GJK stops within 5% of the distance"};
  return std::ranges::count(names, mutant.name) > 0;
}

std::vector<Record> survey(std::span<const binding::Engine* const> engines,
                           const Operation& operation, Family family, std::size_t draws,
                           std::uint64_t seed, const Profile& profile) {
  std::vector<Record> records(engines.size());
  const std::size_t per_seed = quota(operation, family, Level::deep);
  if (per_seed == 0) return records;
  CaseStream stream(operation, {family}, Level::deep, seed);
  for (std::size_t n = 0; n < draws; ++n) {
    if (n > 0 && n % per_seed == 0) stream = CaseStream(operation, {family}, Level::deep, ++seed);
    Group group;
    for (Case& request : stream.next()) group.push_back({std::move(request), {}});
    for (std::size_t e = 0; e < engines.size(); ++e) {
      group = answered(*engines[e], std::move(group));
      const std::vector<Judgement> judgements = judge_group(group, profile);
      for (std::size_t i = 0; i < group.size(); ++i) note(records[e], group[i], judgements[i]);
    }
  }
  return records;
}

}  // namespace plumbline::plain

#include "conform/judge/judge.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <optional>

#include "conform/judge/hearing.hpp"
#include "conform/judge/promise.hpp"
#include "conform/judge/queries.hpp"
#include "conform/judge/readings.hpp"

namespace plumbline::conform {
namespace {

using oracle::Caution;
using oracle::Conventions;
using Ruling = oracle::Ruling<Value>;
using Status = Reply::Status;

Judgement skipped(std::string reason) { return {.reason = std::move(reason)}; }

/// An answer that passed under other rules than the spec's. One that errs on the safe side keeps
/// the clause that allows it.
Judgement as_convention(Judgement outcome, oracle::Clause decided_by) {
  outcome.verdict = Verdict::convention;
  if (outcome.caution == Caution::none) outcome.clause = decided_by;
  return outcome;
}

/// An answer that is a fault under the spec may be right without the spec's cutoffs, or under the
/// engine's profile. If it is not, the engine is charged with the least of its faults. Each set of
/// rules has the directions that the profile declares.
Judgement appeal(Judgement charge, oracle::Clause decided_by, const Hearing& hearing,
                 const Conventions& declared) {
  const Conventions own = honoured(declared);
  const Conventions plain = directions_of(*hearing.request().operation, own);
  std::vector<Conventions> alternatives{without_cutoffs(plain)};
  if (own != plain) alternatives.insert(alternatives.end(), {own, without_cutoffs(own)});
  for (const Conventions& conventions : alternatives) {
    const std::optional<Judgement> outcome = hearing.under(conventions);
    if (!outcome) continue;
    if (!is_fault(*outcome)) return as_convention(*outcome, decided_by);
    if (outcome->units < charge.units) charge = *outcome;
  }
  return charge;
}

/// For a fault that would pass if the profile did not declare a direction, a reason that says so.
std::string direction_against(const Hearing& hearing, const Judgement& by_spec,
                              const Conventions& own, const Conventions& directions) {
  for (const Switch& each : switches()) {
    const double value = each.get(directions);
    if (value == each.get({})) continue;
    const std::optional<Judgement> reversed = hearing.under(each.with(own, each.get({})));
    if (!is_fault(by_spec) || (reversed && !is_fault(*reversed))) {
      const bool is_direction = each.role == Switch::Role::direction;
      return (is_direction ? "the profile declares the other direction: "
                           : "the profile declares ") +
             each.setting(value);
    }
  }
  return {};
}

/// JUDGE-11. The verdict `by_spec` stands only for an answer that is right in the declared
/// directions too, as a miss is.
Judgement hold_to_directions(const Judgement& by_spec, oracle::Clause decided_by,
                             const Hearing& hearing, const Value& given, const Conventions& own) {
  const Operation& operation = *hearing.request().operation;
  const Conventions directions = directions_of(operation, honoured(own));
  const Value& args = hearing.request().args;
  const Ruling exact = operation.rule(args, directions);
  if (by_spec.verdict == Verdict::exact && keeps_promise(operation, args, given, exact, directions))
    return by_spec;
  Judgement judgement = hearing.under(directions, exact);
  if (is_fault(judgement)) judgement = appeal(std::move(judgement), decided_by, hearing, own);
  if (is_fault(judgement)) {
    judgement.reason = direction_against(hearing, by_spec, honoured(own), directions);
    return judgement;
  }
  return is_fault(by_spec) ? as_convention(std::move(judgement), decided_by) : by_spec;
}

/// The fault of an engine that gave no result, where it should have.
Judgement failure(const Reply& reply, oracle::Clause clause) {
  const FaultKind kind = reply.status == Status::crash     ? FaultKind::crash
                         : reply.status == Status::timeout ? FaultKind::timeout
                                                           : FaultKind::error;
  return fault({kind, clause}, reply.message);
}

Judgement judge_refusal(const Case& request, const Reply& reply, const Profile& profile,
                        const oracle::Refusal& refusal) {
  if (reply.status == Status::error) return passed(Verdict::exact, refusal.clause);
  if (!refusal.binds_other_engines) {
    const std::string_view why = refusal.reason.empty() ? "the library refuses it" : refusal.reason;
    return skipped("outside the domain: " + std::string(why));
  }
  if (reply.status != Status::result) return failure(reply, refusal.clause);
  const Terms& terms = profile.terms(*request.operation);
  return appeal(fault({FaultKind::error, refusal.clause}, "the right answer is an error"),
                refusal.clause, Hearing(request, reply.result, terms), terms.conventions);
}

bool fits_binary32(const Value& value) {
  return all_finite(value) && largest_real(value) <= std::numeric_limits<float>::max();
}

/// Whether these conventions make an error a right answer.
bool allows_error(const Case& request, const Conventions& conventions) {
  try {
    return is_left_open(request, request.operation->rule(request.args, conventions).answer,
                        conventions);
  } catch (const oracle::Refusal&) {
    return true;
  } catch (const oracle::OutsideDomain&) {
    return false;
  }
}

Judgement judge_reply(const Case& request, const Reply& reply, const Profile& profile,
                      const Ruling& exact) {
  const Operation& operation = *request.operation;
  const Terms& terms = profile.terms(operation);
  if (reply.status == Status::error && allows_error(request, honoured(terms.conventions))) {
    return passed(Verdict::convention, exact.clause);
  }
  if (reply.status != Status::result) return failure(reply, exact.clause);
  const bool is_exact = keeps_promise(operation, request.args, reply.result, exact);
  if (!is_exact && !fits_binary32(exact.answer)) {
    return skipped("the right answer is too large for binary32");
  }

  const Hearing hearing(request, reply.result, terms);
  Judgement judgement = is_exact ? passed(Verdict::exact, exact.clause) : hearing.under({}, exact);
  if (directions_of(operation, terms.conventions) != Conventions{}) {
    return hold_to_directions(judgement, exact.clause, hearing, reply.result, terms.conventions);
  }
  if (!is_fault(judgement)) return judgement;
  return appeal(std::move(judgement), exact.clause, hearing, terms.conventions);
}

Judgement judge_by_audit(const Case& request, const Reply& reply, const Profile& profile) {
  const oracle::Clause clause = request.operation->admit(request.args);
  if (reply.status != Status::result) return failure(reply, clause);
  const oracle::Audit audit = request.operation->audit(request.args, reply.result);
  if (audit.keeps_promise) return passed(Verdict::exact, clause);
  return Hearing(request, reply.result, profile.terms(*request.operation))
      .weigh(audit.deviations, clause);
}

bool is_miss(const Exchange& exchange) {
  return exchange.reply.status == Status::result && exchange.reply.result.is_null();
}

/// LAW-2. A leak is charged once, to the first case whose own miss the slack excused.
void hold_watertight(std::span<const Exchange> group, const Profile& profile,
                     std::vector<Judgement>& judgements) {
  if (!std::ranges::all_of(group, is_miss)) return;
  for (std::size_t i = 0; i < group.size(); ++i) {
    const Case& owner = group[i].request;
    const Operation& operation = *owner.operation;
    if (owner.law != "watertight" || !operation.leak) continue;
    if (judgements[i].verdict != Verdict::rounding) continue;
    for (const auto& [neighbour, reply] : group) {
      if (neighbour.operation != &operation || !all_finite(neighbour.args)) continue;
      const auto leak =
          operation.leak(owner.args, neighbour.args, honoured(profile.terms(operation).conventions),
                         slack_of(operation, profile));
      if (leak) {
        judgements[i] = fault(*leak, "it misses the triangle across the edge too");
        return;
      }
    }
  }
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr std::array names{"exact", "rounding", "convention", "fault", "skipped"};
  return names.at(static_cast<std::size_t>(verdict));
}

std::string_view name_of(FaultKind kind) {
  constexpr std::array names{"false hit",  "false miss", "off",   "not finite",
                             "broken law", "error",      "crash", "timeout"};
  return names.at(static_cast<std::size_t>(kind));
}

double slack_of(const Operation& operation, const Profile& profile) {
  return slack_under(operation, profile.terms(operation));
}

Judgement judge(const Case& request, const Reply& reply, const Profile& profile) {
  if (reply.status == Status::unsupported) return skipped("unsupported");
  if (reply.status == Status::declined) return skipped("declined: " + reply.message);
  if (reply.status == Status::missing) return skipped("no answer");

  try {
    const Operation& operation = *request.operation;
    if (operation.audit) return judge_by_audit(request, reply, profile);
    if (operation.on_mesh && reply.status == Status::result) {
      return judge_queries(request, reply.result, [&](const Case& query, const Reply& entry) {
        return judge(query, entry, profile);
      });
    }
    Judgement judgement = judge_reply(request, reply, profile, operation.rule(request.args));
    if (!operation.law) return judgement;
    Terms terms = profile.terms(operation);
    terms.conventions = honoured(terms.conventions);
    return held_to_law(std::move(judgement), request, reply, terms);
  } catch (const oracle::OutsideDomain& outside) {
    return skipped("outside the domain: " + std::string(outside.reason));
  } catch (const oracle::Refusal& refusal) {
    return judge_refusal(request, reply, profile, refusal);
  }
}

Judgement judge_under(const Case& request, const Reply& reply, const Terms& terms) {
  if (reply.status == Status::unsupported || reply.status == Status::declined ||
      reply.status == Status::missing) {
    return {};
  }
  const Conventions& conventions = terms.conventions;
  try {
    if (request.operation->on_mesh && reply.status == Status::result) {
      return judge_queries(request, reply.result, [&](const Case& query, const Reply& entry) {
        return judge_under(query, entry, terms);
      });
    }
    const Ruling exact = request.operation->rule(request.args, conventions);
    if (reply.status == Status::error && is_left_open(request, exact.answer, conventions)) {
      return passed(Verdict::exact, exact.clause);
    }
    if (reply.status != Status::result) return failure(reply, exact.clause);
    if (keeps_promise(*request.operation, request.args, reply.result, exact, conventions)) {
      return passed(Verdict::exact, exact.clause);
    }
    if (!fits_binary32(exact.answer)) return {};
    return held_to_law(Hearing(request, reply.result, terms).under(conventions, exact), request,
                       reply, terms);
  } catch (const oracle::OutsideDomain&) {
    return {};
  } catch (const oracle::Refusal& refusal) {
    if (!refusal.binds_other_engines) return {};
    if (reply.status == Status::error) return passed(Verdict::exact, refusal.clause);
    return fault({FaultKind::error, refusal.clause});
  }
}

std::optional<bool> follows(const Case& request, const Reply& reply,
                            const Conventions& conventions) {
  const Verdict verdict = judge_under(request, reply, {conventions, std::nullopt}).verdict;
  if (verdict == Verdict::skipped) return std::nullopt;
  return verdict != Verdict::fault;
}

std::vector<Judgement> judge_group(std::span<const Exchange> group, const Profile& profile) {
  std::vector<Judgement> judgements;
  judgements.reserve(group.size());
  for (const auto& [request, reply] : group) judgements.push_back(judge(request, reply, profile));
  if (group.size() > 1) hold_watertight(group, profile, judgements);
  return judgements;
}

}  // namespace plumbline::conform

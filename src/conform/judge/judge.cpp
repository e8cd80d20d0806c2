#include "conform/judge/judge.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>

#include "conform/judge/promise.hpp"

namespace plumbline::conform {
namespace {

using oracle::Conventions;
using oracle::Deviation;
using oracle::Deviations;
using oracle::Excusable;
using oracle::unbounded;
using Ruling = oracle::Ruling<Value>;
using Status = Reply::Status;

/// In units (JUDGE-6). Textbook binary32 code stays within a few on well-shaped input, and a wrong
/// formula is off by thousands.
constexpr double geometric_slack = 64;

/// In units. Enough for a formula's few steps done in doubles, fused, or on another box layout.
constexpr double formula_slack = 4;

Judgement skipped(std::string reason) { return {.reason = std::move(reason)}; }

Judgement fault(const Deviation& deviation, std::string reason = {}) {
  return {Verdict::fault, deviation.kind, deviation.clause, deviation.units, std::move(reason)};
}

Judgement passed(Verdict verdict, oracle::Clause clause, double units = 0) {
  return {.verdict = verdict, .clause = clause, .units = units};
}

/// The measure of an operation that has none of its own: a bool by its margin, and anything else
/// by its distance from the exact answer, number by number.
Deviations compare(const Value& given, const Ruling& exact) {
  if (same(given, exact.answer)) return {};
  if (const auto* claimed = std::get_if<bool>(&given.data)) {
    return {oracle::wrong_decision(*claimed, exact.clause, exact.margin)};
  }
  std::vector<double> right;
  for_each_real(exact.answer, [&](double real) { right.push_back(real); });
  Value corrected = given;
  std::size_t next = 0;
  double worst = 0;
  for_each_real(corrected, [&](double& real) {
    if (next == right.size()) return;
    const bool has_own = next < exact.scales.size() && exact.scales[next] != oracle::copied;
    const double scale = has_own ? exact.scales[next] : exact.scale;
    worst = std::max(worst, oracle::units(real - right[next], scale));
    real = right[next++];
  });
  return {oracle::off(exact.clause, same(corrected, exact.answer) ? worst : unbounded)};
}

/// One answer, to be held to one set of conventions after another.
class Hearing {
 public:
  Hearing(const Case& request, const Value& given, const Profile& profile)
      : request_(request),
        given_(given),
        slack_(slack_of(*request.operation, profile)),
        strict_(request.strict && !profile.terms(*request.operation).iterative) {}

  /// The first deviation that the slack does not excuse, or else `rounding` with the largest.
  Judgement weigh(const Deviations& deviations, oracle::Clause clause) const {
    double largest = 0;
    for (const Deviation& deviation : deviations) {
      if (!excuses(deviation)) return fault(deviation);
      largest = std::max(largest, deviation.units);
    }
    return passed(Verdict::rounding, clause, largest);
  }

  Judgement under(const Conventions& conventions, const Ruling& exact) const {
    const Operation& operation = *request_.operation;
    const bool finite = all_finite(given_);
    Judgement not_finite = fault({FaultKind::not_finite, exact.clause});
    const bool is_formula = operation.operation_class == OperationClass::formula;
    if (!finite && !is_formula && !exact.admits_non_finite) return not_finite;

    const Judgement judgement =
        weigh(deviations_of(request_, {given_, exact, conventions}), exact.clause);
    return finite || judgement.verdict != Verdict::fault ? judgement : not_finite;
  }

  /// Nothing if, under these conventions, the case has no answer.
  std::optional<Judgement> under(const Conventions& conventions) const {
    try {
      return under(conventions, request_.operation->rule(request_.args, conventions));
    } catch (const oracle::Refusal&) {
      return std::nullopt;
    } catch (const oracle::OutsideDomain&) {
      return std::nullopt;
    }
  }

 private:
  bool excuses(const Deviation& deviation) const {
    if (deviation.excusable == Excusable::never) return false;
    if (deviation.excusable == Excusable::unless_strict && strict_) return false;
    return deviation.units <= slack_;
  }

  const Case& request_;
  const Value& given_;
  double slack_;
  bool strict_;
};

/// An answer that is a fault under the spec may be right without the spec's cutoffs, or under the
/// engine's profile. If it is not, the engine is charged with the least of its faults.
Judgement appeal(Judgement charge, oracle::Clause decided_by, const Hearing& hearing,
                 const Conventions& own) {
  std::vector<Conventions> alternatives{without_cutoffs(Conventions{})};
  if (own != Conventions{}) alternatives.insert(alternatives.end(), {own, without_cutoffs(own)});
  for (const Conventions& conventions : alternatives) {
    const std::optional<Judgement> outcome = hearing.under(conventions);
    if (!outcome) continue;
    if (outcome->verdict != Verdict::fault) {
      return passed(Verdict::convention, decided_by, outcome->units);
    }
    if (outcome->units < charge.units) charge = *outcome;
  }
  return charge;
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
  if (!refusal.binds_other_engines) return skipped("outside the domain: the library refuses it");
  if (reply.status != Status::result) return failure(reply, refusal.clause);
  return appeal(fault({FaultKind::error, refusal.clause}, "the right answer is an error"),
                refusal.clause, Hearing(request, reply.result, profile),
                profile.terms(*request.operation).conventions);
}

bool fits_binary32(const Value& value) {
  return all_finite(value) && largest_real(value) <= std::numeric_limits<float>::max();
}

/// Whether the engine's own conventions make an error the right answer.
bool refuses(const Case& request, const Profile& profile) {
  try {
    request.operation->rule(request.args, profile.terms(*request.operation).conventions);
  } catch (const oracle::Refusal&) {
    return true;
  } catch (const oracle::OutsideDomain&) {
    return false;
  }
  return false;
}

Judgement judge_reply(const Case& request, const Reply& reply, const Profile& profile,
                      const Ruling& exact) {
  const Operation& operation = *request.operation;
  if (reply.status == Status::error && refuses(request, profile)) {
    return passed(Verdict::convention, exact.clause);
  }
  if (reply.status != Status::result) return failure(reply, exact.clause);
  if (keeps_promise(operation, reply.result, exact)) return passed(Verdict::exact, exact.clause);
  if (!fits_binary32(exact.answer)) return skipped("the right answer is too large for binary32");

  const Hearing hearing(request, reply.result, profile);
  Judgement judgement = hearing.under({}, exact);
  if (judgement.verdict != Verdict::fault) return judgement;
  return appeal(std::move(judgement), exact.clause, hearing, profile.terms(operation).conventions);
}

Judgement judge_by_audit(const Case& request, const Reply& reply, const Profile& profile) {
  const oracle::Clause clause = request.operation->admit(request.args);
  if (reply.status != Status::result) return failure(reply, clause);
  const oracle::Audit audit = request.operation->audit(request.args, reply.result);
  if (audit.keeps_promise) return passed(Verdict::exact, clause);
  return Hearing(request, reply.result, profile).weigh(audit.deviations, clause);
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
          operation.leak(owner.args, neighbour.args, profile.terms(operation).conventions,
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
  const bool is_formula = operation.operation_class == OperationClass::formula;
  return profile.terms(operation).slack.value_or(is_formula ? formula_slack : geometric_slack);
}

Deviations deviations_of(const Case& request, const oracle::Claim<Value>& claim) {
  const auto& measure = request.operation->measure;
  return measure ? measure(request.args, claim) : compare(claim.given, claim.exact);
}

Judgement judge(const Case& request, const Reply& reply, const Profile& profile) {
  if (reply.status == Status::unsupported) return skipped("unsupported");
  if (reply.status == Status::declined) return skipped("declined: " + reply.message);
  if (reply.status == Status::missing) return skipped("no answer");

  try {
    if (request.operation->audit) return judge_by_audit(request, reply, profile);
    return judge_reply(request, reply, profile, request.operation->rule(request.args));
  } catch (const oracle::OutsideDomain& outside) {
    return skipped("outside the domain: " + std::string(outside.reason));
  } catch (const oracle::Refusal& refusal) {
    return judge_refusal(request, reply, profile, refusal);
  }
}

std::optional<bool> follows(const Case& request, const Reply& reply,
                            const Conventions& conventions) {
  if (reply.status == Status::unsupported || reply.status == Status::declined ||
      reply.status == Status::missing) {
    return std::nullopt;
  }
  try {
    const Ruling exact = request.operation->rule(request.args, conventions);
    if (reply.status != Status::result) return false;
    if (keeps_promise(*request.operation, reply.result, exact)) return true;
    if (!fits_binary32(exact.answer)) return std::nullopt;
    return Hearing(request, reply.result, {}).under(conventions, exact).verdict != Verdict::fault;
  } catch (const oracle::OutsideDomain&) {
    return std::nullopt;
  } catch (const oracle::Refusal& refusal) {
    if (!refusal.binds_other_engines) return std::nullopt;
    return reply.status == Status::error;
  }
}

std::vector<Judgement> judge_group(std::span<const Exchange> group, const Profile& profile) {
  std::vector<Judgement> judgements;
  judgements.reserve(group.size());
  for (const auto& [request, reply] : group) judgements.push_back(judge(request, reply, profile));
  if (group.size() > 1) hold_watertight(group, profile, judgements);
  return judgements;
}

}  // namespace plumbline::conform

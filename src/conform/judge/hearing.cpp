#include "conform/judge/hearing.hpp"

#include <algorithm>
#include <vector>

#include "conform/judge/readings.hpp"

namespace plumbline::conform {
namespace {

using oracle::Caution;
using oracle::Conventions;
using oracle::Deviation;
using oracle::Deviations;
using oracle::Excusable;
using oracle::unbounded;
using Ruling = oracle::Ruling<Value>;

/// In units (JUDGE-6). Textbook binary32 code stays within a few on well-shaped input, and a wrong
/// formula is off by thousands.
constexpr double geometric_slack = 64;

/// In units. Enough for a formula's few steps done in doubles, fused, or on another box layout.
constexpr double formula_slack = 4;

/// In units. Physics engines stop iterating at about 10^-4 of a shape's size.
constexpr double solver_slack = 1024;

double default_slack(const Operation& operation) {
  if (operation.operation_class == OperationClass::formula) return formula_slack;
  return operation.needs_solver ? solver_slack : geometric_slack;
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

}  // namespace

double slack_under(const Operation& operation, const Terms& terms) {
  return std::min(greatest_slack, terms.slack.value_or(default_slack(operation)));
}

Deviations deviations_of(const Case& request, const oracle::Claim<Value>& claim) {
  const auto& measure = request.operation->measure;
  return measure ? measure(request.args, claim) : compare(claim.given, claim.exact);
}

Hearing::Hearing(const Case& request, const Value& given, const Terms& terms)
    : request_(request),
      given_(given),
      slack_(slack_under(*request.operation, terms)),
      strict_(request.strict && !terms.iterative) {}

Judgement Hearing::weigh(const Deviations& deviations, oracle::Clause clause,
                         double approximation) const {
  Judgement judgement = passed(Verdict::rounding, clause);
  for (Deviation deviation : deviations) {
    const auto [caution, excess, looseness] = deviation.safe_side;
    if (caution != Caution::none && !excuses(deviation, approximation)) {
      judgement.verdict = Verdict::convention;
      judgement.clause = caution == Caution::loose ? "JUDGE-16" : "JUDGE-15";
      judgement.caution = caution;
      judgement.looseness = looseness;
      if (!excess) continue;
      deviation.units = std::min(deviation.units, *excess);
    }
    if (!excuses(deviation, approximation)) return fault(deviation);
    judgement.units = std::max(judgement.units, deviation.units);
  }
  return judgement;
}

Judgement Hearing::under(const Conventions& conventions, const Ruling& exact) const {
  if (is_left_open(request_, exact.answer, conventions)) {
    return passed(Verdict::rounding, exact.clause);
  }
  Judgement judgement = measured(given_, conventions, exact);
  if (!is_fault(judgement)) return judgement;
  for (const Value& reading : other_readings(request_, given_, exact.answer, conventions)) {
    Judgement other = measured(reading, conventions, exact);
    if (!is_fault(other)) return other;
  }
  return judgement;
}

std::optional<Judgement> Hearing::under(const Conventions& conventions) const {
  try {
    return under(conventions, request_.operation->rule(request_.args, conventions));
  } catch (const oracle::Refusal&) {
    return std::nullopt;
  } catch (const oracle::OutsideDomain&) {
    return std::nullopt;
  }
}

Judgement Hearing::measured(const Value& answer, const Conventions& conventions,
                            const Ruling& exact) const {
  const Operation& operation = *request_.operation;
  const bool finite = all_finite(answer);
  Judgement not_finite = fault({FaultKind::not_finite, exact.clause});
  const bool is_formula = operation.operation_class == OperationClass::formula;
  if (!finite && !is_formula && !exact.admits_non_finite) return not_finite;

  const bool is_approximate = conventions.approximate_length > 0 &&
                              keeps_lengths(operation.result, answer, exact.answer, slack_);
  const Judgement judgement =
      weigh(deviations_of(request_, {answer, exact, conventions}), exact.clause,
            is_approximate ? oracle::units(conventions.approximate_length, exact.scale) : 0);
  return finite || !is_fault(judgement) ? judgement : not_finite;
}

bool Hearing::excuses(const Deviation& deviation, double approximation) const {
  if (deviation.excusable == Excusable::never) return false;
  const bool is_strict = strict_ && (approximation == 0 || deviation.is_unsafe);
  if (deviation.excusable == Excusable::unless_strict && is_strict) return false;
  return deviation.units <= (deviation.is_unsafe
                                 ? std::min(slack_, default_slack(*request_.operation))
                                 : slack_ + approximation);
}

}  // namespace plumbline::conform

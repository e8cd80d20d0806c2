#pragma once

// Weighs one answer against one set of rules. judge.cpp decides which sets to try.

#include <optional>
#include <string>
#include <utility>

#include "conform/judge/judge.hpp"

namespace plumbline::conform {

inline Judgement fault(const oracle::Deviation& deviation, std::string reason = {}) {
  return {Verdict::fault, deviation.kind, deviation.clause, deviation.units, std::move(reason)};
}

inline Judgement passed(Verdict verdict, oracle::Clause clause, double units = 0) {
  return {.verdict = verdict, .clause = clause, .units = units};
}

inline bool is_fault(const Judgement& judgement) { return judgement.verdict == Verdict::fault; }

/// In units (JUDGE-6, JUDGE-13).
double slack_under(const Operation& operation, const Terms& terms);

/// One answer, to be held to one set of conventions after another.
class Hearing {
 public:
  Hearing(const Case& request, const Value& given, const Terms& terms);

  const Case& request() const { return request_; }

  /// The first deviation that the slack does not excuse, or else `rounding` with the largest. It
  /// is `convention` if one only errs on the safe side. `approximation` is in units, and adds to
  /// the slack.
  Judgement weigh(const oracle::Deviations& deviations, oracle::Clause clause,
                  double approximation = 0) const;

  Judgement under(const oracle::Conventions& conventions, const oracle::Ruling<Value>& exact) const;

  /// Nothing if, under these conventions, the case has no answer.
  std::optional<Judgement> under(const oracle::Conventions& conventions) const;

 private:
  Judgement measured(const Value& answer, const oracle::Conventions& conventions,
                     const oracle::Ruling<Value>& exact) const;
  bool excuses(const oracle::Deviation& deviation, double approximation) const;

  const Case& request_;
  const Value& given_;
  double slack_;
  bool strict_;
};

}  // namespace plumbline::conform

#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "conform/judge/profile.hpp"
#include "conform/operations/case.hpp"
#include "oracle/ruling.hpp"

namespace plumbline::conform {

using oracle::FaultKind;

enum class Verdict { exact, rounding, convention, fault, skipped };

struct Judgement {
  Verdict verdict = Verdict::skipped;
  FaultKind kind = FaultKind::off;  ///< Of a fault.
  oracle::Clause clause{};          ///< The clause that decided; empty if the case was skipped.
  double units = 0;                 ///< How far from right; oracle::unbounded if that has no size.
  std::string reason{};             ///< Why it was skipped, or what was wrong with an error.

  /// Set for a convention that errs on the safe side (JUDGE-15, JUDGE-16).
  oracle::Caution caution = oracle::Caution::none;

  /// Of a loose answer. It is finite, and 1 where the right result is too small for a ratio to
  /// mean anything (JUDGE-16).
  double looseness = 1;

  /// Where a request has several queries: the index of the one that this is about (JUDGE-18).
  std::optional<std::size_t> query{};

  /// Of a leak: whether the answer would pass, one triangle at a time (LAW-4).
  bool is_at_seam = false;
};

/// The words of the wire format: "exact", "false hit" and so on.
std::string_view name_of(Verdict verdict);
std::string_view name_of(FaultKind kind);

/// The slack of an operation under a profile, in units. It is at most `greatest_slack`.
double slack_of(const Operation& operation, const Profile& profile);

/// Each way in which an answer is not the exact one, before any slack.
oracle::Deviations deviations_of(const Case& request, const oracle::Claim<Value>& claim);

/// Judges one answer by itself (spec/judging.md). Pure, and so safe on any thread.
Judgement judge(const Case& request, const Reply& reply, const Profile& profile = {});

/// Judges an answer as if these terms were the spec. Unlike judge(), it does not pass the spec's
/// answer for being that, waives no cutoff, and takes each number of a switch as it is.
Judgement judge_under(const Case& request, const Reply& reply, const Terms& terms);

/// Whether judge_under() passes an answer, with the default slack. Nothing if it skips the case.
std::optional<bool> follows(const Case& request, const Reply& reply,
                            const oracle::Conventions& conventions);

struct Exchange {
  Case request;
  Reply reply;
};

/// Judges each of the cases that share a `group`, and then holds them to their law together.
/// A case without a group is a group of one.
std::vector<Judgement> judge_group(std::span<const Exchange> group, const Profile& profile = {});

}  // namespace plumbline::conform

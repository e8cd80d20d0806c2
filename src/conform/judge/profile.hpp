#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "conform/operations/operation.hpp"
#include "oracle/conventions.hpp"
#include "oracle/ruling.hpp"

namespace plumbline::conform {

/// What a profile says about one operation.
struct Terms {
  oracle::Conventions conventions;
  std::optional<double> slack;  ///< In units. The default depends on the operation's class.
  bool iterative = false;       ///< Strict cases get the slack too.
};

/// An engine's conventions (spec/profiles.md). The default is the spec itself.
struct Profile {
  Terms everywhere;
  std::map<std::string, Terms, std::less<>> by_operation;  ///< Each starts from `everywhere`.

  const Terms& terms(const Operation& operation) const {
    const auto found = by_operation.find(operation.name);
    return found == by_operation.end() ? everywhere : found->second;
  }
};

// The ceilings of JUDGE-13. An engine that never hits a triangle has few faults on ordinary input
// with both in force, and none once both are doubled.

/// No share, sine or claim counts for more. A larger one would be no tolerance, but another query.
inline constexpr float greatest_number = 0.125F;

/// Nor does a cutoff in the engine's own units: a metre, for an engine that works in millimetres.
inline constexpr float greatest_length = 1024;

/// A volume that is looser bounds nothing.
inline constexpr float greatest_looseness = 1024;

using oracle::greatest_slack;

/// Whether `name` is that of the operation, or of several, as "cast.*" and "mesh.cast_*" are.
bool is_named_by(std::string_view name, const Operation& operation);

/// One of the Conventions, under the name that a profile gives it.
struct Switch {
  enum class Role {
    rule,           ///< It changes a rule, and the spec's answer passes too.
    direction,      ///< A sign or an orientation: only the declared one passes (JUDGE-11).
    claim,          ///< It only allows an error, so it is for the engine's author to set.
    approximation,  ///< A claim that belongs in the table of one operation (JUDGE-12).
    solver,         ///< A claim that `probe` can measure: a margin or a tolerance (JUDGE-14).
    caution,        ///< A claim of how far answers err on the safe side. It binds as a direction.
  };

  std::string_view name;

  /// The words that it takes, and then its value is the index of one. If there are none, it takes
  /// a finite number that is not negative.
  std::vector<std::string_view> choices;

  std::function<double(const oracle::Conventions&)> get;
  std::function<void(oracle::Conventions&, double)> set;

  /// The names of those whose verdicts it can change, where "cast.*" is a whole group. Empty if it
  /// can change any.
  std::vector<std::string_view> operations{};

  Role role = Role::rule;

  /// The word, if any, under which some answers go unchecked.
  std::string_view waiver{};

  /// The largest number that is no allowance. A millimetre in metres is the widest common epsilon.
  float usual = 1e-3F;

  float ceiling = greatest_number;
  float least = 0;  ///< A profile with a smaller number is refused.

  bool bears_on(const Operation& operation) const;
  bool is_claim() const { return role != Role::rule && role != Role::direction; }

  /// Whether every set of rules that an answer is held to has the declared value (JUDGE-11).
  bool binds() const { return role == Role::direction || role == Role::caution; }

  /// `conventions`, with this switch at `value`.
  oracle::Conventions with(oracle::Conventions conventions, double value) const;

  /// The line of a profile that gives it this value.
  std::string setting(double value) const;
};

/// The closed list of switches.
std::span<const Switch> switches();

/// `conventions` as the judge honours them, with no number above its ceiling.
oracle::Conventions honoured(oracle::Conventions conventions);

/// The spec's conventions, but for the binding switches that `own` declares for this operation.
oracle::Conventions directions_of(const Operation& operation, const oracle::Conventions& own);

}  // namespace plumbline::conform

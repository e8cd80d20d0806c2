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

/// One of the Conventions, under the name that a profile gives it.
struct Switch {
  std::string_view name;

  /// The words that it takes, and then its value is the index of one. If there are none, it takes
  /// a finite number that is not negative.
  std::vector<std::string_view> choices;

  std::function<double(const oracle::Conventions&)> get;
  std::function<void(oracle::Conventions&, double)> set;
};

/// The closed list of switches.
std::span<const Switch> switches();

}  // namespace plumbline::conform

#pragma once

// The switches whose value is one of a few named choices. Nothing here knows one of them from
// another.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "conform/probe/probe.hpp"

namespace plumbline::conform {

/// The spec's conventions, changed by each setting that has a value.
oracle::Conventions conventions_of(std::span<const Setting> settings);

/// `conventions` with every switch that takes a number at zero.
oracle::Conventions with_no_numbers(oracle::Conventions conventions);

/// What an engine with these conventions would reply. It declines what is outside the domain.
Reply reply_under(const Case& request, const oracle::Conventions& conventions);

/// An engine's answers to the choice_questions() of one operation.
class Evidence {
 public:
  explicit Evidence(std::vector<Exchange> answers) : answers_(std::move(answers)) {}

  const Operation& operation() const { return *answers_.front().request.operation; }

  /// A setting for each switch of which another value than the spec's explains some answer. It has
  /// that value only if every case that tells the two apart agrees, but for a few odd ones.
  /// `known` has the numbers that were measured first.
  std::vector<Setting> choose(const oracle::Conventions& known) const;

  /// Whether it gets most plain cases of each decision roughly right.
  bool is_mostly_right(const oracle::Conventions& conventions) const;

  /// A strict vector that is wrong under the conventions, but only by rounding, as a line of text.
  std::optional<std::string> rounded_vector(const oracle::Conventions& conventions) const;

  /// From now on the strict vectors have their slack, as they do if the operation is `iterative`.
  void allow_rounding();

  /// Whether some answer is right under `own`, and wrong once `other` is set as well.
  bool contradicts(const Setting& other, const oracle::Conventions& own) const;

  /// Adds the spec's value to `own`, for each of `chosen` that this operation contradicts.
  void add_exceptions(std::span<const Setting> chosen, std::vector<Setting>& own) const;

 private:
  std::vector<Exchange> answers_;
};

}  // namespace plumbline::conform

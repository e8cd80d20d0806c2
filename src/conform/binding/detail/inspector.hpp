#pragma once

#include <optional>
#include <string>
#include <vector>

#include "conform/baseline/comparison.hpp"
#include "conform/binding/binding.hpp"
#include "conform/judge/judge.hpp"

namespace plumbline::binding::detail {

struct NewFault {
  conform::FaultKind kind;
  std::string text;  ///< A line about it, and then its records.
};

/// Asks an engine in this process, and tells its new faults from its known ones.
class Inspector {
 public:
  /// Throws InputError for a file that it cannot use, or if no operation is left to check.
  Inspector(Engine engine, const Checks& checks);

  /// Of the suite.
  int edition() const { return edition_; }

  /// Those that are bound and selected, and in that edition.
  const std::vector<const conform::Operation*>& operations() const { return operations_; }

  /// Those that are selected and in the baseline, but not bound.
  const std::vector<std::string>& lost() const { return lost_; }

  /// Takes one case, or some linked ones.
  std::optional<NewFault> inspect(const std::vector<conform::Case>& group);

  /// How many cases have had a verdict other than `skipped`.
  std::size_t judged() const { return judged_; }

 private:
  Engine engine_;
  conform::Profile profile_;
  conform::Baseline baseline_;
  int edition_ = 0;
  std::vector<const conform::Operation*> operations_;
  std::vector<std::string> lost_;
  std::size_t judged_ = 0;
};

}  // namespace plumbline::binding::detail

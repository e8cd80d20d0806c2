#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "conform/runner/batch.hpp"
#include "conform/runner/selection.hpp"

namespace plumbline::conform {

/// The requests of a suite: for each operation, the spec's strict vectors and then the drawn cases.
class SuiteStream {
 public:
  /// Reads the vectors, and so throws InputError.
  SuiteStream(const Suite& suite, Selection selection);

  /// About `size` cases, with no replies yet. Empty at the end.
  Batch next(std::size_t size);

 private:
  void read_strict_vectors();
  std::vector<Case> next_group();

  Suite suite_;
  Selection selection_;
  std::vector<Family> families_;
  std::deque<const Operation*> operations_;  ///< Those that are not used up.
  std::map<const Operation*, std::deque<std::vector<Case>>> strict_groups_;
  std::optional<CaseStream> drawn_;
  std::size_t place_ = 0;
};

}  // namespace plumbline::conform

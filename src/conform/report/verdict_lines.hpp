#pragma once

#include <cstddef>
#include <deque>
#include <span>
#include <string>

#include "conform/runner/batch.hpp"

namespace plumbline::conform {

/// Appends one line of JSON.
void write_verdict(std::string& out, const Exchange& exchange, const Judgement& judgement);

/// The verdicts of a run, in the order of its requests.
class VerdictLines {
 public:
  /// Returns the lines that no earlier one is holding back.
  std::string add(const Batch& batch, std::span<const Judgement> judgements);

 private:
  std::size_t first_place_ = 0;
  std::deque<std::string> waiting_;  ///< Empty where a verdict has not come.
};

}  // namespace plumbline::conform

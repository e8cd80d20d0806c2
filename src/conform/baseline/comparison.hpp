#pragma once

// Which findings of a run are new beside a baseline, and what the engine no longer answers.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "conform/baseline/baseline.hpp"

namespace plumbline::conform {

enum class Standing {
  fresh,    ///< Not in the baseline.
  grown,    ///< In it, but smaller or rarer.
  known,    ///< In it.
  outlier,  ///< Not in it, but from other cases than its own, and small enough for honest code.
};

inline bool fails(Standing standing) {
  return standing == Standing::fresh || standing == Standing::grown;
}

struct Comparison {
  std::map<FindingKey, Standing> standings;  ///< For each finding of the run.
  std::vector<std::string> lost;             ///< What is no longer answered, in words.
  std::vector<FindingKey> fixed;

  bool fails() const;
};

/// With no baseline, every finding is fresh. Only a whole run can tell what is lost or fixed.
Comparison compare(const Summary& run, const Selection& selection,
                   const std::optional<Baseline>& baseline);

/// Whether one fault that a fuzzer or a property search found is worth stopping for.
bool is_new_fault(const Baseline& baseline, const FindingKey& key, double units, double slack);

}  // namespace plumbline::conform

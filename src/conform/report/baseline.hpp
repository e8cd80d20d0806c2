#pragma once

// What an engine is known to get wrong, and what it is known to answer (docs/command.md).

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "conform/report/summary.hpp"

namespace plumbline::conform {

/// The value of a baseline's "format" key.
inline constexpr int baseline_format = 1;

struct Baseline {
  struct Coverage {
    std::size_t judged = 0;
    std::vector<std::string> fields{};  ///< Those that the engine gave, of those that it need not.
  };

  struct Known {
    std::size_t count = 0;
    double largest = 0;
    std::string clause{};  ///< Of its example, for a reader of the file.
  };

  std::string engine;
  std::string version;
  std::optional<Suite> suite;         ///< Nothing for cases from a file.
  std::vector<std::string> families;  ///< Sorted. None for all that a file has.
  ByName<Coverage> operations;
  std::map<FindingKey, Known> findings;
};

/// Throws InputError, which names the file and the place.
Baseline read_baseline(const std::filesystem::path& path);

/// The same baseline always gives the same text, with a line for each entry.
std::string baseline_text(const Baseline& baseline);

/// Throws InputError if a run of this suite and selection would drop part of `old` unexamined.
void require_updatable(const Baseline& old, const std::optional<Suite>& suite,
                       const Selection& selection);

/// The baseline of a run. Operations outside its selection keep what `old` says of them.
Baseline updated_baseline(Baseline old, const Summary& run, const Selection& selection);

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

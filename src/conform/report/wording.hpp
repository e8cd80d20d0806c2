#pragma once

// What every form of the report says of the whole run, before it is laid out. All of it is
// printable.

#include <string>
#include <string_view>
#include <vector>

#include "conform/report/entry.hpp"

namespace plumbline::conform {

std::string show_shard(const Shard& shard);

/// With its version.
std::string show_engine(const Summary& run);

/// How many cases were run in the operations that the engine has, and which.
std::string show_scope(const Report& report);

/// "pass", "fail" or "incomplete".
std::string_view outcome_of(const Report& report);

/// What comes before all else where no baseline is of the engine's version. Otherwise empty.
std::string version_notice(const Report& report);

/// A few sentences that sum the run up.
std::string conclusion_of(const Report& report);

/// A row of the scoreboard.
struct Score {
  std::string group;
  std::size_t operations = 0;
  std::size_t judged_operations = 0;
  VerdictCounts verdicts{};

  void merge(const Score& other);
};

/// One for each group that the engine has, and if there are several, their total. The cases of an
/// operation that it lacks are left out.
std::vector<Score> scores_of(const Summary& run);

/// Such as "90 exact, 10 fault".
std::string show_verdicts(const VerdictCounts& verdicts);

/// The sizes that a bin of a Histogram counts.
std::string show_bin(std::size_t bin);

/// Such as "3 declined, 100 unsupported".
std::string show_skips(const OperationSummary& operation);

/// A line for its skips, and for each allowance, convention and unchecked field.
std::vector<std::string> details_of(const OperationSummary& operation);

}  // namespace plumbline::conform

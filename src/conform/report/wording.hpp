#pragma once

// What every form of the report says, before it is laid out. All of it is printable.

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "conform/report/report.hpp"

namespace plumbline::conform {

/// In the order of Standing.
inline constexpr std::array<std::string_view, 4> standing_names{"new", "grown", "known", "outlier"};

inline std::string_view name_of(Standing standing) {
  return standing_names.at(static_cast<std::size_t>(standing));
}

std::string show_suite(const Suite& suite);
std::string show_shard(const Shard& shard);
std::string show_family(const std::string& family);

/// With its version.
std::string show_engine(const Summary& run);

/// How many cases were run, and which.
std::string show_scope(const Report& report);

/// "pass", "fail" or "incomplete".
std::string_view outcome_of(const Report& report);

/// One line that sums the run up.
std::string conclusion_of(const Report& report);

/// The findings that are shown as one: those of one standing, operation and kind.
struct Entry {
  Standing standing = Standing::fresh;
  std::string operation;
  FaultKind kind = FaultKind::off;
  Finding finding{};
  std::vector<std::string> families{};
  bool adapted = false;

  /// The operation and the kind.
  std::string title() const;

  /// The example's clause, and its size if it has one.
  std::string charge() const;

  /// How many cases, in which families, and how large they get.
  std::string extent() const;

  /// What else a reader must know of the example.
  std::vector<std::string> remarks() const;

  const Case& request() const { return finding.example.exchange().request; }
  std::string engine_answer() const;
  std::string right_answer() const;

  /// The example and its replay command, a labelled line each.
  std::string evidence() const;
};

/// Those that fail come first; then those on the plainest input; then the largest.
std::vector<Entry> entries_of(const Report& report);

/// A row of the scoreboard.
struct Score {
  std::string group;
  std::size_t operations = 0;
  std::size_t judged_operations = 0;
  VerdictCounts verdicts{};
};

/// One for each group of operations, and if there are several, their total.
std::vector<Score> scores_of(const Summary& run);

/// A short list about the run, under a word such as "skipped".
struct Aside {
  std::string_view label;
  std::vector<std::string> items;
  bool is_change = false;  ///< Since the baseline.
};

/// What was skipped or left unchecked, the conventions met, and what is fixed or lost since the
/// baseline. None is empty.
std::vector<Aside> asides_of(const Report& report);

/// Such as "90 exact, 10 fault".
std::string show_verdicts(const VerdictCounts& verdicts);

/// The sizes that a bin of a Histogram counts.
std::string show_bin(std::size_t bin);

/// Such as "3 declined, 100 unsupported".
std::string show_skips(const OperationSummary& operation);

/// A line for its skips, and for each convention and unchecked field.
std::vector<std::string> details_of(const OperationSummary& operation);

}  // namespace plumbline::conform

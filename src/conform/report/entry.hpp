#pragma once

// A finding as every form of the report words it. All of it is printable.

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "conform/report/report.hpp"

namespace plumbline::conform {

/// Whether a size in units is a length at the case's S. A wrong containment or side is measured at
/// the scale of the frustum's planes that decide it, which may be far less (JUDGE-17).
bool has_one_scale(const Operation& operation);

/// In the order of Standing.
inline constexpr std::array<std::string_view, 5> standing_names{"new", "grown", "known", "outlier",
                                                                "differs"};

inline std::string_view name_of(Standing standing) {
  return standing_names.at(static_cast<std::size_t>(standing));
}

/// A labelled line of an entry's evidence.
struct Remark {
  std::string_view label;
  std::string text;
};

/// What a report counts as one finding: the faults of one standing, operation and kind.
struct Entry {
  Standing standing = Standing::fresh;
  std::string operation;
  FaultKind kind = FaultKind::off;
  Finding finding{};
  std::vector<std::string> families{};
  std::string function{};  ///< The engine's own name for the operation, if there is one.
  bool adapted = false;
  bool everyday = false;
  bool fails = false;

  /// Any other is folded away.
  bool is_prominent() const { return everyday || fails; }

  /// The operation and the kind.
  std::string title() const;

  /// The example's clause, and its size if it has one.
  std::string charge() const;

  /// How many cases, in which families, and how large they get.
  std::string extent() const;

  /// What is wrong with the example, as a sentence.
  std::string complaint() const;

  /// The setting of a profile that would explain most of the cases. Empty if there is none.
  std::string likely_switch() const;

  /// The clause's rule, and what else a reader must know.
  std::vector<Remark> remarks() const;

  const Case& request() const { return finding.example.exchange().request; }
  std::string engine_answer() const;
  std::string right_answer() const;

  /// The complaint, and then the remarks, the example and its replay command, a labelled line each.
  std::string evidence() const;
};

/// The everyday ones come first; then it goes by standing; then the largest, or of the
/// others the commonest.
std::vector<Entry> entries_of(const Report& report);

/// Such as "2 new, 1 known".
std::string show_standings(std::span<const Entry> entries);

/// A size in units, and as a length at the scale of its case.
std::string show_size(double units, const Case& request);

}  // namespace plumbline::conform

#pragma once

// All that any report says of a run. Its size does not grow with the run's, and it is the same in
// whatever order the cases are added or the parts are merged.

#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "conform/judge/judge.hpp"
#include "conform/runner/selection.hpp"

namespace plumbline::conform {

inline constexpr std::array all_verdicts{Verdict::exact, Verdict::rounding, Verdict::convention,
                                         Verdict::fault, Verdict::skipped};

struct VerdictCounts {
  std::array<std::size_t, all_verdicts.size()> counts{};

  std::size_t& operator[](Verdict verdict) { return counts.at(static_cast<std::size_t>(verdict)); }
  std::size_t operator[](Verdict verdict) const {
    return counts.at(static_cast<std::size_t>(verdict));
  }
  std::size_t total() const;
  std::size_t judged() const { return total() - (*this)[Verdict::skipped]; }
  void merge(const VerdictCounts& other);
};

/// Counts of sizes in units. Bin 0 is for below 1, and bin k for 2^(k-1) up to 2^k. Then come one
/// for 2^24 and more, which is the case's whole scale, and one for what has no size.
using Histogram = std::array<std::size_t, 27>;

std::size_t bin_of(double units);

/// The clauses of the conventions that err on the safe side.
inline constexpr std::string_view conservative_clause = "JUDGE-15";
inline constexpr std::string_view loose_clause = "JUDGE-16";

/// How often the results had a field that an engine may leave out. A containment or a side counts
/// as one, where a bool would leave it open.
struct FieldCounts {
  std::size_t given = 0;
  std::size_t left_out = 0;
};

template <class T>
using ByName = std::map<std::string, T, std::less<>>;

/// How much of one family an operation answered.
struct FamilyCounts {
  std::size_t cases = 0;
  std::size_t skipped = 0;
  ByName<FieldCounts> fields{};
};

struct OperationSummary {
  VerdictCounts verdicts;
  Histogram sizes{};                ///< Of the cases that were judged.
  ByName<std::size_t> skipped;      ///< By cause, such as "unsupported".
  ByName<std::size_t> conventions;  ///< By clause.
  ByName<FieldCounts> fields;
  ByName<FamilyCounts> families;        ///< Empty in a report of release 1.0.
  double slack = 0;                     ///< In units, under the run's profile.
  std::vector<std::string> allowances;  ///< Where that profile asks less of it than is usual.
  std::string function;                 ///< The engine's own name for it, if the adapter gave one.
  bool adapted = false;
  double looseness = 1;  ///< The greatest among its loose volumes (JUDGE-16).
};

/// In units: a thousandth of the case's scale, which shows in the leading digits of an answer.
inline constexpr double plain_size = 0x1p14;

/// In units: 16 times the slack, which no one will take for rounding.
inline constexpr double clear_size = 0x1p10;

/// One fault, with the cases that are linked to it.
struct Example {
  std::vector<Exchange> group;
  std::size_t index = 0;
  Judgement judgement;
  std::size_t digits = 0;  ///< What it takes to write its arguments.
  bool everyday = false;

  /// Of the case that this one was shrunk from, and whose id and family it keeps.
  struct Drawn {
    double units = 0;
    std::size_t digits = 0;
  };
  std::optional<Drawn> shrunk_from{};

  std::string replay{};  ///< A shell command that shows it again, once the run is over.
  std::string rule{};    ///< What its clause says, in brief; likewise.

  const Exchange& exchange() const { return group.at(index); }
};

/// For Example::digits.
std::size_t digits_of(const Value& args);

/// A total order: everyday input comes first, then the faults that are plain to see, and of those
/// the simplest.
bool shows_better(const Example& a, const Example& b);

struct FindingKey {
  std::string operation;
  FaultKind kind = FaultKind::off;
  std::string family;

  friend bool operator<(const FindingKey& a, const FindingKey& b) {
    return std::tie(a.operation, a.kind, a.family) < std::tie(b.operation, b.kind, b.family);
  }
};

/// Of some faults.
struct Tally {
  std::size_t count = 0;
  double largest = 0;  ///< In units.

  bool operator==(const Tally&) const = default;
};

/// The faults of one operation, kind and family.
struct Finding {
  std::size_t count = 0;
  double largest = 0;  ///< In units.
  Example example;
  Tally everyday{};                ///< Those of them that are on everyday input.
  ByName<std::size_t> switches{};  ///< How many of them each setting of a profile would explain.

  /// Whether any of them is on everyday input. If so, the example is.
  bool is_everyday() const { return example.everyday; }

  void merge(Finding other);
};

struct Summary {
  std::string engine;
  std::string version;
  std::optional<Suite> suite;  ///< Nothing for cases from a file.
  ByName<OperationSummary> operations;
  std::map<FindingKey, Finding> findings;

  /// Counts a case, and makes no finding of it.
  void count(const Case& request, const Reply& reply, const Judgement& judgement);

  /// Adds a case, or some linked ones, and the judgement of each under `profile`.
  void add(std::span<const Exchange> group, std::span<const Judgement> judgements,
           const Profile& profile);

  /// Adds the cases of another part of the same run.
  void merge(Summary&& other);

  VerdictCounts verdicts() const;
};

}  // namespace plumbline::conform

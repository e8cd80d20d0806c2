#include "conform/baseline/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "conform/text/show.hpp"

namespace plumbline::conform {
namespace {

/// Other cases than the baseline's give honest code rare outliers, up to this many times the slack
/// or the recorded size.
constexpr double outlier_factor = 16;

/// The file keeps four digits of a size, and an engine's last digits may vary by platform.
constexpr double growth_factor = 1.01;

/// Whether a size from other cases than the baseline's is beyond an outlier of the recorded one.
bool outgrows(double units, double recorded, double slack) {
  return units > recorded && units >= outlier_factor * std::max(recorded, slack);
}

class Comparer {
 public:
  Comparer(const Summary& run, const Selection& selection, const Baseline& baseline)
      : run_(run),
        selection_(selection),
        baseline_(baseline),
        same_cases_(run.suite == baseline.suite && sorted_families(selection) == baseline.families),
        moves_(is_other_edition(baseline.suite, run.suite)) {}

  Standing standing(const FindingKey& key, const Finding& finding, double slack) const {
    const auto found = baseline_.findings.find(key);
    const bool seen_before = moves_ || cases_were_run(key.family);
    if (found == baseline_.findings.end()) {
      // A broken law is a fault at any size, so it is an outlier only of one that is known.
      const bool is_new_law =
          key.kind == FaultKind::broken_law && is_new_fault(baseline_, key, finding.largest, slack);
      return seen_before || is_new_law || outgrows(finding.largest, 0, slack) ? Standing::fresh
                                                                              : Standing::outlier;
    }
    const Baseline::Known& known = found->second;
    const bool larger = seen_before ? finding.largest > growth_factor * known.largest
                                    : outgrows(finding.largest, known.largest, slack);
    return larger || ((same_cases_ || moves_) && finding.count > known.count) ? Standing::grown
                                                                              : Standing::known;
  }

  std::vector<std::string> lost() const {
    std::vector<std::string> losses;
    for (const auto& [name, coverage] : baseline_.operations) {
      if (!selection_.takes_operation(name)) continue;
      const auto found = run_.operations.find(name);
      // An operation may have no case in the families or the file at hand.
      if (found == run_.operations.end() && !same_cases_) continue;
      const std::size_t judged =
          found == run_.operations.end() ? 0 : found->second.verdicts.judged();
      if (judged == 0) {
        if (same_cases_ || !only_declined(found->second))
          losses.push_back(name + " is no longer answered");
        continue;
      }
      if (same_cases_ && judged < coverage.judged) {
        losses.push_back(fmt::format("{} is answered in {}, down from {}", name,
                                     show_count(judged, "case"), show_count(coverage.judged)));
      }
      for (const auto& [field, counts] : found->second.fields) {
        if (counts.given == 0 &&
            std::count(coverage.fields.begin(), coverage.fields.end(), field) > 0) {
          losses.push_back(fmt::format("{} no longer gives its {}", name, field));
        }
      }
    }
    return losses;
  }

  std::vector<FindingKey> fixed() const {
    std::vector<FindingKey> keys;
    if (!same_cases_) return keys;
    for (const auto& [key, known] : baseline_.findings) {
      const auto operation = run_.operations.find(key.operation);
      if (operation != run_.operations.end() && operation->second.verdicts.judged() > 0 &&
          !run_.findings.contains(key)) {
        keys.push_back(key);
      }
    }
    return keys;
  }

 private:
  /// Whether this run's cases of a family are among those that the baseline was made from.
  bool cases_were_run(const std::string& family) const {
    const std::optional<Suite>& now = run_.suite;
    const std::optional<Suite>& then = baseline_.suite;
    if (!covers(baseline_.families, family)) return false;
    if (!now || !then) return !now && !then;
    return now->edition == then->edition &&
           (family == strict_family || (now->seed == then->seed && now->level <= then->level));
  }

  /// An engine may rightly decline all of a few families.
  bool only_declined(const OperationSummary& operation) const {
    return sorted_families(selection_) != baseline_.families &&
           !operation.skipped.contains("unsupported");
  }

  const Summary& run_;
  const Selection& selection_;
  const Baseline& baseline_;
  bool same_cases_;

  /// The run is to replace a baseline of another edition, so all that it adds must show.
  bool moves_;
};

}  // namespace

bool Comparison::fails() const {
  return !lost.empty() || std::any_of(standings.begin(), standings.end(), [](const auto& entry) {
    return conform::fails(entry.second);
  });
}

Comparison compare(const Summary& run, const Selection& selection,
                   const std::optional<Baseline>& baseline) {
  Comparison comparison;
  for (const auto& [key, finding] : run.findings) comparison.standings[key] = Standing::fresh;
  if (!baseline) return comparison;
  const Comparer comparer(run, selection, *baseline);
  for (auto& [key, standing] : comparison.standings) {
    standing = comparer.standing(key, run.findings.at(key), run.operations.at(key.operation).slack);
  }
  if (!selection.case_id && selection.shard.is_whole()) {
    comparison.lost = comparer.lost();
    comparison.fixed = comparer.fixed();
  }
  return comparison;
}

bool is_new_fault(const Baseline& baseline, const FindingKey& key, double units, double slack) {
  bool kind_is_known = false;
  double recorded = 0;
  for (const auto& [other, known] : baseline.findings) {
    if (other.operation != key.operation || other.kind != key.kind) continue;
    kind_is_known = true;
    // A long search leads one hard family into another's input, but leaves `ordinary` ordinary.
    if (other.family == key.family || key.family != name_of(Family::ordinary)) {
      recorded = std::max(recorded, known.largest);
    }
  }
  // A fault within the slack is no outlier of rounding: it breaks a law, or an exact decision.
  return units <= slack ? !kind_is_known : outgrows(units, recorded, slack);
}

}  // namespace plumbline::conform

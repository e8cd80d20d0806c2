#include "conform/report/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "conform/report/asides.hpp"
#include "conform/text/show.hpp"
#include "conform/wire/input_error.hpp"

namespace plumbline::conform {
namespace {

constexpr std::size_t most_name_bytes = 40;

std::string show_name(const std::string& name) { return printable(excerpt(name, most_name_bytes)); }

bool is_unsupported(const OperationSummary& operation) {
  const auto found = operation.skipped.find("unsupported");
  return found != operation.skipped.end() && found->second == operation.verdicts.total();
}

std::string count_findings(const Report& report) {
  const std::vector<Entry> entries = entries_of(report);
  if (entries.empty()) return "No findings.";
  const auto everyday = std::ranges::count(entries, true, &Entry::everyday);
  return fmt::format("{}, {} everyday: {}.", show_count(entries.size(), "finding"),
                     everyday == 0 ? "none" : std::to_string(everyday), show_standings(entries));
}

}  // namespace

std::string show_shard(const Shard& shard) {
  return fmt::format("{}/{}", shard.index, shard.count);
}

std::string show_engine(const Summary& run) {
  return show_name(run.engine) + (run.version.empty() ? "" : ' ' + show_name(run.version));
}

std::string show_scope(const Report& report) {
  const std::vector<Score> scores = scores_of(report.summary);
  std::string scope = show_count(scores.empty() ? 0 : scores.back().verdicts.total(), "case");
  if (report.summary.suite) scope += ", " + show_suite(*report.summary.suite);
  if (!report.selection.shard.is_whole()) scope += ", shard " + show_shard(report.selection.shard);
  return scope;
}

std::string_view outcome_of(const Report& report) {
  return report.passes() ? "pass" : report.complete() ? "fail" : "incomplete";
}

std::string version_notice(const Report& report) {
  const std::optional<std::string>& other = report.comparison.strictness.other_version;
  if (!other) return {};
  return fmt::format(
      "There is no baseline for {}. It is compared with that of version {}, and what differs does "
      "not fail the run.",
      show_engine(report.summary), show_name(*other));
}

std::string conclusion_of(const Report& report) {
  if (!report.complete()) return "The run is incomplete.";
  const Comparison& comparison = report.comparison;
  std::string text = count_findings(report);
  if (const std::size_t fixed = fixed_findings(comparison).size(); fixed > 0) {
    text += fmt::format(" {} fixed.", fixed);
  }
  if (!comparison.lost.empty() || !comparison.waived.empty()) {
    text += " Less is answered than in the baseline.";
  }
  if (comparison.strictness.fail_on == FailOn::everyday) text += " Only everyday input counts.";
  if (!report.passes())
    return text + (report.is_accepted ? " The baseline accepts that." : " The run fails.");
  const bool has_caveats = !asides_of(report, Aside::Kind::caveat).empty();
  return text + (has_caveats ? " The run passes, within the limits below." : " The run passes.");
}

void Score::merge(const Score& other) {
  operations += other.operations;
  judged_operations += other.judged_operations;
  verdicts.merge(other.verdicts);
}

std::vector<Score> scores_of(const Summary& run) {
  std::vector<Score> scores;
  for (const auto& [name, operation] : run.operations) {
    const std::string group = name.substr(0, name.find('.'));
    if (scores.empty() || scores.back().group != group) scores.push_back({group});
    Score& score = scores.back();
    ++score.operations;
    if (operation.verdicts.judged() > 0) ++score.judged_operations;
    if (!is_unsupported(operation)) score.verdicts.merge(operation.verdicts);
  }
  std::erase_if(scores, [](const Score& score) { return score.verdicts.total() == 0; });
  Score total{"total"};
  for (const Score& score : scores) total.merge(score);
  if (scores.size() > 1) scores.push_back(total);
  return scores;
}

std::string show_verdicts(const VerdictCounts& verdicts) {
  std::vector<std::string> parts;
  for (const Verdict verdict : all_verdicts) {
    if (verdicts[verdict] == 0) continue;
    parts.push_back(fmt::format("{} {}", show_count(verdicts[verdict]), name_of(verdict)));
  }
  return fmt::to_string(fmt::join(parts, ", "));
}

std::string show_bin(std::size_t bin) {
  constexpr std::size_t last = std::tuple_size_v<Histogram> - 1;
  if (bin == 0) return "under 1 unit";
  if (bin == last) return "no size";
  const std::size_t least = std::size_t{1} << (bin - 1);
  if (bin == last - 1) return show_count(least) + " units or more";
  return fmt::format("{} to {} units", show_count(least), show_count(2 * least));
}

std::string show_skips(const OperationSummary& operation) {
  std::vector<std::string> parts;
  for (const auto& [cause, count] : operation.skipped) {
    parts.push_back(show_count(count) + ' ' + cause);
  }
  return fmt::to_string(fmt::join(parts, ", "));
}

std::vector<std::string> details_of(const OperationSummary& operation) {
  std::vector<std::string> lines;
  for (const std::string& setting : operation.allowances) lines.push_back("allowed: " + setting);
  if (!operation.skipped.empty()) lines.push_back("skipped: " + show_skips(operation));
  for (const auto& [clause, count] : operation.conventions) {
    lines.push_back(fmt::format("convention: {}, {}", clause, show_count(count, "case")));
    if (clause == conservative_clause) lines.back() += "; a conservative frustum test";
    if (clause == loose_clause) lines.back() += "; loose, " + show_looseness(operation.looseness);
  }
  for (const auto& [field, counts] : operation.fields) {
    if (counts.left_out == 0) continue;
    lines.push_back(fmt::format("unchecked: {}, {}", field, show_count(counts.left_out, "case")));
  }
  return lines;
}

}  // namespace plumbline::conform

#include "conform/report/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "conform/text/show.hpp"
#include "conform/wire/input_error.hpp"

namespace plumbline::conform {
namespace {

/// More operations than this are counted in the list of skipped cases, and not named.
constexpr std::size_t most_operations_named = 3;

constexpr std::size_t most_name_bytes = 40;

/// A fault here needs no hard input, and so is the likeliest to be met.
bool is_plain(const std::string& family) {
  return family == strict_family || family == name_of(Family::ordinary);
}

std::vector<std::string> skipped_cases(const Summary& run) {
  ByName<std::pair<std::size_t, std::vector<std::string_view>>> by_cause;
  for (const auto& [name, operation] : run.operations) {
    for (const auto& [cause, count] : operation.skipped) {
      by_cause[cause].first += count;
      by_cause[cause].second.emplace_back(name);
    }
  }
  std::vector<std::string> parts;
  for (const auto& [cause, skipped] : by_cause) {
    const auto& [count, names] = skipped;
    parts.push_back(fmt::format("{} {} ({})", show_count(count), cause,
                                names.size() > most_operations_named
                                    ? show_count(names.size(), "operation")
                                    : fmt::to_string(fmt::join(names, ", "))));
  }
  return parts;
}

std::vector<std::string> unchecked_fields(const Summary& run) {
  std::vector<std::string> parts;
  for (const auto& [name, operation] : run.operations) {
    for (const auto& [field, counts] : operation.fields) {
      if (counts.left_out == 0) continue;
      parts.push_back(
          fmt::format("{} of {}{}", field, name,
                      counts.given == 0 ? "" : " (" + show_count(counts.left_out, "case") + ")"));
    }
  }
  return parts;
}

std::vector<std::string> conventions_met(const Summary& run) {
  std::vector<std::string> parts;
  for (const auto& [name, operation] : run.operations) {
    std::vector<std::string_view> clauses;
    for (const auto& [clause, count] : operation.conventions) clauses.emplace_back(clause);
    if (!clauses.empty()) parts.push_back(fmt::format("{} {}", name, fmt::join(clauses, ", ")));
  }
  return parts;
}

std::vector<std::string> fixed_findings(const Comparison& comparison) {
  std::map<std::pair<std::string, FaultKind>, std::vector<std::string>> fixed;
  for (const FindingKey& key : comparison.fixed) {
    fixed[{key.operation, key.kind}].push_back(show_family(key.family));
  }
  std::vector<std::string> parts;
  parts.reserve(fixed.size());
  for (const auto& [key, families] : fixed) {
    parts.push_back(
        fmt::format("{}: {}, in {}", key.first, name_of(key.second), fmt::join(families, ", ")));
  }
  return parts;
}

}  // namespace

std::string show_suite(const Suite& suite) {
  return fmt::format("edition {}, seed {}, level {}", suite.edition, suite.seed,
                     name_of(suite.level));
}

std::string show_shard(const Shard& shard) {
  return fmt::format("{}/{}", shard.index, shard.count);
}

std::string show_family(const std::string& family) {
  return family.empty() ? "no family" : printable(excerpt(family, most_name_bytes));
}

std::string show_engine(const Summary& run) {
  const std::string name = printable(excerpt(run.engine, most_name_bytes));
  return run.version.empty() ? name : name + ' ' + printable(excerpt(run.version, most_name_bytes));
}

std::string show_scope(const Report& report) {
  std::string scope = show_count(report.summary.verdicts().total(), "case");
  if (report.summary.suite) scope += ", " + show_suite(*report.summary.suite);
  if (!report.selection.shard.is_whole()) scope += ", shard " + show_shard(report.selection.shard);
  return scope;
}

std::string_view outcome_of(const Report& report) {
  return report.passes() ? "pass" : report.complete() ? "fail" : "incomplete";
}

std::string conclusion_of(const Report& report) {
  if (!report.complete()) return "The run is incomplete.";
  const Comparison& comparison = report.comparison;
  std::map<Standing, std::size_t> counts{{Standing::fresh, 0}};
  for (const auto& [key, standing] : comparison.standings) ++counts[standing];
  std::vector<std::string> parts;
  parts.reserve(counts.size());
  for (const auto& [standing, count] : counts) {
    parts.push_back(fmt::format("{} {}", count, name_of(standing)));
  }
  if (!comparison.fixed.empty()) parts.push_back(fmt::format("{} fixed", comparison.fixed.size()));
  std::string text = comparison.standings.empty() && comparison.fixed.empty()
                         ? "No findings."
                         : fmt::format("Findings, counted by family: {}.", fmt::join(parts, ", "));
  if (!comparison.lost.empty()) text += " Less is answered than in the baseline.";
  return text;
}

std::string Entry::title() const { return fmt::format("{}: {}", operation, name_of(kind)); }

std::string Entry::charge() const {
  const Judgement& judgement = finding.example.judgement;
  return std::string(judgement.clause) +
         (std::isfinite(judgement.units) ? ", " + show_size(judgement.units) : "");
}

std::string Entry::extent() const {
  std::string text =
      fmt::format("{} in {}", show_count(finding.count, "case"), fmt::join(families, ", "));
  const double shown = finding.example.judgement.units;
  if (std::isfinite(finding.largest) && finding.largest > shown &&
      show_size(finding.largest) != show_size(shown)) {
    text += "; up to " + show_size(finding.largest);
  }
  return text;
}

std::vector<std::string> Entry::remarks() const {
  const Example& example = finding.example;
  const std::string& reason = example.judgement.reason;
  std::vector<std::string> all;
  if (adapted) all.emplace_back("adapted: the adapter does arithmetic of its own here");
  if (!reason.empty() && reason != example.exchange().reply.message) {
    all.push_back(printable(reason));
  }
  return all;
}

std::string Entry::engine_answer() const {
  return show_reply(finding.example.exchange().reply, *request().operation);
}

std::string Entry::right_answer() const {
  return show_reply(ask_oracle(request()), *request().operation);
}

std::string Entry::evidence() const {
  std::string text;
  for (const std::string& remark : remarks()) text += "note    " + remark + '\n';
  return text + fmt::format("input   {}\nengine  {}\nright   {}\nreplay  {}\n",
                            fmt::join(show_arguments(request()), "  "), engine_answer(),
                            right_answer(), finding.example.replay);
}

std::vector<Entry> entries_of(const Report& report) {
  std::map<std::tuple<Standing, std::string, FaultKind>, Entry> by_key;
  for (const auto& [key, finding] : report.summary.findings) {
    const Standing standing = report.comparison.standings.at(key);
    Entry& entry = by_key
                       .try_emplace({standing, key.operation, key.kind},
                                    Entry{standing, key.operation, key.kind})
                       .first->second;
    entry.finding.merge(finding);
    entry.families.push_back(show_family(key.family));
    entry.adapted = report.summary.operations.at(key.operation).adapted;
  }
  std::vector<Entry> entries;
  entries.reserve(by_key.size());
  for (auto& [key, entry] : by_key) {
    std::stable_partition(entry.families.begin(), entry.families.end(), is_plain);
    entries.push_back(std::move(entry));
  }
  const auto rank = [](const Entry& entry) {
    return std::tuple(entry.standing, !is_plain(entry.families.front()), -entry.finding.largest);
  };
  std::stable_sort(entries.begin(), entries.end(),
                   [&](const Entry& a, const Entry& b) { return rank(a) < rank(b); });
  return entries;
}

std::vector<Score> scores_of(const Summary& run) {
  std::vector<Score> scores;
  Score total{"total"};
  for (const auto& [name, operation] : run.operations) {
    const std::string group = name.substr(0, name.find('.'));
    if (scores.empty() || scores.back().group != group) scores.push_back({group});
    for (Score* score : {&scores.back(), &total}) {
      ++score->operations;
      if (operation.verdicts.judged() > 0) ++score->judged_operations;
      score->verdicts.merge(operation.verdicts);
    }
  }
  if (scores.size() > 1) scores.push_back(total);
  return scores;
}

std::vector<Aside> asides_of(const Report& report) {
  std::vector<Aside> asides{{"skipped", skipped_cases(report.summary)},
                            {"unchecked", unchecked_fields(report.summary)},
                            {"conventions", conventions_met(report.summary)},
                            {"fixed", fixed_findings(report.comparison), true},
                            {"lost", report.comparison.lost, true}};
  std::erase_if(asides, [](const Aside& aside) { return aside.items.empty(); });
  return asides;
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
  if (!operation.skipped.empty()) lines.push_back("skipped: " + show_skips(operation));
  for (const auto& [clause, count] : operation.conventions) {
    lines.push_back(fmt::format("convention: {}, {}", clause, show_count(count, "case")));
  }
  for (const auto& [field, counts] : operation.fields) {
    if (counts.left_out == 0) continue;
    lines.push_back(fmt::format("unchecked: {}, {}", field, show_count(counts.left_out, "case")));
  }
  return lines;
}

}  // namespace plumbline::conform

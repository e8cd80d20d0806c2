#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <set>

#include "conform/catalog/catalog.hpp"
#include "conform/generators/random.hpp"
#include "conform/report/report.hpp"
#include "conform/report/wording.hpp"
#include "conform/wire/input_error.hpp"

namespace plumbline::conform {
namespace {

constexpr std::size_t most_missing_named = 8;

std::string show_set(const std::vector<std::string>& names) {
  const std::set<std::string> sorted(names.begin(), names.end());
  return sorted.empty() ? "all" : fmt::to_string(fmt::join(sorted, ","));
}

/// What the shards of one run have in common.
ByName<std::string> traits_of(const Report& report) {
  const Summary& run = report.summary;
  ByName<std::string> traits{{"cases", run.suite ? show_suite(*run.suite) : "from a file"},
                             {"number of shards", std::to_string(report.selection.shard.count)},
                             {"--ops", show_set(report.selection.globs)},
                             {"--family", show_set(report.selection.families)},
                             {"--case", report.selection.case_id.value_or("all")},
                             {"profile", report.profile}};
  // An adapter that was asked nothing has not said who it is.
  if (run.verdicts().total() > 0) {
    traits["engine"] = fmt::format("{} {}", run.engine, run.version);
    traits["kind of engine"] = report.bundled.empty() ? "not bundled" : report.bundled;
  }
  return traits;
}

void require_one_run(const std::vector<NamedReport>& shards) {
  ByName<std::pair<std::string_view, std::string>> seen;
  for (const auto& [name, report] : shards) {
    for (const auto& [trait, value] : traits_of(report)) {
      const auto& [first_name, first] = seen.try_emplace(trait, name, value).first->second;
      if (value == first) continue;
      throw InputError(
          fmt::format(R"({} and {} are not shards of one run: they differ in {}, "{}" and "{}")",
                      first_name, name, trait, excerpt(first, 200), excerpt(value, 200)));
    }
  }
}

void require_each_once(const std::vector<NamedReport>& shards) {
  const std::size_t count = shards.front().report.selection.shard.count;
  std::map<std::size_t, std::string_view> names;
  for (const auto& [name, report] : shards) {
    const Shard& shard = report.selection.shard;
    const auto [first, is_new] = names.try_emplace(shard.index, name);
    if (is_new) continue;
    throw InputError(fmt::format(
        "{} and {} are both {}", first->second, name,
        shard.is_whole() ? "whole runs, and not shards" : "shard " + show_shard(shard)));
  }
  std::vector<std::string> missing;
  for (std::size_t index = 1; index <= count && missing.size() < most_missing_named; ++index) {
    if (!names.contains(index)) missing.push_back(show_shard({index, count}));
  }
  if (missing.empty()) return;
  if (missing.size() < count - names.size()) missing.emplace_back("...");
  throw InputError(fmt::format("missing {}: {}", missing.size() == 1 ? "shard" : "shards",
                               fmt::join(missing, ", ")));
}

}  // namespace

std::string digest_of(const Profile& profile) {
  std::uint64_t digest = 0;
  const auto add = [&](double real) { digest = mix(digest, std::bit_cast<std::uint64_t>(real)); };
  for (const Operation& operation : operations()) {
    const Terms& terms = profile.terms(operation);
    for (const Switch& each : switches()) add(each.get(terms.conventions));
    add(slack_of(operation, profile));
    add(terms.iterative ? 1 : 0);
  }
  return fmt::format("{:016x}", digest);
}

Report merge_shards(std::vector<NamedReport> shards) {
  require_one_run(shards);
  require_each_once(shards);
  std::sort(shards.begin(), shards.end(), [](const NamedReport& a, const NamedReport& b) {
    return a.report.selection.shard.index < b.report.selection.shard.index;
  });
  Report whole = std::move(shards.front().report);
  whole.selection.shard = {};
  whole.comparison = {};
  for (auto& [name, shard] : std::span(shards).subspan(1)) {
    if (whole.summary.operations.empty()) {
      whole.summary.engine = shard.summary.engine;
      whole.summary.version = shard.summary.version;
    }
    whole.summary.merge(std::move(shard.summary));
    for (std::string& problem : shard.problems) {
      if (std::count(whole.problems.begin(), whole.problems.end(), problem) > 0) continue;
      whole.problems.push_back(std::move(problem));
    }
  }
  return whole;
}

}  // namespace plumbline::conform

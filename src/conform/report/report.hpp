#pragma once

// A finished run, and the forms in which it is written (docs/reports.md).

#include <string>
#include <string_view>
#include <vector>

#include "conform/baseline/comparison.hpp"
#include "conform/findings/leaks.hpp"
#include "conform/findings/summary.hpp"

namespace plumbline::conform {

/// The value of a JSON report's "format" key.
inline constexpr int report_format = 1;

struct Report {
  Summary summary;
  Selection selection;
  std::string bundled{};  ///< The engine's name, if it is bundled and so has a baseline of its own.
  std::string profile{};  ///< A digest of the profile.
  std::vector<std::string> problems{};  ///< What left the run incomplete.
  Comparison comparison{};
  bool is_accepted = false;           ///< It is to be written to the baseline, whatever it finds.
  std::optional<ModelLeaks> model{};  ///< Of `check --mesh`.

  bool complete() const { return problems.empty() && summary.verdicts().judged() > 0; }
  bool passes() const { return complete() && !comparison.fails(summary); }
};

/// The same for two profiles that judge alike.
std::string digest_of(const Profile& profile);

std::string html_report(const Report& report);
std::string json_report(const Report& report);
std::string junit_report(const Report& report);
std::string markdown_report(const Report& report);

/// Reads what json_report() wrote. Throws InputError, which starts with `name`.
Report read_report(std::string_view text, const std::string& name);

struct NamedReport {
  std::string name;
  Report report;
};

/// The run that these are the shards of, not yet compared with a baseline. Throws InputError unless
/// they are every shard of one run, once each.
Report merge_shards(std::vector<NamedReport> shards);

}  // namespace plumbline::conform

#include "cli/report_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <vector>

#include "cli/console.hpp"
#include "conform/runner/cleanup.hpp"
#include "conform/wire/input_error.hpp"

namespace plumbline::cli {
namespace {

namespace fs = std::filesystem;
using namespace conform;

constexpr std::string_view standard_output = "-";

/// The same for two ways to one file.
fs::path identity_of(const fs::path& path) {
  if (path == standard_output) return path;
  std::error_code unreachable;
  return fs::weakly_canonical(fs::absolute(path, unreachable), unreachable);
}

}  // namespace

void require_report_files(const Options& options, const fs::path& baseline) {
  std::map<fs::path, std::string_view> uses{{identity_of(baseline), "the baseline"}};
  if (options.profile && fs::is_regular_file(*options.profile)) {
    uses[identity_of(*options.profile)] = "the profile";
  }
  for (const std::string& file : options.files) {
    if (file != standard_output) uses[identity_of(file)] = "an input";
  }
  if (options.mesh) uses[identity_of(*options.mesh)] = "the model";
  for (const std::string& word : options.adapter.words) {
    std::error_code no_path;
    if (fs::is_regular_file(word, no_path)) uses[identity_of(word)] = "the adapter";
  }
  if (options.verdicts) uses[standard_output] = "--verdicts";
  std::vector<std::pair<std::string_view, std::string>> outputs(options.reports.begin(),
                                                                options.reports.end());
  if (options.output) outputs.emplace_back("--output", *options.output);
  for (const auto& [flag, path] : outputs) {
    if (path.empty()) throw InputError(fmt::format("{}: the file's name is empty", flag));
    if (path != standard_output) require_replaceable(path);
    if (const auto [use, is_free] = uses.emplace(identity_of(path), flag); !is_free) {
      throw InputError(fmt::format("{}: {} is already used for {}", flag, path, use->second));
    }
  }
}

void write_report_files(const Options& options, const Report& report) {
  for (const ReportForm& form : report_forms) {
    const auto asked = options.reports.find(form.flag);
    if (asked == options.reports.end()) continue;
    if (asked->second == standard_output) {
      write_out(form.text(report));
    } else {
      replace_file(asked->second, form.text(report));
    }
  }
}

bool reports_to_stdout(const Options& options) {
  return std::any_of(options.reports.begin(), options.reports.end(),
                     [](const auto& asked) { return asked.second == standard_output; });
}

}  // namespace plumbline::cli

#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <string_view>

#include "cli/options.hpp"
#include "conform/report/report.hpp"

namespace plumbline::cli {

struct ReportForm {
  std::string_view flag;
  std::string_view about;
  std::string (*text)(const conform::Report&);
};

inline constexpr std::array report_forms{
    ReportForm{"--html", "Write a page with a picture of each finding", conform::html_report},
    ReportForm{"--json", "Write the whole report, for merge and diff", conform::json_report},
    ReportForm{"--junit", "Write a test case for each operation", conform::junit_report},
    ReportForm{"--markdown", "Write a summary for a CI job's page", conform::markdown_report}};

/// Throws if a report or a profile could not be written, or would replace another file of this run.
void require_report_files(const Options& options, const std::filesystem::path& baseline);

void write_report_files(const Options& options, const conform::Report& report);

/// Whether one goes to "-", in place of the terminal's.
bool reports_to_stdout(const Options& options);

}  // namespace plumbline::cli

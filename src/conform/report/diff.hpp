#pragma once

// What two runs, A and B, disagree on (docs/reports.md).

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "conform/report/report.hpp"
#include "conform/runner/message_file.hpp"

namespace plumbline::conform {

/// What a file says of one case.
struct Outcome {
  std::string id;  ///< A token.
  std::string operation;
  std::string verdict{};             ///< From a file of verdicts.
  std::optional<Exchange> record{};  ///< From a file of records.
};

/// A file that tells of a run. It is read once, and so may be a pipe.
class RunFile {
 public:
  enum class Kind { report, verdicts, records };

  /// Throws InputError if it is of none of the kinds. A later line that is of no use goes to
  /// `notes`.
  RunFile(const std::filesystem::path& path, Notes& notes);

  const std::string& name() const { return file_.name(); }
  Kind kind() const { return kind_; }

  const Report& report() const { return report_; }

  /// Of verdicts or records. Nothing at the end.
  std::optional<Outcome> next();

 private:
  Outcome read(const Json& message) const;

  Hello hello_;
  MessageFile file_;
  Kind kind_ = Kind::records;
  Report report_;
  std::optional<Outcome> first_;
};

std::string_view name_of(RunFile::Kind kind);

using Output = std::function<void(std::string_view)>;

// Each writes the differences as lines of printable text, and returns their number.
std::size_t diff_reports(const Report& a, const Report& b, const Output& output);
std::size_t diff_cases(RunFile& a, RunFile& b, const Output& output);

}  // namespace plumbline::conform

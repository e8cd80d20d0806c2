#include "cli/assessment.hpp"
#include "cli/commands.hpp"
#include "conform/runner/recording.hpp"

namespace plumbline::cli {

using namespace conform;

Exit judge(const Options& options) {
  const std::vector<std::string>& files = options.files;
  if (files.empty() || files.size() > 2) {
    throw InputError("judge takes RECORDS, or REQUESTS and ANSWERS; - is stdin");
  }
  std::optional<std::filesystem::path> answers;
  if (files.size() == 2) answers = files.back();
  if (files.front() == "-" && answers == "-")
    throw InputError("only one of the files can be stdin");
  options.selection.require_known_operations();

  Assessment assessment(options, options.selection, std::nullopt, std::nullopt);
  Recording recording(files.front(), answers, options.selection, assessment.notes());
  assessment.judge_all([&] { return recording.next(); });
  const std::string name = std::filesystem::path(files.back()).filename().string();
  return assessment.conclude(recording.hello(), name == "-" ? "stdin" : name);
}

}  // namespace plumbline::cli

#include "cli/assessment.hpp"
#include "cli/commands.hpp"
#include "conform/runner/recording.hpp"

namespace plumbline::cli {

using namespace conform;

Exit judge_files(const Options& options, const std::filesystem::path& requests,
                 const std::optional<std::filesystem::path>& answers,
                 const std::optional<BundledEngine>& bundled) {
  options.selection.require_known_operations();
  Assessment assessment(options, options.selection, std::nullopt, bundled,
                        stored_baseline(options, bundled));
  Recording recording(requests, answers, options.selection, assessment.notes());
  assessment.judge_all([&] { return recording.next(); });
  const std::string name = answers.value_or(requests).filename().string();
  return assessment.conclude(recording.hello(), name == "-" ? "stdin" : name);
}

Exit judge(const Options& options) {
  const std::vector<std::string>& files = options.files;
  if (files.empty() || files.size() > 2) {
    throw InputError("judge takes RECORDS, or REQUESTS and ANSWERS; - is stdin");
  }
  std::optional<std::filesystem::path> answers;
  if (files.size() == 2) answers = files.back();
  if (files.front() == "-" && answers == "-")
    throw InputError("only one of the files can be stdin");
  return judge_files(options, files.front(), answers, std::nullopt);
}

}  // namespace plumbline::cli

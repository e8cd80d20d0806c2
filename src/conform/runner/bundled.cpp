#include "conform/runner/bundled.hpp"

#include <algorithm>

#include "conform/runner/installation.hpp"
#include "conform/wire/toml_file.hpp"

namespace plumbline::conform {
namespace {

namespace fs = std::filesystem;

constexpr int adapter_format = 1;
constexpr std::string_view adapter_file = "adapter.toml";
constexpr std::string_view recording_file = "recording.jsonl";
constexpr std::string_view recording_suffix = "-recording";
constexpr std::string_view profile_file = "profile.toml";

fs::path adapters_folder() { return fs::absolute(data_directory()) / "src" / "adapters"; }

std::optional<fs::path> recording_of(const fs::path& folder) {
  if (fs::exists(folder / adapter_file)) return std::nullopt;
  if (fs::exists(folder / recording_file)) return folder / recording_file;
  std::string live = folder.string();
  if (!live.ends_with(recording_suffix)) return std::nullopt;
  live.resize(live.size() - recording_suffix.size());
  const fs::path records = fs::path(live) / recording_file;
  return fs::exists(records) ? std::optional(records) : std::nullopt;
}

bool holds_an_engine(const fs::path& folder) {
  return fs::exists(folder / adapter_file) || recording_of(folder);
}

bool holds_a_profile(const fs::path& folder) { return fs::exists(folder / profile_file); }

/// The folder of that name, if it `fits`. Otherwise the error offers those that do, and `others`.
fs::path folder_that(bool (*fits)(const fs::path&), std::string_view what, std::string_view name,
                     std::vector<std::string> others) {
  std::error_code none_there;
  for (const fs::directory_entry& entry : fs::directory_iterator(adapters_folder(), none_there)) {
    if (!fits(entry.path())) continue;
    if (entry.path().filename() == name) return entry.path();
    others.push_back(entry.path().filename().string());
  }
  std::sort(others.begin(), others.end());
  const std::vector<std::string_view> choices(others.begin(), others.end());
  throw InputError(unknown_name(what, name, choices));
}

std::vector<std::string> command_under(const TomlFile& file, std::string_view key) {
  const toml::array* words = file.root()[key].as_array();
  if (words == nullptr || !words->is_homogeneous(toml::node_type::string)) {
    file.refuse(words != nullptr ? words->source() : file.root().source(),
                "expected a program and its arguments, as in " + std::string(key) +
                    R"( = ["node", "adapter.js"])");
  }
  std::vector<std::string> command;
  for (const toml::node& node : *words) command.push_back(node.as_string()->get());
  return command;
}

void fill_in(std::vector<std::string>& words, std::string_view mark, std::string_view text) {
  for (std::string& word : words) {
    for (std::size_t at = 0; (at = word.find(mark, at)) != std::string::npos; at += text.size()) {
      word.replace(at, mark.size(), text);
    }
  }
}

}  // namespace

BundledEngine::BundledEngine(std::string_view name)
    : folder_(folder_that(holds_an_engine, "engine", name, {std::string(self)})) {}

fs::path BundledEngine::profile_of(std::string_view name) {
  return folder_that(holds_a_profile, "profile", name, {}) / profile_file;
}

fs::path BundledEngine::profile() const { return folder_ / profile_file; }

fs::path BundledEngine::baseline() const { return folder_ / "baseline.json"; }

std::optional<fs::path> BundledEngine::recording() const { return recording_of(folder_); }

std::optional<BundledEngine> BundledEngine::stand_in() const {
  const std::string recorded = name() + std::string(recording_suffix);
  const fs::path folder = folder_.parent_path() / recorded;
  if (!fs::is_directory(folder) || !recording_of(folder)) return std::nullopt;
  return BundledEngine(recorded);
}

std::vector<std::string> BundledEngine::command(const Notice& notice) const {
  const TomlFile file(folder_ / adapter_file, adapter_format, {"format", "command", "locate"});
  std::vector<std::string> command = command_under(file, "command");
  const fs::path folder = with_npm_packages(folder_, notice);
  fill_in(command, "{build}", home().adapter_programs.native());
  fill_in(command, "{dir}", folder.native());
  if (file.root().contains("locate")) {
    std::vector<std::string> search = command_under(file, "locate");
    fill_in(search, "{dir}", folder.native());
    const Located found = locate_program(search);
    if (found.program.empty()) throw EngineNotFound(found.remark);
    fill_in(command, "{program}", found.program);
  }
  require_programs(folder_, command);
  return command;
}

}  // namespace plumbline::conform

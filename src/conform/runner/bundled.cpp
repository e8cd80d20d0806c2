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
constexpr std::string_view profile_file = "profile.toml";

fs::path adapters_folder() { return fs::absolute(data_directory()) / "src" / "adapters"; }

/// The engine's folder, if it has one of `files`. Otherwise the error offers those that do, and
/// `others`.
fs::path folder_with(std::initializer_list<std::string_view> files, std::string_view what,
                     std::string_view name, std::vector<std::string> others) {
  std::error_code none_there;
  for (const fs::directory_entry& entry : fs::directory_iterator(adapters_folder(), none_there)) {
    const auto is_there = [&](std::string_view file) { return fs::exists(entry.path() / file); };
    if (std::ranges::none_of(files, is_there)) continue;
    if (entry.path().filename() == name) return entry.path();
    others.push_back(entry.path().filename().string());
  }
  std::sort(others.begin(), others.end());
  const std::vector<std::string_view> choices(others.begin(), others.end());
  throw InputError(unknown_name(what, name, choices));
}

void fill_in(std::string& word, std::string_view mark, std::string_view text) {
  for (std::size_t at = 0; (at = word.find(mark, at)) != std::string::npos; at += text.size()) {
    word.replace(at, mark.size(), text);
  }
}

}  // namespace

BundledEngine::BundledEngine(std::string_view name)
    : folder_(folder_with({adapter_file, recording_file}, "engine", name, {std::string(self)})) {}

fs::path BundledEngine::profile_of(std::string_view name) {
  return folder_with({profile_file}, "profile", name, {}) / profile_file;
}

fs::path BundledEngine::profile() const { return folder_ / profile_file; }

fs::path BundledEngine::baseline() const { return folder_ / "baseline.json"; }

std::optional<fs::path> BundledEngine::recording() const {
  if (!fs::exists(folder_ / recording_file)) return std::nullopt;
  return folder_ / recording_file;
}

std::vector<std::string> BundledEngine::command(const Notice& notice) const {
  const TomlFile file(folder_ / adapter_file, adapter_format, {"format", "command"});
  const toml::array* words = file.root()["command"].as_array();
  if (words == nullptr || !words->is_homogeneous(toml::node_type::string)) {
    file.refuse(words != nullptr ? words->source() : file.root().source(),
                R"(expected a program and its arguments, as in command = ["node", "adapter.js"])");
  }
  const fs::path folder = with_npm_packages(folder_, notice);
  std::vector<std::string> command;
  for (const toml::node& node : *words) {
    std::string& word = command.emplace_back(node.as_string()->get());
    fill_in(word, "{build}", home().adapter_programs.native());
    fill_in(word, "{dir}", folder.native());
  }
  require_programs(folder_, command.front());
  return command;
}

}  // namespace plumbline::conform

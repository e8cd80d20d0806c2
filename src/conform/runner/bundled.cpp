#include "conform/runner/bundled.hpp"

#include <algorithm>

#include "conform/runner/installation.hpp"
#include "conform/wire/toml_file.hpp"

namespace plumbline::conform {
namespace {

namespace fs = std::filesystem;

constexpr int adapter_format = 1;
constexpr std::string_view adapter_file = "adapter.toml";

fs::path adapters_folder() { return fs::absolute(data_directory()) / "src" / "adapters"; }

}  // namespace

BundledEngine::BundledEngine(std::string_view name) : folder_(adapters_folder() / name) {
  const std::vector<std::string> all = names();
  if (std::binary_search(all.begin(), all.end(), name)) return;
  std::vector<std::string_view> choices(all.begin(), all.end());
  choices.push_back(self);
  throw InputError(unknown_name("engine", name, choices));
}

std::vector<std::string> BundledEngine::names() {
  std::vector<std::string> all;
  std::error_code none_there;
  for (const fs::directory_entry& entry : fs::directory_iterator(adapters_folder(), none_there)) {
    if (fs::exists(entry.path() / adapter_file)) all.push_back(entry.path().filename().string());
  }
  std::sort(all.begin(), all.end());
  return all;
}

std::vector<std::string> BundledEngine::command() const {
  const TomlFile file(folder_ / adapter_file, adapter_format, {"format", "command"});
  const toml::array* words = file.root()["command"].as_array();
  if (words == nullptr || !words->is_homogeneous(toml::node_type::string)) {
    file.refuse(words != nullptr ? words->source() : file.root().source(),
                R"(expected a program and its arguments, as in command = ["node", "adapter.js"])");
  }
  constexpr std::string_view mark = "{dir}";
  std::vector<std::string> command;
  for (const toml::node& node : *words) {
    std::string& word = command.emplace_back(node.as_string()->get());
    for (std::size_t at = 0; (at = word.find(mark, at)) != std::string::npos;
         at += folder_.native().size()) {
      word.replace(at, mark.size(), folder_.native());
    }
  }
  return command;
}

}  // namespace plumbline::conform

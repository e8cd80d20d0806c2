#include "cli/replay.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>

#include "cli/commands.hpp"
#include "conform/text/show.hpp"
#include "conform/wire/codec.hpp"
#include "conform/wire/typed_case.hpp"

namespace plumbline::cli {
namespace {

using Words = std::vector<std::string>;

std::string shell_word(std::string_view word) {
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,:/@%";
  if (!word.empty() && word.find_first_not_of(plain) == std::string_view::npos) {
    return std::string(word);
  }
  const bool is_printable = conform::printable(word) == word;
  std::string text = "'";
  for (const char c : word) {
    if (c == '\'') {
      text += R"('\'')";
    } else if (is_printable || c == '\n' || (c >= ' ' && c <= '~')) {
      text += c;
    } else {
      text += fmt::format(R"sh('"$(printf '\{:03o}')"')sh", static_cast<unsigned char>(c));
    }
  }
  return text + '\'';
}

std::string shell_line(Words words) {
  std::transform(words.begin(), words.end(), words.begin(), shell_word);
  return fmt::to_string(fmt::join(words, " "));
}

void add_flag(Words& words, const std::string& flag, const std::string& value) {
  if (value.starts_with('-')) {
    words.push_back(flag + '=' + value);
  } else {
    words.insert(words.end(), {flag, value});
  }
}

void add_profile(Words& words, const Options& options) {
  if (options.profile) add_flag(words, "--profile", *options.profile);
  if (options.no_profile) words.emplace_back("--no-profile");
}

void add_case_and_profile(Words& words, const Options& options, const conform::Case& request) {
  add_flag(words, "--case", request.id);
  add_profile(words, options);
  if (options.no_baseline) words.emplace_back("--no-baseline");
}

void add_seed_and_level(Words& words, const Options& options) {
  const Options defaults;
  if (options.suite.seed != defaults.suite.seed) {
    add_flag(words, "--seed", std::to_string(options.suite.seed));
  }
  if (options.suite.level != defaults.suite.level) {
    add_flag(words, "--level", std::string(name_of(options.suite.level)));
  }
}

/// The case is found by drawing its operation's cases again, just as this run drew them.
void add_drawn_case(Words& words, const Options& options, const conform::Case& request) {
  add_flag(words, "--ops", std::string(request.operation->name));
  add_case_and_profile(words, options, request);
  if (!options.selection.families.empty()) {
    add_flag(words, "--family", fmt::to_string(fmt::join(options.selection.families, ",")));
  }
  // An edition has the cases of those before it, so the newest finds any. A bundled engine's own
  // baseline might hold the replay to an older one.
  if (options.baseline && !options.engine.empty()) words.emplace_back("--no-baseline");
  add_seed_and_level(words, options);
}

/// A fault that needs the whole model is shown by the same run.
void add_model(Words& words, const Options& options) {
  add_flag(words, "--mesh", options.mesh.value_or(""));
  if (const auto& at = options.mesh_shift) {
    add_flag(words, "--at", fmt::format("{},{},{}", at->x, at->y, at->z));
  }
  add_profile(words, options);
  add_seed_and_level(words, options);
}

std::string replay_check(const Options& options, const conform::Example& example) {
  Words words{options.program, "check"};
  if (!options.engine.empty()) words.push_back(options.engine);
  if (example.shrunk_from) {
    for (const conform::Exchange& each : example.group) {
      add_flag(words, "--request", conform::typed_request(each.request));
    }
    add_profile(words, options);
  } else if (options.mesh) {
    add_model(words, options);
  } else {
    add_drawn_case(words, options, example.exchange().request);
  }
  if (options.has_timeout) {
    add_flag(words, "--timeout", fmt::to_string(options.adapter.timeout.count()));
  }
  if (options.engine.empty()) {
    words.emplace_back("--");
    words.insert(words.end(), options.adapter.words.begin(), options.adapter.words.end());
  }
  return shell_line(words);
}

bool can_be_read_again(const std::string& file) {
  return !file.starts_with('-') && !file.starts_with("/dev/fd/") && file != "/dev/stdin" &&
         std::filesystem::is_regular_file(file);
}

std::string replay_judge(const Options& options, const conform::Example& example) {
  const bool from_files =
      std::all_of(options.files.begin(), options.files.end(), can_be_read_again);
  Words words{options.program, "judge"};
  if (from_files) {
    words.insert(words.end(), options.files.begin(), options.files.end());
  } else {
    words.emplace_back("-");
  }
  add_case_and_profile(words, options, example.exchange().request);
  if (from_files) return shell_line(words);

  // What came through a pipe is gone, so the command carries its own records.
  Words source{"printf", "%s\\n"};
  for (const auto& [request, reply] : example.group) {
    write_record(source.emplace_back(), request, reply);
    source.back().pop_back();
  }
  return shell_line(source) + " | " + shell_line(words);
}

}  // namespace

std::string replay_command(const Options& options, const conform::Example& example) {
  return options.command == check ? replay_check(options, example) : replay_judge(options, example);
}

}  // namespace plumbline::cli

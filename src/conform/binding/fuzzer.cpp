// The entry points of a libFuzzer target for bound_engine(). It stops only at a new fault.

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <span>

#include "conform/binding/binding.hpp"
#include "conform/binding/detail/inspector.hpp"
#include "conform/generators/steered.hpp"
#include "conform/wire/codec.hpp"

namespace {

using namespace plumbline;
using namespace plumbline::conform;

struct Settings {
  binding::Checks checks;
  bool extreme = false;
  bool show_requests = false;
};

std::string if_present(const std::string& path) {
  return std::filesystem::exists(path) ? path : std::string();
}

/// libFuzzer leaves alone what starts with two dashes.
Settings read_flags(const std::string& program, std::span<char*> words) {
  // A fuzzing service passes no flags of ours, so the files may lie beside the program.
  Settings settings{
      {if_present(program + ".profile.toml"), if_present(program + ".baseline.json")}};
  for (const std::string_view word : words) {
    if (!word.starts_with("--")) continue;
    const std::string value(word.substr(word.find('=') + 1));
    if (word.starts_with("--profile=")) {
      settings.checks.profile = value;
    } else if (word.starts_with("--baseline=")) {
      settings.checks.baseline = value;
    } else if (word.starts_with("--ops=")) {
      settings.checks.ops.push_back(value);
    } else if (word == "--extreme") {
      settings.extreme = true;
    } else if (word == "--requests") {
      settings.show_requests = true;
    } else {
      throw InputError("unknown flag " + std::string(word) +
                       "; there are --profile=FILE, --baseline=FILE, --ops=GLOB, --extreme and "
                       "--requests");
    }
  }
  return settings;
}

class Target {
 public:
  explicit Target(const Settings& settings)
      : inspector_(binding::bound_engine(), settings.checks),
        show_requests_(settings.show_requests) {
    for (const Family family : all_families()) {
      if (settings.extreme || family != Family::extreme) families_.push_back(family);
    }
  }

  void run(std::span<const std::uint8_t> input) {
    const std::vector<Case> group = steered_cases(input, inspector_.operations(), families_);
    if (show_requests_) {
      std::string lines;
      for (const Case& request : group) write_request(lines, request);
      std::fputs(lines.c_str(), stderr);
    }
    if (const auto fault = inspector_.inspect(group)) {
      std::fprintf(stderr, "A new fault in %s", fault->text.c_str());
      std::abort();
    }
  }

 private:
  binding::detail::Inspector inspector_;
  std::vector<Family> families_;
  bool show_requests_;
};

std::optional<Target> target;

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  const std::span<char*> words(*argv, static_cast<std::size_t>(*argc));
  try {
    target.emplace(read_flags(words.front(), words.subspan(1)));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s: %s\n", words.front(), error.what());
    std::exit(2);
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  target.value().run({data, size});
  return 0;
}

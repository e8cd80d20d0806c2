// The entry points of a libFuzzer target for bound_engine(). It stops only at a new fault.

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <iterator>
#include <optional>
#include <span>

#include "conform/baseline/edition.hpp"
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

std::vector<Family> families_for(const Settings& settings) {
  std::vector<Family> families;
  for (const Family family : all_families()) {
    if (settings.extreme || family != Family::extreme) families.push_back(family);
  }
  return families;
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
    } else if (word.starts_with("--edition=")) {
      settings.checks.edition = edition_named(value, "--edition");
    } else if (word == "--extreme") {
      settings.extreme = true;
    } else if (word == "--requests") {
      settings.show_requests = true;
    } else {
      throw InputError("unknown flag " + std::string(word) +
                       "; there are --profile=FILE, --baseline=FILE, --ops=GLOB, --edition=N, "
                       "--extreme and --requests");
    }
  }
  return settings;
}

class Target {
 public:
  explicit Target(const Settings& settings)
      : inspector_(binding::bound_engine(), settings.checks),
        steering_(inspector_.operations(), families_for(settings), inspector_.edition()),
        show_requests_(settings.show_requests) {}

  /// Gives an input the Address of any way of drawing, in place of the one that it may have.
  std::size_t readdress(std::uint8_t* data, std::size_t size, std::size_t most,
                        Random& random) const {
    const std::vector<Drawing>& all = steering_.drawings();
    const Address::Bytes address = Address::of(all[random.index(all.size())]).bytes();
    std::span<const std::uint8_t> script(data, size);
    Address::take_from(script);
    std::vector<std::uint8_t> input(address.begin(), address.end());
    std::ranges::copy(script, std::back_inserter(input));
    input.resize(std::min(input.size(), most));
    std::ranges::copy(input, data);
    return input.size();
  }

  void run(std::span<const std::uint8_t> input) {
    const std::vector<Case> group = steering_.cases(input);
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
  Steering steering_;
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

// Both are weak: another fuzzing engine may lack the first, and a user may have the second.
extern "C" [[gnu::weak]] std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size,
                                                      std::size_t most);

// libFuzzer would not hit on an Address by itself.
extern "C" [[gnu::weak]] std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                                             std::size_t most, unsigned seed) {
  // Often enough to try every operation in the first seconds, and seldom enough to go deep in one.
  constexpr int mutations_per_address = 8;
  Random random(seed);
  if (!random.one_in(mutations_per_address)) return LLVMFuzzerMutate(data, size, most);
  return target.value().readdress(data, size, most, random);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  target.value().run({data, size});
  return 0;
}

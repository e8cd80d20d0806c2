#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace plumbline::conform {

/// An engine whose adapter comes with Plumbline, in a folder of src/adapters/.
class BundledEngine {
 public:
  /// The name under which the library is checked. It has no folder.
  static constexpr std::string_view self = "self";

  /// Throws InputError if there is none of that name.
  explicit BundledEngine(std::string_view name);

  /// The profile in the folder of that name, which need have no adapter. Throws InputError.
  static std::filesystem::path profile_of(std::string_view name);

  /// From its adapter.toml, with `{dir}` and `{build}` filled in. Throws InputError.
  std::vector<std::string> command() const;

  // These two need not exist.
  std::filesystem::path profile() const;
  std::filesystem::path baseline() const;

 private:
  std::filesystem::path folder_;
};

}  // namespace plumbline::conform

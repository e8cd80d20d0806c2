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

  /// Sorted.
  static std::vector<std::string> names();

  /// From its adapter.toml, with `{dir}` filled in. Throws InputError.
  std::vector<std::string> command() const;

  // These two need not exist.
  std::filesystem::path profile() const { return folder_ / "profile.toml"; }
  std::filesystem::path baseline() const { return folder_ / "baseline.json"; }

 private:
  std::filesystem::path folder_;
};

}  // namespace plumbline::conform

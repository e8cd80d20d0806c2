#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "conform/runner/provision.hpp"

namespace plumbline::conform {

/// An engine that comes with Plumbline, in a folder of src/adapters/: its adapter, or a recording.
class BundledEngine {
 public:
  /// The name under which the library is checked. It has no folder.
  static constexpr std::string_view self = "self";

  /// Throws InputError if there is none of that name.
  explicit BundledEngine(std::string_view name);

  /// The profile in the folder of that name, which need have no adapter. Throws InputError.
  static std::filesystem::path profile_of(std::string_view name);

  /// The records that stand in for an engine which cannot be installed, if it is one.
  std::optional<std::filesystem::path> recording() const;

  /// From its adapter.toml, with `{dir}` and `{build}` filled in. The first time, this may fetch
  /// its npm packages. Throws InputError, which says what to install if the engine is missing.
  std::vector<std::string> command(const Notice& notice) const;

  // These two need not exist.
  std::filesystem::path profile() const;
  std::filesystem::path baseline() const;

 private:
  std::filesystem::path folder_;
};

}  // namespace plumbline::conform

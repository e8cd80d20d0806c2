#pragma once

// Gets a bundled engine ready to run, or says what to install. `folder` is that of its adapter.

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace plumbline::conform {

/// Tells the user of something slow that is about to happen.
using Notice = std::function<void(std::string_view)>;

/// The folder to run the adapter from: its own, unless that pins npm packages and lacks them. Then
/// it is a copy in the user's cache, which `npm ci` fills the first time. Throws InputError.
std::filesystem::path with_npm_packages(const std::filesystem::path& folder, const Notice& notice);

/// What an adapter's `locate` command has found.
struct Located {
  std::string program;  ///< Empty if the engine is not on this machine.
  std::string remark;   ///< Then this says how to get it.
};

/// Runs a command that prints an engine's program, or else only a remark on its stderr. If it fails
/// or hangs, this throws InputError with that remark.
Located locate_program(const std::vector<std::string>& command);

/// Throws InputError if `command` names a program that we build and have not, or a program
/// that its `packages` file names is missing.
void require_programs(const std::filesystem::path& folder, const std::vector<std::string>& command);

}  // namespace plumbline::conform

#pragma once

// Gets a bundled engine ready to run, or says what to install. `folder` is that of its adapter.

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace plumbline::conform {

/// Tells the user of something slow that is about to happen.
using Notice = std::function<void(std::string_view)>;

/// The folder to run the adapter from: its own, unless that pins npm packages and lacks them. Then
/// it is a copy in the user's cache, which `npm ci` fills the first time. Throws InputError.
std::filesystem::path with_npm_packages(const std::filesystem::path& folder, const Notice& notice);

/// Throws InputError if the adapter's `program` is one that we build and have not, or a program
/// that its `packages` file names is missing.
void require_programs(const std::filesystem::path& folder, const std::string& program);

}  // namespace plumbline::conform

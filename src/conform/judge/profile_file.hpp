#pragma once

#include <filesystem>

#include "conform/judge/profile.hpp"

namespace plumbline::conform {

/// The value of a profile's `format` key.
inline constexpr int profile_format = 1;

/// Throws InputError, which names the file and the line.
Profile read_profile(const std::filesystem::path& path);

}  // namespace plumbline::conform

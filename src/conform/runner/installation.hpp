#pragma once

#include <filesystem>
#include <string_view>

namespace plumbline::conform {

/// Plumbline's own version, such as "0.1.0".
std::string_view version();

/// The folder that holds spec/ and src/adapters/: $PLUMBLINE_DATA if that is set, and otherwise the
/// source tree that this was built from.
std::filesystem::path data_directory();

/// The folder that this was built in, as are the adapters of C and C++ engines.
std::filesystem::path build_directory();

}  // namespace plumbline::conform

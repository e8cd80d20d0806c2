#pragma once

#include <filesystem>
#include <string_view>

namespace plumbline::conform {

/// Plumbline's own version, such as "1.1.0".
std::string_view version();

/// Where a program finds what came with it.
struct Home {
  std::filesystem::path data;              ///< Holds spec/ and src/adapters/.
  std::filesystem::path adapter_programs;  ///< Holds the adapters of C and C++ engines.
  bool installed = false;
};

/// A program is linked with one definition: that of checkout.cpp, or of src/package/command/.
Home home();

/// The folder that holds spec/ and src/adapters/: $PLUMBLINE_DATA if that is set, or else home's.
std::filesystem::path data_directory();

/// Whether data_directory() belongs to an installation, which must never be written to.
bool data_is_installed();

}  // namespace plumbline::conform

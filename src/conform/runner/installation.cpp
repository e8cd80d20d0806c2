#include "conform/runner/installation.hpp"

#include <cstdlib>

#include "build_config.hpp"

namespace plumbline::conform {

std::string_view version() { return PLUMBLINE_VERSION; }

std::filesystem::path data_directory() {
  const char* const chosen = std::getenv("PLUMBLINE_DATA");
  return chosen != nullptr && *chosen != 0 ? std::filesystem::path(chosen) : home().data;
}

bool data_is_installed() {
  std::error_code either_is_missing;
  return home().installed &&
         std::filesystem::equivalent(data_directory(), home().data, either_is_missing);
}

}  // namespace plumbline::conform

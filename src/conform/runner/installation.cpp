#include "conform/runner/installation.hpp"

#include <cstdlib>

#include "build_config.hpp"

namespace plumbline::conform {

std::string_view version() { return PLUMBLINE_VERSION; }

std::filesystem::path data_directory() {
  const char* const chosen = std::getenv("PLUMBLINE_DATA");
  return chosen != nullptr && *chosen != 0 ? chosen : PLUMBLINE_DATA_DIRECTORY;
}

std::filesystem::path build_directory() { return PLUMBLINE_BUILD_DIRECTORY; }

}  // namespace plumbline::conform

// The home of the installed command: beside wherever it now is, so that its prefix can be moved.

#include "conform/runner/installation.hpp"
#include "prefix_config.hpp"

namespace plumbline::conform {

Home home() {
  namespace fs = std::filesystem;
  // Without /proc, the prefix must be where it was installed.
  std::error_code no_proc;
  const fs::path program = fs::read_symlink("/proc/self/exe", no_proc);
  const fs::path folder = no_proc ? fs::path(PLUMBLINE_BINDIR) : program.parent_path();
  return {.data = (folder / PLUMBLINE_TO_DATA).lexically_normal(),
          .adapter_programs = (folder / PLUMBLINE_TO_ADAPTER_PROGRAMS).lexically_normal(),
          .installed = true};
}

}  // namespace plumbline::conform

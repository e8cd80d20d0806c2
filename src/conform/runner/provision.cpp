#include "conform/runner/provision.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>
#include <fstream>
#include <set>
#include <sstream>
#include <vector>

#include "conform/runner/cleanup.hpp"
#include "conform/runner/installation.hpp"
#include "conform/runner/process.hpp"
#include "conform/wire/input_error.hpp"

namespace plumbline::conform {
namespace {

namespace fs = std::filesystem;

/// The folder, beside an adapter's own, of the modules that the JavaScript adapters share.
constexpr std::string_view shared_modules = "js";

std::string variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

/// The C library searches PATH here just as it will for the real run.
bool can_start(const std::string& program) {
  try {
    const Process stopped_at_once({program, "--version"});
    return true;
  } catch (const std::system_error&) {
    return false;
  }
}

void require_program(const fs::path& folder, const std::string& program, std::string_view package) {
  if (can_start(program)) return;
  throw InputError(
      fmt::format("{} needs the program {}, which is not on PATH. On Debian:\n  "
                  "apt-get install {}",
                  folder.filename().string(), program, package));
}

fs::path cache_folder() {
  // The XDG rules say to ignore a relative path.
  if (const fs::path chosen = variable("XDG_CACHE_HOME"); chosen.is_absolute()) {
    return chosen / "plumbline";
  }
  if (const fs::path user = variable("HOME"); user.is_absolute()) {
    return user / ".cache" / "plumbline";
  }
  throw InputError("there is no folder for npm packages: set XDG_CACHE_HOME or HOME");
}

/// The adapter's files and the shared modules, relative to the folder of all adapters.
std::set<fs::path> files_of(const fs::path& folder) {
  std::set<fs::path> files;
  for (const fs::path& part : {folder, folder.parent_path() / shared_modules}) {
    if (!fs::exists(part)) continue;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(part)) {
      if (entry.is_regular_file()) {
        files.insert(entry.path().lexically_relative(folder.parent_path()));
      }
    }
  }
  return files;
}

/// It changes with any file that is run or pins a package, so a copy is never stale.
std::string name_of_copy(const fs::path& folder) {
  std::ostringstream content;
  for (const fs::path& file : files_of(folder)) {
    if (file.filename() == "baseline.json" || fs::is_empty(folder.parent_path() / file)) continue;
    content << file << std::ifstream(folder.parent_path() / file, std::ios::binary).rdbuf();
  }
  return fmt::format("{}-{:016x}", folder.filename().string(),
                     std::hash<std::string>{}(content.str()));
}

void run_npm(const fs::path& folder) {
  Process npm(
      {"sh", (folder.parent_path() / shared_modules / "install.sh").string(), folder.string()});
  npm.input.close();
  npm.errors.close();
  std::string output;
  std::optional<Process::Exit> exit;
  while (!exit) {
    npm.wait(std::chrono::milliseconds(20));
    exit = npm.exit();
    for (std::string_view bytes; !(bytes = npm.output.read()).empty();) output += bytes;
  }
  if (exit->success) return;
  throw InputError(fmt::format("cannot fetch the npm packages of {}: `npm ci` {}\n{}",
                               folder.filename().string(), exit->how, output));
}

/// The copy appears whole or not at all, whatever other runs are doing.
void make_copy(const fs::path& folder, const fs::path& copy) {
  fs::create_directories(copy.parent_path());
  const TemporaryFolder scratch(copy.parent_path());
  const fs::path draft = scratch.path() / "copy";
  for (const fs::path& file : files_of(folder)) {
    // One by one, since fs::copy would keep the folders of a read-only prefix read-only.
    fs::create_directories((draft / file).parent_path());
    fs::copy_file(folder.parent_path() / file, draft / file);
  }
  run_npm(draft / folder.filename());
  std::error_code error;
  fs::rename(draft, copy, error);
  if (error && !fs::exists(copy)) throw std::system_error(error);
}

}  // namespace

fs::path with_npm_packages(const fs::path& folder, const Notice& notice) {
  if (!fs::exists(folder / "package-lock.json")) return folder;
  require_program(folder, "node", "nodejs npm");
  if (fs::exists(folder / "node_modules")) return folder;

  const std::string engine = folder.filename().string();
  const fs::path copy = cache_folder() / name_of_copy(folder);
  try {
    if (!fs::exists(copy)) {
      require_program(folder, "npm", "npm");
      notice(fmt::format("fetching the npm packages of {} into {}", engine, copy.string()));
      make_copy(folder, copy);
    }
  } catch (const std::system_error& error) {
    throw InputError(fmt::format("cannot write {}: {}; set XDG_CACHE_HOME to another folder",
                                 copy.string(), error.code().message()));
  }
  return copy / engine;
}

void require_programs(const fs::path& folder, const std::string& program) {
  std::vector<std::string> packages;
  std::ifstream list(folder / "packages");
  for (std::string line; std::getline(list, line);) {
    // A Debian package, and a sign that it is there: a program, a <header> or a module.pc.
    std::istringstream words(line.substr(0, line.find('#')));
    std::string package;
    std::string sign;
    if (words >> package) packages.push_back(package);
    if (words >> sign && !sign.starts_with('<') && !sign.ends_with(".pc")) {
      require_program(folder, sign, package);
    }
  }
  if (fs::path(program).parent_path() != home().adapter_programs || fs::exists(program)) return;
  throw InputError(
      fmt::format("the adapter of {0} has not been built. On Debian, in Plumbline's checkout:\n"
                  "  apt-get install {1}\n"
                  "  meson setup --reconfigure build -Dengines={0} && meson {2} -C build",
                  folder.filename().string(), fmt::join(packages, " "),
                  home().installed ? "install" : "compile"));
}

}  // namespace plumbline::conform

#include "conform/runner/provision.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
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

/// Far more than an engine needs to print its version, even from a cold disk.
constexpr std::chrono::seconds time_to_locate{60};

struct Finished {
  Process::Exit exit;
  std::string output;
  std::string errors;
};

/// Nothing if the deadline passes first. Throws std::system_error if it cannot be started.
std::optional<Finished> run_to_end(const std::vector<std::string>& command,
                                   std::chrono::steady_clock::time_point deadline) {
  Process process(command);
  process.input.close();
  Finished finished;
  while (std::chrono::steady_clock::now() < deadline) {
    process.wait(std::chrono::milliseconds(20));
    const std::optional<Process::Exit> exit = process.exit();
    for (std::string_view read; !(read = process.output.read()).empty();) finished.output += read;
    for (std::string_view read; !(read = process.errors.read()).empty();) finished.errors += read;
    if (exit) {
      finished.exit = *exit;
      return finished;
    }
  }
  return std::nullopt;
}

std::string without_last_newline(std::string text) {
  if (text.ends_with('\n')) text.pop_back();
  return text;
}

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
  const fs::path script = folder.parent_path() / shared_modules / "install.sh";
  const Finished npm = run_to_end({"sh", script.string(), folder.string()},
                                  std::chrono::steady_clock::time_point::max())
                           .value_or(Finished{});
  if (npm.exit.success) return;
  throw InputError(fmt::format("cannot fetch the npm packages of {}: `npm ci` {}\n{}",
                               folder.filename().string(), npm.exit.how, npm.output));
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

Located locate_program(const std::vector<std::string>& command) try {
  const auto finished = run_to_end(command, std::chrono::steady_clock::now() + time_to_locate);
  if (!finished) {
    throw InputError(fmt::format("the engine did not tell its version within {} seconds: {}",
                                 time_to_locate.count(), fmt::join(command, " ")));
  }
  std::string remark = without_last_newline(finished->errors);
  if (finished->exit.success) return {without_last_newline(finished->output), std::move(remark)};
  if (!remark.empty()) throw InputError(remark);
  throw InputError(fmt::format("{} {}", fmt::join(command, " "), finished->exit.how));
} catch (const std::system_error& error) {
  throw InputError(error.what());
}

void require_programs(const fs::path& folder, const std::vector<std::string>& command) {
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
  const auto is_unbuilt = [](const fs::path& word) {
    return word.parent_path() == home().adapter_programs && !fs::exists(word);
  };
  if (std::ranges::none_of(command, is_unbuilt)) return;
  throw InputError(
      fmt::format("the adapter of {0} has not been built. On Debian, in Plumbline's checkout:\n"
                  "  apt-get install {1}\n"
                  "  meson setup --reconfigure build -Dengines={0} && meson {2} -C build",
                  folder.filename().string(), fmt::join(packages, " "),
                  home().installed ? "install" : "compile"));
}

}  // namespace plumbline::conform

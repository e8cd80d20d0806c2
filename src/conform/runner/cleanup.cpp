#include "conform/runner/cleanup.hpp"

#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <mutex>
#include <system_error>
#include <thread>

namespace plumbline::conform {
namespace {

namespace fs = std::filesystem;

struct Registry {
  std::mutex mutex;
  std::list<Cleanup::Undo> undos;  ///< The latest first.
};

/// Never destroyed, since a signal may come while the process exits.
Registry& registry() {
  static auto* const one = new Registry;
  return *one;
}

void clean_up_after_one_of(sigset_t signals) {
  int caught = 0;
  if (sigwait(&signals, &caught) != 0) return;
  registry().mutex.lock();  // For good, so that nothing new is made.
  for (const Cleanup::Undo& undo : registry().undos) undo();
  // Ending by the signal itself tells a calling shell to stop too.
  std::signal(caught, SIG_DFL);
  pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
  std::raise(caught);
}

void remove_folder(const fs::path& folder) {
  // On a signal, another thread may still be adding a file.
  constexpr int tries = 3;
  std::error_code error;
  for (int i = 0; i < tries && (i == 0 || error); ++i) fs::remove_all(folder, error);
}

void write_to_disk(const fs::path& path, std::string_view content) {
  const auto close = [](std::FILE* open) { std::fclose(open); };
  const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path.c_str(), "wb"));
  if (!file || std::fwrite(content.data(), 1, content.size(), file.get()) != content.size() ||
      std::fflush(file.get()) != 0 || ::fsync(fileno(file.get())) != 0) {
    throw std::system_error(errno, std::generic_category());
  }
}

/// Writes `content` beside the file that `path` leads to, and calls `use` with the two.
template <class Use>
void with_draft(const fs::path& path, std::string_view content, Use use) {
  try {
    const fs::path target = fs::weakly_canonical(fs::absolute(path));
    if (!target.has_filename() || (fs::exists(target) && !fs::is_regular_file(target))) {
      throw std::runtime_error("cannot write " + path.string() + ": not a regular file");
    }
    const TemporaryFolder folder(target.parent_path());
    const fs::path draft = folder.path() / target.filename();
    write_to_disk(draft, content);
    use(draft, target);
  } catch (const std::system_error& error) {
    throw std::runtime_error("cannot write " + path.string() + ": " + error.code().message());
  }
}

}  // namespace

void handle_signals() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);  // If it were ignored, an adapter's exit status would be lost.
  sigset_t signals;
  sigemptyset(&signals);
  for (const int each : {SIGINT, SIGTERM, SIGQUIT}) sigaddset(&signals, each);
  const bool under_nohup = std::signal(SIGHUP, SIG_IGN) == SIG_IGN;
  if (!under_nohup) {
    std::signal(SIGHUP, SIG_DFL);
    sigaddset(&signals, SIGHUP);
  }
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::thread(clean_up_after_one_of, signals).detach();
}

Cleanup::Cleanup(const std::function<Undo()>& create) {
  const std::lock_guard lock(registry().mutex);
  undo_ = registry().undos.insert(registry().undos.begin(), create());
}

Cleanup::~Cleanup() {
  const std::lock_guard lock(registry().mutex);
  (*undo_)();
  registry().undos.erase(undo_);
}

TemporaryFolder::TemporaryFolder(const fs::path& parent)
    : cleanup_([&]() -> Cleanup::Undo {
        std::string name = fs::absolute(parent / "plumbline-XXXXXX").string();
        if (::mkdtemp(name.data()) == nullptr) {
          throw std::system_error(errno, std::generic_category(),
                                  "cannot make a folder in " + parent.string());
        }
        path_ = name;
        return [name] { remove_folder(name); };
      }) {}

void replace_file(const fs::path& path, std::string_view content) {
  with_draft(path, content, [](const fs::path& draft, const fs::path& target) {
    if (fs::exists(target)) fs::permissions(draft, fs::status(target).permissions());
    fs::rename(draft, target);
  });
}

void require_replaceable(const fs::path& path) {
  with_draft(path, "\n", [](const fs::path&, const fs::path&) {});
}

}  // namespace plumbline::conform

#include "conform/runner/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <system_error>

namespace plumbline::conform {
namespace {

constexpr std::size_t read_bytes = 1U << 16U;

bool would_wait() { return errno == EAGAIN || errno == EINTR; }

}  // namespace

void PipeEnd::open(bool we_write, PipeEnd& theirs) {
  std::array<int, 2> ends{};
  if (::pipe(ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
  }
  for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
  descriptor_ = ends[we_write ? 1 : 0];
  theirs.descriptor_ = ends[we_write ? 0 : 1];
  ::fcntl(descriptor_, F_SETFL, O_NONBLOCK);
}

void PipeEnd::close() {
  if (is_open()) ::close(descriptor_);
  descriptor_ = -1;
}

std::string_view PipeEnd::read() {
  if (!is_open()) return {};
  block_.resize(read_bytes);
  const ssize_t count = ::read(descriptor_, block_.data(), block_.size());
  if (count > 0) return {block_.data(), static_cast<std::size_t>(count)};
  if (count == 0 || !would_wait()) close();
  return {};
}

std::size_t PipeEnd::write(std::string_view bytes) {
  const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
  if (count >= 0) return static_cast<std::size_t>(count);
  if (!would_wait()) close();
  return 0;
}

Process::Process(const std::vector<std::string>& command)
    : cleanup_([&]() -> Cleanup::Undo {
        spawn(command);
        return [id = id_] {
          ::kill(-id, SIGKILL);
          ::kill(id, SIGKILL);  // It may have left its group.
          ::waitpid(id, nullptr, 0);
        };
      }) {}

void Process::spawn(std::vector<std::string> command) {
  std::array<PipeEnd, 3> theirs;
  input.open(true, theirs[STDIN_FILENO]);
  output.open(false, theirs[STDOUT_FILENO]);
  errors.open(false, theirs[STDERR_FILENO]);
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  int standard = 0;
  for (const PipeEnd& end : theirs) {
    posix_spawn_file_actions_adddup2(&actions, end.descriptor(), standard++);
  }

  // It gets a process group of its own, and none of what handle_signals() changed.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigaddset(&signals, SIGPIPE);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  const int error = posix_spawnp(&id_, words[0], &actions, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw std::system_error(error, std::generic_category(), "cannot start " + command[0]);
  }
}

void Process::wait(std::chrono::milliseconds most) const {
  std::array<pollfd, 3> pipes{{{input.descriptor(), POLLOUT, 0},
                               {output.descriptor(), POLLIN, 0},
                               {errors.descriptor(), POLLIN, 0}}};
  ::poll(pipes.data(), pipes.size(), static_cast<int>(most.count()));
}

std::optional<Process::Exit> Process::exit() const {
  // It stays a zombie until the cleanup, so that its id cannot pass to another process before then.
  siginfo_t info{};
  ::waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WNOHANG | WNOWAIT);
  if (info.si_pid == 0) return std::nullopt;
  const std::string status = std::to_string(info.si_status);
  if (info.si_code == CLD_EXITED) return Exit{info.si_status == 0, "exited with status " + status};
  return Exit{false, "was ended by signal " + status + " (" + ::strsignal(info.si_status) + ")"};
}

}  // namespace plumbline::conform

#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "conform/runner/cleanup.hpp"

namespace plumbline::conform {

/// Our end of a pipe. Nothing on it ever waits.
class PipeEnd {
 public:
  PipeEnd() = default;
  PipeEnd(const PipeEnd&) = delete;
  PipeEnd& operator=(const PipeEnd&) = delete;
  ~PipeEnd() { close(); }

  /// Opens a pipe that we write, or else read, and puts its other end in `theirs`.
  void open(bool we_write, PipeEnd& theirs);
  void close();
  bool is_open() const { return descriptor_ >= 0; }
  int descriptor() const { return descriptor_; }

  /// What has come, which lasts until the next call. At the end of the stream, it closes.
  std::string_view read();

  /// Returns how many bytes were taken. If nobody is left to read them, it closes.
  std::size_t write(std::string_view bytes);

 private:
  int descriptor_ = -1;
  std::vector<char> block_;
};

/// A running program. With its scope ends the program, and all that it started in its process
/// group.
class Process {
 public:
  /// Searches PATH, and uses no shell. Throws std::system_error if the program cannot be started.
  explicit Process(const std::vector<std::string>& command);

  /// Returns when one of the open pipes is ready, or after `most`.
  void wait(std::chrono::milliseconds most) const;

  struct Exit {
    bool success = false;
    std::string how;  ///< Such as "exited with status 3".
  };

  /// Nothing while it runs.
  std::optional<Exit> exit() const;

  PipeEnd input;
  PipeEnd output;
  PipeEnd errors;

 private:
  void spawn(std::vector<std::string> command);

  pid_t id_ = 0;
  Cleanup cleanup_;
};

}  // namespace plumbline::conform

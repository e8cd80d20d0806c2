#pragma once

#include <chrono>
#include <cstddef>
#include <string_view>

namespace plumbline::cli {

/// Thrown when whoever read stdout has gone, as `head` does. There is nothing to say about it.
struct OutputClosed {};

/// Writes to stdout, with no buffer. Throws OutputClosed or std::system_error.
void write_out(std::string_view text);

/// Writes a message to stderr. It may hold any text, on any number of lines.
void complain(std::string_view message);

/// Whether stdout is a terminal, and NO_COLOR is not set.
bool wants_colour();

/// A line on stderr that counts the cases, if that is a terminal. It is erased with its scope.
class Progress {
 public:
  explicit Progress(bool wanted);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void add(std::size_t cases, std::string_view operation);

 private:
  bool shown_;
  std::size_t cases_ = 0;
  std::chrono::steady_clock::time_point last_drawn_;
};

/// Whether stdout is a terminal, on which a progress line would get in among streamed lines.
bool writes_to_terminal();

}  // namespace plumbline::cli

#include "cli/console.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <system_error>

#include "conform/text/show.hpp"

namespace plumbline::cli {
namespace {

constexpr std::chrono::milliseconds redraw_interval{100};

std::string_view variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool takes_escapes(int descriptor) {
  return ::isatty(descriptor) == 1 && variable("TERM") != "dumb";
}

void draw(const std::string& line) { std::fputs(("\r\x1b[K" + line).c_str(), stderr); }

}  // namespace

void write_out(std::string_view text) {
  while (!text.empty()) {
    const ssize_t count = ::write(STDOUT_FILENO, text.data(), text.size());
    if (count >= 0) {
      text.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno == EAGAIN) {
      pollfd output{STDOUT_FILENO, POLLOUT, 0};
      ::poll(&output, 1, -1);
    } else if (errno == EPIPE) {
      throw OutputClosed{};
    } else if (errno != EINTR) {
      throw std::system_error(errno, std::generic_category(), "cannot write to stdout");
    }
  }
}

void complain(std::string_view message) {
  message = message.substr(0, message.find_last_not_of('\n') + 1);
  std::fputs(("plumbline: " + conform::printable_lines(message, 2) + '\n').c_str(), stderr);
}

bool wants_colour() { return takes_escapes(STDOUT_FILENO) && variable("NO_COLOR").empty(); }

bool writes_to_terminal() { return ::isatty(STDOUT_FILENO) == 1; }

Progress::Progress(bool wanted) : shown_(wanted && takes_escapes(STDERR_FILENO)) {
  if (shown_) draw("starting");
}

Progress::~Progress() {
  if (shown_) std::fputs("\r\x1b[K", stderr);
}

void Progress::add(std::size_t cases, std::string_view operation) {
  cases_ += cases;
  const auto now = std::chrono::steady_clock::now();
  if (!shown_ || now - last_drawn_ < redraw_interval) return;
  last_drawn_ = now;
  draw(conform::show_count(cases_, "case") + "  " + std::string(operation));
}

}  // namespace plumbline::cli

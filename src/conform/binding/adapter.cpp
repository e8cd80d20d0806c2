// The main function of an adapter: bound_engine() on a pipe (WIRE-14).

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "conform/binding/binding.hpp"
#include "conform/runner/serve.hpp"

namespace {

using namespace plumbline;

[[noreturn]] void cannot_write() {
  throw std::system_error(errno, std::generic_category(), "cannot write to stdout");
}

/// Keeps stdout for the answers alone. What the engine prints goes to stderr from here on, where it
/// cannot land in the middle of an answer.
std::FILE* take_stdout() {
  std::FILE* const answers = ::fdopen(::dup(STDOUT_FILENO), "w");
  if (answers == nullptr || ::dup2(STDERR_FILENO, STDOUT_FILENO) < 0) cannot_write();
  return answers;
}

void serve_bound_engine() {
  std::FILE* const answers = take_stdout();
  const binding::Engine engine = binding::bound_engine();
  const binding::detail::Mapping& mapping = binding::detail::mapping_of(engine);
  conform::serve(
      mapping.hello(), [&](const conform::Case& request) { return mapping.ask(request); },
      [answers](std::string_view text) {
        if (std::fwrite(text.data(), 1, text.size(), answers) != text.size()) cannot_write();
        if (std::fflush(answers) != 0) cannot_write();
      },
      conform::Flush::each_answer);
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc > 1) {
      throw std::invalid_argument(
          "an adapter takes no arguments; give it requests on stdin, or run it under "
          "`plumbline check --`");
    }
    serve_bound_engine();
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s: %s\n", argv[0], error.what());
    return 2;
  }
}

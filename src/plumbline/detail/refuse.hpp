#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

namespace plumbline::detail {

/// Throws `Error`, with a message that names the function and the argument. Where the library is
/// itself built without exceptions, prints the message and aborts: such code calls the try_ forms.
template <class Error>
[[noreturn]] void refuse(const std::string& message) {
#ifdef __cpp_exceptions
  throw Error(message);
#else
  std::fprintf(stderr, "plumbline: %s\n", message.c_str());
  std::abort();
#endif
}

}  // namespace plumbline::detail

#pragma once

#include <gmock/gmock.h>

#include <stdexcept>

namespace plumbline::test {

/// Matches a call that throws `std::invalid_argument`, with `text` in its message.
inline auto is_refused_with(const char* text) {
  return testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(text));
}

}  // namespace plumbline::test

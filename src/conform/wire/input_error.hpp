#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace plumbline::conform {

/// A line, a file or a flag that cannot be used. The message names the cause, for the user.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The name that `typed` is most likely a misspelling of, or nothing if none is close.
std::string_view nearest_name(std::string_view typed, std::span<const std::string_view> names);

/// The message for a name that is not among `names`, such as
/// `unknown level "quik"; did you mean "quick"?`. If none is close, a short list is given whole.
std::string unknown_name(std::string_view what, std::string_view typed,
                         std::span<const std::string_view> names);

/// The start of a text that may be long, cut between characters.
std::string excerpt(std::string_view text, std::size_t most_bytes = 80);

}  // namespace plumbline::conform

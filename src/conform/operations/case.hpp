#pragma once

#include <string>

#include "conform/operations/operation.hpp"
#include "conform/operations/value.hpp"

namespace plumbline::conform {

/// A request (spec/wire.md).
struct Case {
  std::string id{};
  bool id_is_integer = false;  ///< Whether `id` holds the digits of a JSON number.
  const Operation* operation = nullptr;
  Value args{};
  std::string family{};  ///< Empty where a record names none.
  bool strict = false;
  std::string law{};
  std::string group{};
};

/// What became of a request.
struct Reply {
  enum class Status {
    result,
    error,
    unsupported,
    declined,
    malformed,  ///< The result is not of the operation's type.
    crash,
    timeout,
    missing,  ///< The answers ended without this one.
  };

  Status status = Status::missing;
  Value result{};
  std::string message{};  ///< The engine's own words, or why the result is malformed.
};

/// The library as an engine.
Reply ask_library(const Case& request, const Tolerances& tolerances = {});

/// The oracle as an engine. It declines what is outside the domain.
Reply ask_oracle(const Case& request);

}  // namespace plumbline::conform

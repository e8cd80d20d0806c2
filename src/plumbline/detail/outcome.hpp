#pragma once

// What a function and its try_ form share.

#include <optional>
#include <stdexcept>
#include <string>
#include <variant>

#include "plumbline/detail/refuse.hpp"

namespace plumbline::detail {

/// A result, or why there is none.
template <class Result>
using Outcome = std::variant<Result, const char*>;

template <class Result>
std::optional<Result> or_nothing(const Outcome<Result>& outcome) noexcept {
  if (const auto* result = std::get_if<Result>(&outcome)) return *result;
  return std::nullopt;
}

template <class Result>
Result or_refuse(const char* function, const Outcome<Result>& outcome) {
  if (const auto result = or_nothing(outcome)) return *result;
  refuse<std::invalid_argument>(std::string(function) + ": " + std::get<const char*>(outcome));
}

}  // namespace plumbline::detail

#pragma once

#include <span>
#include <string_view>

#include "conform/operations/operation.hpp"

namespace plumbline::conform {

/// Every operation, sorted by name.
std::span<const Operation> operations();

/// Null if there is none of that name.
const Operation* find_operation(std::string_view name);

}  // namespace plumbline::conform

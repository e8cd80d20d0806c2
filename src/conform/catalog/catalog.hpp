#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "conform/operations/operation.hpp"

namespace plumbline::conform {

/// Every operation, sorted by name.
std::span<const Operation> operations();

/// Null if there is none of that name.
const Operation* find_operation(std::string_view name);

/// Of the suite. Each edition from 1 to this one can be run.
int newest_edition();

struct Catalog {
  int newest_edition = 0;
  std::vector<Operation> operations;
};

/// What the subjects' files declare.
Catalog declared_catalog();

/// What the functions above give. It is in a library of its own, so that a test can rehearse the
/// next edition by linking the command with another.
Catalog current_catalog();

}  // namespace plumbline::conform

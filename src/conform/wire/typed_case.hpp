#pragma once

// A case as a person types it on a command line: a request that need have no id.

#include <string>

#include "conform/operations/case.hpp"
#include "conform/wire/json.hpp"

namespace plumbline::conform {

/// Its operation, its arguments in their shortest digits, and its law. One line, with no end.
std::string typed_request(const Case& request);

/// `id` is for a request that has none. Throws InputError.
Case read_typed_request(std::string_view text, const std::string& id);

}  // namespace plumbline::conform

#pragma once

// The oracle's decisions against CGAL's exact kernel, wherever that has the same question. A test
// and a fuzzer share this, and it keeps CGAL's headers in one file.

#include <optional>
#include <vector>

#include "conform/operations/case.hpp"

namespace plumbline::peers {

std::vector<const conform::Operation*> operations_in_cgal();

/// The oracle's answer with closed shapes and no cutoffs, which are CGAL's conventions.
/// Throws oracle::OutsideDomain.
conform::Value answer_as_cgal_would(const conform::Case& request);

/// Nothing where the input is degenerate in a way that CGAL does not allow.
std::optional<bool> cgal_agrees(const conform::Case& request, const conform::Value& answer);

}  // namespace plumbline::peers

#pragma once

#include <functional>

#include "conform/binding/detail/falsify.hpp"
#include "test_support/cases.hpp"

namespace plumbline::conform::testing {

using binding::detail::Complaint;

/// Has RapidCheck try `property` on cases of `operation` in every family. A failure is shrunk to
/// simple numbers, and printed with the seed. Shrinking may leave the domain.
void for_all_cases(const Operation& operation,
                   const std::function<Complaint(const Case&)>& property);

/// The same, for the two cases of a seam, which are not shrunk.
void for_all_seams(const Operation& operation,
                   const std::function<Complaint(const Case&, const Case&)>& property);

}  // namespace plumbline::conform::testing

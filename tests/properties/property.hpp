#pragma once

// How a property is stated. A law of some functions is an RC_GTEST_PROP over drawn(). A law of the
// whole catalog is a TEST_P of EveryOperation that calls for_all_cases().
//
// PLUMBLINE_SEED decides every case. It reaches RapidCheck through RC_PARAMS, whose seed and counts
// this program sets. Its other settings, such as noshrink, stay the user's.

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <functional>
#include <optional>
#include <string>

#include "plumbline/plumbline.hpp"
#include "test_support/cases.hpp"
#include "tests/properties/generators.hpp"

namespace plumbline::conform::testing {

/// Its tests run once for each operation, which is GetParam().
class EveryOperation : public ::testing::TestWithParam<const Operation*> {};

/// It fails by RC_ASSERT or RC_FAIL, and may use RC_PRE.
using CaseProperty = std::function<void(const Case&)>;

/// One that makes random choices of its own, which stay the same while its case shrinks.
using ChoosingProperty = std::function<void(const Case&, Random&)>;

/// Checks `property` in every family, on as many cases as the standard level has in each.
void for_all_cases(const Operation& operation, const CaseProperty& property);
void for_all_cases(const Operation& operation, const ChoosingProperty& property);

/// The same, for the two cases of each seam.
void for_all_seams(const Operation& operation,
                   const std::function<void(const Case&, const Case&)>& property);

/// RapidCheck's report, if the property fails or discards most of its cases.
std::optional<std::string> failure_of(const std::function<void()>& property);

/// The same, for the cases of for_all_cases().
std::optional<std::string> failure_of(const Operation& operation, const CaseProperty& property);
std::optional<std::string> failure_of(const Operation& operation, const ChoosingProperty& property);

constexpr bool implies(bool premise, bool conclusion) { return !premise || conclusion; }

}  // namespace plumbline::conform::testing

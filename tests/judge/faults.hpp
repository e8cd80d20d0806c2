#pragma once

#include "test_support/cases.hpp"

namespace plumbline::conform::testing {

/// One unit, where S is 1.
inline constexpr double unit = 0x1p-24;

/// `what` is a kind and a clause, such as "false hit, TRIANGLE-8".
inline void expect_fault(const Judgement& judgement, std::string_view what, double units) {
  EXPECT_EQ(summary(judgement), "fault: " + std::string(what));
  EXPECT_NEAR(judgement.units, units, units * 1e-3);
}

}  // namespace plumbline::conform::testing

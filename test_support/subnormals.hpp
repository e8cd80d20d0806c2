#pragma once

#include <cmath>
#include <limits>

#include "conform/operations/case.hpp"

namespace plumbline::assurance {

/// Whether ACCURACY-9 holds for this case under flush-to-zero: no input, formula step or result is
/// subnormal. `reply` is the library's, with subnormals in force.
inline bool is_clear_of_subnormals(const conform::Case& request, const conform::Reply& reply) {
  constexpr double least_normal = std::numeric_limits<float>::min();
  // No step of a formula is smaller than a product of three inputs, or a step of a product of two.
  constexpr double least_formula_input = 0x1p-42;
  const bool is_formula = request.operation->operation_class == conform::OperationClass::formula;
  bool clear = true;
  const auto hold_to = [&clear](const conform::Value& value, double least) {
    for_each_real(value, [&](double real) { clear &= real == 0 || !(std::abs(real) < least); });
  };
  hold_to(request.args, is_formula ? least_formula_input : least_normal);
  // The least normal number may be what a subnormal result rounds to.
  hold_to(reply.result, std::nextafter(least_normal, 1));
  return clear;
}

/// Whether this thread flushes subnormals to zero.
inline bool is_flushing() {
  const volatile float least_normal = std::numeric_limits<float>::min();
  const volatile float half = least_normal / 2;
  return half == 0;
}

}  // namespace plumbline::assurance

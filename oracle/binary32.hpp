#pragma once

// The steps of formula operations: fl(x) in the spec. Each is computed exactly and then rounded, so
// the processor's own rounding is what gets checked, and not what is relied on.

namespace plumbline::oracle {

class Exact;

float rounded_sum(float a, float b);
float rounded_product(float a, float b);
inline float rounded_difference(float a, float b) { return rounded_sum(a, -b); }

/// Whether the step is finite and loses nothing.
bool sum_is_exact(float a, float b);
bool product_is_exact(float a, float b);

/// The binary32 nearest to an engine's double, which may be infinite.
float nearest_binary32(double value);

/// The least binary32 value, or infinity, that is at least `value`.
float rounded_up(const Exact& value);

}  // namespace plumbline::oracle

#pragma once

// The search for the input on which an error comes nearest to its bound.

#include "tests/error_bounds/measurement.hpp"

namespace plumbline::error_bounds {

struct Finding {
  double ratio = 0;
  Input input;
};

/// Draws hostile input, and climbs from the worst of it. It is seeded, so it finds the same each
/// time, and its time is proportional to `effort`. It stops at a ratio that is over 1 or NaN.
Finding find_worst(const Measurement& measurement, int effort);

}  // namespace plumbline::error_bounds

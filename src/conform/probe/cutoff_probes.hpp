#pragma once

#include <array>
#include <span>
#include <string_view>

#include "conform/operations/value.hpp"

namespace plumbline::conform {

/// The two sizes at which each probe is built. A cutoff of another form than the switch's, such as
/// a length in place of an angle, gives the switch a different value at each.
inline constexpr std::array<double, 2> probe_sizes{1, 16};

/// Inputs of one operation that a cutoff catches while x is small, and lets go once it is not. They
/// are free of rounding, or nearly, and clear of the cutoffs of later probes.
struct CutoffProbe {
  std::string_view cutoff;  ///< The name of a switch that takes a number.
  std::string_view operation;
  Value (*args)(double x, double size);

  /// x goes down to 2 to this power: below any cutoff in use, and above where squares underflow.
  int least_exponent = -40;
};

std::span<const CutoffProbe> cutoff_probes();

}  // namespace plumbline::conform

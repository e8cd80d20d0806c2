#pragma once

// What is measured of an error bound: how much of it the real error uses.

#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <limits>
#include <string>
#include <vector>

#include "plumbline/detail/bounded.hpp"
#include "tests/error_bounds/exact.hpp"

namespace plumbline::error_bounds {

/// Calls `work` out of line, so that the compiler cannot move its arithmetic out of the mode.
void run_in_mode(bool flush_to_zero, const std::function<void()>& work);

/// A stage's arguments: finite floats, with its points first.
struct Input {
  std::array<float, 16> numbers{};
  bool flush_to_zero = false;  ///< Then no number is subnormal, as ACCURACY-9 requires.

  Vec3 point(std::size_t i) const {
    return {numbers.at(3 * i), numbers.at(3 * i + 1), numbers.at(3 * i + 2)};
  }

  void set_point(std::size_t i, const Vec3& v) {
    for (std::size_t k = 0; k < 3; ++k) numbers.at(3 * i + k) = v[static_cast<Axis>(k)];
  }

  /// The result of the library's `steps`, in this input's floating-point mode.
  template <class Steps>
  auto run(Steps steps) const {
    decltype(steps()) result{};
    run_in_mode(flush_to_zero, [&] { result = steps(); });
    return result;
  }
};

/// The default is for input on which the stage promises nothing.
struct Sample {
  double ratio = 0;  ///< The real error over the bound.
  double bound = std::numeric_limits<double>::infinity();
};

/// The one with the greater ratio, where NaN is the greatest; or else with the smaller bound.
inline Sample worse(const Sample& a, const Sample& b) {
  if (a.ratio == b.ratio) return a.bound < b.bound ? a : b;
  return std::isnan(a.ratio) || a.ratio > b.ratio ? a : b;
}

inline Sample sample_of(const Big& error, double bound) {
  return std::isfinite(bound) ? Sample{error.share_of(bound), bound} : Sample{};
}

/// A value that is not finite, under a bound that is, gives a ratio of NaN.
inline Sample compare(double value, const Big& truth, double bound) {
  if (!std::isfinite(bound)) return {};
  if (!std::isfinite(value)) return {std::numeric_limits<double>::quiet_NaN(), bound};
  return sample_of(value - truth, bound);
}

/// For a point whose bound leaves out its last rounding, which is at most half a step of a double.
inline Sample compare(const detail::Bounded<detail::Vector3<double>, double>& point,
                      const BigVector& truth) {
  const auto along = [&](double value, const Big& exact_value) {
    if (!std::isfinite(value) || value == 0) return compare(value, exact_value, point.error);
    const Big excess = abs(value - exact_value) - std::ldexp(0x1p-53, std::ilogb(value));
    return sample_of(excess.sign() > 0 ? excess : Big(), point.error);
  };
  return worse(along(point.value.x, truth.x),
               worse(along(point.value.y, truth.y), along(point.value.z, truth.z)));
}

/// Turns random numbers into a nearly degenerate case. `share` is random, from 0 to 1.
using Arrange = void (*)(Input&, float share);

/// One claim of a derivation.
struct Claim {
  std::string name;
  std::size_t numbers;  ///< How many of an Input's it reads.
  std::function<Sample(const Input&)> measure;
  Arrange arrange = nullptr;
  std::string path = "scalar";
};

/// A constant that is tagged in the library.
struct Bound {
  std::string file;  ///< From src/plumbline/.
  std::string name;
};

/// For a term that guards against underflow. Its search counts only the input on which the rest of
/// the bound is negligible, and would otherwise just find the worst of the relative term again.
struct AbsoluteTerm {
  int exponent = 0;  ///< Input of about 2 to this power underflows. Zero for a relative term.
  Input alone{};     ///< An input on which the bound is this term and nothing else.
};

/// One search.
struct Measurement {
  Bound bound;
  Claim claim;
  double within;  ///< The search must come within this factor of the bound, or it shows too little.
  bool flush_to_zero = false;
  AbsoluteTerm absolute{};
};

struct Measurements {
  std::vector<Measurement> all;

  /// For doubles that cannot underflow.
  void add(const Bound& bound, const Claim& claim, double within) {
    all.push_back({bound, claim, within});
  }

  /// With gradual underflow, and with flush-to-zero.
  void add_in_both_modes(const Bound& bound, const Claim& claim, double within) {
    add(bound, claim, within);
    all.push_back({bound, claim, within, true});
  }

  /// With flush-to-zero, where an underflow loses the most.
  void add_absolute(const Bound& bound, const Claim& claim, double within,
                    const AbsoluteTerm& term) {
    all.push_back({bound, claim, within, true, term});
  }
};

void add_boxes(Measurements& list);
void add_delaunay(Measurements& list);
void add_filtered(Measurements& list);
void add_mesh(Measurements& list);
void add_segments(Measurements& list);
void add_solver(Measurements& list);
void add_spheres(Measurements& list);
void add_stretch(Measurements& list);
void add_triangles(Measurements& list);

}  // namespace plumbline::error_bounds

// The first stage of the Delaunay predicates. The input is an origin, and then the other sites.

#include <utility>

#include "plumbline/detail/delaunay/predicates.hpp"
#include "plumbline/detail/doubles.hpp"
#include "plumbline/detail/evaluate.hpp"
#include "tests/error_bounds/measurement.hpp"

namespace plumbline::error_bounds {
namespace {

using namespace detail;
using namespace detail::delaunay;

/// All sites in the plane z = x, with the origin lifted off it by about as much as doubles can see.
void flatten(Input& input, float share) {
  for (std::size_t i = 1; i < 5; ++i) input.numbers.at(3 * i + 2) = input.numbers.at(3 * i);
  input.numbers[0] = 0;
  input.numbers[2] = input.numbers[3] * std::exp2(-44 - 12 * share);
}

template <class Polynomial, std::size_t... site>
struct Predicate {
  static constexpr std::size_t numbers = 3 * (1 + sizeof...(site));

  static Estimate<double> estimate_of(const Input& input) {
    return input.run([&] {
      return estimate<Polynomial>(widened(input.point(site)) - widened(input.point(0))...);
    });
  }

  static Big truth(const Input& input) {
    return Polynomial::value(exact(input.point(site)) - exact(input.point(0))...);
  }

  static Sample value(const Input& input) {
    const Estimate<double> found = estimate_of(input);
    return compare(found.value, truth(input), std::sqrt(found.squared_error));
  }

  /// The factor's own claim: it bounds the magnitude that Filtered would compute.
  static Sample magnitude(const Input& input) {
    const auto offset = [&](std::size_t i) {
      return lift(AsFiltered{}, input.point(i)) - lift(AsFiltered{}, input.point(0));
    };
    const double squared_bound =
        Polynomial::squared_magnitude(dot(offset(site), offset(site)).value()...);
    // What underflows is left to `least_squared_error`.
    if (squared_bound < magnitude_floor) return {};
    return sample_of(Polynomial::value(offset(site)...).magnitude(), std::sqrt(squared_bound));
  }

  static Sample uncertain_value(const Input& input) {
    const Estimate<double> found = estimate_of(input);
    if (found.sign_is_certain()) return {};
    return sample_of(truth(input), std::sqrt(greatest_squared_value(found.squared_error)));
  }
};

using Orientation = Predicate<Volume, 1, 2, 3>;
using InSphere = Predicate<SphereDepth, 1, 2, 3, 4>;

}  // namespace

void add_delaunay(Measurements& list) {
  const std::string file = "detail/delaunay/predicates.hpp";
  list.add({file, "volume_factor"}, {"volume", Orientation::numbers, Orientation::value, flatten},
           4);
  list.add({file, "volume_factor"}, {"magnitude", Orientation::numbers, Orientation::magnitude}, 2);

  const Claim depth{"depth", InSphere::numbers, InSphere::value, flatten};
  list.add_in_both_modes({file, "depth_factor"}, depth, 16);
  list.add({file, "depth_factor"}, {"magnitude", InSphere::numbers, InSphere::magnitude}, 2);
  list.add_absolute({file, "least_squared_error"}, depth, 512, {-90});

  const Bound in_doubt{file, "squared_errors_in_value"};
  list.add(in_doubt,
           {"volume in doubt", Orientation::numbers, Orientation::uncertain_value, flatten}, 4);
  list.add(in_doubt, {"depth in doubt", InSphere::numbers, InSphere::uncertain_value, flatten}, 4);
}

}  // namespace plumbline::error_bounds

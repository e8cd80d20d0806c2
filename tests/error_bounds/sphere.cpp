// A segment against a sphere, and a sphere against a sphere.

#include <algorithm>

#include "plumbline/detail/quick_sphere.hpp"
#include "tests/error_bounds/measurement.hpp"
#include "tests/error_bounds/simd_paths.hpp"

namespace plumbline::error_bounds {
namespace {

using namespace detail;

/// The input is `from`, `to`, the centre and the radius.
struct Cast {
  static constexpr std::size_t numbers = 10;

  Vec3 from, to, center;
  float radius;

  explicit Cast(const Input& input)
      : from(input.point(0)),
        to(input.point(1)),
        center(input.point(2)),
        radius(std::abs(input.numbers[9])) {}

  SphereQuadratic quadratic() const { return quadratic_of(Segment{from, to}, center, radius); }
};

/// The power of the point at t is vv·t² - 2b·t + power.
struct ExactQuadratic {
  BigVector v, m;
  Big vv, b, power;

  explicit ExactQuadratic(const Cast& cast)
      : v(exact(cast.to) - exact(cast.from)),
        m(exact(cast.from) - exact(cast.center)),
        vv(dot(v, v)),
        b(-dot(m, v)),
        power(dot(m, m) - square(Big(cast.radius))) {}

  Big discriminant() const { return b * b - vv * power; }
};

float distance_between(const Vec3& a, const Vec3& b) {
  const auto offset = widened(a) - widened(b);
  return static_cast<float>(std::sqrt(dot(offset, offset)));
}

/// A sphere that is nearly tangent to the segment, or nearly passes through its start.
void graze(Input& input, float share) {
  const Cast cast(input);
  const auto v = widened(cast.to) - widened(cast.from);
  const double t =
      share < 0.25F ? 0 : dot(widened(cast.center) - widened(cast.from), v) / dot(v, v);
  const Vec3 touch = narrowed(widened(cast.from) + v * t);
  input.numbers[9] = distance_between(touch, cast.center) * (1 + (share - 0.25F) * 0x1p-20F);
}

Sample power_in_floats(const Input& input) {
  const Cast cast(input);
  const auto [value, error] =
      input.run([&] { return least_power(cast.from, cast.to, cast.center, cast.radius); });
  // The stage trusts only a value over its error, so an overflow to -∞ does no harm.
  if (value == -std::numeric_limits<float>::infinity()) return {};
  const ExactQuadratic truth(cast);
  const Big t = std::clamp(truth.b, Big(), truth.vv);
  return compare(value, truth.vv * truth.power - t * (truth.b + truth.b - t), error);
}

Sample discriminant(const Input& input) {
  const Cast cast(input);
  const SphereQuadratic line = cast.quadratic();
  const ExactQuadratic truth(cast);
  return worse(compare(line.power.value, truth.power, line.power.error),
               compare(line.discriminant().value, truth.discriminant(), line.discriminant().error));
}

Sample entry(const Input& input) {
  const Cast cast(input);
  if (!cast.quadratic().surely_enters() || cast.radius == 0) return {};
  const SphereEntry found = entry_of(cast.quadratic(), cast.center, cast.radius);
  const ExactQuadratic truth(cast);
  const Big t = (truth.b - sqrt(truth.discriminant())) / truth.vv;
  const BigVector offset = truth.m + truth.v * t;
  return worse(compare(found.t.value, t, found.t.error),
               worse(compare(found.position, exact(cast.center) + offset),
                     compare(found.normal, offset / Big(cast.radius))));
}

/// The input is two centres and two radii.
struct TwoSpheres {
  static constexpr std::size_t numbers = 8;

  Sphere a, b;

  explicit TwoSpheres(const Input& input)
      : a{input.point(0), std::abs(input.numbers[6])},
        b{input.point(1), std::abs(input.numbers[7])} {}

  Big squared_distance() const { return length_squared(exact(a.center) - exact(b.center)); }
  Big squared_radius_sum() const { return square(Big(a.radius) + b.radius); }
};

void touch(Input& input, float share) {
  const float distance = distance_between(input.point(0), input.point(1));
  input.numbers[6] = distance * share;
  input.numbers[7] = distance - input.numbers[6];
}

/// How far rounding moves the ratio of the squared distance to each of its two thresholds.
Sample contact(decltype(SimdPath::contact_squares) squares_of, const Input& input) {
  const TwoSpheres pair(input);
  const ContactSquares squared = squares_of(pair.a, pair.b);
  const Big distance = pair.squared_distance();
  const Big radius_sum = pair.squared_radius_sum();
  if (distance.sign() == 0 || radius_sum.sign() == 0) return {};
  const auto drift = [&](double threshold, double doubt) {
    const Big exact_threshold = radius_sum * (Big(1) + doubt);
    return sample_of(exact_threshold * squared.distance / (distance * threshold) - 1,
                     std::abs(doubt));
  };
  return worse(drift(squared.apart_above(), ContactSquares::ratio_in_doubt),
               drift(squared.overlapping_below(), -ContactSquares::ratio_in_doubt));
}

Sample simd_gap(const SimdPath& path, const Input& input) {
  const TwoSpheres pair(input);
  const SimdSphereGap gap = input.run([&] { return path.sphere_gap(pair.a, pair.b); });
  if (!std::isfinite(gap.margin)) return {};
  return compare(gap.distance, pair.squared_distance() - pair.squared_radius_sum() + gap.limit,
                 gap.margin);
}

}  // namespace

void add_spheres(Measurements& list) {
  const std::string quick = "detail/quick_sphere.hpp";
  const Claim power{"least power", Cast::numbers, power_in_floats, graze};
  list.add_in_both_modes({quick, "error_per_magnitude"}, power, 8);
  list.add_absolute({quick, "least_square"}, power, 0x1p17, {-31});
  list.add({quick, "entry_error"}, {"power and discriminant", Cast::numbers, discriminant, graze},
           8);
  list.add({quick, "entry_error"}, {"entry", Cast::numbers, entry, graze}, 32);

  const auto add_contact = [&](auto squares_of, const std::string& path) {
    list.add({"detail/quick_contact.hpp", "ratio_in_doubt"},
             {"ratio of squares", TwoSpheres::numbers, std::bind_front(contact, squares_of), touch,
              path},
             8);
  };
  add_contact(contact_squares, "scalar");
  for (const SimdPath& path : simd_paths()) {
    add_contact(path.contact_squares, path.name);
    const Claim gap{"sphere gap", TwoSpheres::numbers, std::bind_front(simd_gap, path), touch,
                    path.name};
    list.add_in_both_modes({simd_estimates, "error_per_square"}, gap, 4);
    list.add_absolute({simd_estimates, "square_underflow"}, gap, 4, {-64});
  }
}

}  // namespace plumbline::error_bounds

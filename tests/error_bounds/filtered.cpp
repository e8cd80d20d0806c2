// The Filtered number type, on a formula for each of its rules. The input is four points.

#include "plumbline/detail/evaluate.hpp"
#include "tests/error_bounds/measurement.hpp"

namespace plumbline::error_bounds {
namespace {

using namespace detail;

constexpr std::size_t numbers = 12;

constexpr auto sum = [](const auto& a, const auto& b, const auto& c, const auto&) {
  return (a.x - b.x) + c.x * c.y;
};

constexpr auto product = [](const auto& a, const auto& b, const auto&, const auto&) {
  return (a.x - b.x) * (a.y + b.y);
};

constexpr auto volume = [](const auto& a, const auto& b, const auto& c, const auto& d) {
  return dot(cross(b - a, c - a), d - a);
};

constexpr auto cancelled_square = [](const auto& a, const auto& b, const auto& c, const auto& d) {
  return square(dot(a - b, c - d));
};

constexpr auto quotient = [](const auto& a, const auto& b, const auto& c, const auto& d) {
  return (a.x - b.x) / cross(c - a, d).x;
};

constexpr auto root = [](const auto& a, const auto& b, const auto&, const auto&) {
  return length(a - b);
};

/// It can underflow and overflow a double.
constexpr auto degree_9 = [](const auto& a, const auto& b, const auto& c, const auto& d) {
  return (a.x * a.y * a.z * b.x) * (b.y * b.z * c.x * c.y) * (c.z - d.x);
};

/// Four points nearly in a plane.
void flatten(Input& input, float share) {
  const Vec3 a = input.point(0);
  input.set_point(3, a + (input.point(1) - a) * share + (input.point(2) - a) * (1 - share));
}

template <class Formula>
Claim claim_of(const std::string& name, Formula formula) {
  const auto measure = [formula](const Input& input) {
    const Vec3 a = input.point(0), b = input.point(1), c = input.point(2), d = input.point(3);
    const auto [value, error] = input.run([&] {
      const auto estimate = filtered(formula, a, b, c, d);
      return Bounded<double>{estimate.value(), estimate.error()};
    });
    // The bound is not finite where a divisor may be zero.
    if (!std::isfinite(error)) return Sample{};
    return compare(value, formula(exact(a), exact(b), exact(c), exact(d)), error);
  };
  return {name, numbers, measure, flatten};
}

}  // namespace

void add_filtered(Measurements& list) {
  const Bound bound{"detail/filtered.hpp", "error_per_magnitude"};
  list.add(bound, claim_of("sum", sum), 2);
  list.add(bound, claim_of("product", product), 2);
  list.add(bound, claim_of("volume", volume), 2);
  list.add(bound, claim_of("square", cancelled_square), 4);
  list.add(bound, claim_of("quotient", quotient), 4);
  list.add(bound, claim_of("root", root), 4);
  list.add_in_both_modes(bound, claim_of("degree 9", degree_9), 4);
  list.add_absolute({bound.file, "magnitude_floor"}, claim_of("degree 9", degree_9), 8192, {-114});
}

}  // namespace plumbline::error_bounds

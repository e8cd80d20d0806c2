// A line against a triangle. The input is `from`, the direction or the end, a, b, c, and then a t.

#include "plumbline/detail/line_end.hpp"
#include "plumbline/detail/quick_edge.hpp"
#include "plumbline/detail/quick_triangle.hpp"
#include "plumbline/detail/triangle_formulas.hpp"
#include "tests/error_bounds/measurement.hpp"
#include "tests/error_bounds/simd_paths.hpp"

namespace plumbline::error_bounds {
namespace {

using namespace detail;

constexpr std::size_t without_t = 15;
constexpr std::size_t with_t = 16;

float t_of(const Input& input) { return input.numbers[without_t]; }

/// A segment through an edge, or nearly in the triangle's plane.
void graze(Input& input, float share) {
  const Vec3 a = input.point(2), b = input.point(3), c = input.point(4);
  if (share < 0.5F) input.set_point(0, a + (c - a) * (3 * share));
  const Vec3 on_edge = a + (b - a) * share;
  input.set_point(1, on_edge + (on_edge - input.point(0)));
}

/// The exact line, and the corners as offsets from its start.
struct Truth {
  BigVector from, dir, a, b, c;

  Truth(const Input& input, bool is_ray)
      : from(exact(input.point(0))),
        dir(is_ray ? exact(input.point(1)) : exact(input.point(1)) - from),
        a(exact(input.point(2)) - from),
        b(exact(input.point(3)) - from),
        c(exact(input.point(4)) - from) {}

  Big depth() const { return dot(a, cross(b, c)); }
  Big facing() const { return dot(dir, cross(b - a, c - a)); }

  std::array<Big, 3> weights() const {
    return {dot(dir, cross(b, c)), dot(dir, cross(c, a)), dot(dir, cross(a, b))};
  }
};

template <class Line>
struct Quick {
  static constexpr bool is_ray = std::is_same_v<Line, Ray>;

  static PlaneCrossing estimate_of(const Input& input) {
    return plane_crossing_of(Line{input.point(0), input.point(1)}, input.point(2), input.point(3),
                             input.point(4));
  }

  static Sample weights(const Input& input) {
    const PlaneCrossing estimate = estimate_of(input);
    const std::array computed{estimate.at_a(), estimate.at_b(), estimate.at_c()};
    const auto truth = Truth(input, is_ray).weights();
    Sample worst;
    for (std::size_t i = 0; i < truth.size(); ++i) {
      worst = worse(worst,
                    compare(computed[i] * estimate.heading(), truth[i], estimate.weight_error()));
    }
    return worst;
  }

  /// The derivation of the position rests on this seventh.
  static Sample rate(const Input& input) {
    const PlaneCrossing estimate = estimate_of(input);
    return compare(estimate.products.facing, Truth(input, is_ray).facing(),
                   estimate.weight_error() / 7);
  }

  static Sample lead(const Input& input) {
    const PlaneCrossing estimate = estimate_of(input);
    const auto [value, error] =
        lead_in_range(Line{input.point(0), input.point(1)}, estimate, t_of(input));
    const Truth truth(input, is_ray);
    const Big depth = truth.depth() * estimate.heading();
    const Big exact_rate = truth.facing() * estimate.heading();
    const Big past_start = depth - exact_rate * t_of(input);
    return compare(value, is_ray ? past_start : std::min(past_start, exact_rate - depth), error);
  }

  static Sample position(const Input& input) {
    const PlaneCrossing estimate = estimate_of(input);
    if (!(estimate.rate() > estimate.weight_error())) return {};
    const Truth truth(input, is_ray);
    return compare(estimate.position(input.point(0)),
                   truth.from + truth.dir * (truth.depth() / truth.facing()));
  }

  static Sample time(const Input& input) {
    const PlaneCrossing estimate = estimate_of(input);
    if (!(estimate.rate() > estimate.weight_error())) return {};
    const Truth truth(input, is_ray);
    const auto [value, error] = estimate.time();
    return compare(value, truth.depth() / truth.facing(), error);
  }

  static void add_to(Measurements& list, const std::string& line) {
    const Bound bound{"detail/quick_triangle.hpp", "error_per_magnitude"};
    list.add(bound, {line + " weights", without_t, weights, graze}, 16);
    list.add(bound, {line + " rate", without_t, rate, graze}, 4);
    list.add(bound, {line + " lead", with_t, lead, graze}, 8);
    list.add(bound, {line + " position", without_t, position, graze}, 16);
    list.add(bound, {line + " time", without_t, time, graze}, 16);
  }
};

/// Of the edge from a to b, for a direction that has been rounded, as a mesh's has.
Sample edge_weight(const Input& input) {
  const Bounded<Quad> found = input.run([&] {
    const QuadLine line(input.point(0), input.point(1) - input.point(0));
    return line.weight_of(spread(input.point(2)), spread(input.point(3)));
  });
  return compare(found.value[0], Truth(input, false).weights()[2], found.error[0]);
}

/// For a segment, which is a ray whose direction has been rounded too.
SimdCrossing crossing_on(const SimdPath& path, const Input& input) {
  return input.run([&] {
    const LineQuery line{input.point(0), input.point(1) - input.point(0), 0, t_of(input), 1};
    return path.crossing(line, {input.point(2), input.point(3), input.point(4)});
  });
}

Sample simd_weights(const SimdPath& path, const Input& input) {
  const SimdCrossing found = crossing_on(path, input);
  if (!found.in_range) return {};
  const auto truth = Truth(input, false).weights();
  Sample worst;
  for (std::size_t i = 0; i < truth.size(); ++i) {
    worst = worse(worst, compare(found.weights.value[i], truth[i], found.weights.error));
  }
  return worst;
}

Sample simd_lead(const SimdPath& path, const Input& input) {
  const SimdCrossing found = crossing_on(path, input);
  if (!found.in_range) return {};
  const Truth truth(input, false);
  const Big lead =
      (truth.depth() - truth.facing() * t_of(input)) * std::copysign(1.0, found.facing);
  return compare(found.lead.value, lead, found.lead.error);
}

/// What t loses as it is rounded to binary32, with its padding and without, against that padding.
Sample line_end(const Input& input) {
  const auto [t, padded, t_rounded, padded_rounded] = input.run([&] {
    const auto estimate = filtered(crossing_parameter, Ray{input.point(0), input.point(1)},
                                   input.point(2), input.point(3), input.point(4));
    const double value = std::abs(estimate.value());
    const double end = padded_for_float(estimate);
    // Volatile, so that each is really narrowed.
    const volatile float narrow_value = static_cast<float>(value);
    const volatile float narrow_end = static_cast<float>(end);
    return std::array<double, 4>{value, end, narrow_value, narrow_end};
  });
  if (!std::isfinite(padded_rounded)) return {};
  const Truth truth(input, true);
  const Big exact_t = abs(truth.depth() / truth.facing());
  const Big loss = (exact_t - t) + std::max(Big(t) - t_rounded, Big(padded) - padded_rounded);
  return sample_of(std::max(loss, Big()), padded - t);
}

/// A ray that starts very near the plane, so that t underflows.
void start_near_plane(Input& input, float share) {
  input.set_point(0, Vec3::zero);
  input.set_point(2, input.point(2) * (share * 0x1p-100F));
  input.set_point(1, input.point(1) * 0x1p26F);
}

}  // namespace

void add_triangles(Measurements& list) {
  Quick<Ray>::add_to(list, "ray");
  Quick<Segment>::add_to(list, "segment");

  const Claim edge{"weight", without_t, edge_weight, graze};
  list.add_in_both_modes({"detail/quick_edge.hpp", "weight_error"}, edge, 4);
  list.add_absolute({"detail/quick_edge.hpp", "least_l1_norm"}, edge, 0x1p18, {-44});

  for (const SimdPath& path : simd_paths()) {
    const Claim weights{"weights", without_t, std::bind_front(simd_weights, path), graze,
                        path.name};
    const Claim lead{"lead", with_t, std::bind_front(simd_lead, path), graze, path.name};
    list.add_in_both_modes({simd_estimates, "weight_error"}, weights, 8);
    list.add_in_both_modes({simd_estimates, "lead_error"}, lead, 16);
    list.add_absolute({simd_estimates, "least_l1_norm"}, weights, 0x1p18, {-44});
    list.add_absolute({simd_estimates, "least_l1_norm"}, lead, 0x1p18, {-44});
  }

  const Claim end{"end of the line", without_t, line_end, start_near_plane};
  const Input starts_on_triangle{{0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0}};
  list.add({"detail/line_end.hpp", "share_rounded_off"}, end, 4);
  list.add_absolute({"detail/line_end.hpp", "underflow"}, end, 2, {10, starts_on_triangle});
}

}  // namespace plumbline::error_bounds

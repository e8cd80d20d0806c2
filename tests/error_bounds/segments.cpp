// Two segments, and the capsules around them. The input is their four ends, and then two radii.

#include <algorithm>

#include "plumbline/detail/quick_segment.hpp"
#include "tests/error_bounds/measurement.hpp"
#include "tests/error_bounds/simd_paths.hpp"

namespace plumbline::error_bounds {
namespace {

using namespace detail;

constexpr std::size_t without_radii = 12;
constexpr std::size_t with_radii = 14;

/// Segments that are nearly parallel, or that nearly cross.
void align(Input& input, float share) {
  const Vec3 p = input.point(1) - input.point(0);
  const Vec3 on_p = input.point(0) + p * share;
  input.set_point(3,
                  share < 0.5F ? input.point(2) + p * (4 * share) : on_p + (on_p - input.point(2)));
}

/// The nearest number from 0 to 1 to the quotient, or 0 if both parts are zero.
Big clamped_quotient(const Big& over, const Big& under) {
  if (over.sign() <= 0) return 0;
  return over < under ? over / under : 1;
}

/// The exact closest points.
std::array<BigVector, 2> closest_points(const Input& input) {
  const BigVector p1 = exact(input.point(0)), q1 = exact(input.point(2));
  const BigVector p = exact(input.point(1)) - p1, q = exact(input.point(3)) - q1, w = q1 - p1;
  const BigVector normal = cross(p, q);
  const Big on_lines = clamped_quotient(dot(cross(w, q), normal), dot(normal, normal));
  const Big t = clamped_quotient(dot(p, q) * on_lines - dot(w, q), dot(q, q));
  const Big s = clamped_quotient(dot(p, q) * t + dot(w, p), dot(p, p));
  return {p1 + p * s, q1 + q * t};
}

Sample closest(const Input& input) {
  const ClosestPair pair =
      closest_pair(input.point(0), input.point(1), input.point(2), input.point(3));
  if (!(pair.determinant > 0)) return {};
  const auto [on_p, on_q] = closest_points(input);
  return worse(compare({lane_of(pair.points, 0), pair.error}, on_p),
               compare({lane_of(pair.points, 1), pair.error}, on_q));
}

/// How much of its margin the worse end of the range has lost. A poor guess only adds to the
/// margin.
Sample capsules(decltype(SimdPath::capsule_gap) gap_of, const Input& input) {
  const Capsule first{input.point(0), input.point(1), std::abs(input.numbers[12])};
  const Capsule second{input.point(2), input.point(3), std::abs(input.numbers[13])};
  const CapsuleGap gap = input.run([&] { return gap_of(first, second); });
  if (!std::isfinite(gap.margin)) return {};
  if (!std::isfinite(gap.least + gap.most)) return compare(gap.least + gap.most, 0, gap.margin);
  const auto [on_p, on_q] = closest_points(input);
  Big distance = length_squared(on_p - on_q);
  // Radii that are far too large have a larger error, which cannot change the answer.
  if (gap.squared_radius_sum <= 2 * gap.most) {
    distance = distance + gap.squared_radius_sum - square(Big(first.radius) + second.radius);
  }
  const Big left = std::min(distance - gap.least, gap.most - distance);
  return sample_of(std::max(gap.margin - left, Big()), gap.margin);
}

}  // namespace

void add_segments(Measurements& list) {
  list.add({"detail/quick_segment.hpp", "error_per_size"},
           {"closest points", without_radii, closest, align}, 32);
  list.add({"detail/quick_capsule.hpp", "margin_per_size"},
           {"capsule gap", with_radii,
            std::bind_front(capsules,
                            [](const Capsule& a, const Capsule& b) { return gap_between(a, b); }),
            align},
           128);
  for (const SimdPath& path : simd_paths()) {
    const Claim gap{"capsule gap", with_radii, std::bind_front(capsules, path.capsule_gap), align,
                    path.name};
    list.add_in_both_modes({simd_estimates, "margin_per_size"}, gap, 128);
    list.add_absolute({simd_estimates, "gap_underflow"}, gap, 32, {-63});
  }
}

}  // namespace plumbline::error_bounds

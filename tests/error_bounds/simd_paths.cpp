// Highway compiles this file once for each instruction set, as it does the library's filters.

#include "tests/error_bounds/simd_paths.hpp"

#ifndef PLUMBLINE_HIGHWAY

std::vector<plumbline::error_bounds::SimdPath> plumbline::error_bounds::simd_paths() { return {}; }

#else

// The targets, and the test for real lanes below, are those of simd_filters_highway.cpp.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tests/error_bounds/simd_paths.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128 || !HWY_HAVE_FLOAT64 || HWY_HAVE_SCALABLE

namespace plumbline::error_bounds::HWY_NAMESPACE {
SimdPath target_path() { return {}; }
}  // namespace plumbline::error_bounds::HWY_NAMESPACE

#else

#include "plumbline/detail/contact_lanes.hpp"
#include "plumbline/detail/simd_estimates.hpp"

HWY_BEFORE_NAMESPACE();
namespace plumbline::error_bounds::HWY_NAMESPACE {
namespace {

namespace lanes = detail::HWY_NAMESPACE;
using namespace lanes::simd;

/// A batch of one shape, of N floats, in every lane.
template <std::size_t N>
struct Repeated {
  std::array<std::array<float, detail::simd_group>, N> arrays{};
  detail::Columns<N> columns{};

  template <class Shape>
  explicit Repeated(const Shape& shape) {
    const auto numbers = std::bit_cast<std::array<float, N>>(shape);
    for (std::size_t k = 0; k < N; ++k) {
      arrays[k].fill(numbers[k]);
      columns[k] = arrays[k].data();
    }
  }
};

float first(Floats v) { return hn::GetLane(v); }

SimdCrossing crossing(const detail::LineQuery& line, const std::array<Vec3, 3>& corners) {
  const TriangleWeights weights = weights_of(line, Repeated<9>(corners).columns, 0);
  const Estimate lead = lead_over(line.start, weights);
  return {hn::AllTrue(Tag{}, weights.in_range),
          first(weights.facing),
          {{first(weights.at_a), first(weights.at_b), first(weights.at_c)}, first(weights.error)},
          {first(lead.value), first(lead.error)}};
}

SimdSphereGap sphere_gap(const Sphere& a, const Sphere& b) {
  const SphereGap gap = gap_between(all(a.center), all(b.center), all(a.radius) + all(b.radius));
  return {first(gap.distance), first(gap.limit), first(gap.margin)};
}

detail::Bounded<float> height(const HalfSpace& half, const Bounds& box) {
  Frustum frustum;
  frustum.planes.fill(half);
  const Repeated<6> boxes(box);
  const Culler culler(frustum, boxes.columns);
  const Floats extent = extent_of(all(box.min), all(box.max));
  const Estimate estimate = height_over(culler.sides[0], extent, 0);
  const bool in_range = first(extent) < culler.greatest_extent;
  return {first(estimate.value), in_range ? first(estimate.error) : infinity};
}

detail::CapsuleGap capsule_gap(const Capsule& a, const Capsule& b) {
  const SegmentGap gap = gap_between(a, Repeated<7>(b).columns, 0);
  const bool in_range = hn::AllTrue(Tag{}, gap.in_range);
  return {first(gap.least), first(gap.most), in_range ? first(gap.margin) : infinity,
          first(gap.limit)};
}

detail::ContactSquares contact_squares(const Sphere& a, const Sphere& b) {
  return lanes::separation_of(lanes::load(a), lanes::load_as_other(b)).squared;
}

}  // namespace

SimdPath target_path() {
  return {hwy::TargetName(HWY_TARGET), crossing, sphere_gap, height, capsule_gap, contact_squares};
}

}  // namespace plumbline::error_bounds::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

#if HWY_ONCE
namespace plumbline::error_bounds {

HWY_EXPORT(target_path);

std::vector<SimdPath> simd_paths() {
  std::vector<SimdPath> paths;
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    const SimdPath path = HWY_DYNAMIC_DISPATCH(target_path)();
    if (path.name == hwy::TargetName(target)) paths.push_back(path);
  }
  hwy::SetSupportedTargetsForTest(0);
  return paths;
}

}  // namespace plumbline::error_bounds
#endif

#endif

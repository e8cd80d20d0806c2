#pragma once

// The library's SIMD estimates for one shape, on each instruction set that this CPU has.

#include <string>
#include <vector>

#include "plumbline/detail/bounded.hpp"
#include "plumbline/detail/kernels.hpp"
#include "plumbline/detail/quick_capsule.hpp"
#include "plumbline/detail/quick_contact.hpp"

namespace plumbline::error_bounds {

/// The file whose bounds only these paths use.
inline constexpr const char* simd_estimates = "detail/simd_estimates.hpp";

struct SimdCrossing {
  bool in_range;
  float facing;
  detail::Bounded<std::array<float, 3>, float> weights;
  detail::Bounded<float> lead;  ///< Over the line's `start`.
};

struct SimdSphereGap {
  float distance;
  float limit;
  float margin;
};

/// For input out of a filter's range, `height` and `capsule_gap` give an infinite bound.
struct SimdPath {
  std::string name;
  SimdCrossing (*crossing)(const detail::LineQuery&, const std::array<Vec3, 3>& corners);
  SimdSphereGap (*sphere_gap)(const Sphere&, const Sphere&);
  detail::Bounded<float> (*height)(const HalfSpace&, const Bounds&);
  detail::CapsuleGap (*capsule_gap)(const Capsule&, const Capsule&);
  detail::ContactSquares (*contact_squares)(const Sphere&, const Sphere&);
};

/// None in a build without Highway.
std::vector<SimdPath> simd_paths();

}  // namespace plumbline::error_bounds

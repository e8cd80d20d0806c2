#pragma once

// The queries that have a scalar and a SIMD form, and the choice between them.

#include <atomic>
#include <cstddef>
#include <string_view>

#include "plumbline/contact.hpp"
#include "plumbline/detail/simd_filters.hpp"

namespace plumbline::detail {

/// MOTION-1 on one axis.
using Advance = void (*)(float* positions, const float* velocities, std::size_t count,
                         float dt) noexcept;

void advance_scalar(float* positions, const float* velocities, std::size_t count,
                    float dt) noexcept;

/// The forms for one instruction set.
struct Kernels {
  std::string_view path;
  Contact (*sphere_vs_sphere)(const Sphere&, const Sphere&) noexcept;
  Contact (*sphere_vs_box)(const Sphere&, const Bounds&) noexcept;
  Advance advance;
  SimdFilters filters{};
};

inline constexpr Kernels scalar_kernels{"scalar", sphere_vs_sphere_scalar, sphere_vs_box_scalar,
                                        advance_scalar};

/// For the best instruction set that Highway allows. The build defines it in kernels_highway.cpp or
/// in kernels_scalar.cpp.
Kernels choose_kernels() noexcept;

/// Chosen once, as the program starts, since Highway's own dispatch or a guarded static would cost
/// as much as a contact. A call from an earlier initializer runs the scalar references.
extern std::atomic<const Kernels*> active_kernels;

inline const Kernels& kernels() noexcept { return *active_kernels.load(std::memory_order_acquire); }

/// CONTACT-7 and CONTACT-8, for input in the domain with the centre in the box.
Contact leave_by_nearest_face(const Sphere& sphere, const Bounds& box) noexcept;

}  // namespace plumbline::detail

// Highway 1.0.3 refuses to compile if the compiler's flags imply this target and nothing asks for
// it, as with -march=native from Ice Lake and Zen 4 on. So include this header before Highway's.
#if defined(__AVX512VBMI2__) && !defined(HWY_WANT_AVX3_DL)
#define HWY_WANT_AVX3_DL
#endif

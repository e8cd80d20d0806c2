#pragma once

#include <string_view>

namespace plumbline {

/// The instruction set that sphere_vs_sphere, sphere_vs_box, integrate and the batch queries use on
/// this CPU: a name of Highway's, such as "AVX2" or "NEON", or "scalar" where they run their scalar
/// references. Every path returns the same bits. CONTACT-11, MOTION-3.
std::string_view simd_path() noexcept;

/// Whether simd_path() is not "scalar". It is false in a library built without Highway.
bool simd_supported() noexcept;

}  // namespace plumbline

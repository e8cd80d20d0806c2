#pragma once

#include <span>

namespace plumbline {

/// One step in place: each coordinate p, with its velocity v, becomes p + v·dt, as a rounded
/// product and then a rounded sum. Runs on simd_path(). MOTION-1, MOTION-3.
///
/// The arrays may have any length and alignment. Those written to must not overlap any other.
/// If their lengths differ nothing is changed: this throws std::invalid_argument, and the try_ form
/// returns false. MOTION-2.
void integrate(std::span<float> px, std::span<float> py, std::span<float> pz,
               std::span<const float> vx, std::span<const float> vy, std::span<const float> vz,
               float dt);
[[nodiscard]] bool try_integrate(std::span<float> px, std::span<float> py, std::span<float> pz,
                                 std::span<const float> vx, std::span<const float> vy,
                                 std::span<const float> vz, float dt) noexcept;

/// The scalar reference, which gives the same bits. MOTION-3.
void integrate_scalar(std::span<float> px, std::span<float> py, std::span<float> pz,
                      std::span<const float> vx, std::span<const float> vy,
                      std::span<const float> vz, float dt);
[[nodiscard]] bool try_integrate_scalar(std::span<float> px, std::span<float> py,
                                        std::span<float> pz, std::span<const float> vx,
                                        std::span<const float> vy, std::span<const float> vz,
                                        float dt) noexcept;

}  // namespace plumbline

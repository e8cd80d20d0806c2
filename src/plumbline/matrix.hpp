#pragma once

#include <array>
#include <cstddef>
#include <span>

namespace plumbline {

/// A 4 × 4 matrix that takes a point to its clip coordinates, such as a projection times a view.
/// The default is the identity.
struct Matrix4 {
  /// The last holds the translation. DirectX, which puts vectors on the left, calls these rows.
  std::array<std::array<float, 4>, 4> columns{
      {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};

  /// From one column after another. That is the order in memory of glm::mat4 and XMFLOAT4X4.
  static constexpr Matrix4 from(std::span<const float, 16> numbers) noexcept {
    Matrix4 matrix;
    for (std::size_t i = 0; i < numbers.size(); ++i) matrix.columns[i / 4][i % 4] = numbers[i];
    return matrix;
  }

  /// IEEE equality of the 16 numbers.
  friend constexpr bool operator==(const Matrix4&, const Matrix4&) noexcept = default;
};

/// The depths that a projection gives to its near and far planes. FRUSTUM-10.
enum class DepthRange {
  minus_one_to_one,  ///< OpenGL.
  zero_to_one,       ///< Direct3D, Metal, Vulkan and WebGPU.
  one_to_zero,       ///< Reversed depth.
};

}  // namespace plumbline

#pragma once

// Formulas that end in the three columns x, y and z of a basis. See evaluate.hpp.

#include "plumbline/detail/evaluate.hpp"

namespace plumbline::detail {

inline constexpr auto determinant = [](const auto& x, const auto& y, const auto& z) {
  return dot(x, cross(y, z));
};

/// The inverse transpose applied to `n`, times the determinant.
inline constexpr auto scaled_normal = [](const auto& n, const auto& x, const auto& y,
                                         const auto& z) {
  return cross(y, z) * n.x + cross(z, x) * n.y + cross(x, y) * n.z;
};

}  // namespace plumbline::detail

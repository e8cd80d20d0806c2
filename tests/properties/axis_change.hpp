#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "conform/operations/wire_type.hpp"

namespace plumbline::conform::testing {

/// A permutation of the axes that may also mirror some: one of the 48 symmetries of a cube.
struct AxisChange {
  std::array<std::size_t, 3> target{0, 1, 2};  ///< The axis to which each goes.
  std::array<double, 3> sign{1, 1, 1};         ///< -1 for each that is mirrored on the way.

  AxisChange inverse() const;
  bool mirrors() const;

  /// Whether it takes X, Y and Z to axes in the same cyclic order.
  bool is_cyclic() const;

  /// Whether it keeps right-handed things right-handed.
  bool is_rotation() const;

  /// Changes each part of `value` as its declared Meaning says. Nothing is rounded.
  void apply(Value& value, const WireType& type) const;

  /// Where X, Y and Z go, such as "+y, -x, +z".
  std::string to_string() const;
};

/// All but the identity.
std::vector<AxisChange> axis_changes();

}  // namespace plumbline::conform::testing

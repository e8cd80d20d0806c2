#pragma once

#include "conform/operations/layout.hpp"

namespace plumbline::conform {

/// A box as Unity, PlayCanvas and most physics engines store it (WIRE-17).
template <class Vector>
struct CenteredBoxOf {
  Vector center;
  Vector half_size;
};

template <class Vector>
struct Layout<CenteredBoxOf<Vector>> {
  using Centered = CenteredBoxOf<Vector>;
  static constexpr std::string_view name = "centered_box";
  static constexpr std::tuple members{member("center", &Centered::center, Meaning::position),
                                      member("half_size", &Centered::half_size, Meaning::length)};
};

}  // namespace plumbline::conform

#pragma once

// FRUSTUM-13, which is no operation: a picking ray against the line through two exact points.

#include <cstdint>

#include "fuzz/harnesses.hpp"
#include "oracle/exact_vector.hpp"
#include "plumbline/picking.hpp"

namespace plumbline::fuzz {

/// The point `scaled` / `scale`. With a scale of zero or less, it is beyond every distance.
struct ScaledPoint {
  oracle::Vector scaled;
  oracle::Exact scale = 1;
};

/// A point of a viewport of 2 by 4, or beside it, and its clip coordinates over w.
struct Pick {
  explicit Pick(std::uint8_t choice);

  ScreenPoint screen;
  double x;
  double y;
};

/// Whether the ray is the one from `start` to `end`, within ACCURACY-7. `size` counts toward S.
bool is_ray_between(const PickingRay& ray, const ScaledPoint& start, const ScaledPoint& end,
                    double size);

/// Checks the ray of a matrix, which a case of frustum.from_matrix gives.
void pick_by_matrix(Input input);

}  // namespace plumbline::fuzz

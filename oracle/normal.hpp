#pragma once

#include <algorithm>

#include "oracle/ruling.hpp"

namespace plumbline::oracle {

/// How far a claimed unit normal is from right, in units (JUDGE-4). Its length is judged at S = 1.
/// Its angle to the unit vector `right` counts times `lever`: the length across which a movement of
/// the input turns the right normal.
inline double normal_error(const Point& given, const Point& right, double lever, double scale) {
  const double size = length(given);
  const double length_error = units(size - 1, 1);
  if (size == 0 || right == Point{}) return length_error;
  return std::max(length_error, units(length(given / size - right) * lever, scale));
}

}  // namespace plumbline::oracle

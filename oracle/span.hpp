#pragma once

#include "oracle/difference.hpp"

namespace plumbline::oracle::minkowski {

/// The point, the line or the plane through a feature, exactly. The foot on it of `origin` + x has
/// the weights u = `to_u`·x / `measure` and v = `to_v`·x / `measure`.
struct Span {
  Span(const Difference& difference, const Feature& feature)
      : dimension(feature.dimension), origin(difference.exact(feature.origin)) {
    if (dimension == 0) return;
    first = difference.exact(feature.first) - origin;
    if (dimension == 2) {
      second = difference.exact(feature.second) - origin;
      normal = cross(first, second);
    }
    measure = squared(dimension == 2 ? normal : first);
  }

  Vector to_u() const { return dimension == 2 ? cross(second, normal) : first; }
  Vector to_v() const { return cross(normal, first); }

  /// For a point or a line: from the foot of `origin` + x to that point, times `measure`.
  Vector from_foot(const Vector& x) const {
    return dimension == 0 ? x : x * measure - first * dot(first, x);
  }

  int dimension;
  Vector origin;
  Vector first;
  Vector second;
  Vector normal;
  Exact measure = 1;  ///< Zero if the feature is degenerate.
};

}  // namespace plumbline::oracle::minkowski

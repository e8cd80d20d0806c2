#pragma once

// The convex shapes as lists of points, for the witness. The library gives their depths, and it
// shares no code with the oracle.

#include <vector>

#include "tests/nearby/witness.hpp"

namespace plumbline::conform::nearby {

/// SHAPE-2.
Vec turned_by(const Value& quat, Vec v);

std::vector<Vec> corners_between(Vec low, Vec high);

/// All that is within `radius` of the hull of `points`.
struct Solid {
  std::vector<Vec> points;
  Real radius = 0;
  Real scale = 0;  ///< Its share of S.

  /// One of the five shapes, or a bounds, which is taken the right way out.
  static Solid of_argument(const Trial& trial, std::size_t index);
  static Solid of_point(Vec point) { return {{point}}; }

  Solid moved(Vec shift) const;
  Solid swept(Vec travel) const;
  Solid core() const { return {points}; }

  /// The greatest `normal`·p.
  Real reach(Vec normal) const;

  /// The longest line in it.
  Real diameter() const;
};

/// The depth of an overlap, or minus the distance. The points are rounded to binary32 first, which
/// costs a few units.
Real depth_of(const Solid& a, const Solid& b);

inline Real height_over(const Solid& solid, Vec point) {
  return -depth_of(Solid::of_point(point), solid);
}

Vec nearest_on_core(const Solid& solid, Vec point);

}  // namespace plumbline::conform::nearby

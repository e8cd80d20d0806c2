#pragma once

// What boxes share, in either layout.

#include <algorithm>
#include <cmath>
#include <limits>

#include "oracle/answers.hpp"
#include "oracle/binary32.hpp"
#include "oracle/ruling.hpp"

namespace plumbline::oracle {

template <class PerAxis>
Vec3 on_each_axis(PerAxis value) {
  return {value(std::size_t{0}), value(std::size_t{1}), value(std::size_t{2})};
}

inline Vec3 least(const Vec3& a, const Vec3& b) {
  return on_each_axis([&](std::size_t i) { return std::min(a[i], b[i]); });
}

inline Vec3 greatest(const Vec3& a, const Vec3& b) {
  return on_each_axis([&](std::size_t i) { return std::max(a[i], b[i]); });
}

/// The widest gap between two corners on any axis; negative if `high` is above `low` on all.
inline double inversion(const Point& low, const Point& high) {
  return std::max({low.x - high.x, low.y - high.y, low.z - high.z});
}

/// An engine's box with its corners rounded, as those of its inputs were.
inline CornerBox in_binary32(const CornerBox& box) {
  return {on_each_axis([&](std::size_t i) { return nearest_binary32(box.min[i]); }),
          on_each_axis([&](std::size_t i) { return nearest_binary32(box.max[i]); })};
}

inline Point ceiling_in_binary32(Point corner) {
  for (std::size_t i = 0; i < 3; ++i) {
    const float nearest = nearest_binary32(corner[i]);
    corner[i] = nearest < corner[i]
                    ? std::nextafter(nearest, std::numeric_limits<float>::infinity())
                    : nearest;
  }
  return corner;
}

/// An engine's box with its corners rounded outward, which leaves binary32 ones as they are.
inline CornerBox rounded_outward(const CornerBox& box) {
  return {-ceiling_in_binary32(-box.min), ceiling_in_binary32(box.max)};
}

/// `extent`, less four steps of a double all round, which an engine that works in doubles may lose.
inline CornerBox less_doubles_rounding(const CornerBox& extent, double scale) {
  const Point spare = Point(1, 1, 1) * (0x1p-50 * scale);
  return {extent.min + spare, extent.max - spare};
}

/// How far `inner` sticks out of `outer`.
inline double shortfall_of(const CornerBox& outer, const CornerBox& inner) {
  return std::max(inversion(outer.min, inner.min), inversion(inner.max, outer.max));
}

/// Adds a breach of LAW-1, unless `given` reaches all round `inner`.
inline void add_enclosure(Deviations& deviations, const CornerBox& given, const CornerBox& inner,
                          double scale, const Conventions& conventions) {
  const double short_by = shortfall_of(given, inner);
  if (short_by > 0) {
    Deviation& breach = deviations.emplace_back(broken_law("LAW-1", units(short_by, scale)));
    if (conventions.aabb_rounding == BoxRounding::any) breach.excusable = Excusable::always;
  }
}

/// The largest difference between the corners of two boxes, in units.
inline double corner_error(const CornerBox& given, const CornerBox& right, double scale) {
  double worst = 0;
  for (std::size_t i = 0; i < 3; ++i) {
    worst = std::max({worst, units(given.min[i] - right.min[i], scale),
                      units(given.max[i] - right.max[i], scale)});
  }
  return worst;
}

}  // namespace plumbline::oracle

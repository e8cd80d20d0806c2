#pragma once

#include "oracle/difference.hpp"

namespace plumbline::oracle::minkowski {

/// The least extent of two shapes (spec/collision.md): their depth, or minus their distance.
class Separation {
 public:
  /// Keeps a reference to `difference`.
  explicit Separation(const Difference& difference);

  /// Exact, and never lost to underflow: positive for an overlap, and zero where they only touch.
  double depth() const { return depth_; }

  bool meets(Touching touching = Touching::overlap) const {
    return depth_ > 0 || (depth_ == 0 && touching == Touching::overlap);
  }

  /// Whether the depths are the same, exactly. The shapes must have the same radii.
  bool is_as_deep_as(const Separation& other) const {
    return nearest_.level == other.nearest_.level;
  }

  /// A unit vector that has this extent, and the closest or the deepest points that go with it.
  Point normal() const { return unit(nearest_.axis); }
  Point point_a(const Point& normal) const;
  Point point_b(const Point& normal) const;

  /// The point of the difference's surface that is nearest to the origin.
  struct Nearest {
    Place place;
    Vector axis;     ///< Outward there.
    Fraction level;  ///< The square of its distance; negative if the origin is outside.
  };

 private:
  const Difference& difference_;
  Nearest nearest_;
  double depth_;
};

/// The least extent of `a`, swept, and `b`.
inline double depth_of(const Body& a, const Body& b, const Sweep& sweep = {}) {
  const Difference difference(a, b, sweep);
  return Separation(difference).depth();
}

}  // namespace plumbline::oracle::minkowski

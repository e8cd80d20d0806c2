#pragma once

// Bounds in doubles on what a query can find in a triangle or a cell.
//
// Each comes from the shadows of the two on some axes. Any unit vector gives a true bound, so an
// axis that is badly computed only gives a weaker one. All that must be right is a few dot
// products, and each shadow is widened by far more than they can round.

#include <array>
#include <cstddef>

#include "oracle/mesh_tree.hpp"
#include "oracle/shape.hpp"

namespace plumbline::oracle::mesh {

/// A box of zero to three dimensions that is grown by a radius, and moves.
class Probe {
 public:
  explicit Probe(const Point& center, double radius = 0);

  /// A triangle or a hull is taken as the box around it. Throws as a Body does.
  static Probe of(const Shape& shape);

  /// The same, moved by t·`motion` for t from `start` to `end`. Both are finite and not negative.
  Probe moving(const Point& motion, double start, double end) const;

  /// No later than it first meets the target. Unbounded only if it never does.
  double earliest(const Cell& target) const;
  double earliest(const Triangle& target) const;

  /// No less than the depth of the target and all that the probe passes through, or than minus
  /// their distance.
  double deepest(const Cell& target) const;
  double deepest(const Triangle& target) const;

  /// No more than that distance, and not negative.
  template <class Target>
  double least_gap(const Target& target) const {
    return std::max(0.0, -deepest(target));
  }

 private:
  struct Side {
    Point axis;  ///< A unit vector, across the other sides.
    double half;
  };

  /// How far along an axis the probe may move from `center_`, and have the shadows overlap.
  struct Window {
    double low;
    double high;
  };

  template <class Target>
  Window window(const Target& target, const Point& axis, double margin) const;

  /// Calls `use` with the axes that can part flat sides, until it returns false.
  template <class Target, class Use>
  bool with_each_axis(const Target& target, const Use& use) const;

  /// Roughly the shortest vector from the target to the box, at a time from `start` to `end`.
  template <class Target>
  Point way_from(const Target& target, double start, double end) const;

  template <class Target>
  double earliest_in(const Target& target) const;

  template <class Target>
  double deepest_in(const Target& target) const;

  Point center_;
  double radius_;
  double size_;  ///< No coordinate of the probe is larger before it moves.
  std::array<Side, 3> sides_{};
  std::size_t side_count_ = 0;
  Point motion_;
  double start_ = 0;
  double end_ = 0;
};

}  // namespace plumbline::oracle::mesh

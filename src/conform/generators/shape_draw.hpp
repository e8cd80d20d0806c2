#pragma once

#include <cstddef>
#include <vector>

#include "conform/generators/draw.hpp"
#include "conform/generators/shape.hpp"
#include "conform/generators/turn.hpp"

namespace plumbline::conform::generate {

/// A Draw as the convex shapes use it. It adds rotations, and *tidy* cases: those that a person
/// would build, in quarter units and round angles. Their ties break solvers far more often than
/// random input does.
class ShapeDraw {
 public:
  /// Half of `ordinary`, `tiny` and `far` is tidy, but for a long hull.
  ShapeDraw(Draw& source, Recipe a, Recipe b, bool has_motion);

  /// Of the shapes. Where only a case's motion or quaternions are degenerate, it is `general`: a
  /// mistake about those shows only on shapes that are well apart, or well into each other.
  Style style() const { return flaw_ == Flaw::in_shapes ? draw.style() : Style::general; }

  bool has_zero_motion() const { return flaw_ == Flaw::zero_motion; }
  bool has_scaled_quaternions() const { return flaw_ == Flaw::scaled_quaternions; }
  bool is_tidy() const { return step_ > 0; }
  bool on_grid() const { return is_tidy() || draw.on_lattice(); }

  /// Whether its turns are whole, so that contacts on the lattice stay exact.
  bool is_exact() const { return draw.on_lattice() && style() != Style::general; }

  /// Where the case lies.
  Point place();

  /// A radius or a half size, above zero.
  double size();

  /// A size() with either sign. On a grid it is often zero.
  double coordinate();

  /// Not zero, and about as long as a size().
  Point vector();

  /// Between 0 and 1, and neither.
  double fraction();

  /// The nearest point of a tidy case's grid. In any other case, `point` itself.
  Point snapped(const Point& point) const;

  Turn turn();

  /// By any angle but zero.
  Turn turn_about(std::size_t axis);

  /// By an angle from 2^-21 to 2^-4.
  Turn slight_turn();

  /// The quaternion of `turn`. Only `degenerate` and `extreme` give it another length than 1.
  Quat quat_of(const Turn& turn);

  Draw& draw;
  Random& random;
  std::vector<FrustumMatrix> matrices{};  ///< Those that the case's frusta were made from.

 private:
  enum class Flaw { in_shapes, zero_motion, scaled_quaternions };

  Flaw flaw_ = Flaw::in_shapes;  ///< Of a degenerate case.
  double step_ = 0;              ///< Of a tidy case's grid.
};

}  // namespace plumbline::conform::generate

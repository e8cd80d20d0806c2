#pragma once

// What the measures and the promises of the queries on shapes share (JUDGE-14, COLLISION-10).

#include <optional>

#include "oracle/body.hpp"
#include "oracle/difference.hpp"

namespace plumbline::oracle::minkowski {

/// Gives lengths their size in units, less what a profile allows a solver.
class Ruler {
 public:
  /// `with_corners` counts the shapes that may have a margin. `converging` is the length of which
  /// the relative tolerance is a share.
  Ruler(double scale, const Conventions& conventions, int with_corners, double converging = 0);

  double scale() const { return scale_; }

  /// A length that is below zero is no error.
  double size(double excess) const { return units(beyond(excess, allowed_), scale_); }

  /// For a decision that is right once the shapes move by `distance`.
  Margin margin(double distance) const { return {units(beyond(distance, fixed_), scale_)}; }

  /// A solver that has a margin or a tolerance cannot be held to a strict case.
  Deviation decided(Deviation deviation) const {
    if (fixed_ > 0) deviation.excusable = Excusable::always;
    return deviation;
  }

  Deviation wrong(bool claimed, Clause clause, double distance) const {
    return decided(wrong_decision(claimed, clause, margin(distance)));
  }

  /// A path that only touches a shape may be moved to meet it later. A strict case may not be
  /// moved, so there a `delay` that no slack could cover is a wrong decision (JUDGE-8).
  Deviation late(Clause clause, double delay, double lateness) const {
    if (!(units(delay, scale_) > greatest_slack)) return off(clause, size(lateness));
    return decided(wrong_choice(clause, margin(lateness)));
  }

 private:
  /// A share. An engine computes with its margin, however small the shapes are, and so rounds at
  /// that size too. This is a solver's slack there.
  static constexpr double rounding_of_allowance = 0x1p-14;

  /// NaN stays NaN, and so has no size.
  static double beyond(double excess, double allowed) {
    const double excused = allowed * (1 + rounding_of_allowance);
    return excess <= excused ? 0 : excess - excused;
  }

  double scale_;
  double fixed_;
  double allowed_;
};

inline int with_corners(const Body& a, const Body& b) {
  return (a.has_corners() ? 1 : 0) + (b.has_corners() ? 1 : 0);
}

/// How far a claimed point is outside a shape; negative inside it.
inline double outside(const Body& body, const Point& point) {
  return is_sizable(point) ? body.height_of(point) : unbounded;
}

/// A normal's length against 1, in units at S = 1.
inline double length_error(const Point& normal) { return units(length(normal) - 1, 1); }

/// A claimed normal at unit length, if it has a direction.
inline std::optional<Point> direction_of(const Point& normal) {
  if (!is_sizable(normal) || length(normal) == 0) return std::nullopt;
  return normal / length(normal);
}

/// Turns a pair's normal from the spec's direction to the engine's, or back.
inline Point as_declared(const Point& normal, const Conventions& conventions) {
  return conventions.contact_normal == ContactNormal::a_to_b ? Point{} - normal : normal;
}

/// The length that an error of 1 in t stands for. Without motion, t is judged at S = 1.
inline double speed_of(const Point& motion, double scale) {
  return motion == Point{} ? std::max(scale, 0x1p-126) : length(motion);
}

/// E(n), with `a` moved by `shift`.
inline double extent_of(const Body& a, const Body& b, const Point& shift, const Point& normal) {
  return b.support(normal) + a.support(-normal) - dot(normal, shift);
}

/// How badly a unit vector parts two shapes whose least extent is `depth` once `a` has moved by
/// `shift`. `a` moves on along it by `depth` + `scale`, and the gap should then be `scale`.
double shortfall(const Body& a, const Body& b, const Point& shift, const Point& normal,
                 double depth, double scale);

/// COLLISION-10: the error that each condition of the library's points and normals may have.
inline constexpr double promised_units = 16;

/// How far a length exceeds zero, as a share of what COLLISION-10 allows.
inline double share_of_condition(double excess, double scale) {
  return excess <= 0 ? 0 : units(excess, scale) / promised_units;
}

/// How far `point` is from being in `b` and, less `offset`, in `a`. Where a coordinate is infinite,
/// it has the value that suits this best, of those that it stands for (ACCURACY-8).
double outside_either(const Body& a, const Body& b, const Point& point, const Point& offset);

}  // namespace plumbline::oracle::minkowski

#pragma once

#include <array>
#include <vector>

#include "conform/generators/family.hpp"
#include "conform/generators/random.hpp"
#include "oracle/point.hpp"
#include "plumbline/plane.hpp"

namespace plumbline::conform {

using oracle::Point;

/// How a generator is asked to arrange its shapes.
enum class Style {
  general,  ///< Well shaped, and at no special place.
  contact,  ///< On the boundary of a decision: exactly so on a lattice, or else as rounding allows.
  cutoff,   ///< At one of the operation's tolerances. Like `contact` where there is none.
  degenerate,  ///< Zero lengths, areas and directions; equal points.
  sliver,      ///< Thin shapes and shallow angles.
};

/// The raw material of one case. A family is a style and a frame: where the case lies, how large
/// it is, and whether it is on a lattice. A generator attends to the style, and gets the frame by
/// taking its points and lengths from here.
///
/// On a lattice, sums of what is drawn, and their multiples by fraction() and small integers, are
/// exact in binary32. The `decimal` family's lattice of tenths is the exception, on purpose.
class Draw {
 public:
  Draw(Family family, Random& source);

  Style style() const { return style_; }
  Family family() const { return family_; }
  bool on_lattice() const { return step_ > 0; }

  /// Whether the style is `contact` or `cutoff`.
  bool wants_contact() const { return style_ == Style::contact || style_ == Style::cutoff; }

  Point point();

  /// Above zero.
  double length();

  /// A displacement that is not zero.
  Point offset();

  /// An offset() whose sine to the plane across `normal` is at least `least_sine`.
  Point offset_leaving(const Point& normal);

  /// An offset() whose sine to the line along `direction` is at least `least_sine`.
  Point offset_across(const Point& direction);

  /// Three offsets at right angles, each of length `size`; exactly so on a lattice.
  struct Tripod {
    std::array<Point, 3> legs;
    double size;
  };
  Tripod tripod();

  /// Between 0 and 1, and neither.
  double fraction();

  /// A small ratio, for a shallow angle or a thin shape: 2^-22 to 2^-5.
  double slight();

  /// `tolerance`, or from a quarter of it to ten times it.
  double around(double tolerance);

  /// A uniformly random unit vector.
  Point unit();

  /// `v` as an engine is usually given a direction: of unit length, or now and then of another.
  /// A lattice keeps its exact directions, at any length.
  Vec3 direction(const Point& v);

  /// The plane through `point` across `normal`, whose normal has unit length unless that would
  /// spoil a lattice's exactness.
  Plane plane(const Point& normal, const Point& point);

  /// Three corners whose least height is at least an eighth of the longest edge or so, unless the
  /// style is `sliver` or the family `mixed`.
  std::array<Point, 3> triangle();

  /// Call it before drawing again because binary32 could not hold what was drawn. At the ends of
  /// the range nothing may fit, so the frame then moves to another scale.
  void reject();

  /// What "well shaped" means for an angle: about 15 degrees.
  static constexpr double least_sine = 0.25;

  Random& random;

 private:
  void choose_lattice();
  void choose_extreme_scale();
  Point lattice_vector();

  Family family_;
  Style style_ = Style::general;
  Point origin_;
  double scale_ = 1;  ///< Lengths are from a half to eight times this.
  double step_ = 0;   ///< Of the lattice, if there is one.
  int steps_ = 0;     ///< How far the lattice reaches.
  int rejected_ = 0;
};

/// The nearest binary32 values.
float rounded(double value);
Vec3 rounded(const Point& point);
std::vector<Vec3> rounded(const std::vector<Point>& points);

/// `v` at unit length; zero stays zero.
Point normalized(const Point& v);

}  // namespace plumbline::conform

#pragma once

// Exact squared distances between points, segments and triangles, any of which may be degenerate.

#include <array>

#include "oracle/exact_vector.hpp"

namespace plumbline::oracle {

/// The points `from` + t·`step`, for t from 0 to 1.
struct Segment {
  Vector from;
  Vector step;

  static Segment between(const Vector& start, const Vector& end) { return {start, end - start}; }
  static Segment between(const Point& start, const Point& end) {
    return between(Vector(start), Vector(end));
  }

  /// For any t, on the segment or not.
  Vector at(const Exact& t) const { return from + step * t; }
  Point point_at(const Fraction& t) const;
  Vector to() const { return from + step; }
};

using ExactTriangle = std::array<Vector, 3>;

/// (b - a) × (c - a).
Vector normal_of(const ExactTriangle& triangle);

/// The t of the point of the line nearest to `point`; zero if the segment is a point.
Fraction line_parameter(const Vector& point, const Segment& line);

/// The same, for the point of the segment.
Fraction segment_parameter(const Vector& point, const Segment& segment);

Fraction squared_distance_to_line(const Vector& point, const Segment& line);
Fraction squared_distance(const Vector& point, const Segment& segment);
Fraction squared_distance(const Vector& point, const ExactTriangle& triangle);
Fraction squared_distance(const Segment& segment, const ExactTriangle& triangle);

/// A closest pair: p at s, and q at t.
struct Approach {
  Fraction s;
  Fraction t;
  Fraction squared_distance;
};

/// Of several closest pairs, the one with the least s.
Approach closest_approach(const Segment& p, const Segment& q);

}  // namespace plumbline::oracle

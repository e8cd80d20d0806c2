#pragma once

// What the queries on rays and segments share.

#include <optional>

#include "oracle/answers.hpp"
#include "oracle/distance.hpp"
#include "oracle/ruling.hpp"

namespace plumbline::oracle {

/// A ray or a segment.
struct Path {
  Segment line;
  bool is_ray = false;
  double scale = 0;        ///< Its share of S.
  bool both_ways = false;  ///< A ray that is taken as its whole line.

  static Path ray(const Vec3& from, const Vec3& dir);
  static Path segment(const Vec3& from, const Vec3& to);

  /// The path as an engine with these conventions takes it.
  Path under(const Conventions& conventions) const;

  /// The part from t = `first` to t = `last`. A ray has no `last`: it is cut off where it has left
  /// behind everything whose coordinates are within `extent`. A whole line has no `first` either.
  Segment part(const Exact& first, const Exact& last, double extent) const;

  /// The most that a movement of the path by one length changes dot(`normal`, step). A ray's
  /// direction moves by the same share of its length as positions do of `case_scale`.
  double sway(const Vector& normal, double case_scale) const;
};

/// The point that an engine claims, in either form.
Vector place_of(const Crossing& crossing, const Segment& line);
Vector place_of(const Entry& entry, const Segment& line);

std::optional<Point> normal_of(const Entry& entry);

}  // namespace plumbline::oracle

#pragma once

// How far apart the library's promise lets two answers be. No bound here is tuned: each follows
// from ACCURACY-7 and ACCURACY-8. NaN is close to nothing.

#include <optional>

#include "conform/operations/case.hpp"
#include "oracle/ruling.hpp"
#include "plumbline/bounds.hpp"
#include "plumbline/plane.hpp"

namespace plumbline::conform::testing {

/// S, from positions and lengths (ACCURACY-4).
using oracle::scale_of;

/// What a plane adds to S.
double offset_of(const Plane& plane);

/// The most that a number is off, where neither it nor S is above `scale`.
double number_error(double scale);

/// The same for the place of a point, whose three coordinates may each be off.
double point_error(double scale);

/// In doubles, whose rounding is far below these errors.
double distance_between(const Point& a, const Point& b);

/// Whether both can be answers for one exact value. S is `scale`, or their own size if larger.
bool is_close(double a, double b, double scale);
bool is_close(const Vec3& a, const Vec3& b, double scale);
bool is_close(const Plane& a, const Plane& b, double scale);

/// Two misses are close, and a miss is not close to a hit.
bool is_close(const std::optional<Vec3>& a, const std::optional<Vec3>& b, double scale);

/// Whether `point` can be the answer for an exact point in `box`.
bool is_nearly_in(const Vec3& point, const Bounds& box, double scale);

/// Whether `v` can be the answer for a unit vector.
bool is_nearly_unit(const Vec3& v);

/// Whether `other` is the library's own `reply` to the case, or else is as right as that must be.
/// Only answers that differ need the oracle.
bool is_the_same_reply(const Case& request, const Reply& reply, const Reply& other);

}  // namespace plumbline::conform::testing

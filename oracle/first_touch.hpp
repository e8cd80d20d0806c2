#pragma once

#include <optional>

#include "oracle/difference.hpp"

namespace plumbline::oracle::minkowski {

/// Where a moving `a` first meets `b`.
struct Touch {
  Surd time;
  Point normal;  ///< From `b` toward `a`, and not along the motion.
  Place place;   ///< Of the cores' closest points then.
};

/// What becomes of `a` as it moves by t·`motion`, for t from 0 to a limit.
struct Course {
  bool meets_at_start = false;
  std::optional<Touch> touch{};  ///< For shapes that start apart.
};

/// `a` starts at `start`·`motion`, and times count from there. `difference` is that of the shapes
/// at the start. `limit` is finite and not negative.
Course follow(const Difference& difference, const Point& motion, double start, double limit);

/// A time by which `a` has passed `b` for good, and by which it has moved only a few times the size
/// of the case. It is a power of two, or zero if `motion` is.
double time_to_pass(const Body& a, const Body& b, const Point& motion);

}  // namespace plumbline::oracle::minkowski

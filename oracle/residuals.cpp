#include "oracle/residuals.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "oracle/accuracy.hpp"
#include "oracle/separation.hpp"

namespace plumbline::oracle::minkowski {
namespace {

/// In units: what rounding a unit vector to binary32 can add to an extent.
constexpr double rounding_of_normal = 4;

/// A shape whose numbers are all smaller is nowhere near what an infinity stands for.
constexpr double near_overflow = overflow_limit / 8;

/// No shape or motion reaches this far.
constexpr double beyond_all_shapes = 0x1p131;

/// These narrow the search for a coordinate to 2^-29 of that, or 2^102: a quarter of a step.
constexpr int golden_sections = 42;

/// The least of a convex function over the infinite coordinates of `point` from `axis` on.
template <class Function>
double least_beyond_range(const Function& function, Point point, std::size_t axis) {
  if (axis == 3) return function(point);
  if (!std::isinf(point[axis])) return least_beyond_range(function, point, axis + 1);
  const double sign = std::copysign(1.0, point[axis]);
  const auto at = [&](double size) {
    point[axis] = sign * size;
    return least_beyond_range(function, point, axis + 1);
  };
  constexpr double golden = 0.6180339887498949;
  double near = overflow_limit;
  double far = beyond_all_shapes;
  double inner = near + golden * (far - near);
  double least = at(inner);
  for (int i = 0; i < golden_sections; ++i) {
    const double other = far + golden * (near - far);
    const double value = at(other);
    if (value < least) {
      far = std::exchange(inner, other);
      least = value;
    } else {
      near = std::exchange(far, other);
    }
  }
  return least;
}

}  // namespace

Ruler::Ruler(double scale, const Conventions& conventions, int with_corners, double converging)
    : scale_(scale),
      fixed_(with_corners * double{conventions.solver_margin} + conventions.solver_tolerance),
      allowed_(fixed_ + conventions.solver_relative_tolerance * converging) {}

double shortfall(const Body& a, const Body& b, const Point& shift, const Point& normal,
                 double depth, double scale) {
  // The gap is at least that across the plane, so this bounds the shortfall.
  const double detour = extent_of(a, b, shift, normal) - depth;
  if (detour <= 0 || units(detour, scale) <= rounding_of_normal) return detour;
  return scale + depth_of(a, b, Sweep::at(shift + normal * (depth + scale), 1));
}

double outside_either(const Body& a, const Body& b, const Point& point, const Point& offset) {
  if (!is_finite(point) && b.scale() < near_overflow) return unbounded;
  const auto farther = [&](const Point& each) {
    return std::max(outside(b, each), outside(a, each - offset));
  };
  return least_beyond_range(farther, point, 0);
}

}  // namespace plumbline::oracle::minkowski

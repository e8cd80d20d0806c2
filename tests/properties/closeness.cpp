#include "tests/properties/closeness.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "conform/judge/promise.hpp"

namespace plumbline::conform::testing {
namespace {

/// An infinity stands for every value from here on.
constexpr double end_of_range = 0x1p128;

double within_range(double x) { return std::clamp(x, -end_of_range, end_of_range); }

double step_at(double x) {
  return std::ldexp(1.0, std::max(std::ilogb(within_range(x)), -126) - 23);
}

bool has_nan(const Value& value) {
  bool found = false;
  for_each_real(value, [&found](double real) { found = found || std::isnan(real); });
  return found;
}

}  // namespace

double offset_of(const Plane& plane) { return oracle::magnitude_of_plane(plane.normal, plane.d); }

double number_error(double scale) { return step_at(scale) + 0x1p-40 * scale; }

double point_error(double scale) { return std::sqrt(3.0) * number_error(scale); }

double distance_between(const Point& a, const Point& b) { return oracle::length(a - b); }

bool is_close(double a, double b, double scale) {
  const double error = step_at(scale_of(a, b)) + 0x1p-40 * scale_of(a, b, scale);
  return std::abs(within_range(a) - within_range(b)) <= 2 * error;
}

bool is_close(const Vec3& a, const Vec3& b, double scale) {
  const double size = scale_of(a, b, scale);
  return is_close(a.x, b.x, size) && is_close(a.y, b.y, size) && is_close(a.z, b.z, size);
}

bool is_close(const Plane& a, const Plane& b, double scale) {
  return is_close(a.normal, b.normal, 1) && is_close(a.d, b.d, scale);
}

bool is_close(const std::optional<Vec3>& a, const std::optional<Vec3>& b, double scale) {
  return a && b ? is_close(*a, *b, scale) : a.has_value() == b.has_value();
}

bool is_nearly_in(const Vec3& point, const Bounds& box, double scale) {
  const double error = number_error(scale);
  return std::ranges::all_of(std::array{Axis::x, Axis::y, Axis::z}, [&](Axis axis) {
    const double x = within_range(point[axis]);
    return box.min[axis] - error <= x && x <= box.max[axis] + error;
  });
}

bool is_nearly_unit(const Vec3& v) { return std::abs(oracle::length(v) - 1) <= point_error(1); }

bool is_the_same_reply(const Case& request, const Reply& reply, const Reply& other) {
  const Operation& operation = *request.operation;
  if (reply.status != other.status) return false;
  const bool identical = same(reply.result, other.result);
  // Only a formula's steps can give NaN, as in AABB-3, and then the oracle must have it too.
  if (has_nan(other.result)) {
    return identical && operation.operation_class == OperationClass::formula &&
           same(other.result, ask_oracle(request).result);
  }
  if (identical || operation.operation_class == OperationClass::formula) return identical;
  // Several answers are right (DELAUNAY-8).
  if (operation.audit) return operation.audit(request.args, other.result).deviations.empty();
  const oracle::Ruling<Value> exact = operation.rule(request.args);
  return keeps_promise(operation, request.args, reply.result, exact) &&
         keeps_promise(operation, request.args, other.result, exact);
}

}  // namespace plumbline::conform::testing

#include "conform/judge/promise.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace plumbline::conform {
namespace {

/// ACCURACY-7: what the library may be off by, beyond one step, as a share of S.
constexpr double share_of_scale = 0x1p-40;

/// ACCURACY-8: an infinity stands for everything from here on.
constexpr double overflow = 0x1p128;

double step_at(double x) { return std::ldexp(1.0, std::max(std::ilogb(x), -126) - 23); }

bool close(double given, double exact, double scale) {
  const double error =
      std::isinf(given) ? overflow - (given > 0 ? exact : -exact) : std::abs(given - exact);
  return error <= step_at(exact) + share_of_scale * scale;
}

bool close(const Shape& shape, const Value& given, const Value& exact, double scale) {
  if (given.data.index() != exact.data.index()) return false;
  if (const auto* real = std::get_if<double>(&given.data)) {
    const double right = std::get<double>(exact.data);
    const bool sign_matters = shape.kind == Shape::Kind::distance;
    return close(*real, right, scale) && (!sign_matters || (*real <=> 0) == (right <=> 0));
  }
  if (const auto* point = std::get_if<Point>(&given.data)) {
    const auto& right = std::get<Point>(exact.data);
    return close(point->x, right.x, scale) && close(point->y, right.y, scale) &&
           close(point->z, right.z, scale);
  }
  const auto* items = std::get_if<Value::Items>(&given.data);
  if (items == nullptr) return same(given, exact);
  if (items->size() != exact.items().size()) return false;
  for (std::size_t i = 0; i < items->size(); ++i) {
    const Field& field = shape.fields[shape.kind == Shape::Kind::list ? 0 : i];
    const double own_scale = field.scale == Scale::one ? 1 : scale;
    if (!close(field.shape, (*items)[i], exact.items()[i], own_scale)) return false;
  }
  return true;
}

/// For an answer of a fixed form whose numbers each have their own scale.
bool each_close(const Value& given, const oracle::Ruling<Value>& exact) {
  std::vector<double> right;
  for_each_real(exact.answer, [&](double real) { right.push_back(real); });
  std::size_t next = 0;
  bool all = true;
  for_each_real(given, [&](double real) {
    const double scale = exact.scales.at(next);
    const double wanted = right.at(next++);
    all = all && (scale == oracle::copied ? real == wanted : close(real, wanted, scale));
  });
  return all;
}

}  // namespace

bool keeps_promise(const Operation& operation, const Value& given,
                   const oracle::Ruling<Value>& exact) {
  if (operation.operation_class == OperationClass::formula || exact.verbatim) {
    return same(given, exact.answer);
  }
  if (!exact.scales.empty()) return each_close(given, exact);
  return close(operation.result, given, exact.answer, exact.scale);
}

}  // namespace plumbline::conform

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

/// What the bound allows no error in.
double share_if(bool is_right) { return is_right ? 0 : oracle::unbounded; }

double share(double given, double exact, double scale) {
  const double error =
      std::isinf(given) ? overflow - (given > 0 ? exact : -exact) : std::abs(given - exact);
  if (error <= 0) return 0;
  const double ratio = error / (step_at(exact) + share_of_scale * scale);
  return std::isnan(ratio) ? oracle::unbounded : ratio;
}

double share(const WireType& type, const Value& given, const Value& exact, double scale) {
  if (given.data.index() != exact.data.index()) return oracle::unbounded;
  if (const auto* real = std::get_if<double>(&given.data)) {
    const double right = std::get<double>(exact.data);
    const bool sign_matters = type.kind == WireType::Kind::distance;
    return std::max(share(*real, right, scale),
                    share_if(!sign_matters || (*real <=> 0) == (right <=> 0)));
  }
  if (const auto* point = std::get_if<Point>(&given.data)) {
    const auto& right = std::get<Point>(exact.data);
    return std::max({share(point->x, right.x, scale), share(point->y, right.y, scale),
                     share(point->z, right.z, scale)});
  }
  const auto* items = std::get_if<Value::Items>(&given.data);
  if (items == nullptr) return share_if(same(given, exact));
  if (items->size() != exact.items().size()) return oracle::unbounded;
  double largest = 0;
  for (std::size_t i = 0; i < items->size(); ++i) {
    const Field& field = type.fields[type.kind == WireType::Kind::list ? 0 : i];
    const double own_scale = field.scale == Scale::one ? 1 : scale;
    largest = std::max(largest, share(field.type, (*items)[i], exact.items()[i], own_scale));
  }
  return largest;
}

/// For an answer of a fixed form whose numbers each have their own scale.
double share_of_each(const Value& given, const oracle::Ruling<Value>& exact) {
  std::vector<double> right;
  for_each_real(exact.answer, [&](double real) { right.push_back(real); });
  std::size_t next = 0;
  double largest = 0;
  for_each_real(given, [&](double real) {
    const double scale = exact.scales.at(next);
    const double wanted = right.at(next++);
    largest = std::max(
        largest, scale == oracle::copied ? share_if(real == wanted) : share(real, wanted, scale));
  });
  return largest;
}

}  // namespace

double share_of_promise(const Operation& operation, const Value& given,
                        const oracle::Ruling<Value>& exact) {
  if (operation.operation_class == OperationClass::formula || exact.verbatim) {
    return share_if(same(given, exact.answer));
  }
  if (!exact.scales.empty()) return share_of_each(given, exact);
  return share(operation.result, given, exact.answer, exact.scale);
}

bool keeps_promise(const Operation& operation, const Value& given,
                   const oracle::Ruling<Value>& exact) {
  return share_of_promise(operation, given, exact) <= 1;
}

}  // namespace plumbline::conform

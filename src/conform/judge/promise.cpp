#include "conform/judge/promise.hpp"

#include <algorithm>
#include <vector>

#include "conform/operations/queries.hpp"
#include "oracle/accuracy.hpp"

namespace plumbline::conform {
namespace {

using oracle::share_if;
using oracle::share_of_bound;

double share(const WireType& type, const Value& given, const Value& exact, double scale) {
  if (given.data.index() != exact.data.index()) return oracle::unbounded;
  if (const auto* real = std::get_if<double>(&given.data)) {
    const double right = std::get<double>(exact.data);
    const bool sign_matters = type.kind == WireType::Kind::distance;
    return std::max(share_of_bound(*real, right, scale),
                    share_if(!sign_matters || (*real <=> 0) == (right <=> 0)));
  }
  if (const auto* point = std::get_if<Point>(&given.data)) {
    const auto& right = std::get<Point>(exact.data);
    return std::max({share_of_bound(point->x, right.x, scale),
                     share_of_bound(point->y, right.y, scale),
                     share_of_bound(point->z, right.z, scale)});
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
    largest = std::max(largest, scale == oracle::copied ? share_if(real == wanted)
                                                        : share_of_bound(real, wanted, scale));
  });
  return largest;
}

/// Each query of a mesh has its own scale.
double share_of_queries(const Operation& operation, const Value& args, const Value& given,
                        const Value& exact, const oracle::Conventions& conventions) {
  if (given.items().size() != exact.items().size()) return oracle::unbounded;
  const Operation one = operation.on_mesh(args);
  double largest = 0;
  for (std::size_t i = 0; i < exact.items().size(); ++i) {
    const Value query = query_at(args, i);
    const auto ruling = one.rule(query, conventions).with(exact.items()[i]);
    largest =
        std::max(largest, share_of_promise(one, query, given.items()[i], ruling, conventions));
  }
  return largest;
}

}  // namespace

double share_of_promise(const Operation& operation, const Value& args, const Value& given,
                        const oracle::Ruling<Value>& exact,
                        const oracle::Conventions& conventions) {
  if (operation.on_mesh) return share_of_queries(operation, args, given, exact.answer, conventions);
  if (operation.promise) return operation.promise(args, {given, exact, conventions});
  if (operation.operation_class == OperationClass::formula || exact.verbatim) {
    return share_if(same(given, exact.answer));
  }
  if (!exact.scales.empty()) return share_of_each(given, exact);
  return share(operation.result, given, exact.answer, exact.scale);
}

bool keeps_promise(const Operation& operation, const Value& args, const Value& given,
                   const oracle::Ruling<Value>& exact, const oracle::Conventions& conventions) {
  return share_of_promise(operation, args, given, exact, conventions) <= 1;
}

}  // namespace plumbline::conform

#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "oracle/point.hpp"

namespace plumbline::conform {

using oracle::Point;

/// The arguments or the result of any operation. Its WireType says what the parts mean.
struct Value {
  using Items = std::vector<Value>;

  /// Nothing (a miss, or a field left out), a leaf, or the items of a list, record or choice.
  std::variant<std::monostate, bool, std::int64_t, double, Point, std::string, Items> data;

  /// Of a frustum, the matrix that it came from (WIRE-18). The walks below pass it by, so a change
  /// to the planes can leave it stale: read it through frustum_matrix.hpp.
  std::shared_ptr<const Value> source{};

  bool is_null() const { return std::holds_alternative<std::monostate>(data); }
  const Items& items() const { return std::get<Items>(data); }
  Items& items() { return std::get<Items>(data); }
};

/// Equality of content: NaN equals NaN, and +0 equals -0.
bool same(const Value& a, const Value& b);

/// Visits every real, those inside vectors too, in wire order.
void for_each_real(Value& value, const std::function<void(double&)>& visit);
void for_each_real(const Value& value, const std::function<void(double)>& visit);

bool all_finite(const Value& value);

/// The largest real, without its sign. NaN is passed over.
double largest_real(const Value& value);

}  // namespace plumbline::conform

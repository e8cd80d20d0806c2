#include "conform/operations/value.hpp"

#include <algorithm>
#include <cmath>

namespace plumbline::conform {
namespace {

bool same_real(double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); }

template <class Tree, class Visit>
void walk_reals(Tree& value, const Visit& visit) {
  if (auto* real = std::get_if<double>(&value.data)) {
    visit(*real);
  } else if (auto* point = std::get_if<Point>(&value.data)) {
    visit(point->x);
    visit(point->y);
    visit(point->z);
  } else if (auto* items = std::get_if<Value::Items>(&value.data)) {
    for (auto& item : *items) walk_reals(item, visit);
  }
}

}  // namespace

bool same(const Value& a, const Value& b) {
  return a.data.index() == b.data.index() &&
         std::visit(
             [&b]<class T>(const T& left) {
               const T& right = std::get<T>(b.data);
               if constexpr (std::is_same_v<T, double>) {
                 return same_real(left, right);
               } else if constexpr (std::is_same_v<T, Point>) {
                 return same_real(left.x, right.x) && same_real(left.y, right.y) &&
                        same_real(left.z, right.z);
               } else if constexpr (std::is_same_v<T, Value::Items>) {
                 return std::equal(left.begin(), left.end(), right.begin(), right.end(), same);
               } else {
                 return left == right;
               }
             },
             a.data);
}

void for_each_real(Value& value, const std::function<void(double&)>& visit) {
  walk_reals(value, visit);
}

void for_each_real(const Value& value, const std::function<void(double)>& visit) {
  walk_reals(value, visit);
}

bool all_finite(const Value& value) {
  bool finite = true;
  walk_reals(value, [&finite](double real) { finite = finite && std::isfinite(real); });
  return finite;
}

double largest_real(const Value& value) {
  double largest = 0;
  walk_reals(value, [&largest](double real) { largest = std::max(largest, std::abs(real)); });
  return largest;
}

}  // namespace plumbline::conform

#include "conform/generators/simplify.hpp"

#include <cmath>
#include <iterator>

namespace plumbline::conform {
namespace {

/// `real` cut toward zero, to so many binary digits. With none it is zero.
double with_digits(double real, int digits) {
  if (!std::isfinite(real)) return 0;
  int exponent = 0;
  const double fraction = std::frexp(real, &exponent);
  const double cut = std::ldexp(std::trunc(std::ldexp(fraction, digits)), exponent - digits);
  return cut == 0 ? 0 : cut;
}

/// Each way to drop half of a list, or one item of it, anywhere in `value`.
std::vector<Value> with_shorter_lists(const Value& value, const Shape& shape) {
  std::vector<Value> shorter;
  const auto* items = std::get_if<Value::Items>(&value.data);
  if (items == nullptr) return shorter;
  if (shape.kind == Shape::Kind::list) {
    const auto size = shape.length ? 0 : std::ssize(*items);
    for (auto run = size / 2; run > 0; run /= 2) {
      for (std::ptrdiff_t first = 0; first + run <= size; first += run) {
        Value::Items& rest = shorter.emplace_back(value).items();
        rest.erase(rest.begin() + first, rest.begin() + first + run);
      }
    }
    return shorter;
  }
  for (std::size_t i = 0; i < items->size(); ++i) {
    for (Value& part : with_shorter_lists((*items)[i], shape.fields[i].shape)) {
      shorter.emplace_back(value).items()[i] = std::move(part);
    }
  }
  return shorter;
}

}  // namespace

std::vector<Value> simplifications(const Value& args, const Shape& shape) {
  std::vector<Value> simpler = with_shorter_lists(args, shape);
  const auto offer = [&](auto is_chosen, int digits) {
    Value changed = args;
    std::size_t index = 0;
    for_each_real(changed, [&](double& real) {
      if (is_chosen(index++)) real = with_digits(real, digits);
    });
    if (!same(changed, args)) simpler.push_back(std::move(changed));
  };

  std::size_t count = 0;
  for_each_real(args, [&count](double) { ++count; });
  for (const int digits : {1, 3, 6, 12, 18}) offer([](std::size_t) { return true; }, digits);
  for (const int digits : {0, 1, 3, 6, 12, 18}) {
    for (std::size_t chosen = 0; chosen < count; ++chosen) {
      offer([chosen](std::size_t index) { return index == chosen; }, digits);
    }
  }
  return simpler;
}

}  // namespace plumbline::conform

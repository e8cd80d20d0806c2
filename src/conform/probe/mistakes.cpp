#include "conform/probe/mistakes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "conform/operations/digits.hpp"

namespace plumbline::conform {
namespace {

using Kind = WireType::Kind;
using Change = std::function<void(Value&)>;

/// Applies a change to one part of a value, or to that part of each item of a list.
using Access = std::function<void(Value&, const Change&)>;

/// A slip in the arguments or in the result, whichever the value is.
struct Slip {
  std::string symptom;
  Change change;
  bool reverses_argument = false;
};

Change scaled_by(double factor) {
  return
      [factor](Value& value) { for_each_real(value, [factor](double& real) { real *= factor; }); };
}

void for_each_point(Value& value, const std::function<void(Point&)>& visit) {
  if (auto* point = std::get_if<Point>(&value.data)) visit(*point);
  if (auto* items = std::get_if<Value::Items>(&value.data)) {
    for (Value& item : *items) for_each_point(item, visit);
  }
}

void transpose(Value& basis) {
  const auto column = [&](std::size_t i) -> Point& {
    return std::get<Point>(basis.items()[i].data);
  };
  for (std::size_t i = 0; i < 3; ++i) std::swap(column(i)[(i + 1) % 3], column((i + 1) % 3)[i]);
}

bool alike(const WireType& a, const WireType& b) {
  return a.kind == b.kind && a.name == b.name && a.length == b.length &&
         std::ranges::equal(a.fields, b.fields, alike, &Field::type, &Field::type);
}

/// Collects the slips in each part of a shape.
class Slips {
 public:
  Slips(const WireType& type, const std::string& name) {
    walk(type, name, [](Value& value, const Change& change) {
      if (!value.is_null()) change(value);
    });
  }

  std::vector<Slip> likely;
  std::vector<Slip> unlikely;

 private:
  static Slip at(const Access& access, std::string symptom, const Change& change) {
    return {std::move(symptom), [access, change](Value& value) { access(value, change); }};
  }

  static std::string name_in(const std::string& whole, const Field& field) {
    if (field.name.empty()) return whole;
    return fmt::format("{}{}{}", whole, whole.empty() ? "" : ".", field.name);
  }

  void walk(const WireType& type, const std::string& name, const Access& access) {
    const bool is_real = type.kind == Kind::real || type.kind == Kind::distance;
    if (is_real || type.kind == Kind::vec) {
      Slip flip = at(access, "the sign of " + name + " were flipped", scaled_by(-1));
      flip.reverses_argument = !is_real && name.find('.') == std::string::npos;
      // Either sign turns a plane over, and it is d that engines disagree on.
      likely.insert(is_real ? likely.begin() : likely.end(), std::move(flip));
      for (const double factor : {2.0, 0.5}) {
        unlikely.push_back(at(access, name + " were off by a factor of 2", scaled_by(factor)));
      }
    } else if (type.kind == Kind::boolean) {
      likely.push_back(at(access, name + " were negated",
                          [](Value& value) { value.data = !std::get<bool>(value.data); }));
    } else if (type.length == 3 && type.fields.front().type.kind == Kind::vec) {
      likely.push_back(at(access, name + " were transposed", transpose));
    }
    if (type.kind != Kind::list && type.kind != Kind::choice) add_pairs(type, name, access);
    for (std::size_t i = 0; i < type.fields.size(); ++i) {
      const bool every_item = type.kind == Kind::list;
      walk(type.fields[i].type, name_in(name, type.fields[i]),
           [access, i, every_item](Value& value, const Change& change) {
             access(value, [&](Value& whole) {
               for (std::size_t j = 0; j < whole.items().size(); ++j) {
                 if ((every_item || j == i) && !whole.items()[j].is_null())
                   change(whole.items()[j]);
               }
             });
           });
    }
  }

  void add_pairs(const WireType& type, const std::string& name, const Access& access) {
    for (std::size_t j = 1; j < type.fields.size(); ++j) {
      for (std::size_t i = 0; i < j; ++i) {
        if (!alike(type.fields[i].type, type.fields[j].type)) continue;
        const std::string first = name_in(name, type.fields[i]);
        const std::string second = name_in(name, type.fields[j]);
        likely.push_back(
            at(access, fmt::format("{} and {} were swapped", first, second), [i, j](Value& value) {
              Value::Items& items = value.items();
              if (items[i].is_null() || items[j].is_null()) return;
              std::swap(items[i], items[j]);
            }));
        if (j != i + 1 || type.fields[j].type.kind != Kind::vec) continue;
        for (const double sign : {1.0, -1.0}) {
          unlikely.push_back(
              at(access,
                 fmt::format("a point and an offset from {} were confused in {}", first, second),
                 [i, j, sign](Value& value) {
                   const auto* from = std::get_if<Point>(&value.items()[i].data);
                   auto* to = std::get_if<Point>(&value.items()[j].data);
                   if (from != nullptr && to != nullptr) *to = *to + *from * sign;
                 }));
        }
      }
    }
  }
};

Mistake in_arguments(const Slip& slip) {
  return {slip.symptom,
          [change = slip.change](Exchange& exchange) {
            change(exchange.request.args);
            for_each_real(exchange.request.args, [](double& real) { real = to_binary32(real); });
          },
          slip.reverses_argument};
}

Mistake in_result(const Slip& slip) {
  return {slip.symptom,
          [change = slip.change](Exchange& exchange) { change(exchange.reply.result); }};
}

void add_axis_mistakes(std::vector<Mistake>& all, const std::string& symptom,
                       const std::function<void(Point&)>& turn, bool reverses = false) {
  const Change change = [turn](Value& value) { for_each_point(value, turn); };
  all.push_back(in_arguments({symptom + " on the way in or out", change, reverses}));
  all.push_back(in_result({symptom + " on the way in or out", change}));
  all.push_back({symptom, [change](Exchange& exchange) {
                   change(exchange.request.args);
                   change(exchange.reply.result);
                 }});
}

}  // namespace

std::vector<Mistake> possible_mistakes(const Operation& operation) {
  const Slips arguments(operation.arguments, "");
  const Slips result(operation.result, "result");
  std::vector<Mistake> all;
  std::ranges::transform(arguments.likely, std::back_inserter(all), in_arguments);
  std::ranges::transform(result.likely, std::back_inserter(all), in_result);
  constexpr std::string_view axes = "xyz";
  for (std::size_t i = 0; i < 3; ++i) {
    const std::size_t j = (i + 1) % 3;
    add_axis_mistakes(
        all,
        fmt::format("the {} and {} axes were swapped", axes[std::min(i, j)], axes[std::max(i, j)]),
        [i, j](Point& v) { std::swap(v[i], v[j]); });
    add_axis_mistakes(
        all, fmt::format("the {} axis were reversed", axes[i]), [i](Point& v) { v[i] = -v[i]; },
        true);
  }
  std::ranges::transform(arguments.unlikely, std::back_inserter(all), in_arguments);
  std::ranges::transform(result.unlikely, std::back_inserter(all), in_result);
  for (int digits = 6; digits >= 0; --digits) {
    const auto cut = [&](std::string_view what, double (*round)(double, int), int to) {
      all.push_back(in_arguments(
          {fmt::format("digits were lost on the way in, where numbers keep {} {}", digits, what),
           [round, to](Value& args) {
             for_each_real(args, [&](double& real) { real = round(real, to); });
           }}));
    };
    cut("decimals", to_place, -digits);
    if (digits > 0) cut("digits", to_digits, digits);
  }
  return all;
}

}  // namespace plumbline::conform

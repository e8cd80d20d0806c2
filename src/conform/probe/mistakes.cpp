#include "conform/probe/mistakes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "conform/operations/digits.hpp"
#include "conform/probe/solver_figures.hpp"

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

void transpose_matrix(Value& matrix) {
  Value::Items& columns = matrix.items();
  for (std::size_t i = 0; i < columns.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) std::swap(columns[i].items()[j], columns[j].items()[i]);
  }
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
    if (type.name == "quat") return;  // An adapter gets all of them wrong, or none.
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
    } else if (type.name == "matrix") {
      likely.push_back(at(access, name + " were transposed", transpose_matrix));
    }
    const std::size_t unlikely_before = unlikely.size();
    add_words(type, name, access);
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
    // Nobody doubles one number of every plane, but a few answers can fit that by chance.
    if (type.name == "frustum") unlikely.resize(unlikely_before);
  }

  /// An engine's enumeration may be in another order, and an adapter may pass over the depth.
  void add_words(const WireType& type, const std::string& name, const Access& access) {
    for (std::size_t j = 0; j < type.words.size(); ++j) {
      const std::string word(type.words[j]);
      if (type.name == "depth") {
        likely.push_back(at(access, fmt::format("{} were always \"{}\"", name, word),
                            [word](Value& value) { value.data = word; }));
      }
      for (std::size_t i = 0; i < j; ++i) {
        const std::string other(type.words[i]);
        likely.push_back(at(access, fmt::format("\"{}\" and \"{}\" were swapped", other, word),
                            [word, other](Value& value) {
                              auto& text = std::get<std::string>(value.data);
                              if (text == word || text == other) text = text == word ? other : word;
                            }));
      }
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

/// Applies a change to each record of one named type.
void for_each_named(Value& value, const WireType& type, std::string_view name,
                    const Change& change) {
  if (value.is_null()) return;
  if (type.name == name) return change(value);
  if (type.fields.empty()) return;
  for (std::size_t i = 0; i < value.items().size(); ++i) {
    for_each_named(value.items()[i], type.item(i), name, change);
  }
}

/// An adapter builds each kind of shape in one place, so a slip there is in both of a pair.
void add_shape_mistakes(std::vector<Mistake>& all, const Operation& operation) {
  const auto add = [&](std::string_view name, std::string symptom, const Change& change) {
    const auto in_each = [&operation, name, change](Value& args) {
      for_each_named(args, operation.arguments, name, change);
    };
    all.push_back(in_arguments({std::move(symptom), in_each}));
  };
  const auto of_field = [](std::size_t i, double factor) {
    return [i, factor](Value& record) { scaled_by(factor)(record.items()[i]); };
  };
  for (const std::ptrdiff_t shift : {1, 3}) {
    add("quat", "a quaternion had w first, where the wire has [x, y, z, w]", [shift](Value& quat) {
      std::rotate(quat.items().begin(), quat.items().begin() + shift, quat.items().end());
    });
  }
  add("quat", "each rotation were conjugated, or its matrix transposed", of_field(3, -1));
  add("quat", "each rotation were ignored", [](Value& quat) {
    quat = {Value::Items{{0.0}, {0.0}, {0.0}, {1.0}}};
  });
  for (const double factor : {0.5, 2.0}) {
    add("box", "a box's half size and its full size were confused", of_field(1, factor));
  }
  add("hull", "a hull's position were ignored", of_field(1, 0));
}

/// The results of the queries on convex shapes.
void add_solver_mistakes(std::vector<Mistake>& all, const Operation& operation) {
  const std::string_view query = operation.group();
  const auto add = [&](std::string symptom,
                       const std::function<void(Value::Items&, Value::Items&)>& undo) {
    all.push_back({std::move(symptom), [undo](Exchange& exchange) {
                     if (exchange.reply.result.is_null()) return;
                     undo(exchange.request.args.items(), exchange.reply.result.items());
                   }});
  };
  const std::string swapped = "the shapes a and b were swapped";
  if (query == "distance") {
    add(swapped, [](Value::Items&, Value::Items& result) { std::swap(result[1], result[2]); });
  } else if (query == "penetration") {
    add(swapped, [](Value::Items&, Value::Items& result) {
      scaled_by(-1)(result[1]);
      std::swap(result[3], result[4]);
    });
  } else if (query == "cast") {
    // Then b moved. That is a moving the other way, seen from b.
    all.push_back({swapped, [](Exchange& exchange) {
                     auto& motion = std::get<Point>(exchange.request.args.items()[2].data);
                     motion = -motion;
                     if (exchange.reply.result.is_null()) return;
                     Value::Items& result = exchange.reply.result.items();
                     if (auto* position = std::get_if<Point>(&result[1].data)) {
                       *position = *position + motion * std::get<double>(result[0].data);
                     }
                     scaled_by(-1)(result[2]);
                   }});
  }
  // Two forms of one mistake, which are counted together by their name.
  const char* const t_as_distance = "t were a distance, and not a multiple of motion or dir";
  if (query == "cast" || query == "ray") {
    const std::size_t path = query == "cast" ? 2 : 1;
    add(t_as_distance, [path](Value::Items& args, Value::Items& result) {
      const double speed = length(std::get<Point>(args[path].data));
      if (speed > 0) scaled_by(1 / speed)(result[0]);
    });
  }
  if (query == "ray") {
    // With a unit dir, max_t is a distance too.
    all.push_back(in_arguments({t_as_distance, [](Value& args) {
                                  auto& dir = std::get<Point>(args.items()[1].data);
                                  if (length(dir) > 0) dir = dir / length(dir);
                                }}));
  }
}

}  // namespace

std::vector<Mistake> possible_mistakes(const Operation& operation) {
  const Slips arguments(operation.arguments, "");
  const Slips result(operation.result, "result");
  std::vector<Mistake> all;
  if (is_one_of_many(operation) || operation.group() == "quat") add_shape_mistakes(all, operation);
  if (may_be_solved(operation)) add_solver_mistakes(all, operation);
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

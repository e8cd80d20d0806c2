#include "conform/explain/nearness.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "conform/operations/digits.hpp"
#include "conform/operations/queries.hpp"
#include "conform/text/show.hpp"

namespace plumbline::conform {
namespace {

using Ruling = oracle::Ruling<Value>;

/// With more numbers than this, moving each in turn would take too long.
constexpr std::size_t most_numbers_moved = 64;

/// From this cost on, an operation is so slow to judge that each number counts that many times.
constexpr std::size_t slow_cost = 10;

/// A clause, and what it comes to if that is a bool, a word, or a hit or a miss.
struct Decision {
  std::string clause{};  ///< Empty outside the domain.
  std::string outcome{};

  bool differs_from(const Decision& before, Change change) const {
    if (clause.empty()) return false;
    if (change == Change::of_outcome) return !outcome.empty() && outcome != before.outcome;
    return clause != before.clause || outcome != before.outcome;
  }

  std::string text() const {
    return outcome.empty() ? clause : fmt::format("{} ({})", clause, outcome);
  }
};

/// Nothing for an operation that always has a result.
std::optional<bool> is_hit(const Value& answer, const WireType& type) {
  if (type.nullable) return !answer.is_null();
  if (type.kind == WireType::Kind::choice) return is_hit(answer.items().front(), type.item(0));
  if (type.fields.empty() || type.fields.front().name != "hit") return std::nullopt;
  return std::get<bool>(answer.items().front().data);
}

Decision decision_of(const Operation& operation, const Value& args, Change change) {
  try {
    const Ruling ruling = operation.rule(args);
    const WireType& type = operation.result;
    Decision decision{std::string(ruling.clause)};
    if (type.kind == WireType::Kind::boolean || is_three_way(type)) {
      decision.outcome = show_value(ruling.answer, type);
    } else if (change == Change::of_outcome) {
      if (const auto hit = is_hit(ruling.answer, type))
        decision.outcome = *hit ? "a hit" : "a miss";
    }
    return decision;
  } catch (const oracle::Refusal& refusal) {
    return {std::string(refusal.clause)};
  } catch (const oracle::OutsideDomain&) {
    return {};
  }
}

/// The name of each real, in wire order, such as `planes[2].normal.x`.
void name_reals(const Value& value, const WireType& type, const std::string& name,
                std::vector<std::string>& names) {
  if (std::holds_alternative<double>(value.data)) {
    names.push_back(name);
  } else if (std::holds_alternative<Point>(value.data)) {
    names.insert(names.end(), {name + ".x", name + ".y", name + ".z"});
  } else if (const auto* items = std::get_if<Value::Items>(&value.data)) {
    for (std::size_t i = 0; i < items->size(); ++i) {
      const bool is_list = type.kind == WireType::Kind::list;
      const Field& field = type.fields[is_list ? 0 : i];
      name_reals((*items)[i], field.type,
                 is_list ? fmt::format("{}[{}]", name, i)
                         : fmt::format("{}{}{}", name, name.empty() ? "" : ".", field.name),
                 names);
    }
  }
}

struct Move {
  std::size_t index = 0;
  double from = 0;
  double to = 0;
  std::string decision{};

  double distance() const { return std::abs(to - from); }
};

/// In wire order.
double& real_at(Value& args, std::size_t index) {
  std::vector<double*> reals;
  for_each_real(args, [&](double& real) { reals.push_back(&real); });
  return *reals.at(index);
}

/// Moves one number in ever longer strides until the decision changes, and then finds where.
std::optional<Move> first_change(const Case& request, Change change, std::size_t index,
                                 double stride, double farthest) {
  Value args = request.args;
  double* const moved = &real_at(args, index);
  const Decision before = decision_of(*request.operation, args, change);
  if (change == Change::of_outcome && before.outcome.empty()) return std::nullopt;
  Move move{index, *moved};
  const auto changes = [&](double to) {
    *moved = to;
    const Decision decision = decision_of(*request.operation, args, change);
    if (!decision.differs_from(before, change)) return false;
    move.to = to;
    move.decision = decision.text();
    return true;
  };
  double same_at = move.from;
  for (; !changes(to_binary32(move.from + stride)); stride *= 2) {
    if (!(std::abs(stride) < farthest)) return std::nullopt;
    same_at = *moved;
  }
  for (;;) {
    const double middle = to_binary32((same_at + move.to) / 2);
    if (middle == same_at || middle == move.to || !std::isfinite(middle)) return move;
    if (!changes(middle)) same_at = middle;
  }
}

void add_nearest_change(Nearness& nearness, const Case& request, Change change) {
  const double unit = std::max(0x1p-24 * largest_real(request.args), 0x1p-149);
  std::vector<std::string> names;
  name_reals(request.args, request.operation->arguments, "", names);
  const std::size_t cost = request.operation->cost();
  const std::size_t effort = names.size() * (cost < slow_cost ? 1 : cost);
  if (effort > most_numbers_moved || !all_finite(request.args)) return;
  std::optional<Move> least;
  for (std::size_t i = 0; i < names.size(); ++i) {
    for (const double stride : {unit, -unit}) {
      const double farthest = least ? least->distance() : largest_real(request.args);
      const std::optional<Move> move = first_change(request, change, i, stride, farthest);
      if (move && (!least || move->distance() < least->distance())) least = move;
    }
  }
  if (!least) return;
  const bool is_one_step =
      std::nextafter(static_cast<float>(least->from), static_cast<float>(least->to)) == least->to;
  nearness.remarks.push_back(
      {"nearby",
       fmt::format("{} decides once {} is {}, which is {} away", least->decision,
                   names[least->index], show_real(least->to),
                   is_one_step ? "one binary32 step" : fmt::format("{:.3g}", least->distance()))});
  nearness.flip = {names[least->index], request.args};
  real_at(nearness.flip->args, least->index) = least->to;
}

/// The size of the opposite decision, where there is one such answer: the other bool, or a miss.
std::optional<double> margin_of(const Case& request, const Ruling& exact) {
  const Operation& operation = *request.operation;
  const bool* yes = std::get_if<bool>(&exact.answer.data);
  if (yes != nullptr && !operation.measure) return exact.margin.units;
  const bool can_miss = operation.result.nullable && !exact.answer.is_null();
  if (!operation.measure || !all_finite(exact.answer) || (yes == nullptr && !can_miss)) {
    return std::nullopt;
  }
  const Value opposite = yes != nullptr ? Value{!*yes} : Value{};
  const oracle::Deviations deviations = operation.measure(request.args, {opposite, exact, {}});
  return deviations.empty() ? std::nullopt : std::optional(deviations.front().units);
}

/// How far each of the other two words is from being right.
void add_other_words(Nearness& nearness, const Case& request, const Ruling& exact) {
  const Operation& operation = *request.operation;
  for (const std::string_view word : operation.result.item(0).words) {
    const Value other{Value::Items{{std::string(word)}, {}}};
    if (same(other, exact.answer)) continue;
    const oracle::Deviations deviations = operation.measure(request.args, {other, exact, {}});
    if (deviations.empty()) continue;
    const oracle::Deviation& deviation = deviations.front();
    const double units = deviation.units;
    std::string text = fmt::format("\"{}\" ", word);
    text += units == 0 ? "is wrong only by the rule for a case that is exactly on the boundary"
            : std::isfinite(units)
                ? fmt::format("is {} from being right", show_size(units, request))
                : "would be right for no nearby input";
    if (deviation.safe_side.caution == oracle::Caution::conservative &&
        !deviation.safe_side.excess) {
      text += ", but is what a test of one plane at a time says (JUDGE-15)";
    }
    nearness.remarks.push_back({"margin", text});
  }
}

Nearness nearness_of_one(const Case& request, const Ruling& exact, Change change) {
  Nearness nearness;
  const double unit = std::max(0x1p-24 * exact.scale, 0x1p-150);
  if (exact.scale > 0 && std::isfinite(exact.scale)) {
    nearness.remarks.push_back({"scale", fmt::format("S = {}, so a unit is {:.3g}; the slack is {}",
                                                     show_real(exact.scale), unit,
                                                     show_size(slack_of(*request.operation, {})))});
  }
  if (is_three_way(request.operation->result)) {
    add_other_words(nearness, request, exact);
  } else if (const std::optional<double> margin = margin_of(request, exact)) {
    nearness.remarks.push_back(
        {"margin", *margin == 0 ? "none: it is exactly on the boundary of the opposite decision"
                   : std::isfinite(*margin)
                       ? fmt::format("the opposite decision is {} ({:.3g}) from being right",
                                     show_size(*margin), *margin * unit)
                       : "no movement of the input would make the opposite decision right"});
  }
  add_nearest_change(nearness, request, change);
  if (!nearness.flip && change == Change::of_outcome)
    add_nearest_change(nearness, request, Change::any);
  return nearness;
}

/// Several queries have a clause and a scale each.
Nearness nearness_on_mesh(const Case& request, Change change) {
  const std::size_t count = query_count(request.args);
  if (count == 0) return {};
  if (count > 1) {
    return {{{"margin", fmt::format("each of the {} queries has its own, and the clause is the "
                                    "first one's; explain a case with only one of them",
                                    count)}}};
  }
  const Operation one = request.operation->on_mesh(request.args);
  const Case query{.id = request.id, .operation = &one, .args = query_at(request.args, 0)};
  Nearness nearness = nearness_of_one(query, one.rule(query.args), change);
  if (auto& flip = nearness.flip) flip->args = with_query(request.args.items().front(), flip->args);
  return nearness;
}

}  // namespace

Nearness nearness_of(const Case& request, const Ruling& exact, Change change) {
  return request.operation->on_mesh ? nearness_on_mesh(request, change)
                                    : nearness_of_one(request, exact, change);
}

}  // namespace plumbline::conform

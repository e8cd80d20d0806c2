// What a regression test of a case may expect. ../page/snippets/ writes the test from this.

#include <algorithm>
#include <cmath>

#include "conform/boxes/reading.hpp"
#include "conform/catalog/catalog.hpp"
#include "conform/operations/anatomy.hpp"
#include "conform/operations/digits.hpp"
#include "conform/wire/codec.hpp"
#include "playground/core/calls.hpp"

namespace plumbline::playground {

using namespace conform;

namespace {

/// A case with more numbers than this has a large hull, and six more answers would slow the page.
constexpr std::size_t most_numbers_nudged = 64;

/// The normal of a hit, a contact or a penetration, if the answer has one that is not zero.
std::optional<Point> normal_in(const Value& answer, const WireType& type) {
  if (answer.is_null()) return std::nullopt;
  if (type.kind == WireType::Kind::choice) return normal_in(answer.items().front(), type.item(0));
  for (std::size_t i = 0; i < type.fields.size(); ++i) {
    if (type.fields[i].name != "normal" || !type.item(i).nullable) continue;
    const auto* normal = std::get_if<Point>(&answer.items()[i].data);
    if (normal != nullptr && *normal != Point{}) return *normal;
  }
  return std::nullopt;
}

/// The arguments after the first shape has moved along one axis.
Value nudged(Value args, const WireType& type, std::size_t axis, double by) {
  const std::size_t count = type.fields.front().starts == LooseShape::segment ? 2 : 1;
  for (std::size_t i = 0; i < count; ++i) {
    const Anatomy anatomy(args.items()[i], type.item(i));
    for (Point* position : anatomy.positions) {
      (*position)[axis] = to_binary32((*position)[axis] + by);
    }
  }
  return args;
}

/// How far the normal changes when the first shape moves by the slack. Where several normals are
/// right, some such move breaks the tie the other way, or ends the contact.
std::optional<double> normal_drift(const Case& request, const oracle::Ruling<Value>& exact) try {
  const Operation& operation = *request.operation;
  const std::optional<Point> normal = normal_in(exact.answer, operation.result);
  std::size_t numbers = 0;
  for_each_real(request.args, [&](double) { ++numbers; });
  if (!normal || numbers > most_numbers_nudged) return std::nullopt;

  const double slack = slack_of(operation, {}) * std::max(0x1p-24 * exact.scale, 0x1p-150);
  double drift = 0;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    for (const double by : {slack, -slack}) {
      const Value answer =
          operation.rule(nudged(request.args, operation.arguments, axis, by)).answer;
      const std::optional<Point> other = normal_in(answer, operation.result);
      if (!other) return std::nullopt;
      drift = std::max(drift, length(*other - *normal));
    }
  }
  return drift;
} catch (const oracle::Refusal&) {
  return std::nullopt;
} catch (const oracle::OutsideDomain&) {
  return std::nullopt;
}

/// JSON has no infinity. A formula's scale may be one, and then its numbers go by their own size.
double finite_scale(double scale) { return std::isfinite(scale) ? scale : 0; }

Tree result_of(const Case& request, const oracle::Ruling<Value>& exact) {
  std::string json;
  write_result(json, exact.answer, request.operation->result);
  // A box's longest axis has the scale of the box, at which a wrong axis could pass for rounding.
  const bool is_unit = request.operation->result.meaning == Meaning::direction;
  Tree tree{{"kind", "result"},
            {"clause", exact.clause},
            {"json", std::move(json)},
            {"slack", slack_of(*request.operation, {})},
            {"scale", is_unit ? 1 : finite_scale(exact.scale)},
            {"scales", Tree::array()}};
  for (const double scale : exact.scales)
    tree["scales"].push_back(finite_scale(std::max(scale, 0.0)));
  if (const std::optional<double> drift = normal_drift(request, exact))
    tree["normalDrift"] = *drift;
  return tree;
}

}  // namespace

Tree expectation_of(Case request, const oracle::Ruling<Value>* known) {
  const Operation& declared = *find_operation(request.operation->name);
  Tree tree{{"signature", signature_of(declared)}, {"boxes", "same"}};
  try {
    if (request.operation->box_form) {
      BoxReading reading =
          read_boxes(request.args, request.operation->arguments, declared.arguments);
      tree["boxes"] = reading.is_exact ? "converted" : "rounded";
      request = {.operation = &declared, .args = std::move(reading.args)};
      known = nullptr;
    }
    tree["outcome"] = result_of(request, known != nullptr ? *known : declared.rule(request.args));
  } catch (const oracle::Refusal& refusal) {
    tree["outcome"] = {{"kind", "error"},
                       {"clause", refusal.clause},
                       {"bindsOtherEngines", refusal.binds_other_engines}};
  } catch (const oracle::OutsideDomain& outside) {
    tree["outcome"] = {{"kind", "outside"}, {"reason", outside.reason}};
  }
  tree["request"] = case_text(request);
  return tree;
}

}  // namespace plumbline::playground

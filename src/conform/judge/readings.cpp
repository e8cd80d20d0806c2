#include "conform/judge/readings.hpp"

#include <algorithm>
#include <cmath>

#include "conform/judge/profile.hpp"

namespace plumbline::conform {
namespace {

using oracle::DegeneratePlane;

/// Adds each vec or number of `value` that has this meaning, in wire order.
void find_parts(Value& value, const WireType& type, Meaning meaning, std::vector<Value*>& parts) {
  if (auto* items = std::get_if<Value::Items>(&value.data)) {
    for (std::size_t i = 0; i < items->size(); ++i) {
      find_parts((*items)[i], type.item(i), meaning, parts);
    }
  } else if (!value.is_null() && type.meaning == meaning) {
    parts.push_back(&value);
  }
}

std::vector<Value*> parts_of(Value& value, const WireType& type, Meaning meaning) {
  std::vector<Value*> parts;
  find_parts(value, type, meaning, parts);
  return parts;
}

std::vector<Point*> directions_in(Value& value, const WireType& type) {
  std::vector<Point*> directions;
  for (Value* part : parts_of(value, type, Meaning::direction)) {
    if (auto* direction = std::get_if<Point>(&part->data)) directions.push_back(direction);
  }
  return directions;
}

bool is_plane(const WireType& type) { return type.name == "plane"; }

bool is_degenerate_plane(const Value& value, const WireType& type) {
  return is_plane(type) && same(value.items().front(), {Point{}});
}

bool heeds_plane_degenerate(const Operation& operation) {
  return std::ranges::find(switches(), "plane_degenerate", &Switch::name)->bears_on(operation);
}

/// Whether an answer is a hit at the very start of the case's path, as t or as a position.
bool hits_at_start(const Case& request, Value given) {
  const Operation& operation = *request.operation;
  if (operation.result.name.ends_with("impact")) {
    return !given.is_null() && same(given.items()[0], {0.0});
  }
  const auto& fields = operation.arguments.fields;
  const auto segment = std::ranges::find(fields, LooseShape::segment, &Field::starts);
  if (segment == fields.end()) return false;
  const Value& start = request.args.items().at(static_cast<std::size_t>(segment - fields.begin()));
  const auto has = [&](Meaning meaning, const Value& wanted) {
    return std::ranges::any_of(parts_of(given, operation.result, meaning),
                               [&](const Value* part) { return same(*part, wanted); });
  };
  return has(Meaning::ratio, {0.0}) || has(Meaning::position, start);
}

Value without_normal(Value hit, const WireType& type) {
  for (Value* normal : parts_of(hit, type, Meaning::direction)) *normal = {};
  return hit;
}

/// `from`, turned toward `to` by at most `angle`, at its own length.
Point turned(const Point& from, const Point& to, double angle) {
  const Point axis = cross(from, to);
  const Point across = cross(axis, from);
  if (!(length(across) > 0)) return from;
  const double turn = std::min(angle, std::atan2(length(axis), dot(from, to)));
  return from * std::cos(turn) + across * (std::sin(turn) * length(from) / length(across));
}

Value with_directions_turned(Value given, Value right, const WireType& type, double angle) {
  const std::vector<Point*> own = directions_in(given, type);
  const std::vector<Point*> wanted = directions_in(right, type);
  if (own.size() != wanted.size()) return given;
  for (std::size_t i = 0; i < own.size(); ++i) *own[i] = turned(*own[i], *wanted[i], angle);
  return given;
}

}  // namespace

bool is_left_open(const Case& request, const Value& right, const oracle::Conventions& conventions) {
  const Operation& operation = *request.operation;
  if (conventions.plane_degenerate != DegeneratePlane::any || !heeds_plane_degenerate(operation)) {
    return false;
  }
  for (std::size_t i = 0; i < request.args.items().size(); ++i) {
    if (is_degenerate_plane(request.args.items()[i], operation.arguments.item(i))) return true;
  }
  return is_degenerate_plane(right, operation.result);
}

std::vector<Value> other_readings(const Case& request, const Value& given, const Value& right,
                                  const oracle::Conventions& conventions) {
  const WireType& type = request.operation->result;
  std::vector<Value> readings;
  if (conventions.start_normal == oracle::StartNormal::any && hits_at_start(request, given)) {
    readings.push_back(without_normal(given, type));
  }
  // The plane of zeros is the spec's way to say that there is none.
  const DegeneratePlane rule = conventions.plane_degenerate;
  const bool says_no_plane =
      rule == DegeneratePlane::any || (rule == DegeneratePlane::not_finite && !all_finite(given));
  if (says_no_plane && is_plane(type) && heeds_plane_degenerate(*request.operation)) {
    for_each_real(readings.emplace_back(given), [](double& real) { real = 0; });
  }
  if (conventions.approximate_angle > 0) {
    readings.push_back(with_directions_turned(given, right, type, conventions.approximate_angle));
  }
  return readings;
}

bool keeps_lengths(const WireType& type, Value given, Value right, double slack) {
  const std::vector<Point*> own = directions_in(given, type);
  const std::vector<Point*> wanted = directions_in(right, type);
  for (std::size_t i = 0; i < own.size(); ++i) {
    const auto has_length = [&](double size) {
      return oracle::units(length(*own[i]) - size, size) <= slack;
    };
    // Zero is the normal of a miss, and the measure knows where that is right.
    const bool is_zero = *own[i] == Point{};
    if (!is_zero && !has_length(1) && !(i < wanted.size() && has_length(length(*wanted[i])))) {
      return false;
    }
  }
  return true;
}

}  // namespace plumbline::conform

#include "conform/shrink/rotations.hpp"

#include <algorithm>
#include <cmath>

#include "conform/generators/turn.hpp"
#include "conform/operations/anatomy.hpp"
#include "conform/operations/digits.hpp"

namespace plumbline::conform {
namespace {

using generate::Turn;

Turn turn_of(const Anatomy::Quaternion& q, double sense = 1) {
  const auto& [x, y, z, w] = q.numbers;
  return Turn({*x * sense, *y * sense, *z * sense, *w});
}

void set_turn(const Anatomy::Quaternion& q, const Turn& turn) {
  const Quat stored = turn.quat();
  const std::array numbers{stored.x, stored.y, stored.z, stored.w};
  for (std::size_t i = 0; i < numbers.size(); ++i) *q.numbers.at(i) = numbers.at(i) + 0.0;
}

bool is_turned(const Anatomy::Quaternion& q) {
  const auto& [x, y, z, w] = q.numbers;
  return *x != 0 || *y != 0 || *z != 0;
}

/// Whether any hull had a pose to apply.
bool apply_poses(Value& value, const WireType& type) {
  auto* items = std::get_if<Value::Items>(&value.data);
  if (items == nullptr) return false;
  if (type.name != "hull") {
    bool any = false;
    for (std::size_t i = 0; i < items->size(); ++i) any |= apply_poses((*items)[i], type.item(i));
    return any;
  }
  const Anatomy hull(value, type);
  const Anatomy::Quaternion& rotation = hull.quaternions.front();
  Point& position = *hull.positions.front();
  if (!is_turned(rotation) && position == Point{}) return false;
  const Turn turn = turn_of(rotation);
  for (Point* point : hull.hull_points) *point = turn(*point) + position;
  position = {};
  set_turn(rotation, {});
  return true;
}

}  // namespace

void turn_parts(const Anatomy& parts, const Turn& turn) {
  for (Point* position : parts.positions) *position = turn(*position);
  for (Point* direction : parts.directions) *direction = turn(*direction);
  for (const Anatomy::Quaternion& q : parts.quaternions) set_turn(q, turn * turn_of(q));
  for (const auto* equations : {&parts.half_spaces, &parts.matrix_rows}) {
    for (const Anatomy::Equation& each : *equations) set_normal(each, turn(normal_of(each)));
  }
}

std::vector<Value> unturned_views(const Value& args, const WireType& type) {
  std::vector<Value> views;
  Value scratch = args;
  const std::vector<Anatomy::Quaternion> quaternions = Anatomy(scratch, type).quaternions;
  for (std::size_t i = 0; i < quaternions.size(); ++i) {
    if (!is_turned(quaternions[i])) continue;
    const Turn back = turn_of(quaternions[i], -1);
    const Anatomy parts(views.emplace_back(args), type);
    turn_parts(parts, back);
    set_turn(parts.quaternions[i], {});
  }
  if (apply_poses(scratch, type)) views.push_back(std::move(scratch));
  for (Value& view : views) for_each_real(view, [](double& real) { real = to_binary32(real); });
  return views;
}

std::vector<Value> simpler_rotations(const Value& args, const WireType& type) {
  std::vector<Value> simpler;
  Value scratch = args;
  const std::vector<Anatomy::Quaternion> quaternions = Anatomy(scratch, type).quaternions;
  for (std::size_t i = 0; i < quaternions.size(); ++i) {
    const auto offer = [&](const Turn& turn) {
      set_turn(Anatomy(simpler.emplace_back(args), type).quaternions[i], turn);
    };
    offer({});
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const double own = *quaternions[i].numbers.at(axis) / *quaternions[i].numbers[3];
      if (own == 0 || std::isnan(own)) continue;
      const auto error = [own](double tangent) { return std::abs(tangent - std::abs(own)); };
      const double nearest = std::ranges::min(generate::round_half_tangents, {}, error);
      offer(Turn::about(axis, std::copysign(nearest, own)));
      // These have the numbers 0.6 and 0.8, and 0.28 and 0.96.
      offer(Turn::about(axis, std::copysign(3.0 / 4, own)));
      offer(Turn::about(axis, std::copysign(7.0 / 24, own)));
    }
  }
  return simpler;
}

}  // namespace plumbline::conform

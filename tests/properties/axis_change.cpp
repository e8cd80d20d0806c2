#include "tests/properties/axis_change.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace plumbline::conform::testing {
namespace {

Point changed_vec(const AxisChange& change, const Point& v, Meaning meaning) {
  if (meaning == Meaning::weights) return v;
  const bool has_sign = meaning != Meaning::length && meaning != Meaning::ratio;
  Point changed;
  for (std::size_t i = 0; i < 3; ++i) {
    changed[change.target[i]] = has_sign ? change.sign[i] * v[i] : v[i];
  }
  return changed;
}

/// A half-space's normal is three reals, and so is a quaternion's axis.
void change_leading_reals(const AxisChange& change, Value::Items& items) {
  const auto real = [&items](std::size_t i) -> double& { return std::get<double>(items[i].data); };
  const Point normal = changed_vec(change, {real(0), real(1), real(2)}, Meaning::direction);
  for (std::size_t i = 0; i < 3; ++i) real(i) = normal[i];
}

/// The local axes change too. A turn's axis is a cross product, so a mirror also reverses it.
void change_quaternion(const AxisChange& change, Value::Items& quat) {
  change_leading_reals(change, quat);
  if (change.is_rotation()) return;
  for (std::size_t i = 0; i < 3; ++i) std::get<double>(quat[i].data) *= -1;
}

/// A mirror makes the least coordinate the greatest.
void swap_mirrored_sides(const AxisChange& change, Value::Items& bounds) {
  for (std::size_t i = 0; i < 3; ++i) {
    if (change.sign[i] > 0) continue;
    std::swap(std::get<Point>(bounds[0].data)[change.target[i]],
              std::get<Point>(bounds[1].data)[change.target[i]]);
  }
}

/// The local axes change too, and a basis has a column for each.
void reorder_columns(const AxisChange& change, Value::Items& columns) {
  const Value::Items before = columns;
  for (std::size_t i = 0; i < 3; ++i) {
    columns[change.target[i]].data = std::get<Point>(before[i].data) * change.sign[i];
  }
}

/// The clip coordinates stay as they are, so only the first three columns trade places.
void reorder_matrix(const AxisChange& change, Value::Items& columns) {
  const Value::Items before = columns;
  for (std::size_t i = 0; i < 3; ++i) {
    Value& column = columns[change.target[i]] = before[i];
    for_each_real(column, [&](double& real) { real *= change.sign[i]; });
  }
}

}  // namespace

AxisChange AxisChange::inverse() const {
  AxisChange back;
  for (std::size_t i = 0; i < 3; ++i) {
    back.target[target[i]] = i;
    back.sign[target[i]] = sign[i];
  }
  return back;
}

bool AxisChange::mirrors() const { return std::ranges::count(sign, -1.0) > 0; }

bool AxisChange::is_cyclic() const { return target[1] == (target[0] + 1) % 3; }

bool AxisChange::is_rotation() const { return is_cyclic() == (sign[0] * sign[1] * sign[2] > 0); }

void AxisChange::apply(Value& value, const WireType& type) const {
  if (auto* vec = std::get_if<Point>(&value.data)) {
    *vec = changed_vec(*this, *vec, type.meaning);
  } else if (type.kind == WireType::Kind::axis) {
    char& letter = std::get<std::string>(value.data).front();
    letter = "xyz"[target.at(static_cast<std::size_t>(letter - 'x'))];
  } else if (auto* items = std::get_if<Value::Items>(&value.data)) {
    for (std::size_t i = 0; i < items->size(); ++i) apply((*items)[i], type.item(i));
    if (type.name == "half-space") change_leading_reals(*this, *items);
    if (type.name == "quat") change_quaternion(*this, *items);
    if (type.name == "bounds") swap_mirrored_sides(*this, *items);
    if (type.name == "matrix") reorder_matrix(*this, *items);
    if (type.name == "basis") reorder_columns(*this, *items);
  }
}

std::vector<AxisChange> axis_changes() {
  std::vector<AxisChange> changes;
  std::array<std::size_t, 3> target{0, 1, 2};
  do {
    for (const double x : {1, -1}) {
      for (const double y : {1, -1}) {
        for (const double z : {1, -1}) changes.push_back({target, {x, y, z}});
      }
    }
  } while (std::next_permutation(target.begin(), target.end()));
  changes.erase(changes.begin());
  return changes;
}

std::string AxisChange::to_string() const {
  std::string text;
  for (std::size_t i = 0; i < 3; ++i) {
    if (i > 0) text += ", ";
    text += {sign[i] < 0 ? '-' : '+', "xyz"[target[i]]};
  }
  return text;
}

}  // namespace plumbline::conform::testing

#include "conform/operations/anatomy.hpp"

#include <cmath>

namespace plumbline::conform {
namespace {

/// The direction that a plane's record starts with: a vec, or three reals.
Point leading_normal(const Value::Items& plane) {
  if (const auto* normal = std::get_if<Point>(&plane.front().data)) return *normal;
  const auto real = [&](std::size_t i) { return std::get<double>(plane.at(i).data); };
  return {real(0), real(1), real(2)};
}

}  // namespace

double Anatomy::Quaternion::norm() const {
  double square = 0;
  for (const double* number : numbers) square += *number * *number;
  return std::sqrt(square);
}

void Anatomy::add(Value& value, const WireType& type) {
  if (auto* real = std::get_if<double>(&value.data)) {
    add_real(*real, type.meaning);
  } else if (auto* vec = std::get_if<Point>(&value.data)) {
    add_vec(*vec, type.meaning);
  } else if (auto* items = std::get_if<Value::Items>(&value.data)) {
    add_items(*items, type);
  }
}

void Anatomy::add_real(double& real, Meaning meaning) {
  (meaning == Meaning::length ? lengths : singles).push_back(&real);
  if (meaning == Meaning::position || meaning == Meaning::local_position) {
    components.push_back(&real);
  }
}

void Anatomy::add_vec(Point& vec, Meaning meaning) {
  if (meaning == Meaning::position) {
    positions.push_back(&vec);
  } else if (meaning == Meaning::direction || meaning == Meaning::vector) {
    directions.push_back(&vec);
    if (meaning == Meaning::vector) components.insert(components.end(), {&vec.x, &vec.y, &vec.z});
  } else {
    for (std::size_t i = 0; i < 3; ++i) add_real(vec[i], meaning);
  }
}

void Anatomy::add_items(Value::Items& items, const WireType& type) {
  if (type.name == "quat") {
    const auto number = [&](std::size_t i) { return &std::get<double>(items.at(i).data); };
    quaternions.push_back({{number(0), number(1), number(2), number(3)}});
    return;
  }
  if (type.kind == WireType::Kind::list && type.item(0).meaning == Meaning::local_position) {
    for (Value& item : items) {
      Point& point = *hull_points.emplace_back(&std::get<Point>(item.data));
      components.insert(components.end(), {&point.x, &point.y, &point.z});
    }
    return;
  }
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Meaning meaning = type.item(i).meaning;
    if (meaning == Meaning::offset || meaning == Meaning::negated_offset) {
      const Point normal = leading_normal(items);
      offsets.push_back(
          {&std::get<double>(items[i].data), meaning == Meaning::offset ? normal : -normal});
    } else {
      add(items[i], type.item(i));
    }
  }
}

}  // namespace plumbline::conform

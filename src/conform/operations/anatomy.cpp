#include "conform/operations/anatomy.hpp"

#include <cmath>

namespace plumbline::conform {
namespace {

double* real_at(Value::Items& items, std::size_t i) { return &std::get<double>(items.at(i).data); }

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

void Anatomy::add_equation(const Equation& equation) {
  const auto& [x, y, z, w] = equation;
  singles.insert(singles.end(), {x, y, z});
  offsets.push_back({w, -Point{*x, *y, *z}});
}

void Anatomy::add_items(Value::Items& items, const WireType& type) {
  if (type.name == "quat" || type.name == "half-space") {
    const std::array numbers{real_at(items, 0), real_at(items, 1), real_at(items, 2),
                             real_at(items, 3)};
    return type.name == "quat" ? quaternions.push_back({numbers})
                               : add_equation(half_spaces.emplace_back(numbers));
  }
  if (type.name == "matrix") {
    for (std::size_t row = 0; row < 4; ++row) {
      const auto in = [&](std::size_t column) { return real_at(items.at(column).items(), row); };
      add_equation(matrix_rows.emplace_back(Equation{in(0), in(1), in(2), in(3)}));
    }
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
    if (type.item(i).meaning == Meaning::offset) {
      offsets.push_back({real_at(items, i), std::get<Point>(items.front().data)});
    } else {
      add(items[i], type.item(i));
    }
  }
}

}  // namespace plumbline::conform

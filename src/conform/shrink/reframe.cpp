#include "conform/shrink/reframe.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "conform/operations/anatomy.hpp"
#include "conform/operations/digits.hpp"
#include "conform/shrink/cameras.hpp"
#include "conform/shrink/rotations.hpp"

namespace plumbline::conform {
namespace {

/// Rounds `real`, which is one of some numbers whose largest is `largest`.
using Rounding = std::function<double(double real, double largest)>;

std::vector<Rounding> roundings() {
  std::vector<Rounding> all{[](double real, double) { return real; }};
  for (const int digits : {1, 2, 3, 5}) {
    all.emplace_back([digits](double real, double largest) {
      return to_place(real, decimal_of(largest).exponent + 1 - digits);
    });
  }
  for (const int digits : {1, 2}) {
    all.emplace_back([digits](double real, double) { return to_digits(real, digits); });
  }
  return all;
}

/// A solver's fault often needs a tie, which this keeps exact and decimals do not.
double to_quarters(double real, double /*largest*/) { return std::round(real * 4) / 4 + 0.0; }

bool has_polytope(const WireType& type) {
  return type.name == "quat" || type.name == "triangle" || type.name == "mesh" ||
         std::ranges::any_of(type.fields, has_polytope, &Field::type);
}

/// The nearest of the unit vectors that can be written in two digits.
Point round_unit(const Point& v) {
  constexpr std::array<std::array<float, 3>, 5> all{
      {{0, 0, 1}, {0, 0.6F, 0.8F}, {0, 0.28F, 0.96F}, {0.36F, 0.48F, 0.8F}, {0.48F, 0.6F, 0.64F}}};
  Point best;
  for (std::array<float, 3> sizes : all) {
    do {
      Point unit;
      for (std::size_t i = 0; i < 3; ++i) unit[i] = std::copysign(double{sizes.at(i)}, v[i]) + 0.0;
      if (dot(unit, v) > dot(best, v)) best = unit;
    } while (std::next_permutation(sizes.begin(), sizes.end()));
  }
  return best;
}

/// Visits each number that a change of scale multiplies.
template <class Visit>
void for_each_measure(const Anatomy& parts, Visit visit) {
  for (Point* position : parts.positions) {
    for (std::size_t i = 0; i < 3; ++i) visit((*position)[i]);
  }
  for (double* length : parts.lengths) visit(*length);
  for (const Anatomy::Offset& offset : parts.offsets) visit(*offset.d);
  for (double* component : parts.components) visit(*component);
}

double extent_of(const Anatomy& parts) {
  double largest = 0;
  for_each_measure(parts, [&largest](double real) { largest = std::max(largest, std::abs(real)); });
  return largest;
}

std::vector<Point> origins_for(const Anatomy& parts) {
  std::vector<Point> origins{{}};
  if (parts.positions.empty()) return origins;
  const auto add = [&origins](const Point& origin) {
    if (std::ranges::find(origins, origin) == origins.end()) origins.push_back(origin);
  };
  const std::size_t count = parts.positions.size();
  for (const std::size_t i : {std::size_t{0}, count / 2, count - 1}) add(*parts.positions[i]);
  // A fault that needs distance from the origin may need it on one axis only.
  for (std::size_t axis = 0; axis < 3; ++axis) {
    Point origin = *parts.positions.front();
    origin[axis] = 0;
    add(origin);
  }
  return origins;
}

/// None; powers of two, which keep every rounding error; and powers of ten, which keep the digits.
std::vector<double> factors_for(double extent) {
  std::vector<double> factors{1};
  if (!(extent > 0) || !std::isfinite(to_binary32(extent))) return factors;
  const int binary = 2 - std::ilogb(extent);
  const int decimal = -decimal_of(extent).exponent;
  for (const double factor :
       {std::ldexp(1.0, binary), power_of_ten(decimal), power_of_ten(std::clamp(decimal, -1, 1))}) {
    if (std::ranges::find(factors, factor) == factors.end()) factors.push_back(factor);
  }
  return factors;
}

void round_parts(const Anatomy& parts, const Rounding& rounding, bool units_too) {
  const double extent = extent_of(parts);
  for (double* length : parts.lengths) {
    // One that the grid would lose keeps a digit.
    *length = rounding(*length, extent) == 0 ? to_digits(*length, 1) : rounding(*length, extent);
  }
  for (Point* position : parts.positions) {
    for (std::size_t i = 0; i < 3; ++i) (*position)[i] = rounding((*position)[i], extent);
  }
  for (Point* point : parts.hull_points) {
    for (std::size_t i = 0; i < 3; ++i) (*point)[i] = rounding((*point)[i], extent);
  }
  for (const Anatomy::Offset& offset : parts.offsets) *offset.d = rounding(*offset.d, extent);
  std::vector<Point> normals(parts.half_spaces.size());
  std::ranges::transform(parts.half_spaces, normals.begin(), normal_of);
  for (double* single : parts.singles) *single = rounding(*single, *single);
  for (std::size_t i = 0; i < normals.size() && units_too; ++i) {
    if (is_unit(normals[i])) set_normal(parts.half_spaces[i], round_unit(normals[i]));
  }
  for (Point* direction : parts.directions) {
    const double largest = magnitude(*direction);
    if (!is_unit(*direction)) {
      for (std::size_t i = 0; i < 3; ++i) (*direction)[i] = rounding((*direction)[i], largest);
    } else if (units_too) {
      *direction = round_unit(*direction);
    }
  }
}

void add_roundings(std::vector<Value>& all, const Value& args, const WireType& type) {
  static const std::vector<Rounding> ways = roundings();
  Value scratch = args;
  const Anatomy parts(scratch, type);
  const auto is_unround = [](const Point& v) { return is_unit(v) && round_unit(v) != v; };
  const bool has_units =
      std::ranges::any_of(parts.directions, is_unround, [](const Point* v) { return *v; }) ||
      std::ranges::any_of(parts.half_spaces, is_unround, normal_of);
  for (const Rounding& rounding : ways) {
    round_parts(Anatomy(all.emplace_back(args), type), rounding, false);
    if (has_units) round_parts(Anatomy(all.emplace_back(args), type), rounding, true);
  }
  if (has_polytope(type))
    round_parts(Anatomy(all.emplace_back(args), type), to_quarters, has_units);
}

void add_moves_and_scalings(std::vector<Value>& all, const Value& args, const WireType& type) {
  Value scratch = args;
  for (const Point& origin : origins_for(Anatomy(scratch, type))) {
    Value moved = args;
    const Anatomy parts(moved, type);
    move_to(parts, origin);
    for (const double factor : factors_for(extent_of(parts))) {
      Value scaled = moved;
      for_each_measure(Anatomy(scaled, type), [factor](double& real) { real *= factor; });
      for_each_real(scaled, [](double& real) { real = to_binary32(real); });
      if (all_finite(scaled)) add_roundings(all, scaled, type);
    }
  }
}

}  // namespace

void move_to(const Anatomy& parts, const Point& origin) {
  for (Point* position : parts.positions) *position = *position - origin;
  for (const auto& [d, normal] : parts.offsets) *d -= dot(normal, origin);
}

bool is_unit(const Point& v) { return std::abs(dot(v, v) - 1) < 0x1p-21; }

std::vector<Value> reframings(const Value& args, const WireType& type) {
  std::vector<Value> all;
  add_moves_and_scalings(all, args, type);
  for (const Value& view : unturned_views(args, type)) {
    if (all_finite(view)) add_roundings(all, view, type);
  }
  for (const Value& view : camera_views(args, type)) {
    if (all_finite(view)) add_roundings(all, view, type);
  }
  Value scratch = args;
  // A unit vector cannot get rounder one number at a time.
  for (std::size_t i = 0; i < Anatomy(scratch, type).directions.size(); ++i) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      Point& direction = *Anatomy(all.emplace_back(args), type).directions[i];
      const double sign = std::copysign(1.0, direction[axis]);
      direction = {};
      direction[axis] = sign;
    }
  }
  return all;
}

}  // namespace plumbline::conform

#pragma once

#include <array>
#include <vector>

#include "conform/operations/wire_type.hpp"

namespace plumbline::conform {

/// The numbers of some arguments, sorted by what a change of origin or of scale does to them, as
/// their Meaning says.
struct Anatomy {
  /// The d of a plane n·p = d.
  struct Offset {
    double* d;
    Point normal;
  };

  struct Quaternion {
    std::array<double*, 4> numbers;

    double norm() const;
  };

  /// The equation x·p.x + y·p.y + z·p.z + w of a frustum's plane, or of a matrix's row.
  using Equation = std::array<double*, 4>;

  // The numbers of these two are among the singles and the offsets too.
  std::vector<Equation> half_spaces;
  std::vector<Equation> matrix_rows;

  std::vector<Point*> positions;
  std::vector<Point*> hull_points;  ///< Their coordinates are among the components too.
  std::vector<Quaternion> quaternions;
  std::vector<Point*> directions;  ///< Vectors too: neither should become zero.
  std::vector<double*> lengths;
  std::vector<Offset> offsets;
  std::vector<double*> components;  ///< They grow with the scale, and have no origin to move with.
  std::vector<double*> singles;     ///< Each is rounded by itself: ratios, angles and the like.

  /// The parts point into `args`.
  Anatomy(Value& args, const WireType& type) { add(args, type); }

 private:
  void add(Value& value, const WireType& type);
  void add_real(double& real, Meaning meaning);
  void add_vec(Point& vec, Meaning meaning);
  void add_equation(const Equation& equation);
  void add_items(Value::Items& items, const WireType& type);
};

inline Point normal_of(const Anatomy::Equation& equation) {
  return {*equation[0], *equation[1], *equation[2]};
}

inline void set_normal(const Anatomy::Equation& equation, const Point& normal) {
  for (std::size_t i = 0; i < 3; ++i) *equation.at(i) = normal[i];
}

}  // namespace plumbline::conform

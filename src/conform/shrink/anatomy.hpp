#pragma once

#include <vector>

#include "conform/operations/wire_type.hpp"

namespace plumbline::conform {

/// The parts of some arguments, sorted by what a change of origin or of scale does to them. It goes
/// by their names on the wire, so it is a guess: good for proposing cases, and not for judging
/// them.
struct Anatomy {
  struct Offset {
    double* d;
    const Point* normal;
  };

  std::vector<Point*> positions;
  std::vector<Point*> directions;
  std::vector<double*> lengths;
  std::vector<Offset> offsets;  ///< Of planes.
  std::vector<double*> ratios;  ///< Parameters, angles and factors.

  /// The parts point into `args`.
  Anatomy(Value& args, const WireType& type) { add(args, type, {}); }

 private:
  void add(Value& value, const WireType& type, std::string_view name);
};

}  // namespace plumbline::conform

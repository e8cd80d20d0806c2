#pragma once

// The parts of a case that can be dragged. They follow from what its numbers mean, so a new
// operation needs no code here.

#include <cstddef>
#include <string>
#include <vector>

#include "conform/operations/case.hpp"

namespace plumbline::playground {

/// Of a request on a mesh, to draw and to give handles. More would hide each other.
inline constexpr std::size_t most_queries = 8;

struct Handle {
  std::string name;
  conform::Point at;

  /// The indices that lead from the arguments to the first value that it moves.
  std::vector<std::size_t> path;

  /// How many values it moves, from that one on. A triangle may be three arguments.
  std::size_t count = 1;

  /// It is the tip of a direction or of a displacement, and changes that vector.
  bool is_tip = false;
};

std::vector<Handle> handles_of(const conform::Case& request);

/// The arguments after a handle has moved, each rounded to binary32. Throws InputError if one
/// would overflow.
conform::Value moved(const conform::Case& request, const Handle& handle, const conform::Point& by);

}  // namespace plumbline::playground

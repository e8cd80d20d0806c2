#pragma once

// Poses of two polytopes in which one feature alone decides, and plainly so. An engine that skips
// one corner of a shape, or one pair of edges, is right on all other input.

#include <cstddef>

#include "conform/generators/body.hpp"

namespace plumbline::conform::generate {

/// One corner of a polytope, as it stands out from the others.
struct Tip {
  std::size_t index;
  Point outward;  ///< A unit direction in which it is the foremost.
  double lead;    ///< How far it is then ahead of the next.
};

/// Each corner is as likely as any other.
Tip any_tip(ShapeDraw& draw, const Body& polytope);

/// Turns one of the two, and puts `inner` in `outer` but for one corner. At times that is just
/// inside too. They may not both be bounds.
void put_corner_out(ShapeDraw& draw, Body& outer, Body& inner);

/// Turns one of the two, and puts an edge of `other` across one of `volume`: mostly a little apart,
/// which no face of either shows. They may not both be bounds.
void put_across_edges(ShapeDraw& draw, Body& volume, Body& other);

}  // namespace plumbline::conform::generate

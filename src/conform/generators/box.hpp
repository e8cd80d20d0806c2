#pragma once

// Axis-aligned boxes in any layout, and points placed by them.

#include "conform/generators/draw.hpp"

namespace plumbline::conform::generate {

struct AlignedBox {
  Point low;
  Point size;  ///< Not negative.

  Point high() const { return low + size; }
};

/// Thin for a sliver, and flat, a line or a point when degenerate. Sides often tie on a contact.
AlignedBox any_box(Draw& draw);

/// In the box on most axes. For a contact it is on a face, an edge or a corner, or in line with
/// one.
Point point_by(Draw& draw, const AlignedBox& box);

/// On a face, an edge or a corner.
Point point_on(Draw& draw, const AlignedBox& box);

/// A box that overlaps `box`, lies in it or misses it; for a contact, faces meet or are flush.
AlignedBox box_by(Draw& draw, const AlignedBox& box);

}  // namespace plumbline::conform::generate

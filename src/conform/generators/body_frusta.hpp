#pragma once

// A frustum's body, and its planes in binary32. Most frusta are a camera's, and come from its
// matrix, which is then added to the draw's.

#include <optional>
#include <vector>

#include "conform/generators/body.hpp"

namespace plumbline::conform::generate {

/// Makes a frustum of a box's corners. It is orthographic, in perspective, off-centre, or a wedge
/// that no camera has.
void add_perspective(ShapeDraw& draw, std::vector<Point>& corners);

/// Where to put the origin of a case that has this body. A slanted plane keeps a contact exact
/// through its matrix only if it passes through the origin, so in an exact draw that is mostly a
/// camera's eye.
Point origin_for(ShapeDraw& draw, const Body& body);

/// It may have no far plane, and a degenerate one may be unbounded in other ways, flat or empty.
Frustum any_frustum_of(ShapeDraw& draw, const Body& body);

/// Bounded and not empty, though a degenerate one may be flat. Nothing if rounding may have
/// spoilt that.
std::optional<Frustum> bounded_frustum_of(ShapeDraw& draw, const Body& body);

/// Whether planes in the order of FRUSTUM-1 surely have eight corners, each strictly inside the
/// other three planes. Such a frustum is bounded and not empty.
bool has_eight_corners(const Frustum& frustum);

}  // namespace plumbline::conform::generate

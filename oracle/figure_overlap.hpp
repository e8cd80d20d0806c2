#pragma once

// Whether two figures meet. `a` is a bounding volume, and `b` is bounded and not empty.

#include "oracle/figure.hpp"

namespace plumbline::oracle::figures {

/// The usual test (JUDGE-15): how far the other figure reaches over each plane of the first that is
/// a frustum. One of them must be.
Leeway plane_by_plane(const Figure& a, const Figure& b);

/// How deep they overlap, or how far apart they are. Where either is a frustum, it is how far the
/// planes must move to change that; but those of `b` cannot pass each other.
Leeway overlap(const Figure& a, const Figure& b);

/// The same as overlap().holds(), and mostly far sooner.
bool meet(const Figure& a, const Figure& b, Touching touching);

}  // namespace plumbline::oracle::figures

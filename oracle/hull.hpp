#pragma once

#include <optional>
#include <vector>

#include "oracle/cloud.hpp"

namespace plumbline::oracle {

/// A positive tetrahedron of the points. Nothing if they lie in one plane.
std::optional<Tetrahedron> any_tetrahedron(const Cloud& cloud);

/// The surface of the convex hull, facing out. Empty if the points lie in one plane.
std::vector<Facet> hull_of(const Cloud& cloud);

}  // namespace plumbline::oracle

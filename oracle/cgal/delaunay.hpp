#pragma once

// spec/delaunay.md

#include <vector>

#include "oracle/cgal/objection.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline::oracle::cgal::delaunay {

/// Accepts any of the results that DELAUNAY-8 allows.
Objection tetrahedralize(const std::vector<Vec3>& points, const OrError<std::vector<int>>& answer);

}  // namespace plumbline::oracle::cgal::delaunay

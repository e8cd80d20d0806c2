#pragma once

#include "oracle/cgal/polytopes.hpp"

namespace plumbline::peers {

/// CGAL's solver of quadratic programs, its convex_hull_3 and its Min_sphere_d. They are under the
/// GPL, so they are here, and only the tests and the fuzzers link them (docs/oracle.md).
const oracle::cgal::Polytopes& cgal_polytopes();

}  // namespace plumbline::peers

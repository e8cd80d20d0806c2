#pragma once

namespace plumbline::oracle::cgal {

/// CGAL's algorithms on sets of points, which detail/polytopes.hpp defines as an interface. They
/// are under the GPL, so the tests implement it, and pass it to each opinion that needs them.
class Polytopes;

}  // namespace plumbline::oracle::cgal

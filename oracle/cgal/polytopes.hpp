#pragma once

namespace plumbline::oracle::cgal {

/// CGAL's algorithms on convex hulls, which detail/polytopes.hpp defines as an interface. They are
/// under the GPL, so the tests implement it, and pass it to each opinion on a convex shape.
class Polytopes;

}  // namespace plumbline::oracle::cgal

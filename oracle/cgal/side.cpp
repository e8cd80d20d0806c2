#include "oracle/cgal/side.hpp"

#include "oracle/cgal/detail/region.hpp"

namespace plumbline::oracle::cgal::side {

PlaneSide of_plane(const Plane& plane, const Subject& shape) {
  const Body body = body_of_region(to_region(shape));
  if (is_wholly_above(to_plane(plane), body)) return PlaneSide::front;
  return is_wholly_above(to_plane(plane).opposite(), body) ? PlaneSide::back : PlaneSide::crossing;
}

}  // namespace plumbline::oracle::cgal::side

#include "plumbline/segment.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/generators/segment.hpp"
#include "conform/operations/declare.hpp"
#include "oracle/segment.hpp"

namespace plumbline::conform {

std::vector<Operation> catalog::segment() {
  namespace exact = oracle::segment;
  const auto point = argument::position("point");
  const auto segment = argument::segment("s1", "s2");
  return {
      geometric<Point>({57, "geometry3d.get_closest_point_to_segment"}, point, segment)
          .library(get_closest_point_to_segment)
          .oracle(exact::closest_point, exact::measure_closest_point)
          .cases(Edition{1}, generate::point_and_segment),
      geometric<Point>({58, "geometry3d.get_closest_point_to_segment_uncapped"}, point, segment)
          .library(get_closest_point_to_segment_uncapped)
          .oracle(exact::closest_point_uncapped, exact::measure_closest_point)
          .cases(Edition{1}, generate::point_and_segment),
      geometric<oracle::PointPair>({59, "geometry3d.get_closest_points_between_segments"},
                                   argument::segment("p1", "p2"), argument::segment("q1", "q2"))
          .library(get_closest_points_between_segments)
          .oracle(exact::closest_points, exact::measure_closest_points)
          .cases(Edition{1}, generate::two_segments),
  };
}

}  // namespace plumbline::conform

#include "plumbline/segment.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/generators/segment.hpp"
#include "conform/operations/declare.hpp"
#include "oracle/segment.hpp"

namespace plumbline::conform {

std::vector<Operation> catalog::segment() {
  namespace exact = oracle::segment;
  const auto point = arg<Vec3>("point");
  const auto s1 = arg<Vec3>("s1");
  const auto s2 = arg<Vec3>("s2");
  return {
      geometric<Point>("geometry3d.get_closest_point_to_segment", point, s1, s2)
          .library(get_closest_point_to_segment)
          .oracle(exact::closest_point, exact::measure_closest_point)
          .cases(generate::point_and_segment),
      geometric<Point>("geometry3d.get_closest_point_to_segment_uncapped", point, s1, s2)
          .library(get_closest_point_to_segment_uncapped)
          .oracle(exact::closest_point_uncapped, exact::measure_closest_point)
          .cases(generate::point_and_segment),
      geometric<oracle::PointPair>("geometry3d.get_closest_points_between_segments",
                                   arg<Vec3>("p1"), arg<Vec3>("p2"), arg<Vec3>("q1"),
                                   arg<Vec3>("q2"))
          .library(get_closest_points_between_segments)
          .oracle(exact::closest_points, exact::measure_closest_points)
          .cases(generate::two_segments),
  };
}

}  // namespace plumbline::conform

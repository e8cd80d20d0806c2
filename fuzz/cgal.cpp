// The oracle against CGAL.

#include <vector>

#include "conform/catalog/catalog.hpp"
#include "fuzz/cases.hpp"
#include "test_support/second_opinion.hpp"

namespace plumbline::fuzz {

void cgal(Input input) {
  using conform::find_operation;
  // An input without an address names its operation by its place in this list, as in release 1.0.
  static const std::vector<const conform::Operation*> operations{
      find_operation("aabb.intersects_plane"),
      find_operation("aabb.intersects_segment"),
      find_operation("geometry3d.get_closest_point_to_segment"),
      find_operation("geometry3d.get_closest_points_between_segments"),
      find_operation("geometry3d.ray_intersects_triangle"),
      find_operation("geometry3d.segment_intersects_sphere"),
      find_operation("geometry3d.segment_intersects_triangle"),
      find_operation("plane.distance_to"),
      find_operation("plane.from_points"),
      find_operation("plane.intersects_ray"),
      find_operation("plane.intersects_segment"),
  };
  const std::optional<Decoded> decoded = decode_addressed(input, operations);
  if (!decoded || !peers::has_second_opinion(*decoded->request.operation)) return;
  const conform::Case request = decoded->edited(Numbers::finite);
  const peers::Opinion opinion = peers::second_opinion(request);
  if (!opinion.disagrees()) return;
  complain("CGAL disagrees with the oracle: " + opinion.words, request,
           conform::ask_oracle(request));
}

}  // namespace plumbline::fuzz

// The oracle against CGAL.

#include <vector>

#include "conform/catalog/catalog.hpp"
#include "fuzz/cases.hpp"
#include "test_support/second_opinion.hpp"

namespace plumbline::fuzz {
namespace {

/// In reals: two hulls of 32 points and a few more, or 54 planes. CGAL takes the hull of every
/// difference of the points, or the corner of every three planes. Under the sanitizers, long lists
/// would reach the fuzzer's time limit.
constexpr std::size_t largest_slow_case = 216;

bool is_too_slow(const conform::Case& request) {
  std::size_t reals = 0;
  conform::for_each_real(request.args, [&reals](double) { ++reals; });
  const bool is_slow = peers::has_slow_opinion(*request.operation) ||
                       request.operation->name == "geometry3d.compute_convex_mesh_points";
  return is_slow && reals > largest_slow_case;
}

}  // namespace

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
  if (is_too_slow(request)) return;
  const peers::Opinion opinion = peers::second_opinion(request);
  if (!opinion.disagrees()) return;
  complain("CGAL disagrees with the oracle: " + opinion.words, request,
           conform::ask_oracle(request));
}

}  // namespace plumbline::fuzz

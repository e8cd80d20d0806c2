#include "plumbline/detail/solver/gap.hpp"

#include "plumbline/detail/solver/depth.hpp"
#include "plumbline/detail/solver/exact_pair.hpp"

namespace plumbline::detail::solver {
namespace {

/// With more vertices than this, the exact search is quicker than one over every face and edge.
constexpr int most_vertices_for_depth = 64;

/// Whether the origin is inside the tetrahedron, wherever within its error each vertex is.
bool surely_encloses(const Simplex& simplex, double error) {
  if (simplex.size < 4) return false;
  const auto& [a, b, c, d] = simplex.vertices;
  // Moving three vertices of length M by a third of the error changes their volume by at most
  // error·M², and its own roundings add a sixth of that.
  const double longest =
      std::max({l1_norm(a.point), l1_norm(b.point), l1_norm(c.point), l1_norm(d.point)}) + error;
  const double doubt = 2 * error * longest * longest;
  const Vector ab = cross(a.point, b.point);
  const Vector cd = cross(c.point, d.point);
  const auto [least, greatest] =
      std::minmax({dot(b.point, cd), -dot(a.point, cd), dot(d.point, ab), -dot(c.point, ab)});
  return least > doubt || greatest < -doubt;
}

}  // namespace

GapEstimate estimate_gap(const Pair& pair, const Vector& heading, Enough enough,
                         const Vector& offset) noexcept {
  GapEstimate estimate;
  Simplex& simplex = estimate.simplex;
  const double near = std::max(enough.upper_below, pair.error);
  double simplex_height = std::numeric_limits<double>::infinity();
  estimate.normal = heading;
  for (int step = 0;; ++step) {
    const Difference vertex = pair.lowest(estimate.normal);
    estimate.lower = dot(estimate.normal, vertex.point + offset);
    const bool has_converged = estimate.lower >= simplex_height - pair.error;
    if (has_converged || estimate.lower > enough.lower_above || step == most_guesses) break;

    simplex.add(vertex);
    const Vector direction = simplex.reduce(offset);
    const Vector nearest = simplex.point() + offset;
    estimate.upper = length_of(nearest);
    if (estimate.upper < near) break;
    const std::optional<Vector> normal = normalized(direction);
    if (!normal) break;
    estimate.normal = *normal;
    simplex_height = dot(*normal, nearest);
  }
  return estimate;
}

bool surely_overlap(const Pair& pair, const GapEstimate& estimate) noexcept {
  if (estimate.upper < pair.radius_sum - pair.error) return true;
  if (surely_encloses(estimate.simplex, pair.error)) return true;
  // Symmetry often puts the origin on a face of the simplex, though it is deep in the difference.
  return estimate.lower < -pair.error &&
         pair.a.vertex_count() + pair.b.vertex_count() <= most_vertices_for_depth &&
         shortest_escape(pair).surely_deep(pair);
}

bool meet(const Pair& pair) noexcept {
  const double apart = pair.radius_sum + pair.error;
  const GapEstimate estimate =
      estimate_gap(pair, pair.heading(), {pair.radius_sum - pair.error, apart});
  if (estimate.lower > apart) return false;
  return surely_overlap(pair, estimate) || ExactPair(pair).gap({}, estimate.simplex).sign <= 0;
}

}  // namespace plumbline::detail::solver

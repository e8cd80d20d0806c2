#include "plumbline/detail/ray_hit.hpp"
#include "plumbline/detail/solver/exact_pair.hpp"
#include "plumbline/detail/triangle_formulas.hpp"
#include "plumbline/ray.hpp"

namespace plumbline {
namespace {

using namespace detail;

constexpr auto crossing_weights = [](const auto& line, const auto& a, const auto& b,
                                     const auto& c) {
  return Vector3{weight_opposite(line, b, c), weight_opposite(line, c, a),
                 weight_opposite(line, a, b)} /
         facing(line, a, b, c);
};

constexpr auto unit_normal = [](const auto&... corners) {
  return unit_vector(normal_of(corners...));
};

/// For a ray whose line shares a plane with each edge.
[[gnu::noinline]] std::optional<TriangleHit> hit_edge_on(const Ray& ray, const Triangle& triangle,
                                                         float max_t) {
  const solver::Pair pair(ray.from, triangle);
  const std::optional<solver::Impact> impact = impact_of(pair, ray, max_t);
  if (!impact) return std::nullopt;
  const solver::Simplex simplex =
      impact->is_at_start ? solver::ExactPair(pair).gap({}, {}).simplex : impact->simplex;
  TriangleHit hit{hit_of(*impact, ray, max_t), {}, TriangleSide::edge_on};
  for (std::size_t i = 0; i < simplex.size; ++i) {
    hit.weights[static_cast<std::size_t>(simplex.vertices[i].of_b)] +=
        static_cast<float>(simplex.weights[i]);
  }
  return hit;
}

}  // namespace

[[gnu::flatten]] std::optional<TriangleHit> raycast(const Vec3& from, const Vec3& dir,
                                                    const Triangle& triangle,
                                                    float max_t) noexcept {
  const Ray ray{from, dir};
  const auto& [a, b, c] = triangle;
  const Sign at_c = sign_of(weight_opposite, ray, a, b);
  const Sign at_a = sign_of(weight_opposite, ray, b, c);
  if (!(at_a * at_c >= 0)) return std::nullopt;
  const Sign at_b = sign_of(weight_opposite, ray, c, a);
  if (!(at_b * (at_a + at_c) >= 0 && max_t >= 0)) return std::nullopt;
  // The three add up to N·dir, and no two are opposed. So this sum has its sign, zero included.
  const double heading = at_a + at_b + at_c;
  if (heading == 0) return hit_edge_on(ray, triangle, max_t);

  const double ahead = heading * sign_of(depth_below, from, a, b, c);
  if (ahead < 0) return std::nullopt;
  if (is_finite(max_t) && heading * sign_of(lead_over, max_t, ray, a, b, c) > 0) {
    return std::nullopt;
  }
  const Vec3 weights = rounded(crossing_weights, unit_scale, ray, a, b, c) + Vec3::zero;
  const TriangleSide side = heading < 0 ? TriangleSide::front : TriangleSide::back;
  if (ahead == 0) return TriangleHit{start_of(ray), weights, side};
  const Vec3 normal = rounded(unit_normal, unit_scale, a, b, c);
  return TriangleHit{entry_at(rounded(crossing_parameter, 0, ray, a, b, c), max_t,
                              rounded(crossing, largest(from, a), ray, a, b, c),
                              side == TriangleSide::front ? normal : -normal),
                     weights, side};
}

}  // namespace plumbline

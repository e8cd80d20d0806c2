#include "plumbline/detail/solver/exact_pair.hpp"
#include "plumbline/detail/triangle_ray.hpp"
#include "plumbline/ray.hpp"

namespace plumbline {

[[gnu::noinline]] std::optional<TriangleHit> detail::hit_edge_on(const solver::Pair& pair,
                                                                 const Ray& ray,
                                                                 float max_t) noexcept {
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

[[gnu::flatten]] std::optional<TriangleHit> raycast(const Vec3& from, const Vec3& dir,
                                                    const Triangle& triangle,
                                                    float max_t) noexcept {
  const detail::Ray ray{from, dir};
  const std::optional<TriangleSide> side = side_pierced(detail::NoPose{}, ray, triangle);
  if (!(side && max_t >= 0)) return std::nullopt;
  return hit_by(*side, detail::NoPose{}, ray, triangle, max_t);
}

}  // namespace plumbline

// A ray against a solid shape. The solver serves them all. Spheres, boxes and triangles have direct
// formulas in the other ray_ files, which are many times as fast.

#include "plumbline/ray.hpp"

#include <type_traits>

#include "plumbline/detail/ray_hit.hpp"

namespace plumbline {

std::optional<CastHit> raycast(const Vec3& from, const Vec3& dir, ShapeView shape,
                               float max_t) noexcept {
  return shape.visit([&]<class Shape>(const Shape& held) -> std::optional<CastHit> {
    if constexpr (std::is_same_v<Shape, Sphere> || std::is_same_v<Shape, Bounds> ||
                  std::is_same_v<Shape, Triangle>) {
      return raycast(from, dir, held, max_t);
    } else if constexpr (std::is_same_v<Shape, Box>) {
      return detail::hit_on(from, dir, held, max_t);
    } else {
      const detail::Ray ray{from, dir};
      if (!is_in_domain(ray, max_t)) return std::nullopt;
      return solved(detail::solver::Pair(from, shape), ray, max_t);
    }
  });
}

}  // namespace plumbline

// The point of a simplex nearest to the origin, by signed volumes (Montanari, Petrinic and
// Barbieri, 2017). Where several faces could hold it, signs choose among them and not distances:
// between nearly parallel faces, the distances are equal to the last bit.

#include "plumbline/detail/solver/simplex.hpp"

#include <limits>

namespace plumbline::detail::solver {
namespace {

using Points = std::array<Vector, 4>;

struct Foot {
  std::array<double, 4> weights{};  ///< Zero for a vertex that is not needed.
  Vector direction{};
};

Foot on_vertex(const Points& p, std::size_t i) {
  Foot foot{.direction = p[i]};
  foot.weights[i] = 1;
  return foot;
}

Foot on_segment(const Points& p, std::size_t i, std::size_t j) {
  const Vector edge = p[j] - p[i];
  const double toward_j = -dot(p[i], edge);
  if (!(toward_j > 0)) return on_vertex(p, i);
  const double toward_i = dot(p[j], edge);
  if (!(toward_i > 0)) return on_vertex(p, j);
  Foot foot{.direction = cross(edge, cross(p[i], edge))};
  foot.weights[j] = toward_j / (toward_i + toward_j);
  foot.weights[i] = 1 - foot.weights[j];
  return foot;
}

Vector point_of(const Points& p, const Foot& foot) {
  const auto& w = foot.weights;
  return (p[0] * w[0] + p[1] * w[1]) + (p[2] * w[2] + p[3] * w[3]);
}

/// Of the faces that the origin is beyond, takes the first whose foot the opposite vertex cannot
/// improve on. If rounding leaves none, it takes the nearest.
class Choice {
 public:
  explicit Choice(const Points& p) : p_(p) {}

  /// Returns whether this foot settles it.
  bool offer(const Foot& foot, std::size_t opposite) {
    const Vector point = point_of(p_, foot);
    const bool is_optimal = dot(foot.direction, p_[opposite] - point) >= 0;
    if (is_optimal || dot(point, point) < least_) {
      least_ = dot(point, point);
      best_ = foot;
    }
    return is_optimal;
  }

  const Foot& best() const { return best_; }

 private:
  const Points& p_;
  Foot best_;
  double least_ = std::numeric_limits<double>::infinity();
};

Foot on_triangle(const Points& p, std::size_t i, std::size_t j, std::size_t k) {
  const Vector across_i = p[k] - p[j];
  const Vector across_j = p[i] - p[k];
  const Vector across_k = p[j] - p[i];
  const Vector normal = cross(across_j, across_k);
  const double at_i = dot(normal, cross(p[j], across_i));
  const double at_j = dot(normal, cross(p[k], across_j));
  const double at_k = dot(normal, cross(p[i], across_k));
  if (at_i > 0 && at_j > 0 && at_k > 0) {
    const double sum = at_i + at_j + at_k;
    Foot foot{.direction = normal * std::copysign(1.0, dot(normal, p[i]))};
    foot.weights[i] = at_i / sum;
    foot.weights[j] = at_j / sum;
    foot.weights[k] = at_k / sum;
    return foot;
  }
  // The newest vertex is k, and is the likeliest to be needed.
  Choice choice(p);
  if (!(at_i > 0) && choice.offer(on_segment(p, j, k), i)) return choice.best();
  if (!(at_j > 0) && choice.offer(on_segment(p, i, k), j)) return choice.best();
  if (!(at_k > 0)) choice.offer(on_segment(p, i, j), k);
  return choice.best();
}

Foot on_tetrahedron(const Points& p) {
  const Vector a = p[0] - p[3];
  const Vector b = p[1] - p[3];
  const Vector c = p[2] - p[3];
  const Vector bc = cross(b, c);
  const double volume = dot(a, bc);
  const double sign = volume > 0 ? 1 : volume < 0 ? -1 : 0;
  std::array<double, 4> at{-sign * dot(p[3], bc), -sign * dot(p[3], cross(c, a)),
                           -sign * dot(p[3], cross(a, b)), 0};
  at[3] = std::abs(volume) - (at[0] + at[1] + at[2]);
  if (at[0] > 0 && at[1] > 0 && at[2] > 0 && at[3] > 0) {
    for (double& weight : at) weight /= std::abs(volume);
    return {.weights = at};
  }
  constexpr std::array<std::array<std::size_t, 3>, 4> faces{
      {{1, 2, 3}, {0, 2, 3}, {0, 1, 3}, {0, 1, 2}}};
  Choice choice(p);
  for (std::size_t opposite = 0; opposite < 4; ++opposite) {
    const auto [i, j, k] = faces[opposite];
    if (!(at[opposite] > 0) && choice.offer(on_triangle(p, i, j, k), opposite)) break;
  }
  return choice.best();
}

}  // namespace

Vector Simplex::reduce(const Vector& offset) noexcept {
  Points p{};
  for (std::size_t i = 0; i < size; ++i) p[i] = vertices[i].point + offset;
  const Foot foot = size == 1   ? on_vertex(p, 0)
                    : size == 2 ? on_segment(p, 0, 1)
                    : size == 3 ? on_triangle(p, 0, 1, 2)
                                : on_tetrahedron(p);
  std::size_t kept = 0;
  for (std::size_t i = 0; i < size; ++i) {
    vertices[kept] = vertices[i];
    weights[kept] = foot.weights[i];
    kept += foot.weights[i] > 0;
  }
  size = kept;
  return foot.direction;
}

}  // namespace plumbline::detail::solver

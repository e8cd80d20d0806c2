#include <algorithm>
#include <array>
#include <vector>

#include "oracle/bounds.hpp"
#include "oracle/conditions.hpp"
#include "oracle/exact_vector.hpp"
#include "oracle/frustum.hpp"

namespace plumbline::oracle::frustum {
namespace {

constexpr Clause empty_box = "FRUSTUM-8";

double size_of(const Frustum& frustum, const Bounds& box) {
  double size = bounds::size_of(box);
  for (const auto& [normal, w] : frustum.planes)
    size = scale_of(size, magnitude_of_plane(normal, w));
  return size;
}

/// normal·p + w ≥ 0.
struct Inequality {
  Vector normal;
  Exact w;
  Exact give;  ///< About how much w changes when the planes move by one length.
};

Inequality inequality_of(const HalfSpace& plane) {
  return {Vector(plane.normal), plane.w, length(Point(plane.normal))};
}

/// Adds that a point of the box meets the inequality: the p-vertex does, if any does.
void add_half_space(AllOf& conditions, const Inequality& half, const Bounds& box,
                    Touching touching = Touching::overlap) {
  Exact level = half.w;
  for (std::size_t i = 0; i < 3; ++i) {
    level = level + half.normal[i] * (half.normal[i].sign() > 0 ? box.max[i] : box.min[i]);
  }
  const bool can_move = half.give.sign() > 0;
  const bool reaches = level.sign() > 0 || (level.sign() == 0 && touching == Touching::overlap);
  conditions.add(reaches, can_move ? to_double(Fraction{level, half.give}) : unbounded);
}

/// Adds the sum of `terms` with these `weights`, unless their signs differ: an inequality turns
/// round under a negative weight.
template <std::size_t count>
void add_blend(AllOf& conditions, const std::array<const Inequality*, count>& terms,
               const std::array<Exact, count>& weights, const Bounds& box) {
  const auto is = [](int sign) {
    return [sign](const Exact& each) { return each.sign() == sign; };
  };
  if (std::ranges::any_of(weights, is(1)) == std::ranges::any_of(weights, is(-1))) return;
  Inequality sum;
  for (std::size_t i = 0; i < count; ++i) {
    const Inequality& term = *terms.at(i);
    const Exact weight = abs(weights.at(i));
    sum = {sum.normal + term.normal * weight, sum.w + term.w * weight,
           sum.give + term.give * weight};
  }
  add_half_space(conditions, sum, box);
}

Ruling<bool> reaches_each(const Frustum& frustum, const Bounds& box, Touching touching) {
  AllOf conditions;
  for (const HalfSpace& plane : frustum.planes) {
    add_half_space(conditions, inequality_of(plane), box, touching);
  }
  return conditions.ruling("FRUSTUM-6", size_of(frustum, box));
}

// By Farkas' lemma, the box misses the region exactly when it misses one sum of the inequalities
// with weights that are not negative. It is enough to try each alone, and the sums of two, three
// and four in which one, two and three coordinates cancel. The worst of them is also how far the
// planes must move to change the answer.
Ruling<bool> shares_a_point(const Frustum& frustum, const Bounds& box) {
  std::vector<Inequality> halves;
  halves.reserve(frustum.planes.size());
  for (const HalfSpace& plane : frustum.planes) halves.push_back(inequality_of(plane));
  const Inequality* const end = halves.data() + halves.size();

  AllOf conditions;
  for (const Inequality* a = halves.data(); a != end; ++a) {
    add_half_space(conditions, *a, box);
    for (const Inequality* b = a + 1; b != end; ++b) {
      for (std::size_t i = 0; i < 3; ++i) {
        add_blend<2>(conditions, {a, b}, {b->normal[i], -a->normal[i]}, box);
      }
      const Vector ab = cross(a->normal, b->normal);
      for (const Inequality* c = b + 1; c != end; ++c) {
        const Vector bc = cross(b->normal, c->normal);
        const Vector ca = cross(c->normal, a->normal);
        for (std::size_t i = 0; i < 3; ++i) {
          add_blend<3>(conditions, {a, b, c}, {bc[i], ca[i], ab[i]}, box);
        }
        for (const Inequality* d = c + 1; d != end; ++d) {
          add_blend<4>(
              conditions, {a, b, c, d},
              {dot(bc, d->normal), dot(ca, d->normal), dot(ab, d->normal), -dot(ab, c->normal)},
              box);
        }
      }
    }
  }
  return conditions.ruling("FRUSTUM-7", size_of(frustum, box));
}

}  // namespace

Ruling<bool> intersects(const Frustum& frustum, const Bounds& box, const Conventions& conventions) {
  if (conventions.frustum_intersects == FrustumTest::overlap) return overlaps(frustum, box);
  const Touching touching = conventions.frustum_touching;
  if (!bounds::is_empty(box, conventions)) return reaches_each(frustum, box, touching);
  return bounds::emptied(reaches_each(frustum, bounds::upright(box), touching), box, empty_box);
}

Ruling<bool> overlaps(const Frustum& frustum, const Bounds& box) {
  if (!bounds::is_inverted(box)) return shares_a_point(frustum, box);
  return bounds::emptied(shares_a_point(frustum, bounds::upright(box)), box, empty_box);
}

}  // namespace plumbline::oracle::frustum

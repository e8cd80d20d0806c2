#pragma once

// The five convex shapes, and the one form in which the solvers see them all.

#include "test_support/plain/capsule.hpp"
#include "test_support/plain/shapes.hpp"
#include "test_support/plain/tuning.hpp"

namespace plumbline::plain {

using capsule::Capsule;

template <class R>
struct Quat {
  R x = 0;
  R y = 0;
  R z = 0;
  R w = 1;
};

template <class R>
struct Box {
  Vec<R> center;
  Vec<R> half_size;
  Quat<R> rotation;
};

template <class R>
struct Triangle {
  Vec<R> a;
  Vec<R> b;
  Vec<R> c;
};

template <class R>
struct Hull {
  std::vector<Vec<R>> points;
  Vec<R> position;
  Quat<R> rotation;
};

/// The images of the three axes.
template <class R>
struct Rotation {
  std::array<Vec<R>, 3> axes;

  Vec<R> operator()(Vec<R> v) const { return axes[0] * v.x + axes[1] * v.y + axes[2] * v.z; }
  Vec<R> undo(Vec<R> v) const { return {dot(axes[0], v), dot(axes[1], v), dot(axes[2], v)}; }
};

template <class R, class M>
Rotation<R> rotation_of(Quat<R> q) {
  if (mutant<M, "a quaternion is read with w first">()) q = {q.y, q.z, q.w, q.x};
  if (mutant<M, "a rotation is conjugated">()) q.w = -q.w;
  const auto [x, y, z, w] = q;
  const R s =
      mutant<M, "a quaternion is taken to be unit">() ? 2 : 2 / (x * x + y * y + z * z + w * w);
  return {{{{1 - s * (y * y + z * z), s * (x * y + z * w), s * (x * z - y * w)},
            {s * (x * y - z * w), 1 - s * (x * x + z * z), s * (y * z + x * w)},
            {s * (x * z + y * w), s * (y * z - x * w), 1 - s * (x * x + y * y)}}}};
}

/// A box in its own frame.
template <class R>
struct PlacedBox {
  Vec<R> center;
  Vec<R> half;
  Rotation<R> turn;
};

template <class R, class M>
PlacedBox<R> placed(const Box<R>& box) {
  const Rotation<R> turn =
      rotation_of<R, M>(mutant<M, "a box's rotation is ignored">() ? Quat<R>{} : box.rotation);
  return {mutant<M, "a box is turned after it is moved">() ? turn(box.center) : box.center,
          box.half_size / (mutant<M, "a half size is taken for a size">() ? 2 : 1), turn};
}

template <class R>
R largest_part(Vec<R> v) {
  return std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)});
}

/// What a few roundings can add up to, as a share of the largest number: 16 units in floats.
template <class R>
inline constexpr R rounding = 8 * std::numeric_limits<R>::epsilon();

/// The points within `radius` of the convex hull of `core` (SHAPE-1).
template <class R>
struct Solid {
  std::vector<Vec<R>> core;
  R radius = 0;

  /// For the separating-axis test. Only a box, and a triangle with area, have them.
  std::vector<Vec<R>> face_normals{};
  std::vector<Vec<R>> edges{};

  bool is_hull = false;

  Solid moved(Vec<R> by) const {
    Solid other = *this;
    for (Vec<R>& point : other.core) point = point + by;
    return other;
  }

  Vec<R> middle() const {
    Vec<R> sum;
    for (const Vec<R>& point : core) sum = sum + point;
    return sum / static_cast<R>(core.size());
  }

  /// The largest of its numbers.
  R size() const {
    R largest = radius;
    for (const Vec<R>& point : core) largest = std::max(largest, largest_part(point));
    return largest;
  }
};

/// The length below which a solver cannot tell two shapes from touching.
template <class R>
R noise_of(const Solid<R>& a, const Solid<R>& b) {
  return rounding<R> * std::max(a.size(), b.size());
}

/// The point of the core that is farthest along `direction`.
template <class R, class M>
Vec<R> support(const Solid<R>& solid, Vec<R> direction) {
  const std::vector<Vec<R>>& core = solid.core;
  std::size_t best = 0;
  R farthest = dot(core[0], direction);
  if (core.size() > 1 && mutant<M, "the search for a support starts from zero">()) farthest = 0;
  const bool climbs =
      solid.is_hull && mutant<M, "a hull's support is the first peak in its list">();
  for (std::size_t i = 1; i < core.size(); ++i) {
    const R height = dot(core[i], direction);
    if (height > farthest) {
      best = i;
      farthest = height;
    } else if (climbs && best > 0) {
      break;
    }
  }
  return core[best];
}

template <class R, class M>
Solid<R> solid_of(const Sphere<R>& sphere, const Tuning& /*tuning*/ = {}) {
  return {{sphere.center},
          sphere.radius / (mutant<M, "a sphere's radius is taken for a diameter">() ? 2 : 1)};
}

template <class R, class M>
Solid<R> solid_of(const Capsule<R>& capsule, const Tuning& /*tuning*/ = {}) {
  const Vec<R> axis = capsule.b - capsule.a;
  if (mutant<M, "a capsule's ends are taken for its tips">() && length(axis) > 2 * capsule.radius) {
    const Vec<R> cap = unit(axis) * capsule.radius;
    return {{capsule.a + cap, capsule.b - cap}, capsule.radius};
  }
  return {{capsule.a, capsule.b},
          mutant<M, "a capsule's radius is forgotten">() ? 0 : capsule.radius};
}

template <class R, class M>
Solid<R> solid_of(const Box<R>& box, const Tuning& tuning = {}) {
  auto [center, half, turn] = placed<R, M>(box);
  Solid<R> solid{{}, static_cast<R>(tuning.padding)};
  const R bevel = std::min({static_cast<R>(tuning.bevel), half.x, half.y, half.z});
  half = half - Vec<R>{bevel, bevel, bevel};
  solid.radius += bevel;
  for (const R x : {-half.x, half.x}) {
    for (const R y : {-half.y, half.y}) {
      for (const R z : {-half.z, half.z}) solid.core.push_back(center + turn({x, y, z}));
    }
  }
  solid.face_normals = solid.edges = {turn.axes.begin(), turn.axes.end()};
  return solid;
}

/// u × v. Taking u out of v first keeps the result square to both when they are nearly parallel.
template <class R>
Vec<R> across(Vec<R> u, Vec<R> v) {
  return square(u) > 0 ? cross(u, v - u * segment::along(v, u)) : Vec<R>{};
}

/// Zero if the triangle has no area, but for rounding.
template <class R>
Vec<R> normal_of(const Triangle<R>& triangle) {
  const Vec<R> ab = triangle.b - triangle.a;
  const Vec<R> ac = triangle.c - triangle.a;
  const Vec<R> normal = across(ab, ac);
  return length(normal) > rounding<R> * length(ab) * length(ac) ? unit(normal) : Vec<R>{};
}

template <class R, class M>
Solid<R> solid_of(const Triangle<R>& triangle, const Tuning& tuning = {}) {
  const auto [a, b, c] = triangle;
  Solid<R> solid{{a, b, c}, static_cast<R>(tuning.padding)};
  if (const Vec<R> normal = normal_of(triangle); square(normal) > 0) {
    solid.face_normals = {normal};
    solid.edges = {b - a, c - b, a - c};
  }
  return solid;
}

template <class R, class M>
Solid<R> solid_of(const Hull<R>& hull, const Tuning& tuning = {}) {
  const Rotation<R> turn = rotation_of<R, M>(hull.rotation);
  Solid<R> solid{.core = hull.points, .radius = static_cast<R>(tuning.padding), .is_hull = true};
  require(!solid.core.empty(), "a hull has no points");
  if (solid.core.size() > 1 && mutant<M, "a hull's last point is ignored">()) solid.core.pop_back();
  if (mutant<M, "a hull is centred on the mean of its points">())
    solid = solid.moved(-solid.middle());
  const Vec<R> position = mutant<M, "a hull's position is ignored">() ? Vec<R>{} : hull.position;
  const bool turns_last = mutant<M, "a hull is turned after it is moved">();
  for (Vec<R>& point : solid.core)
    point = turns_last ? turn(point + position) : turn(point) + position;
  return solid;
}

}  // namespace plumbline::plain

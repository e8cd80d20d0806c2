// A frustum against a box.

#include <bit>

#include "plumbline/detail/axes.hpp"
#include "plumbline/detail/corner.hpp"
#include "plumbline/detail/formulas.hpp"
#include "plumbline/detail/quads.hpp"
#include "plumbline/frustum.hpp"

namespace plumbline {
namespace {

using namespace detail;

/// The plane whose positive side is the half-space.
Plane boundary_of(const HalfSpace& half) { return {half.normal, -half.w}; }

[[gnu::noinline]] bool intersects_exactly(const Frustum& frustum, const Bounds& box) {
  note(Fallback::general);
  if (box.is_empty() || !all_finite(box.min, box.max)) return false;
  return std::all_of(frustum.planes.begin(), frustum.planes.end(), [&](const HalfSpace& half) {
    const Vec3 p_vertex =
        per_axis([&](Axis i) { return half.normal[i] > 0 ? box.max[i] : box.min[i]; });
    return sign_of(height_above, boundary_of(half), p_vertex) >= 0;
  });
}

// The p-vertex test is filtered in binary32, four planes at a time and with no branch.

/// The four terms of n·p + w at the p-vertex of a box whose corners end in a 1.
Quad terms_of(const HalfSpace& half, Quad min, Quad max) {
  const Quad at_min = std::bit_cast<Quad>(half) * min;
  const Quad at_max = std::bit_cast<Quad>(half) * max;
  return at_min > at_max ? at_min : at_max;
}

Quad pair_lower(Quad a, Quad b) { return Quad{a[0], b[0], a[1], b[1]}; }
Quad pair_upper(Quad a, Quad b) { return Quad{a[2], b[2], a[3], b[3]}; }

/// For two planes side by side: sums of two terms each, and of those terms' magnitudes.
struct HalfSums {
  Quad value;
  Quad magnitude;
};

HalfSums half_sums(Quad a, Quad b) {
  return {pair_lower(a, b) + pair_upper(a, b),
          magnitude_of(pair_lower(a, b)) + magnitude_of(pair_upper(a, b))};
}

Quad whole_sums(Quad a, Quad b) {
  return Quad{a[0], a[1], b[0], b[1]} + Quad{a[2], a[3], b[2], b[3]};
}

struct Sides {
  QuadMask behind;
  QuadMask ahead;
};

/// Which of four planes the box is surely behind, and which it surely reaches. Each term is rounded
/// 3 times, by 2^-24 each; a fourth covers the magnitude's own roundings. Each of 7 steps may lose
/// 2^-126 to underflow. An overflow or a NaN leaves a plane in neither set.
Sides sides_of(const HalfSums& a, const HalfSums& b) {
  // Filter bound:
  constexpr float error_per_magnitude = 4 * float_roundoff;
  // Filter bound:
  constexpr float underflow = 16 * 0x1p-126F;
  const Quad height = whole_sums(a.value, b.value);
  const Quad error = error_per_magnitude * whole_sums(a.magnitude, b.magnitude) + underflow;
  return {(height < -error), (height > error)};
}

/// Six planes of the frustum, then the box's three at min and three at max.
using Walls = std::array<Plane, 12>;

/// Three walls whose normals have a positive triple product.
using Corner = std::array<std::size_t, 3>;

/// The first wall that the corner is behind.
std::optional<std::size_t> first_broken(const Walls& walls, const Corner& corner) {
  const auto [a, b, c] = corner;
  const auto point = filtered(scaled_corner, walls[a], walls[b], walls[c]);
  const auto scale = filtered(normals_triple, walls[a], walls[b], walls[c]);
  for (std::size_t i = 0; i < walls.size(); ++i) {
    if (i == a || i == b || i == c) continue;
    const auto height = scaled_height(lift(AsFiltered{}, walls[i]), point, scale);
    if (settled_sign(height, scaled_corner_height, walls[i], walls[a], walls[b], walls[c]) < 0) {
      return i;
    }
  }
  return std::nullopt;
}

/// The corner on the wall `broken` that is reached by stepping off one of the three, to its inner
/// side. Of several, it steps off the first wall. Nothing if no such step nears `broken`.
std::optional<Corner> step_toward(const Walls& walls, Corner corner, std::size_t broken) {
  // Turning the three keeps their triple product, and brings each to the front in turn.
  std::optional<Corner> next;
  std::size_t left = walls.size();
  for (int turn = 0; turn < 3; ++turn) {
    const auto [a, b, c] = corner;
    if (a < left && sign_of(normals_triple, walls[broken], walls[b], walls[c]) > 0) {
      left = a;
      next = Corner{broken, b, c};
    }
    corner = {b, c, a};
  }
  return next;
}

/// Whether a point is behind none of the walls, which are finite.
///
/// This is the simplex method. A corner that breaks no wall is such a point. If every step off its
/// three walls leaves a fourth as broken as before, those four have no point in common. Taking
/// the first wall at each choice is Bland's rule: with exact signs, no corner comes round twice.
[[gnu::flatten]] bool have_common_point(const Walls& walls) {
  Corner corner{6, 7, 8};
  while (const auto broken = first_broken(walls, corner)) {
    const auto next = step_toward(walls, corner, *broken);
    if (!next) return false;
    corner = *next;
  }
  return true;
}

}  // namespace

[[gnu::flatten]] bool Frustum::intersects(const Bounds& box) const noexcept {
  const Quad min{box.min.x, box.min.y, box.min.z, 1};
  const Quad max{box.max.x, box.max.y, box.max.z, 1};
  const auto two_from = [&](std::size_t i) {
    return half_sums(terms_of(planes[i], min, max), terms_of(planes[i + 1], min, max));
  };
  const HalfSums middle = two_from(2);
  const Sides first = sides_of(two_from(0), middle);
  const Sides last = sides_of(middle, two_from(4));
  const QuadMask is_box = (min <= max) & (max - min <= std::numeric_limits<float>::max());
  const bool misses = any_lane(first.behind | last.behind);
  const bool hits = !any_lane(~(first.ahead & last.ahead & is_box));
  if (hits != misses) [[likely]] {
    return hits;
  }
  return intersects_exactly(*this, box);
}

bool Frustum::overlaps(const Bounds& box) const noexcept {
  if (!intersects(box)) return false;
  // Most boxes in view have their middle in view. The clamp undoes an underflow.
  const Vec3 middle = box.closest_point(box.min * 0.5F + box.max * 0.5F);
  if (intersects({middle, middle})) return true;

  Walls walls;
  std::transform(planes.begin(), planes.end(), walls.begin(), boundary_of);
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec3 axis = Vec3::unit(static_cast<Axis>(i));
    walls[6 + i] = {axis, box.min[i]};
    walls[9 + i] = {-axis, -box.max[i]};
  }
  return have_common_point(walls);
}

}  // namespace plumbline

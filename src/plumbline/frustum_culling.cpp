// A frustum against a box.

#include "plumbline/detail/axes.hpp"
#include "plumbline/detail/corner.hpp"
#include "plumbline/detail/formulas.hpp"
#include "plumbline/detail/quick_frustum.hpp"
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
  const auto [first, last] = heights_over(*this, min, max);
  // An overflow or a NaN leaves a plane in neither set.
  const QuadMask behind = (first.value < -first.error) | (last.value < -last.error);
  const QuadMask ahead = (first.value > first.error) & (last.value > last.error);
  const QuadMask is_box = (min <= max) & (max - min <= std::numeric_limits<float>::max());
  const bool misses = any_lane(behind);
  const bool hits = !any_lane(~(ahead & is_box));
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

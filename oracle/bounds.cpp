#include "oracle/bounds.hpp"

#include <algorithm>

#include "oracle/aabb.hpp"
#include "oracle/clearance.hpp"
#include "oracle/conditions.hpp"
#include "oracle/corners.hpp"

namespace plumbline::oracle::bounds {
namespace {

/// Whether the box has the same corners when stored by its size, or by its centre and half size,
/// and whether the offset of any `point` from that centre is exact.
template <class... Points>
bool converts_exactly(const Bounds& box, const Points&... point) {
  for (std::size_t i = 0; i < 3; ++i) {
    if (!sum_is_exact(box.max[i], -box.min[i])) return false;
  }
  const Vec3 size =
      on_each_axis([&](std::size_t i) { return rounded_difference(box.max[i], box.min[i]); });
  return aabb::converts_exactly({box.min, size}, point...);
}

}  // namespace

double size_of(const Bounds& box) { return scale_of(box.min, box.max); }

bool is_inverted(const Bounds& box) {
  return box.min.x > box.max.x || box.min.y > box.max.y || box.min.z > box.max.z;
}

bool is_empty(const Bounds& box, const Conventions& conventions) {
  return conventions.bounds_inverted == InvertedBounds::empty && is_inverted(box);
}

Bounds upright(const Bounds& box) { return {least(box.min, box.max), greatest(box.min, box.max)}; }

Ruling<bool> emptied(const Ruling<bool>& if_upright, const Bounds& box, Clause clause) {
  const double to_turn = units(inversion(box.min, box.max), if_upright.scale);
  const double to_meet = if_upright.answer ? 0 : if_upright.margin.units;
  return {false, clause, if_upright.scale, {std::max(to_turn, to_meet)}};
}

Ruling<CornerBox> from_center_radius(const Vec3& center, float radius) {
  require_radius(radius);
  const Bounds box{
      on_each_axis([&](std::size_t i) { return rounded_difference(center[i], radius); }),
      on_each_axis([&](std::size_t i) { return rounded_sum(center[i], radius); })};
  return {box, "BOUNDS-1", scale_of(center, radius, size_of(box))};
}

Ruling<CornerBox> merge(const Bounds& a, const Bounds& b, const Conventions& conventions) {
  const double scale = scale_of(size_of(a), size_of(b));
  if (is_empty(b, conventions)) return {a, "BOUNDS-3", scale};
  if (is_empty(a, conventions)) return {b, "BOUNDS-3", scale};
  return {{least(a.min, b.min), greatest(a.max, b.max)}, "BOUNDS-2", scale};
}

Ruling<bool> overlaps(const Bounds& a, const Bounds& b, const Conventions& conventions) {
  const Boundary touching = included_if(conventions.bounds_touching == Touching::overlap);
  AllOf conditions;
  for (std::size_t i = 0; i < 3; ++i) {
    conditions.add_below(a.min[i], b.max[i], touching);
    conditions.add_below(b.min[i], a.max[i], touching);
  }
  // No rounding turns a box inside out, so a flat box is not taken to be nearly empty.
  Clause clause = "BOUNDS-4";
  for (const Bounds& box : {a, b}) {
    if (!is_empty(box, conventions)) continue;
    conditions.add(false, inversion(box.min, box.max));
    clause = "BOUNDS-5";
  }
  return conditions.ruling(clause, scale_of(size_of(a), size_of(b)),
                           converts_exactly(a) && converts_exactly(b));
}

Ruling<bool> contains(const Bounds& box, const Vec3& point, const Conventions& conventions) {
  const double reach = conventions.aabb_reach;
  AllOf conditions;
  for (std::size_t i = 0; i < 3; ++i) {
    conditions.add_below(box.min[i], point[i] + reach, Boundary::included);
    conditions.add_below(point[i], box.max[i] + reach, Boundary::included);
  }
  return conditions.ruling("BOUNDS-6", scale_of(size_of(box), point),
                           reach == 0 && converts_exactly(box, point));
}

Ruling<Point> closest_point(const Bounds& box, const Vec3& point) {
  require(!is_inverted(box), "the box is empty");
  return {greatest(box.min, least(box.max, point)), "BOUNDS-7", scale_of(size_of(box), point)};
}

Deviations measure_merge(const Bounds& a, const Bounds& b, const Claim<CornerBox>& claim) {
  const double scale = claim.exact.scale;
  Deviations deviations{
      off(claim.exact.clause, corner_error(claim.given, claim.exact.answer, scale))};
  for (const Bounds& box : {a, b}) {
    if (!is_inverted(box)) add_enclosure(deviations, in_binary32(claim.given), box, scale);
  }
  return deviations;
}

}  // namespace plumbline::oracle::bounds

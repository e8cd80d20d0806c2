#include "plumbline/cast.hpp"

#include <algorithm>

#include "plumbline/collision.hpp"
#include "plumbline/detail/neighbours.hpp"
#include "plumbline/detail/solver/exact_pair.hpp"
#include "plumbline/detail/solver/impact.hpp"

namespace plumbline {
namespace {

using namespace detail;
using namespace detail::solver;

/// How narrowly a time is bracketed, as a share of it: a sixteenth of a step or less.
constexpr double relative_precision = 0x1p-28;

float rounded_down(double t) {
  const auto nearest = static_cast<float>(t);
  return nearest > t ? step_down(nearest) : nearest;
}

/// For shapes that meet at some time: whether they have not met before `t`.
bool is_not_late(const Pair& pair, const Vec3& motion, double t, const Simplex& hint) {
  const ExactPair exact(pair, motion);
  const ExactGap gap = exact.gap({t, t}, hint);
  return gap.sign >= 0 && (gap.cores_meet ? !exact.cores_resist({t, t}, motion) : gap.is_closing);
}

/// A round time such as 1/4 is always inside its bracket, and would be rounded down from the early
/// end. Testing it lets a shape land exactly on a floor.
float time_of(const Pair& pair, const Vec3& motion, const Impact& impact) {
  const float early = rounded_down(impact.early);
  const float late = rounded_down(impact.late);
  return late == step_up(early) && is_not_late(pair, motion, late, impact.simplex) ? late : early;
}

/// For shapes that meet by the time 1: whether a plane stays between them all the way (CAST-6). One
/// that does so for twice as long cannot be closing, since its gap is zero when they meet.
bool only_touches(const Pair& pair, const Vec3& motion, const Impact& impact) {
  constexpr Sweep beyond_the_end{0, 2};
  const ExactPair exact(pair, motion);
  const ExactGap gap = exact.gap(beyond_the_end, impact.simplex);
  if (gap.sign < 0) return false;
  return !gap.cores_meet || !exact.cores_interlock(beyond_the_end, impact.normal);
}

}  // namespace

std::optional<CastHit> cast(ShapeView a, const Vec3& motion, ShapeView b,
                            OnTouch on_touch) noexcept {
  const Pair pair(a, b);
  if (!pair.is_in_domain() || !motion.is_finite()) return std::nullopt;
  const float scale = std::max({scale_of(a), scale_of(b), scale_of(motion)});
  const std::optional<Impact> impact =
      first_impact(pair, motion, 1, {time_for_accuracy(motion, scale), relative_precision});
  if (!impact) return std::nullopt;

  const bool may_ignore = on_touch == OnTouch::ignore && !impact->surely_enters;
  if (impact->is_at_start) {
    const Penetration contact = penetration(a, b);
    if (may_ignore && contact.depth == 0 && only_touches(pair, motion, *impact)) {
      return std::nullopt;
    }
    return CastHit{0, contact.point_b, contact.normal};
  }
  if (may_ignore && only_touches(pair, motion, *impact)) return std::nullopt;
  const Vector position = impact->simplex.on_b(pair) + impact->normal * pair.b.radius;
  return CastHit{time_of(pair, motion, *impact), pair.to_world(position),
                 narrowed(impact->normal) + Vec3::zero};
}

}  // namespace plumbline

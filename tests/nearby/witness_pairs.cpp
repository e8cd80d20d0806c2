// Two convex shapes. Each answer is tried out: a shape is moved as it says, to see what then meets.

#include <algorithm>
#include <optional>

#include "tests/nearby/solids.hpp"

namespace plumbline::conform::nearby {
namespace {

struct TwoShapes {
  explicit TwoShapes(const Trial& of, Vec motion = {})
      : trial(of),
        a(Solid::of_argument(of, 0)),
        b(Solid::of_argument(of, 1)),
        depth(depth_of(a, b)),
        scale(std::max({a.scale, b.scale, largest(motion), Real(0x1p-126)})),
        step(of.share * scale) {}

  /// For an operation whose result is the depth or the distance, which then counts toward S.
  void count_depth() {
    scale = std::max(scale, std::abs(depth));
    step = trial.share * scale;
  }

  bool is_zero(Real length) const { return std::abs(length) <= step; }
  bool may_meet() const { return depth >= -step; }
  bool may_be_apart() const { return depth <= step; }

  bool holds(const Solid& solid, const std::optional<Vec>& point) const {
    return !point || height_over(solid, *point) <= step;
  }

  /// Whether `moving` leaves `b` by `normal` as soon as it can, and then keeps going straight away.
  bool is_way_out(const Solid& moving, Vec normal) const {
    if (!trial.is_unit(normal)) return false;
    const Real least = depth_of(moving, b);
    return std::ranges::all_of(std::array<Real, 3>{0, scale / 4, scale}, [&](Real gap) {
      return -depth_of(moving.moved(unit(normal) * (least + gap)), b) >= gap - step;
    });
  }

  const Trial& trial;
  Solid a;
  Solid b;
  Real depth;
  Real scale;
  Real step;
};

bool overlap_holds(const Trial& trial) {
  const TwoShapes pair(trial);
  return std::get<bool>(trial.answer.data) ? pair.may_meet() : pair.may_be_apart();
}

bool distance_holds(const Trial& trial) {
  TwoShapes pair(trial);
  if (pair.depth < 0) pair.count_depth();
  const Real distance = real(trial.part(0));
  if (distance <= 0) return pair.is_zero(distance) && pair.may_meet();
  const std::optional<Vec> on_a = trial.vec_if_given(1);
  const std::optional<Vec> on_b = trial.vec_if_given(2);
  return pair.is_zero(distance + pair.depth) && pair.holds(pair.a, on_a) &&
         pair.holds(pair.b, on_b) &&
         (!on_a || !on_b || pair.is_zero(length(*on_a - *on_b) - distance));
}

bool penetration_holds(const Trial& trial) {
  TwoShapes pair(trial);
  if (pair.depth > 0) pair.count_depth();
  const bool hit = std::get<bool>(trial.part(0).data);
  const std::optional<Vec> normal = trial.vec_if_given(1);
  const Real depth = !trial.part(2).is_null() ? real(trial.part(2)) : hit ? pair.depth : 0;
  const std::optional<Vec> on_a = trial.vec_if_given(3);
  const std::optional<Vec> on_b = trial.vec_if_given(4);
  if (!hit) {
    return pair.may_be_apart() && largest(normal.value_or(Vec{})) <= trial.share &&
           pair.is_zero(depth) && pair.is_zero(largest(on_a.value_or(Vec{}))) &&
           pair.is_zero(largest(on_b.value_or(Vec{})));
  }
  if (!pair.may_meet() || !pair.is_zero(depth - pair.depth)) return false;
  if (normal && !pair.is_way_out(pair.a, *normal)) return false;
  if (!pair.holds(pair.a, on_a) || !pair.holds(pair.b, on_b)) return false;
  if (!on_a || !on_b) return true;
  const Vec move = *on_b - *on_a;
  return normal ? pair.is_zero(length(move - unit(*normal) * depth))
                : pair.is_zero(length(move) - std::abs(depth)) &&
                      depth_of(pair.a.moved(move), pair.b) <= pair.step;
}

bool cast_holds(const Trial& trial) {
  const Vec motion = vec(trial.arg(2));
  const TwoShapes pair(trial, motion);
  if (trial.answer.is_null()) return depth_of(pair.a.swept(motion), pair.b) <= pair.step;

  const Real speed = motion == Vec{} ? pair.scale : length(motion);
  const Real t = std::clamp<Real>(real(trial.part(0)), 0, 1);
  if (!pair.is_zero((real(trial.part(0)) - t) * speed)) return false;
  if (pair.is_zero(t * speed) && pair.may_meet()) return true;

  const Solid arrived = pair.a.moved(motion * t);
  const std::optional<Vec> position = trial.vec_if_given(1);
  const std::optional<Vec> normal = trial.vec_if_given(2);
  return depth_of(arrived, pair.b) >= -pair.step &&
         depth_of(pair.a.swept(motion * t), pair.b) <= pair.step && pair.holds(arrived, position) &&
         pair.holds(pair.b, position) &&
         (!normal || (pair.is_way_out(arrived, *normal) && dot(*normal, motion) <= pair.step));
}

}  // namespace

Conditions conditions_of_pairs() {
  return {{"overlap", overlap_holds},
          {"distance", distance_holds},
          {"penetration", penetration_holds},
          {"cast", cast_holds}};
}

}  // namespace plumbline::conform::nearby

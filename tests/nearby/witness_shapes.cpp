// A point or a ray, and one convex shape.

#include <algorithm>
#include <optional>

#include "tests/nearby/solids.hpp"

namespace plumbline::conform::nearby {
namespace {

constexpr Real least_scale = 0x1p-126;

// Seen from the foot on the core, `point` and each vertex are at least a right angle apart, once
// they have moved. The answer is on the way from that foot to `point`.
bool closest_holds(const Trial& trial) {
  const Vec point = vec(trial.arg(0));
  const Solid solid = Solid::of_argument(trial, 1);
  const Vec given = vec(trial.answer);
  const Real step =
      trial.share * std::max({solid.scale, largest(point), largest(given), least_scale});
  const Real distance = std::max<Real>(height_over(solid, point), 0);
  if (height_over(solid, given) > step) return false;
  if (!(std::abs(length(given - point) - distance) <= step)) return false;
  const Vec foot = nearest_on_core(solid, given);
  return distance_to_segment(given, foot, point) <= step &&
         std::ranges::all_of(solid.points, [&](Vec vertex) {
           return dot(point - foot, vertex - foot) <=
                  step * (length(point - foot) + length(vertex - foot));
         });
}

struct Shot {
  explicit Shot(const Trial& trial)
      : from(vec(trial.arg(0))),
        dir(vec(trial.arg(1))),
        max_t(trial.arg(3).is_null() ? plain::infinity<Real> : real(trial.arg(3))),
        claimed(trial.answer.is_null() ? 0 : real(trial.part(0))),
        t(std::clamp<Real>(claimed, 0, max_t)),
        point(from + dir * t) {}

  /// Whether t and the position agree with each other and with the ray.
  bool is_on_ray(const Trial& trial, Real step) const {
    const std::optional<Vec> position = trial.vec_if_given(1);
    return (dir == Vec{} ? std::abs(claimed) <= trial.share
                         : std::abs(claimed - t) * length(dir) <= step) &&
           (!position || length(*position - point) <= step);
  }

  Vec from;
  Vec dir;
  Real max_t;
  Real claimed;
  Real t;
  Vec point;
};

bool ray_holds(const Trial& trial) {
  const Shot shot(trial);
  const Solid solid = Solid::of_argument(trial, 2);
  const Real scale = std::max({solid.scale, largest(shot.from), least_scale});
  const Real step = trial.share * scale;
  const auto depth_until = [&](Real t) {
    // No shape is as far as 8·S from the start.
    const Real last = shot.dir == Vec{} ? 0 : std::min(t, 8 * scale / length(shot.dir));
    return depth_of(Solid::of_point(shot.from).swept(shot.dir * last), solid);
  };
  Real inversion = 0;
  if (trial.request.operation->name == "ray.bounds") {
    const std::vector<Vec> corners = vecs(trial.arg(2));
    inversion = largest(upper(corners[0] - corners[1], Vec{}));
  }
  if (trial.answer.is_null()) return inversion > 0 || depth_until(shot.max_t) <= step;

  if (inversion > step || !shot.is_on_ray(trial, step)) return false;
  if (length(shot.point - shot.from) <= step && height_over(solid, shot.from) <= step) return true;
  if (!(height_over(solid, shot.point) <= step && depth_until(shot.t) <= step)) return false;
  const std::optional<Vec> given = trial.vec_if_given(2);
  if (!given) return true;
  if (!trial.is_unit(*given)) return false;
  const Vec normal = unit(*given);
  const Real lever = solid.radius > 0 ? solid.radius : std::min(solid.diameter(), scale);
  return solid.reach(normal) - dot(normal, shot.point) <= step &&
         height_over(solid.core(), shot.point - normal * solid.radius) <= step &&
         dot(normal, shot.dir) * lever <= step * length(shot.dir);
}

/// How far `normal` is from every sum of `outward` normals: its greatest product with a direction
/// that leaves through none of their planes.
Real distance_to_cone(Vec normal, const std::vector<Vec>& outward) {
  constexpr Real rounding = 0x1p-50;
  std::vector<Vec> directions{normal};
  for (const Vec first : outward) {
    directions.push_back(cross(cross(first, normal), first));
    for (const Vec second : outward) directions.push_back(cross(first, second));
  }
  Real greatest = 0;
  for (const Vec each : directions) {
    const auto stays = [&](Vec wall) { return dot(wall, unit(each)) <= rounding; };
    if (each == Vec{} || !std::ranges::all_of(outward, stays)) continue;
    greatest = std::max(greatest, dot(normal, unit(each)));
  }
  return greatest;
}

bool ray_at_frustum_holds(const Trial& trial) {
  const Shot shot(trial);
  Real scale = std::max(largest(shot.from), least_scale);
  std::vector<Flat> walls;
  for (const Value& plane : trial.arg(2).items()) {
    const auto& numbers = plane.items();
    const Vec inward{real(numbers[0]), real(numbers[1]), real(numbers[2])};
    if (inward == Vec{} && real(numbers[3]) < 0) return trial.answer.is_null();
    if (inward == Vec{}) continue;
    walls.push_back({-unit(inward), real(numbers[3]) / length(inward)});
    scale = std::max(scale, std::abs(walls.back().d));
  }
  // Each wall moves in by a step, and turns against the ray.
  const auto stays_out_until = [&](Real end) {
    Real start = 0;
    for (const Flat& wall : walls) {
      const Real height = wall.height(shot.from) + trial.share * scale;
      const Real rate = dot(wall.normal, shot.dir) + trial.share * length(shot.dir);
      if (rate == 0 && height > 0) return true;
      if (rate < 0) start = std::max(start, -height / rate);
      if (rate > 0) end = std::min(end, -height / rate);
    }
    return start > end;
  };
  if (trial.answer.is_null()) return stays_out_until(shot.max_t);

  const Real step = trial.share * std::max(scale, largest(shot.point));
  std::vector<Vec> at_hit;
  for (const Flat& wall : walls) {
    if (!(wall.height(shot.point) <= step)) return false;
    if (wall.height(shot.point) >= -step) at_hit.push_back(wall.normal);
  }
  if (!shot.is_on_ray(trial, step)) return false;
  if (length(shot.point - shot.from) <= step) return true;
  const std::optional<Vec> normal = trial.vec_if_given(2);
  return stays_out_until(shot.t) &&
         (!normal || (trial.is_unit(*normal) && distance_to_cone(*normal, at_hit) <= trial.share &&
                      dot(*normal, shot.dir) <= trial.share * length(shot.dir)));
}

}  // namespace

Conditions conditions_of_shapes() {
  return {{"closest", closest_holds}, {"ray", ray_holds}, {"ray.frustum", ray_at_frustum_holds}};
}

}  // namespace plumbline::conform::nearby

// A hit is on its path and on its shape, and a solid is entered there. A miss is left to the
// search.

#include <algorithm>
#include <optional>

#include "tests/nearby/witness.hpp"

namespace plumbline::conform::nearby {
namespace {

/// The position of a crossing or an entry, which the library and the plain engine give as a point.
Vec crossing_of(const Trial& trial) { return vec(trial.part(0)); }
Vec entry_of(const Trial& trial) { return vec(trial.part(0).items()[0]); }

std::optional<Vec> entry_normal(const Trial& trial) {
  const Value& normal = trial.part(0).items()[1];
  return normal.is_null() ? std::nullopt : std::optional(vec(normal));
}

/// The path is the two arguments from `first` on.
template <bool is_ray>
bool is_on_path(const Trial& trial, std::size_t first, Vec point, Real step) {
  const Vec from = vec(trial.arg(first));
  const Vec second = vec(trial.arg(first + 1));
  if (!is_ray) return distance_to_segment(point, from, second) <= step;
  if (second == Vec{}) return false;
  return distance_to_segment(point, from, from + unit(second) * length(point - from)) <= step;
}

template <bool is_ray>
bool hits_triangle(const Trial& trial) {
  if (trial.answer.is_null()) return trial.is_found_by_search();
  const Vec hit = crossing_of(trial);
  return is_on_path<is_ray>(trial, 0, hit, trial.step) &&
         distance_to_triangle(hit, vec(trial.arg(2)), vec(trial.arg(3)), vec(trial.arg(4))) <=
             trial.step;
}

template <bool is_ray>
bool hits_plane(const Trial& trial) {
  if (trial.answer.is_null()) return trial.is_found_by_search();
  const Flat plane = flat(trial.arg(0));
  const Vec hit = crossing_of(trial);
  const Real step = is_ray ? trial.step_at(hit) : trial.step;
  return plane.normal != Vec{} && is_on_path<is_ray>(trial, 1, hit, step) &&
         std::abs(plane.height(hit)) <= step * length(plane.normal);
}

/// Whether a hit that is `outward` from the centre of a sphere or a circle is where `v` enters it.
bool enters_round(const Trial& trial, Vec outward, Real radius, Vec v, std::optional<Vec> normal) {
  return std::abs(length(outward) - radius) <= trial.step &&
         dot(outward, v) <= trial.step * (length(v) + 2 * radius) &&
         (!normal ||
          (trial.is_unit(*normal) && length(unit(*normal) * radius - outward) <= 2 * trial.step));
}

/// Whether it is where `v` enters a half-space, whose normal the answer gives as it is.
bool enters_flat(const Trial& trial, const Flat& plane, Vec v) {
  const Real size = length(plane.normal);
  const std::optional<Vec> normal = entry_normal(trial);
  return std::abs(plane.height(entry_of(trial))) <= trial.step * size &&
         dot(plane.normal, v) <= 2 * trial.step * size &&
         (!normal || length(*normal - plane.normal) <= trial.share * size);
}

bool enters_sphere(const Trial& trial) {
  if (trial.answer.is_null()) return trial.is_found_by_search();
  const Vec from = vec(trial.arg(0));
  const Vec center = vec(trial.arg(2));
  const Real radius = real(trial.arg(3));
  return is_on_path<false>(trial, 0, entry_of(trial), trial.step) &&
         length(from - center) >= radius - trial.step &&
         enters_round(trial, entry_of(trial) - center, radius, vec(trial.arg(1)) - from,
                      entry_normal(trial));
}

bool enters_cylinder(const Trial& trial) {
  if (trial.answer.is_null()) return trial.is_found_by_search();
  const Vec from = vec(trial.arg(0));
  const Vec v = vec(trial.arg(1)) - from;
  const Real top = real(trial.arg(2)) / 2;
  const Real radius = real(trial.arg(3));
  const Vec hit = entry_of(trial);
  const std::optional<Vec> normal = entry_normal(trial);
  const auto is_in = [&](Vec point) {
    return std::hypot(point.x, point.y) <= radius + trial.step &&
           std::abs(point.z) <= top + trial.step;
  };
  if (is_in(from) && length(hit - from) <= trial.step) return true;
  const bool by_side = (!normal || std::abs(normal->z) <= trial.share) &&
                       enters_round(trial, {hit.x, hit.y, 0}, radius, {v.x, v.y, 0}, normal);
  return is_on_path<false>(trial, 0, hit, trial.step) && is_in(hit) &&
         (by_side || enters_flat(trial, {{0, 0, 1}, top}, v) ||
          enters_flat(trial, {{0, 0, -1}, top}, v));
}

bool enters_convex(const Trial& trial) {
  if (trial.answer.is_null()) return trial.is_found_by_search();
  const std::vector<Flat> planes = flats(trial.arg(2));
  const Vec v = vec(trial.arg(1)) - vec(trial.arg(0));
  const Vec hit = entry_of(trial);
  const auto holds = [&](const Flat& plane) {
    return plane.height(hit) <= trial.step * length(plane.normal);
  };
  return is_on_path<false>(trial, 0, hit, trial.step) && std::ranges::all_of(planes, holds) &&
         std::ranges::any_of(planes, [&](const Flat& each) { return enters_flat(trial, each, v); });
}

}  // namespace

Conditions conditions_of_hits() {
  return {{"geometry3d.ray_intersects_triangle", hits_triangle<true>},
          {"geometry3d.segment_intersects_triangle", hits_triangle<false>},
          {"plane.intersects_ray", hits_plane<true>},
          {"plane.intersects_segment", hits_plane<false>},
          {"geometry3d.segment_intersects_sphere", enters_sphere},
          {"geometry3d.segment_intersects_cylinder", enters_cylinder},
          {"geometry3d.segment_intersects_convex", enters_convex}};
}

}  // namespace plumbline::conform::nearby

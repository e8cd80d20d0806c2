#include <algorithm>
#include <array>
#include <functional>

#include "oracle/aabb.hpp"

namespace plumbline::oracle::aabb {
namespace {

constexpr std::array axes{Axis::x, Axis::y, Axis::z};

/// The first axis that no other beats.
template <class Beats>
Ruling<Axis> first_unbeaten(const Aabb& box, Beats beats, Clause clause) {
  const auto unbeaten = [&](Axis axis) {
    return std::ranges::none_of(axes,
                                [&](Axis other) { return beats(box.size[other], box.size[axis]); });
  };
  return {*std::ranges::find_if(axes, unbeaten), clause, size_of(box)};
}

Point along(Axis axis) {
  Point unit;
  unit[static_cast<std::size_t>(axis)] = 1;
  return unit;
}

Axis nearest_axis(const Point& v) {
  return *std::ranges::max_element(axes, {}, [&](Axis axis) { return dot(v, along(axis)); });
}

Ruling<Point> as_vector(const Ruling<Axis>& ruling) { return ruling.with(along(ruling.answer)); }

Ruling<double> as_size(const Aabb& box, const Ruling<Axis>& ruling) {
  return ruling.with<double>(box.size[ruling.answer]);
}

}  // namespace

Ruling<Axis> longest_axis_index(const Aabb& box) {
  return first_unbeaten(box, std::greater{}, "AABB-18");
}
Ruling<Point> longest_axis(const Aabb& box) { return as_vector(longest_axis_index(box)); }
Ruling<double> longest_axis_size(const Aabb& box) { return as_size(box, longest_axis_index(box)); }

Ruling<Axis> shortest_axis_index(const Aabb& box) {
  return first_unbeaten(box, std::less{}, "AABB-19");
}
Ruling<Point> shortest_axis(const Aabb& box) { return as_vector(shortest_axis_index(box)); }
Ruling<double> shortest_axis_size(const Aabb& box) {
  return as_size(box, shortest_axis_index(box));
}

Deviations measure_axis_index(const Aabb& box, const Claim<Axis>& claim) {
  if (claim.given == claim.exact.answer) return {};
  const double gap = double{box.size[claim.given]} - box.size[claim.exact.answer];
  return {wrong_choice(claim.exact.clause, {units(gap, claim.exact.scale), converts_exactly(box)})};
}

Deviations measure_axis(const Aabb& box, const Claim<Point>& claim) {
  const Axis given = nearest_axis(claim.given);
  const auto exact = claim.exact.with(nearest_axis(claim.exact.answer));
  Deviations deviations = measure_axis_index(box, {given, exact, claim.conventions});
  deviations.push_back(off(exact.clause, units(length(claim.given - along(given)), 1)));
  return deviations;
}

}  // namespace plumbline::oracle::aabb

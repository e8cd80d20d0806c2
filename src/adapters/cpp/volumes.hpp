#pragma once

// What the adapters share for the queries on bounding volumes. All arithmetic is in doubles.

#include <cmath>
#include <set>
#include <string_view>

#include "adapters/cpp/repack.hpp"
#include "plumbline/classify.hpp"
#include "plumbline/side.hpp"

namespace plumbline::binding {

/// From an engine's two tests. A caller who hears that the shape is contained asks no further.
inline Containment containment_of(bool contains, bool meets) {
  if (contains) return Containment::contains;
  return meets ? Containment::intersects : Containment::outside;
}

/// From an engine's test of each side. A shape that is said to be on both lies in the plane.
inline PlaneSide side_of(bool all_in_front, bool all_behind) {
  if (all_in_front == all_behind) return PlaneSide::crossing;
  return all_in_front ? PlaneSide::front : PlaneSide::back;
}

/// Declines a transform that scales or shears.
inline void require_rigid(const Transform& transform) {
  const auto& [x, y, z] = transform.basis.columns;
  const auto is_near = [](const Point& a, const Point& b, double product) {
    return std::abs(dot(a, b) - product) <= unit_tolerance;
  };
  if (!(is_near(x, x, 1) && is_near(y, y, 1) && is_near(z, z, 1) && is_near(x, y, 0) &&
        is_near(y, z, 0) && is_near(z, x, 0))) {
    throw Declined("needs a transform that neither scales nor shears");
  }
}

/// The same box, for engines that have only one kind.
inline Box as_box(const CenteredBox& box) { return {box.center, box.half_size}; }
inline Box as_box(const Box& box) { return box; }

/// Binds the pairs of `classify.*` that have a sphere or a triangle to a physics engine's narrow
/// phase. `meet` takes any two of a Sphere, a Box and a Triangle. `but` names those to leave out.
template <class Meet>
void bind_pairs_as_overlaps(Engine& engine, const char* function, Meet meet,
                            const std::set<std::string_view>& but = {}) {
  const auto bind = [&](std::string_view operation, auto answer) {
    if (!but.contains(operation)) engine.bind_adapted(operation, function, answer);
  };
  bind("classify.sphere_sphere", [meet](Sphere a, Sphere b) { return meet(a, b); });
  bind("classify.sphere_bounds", [meet](Sphere a, CenteredBox b) { return meet(a, as_box(b)); });
  bind("classify.sphere_box", [meet](Sphere a, Box b) { return meet(a, b); });
  bind("classify.sphere_triangle", [meet](Sphere a, Triangle b) { return meet(a, b); });
  bind("classify.bounds_sphere", [meet](CenteredBox a, Sphere b) { return meet(as_box(a), b); });
  bind("classify.bounds_triangle",
       [meet](CenteredBox a, Triangle b) { return meet(as_box(a), b); });
  bind("classify.box_sphere", [meet](Box a, Sphere b) { return meet(a, b); });
  bind("classify.box_triangle", [meet](Box a, Triangle b) { return meet(a, b); });
}

}  // namespace plumbline::binding

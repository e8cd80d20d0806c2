#pragma once

// Bounding-volume queries as math libraries commonly have them. They test the judge's fairness
// alone, so they have no mutants. None pads its result.

#include "test_support/plain/classify.hpp"
#include "test_support/plain/enclosure.hpp"
#include "test_support/plain/projection.hpp"

namespace plumbline::plain::variant {

using enclosure::magnitudes;
using enclosure::Transform;

/// A frustum's corners are those of its three pairs of opposite planes (FRUSTUM-1).
template <class R>
Volume<R> with_eight_corners(Volume<R> volume) {
  if (!volume.is(Form::frustum)) return volume;
  const std::vector<Plane<R>>& faces = volume.faces;
  volume.solid.core.clear();
  for (const Plane<R>& a : {faces[0], faces[1]}) {
    for (const Plane<R>& b : {faces[2], faces[4]}) {
      for (const Plane<R>& c : {faces[3], faces[5]}) {
        if (const auto corner = frustum::corner_of(a, b, c)) volume.solid.core.push_back(*corner);
      }
    }
  }
  return volume;
}

template <class R>
Containment plane_by_plane(const Volume<R>& a, const Volume<R>& b) {
  const bool is_culled = a.is(Form::frustum)
                             ? meeting::is_culled<R, Unmutated>(a.faces, with_eight_corners(b))
                             : meeting::is_culled<R, Unmutated>(b.faces, a);
  if (is_culled) return Containment::outside;
  return classify::holds(a, with_eight_corners(b)) ? Containment::contains
                                                   : Containment::intersects;
}

/// It also tries the frustum's corners on the other shape's planes, and so lacks only edge axes.
template <class R>
Containment planes_of_both(const Volume<R>& a, const Volume<R>& b) {
  const auto culls = [](const Volume<R>& one, const Volume<R>& other) {
    const Volume<R> shape = with_eight_corners(other);
    const bool is_endless = shape.is(Form::frustum) && shape.solid.core.size() < 8;
    return !is_endless && meeting::is_culled<R, Unmutated>(one.faces, shape);
  };
  return culls(a, b) || culls(b, a) ? Containment::outside : plane_by_plane(a, b);
}

/// The centre's height, against the half size projected onto the normal.
template <class R>
PlaneSide side_by_projected_radius(Plane<R> plane, const Bounds<R>& box) {
  const R height = plane.height((box.min + box.max) / 2);
  const R radius = dot(magnitudes(plane.normal), (box.max - box.min) / 2);
  if (std::abs(height) <= radius) return PlaneSide::crossing;
  return height > 0 ? PlaneSide::front : PlaneSide::back;
}

template <class R>
Sphere<R> sphere_on_box_center(const std::vector<Vec<R>>& points) {
  const auto [min, max] = bounds_around<R>({points});
  return enclosure::reaching((min + max) / 2, points);
}

template <class R>
Sphere<R> sphere_around_box(const std::vector<Vec<R>>& points) {
  const auto [min, max] = bounds_around<R>({points});
  return {(min + max) / 2, length(max - min) / 2};
}

template <class R>
Sphere<R> sphere_on_mean(const std::vector<Vec<R>>& points) {
  return enclosure::reaching(Solid<R>{points}.middle(), points);
}

template <class R>
Sphere<R> merge_by_far_ends(const Sphere<R>& a, const Sphere<R>& b) {
  const R apart = length(b.center - a.center);
  if (apart == 0) return a.radius < b.radius ? b : a;
  const R low = std::min(-a.radius, apart - b.radius);
  const R high = std::max(a.radius, apart + b.radius);
  return {a.center + unit(b.center - a.center) * ((low + high) / 2), (high - low) / 2};
}

template <class R>
Sphere<R> merge_at_midpoint(const Sphere<R>& a, const Sphere<R>& b) {
  return {(a.center + b.center) / 2,
          length(b.center - a.center) / 2 + std::max(a.radius, b.radius)};
}

template <class R>
Sphere<R> scaled_by_frobenius(const Sphere<R>& sphere, const Transform<R>& transform) {
  return {transform::to_global(transform, sphere.center),
          sphere.radius * length(enclosure::column_lengths(transform.basis))};
}

/// Gershgorin's bound on the eigenvalues of BᵀB, which is tight if there is no shear.
template <class R>
Sphere<R> scaled_by_gershgorin(const Sphere<R>& sphere, const Transform<R>& transform) {
  R greatest = 0;
  for (const Vec<R>& column : transform.basis) {
    const auto [x, y, z] = magnitudes(transform::transposed_times(transform.basis, column));
    greatest = std::max(greatest, x + y + z);
  }
  return {transform::to_global(transform, sphere.center), sphere.radius * std::sqrt(greatest)};
}

template <class R>
Bounds<R> arvo_box(const Bounds<R>& box, const Transform<R>& transform) {
  Bounds<R> result{transform.origin, transform.origin};
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec<R> low = transform.basis[i] * box.min[i];
    const Vec<R> high = transform.basis[i] * box.max[i];
    result = {result.min + lower(low, high), result.max + upper(low, high)};
  }
  return result;
}

template <class R>
Bounds<R> box_by_half_size(const Bounds<R>& box, const Transform<R>& transform) {
  const Vec<R> center = transform::to_global(transform, (box.min + box.max) / 2);
  const Vec<R> half = enclosure::terms_of<R>({transform.basis, {}}, (box.max - box.min) / 2);
  return {center - half, center + half};
}

template <class R>
R angle_by_acos(Vec<R> a, Vec<R> b) {
  return std::acos(std::clamp<R>(dot(a, b) / std::sqrt(square(a) * square(b)), -1, 1));
}

template <class R>
R angle_by_kahan(Vec<R> a, Vec<R> b) {
  return 2 * std::atan2(length(unit(a) - unit(b)), length(unit(a) + unit(b)));
}

template <class R>
Vec<R> project_by_unit(Vec<R> v, Vec<R> onto) {
  return unit(onto) * dot(v, unit(onto));
}

template <class R>
Vec<R> reflect_by_unit(Vec<R> v, Vec<R> normal) {
  return v - unit(normal) * (2 * dot(v, unit(normal)));
}

template <class R>
Vec<R> rotate_by_cross_products(Quat<R> q, Vec<R> v) {
  const Vec<R> axis{q.x, q.y, q.z};
  const Vec<R> twice = cross(axis, v) * 2;
  return v + twice * q.w + cross(axis, twice);
}

/// q·v·q*, multiplied out.
template <class R>
Vec<R> rotate_by_sandwich(Quat<R> q, Vec<R> v) {
  const Vec<R> axis{q.x, q.y, q.z};
  return v * (square(q.w) - square(axis)) + axis * (2 * dot(axis, v)) + cross(axis, v) * (2 * q.w);
}

}  // namespace plumbline::plain::variant

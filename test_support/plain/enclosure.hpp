#pragma once

// Spheres and bounds around other things. Each is padded by its own rounding, to keep LAW-1.

#include <tuple>
#include <utility>

#include "test_support/plain/transform.hpp"
#include "test_support/plain/volumes.hpp"

namespace plumbline::plain::enclosure {

using transform::Basis;
using transform::Transform;

inline constexpr Text loose = "JUDGE-16 lets a bounding volume be up to 4 times as large.";

template <class R>
Vec<R> magnitudes(Vec<R> v) {
  return upper(v, -v);
}

/// `size` is that of the numbers which the centre was made from.
template <class R, class M>
Sphere<R> padded(Sphere<R> sphere, R size) {
  if (mutant<M, "a sphere is not rounded outward">()) return sphere;
  if (mutant<M, "a sphere is 0.1% too small">()) sphere.radius *= R(0.999);
  if (mutant<M, "a diameter is given for the radius", loose>()) sphere.radius *= 2;
  if (mutant<M, "a sphere is five times too large">()) sphere.radius *= 5;
  if (mutant<M, "a squared radius is given">()) sphere.radius = square(sphere.radius);
  return {sphere.center, sphere.radius + rounding<R> * (sphere.radius + size)};
}

template <class R, class M = Unmutated>
Sphere<R> merge(const Sphere<R>& a, const Sphere<R>& b) {
  const Vec<R> offset = b.center - a.center;
  const R apart = length(offset);
  const R size = std::max(largest_part(a.center), largest_part(b.center));
  const bool a_holds = apart + b.radius <= a.radius && !mutant<M, "no check that a holds b">();
  const bool b_holds = apart + a.radius <= b.radius && !mutant<M, "no check that b holds a">();
  if (a_holds || b_holds) {
    return padded<R, M>(a_holds != mutant<M, "the inner sphere is kept">() ? a : b, size);
  }
  if (mutant<M, "a sphere is kept if it holds the other's centre">() && apart <= a.radius) return a;
  R radius = (apart + a.radius + b.radius) / 2;
  R share = (radius - a.radius) / apart;
  if (mutant<M, "the merged centre is halfway">()) share = R(0.5);
  if (mutant<M, "the merged centre moves by the other radius">())
    share = (radius - b.radius) / apart;
  if (mutant<M, "the merged centre's step is not divided by the distance">()) share *= apart;
  if (mutant<M, "the merged centre moves away">()) share = -share;
  if (mutant<M, "the merged radius is the larger one">()) radius = std::max(a.radius, b.radius);
  return padded<R, M>({a.center + offset * share, radius}, size);
}

template <class R, class M>
std::vector<Vec<R>> points_read(std::vector<Vec<R>> points) {
  require(!points.empty(), "there are no points");
  if (mutant<M, "one point gives an empty volume">() && points.size() == 1) return {Vec<R>{}};
  if (mutant<M, "the last point is skipped">() && points.size() > 1) points.pop_back();
  if (mutant<M, "the first point is skipped">() && points.size() > 1) points.erase(points.begin());
  if (mutant<M, "the volume starts at the origin">()) points.push_back({});
  return points;
}

template <class R>
Vec<R> farthest_from(Vec<R> from, const std::vector<Vec<R>>& points) {
  return *std::ranges::max_element(points, {}, [&](Vec<R> each) { return square(each - from); });
}

template <class R>
Sphere<R> reaching(Vec<R> center, const std::vector<Vec<R>>& points) {
  return {center, length(farthest_from(center, points) - center)};
}

/// The centre of the smallest sphere through two to four points. Not finite if there is none.
template <class R>
Vec<R> circumcenter(const std::vector<Vec<R>>& points) {
  const Vec<R> u = points[1] - points[0];
  if (points.size() == 2) return points[0] + u / 2;
  const Vec<R> v = points[2] - points[0];
  const Vec<R> w = points.size() == 3 ? cross(u, v) : points[3] - points[0];
  const Plane<R> third{w, points.size() == 3 ? 0 : square(w) / 2};
  return points[0] +
         common_point<R>({u, square(u) / 2}, {v, square(v) / 2}, third, triple_product(u, v, w));
}

/// Elzinga and Hearn's method: take in the farthest point, and keep the few that fix the sphere.
template <class R>
Sphere<R> smallest_sphere(const std::vector<Vec<R>>& points) {
  constexpr int most_pivots = 64;
  std::vector<Vec<R>> support{points.front()};
  Sphere<R> sphere{points.front()};
  for (int step = 0; step < most_pivots; ++step) {
    const Vec<R> pivot = farthest_from(sphere.center, points);
    if (length(pivot - sphere.center) <= sphere.radius) break;
    std::vector<Vec<R>> all = support;
    all.push_back(pivot);
    Sphere<R> best{sphere.center, infinity<R>};
    for (unsigned subset = 1; subset < 1U << (all.size() - 1); ++subset) {
      std::vector<Vec<R>> chosen{pivot};
      for (std::size_t i = 0; i + 1 < all.size(); ++i) {
        if ((subset >> i & 1) != 0) chosen.push_back(all[i]);
      }
      if (chosen.size() > 4) continue;
      const Sphere<R> candidate = reaching(circumcenter(chosen), all);
      if (candidate.radius < best.radius) std::tie(best, support) = std::pair(candidate, chosen);
    }
    if (!(best.radius > sphere.radius)) break;
    sphere = best;
  }
  return reaching(sphere.center, points);
}

/// Ritter's first guess: the sphere on a pair of points that are far apart.
template <class R>
Sphere<R> on_a_far_pair(const std::vector<Vec<R>>& points) {
  const Vec<R> one = farthest_from(points.front(), points);
  const Vec<R> other = farthest_from(one, points);
  return {(one + other) / 2, length(other - one) / 2};
}

template <class R>
Sphere<R> ritter_sphere(const std::vector<Vec<R>>& points) {
  Sphere<R> sphere = on_a_far_pair(points);
  for (const Vec<R>& point : points) {
    const R distance = length(point - sphere.center);
    if (distance <= sphere.radius) continue;
    sphere.radius = (sphere.radius + distance) / 2;
    sphere.center = point + (sphere.center - point) * (sphere.radius / distance);
  }
  return sphere;
}

template <class R, class M = Unmutated>
Sphere<R> sphere_from_points(const std::vector<Vec<R>>& given) {
  const std::vector<Vec<R>> points = points_read<R, M>(given);
  const Solid<R> cloud{points};
  const auto [min, max] = bounds_around(cloud);
  Sphere<R> sphere;
  if (mutant<M, "Ritter's second pass is left out">()) {
    sphere = on_a_far_pair(points);
  } else if (mutant<M, "Ritter's sphere grows, and its centre stays">()) {
    sphere = {on_a_far_pair(points).center, ritter_sphere(points).radius};
  } else if (mutant<M, "the radius is half of the box's longest side">()) {
    sphere = {(min + max) / 2, largest_part(max - min) / 2};
  } else if (mutant<M, "the centre is the mean, and the radius the box's">()) {
    sphere = {cloud.middle(), length(max - min) / 2};
  } else if (mutant<M, "the sphere is centred on the origin">()) {
    sphere = reaching({}, points);
  } else {
    sphere = smallest_sphere(points);
  }
  return padded<R, M>(sphere, largest_part(sphere.center));
}

/// The largest singular value, by Hestenes's rotations: they make the columns perpendicular.
template <class R>
R greatest_stretch(Basis<R> columns) {
  constexpr std::size_t rotations = 24;  // Eight sweeps, and doubles need about five.
  for (std::size_t step = 0; step < rotations; ++step) {
    Vec<R>& u = columns[step % 3];
    Vec<R>& v = columns[(step + 1) % 3];
    if (std::abs(dot(u, v)) <= std::numeric_limits<R>::epsilon() * length(u) * length(v)) continue;
    const R angle = std::atan(2 * dot(u, v) / (square(u) - square(v))) / 2;
    std::tie(u, v) = std::pair(u * std::cos(angle) + v * std::sin(angle),
                               v * std::cos(angle) - u * std::sin(angle));
  }
  return std::max({length(columns[0]), length(columns[1]), length(columns[2])});
}

template <class R>
Basis<R> transposed(const Basis<R>& b) {
  return {{{b[0].x, b[1].x, b[2].x}, {b[0].y, b[1].y, b[2].y}, {b[0].z, b[1].z, b[2].z}}};
}

template <class R>
Vec<R> column_lengths(const Basis<R>& basis) {
  return {length(basis[0]), length(basis[1]), length(basis[2])};
}

template <class R, class M>
R scale_of(const Basis<R>& basis) {
  const auto [x, y, z] = column_lengths(basis);
  const R determinant = triple_product(basis[0], basis[1], basis[2]);
  if (mutant<M, "the radius is not scaled">()) return 1;
  if (mutant<M, "the radius takes the scale of X">()) return x;
  if (mutant<M, "the radius takes the least scale">()) return std::min({x, y, z});
  if (mutant<M, "the radius takes the mean scale">()) return (x + y + z) / 3;
  if (mutant<M, "the radius takes the longest column, under shear too">())
    return std::max({x, y, z});
  if (mutant<M, "the radius takes the longest row">())
    return largest_part(column_lengths(transposed(basis)));
  if (mutant<M, "the radius takes the largest of the diagonal">())
    return largest_part<R>({basis[0].x, basis[1].y, basis[2].z});
  if (mutant<M, "the radius takes the cube root of the determinant">())
    return std::cbrt(std::abs(determinant));
  if (mutant<M, "the radius is transformed as the vector (r, r, r)">())
    return length(basis[0] + basis[1] + basis[2]);
  const R stretch = greatest_stretch(basis);
  if (mutant<M, "the radius takes the squared scale">()) return square(stretch);
  if (mutant<M, "the radius never shrinks">()) return std::max<R>(stretch, 1);
  if (mutant<M, "the radius leaves out the scale of Z">() && z > std::max(x, y))
    return std::max(x, y);
  return mutant<M, "a mirror makes the radius negative">() && determinant < 0 ? -stretch : stretch;
}

template <class R, class M>
Transform<R> transform_read(Transform<R> transform) {
  if (mutant<M, "the basis is transposed">()) transform.basis = transposed(transform.basis);
  if (mutant<M, "the translation is left out">()) transform.origin = {};
  if (mutant<M, "the translation comes before the basis">())
    transform.origin = transform::times(transform.basis, transform.origin);
  return transform;
}

/// On each axis, the sum of the magnitudes of the terms of a point's image.
template <class R>
Vec<R> terms_of(const Transform<R>& transform, Vec<R> point) {
  const auto& [x, y, z] = transform.basis;
  return transform::times<R>({magnitudes(x), magnitudes(y), magnitudes(z)}, magnitudes(point)) +
         magnitudes(transform.origin);
}

template <class R, class M = Unmutated>
Sphere<R> sphere_transformed(const Sphere<R>& sphere, const Transform<R>& given) {
  const Transform<R> transform = transform_read<R, M>(given);
  const Vec<R> center = mutant<M, "the centre is only translated">()
                            ? sphere.center + transform.origin
                            : transform::to_global(transform, sphere.center);
  return padded<R, M>({center, sphere.radius * scale_of<R, M>(transform.basis)},
                      largest_part(terms_of(transform, sphere.center)) / 2);
}

template <class R, class M>
Bounds<R> least_and_greatest(const std::vector<Vec<R>>& points) {
  const auto all = [](R value) { return Vec<R>{value, value, value}; };
  Bounds<R> box{all(infinity<R>), all(-infinity<R>)};
  if (mutant<M, "min starts at zero">()) box.min = {};
  if (mutant<M, "max starts at FLT_MIN">()) box.max = all(std::numeric_limits<float>::min());
  if (mutant<M, "min and max start at 10,000">()) box = {all(10'000), all(-10'000)};
  for (const Vec<R>& point : points) {
    for (std::size_t i = 0; i < 3; ++i) {
      const bool is_least = point[i] < box.min[i];
      if (is_least) box.min[i] = point[i];
      if (is_least && mutant<M, "a new min is not tried as a max">()) continue;
      box.max[i] = std::max(box.max[i], point[i]);
    }
  }
  if (mutant<M, "the max of Y is typed for that of Z">()) box.max.z = box.max.y;
  if (mutant<M, "a size is given for max">()) box.max = box.max - box.min;
  return box;
}

template <class R, class M = Unmutated>
Bounds<R> bounds_from_points(const std::vector<Vec<R>>& points) {
  return least_and_greatest<R, M>(points_read<R, M>(points));
}

template <class R, class M = Unmutated>
Bounds<R> bounds_transformed(const Bounds<R>& box, const Transform<R>& given) {
  const Transform<R> transform = transform_read<R, M>(given);
  std::vector<Vec<R>> corners =
      with_corners_read<R, M>({Form::bounds, {corners_of(box)}}).solid.core;
  for (Vec<R>& corner : corners) corner = transform::to_global(transform, corner);
  if (mutant<M, "min and max are transformed as points">())
    return {corners.front(), corners.back()};
  if (mutant<M, "the old box is kept in the new one">())
    corners.insert(corners.end(), {box.min, box.max});
  if (mutant<M, "Arvo's half size takes the basis by rows">()) {
    const Vec<R> center = transform::to_global(transform, (box.min + box.max) / 2);
    const Vec<R> half = terms_of<R>({transposed(transform.basis), {}}, (box.max - box.min) / 2);
    corners = {center - half, center + half};
  }
  const auto [min, max] = least_and_greatest<R, M>(corners);
  if (mutant<M, "a bounds is not rounded outward">()) return {min, max};
  const Vec<R> pad =
      terms_of(transform, upper(magnitudes(box.min), magnitudes(box.max))) * (rounding<R> / 2);
  return {min - pad, max + pad};
}

}  // namespace plumbline::plain::enclosure

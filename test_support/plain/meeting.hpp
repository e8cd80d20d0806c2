#pragma once

// Whether two volumes share a point: by a closest point if one is a sphere, by clipping if one is a
// frustum, and otherwise by separating axes.

#include "test_support/plain/closest.hpp"
#include "test_support/plain/separating_axes.hpp"
#include "test_support/plain/volumes.hpp"

namespace plumbline::plain::meeting {

inline constexpr Text conservative = "JUDGE-15 lets an engine test a frustum plane by plane.";

/// Whether shapes that are this far apart meet.
template <class R, class M>
bool closes(R gap) {
  return mutant<M, "shapes that only touch are apart">() ? gap < 0 : gap <= 0;
}

/// What the planes leave of a polygon, with each moved out by `noise`.
template <class R>
std::vector<Vec<R>> clipped(std::vector<Vec<R>> polygon, const std::vector<Plane<R>>& faces,
                            R noise) {
  for (const auto& [normal, d] : faces)
    polygon = polygon::clip_thick<R>(polygon, {normal, d + noise * length(normal)}, 0);
  return polygon;
}

/// A square on the plane that covers what a ball can reach of it. Empty if the normal is zero.
template <class R>
std::vector<Vec<R>> square_on(const Plane<R>& plane, const Sphere<R>& ball) {
  if (square(plane.normal) == 0) return {};
  const Vec<R> n = unit(plane.normal);
  const R height = plane.height(ball.center) / length(plane.normal);
  if (std::abs(height) > 2 * ball.radius) return {};
  const Vec<R> foot = ball.center - n * height;
  const Vec<R> u = unit(cross(n, unit_axis<R>(std::abs(n.x) < R(0.5) ? 0 : 1))) * ball.radius;
  const Vec<R> v = cross(n, u);
  return {foot + u + v, foot - u + v, foot - u - v, foot + u - v};
}

/// From a ball's centre to a region. It may be too large where it is above the radius.
template <class R>
R distance_to(const std::vector<Plane<R>>& faces, const Sphere<R>& ball) {
  const R noise = rounding<R> * std::max(largest_part(ball.center), ball.radius);
  if (!clipped<R>({ball.center}, faces, 0).empty()) return 0;
  R least = infinity<R>;
  for (const Plane<R>& plane : faces) {
    const std::vector<Vec<R>> face = clipped(square_on(plane, ball), faces, noise);
    if (face.empty()) continue;
    const R height = plane.height(ball.center) / length(plane.normal);
    if (!clipped<R>({ball.center - unit(plane.normal) * height}, faces, noise).empty())
      least = std::min(least, std::abs(height));
    for (std::size_t i = 0; i < face.size(); ++i) {
      const Vec<R> nearest =
          closest::on_segment<R, Unmutated>(ball.center, face[i], face[(i + 1) % face.size()]);
      least = std::min(least, length(nearest - ball.center));
    }
  }
  return least;
}

/// Arvo's sum over the three slabs, of the squared distance to each.
template <class R, class M>
R squared_distance_to_cuboid(Vec<R> point, const Volume<R>& box) {
  R sum = 0;
  for (std::size_t i = 0; i < (mutant<M, "a sphere's distance leaves out an axis">() ? 4 : 6);
       ++i) {
    if (i % 2 == 1 && mutant<M, "a sphere is not clamped at a box's lower faces">()) continue;
    const R part = square(std::max<R>(box.faces[i].height(point), 0));
    sum = mutant<M, "a box grown by the radius keeps its sharp edges">() ? std::max(sum, part)
                                                                         : sum + part;
  }
  return sum;
}

template <class R, class M>
R squared_distance_to_triangle(Vec<R> point, const Volume<R>& shape) {
  const std::vector<Vec<R>>& corners = shape.solid.core;
  const Triangle<R> triangle{corners[0], corners[1], corners[2]};
  if (mutant<M, "a sphere is tested against a triangle's plane">())
    return square(dot(normal_of(triangle), point - triangle.a));
  const bool has_no_face = mutant<M, "a sphere is tested against a triangle's edges">();
  const bool lacks_an_edge = mutant<M, "a sphere misses a triangle's third edge">();
  const Vec<R> nearest = closest::in_shape<R, Unmutated>(point, triangle);
  if (!has_no_face && !lacks_an_edge) return square(point - nearest);
  R least = infinity<R>;
  for (std::size_t i = 0; i < (lacks_an_edge ? 2 : 3); ++i) {
    const Vec<R> on_edge =
        closest::on_segment<R, Unmutated>(point, corners[i], corners[(i + 1) % 3]);
    least = std::min(least, square(point - on_edge));
  }
  const Vec<R> on_third = closest::on_segment<R, Unmutated>(point, corners[2], corners[0]);
  const bool is_over_face = square(point - nearest) < square(point - on_third) * R(0.999);
  return lacks_an_edge && is_over_face ? square(point - nearest) : least;
}

template <class R, class M>
bool with_sphere(const Volume<R>& sphere, const Volume<R>& other) {
  const Vec<R> center = sphere.solid.core[0];
  const R reach = sphere.solid.radius + other.solid.radius;
  R squared = square(center - other.middle());
  if (other.is_cuboid()) squared = squared_distance_to_cuboid<R, M>(center, other);
  if (other.is(Form::triangle)) squared = squared_distance_to_triangle<R, M>(center, other);
  if (mutant<M, "a squared distance is compared with a sphere's reach">()) return squared <= reach;
  if (other.is(Form::sphere) && mutant<M, "the radii are squared before they are added">())
    return squared <= square(sphere.solid.radius) + square(other.solid.radius);
  return closes<R, M>(squared - square(reach));
}

/// The heights of a shape over one of a frustum's planes.
template <class R, class M>
Heights<R> heights_over(const Plane<R>& face, const Volume<R>& shape) {
  if (shape.is(Form::sphere) && mutant<M, "a sphere's test takes the normals to be unit">()) {
    const R height = face.height(shape.solid.core[0]);
    return {height - shape.solid.radius, height + shape.solid.radius};
  }
  return heights_of(shape, face);
}

/// The usual culling test: whether the shape is wholly outside one plane.
template <class R, class M>
bool is_culled(const std::vector<Plane<R>>& faces, const Volume<R>& shape) {
  return std::ranges::any_of(faces, [&](const Plane<R>& face) {
    const R low = heights_over<R, M>(face, shape).low;
    return square(face.normal) == 0 ? low > 0 : !closes<R, M>(low);
  });
}

/// The planes that a loop over a frustum visits.
template <class R, class M>
std::vector<Plane<R>> planes_visited(std::vector<Plane<R>> faces) {
  const std::array left_out{
      mutant<M, "the near plane is left out">(),  mutant<M, "the far plane is left out">(),
      mutant<M, "the left plane is left out">(),  mutant<M, "the top plane is left out">(),
      mutant<M, "the right plane is left out">(), mutant<M, "the bottom plane is left out">()};
  const auto* const found = std::ranges::find(left_out, true);
  if (found != left_out.end()) faces.erase(faces.begin() + (found - left_out.begin()));
  return faces;
}

/// Two regions meet if the planes of both leave something of a face of either.
template <class R>
bool survives_clipping(std::vector<Plane<R>> faces, const Volume<R>& shape) {
  const R noise = rounding<R> * shape.solid.size();
  if (shape.is(Form::triangle)) return !clipped(shape.solid.core, faces, noise).empty();
  faces.insert(faces.end(), shape.faces.begin(), shape.faces.end());
  Sphere<R> ball = sphere_around(shape);
  ball.radius += noise;
  return std::ranges::any_of(faces, [&](const Plane<R>& plane) {
    return !clipped(square_on(plane, ball), faces, noise).empty();
  });
}

template <class R, class M>
bool with_frustum(const Volume<R>& frustum, const Volume<R>& shape) {
  const std::vector<Plane<R>> faces = planes_visited<R, M>(frustum.faces);
  if (mutant<M, "the first plane that is crossed ends the loop">()) {
    for (const Plane<R>& face : faces) {
      const auto [low, high] = heights_of(shape, face);
      if (high > 0) return low <= 0;
    }
  }
  if (is_culled<R, M>(faces, shape)) return false;
  if (mutant<M, "a frustum's planes are trusted", conservative>()) return true;
  if (!shape.is(Form::sphere)) return survives_clipping(faces, shape);
  const Sphere<R> ball{shape.solid.core[0], shape.solid.radius};
  return distance_to(faces, ball) <= ball.radius * (1 + rounding<R>);
}

template <class R, class M>
bool of_bounds(const Volume<R>& a, const Volume<R>& b) {
  for (std::size_t i = 0; i < (mutant<M, "two bounds are not compared on Z">() ? 4 : 6); ++i) {
    if (!closes<R, M>(heights_of(b, a.faces[i]).low)) return false;
  }
  return true;
}

/// `b` is not a point.
template <class R, class M>
bool meet(const Volume<R>& a, const Volume<R>& b) {
  if (a.is(Form::frustum)) return with_frustum<R, M>(a, b);
  if (b.is(Form::frustum)) return with_frustum<R, M>(b, a);
  if (a.is(Form::sphere)) return with_sphere<R, M>(a, b);
  if (b.is(Form::sphere)) return with_sphere<R, M>(b, a);
  if (a.is(Form::bounds) && b.is(Form::bounds)) return of_bounds<R, M>(a, b);
  const R noise = noise_of(a.solid, b.solid);
  if (!have_axes(a.solid, b.solid)) return survives_clipping(a.faces, b);
  const R depth = separating_axes<R, M, false>(a.solid, b.solid).depth;
  // The edge axes are normalized, so a depth within rounding of zero is a touch.
  return closes<R, M>(std::abs(depth) <= noise ? 0 : -depth);
}

}  // namespace plumbline::plain::meeting

#pragma once

// The shapes of `classify.*` and `side.*`, in one form: corners grown by a radius, and face planes.

#include "test_support/plain/frustum.hpp"
#include "test_support/plain/solids.hpp"

namespace plumbline::plain {

enum class Form { point, sphere, triangle, bounds, box, frustum };

template <class R>
struct Volume {
  Form form = Form::point;
  Solid<R> solid;

  /// Of a bounds, a box or a frustum. They face out, and a frustum's normals have any length.
  std::vector<Plane<R>> faces{};

  bool is(Form which) const { return form == which; }
  bool is_cuboid() const { return is(Form::bounds) || is(Form::box); }
  bool has_corners() const { return !is(Form::point) && !is(Form::sphere); }
  bool has_inside() const { return !is(Form::point) && !is(Form::triangle); }

  /// A point of it, or the origin for a frustum that has no corner.
  Vec<R> middle() const { return solid.core.empty() ? Vec<R>{} : solid.middle(); }
};

template <class R, class M>
Volume<R> volume_of(Vec<R> point) {
  return {Form::point, {{point}}};
}

template <class R, class M>
Volume<R> volume_of(const Sphere<R>& sphere) {
  return {Form::sphere, solid_of<R, M>(sphere)};
}

template <class R, class M>
Volume<R> volume_of(const Triangle<R>& triangle) {
  return {Form::triangle, solid_of<R, M>(triangle)};
}

/// Min comes first, and max last.
template <class R>
std::vector<Vec<R>> corners_of(const Bounds<R>& box) {
  std::vector<Vec<R>> corners;
  for (const R x : {box.min.x, box.max.x}) {
    for (const R y : {box.min.y, box.max.y}) {
      for (const R z : {box.min.z, box.max.z}) corners.push_back({x, y, z});
    }
  }
  return corners;
}

template <class R, class M>
Volume<R> volume_of(Bounds<R> box) {
  if (mutant<M, "a bounds' max is taken for its size">()) box.max = box.min + box.max;
  Volume<R> volume{Form::bounds, {corners_of(box)}};
  for (std::size_t i = 0; i < 3; ++i) {
    volume.solid.edges.push_back(unit_axis<R>(i));
    volume.faces.push_back({unit_axis<R>(i), box.max[i]});
    volume.faces.push_back({-unit_axis<R>(i), -box.min[i]});
  }
  volume.solid.face_normals = volume.solid.edges;
  return volume;
}

template <class R, class M>
Volume<R> volume_of(const Box<R>& box) {
  const auto [center, half, turn] = placed<R, M>(box);
  Volume<R> volume{Form::box, solid_of<R, M>(box)};
  for (std::size_t i = 0; i < 3; ++i) {
    const R level = dot(turn.axes[i], center);
    volume.faces.push_back({turn.axes[i], half[i] + level});
    volume.faces.push_back({-turn.axes[i], half[i] - level});
  }
  return volume;
}

/// Each point where three of the planes meet, and which no other rejects by more than rounding.
template <class R>
std::vector<Vec<R>> corners_of(const std::vector<Plane<R>>& faces) {
  std::vector<Vec<R>> corners;
  for (std::size_t i = 0; i < faces.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      for (std::size_t k = 0; k < j; ++k) {
        const Vec<R> u = faces[i].normal;
        const Vec<R> v = faces[j].normal;
        const Vec<R> w = faces[k].normal;
        const R triple = triple_product(u, v, w);
        if (std::abs(triple) <= rounding<R> * length(u) * length(v) * length(w)) continue;
        const Vec<R> corner = common_point(faces[i], faces[j], faces[k], triple);
        bool is_inside = all_finite(corner);
        for (std::size_t n = 0; is_inside && n < faces.size(); ++n) {
          const R noise = rounding<R> * largest_part(corner) * length(faces[n].normal);
          is_inside = n == i || n == j || n == k || faces[n].height(corner) <= noise;
        }
        if (is_inside) corners.push_back(corner);
      }
    }
  }
  return corners;
}

template <class R, class M>
Volume<R> volume_of(const frustum::Frustum<R>& sides) {
  Volume<R> volume{Form::frustum, {}};
  for (const frustum::HalfSpace<R>& side : sides) {
    Plane<R> face = frustum::facing_out(side);
    if (mutant<M, "a frustum's w is taken for a plane's d">()) face.d = -face.d;
    if (mutant<M, "a frustum's planes are taken to face out">()) face = {-face.normal, -face.d};
    volume.faces.push_back(face);
  }
  volume.solid.core = corners_of(volume.faces);
  return volume;
}

template <class R>
Bounds<R> bounds_around(const Solid<R>& solid) {
  Bounds<R> box{{infinity<R>, infinity<R>, infinity<R>},
                {-infinity<R>, -infinity<R>, -infinity<R>}};
  const Vec<R> reach{solid.radius, solid.radius, solid.radius};
  for (const Vec<R>& point : solid.core)
    box = {lower(box.min, point - reach), upper(box.max, point + reach)};
  return box;
}

template <class R>
Sphere<R> sphere_around(const Volume<R>& volume) {
  Sphere<R> sphere{volume.middle()};
  for (const Vec<R>& point : volume.solid.core)
    sphere.radius = std::max(sphere.radius, length(point - sphere.center) + volume.solid.radius);
  return sphere;
}

/// The mistake of testing a simpler shape that holds this one.
template <class R, class M>
Volume<R> stand_in_for(const Volume<R>& shape) {
  if (shape.is(Form::point)) return shape;
  if (!shape.is(Form::bounds) && mutant<M, "a shape's bounds are tested in its place">())
    return volume_of<R, Unmutated>(bounds_around(shape.solid));
  if (shape.has_corners() && mutant<M, "a shape's bounding sphere is tested in its place">())
    return volume_of<R, Unmutated>(sphere_around(shape));
  return shape;
}

/// The least and the greatest height of a shape over a plane.
template <class R>
struct Heights {
  R low = infinity<R>;
  R high = -infinity<R>;
};

template <class R>
Heights<R> heights_of(const Volume<R>& shape, const Plane<R>& plane) {
  Heights<R> heights;
  for (const Vec<R>& point : shape.solid.core) {
    const R height = plane.height(point);
    heights = {std::min(heights.low, height), std::max(heights.high, height)};
  }
  const R reach = shape.solid.radius * length(plane.normal);
  return {heights.low - reach, heights.high + reach};
}

/// The mistakes of a loop over a shape's corners.
template <class R, class M>
Volume<R> with_corners_read(Volume<R> shape) {
  std::vector<Vec<R>>& corners = shape.solid.core;
  if (!shape.has_corners() || corners.empty()) return shape;
  const bool has_eight = corners.size() >= 8;
  const std::array skipped{mutant<M, "a shape's first corner is skipped">(),
                           mutant<M, "a shape's second corner is skipped">(),
                           mutant<M, "a shape's third corner is skipped">(),
                           has_eight && mutant<M, "a shape's fourth corner is skipped">(),
                           has_eight && mutant<M, "a shape's fifth corner is skipped">(),
                           has_eight && mutant<M, "a shape's sixth corner is skipped">(),
                           has_eight && mutant<M, "a shape's seventh corner is skipped">(),
                           has_eight && mutant<M, "a shape's eighth corner is skipped">()};
  const auto index = std::ranges::find(skipped, true) - skipped.begin();
  if (index < std::min(std::ssize(skipped), std::ssize(corners)))
    corners.erase(corners.begin() + index);
  if (shape.is_cuboid() && mutant<M, "only two opposite corners of a box are tested">())
    corners = {corners.front(), corners.back()};
  return shape;
}

}  // namespace plumbline::plain

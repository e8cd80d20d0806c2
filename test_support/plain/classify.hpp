#pragma once

// How much of a shape is in a volume, and on which side of a plane it is.

#include "plumbline/classify.hpp"
#include "plumbline/side.hpp"
#include "test_support/plain/meeting.hpp"

namespace plumbline::plain::classify {

/// Whether a shape that sticks out by this much is contained.
template <class R, class M>
bool fits(R excess) {
  return mutant<M, "a shape that touches from inside is not contained">() ? excess < 0
                                                                          : excess <= 0;
}

template <class R, class M>
R excess_over_sphere(const Volume<R>& a, const Volume<R>& b) {
  const R outer = a.solid.radius;
  const R inner = b.solid.radius;
  R limit = square(outer - inner);
  if (b.is(Form::sphere)) {
    if (inner > outer && !mutant<M, "containment ignores which sphere is larger">())
      return infinity<R>;
    if (mutant<M, "the radii are squared before they are subtracted">())
      limit = square(outer) - square(inner);
  }
  if (mutant<M, "a squared distance is compared with the room in a sphere">())
    limit = outer - inner;
  R excess = -infinity<R>;
  for (const Vec<R>& point : b.solid.core)
    excess = std::max(excess, square(point - a.solid.core[0]) - limit);
  return excess;
}

template <class R, class M>
R excess_over_faces(const Volume<R>& a, const Volume<R>& b) {
  const bool is_frustum = a.is(Form::frustum);
  std::vector<Plane<R>> faces = is_frustum ? meeting::planes_visited<R, M>(a.faces) : a.faces;
  if (!is_frustum && mutant<M, "containment leaves out a box's last axis">()) faces.resize(4);
  if (!is_frustum && mutant<M, "containment leaves out a box's last face">()) faces.pop_back();
  if (!b.is(Form::point) && mutant<M, "only the last plane decides containment">()) {
    if (meeting::is_culled<R, Unmutated>(faces, b)) return infinity<R>;
    faces = {faces.back()};
  }
  R excess = -infinity<R>;
  for (const Plane<R>& face : faces) {
    const R high = (is_frustum ? meeting::heights_over<R, M>(face, b) : heights_of(b, face)).high;
    if (square(face.normal) > 0 || high > 0) excess = std::max(excess, high);
  }
  return excess;
}

/// Above zero if `b` sticks out of `a`, and zero if it touches from inside. Its corners decide.
template <class R, class M>
R excess_of(const Volume<R>& a, const Volume<R>& b) {
  return a.is(Form::sphere) ? excess_over_sphere<R, M>(a, b) : excess_over_faces<R, M>(a, b);
}

template <class R>
bool holds(const Volume<R>& a, const Volume<R>& b) {
  return excess_of<R, Unmutated>(a, b) <= 0;
}

template <class R>
bool holds_point(const Volume<R>& a, Vec<R> point) {
  return holds(a, volume_of<R, Unmutated>(point));
}

template <class R>
bool holds_a_corner(const Volume<R>& a, const Volume<R>& b) {
  return b.has_corners() && a.has_inside() &&
         std::ranges::any_of(b.solid.core, [&](Vec<R> point) { return holds_point(a, point); });
}

/// The mistakes of an engine that knows that some of `b` is in `a`, and some is not.
template <class R, class M>
Containment partly_inside(const Volume<R>& a, const Volume<R>& b) {
  if (mutant<M, "whatever meets is contained">()) return Containment::contains;
  if (mutant<M, "a shape that sticks out is outside">()) return Containment::outside;
  if (mutant<M, "a shape is contained if its centre is">() && holds_point(a, b.middle()))
    return Containment::contains;
  if (mutant<M, "a shape is outside if its centre is">() && !holds_point(a, b.middle()))
    return Containment::outside;
  if (b.has_corners()) {
    if (mutant<M, "a shape is outside if all its corners are">() && !holds_a_corner(a, b))
      return Containment::outside;
    if (a.has_corners() && mutant<M, "shapes meet only if one holds a corner of the other">() &&
        !holds_a_corner(a, b) && !holds_a_corner(b, a)) {
      return Containment::outside;
    }
  }
  if (b.has_inside()) {
    if (mutant<M, "a shape that holds the volume is outside">() && holds(b, a))
      return Containment::outside;
    if (mutant<M, "a shape that holds the volume is contained">() && holds(b, a))
      return Containment::contains;
  }
  return Containment::intersects;
}

template <class R, class M>
Containment relation(const Volume<R>& a, const Volume<R>& b) {
  // Min and max are all that a bounds needs to be tested against another.
  const bool reads_corners = !(a.is(Form::bounds) && b.is(Form::bounds));
  const R excess = excess_of<R, M>(a, reads_corners ? with_corners_read<R, M>(b) : b);
  if (b.is(Form::point) && !meeting::closes<R, M>(excess)) return Containment::outside;
  if (fits<R, M>(excess)) return Containment::contains;
  if (b.is(Form::point)) return Containment::intersects;
  if (!meeting::meet<R, M>(a, b)) return Containment::outside;
  return partly_inside<R, M>(a, b);
}

/// The volume with each face, or its radius, moved out by a length.
template <class R>
Volume<R> grown(Volume<R> volume, R by) {
  if (volume.is(Form::sphere)) volume.solid.radius += by;
  for (Plane<R>& face : volume.faces) face.d += by * length(face.normal);
  return volume;
}

template <class R, class M = Unmutated>
Containment of(const Volume<R>& a, const Volume<R>& b) {
  if (b.has_inside() && mutant<M, "the volume and the shape are exchanged">())
    return relation<R, Unmutated>(b, a);
  if (mutant<M, "a shape may stick out by 0.001">() && holds(grown(a, R(1e-3)), b))
    return Containment::contains;
  if (!a.is(Form::bounds) && mutant<M, "the volume's bounds are tested in its place">())
    return relation<R, Unmutated>(volume_of<R, Unmutated>(bounds_around(a.solid)), b);
  const Volume<R> shape = stand_in_for<R, M>(b);
  const Containment found =
      shape.form == b.form ? relation<R, M>(a, b) : relation<R, Unmutated>(a, shape);
  if (found == Containment::outside) {
    return mutant<M, "disjoint is reported as intersecting">() ? Containment::intersects : found;
  }
  if (mutant<M, "contains and intersects are swapped">())
    return found == Containment::contains ? Containment::intersects : Containment::contains;
  return mutant<M, "nothing is ever contained">() ? Containment::intersects : found;
}

template <class R, class M = Unmutated>
PlaneSide side(Plane<R> plane, const Volume<R>& shape) {
  if (mutant<M, "a plane's d is added">()) plane.d = -plane.d;
  if (mutant<M, "the normal is normalized, and d is not">()) plane.normal = unit(plane.normal);
  auto [low, high] = heights_of(with_corners_read<R, M>(stand_in_for<R, M>(shape)), plane);
  const R middle = plane.height(shape.middle());
  if (mutant<M, "the centre decides the side">()) low = high = middle;
  if (shape.is(Form::sphere) && mutant<M, "a sphere's side takes the normal to be unit">()) {
    low = middle - shape.solid.radius;
    high = middle + shape.solid.radius;
  }
  if (shape.is_cuboid() && mutant<M, "the projected radius has no absolute values">()) {
    high = plane.height(shape.solid.core.back());
    low = 2 * middle - high;
  }
  if (mutant<M, "the greatest height starts at FLT_MIN">())
    high = std::max<R>(high, std::numeric_limits<float>::min());
  if (mutant<M, "the least height starts at zero">()) low = std::min<R>(low, 0);
  const R band = mutant<M, "a height within 0.001 is on the plane">() ? R(1e-3) : 0;
  const bool is_strict = mutant<M, "touching from either side is on that side">();
  const bool in_front =
      is_strict || mutant<M, "touching from the front is in front">() ? low >= 0 : low > band;
  const bool behind =
      is_strict || mutant<M, "touching from behind is behind">() ? high <= 0 : high < -band;
  if (!in_front && !behind) {
    return mutant<M, "a shape that crosses is behind">() ? PlaneSide::back : PlaneSide::crossing;
  }
  return in_front != mutant<M, "front and back are swapped">() ? PlaneSide::front : PlaneSide::back;
}

}  // namespace plumbline::plain::classify

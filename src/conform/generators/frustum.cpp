#include "conform/generators/frustum.hpp"

#include <algorithm>
#include <cmath>

#include "conform/generators/bounds.hpp"
#include "conform/generators/edition_1.hpp"

namespace plumbline::conform::generate {
namespace {

/// A camera is at least this share of its distance from the origin, or rounding would decide its
/// shape.
constexpr double least_share = 0x1p-7;

/// What a camera sees. Its settings are in multiples of the axes' common length.
struct View {
  Point eye;
  Point right;
  Point up;
  Point ahead;
  double near = 0;
  double far = 0;
  double half_width = 0;  ///< At a depth of one.
  double half_height = 0;
  bool perspective = true;

  /// `x` and `y` run from -1 to 1 across the view.
  Point at(double x, double y, double depth) const {
    const Point sideways = right * (x * half_width) + up * (y * half_height);
    return eye + ahead * depth + sideways * (perspective ? depth : 1);
  }

  struct Face {
    Point inward;
    Point point;
  };

  /// Near, far, left, top, right and bottom.
  std::array<Face, 6> faces() const {
    const Point widening = perspective ? ahead * half_width : Point{};
    const Point rising = perspective ? ahead * half_height : Point{};
    return {{{ahead, at(0, 0, near)},
             {-ahead, at(0, 0, far)},
             {widening + right, at(-1, 0, 0)},
             {rising - up, at(0, 1, 0)},
             {widening - right, at(1, 0, 0)},
             {rising + up, at(0, -1, 0)}}};
  }
};

View any_view(Draw& draw) {
  Random& random = draw.random;
  const Point eye = draw.point();
  const Draw::Tripod tripod = draw.tripod();
  const double growth =
      draw.on_lattice() ? 1 : std::max(1.0, least_share * magnitude(eye) / tripod.size);
  View view{eye, tripod.legs[0] * growth, tripod.legs[1] * growth, tripod.legs[2] * growth};
  view.perspective = !random.one_in(4);
  const auto setting = [&] {
    return draw.on_lattice() ? random.pick({0.5, 1.0, 1.0, 2.0}) : random.real(0.4, 1.5);
  };
  view.near = setting() / 2;
  view.far = view.near + 2 * setting();
  view.half_width = setting();
  view.half_height = setting();
  if (draw.style() == Style::sliver) {
    // Binary32 planes can hold one such ratio, but not the thinnest that a box can have.
    const double slight = draw.family() == Family::extreme ? draw.slight() : random.spread(-11, -4);
    switch (random.integer(0, 3)) {
      case 0:
        view.near *= slight;
        break;
      case 1:
        view.far = view.near + slight;
        break;
      case 2:
        view.half_width *= slight;
        break;
      default:
        view.half_width /= slight;
    }
  }
  return view;
}

/// A point of the view's surface: in a face, on an edge or at a corner.
Point on_surface(Draw& draw, const View& view) {
  const Point share = point_on(draw, {{0, 0, 0}, {1, 1, 1}});
  return view.at(2 * share.x - 1, 2 * share.y - 1, view.near + (view.far - view.near) * share.z);
}

/// A direction in which nothing of the view is beyond `point`: a blend of the faces through it.
Point outward_at(Draw& draw, const View& view, const Point& point) {
  Point outward;
  for (const auto& [inward, on_face] : view.faces()) {
    const double height = dot(normalized(inward), point - on_face);
    if (std::abs(height) > 0x1p-30 * oracle::length(view.ahead)) continue;
    outward = outward - inward * draw.random.integer(1, 3);
  }
  return outward;
}

/// A box that touches the view, or stands off it. A large one, past an edge or a corner, still
/// reaches every plane.
AlignedBox box_outside(Draw& draw, const View& view) {
  Random& random = draw.random;
  const Point touch = on_surface(draw, view);
  const Point outward = outward_at(draw, view, touch);
  double gap = 0;
  if (draw.style() == Style::sliver) {
    gap = draw.slight();
  } else if (!draw.wants_contact()) {
    gap = draw.fraction() / 8;
  }
  if (random.one_in(2)) gap = -gap;
  AlignedBox box = any_box(draw);
  if (random.one_in(2)) box.size = box.size * random.pick({4.0, 16.0});
  box.low = touch + outward * gap;
  for (std::size_t i = 0; i < 3; ++i) {
    if (outward[i] <= 0) box.low[i] -= box.size[i] * (outward[i] < 0 ? 1 : draw.fraction());
  }
  return box;
}

AlignedBox box_anywhere(Draw& draw, const View& view) {
  const auto across = [&] { return 4 * draw.fraction() - 2; };
  const Point place{across(), across(), 1.5 * view.far * draw.fraction()};
  AlignedBox box = any_box(draw);
  box.size = box.size * draw.random.pick({0.25, 1.0, 1.0, 8.0});
  box.low = view.at(place.x, place.y, place.z) - box.size * 0.5;
  return box;
}

/// Makes the region unbounded, flat or empty.
void spoil(Draw& draw, Frustum& frustum) {
  Random& random = draw.random;
  HalfSpace& plane = frustum.planes.at(random.index(6));
  const HalfSpace other = frustum.planes.at(random.index(6));
  const HalfSpace reversed{-other.normal, -other.w};
  const HalfSpace beyond{reversed.normal, rounded(reversed.w - draw.length())};
  plane = random.pick({other, reversed, beyond});
  // Other engines take a plane's normal to have unit length, unless it is exact.
  if (draw.on_lattice() && random.one_in(4)) plane = {{}, rounded(random.integer(-1, 1))};
}

}  // namespace

std::tuple<std::array<Plane, 6>> camera_planes(Draw& draw) {
  Random& random = draw.random;
  View view = any_view(draw);
  // Only input that is exactly wrong is drawn, so that every engine can tell.
  const int flaw = draw.style() == Style::degenerate ? random.integer(0, 6) : 0;
  if (flaw == 1 && draw.on_lattice()) view.near = 0;
  if (flaw == 2) view.near = -view.near;
  std::array<Plane, 6> planes;
  for (std::size_t i = 0; i < planes.size(); ++i) {
    const auto [inward, point] = view.faces().at(i);
    const Plane plane = draw.plane(inward, point);
    double factor = random.sign();
    if (draw.family() != Family::extreme && random.one_in(2)) {
      factor *= draw.on_lattice() ? std::ldexp(1.0, random.integer(-3, 3)) : random.spread(-3, 3);
    }
    planes.at(i) = {rounded(Point(plane.normal) * factor), rounded(plane.d * factor)};
  }
  if (flaw == 3) planes.at(random.index(6)).normal = {};
  if (flaw == 4) planes.at(1 + random.index(5)) = planes[0];
  return planes;
}

std::tuple<Vec2, Vec2, Vec2> camera_2d(Draw& draw) {
  Random& random = draw.random;
  const Vec3 center = rounded(draw.point());
  const auto zoom = [&] {
    double size =
        draw.on_lattice() ? random.pick({0.25, 0.5, 1.0, 2.0, 3.0}) : random.spread(-3, 3);
    if (draw.style() == Style::cutoff) size = draw.around(edition_1::zoom_floor);
    if (draw.style() == Style::sliver) size = draw.slight();
    if (draw.style() == Style::degenerate && random.one_in(2)) size = 0;
    return rounded(random.one_in(6) ? -size : size);
  };
  const auto extent = [&] {
    if (draw.style() == Style::degenerate && random.one_in(4)) return 0.0F;
    return rounded(random.one_in(2) ? draw.length() : random.pick({480, 720, 1080, 1920}));
  };
  return {{center.x, center.y}, {zoom(), zoom()}, {extent(), extent()}};
}

std::tuple<Frustum, Bounds> frustum_and_bounds(Draw& draw) {
  const View view = any_view(draw);
  Frustum frustum;
  for (std::size_t i = 0; i < frustum.planes.size(); ++i) {
    const auto [inward, point] = view.faces().at(i);
    const Plane plane = draw.plane(inward, point);
    frustum.planes.at(i) = {plane.normal, -plane.d};
  }
  if (draw.style() == Style::degenerate && draw.random.one_in(2)) spoil(draw, frustum);
  const bool anywhere = !draw.wants_contact() && draw.random.one_in(2);
  const AlignedBox box = anywhere ? box_anywhere(draw, view) : box_outside(draw, view);
  return {frustum, maybe_empty(draw, box)};
}

}  // namespace plumbline::conform::generate

#include "conform/generators/triangle.hpp"

#include "conform/generators/aim.hpp"
#include "conform/generators/edition_1.hpp"

namespace plumbline::conform::generate {
namespace {

using Corners = std::array<Point, 3>;

Point normal_of(const Corners& corners) {
  return cross(corners[1] - corners[0], corners[2] - corners[0]);
}

/// The point `height` of the way from the edge ab to c; outside if that is negative.
Point from_edge(Draw& draw, const Corners& corners, double height) {
  const auto& [a, b, c] = corners;
  const Point on_edge = a + (b - a) * draw.fraction();
  return on_edge + (c - on_edge) * height;
}

Point inside(Draw& draw, const Corners& corners) {
  const double height = draw.fraction();
  return from_edge(draw, corners, height);
}

/// In the triangle's plane, and in the triangle more often than not.
Point nearby(Draw& draw, const Corners& corners) {
  const double height = draw.fraction();
  return from_edge(draw, corners, draw.random.pick({height, height, height, -height, 1 + height}));
}

Aim aim_in_general(Draw& draw, const Corners& corners, const Point& step) {
  const Point target = nearby(draw, corners);
  return reaching(target, step, general_parameter(draw));
}

Aim aim_at_contact(Draw& draw, const Corners& corners) {
  const Point step = draw.offset_leaving(normal_of(corners));
  const int feature = draw.random.integer(0, 3);
  const Point target = feature == 0   ? inside(draw, corners)
                       : feature == 1 ? corners[0]
                                      : from_edge(draw, corners, 0);
  return reaching(target, step, contact_parameter(draw, feature != 0));
}

/// Outside an edge by a few slacks, where an engine that pads its triangles has a hit.
Aim aim_past_edge(Draw& draw, const Corners& corners) {
  const Point step = draw.offset_leaving(normal_of(corners));
  const Point target = from_edge(draw, corners, -draw.random.spread(-16, -12));
  return reaching(target, step, draw.fraction());
}

/// The hit is put at the origin, where the slack is least beside the tolerances.
Aim aim_at_cutoff(Draw& draw, Corners& corners, bool is_ray) {
  const Point shift = inside(draw, corners);
  for (Point& corner : corners) corner = corner - shift;
  const Point target;
  if (draw.random.one_in(2)) {
    const Point step = grazing(draw, normal_of(corners), draw.around(edition_1::ray_parallel));
    return reaching(target, step, draw.fraction());
  }
  const Point step = draw.offset_leaving(normal_of(corners));
  return reaching(target, is_ray ? normalized(step) : step, draw.around(edition_1::triangle_start));
}

/// Collapses the triangle, or the path, or lays the path in or along the triangle's plane.
Aim aim_at_degenerate(Draw& draw, Corners& corners) {
  auto& [a, b, c] = corners;
  Point step = draw.offset();
  Point lift;
  switch (draw.random.integer(0, 5)) {
    case 0:
      c = a + (b - a) * general_parameter(draw);
      break;
    case 1:
      c = a;
      break;
    case 2:
      b = c = a;
      break;
    case 3:
      step = {};
      break;
    case 4:
      lift = draw.offset();
      [[fallthrough]];
    default:
      step = (nearby(draw, corners) - a) * 2;
  }
  const Point target = inside(draw, corners) + lift;
  return reaching(target, step, draw.fraction());
}

Shot as_shot(const Aim& aim, const Vec3& second, const Corners& corners) {
  return {rounded(aim.from), second, rounded(corners[0]), rounded(corners[1]), rounded(corners[2])};
}

Vec3 second_argument(Draw& draw, const Aim& aim, bool is_ray) {
  return is_ray ? draw.direction(aim.step) : rounded(aim.to());
}

Shot at_triangle(Draw& draw, bool is_ray) {
  Corners corners = draw.triangle();
  const Point normal = normal_of(corners);
  Aim aim;
  if (draw.style() == Style::contact) {
    aim = aim_at_contact(draw, corners);
  } else if (draw.style() == Style::cutoff) {
    aim = aim_at_cutoff(draw, corners, is_ray);
  } else if (draw.style() == Style::degenerate) {
    aim = aim_at_degenerate(draw, corners);
  } else if (draw.style() == Style::sliver && draw.random.one_in(3)) {
    corners[2] = corners[0] + draw.offset_across(corners[1] - corners[0]);
    aim = aim_past_edge(draw, corners);
  } else if (draw.style() == Style::sliver && draw.random.one_in(2)) {
    corners[2] = corners[0] + draw.offset_across(corners[1] - corners[0]);
    const Point step = grazing(draw, normal_of(corners), draw.slight());
    aim = aim_in_general(draw, corners, step);
  } else {
    aim = aim_in_general(draw, corners, draw.offset_leaving(normal));
  }
  draw.random.shuffle(corners);
  return as_shot(aim, second_argument(draw, aim, is_ray), corners);
}

// Engines leak when the two triangles list their shared edge in different places, and so round
// differently. Both keep one winding, as in a mesh.
std::pair<Shot, Shot> at_seam(Draw& draw, bool is_ray) {
  Corners first = draw.triangle();
  const auto [a, b, c] = first;
  const Point step = draw.offset_leaving(normal_of(first));
  const Point across = cross(b - a, step);
  const double side = dot(c - a, across) > 0 ? 1 : -1;
  Point wing = draw.offset_leaving(across);
  if (dot(wing, across) * side > 0) wing = -wing;
  Corners second{b, a, a + wing};

  const Point start = rounded(a);
  const Point target = start + (Point(rounded(b)) - start) * draw.random.real(0.1, 0.9);
  Aim aim = reaching(target, step, draw.fraction());
  aim.from = rounded(aim.from);
  aim.step = (target - aim.from) * 2;
  const Vec3 along = second_argument(draw, aim, is_ray);
  for (Corners* corners : {&first, &second}) {
    std::rotate(corners->begin(), corners->begin() + draw.random.integer(0, 2), corners->end());
  }
  return {as_shot(aim, along, first), as_shot(aim, along, second)};
}

}  // namespace

std::tuple<Vec3, Vec3, Vec3, Vec3> point_by_triangle(Draw& draw) {
  Corners corners = draw.triangle();
  auto& [a, b, c] = corners;
  Point point = nearby(draw, corners);
  if (draw.wants_contact()) point = draw.random.one_in(3) ? a : from_edge(draw, corners, 0);
  if (draw.random.one_in(2)) point = point + draw.offset();
  if (draw.style() == Style::degenerate && draw.random.one_in(3)) {
    // Corners on the main diagonal stay collinear when they are rounded.
    for (Point& corner : corners) corner = {corner.x, corner.x, corner.x};
  } else if (draw.style() == Style::degenerate || (draw.wants_contact() && draw.random.one_in(4))) {
    c = draw.random.one_in(3) ? a : a + (b - a) * general_parameter(draw);
    if (draw.random.one_in(6)) b = c = a;
  }
  draw.random.shuffle(corners);
  return {rounded(point), rounded(a), rounded(b), rounded(c)};
}

Shot ray_at_triangle(Draw& draw) { return at_triangle(draw, true); }
Shot segment_at_triangle(Draw& draw) { return at_triangle(draw, false); }
std::pair<Shot, Shot> ray_at_seam(Draw& draw) { return at_seam(draw, true); }
std::pair<Shot, Shot> segment_at_seam(Draw& draw) { return at_seam(draw, false); }

}  // namespace plumbline::conform::generate

#include "conform/generators/classify.hpp"

#include <cmath>
#include <limits>
#include <optional>
#include <utility>

#include "conform/generators/arrangement.hpp"
#include "conform/generators/body_frusta.hpp"
#include "conform/generators/deciders.hpp"
#include "conform/generators/nesting.hpp"
#include "conform/generators/projection.hpp"

namespace plumbline::conform::generate {
namespace {

/// A length: how deep in a game's view things mostly are. Their cases are then everyday input.
constexpr double usual_depth = 32;

Figure volume_of(ShapeDraw& draw, const Body& body) {
  switch (body.kind) {
    case ShapeKind::frustum:
      return any_frustum_of(draw, body);
    case ShapeKind::bounds:
      return Bounds{in_floats(body.position + body.points.front()),
                    in_floats(body.position + body.points.back())};
    case ShapeKind::point:
      return in_floats(body.position);
    case ShapeKind::box:
      return std::get<Box>(shape_of(draw, body));
    case ShapeKind::triangle:
      return std::get<Triangle>(shape_of(draw, body));
    default:
      return std::get<Sphere>(shape_of(draw, body));
  }
}

std::optional<Figure> bounded_figure_of(ShapeDraw& draw, const Body& body) {
  if (body.kind != ShapeKind::frustum) return volume_of(draw, body);
  return bounded_frustum_of(draw, body);
}

/// Draws pairs until the second one is still bounded when it is stored.
template <class Arrange>
WithMatrices<Figure, Figure> stored_pair(Draw& draw, ShapeKind a, ShapeKind b,
                                         Arrange arrange_pair) {
  for (;; draw.reject()) {
    ShapeDraw shapes(draw, {a}, {b}, false);
    const Nesting pair = arrange_pair(shapes, a, b);
    const std::optional<Figure> other = bounded_figure_of(shapes, pair.other);
    if (!other) continue;
    return {{pair.are_twins ? *other : volume_of(shapes, pair.volume), *other}, shapes.matrices};
  }
}

struct Wall {
  Point normal;
  Point point;
};

/// A plane at a body. It may cut off one corner alone, or be parallel to a face.
Wall wall_at(ShapeDraw& draw, Body& body) {
  Random& random = draw.random;
  if (draw.style() == Style::general && body.kind != ShapeKind::sphere && random.one_in(4)) {
    const Tip tip = any_tip(draw, body);
    const double depth = tip.lead * random.real(0.25, 0.75);
    return {tip.outward, body.position + body.corners().at(tip.index) - tip.outward * depth};
  }
  Body unrelated{ShapeKind::point, {Point{}}};
  Point normal =
      random.one_in(3) ? wall_normal(draw, body, unrelated) : wall_normal(draw, unrelated, body);
  if (body.kind == ShapeKind::triangle && random.one_in(4)) {
    const std::vector<Point> p = body.corners();
    const Point across = cross(p[1] - p[0], p[2] - p[0]);
    if (across != Point{}) normal = across * std::ldexp(1.0, -std::ilogb(length(across)));
  }
  return {normal, body.position - place_at_wall(draw, body, {}, normal)};
}

/// It faces either way. Its normal has unit length, but on a lattice and in `mixed` and `extreme`.
Plane plane_of(ShapeDraw& draw, const Wall& wall) {
  Point normal = (draw.is_exact() ? wall.normal : normalized(wall.normal)) * draw.random.sign();
  const Family family = draw.draw.family();
  if (family == Family::extreme) return draw.draw.plane(normal * draw.draw.length(), wall.point);
  if (family == Family::mixed && draw.random.one_in(2))
    normal = normal * draw.random.spread(-12, 6);
  return {in_floats(normal), rounded(dot(in_floats(normal), wall.point) + 0.0)};
}

/// Draws a body by `make`, and a plane at it, until the body is still bounded when it is stored.
template <class Make>
WithMatrices<Plane, Figure> with_plane(Draw& draw, ShapeKind kind, Make make) {
  for (;; draw.reject()) {
    ShapeDraw shapes(draw, {kind}, {kind}, false);
    Body body = make(shapes);
    const Wall wall = wall_at(shapes, body);
    const Plane plane = plane_of(shapes, wall);
    // A large triangle's normal, or its offset, can have too many digits for an exact contact.
    const bool is_exact = std::abs(plane.d) == std::abs(dot(wall.normal, wall.point));
    if (draw.family() == Family::boundary && !is_exact) continue;
    if (const std::optional<Figure> figure = bounded_figure_of(shapes, body)) {
      return {{plane, *figure}, shapes.matrices};
    }
  }
}

double depth_in_view(Random& random, const Camera& camera) {
  return camera.low.z + usual_depth * random.spread(-4, 0);
}

/// Where to put a body: anywhere about the camera, at one of its six planes, or off an edge.
Point place_in_view(ShapeDraw& draw, const Camera& camera, const Body& body) {
  Random& random = draw.random;
  Point place{random.real(0.25, 0.75), random.real(0.25, 0.75), depth_in_view(random, camera)};
  const auto in_world = [&] {
    return camera.eye + camera.turn(camera.at(place.x, place.y, place.z));
  };
  if (random.one_in(4)) {
    place = {random.real(-0.25, 1.25), random.real(-0.25, 1.25),
             random.one_in(5) ? -place.z : place.z};
    return in_world();
  }
  const std::array<Point, 6> outward = camera.body().outward_normals();
  const auto onto_plane = [&](std::size_t axis) {
    // Things are seldom as far away as the far plane.
    const std::size_t side = axis == 2 ? (random.one_in(4) ? 1 : 0) : random.index(2);
    place[axis] =
        axis == 2 ? (side == 0 ? camera.low.z : camera.high.z) : static_cast<double>(side);
    return normalized(outward.at(2 * axis + side));
  };
  const std::size_t axis = random.index(3);
  Point normal = onto_plane(axis);
  if (axis == 2 && place.z == camera.low.z && random.one_in(2)) {
    // It reaches past the eye, so the sides let it in, and only the near plane can tell.
    place.z *= random.pick({0.25, 0.5, 0.75, 1.25, 2.0});
    return in_world() - extreme_point(draw, body, -normal);
  }
  if (random.one_in(4)) normal = normalized(normal + onto_plane((axis + 1) % 3));
  return place_at_wall(draw, body, in_world(), normal);
}

Nesting nesting_in_view(ShapeDraw& draw, ShapeKind a, ShapeKind b) {
  const bool is_first = a == ShapeKind::frustum;
  const Camera camera = game_camera(draw);
  Body thing = any_body(draw, {is_first ? b : a}, nullptr);
  thing.position = place_in_view(draw, camera, thing);
  if (is_first) return {camera.body(), std::move(thing)};
  return {std::move(thing), camera.body()};
}

/// Gives a matrix a row that is zero, or that repeats another. Planes then vanish or coincide.
void spoil_row(Random& random, Matrix4& matrix) {
  const std::size_t row = random.index(4);
  const std::size_t other = random.index(4);
  const float factor = random.pick({0.0F, 1.0F, 1.0F, -1.0F});
  const std::size_t columns = random.pick<std::size_t>({3, 3, 4});
  for (std::size_t i = 0; i < columns; ++i) {
    matrix.columns.at(i).at(row) = matrix.columns.at(i).at(other) * factor + 0.0F;
  }
}

/// Tilts the near and far planes, as the oblique projection of a mirror or a portal does.
void tilt_depth(ShapeDraw& draw, Matrix4& matrix) {
  const std::size_t row = draw.random.index(2);
  const double share = draw.fraction() / 8;
  for (std::array<float, 4>& column : matrix.columns) {
    column[2] = rounded(column[2] + column.at(row) * share);
  }
}

Camera any_camera(ShapeDraw& draw) {
  if (draw.draw.family() == Family::ordinary && draw.random.one_in(2)) return game_camera(draw);
  for (;;) {
    Body body = any_body(draw, {ShapeKind::frustum}, nullptr);
    body.position = draw.place();
    if (const std::optional<Camera> camera = camera_of(body)) return *camera;
  }
}

}  // namespace

WithMatrices<Figure, Figure> volume_and_figure(Draw& draw, ShapeKind a, ShapeKind b) {
  return stored_pair(draw, a, b, any_nesting);
}

WithMatrices<Figure, Figure> figures_in_view(Draw& draw, ShapeKind a, ShapeKind b) {
  return stored_pair(draw, a, b, nesting_in_view);
}

WithMatrices<Plane, Figure> plane_and_figure(Draw& draw, ShapeKind kind) {
  return with_plane(draw, kind, [kind](ShapeDraw& shapes) {
    Body body = any_body(shapes, {kind}, nullptr);
    body.position = shapes.place();
    body.position = body.position - origin_for(shapes, body);
    return body;
  });
}

WithMatrices<Plane, Figure> plane_in_view(Draw& draw, ShapeKind kind) {
  return with_plane(draw, kind, [](ShapeDraw& shapes) { return game_camera(shapes).body(); });
}

WithMatrices<Vec3, Vec3, Target, float> ray_in_view(Draw& draw) {
  Random& random = draw.random;
  ShapeDraw shapes(draw, {ShapeKind::point}, {ShapeKind::frustum}, true);
  const Camera camera = game_camera(shapes);
  const Point aim = place_in_view(shapes, camera, {ShapeKind::point, {Point{}}});
  // From the eye, as a picking ray is, or from around it, which is mostly outside the view.
  const Point from = random.one_in(4) ? camera.eye : camera.eye + draw.offset();
  const Point path = aim - from;
  const float max_t = random.one_in(3) ? rounded(length(path) * random.real(0.5, 1.5))
                                       : std::numeric_limits<float>::infinity();
  return {
      {in_floats(from), in_floats(normalized(path)), any_frustum_of(shapes, camera.body()), max_t},
      shapes.matrices};
}

std::tuple<Matrix4, DepthRange> matrix_and_depth(Draw& draw) {
  Random& random = draw.random;
  ShapeDraw shapes(draw, {ShapeKind::frustum}, {ShapeKind::frustum}, false);
  Camera camera = any_camera(shapes);
  // A far plane that is nearly at infinity is the small difference of two rows.
  if (draw.style() == Style::sliver && random.one_in(2)) camera.high.z /= draw.slight();
  Projection projection = any_projection(random);
  projection.is_endless = camera.is_perspective && random.one_in(draw.wants_contact() ? 3 : 8);
  projection.is_undivided =
      shapes.is_exact() && draw.family() != Family::extreme && random.one_in(2);
  FrustumMatrix source = matrix_for(camera, projection);
  if (draw.style() == Style::degenerate) {
    spoil_row(random, source.matrix);
  } else if (random.one_in(12)) {
    tilt_depth(shapes, source.matrix);
  }
  return {source.matrix, source.depth};
}

bool is_proper_volume(const Figure& figure) {
  if (const auto* box = std::get_if<Bounds>(&figure)) {
    return box->min.x <= box->max.x && box->min.y <= box->max.y && box->min.z <= box->max.z;
  }
  if (const auto* sphere = std::get_if<Sphere>(&figure)) return is_in_domain(Shape(*sphere));
  const auto* box = std::get_if<Box>(&figure);
  return box == nullptr || is_in_domain(Shape(*box));
}

bool is_bounded_figure(const Figure& figure) {
  const auto* frustum = std::get_if<Frustum>(&figure);
  return frustum != nullptr ? has_eight_corners(*frustum) : is_proper_volume(figure);
}

}  // namespace plumbline::conform::generate

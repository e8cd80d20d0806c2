// A body of each kind, in each style.

#include <algorithm>

#include "conform/generators/body.hpp"
#include "conform/generators/body_frusta.hpp"

namespace plumbline::conform::generate {
namespace {

/// A triangle's least height, as a share of its longest edge and of its distance from the origin.
constexpr double least_height_share = 0.25;

Point vector_for(ShapeDraw& draw, const Facing& facing) {
  Point v;
  while (v == Point{}) {
    v = draw.vector();
    if (facing.is_flat) v[facing.flat_axis()] = 0;
  }
  return v;
}

/// Often upright or lying down, as a character or a log is.
std::vector<Point> capsule_ends(ShapeDraw& draw, const Facing& facing) {
  Point half;
  if (draw.random.one_in(2)) {
    half = vector_for(draw, facing);
  } else {
    const std::size_t axis = draw.random.pick({facing.up, facing.across()});
    half[axis] = draw.size();
  }
  return {-half, half};
}

bool is_well_shaped(const std::vector<Point>& corners) {
  double longest = 0;
  double farthest = 0;
  for (std::size_t i = 0; i < 3; ++i) {
    longest = std::max(longest, length(corners[i] - corners[(i + 1) % 3]));
    farthest = std::max(farthest, length(corners[i]));
  }
  const double twice_area = length(cross(corners[1] - corners[0], corners[2] - corners[0]));
  return twice_area > least_height_share * std::max(longest, farthest) * longest;
}

std::vector<Point> triangle_corners(ShapeDraw& draw, const Facing& facing, bool is_aligned) {
  const std::size_t most_level = facing.is_flat ? 2 : 3;
  const std::size_t level_corners =
      is_aligned || draw.on_grid() ? 1 + draw.random.index(most_level) : 1;
  for (;;) {
    std::vector<Point> corners(3);
    for (Point& corner : corners) corner = vector_for(draw, facing) * 2;
    level(corners, level_corners, facing);
    draw.random.shuffle(corners);
    if (draw.draw.family() == Family::mixed || is_well_shaped(corners)) return corners;
  }
}

/// Multiplies one, two or three of the axes by `factor`.
void squash(std::vector<Point>& points, Random& random, std::size_t most_axes, double factor) {
  const std::size_t first = random.index(3);
  const std::size_t count = 1 + random.index(most_axes);
  for (Point& point : points) {
    for (std::size_t i = first; i < first + count; ++i) point[i % 3] *= factor;
  }
}

/// Moves the third corner toward the line of the others: to one of them, or between, or past.
void thin_triangle(ShapeDraw& draw, std::vector<Point>& corners, double factor) {
  const double share = draw.random.pick({draw.fraction(), draw.fraction(), 0.0, 2.0});
  const Point on_line = corners[0] + (corners[1] - corners[0]) * share;
  corners[2] = on_line + (corners[2] - on_line) * factor;
  if (factor == 0 && draw.random.one_in(5)) corners.assign(3, Point(corners[0]));
  draw.random.shuffle(corners);
}

/// Leaves a hull one, two or three points, or adds some that are repeated or are no corners.
void spoil_hull(ShapeDraw& draw, std::vector<Point>& points) {
  Random& random = draw.random;
  if (random.one_in(2)) points.resize(1 + random.index(3));
  const std::size_t own = points.size();
  for (int more = own <= 3 && random.one_in(2) ? 0 : random.integer(1, 6); more > 0; --more) {
    const Point from = points[random.index(own)];
    const Point to = points[random.index(own)];
    if (points.size() < 64) points.push_back(random.one_in(2) ? from : (from + to) / 2);
  }
  random.shuffle(points);
}

/// Makes it thin with a small `factor`, and degenerate with zero.
void shrink_part(ShapeDraw& draw, Body& body, double factor) {
  Random& random = draw.random;
  if (body.kind == ShapeKind::triangle) {
    thin_triangle(draw, body.points, factor);
  } else if (body.kind == ShapeKind::hull && factor == 0 && random.one_in(2)) {
    spoil_hull(draw, body.points);
  } else if (body.kind == ShapeKind::sphere || body.kind == ShapeKind::capsule) {
    const int part = body.kind == ShapeKind::sphere ? 0 : random.integer(0, 2);
    if (part != 1) body.radius *= factor;
    for (Point& point : body.points) point = point * (part != 0 ? factor : 1);
  } else {
    squash(body.points, random, factor == 0 ? 3 : 2, factor);
  }
}

/// For a shape with faces of its own. In the frame's turn, or that after a turn about `up`, it
/// shows a face. After a turn about another axis it shows an edge, and otherwise mostly a vertex.
Turn turn_toward(ShapeDraw& draw, const Facing& facing) {
  const int choice = draw.random.integer(0, 5);
  if (choice < 2) return facing.turn;
  if (choice < 5) {
    const Turn turn =
        facing.turn * draw.turn_about((facing.up + static_cast<std::size_t>(choice)) % 3);
    if (turn.is_whole() || !draw.is_exact()) return turn;
  }
  return draw.turn();
}

Turn turn_for(ShapeDraw& draw, Recipe recipe, const Facing* facing) {
  if (recipe.kind == ShapeKind::bounds) return {};
  const bool has_pose = recipe.kind == ShapeKind::box || recipe.kind == ShapeKind::hull ||
                        recipe.kind == ShapeKind::frustum;
  if (facing == nullptr) return has_pose ? draw.turn() : Turn();
  return has_pose && recipe.points == 0 ? turn_toward(draw, *facing) : facing->turn;
}

}  // namespace

std::vector<Point> cuboid_corners(const Point& half_size) {
  std::vector<Point> corners(8, half_size);
  for (std::size_t i = 0; i < corners.size(); ++i) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      if ((i >> axis) % 2 == 0) corners[i][axis] = -half_size[axis];
    }
  }
  return corners;
}

void level(std::vector<Point>& points, std::size_t count, const Facing& facing) {
  const auto height = [&](const Point& point) { return facing.side * point[facing.up]; };
  const double top = std::ranges::max(points, {}, height)[facing.up];
  for (std::size_t i = 0; i < count && count > 1; ++i) points.at(i)[facing.up] = top;
}

Body any_body(ShapeDraw& draw, Recipe recipe, const Facing* facing) {
  Random& random = draw.random;
  const Facing frame =
      facing != nullptr ? *facing : Facing{{}, random.pick<std::size_t>({0, 1, 1, 2})};
  Body body{recipe.kind, {Point{}}, 0, turn_for(draw, recipe, facing)};
  switch (recipe.kind) {
    case ShapeKind::point:
      return body;
    case ShapeKind::capsule:
      body.points = capsule_ends(draw, frame);
      [[fallthrough]];
    case ShapeKind::sphere:
      body.radius = draw.size();
      break;
    case ShapeKind::triangle:
      body.points = triangle_corners(draw, frame, facing != nullptr);
      break;
    case ShapeKind::hull:
      body.points = recipe.points > 0 ? spiked_ball(draw, frame, recipe.points)
                                      : any_hull_points(draw, frame);
      break;
    case ShapeKind::box:
    case ShapeKind::bounds:
    case ShapeKind::frustum:
      body.points = cuboid_corners(Point{draw.size(), draw.size(), draw.size()});
      break;
  }
  if (draw.style() == Style::degenerate && !random.one_in(3)) shrink_part(draw, body, 0);
  if (draw.style() == Style::sliver && random.one_in(2))
    shrink_part(draw, body, draw.draw.slight());
  if (recipe.kind == ShapeKind::frustum) add_perspective(draw, body.points);

  // A tidy case has floors, and rooms that hold the other shape.
  body.scale(body.turn.grain() * (draw.is_tidy() && random.one_in(8) ? 4 : 1));
  return body;
}

}  // namespace plumbline::conform::generate

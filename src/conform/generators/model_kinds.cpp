#include "conform/generators/model_kinds.hpp"

#include <algorithm>

namespace plumbline::conform::generate {
namespace {

/// From -1/2 to 1/2.
double bump(ShapeDraw& draw) {
  return draw.on_grid() ? draw.random.integer(-2, 2) / 4.0 : draw.random.real(-0.5, 0.5);
}

/// Cut along either diagonal.
void add_quad(Model& model, Random& random, std::array<Point, 4> corners) {
  if (random.one_in(2)) std::rotate(corners.begin(), corners.begin() + 1, corners.end());
  model.add(corners[0], corners[1], corners[2]);
  model.add(corners[0], corners[2], corners[3]);
}

/// Flat or rough, of one to nine squares.
Model terrain(ShapeDraw& draw) {
  const auto side = draw.random.pick<std::size_t>({1, 2, 2, 3});
  const bool is_flat = draw.random.one_in(2);
  std::vector<Point> grid;
  for (std::size_t x = 0; x <= side; ++x) {
    for (std::size_t z = 0; z <= side; ++z) {
      grid.emplace_back(static_cast<double>(x) - 1, is_flat ? 0 : bump(draw),
                        static_cast<double>(z) - 1);
    }
  }
  Model model;
  for (std::size_t x = 0; x < side; ++x) {
    for (std::size_t z = 0; z < side; ++z) {
      const std::size_t at = x * (side + 1) + z;
      add_quad(model, draw.random,
               {grid[at], grid[at + 1], grid[at + side + 2], grid[at + side + 1]});
    }
  }
  return model;
}

/// Four to eight triangles around one vertex.
Model fan(ShapeDraw& draw) {
  const std::array<Point, 4> sides{{{1, 0, 0}, {0, 0, -1}, {-1, 0, 0}, {0, 0, 1}}};
  std::vector<Point> rim;
  for (std::size_t i = 0; i < sides.size(); ++i) {
    rim.push_back(sides.at(i));
    if (draw.random.one_in(2)) rim.push_back(sides.at(i) + sides.at((i + 1) % sides.size()));
  }
  for (Point& point : rim) point.y = bump(draw) / 2;
  const Point apex{bump(draw) / 2, bump(draw) * 2, bump(draw) / 2};
  Model model;
  for (std::size_t i = 0; i < rim.size(); ++i) model.add(apex, rim[i], rim[(i + 1) % rim.size()]);
  return model;
}

/// Two to four, so that only the nearest hit is right.
Model walls(ShapeDraw& draw) {
  Model model;
  double z = -1;
  for (int left = draw.random.integer(2, 4); left > 0; --left) {
    const double x = bump(draw);
    add_quad(model, draw.random, {{{x - 1, -1, z}, {x + 1, -1, z}, {x + 1, 1, z}, {x - 1, 1, z}}});
    z += 0.75 + bump(draw);
  }
  return model;
}

Model soup(ShapeDraw& draw) {
  Model model;
  for (int left = draw.random.integer(1, 6); left > 0; --left) {
    const Point middle = Point{bump(draw), bump(draw), bump(draw)} * 2;
    std::array<Point, 3> corners{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    for (Point& corner : corners) {
      const Point shift{bump(draw), bump(draw), bump(draw)};
      corner = middle + corner * draw.random.sign() + shift / 2;
    }
    model.add(corners[0], corners[1], corners[2]);
  }
  return model;
}

/// Twelve blades with one centroid, so that a tree has nothing to part them by.
Model tuft(ShapeDraw& draw) {
  Model model;
  for (std::size_t blade = 0; blade < 12; ++blade) {
    Point a{bump(draw), bump(draw), bump(draw)};
    Point b{bump(draw), bump(draw), bump(draw)};
    a[blade % 3] = blade % 2 == 0 ? 1.5 : -1.5;
    b[(blade + 1) % 3] = blade % 4 < 2 ? 1.5 : -1.5;
    model.add(a, b, -(a + b));
  }
  return model;
}

/// An octahedron, whose faces may be cut in four, with each vertex at its own distance.
Model rock(ShapeDraw& draw) {
  Model model{{}, {}, Point{}};
  const bool is_cut = draw.random.one_in(3);
  for (const double x : {-1, 1}) {
    for (const double y : {-1, 1}) {
      for (const double z : {-1, 1}) {
        const Point a{x, 0, 0};
        Point b{0, y, 0};
        Point c{0, 0, z};
        if (x * y * z < 0) std::swap(b, c);
        if (!is_cut) {
          model.add(a, b, c);
          continue;
        }
        const std::array middles{(a + b) * 0.75, (b + c) * 0.75, (c + a) * 0.75};
        model.add(a, middles[0], middles[2]);
        model.add(b, middles[1], middles[0]);
        model.add(c, middles[2], middles[1]);
        model.add(middles[0], middles[1], middles[2]);
      }
    }
  }
  for (Point& vertex : model.vertices) vertex = vertex * (1 + bump(draw));
  return model;
}

/// The faces of cubes that no two of them share. With a negative `size` they face inward.
void add_blocks(Model& model, Random& random, const std::vector<Point>& middles, double size) {
  for (const Point& middle : middles) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      for (const double side : {-size / 2, size / 2}) {
        Point out;
        Point u;
        Point v;
        out[axis] = side;
        u[(axis + 1) % 3] = side;
        v[(axis + 2) % 3] = size / 2;
        if (std::ranges::count(middles, middle + out * 2) > 0) continue;
        const Point face = middle + out;
        add_quad(model, random, {face - u - v, face + u - v, face + u + v, face - u + v});
      }
    }
  }
}

/// A cube, or a row, a step or a corner of up to four.
Model blocks(ShapeDraw& draw) {
  std::vector<Point> middles{{}};
  for (int more = draw.random.pick({0, 0, 1, 2, 2, 3}); more > 0; --more) {
    Point next = middles[draw.random.index(middles.size())];
    const std::size_t axis = draw.random.index(3);
    next[axis] += draw.random.sign();
    if (std::ranges::count(middles, next) == 0) middles.push_back(next);
  }
  Model model{{}, {}, middles[draw.random.index(middles.size())]};
  add_blocks(model, draw.random, middles, 1);
  return model;
}

/// Three cubes with gaps between them, so that a ray along the row crosses six walls.
Model pillars(ShapeDraw& draw) {
  Point step;
  step[draw.random.index(3)] = 1.5;
  Model model{{}, {}, step * draw.random.sign()};
  add_blocks(model, draw.random, {-step, {}, step}, 1);
  return model;
}

/// A closed tube of six sides. No plane across it parts its long triangles.
Model pipe_with_ends(ShapeDraw& draw) {
  const std::array<Point, 6> rim{
      {{1, 0, 0}, {0.5, 1, 0}, {-0.5, 1, 0}, {-1, 0, 0}, {-0.5, -1, 0}, {0.5, -1, 0}}};
  const Point end{0, 0, 1.5};
  Model model{{}, {}, Point{}};
  for (std::size_t i = 0; i < rim.size(); ++i) {
    const Point from = rim.at(i) / 2;
    const Point to = rim.at((i + 1) % rim.size()) / 2;
    add_quad(model, draw.random, {from - end, to - end, to + end, from + end});
    model.add(end, from + end, to + end);
    model.add(-end, to - end, from - end);
  }
  return model;
}

/// A cube of size 2, and another of this `size` and `middle`.
Model two_cubes(ShapeDraw& draw, const Point& middle, double size) {
  Model model{{}, {}, Point{-0.75, -0.75, 0}};
  add_blocks(model, draw.random, {{}}, 2);
  add_blocks(model, draw.random, {middle}, size);
  return model;
}

}  // namespace

Model any_open_model(ShapeDraw& draw) {
  return draw.random.pick({terrain, terrain, fan, walls, soup, tuft})(draw);
}

Model any_solid_model(ShapeDraw& draw) {
  if (draw.style() == Style::degenerate && draw.random.one_in(4)) {
    return two_cubes(draw, {0.75, 0.5, 0.5}, 2);
  }
  if (draw.random.one_in(8)) return two_cubes(draw, {}, -1);
  return draw.random.pick({rock, rock, rock, blocks, blocks, blocks, pillars, pipe_with_ends})(
      draw);
}

}  // namespace plumbline::conform::generate

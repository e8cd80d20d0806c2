#include "conform/generators/convex.hpp"

#include <algorithm>
#include <cmath>

#include "conform/generators/aim.hpp"
#include "conform/generators/edition_1.hpp"
#include "conform/generators/prisms.hpp"

namespace plumbline::conform::generate {
namespace {

/// What "well shaped" means for the triple product of a corner's unit normals.
constexpr double least_triple = 1.0 / 16;

/// A solid under construction, in coordinates of its own in which it is about the cube ±1.
class Block {
 public:
  explicit Block(Draw& draw) : draw_(draw), center_(draw.point()), frame_(draw.tripod()) {
    if (draw.random.one_in(3)) {
      const double size = frame_.size;
      frame_.legs = {{{size, 0, 0}, {0, size, 0}, {0, 0, size}}};
    }
  }

  std::vector<Plane> planes;

  double size() const { return frame_.size; }
  Point along(const Point& v) const {
    return frame_.legs[0] * v.x + frame_.legs[1] * v.y + frame_.legs[2] * v.z;
  }
  Point at(const Point& place) const { return center_ + along(place); }

  /// Moves the solid so that its `place` is at the origin, where binary32 is finest.
  void put_at_origin(const Point& place) { center_ = -along(place); }

  void shrink(double factor) {
    for (Point& leg : frame_.legs) leg = leg * factor;
    frame_.size *= factor;
  }

  void cut(const Point& normal, const Point& through) {
    planes.push_back(draw_.plane(along(normal), at(through)));
  }

  /// The box from `low` to (1, 1, 1).
  void box(const Point& low = {-1, -1, -1}) {
    for (const Point& axis : {Point{1, 0, 0}, Point{0, 1, 0}, Point{0, 0, 1}}) {
      cut(axis, {1, 1, 1});
      cut(-axis, low);
    }
  }

  /// Cuts corners off the box, by planes that are at a good angle to all others.
  void bevel(int cuts) {
    std::vector<Point> normals{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    for (; cuts > 0; --cuts) {
      const auto slope = [&] { return draw_.random.pick({-3.0, -2.0, -1.0, 1.0, 2.0, 3.0}); };
      const Point normal = draw_.on_lattice() ? Point{slope(), slope(), slope()} : draw_.unit();
      if (!is_independent(normal, normals)) continue;
      normals.push_back(normal);
      const Point corner{std::copysign(1, normal.x), std::copysign(1, normal.y),
                         std::copysign(1, normal.z)};
      cut(normal, corner * ((1 + draw_.fraction()) / 2));
    }
  }

  /// With its apex at (0, 0, `way`).
  void pyramid(int sides, double way) {
    const double slope = draw_.random.pick({0.5, 1.0, 2.0});
    for (const auto& [normal, d] : prism_facets(sides)) {
      if (normal.z == 0) cut(normal + Point{0, 0, way * slope}, {0, 0, way});
    }
  }

  /// A builder's normals fit no lattice, so they stay at unit length.
  void adopt(const std::vector<Facet>& built) {
    for (const auto& [normal, d] : built) {
      const Vec3 turned = rounded(normalized(along(normal)));
      planes.emplace_back(turned, rounded(dot(turned, at(normal * d))));
    }
  }

  std::vector<Plane> shuffled() {
    draw_.random.shuffle(planes);
    return planes;
  }

 private:
  static bool is_independent(const Point& normal, const std::vector<Point>& others) {
    for (std::size_t i = 0; i < others.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        const Point edge = cross(normalized(others[i]), normalized(others[j]));
        if (std::abs(dot(edge, normalized(normal))) < least_triple) return false;
      }
    }
    return true;
  }

  Draw& draw_;
  Point center_;
  Draw::Tripod frame_;
};

Point inner_place(Draw& draw) {
  const auto coordinate = [&] { return 2 * draw.fraction() - 1; };
  return {coordinate(), coordinate(), coordinate()};
}

/// On the face x = 1, on its edge with y = 1, or at its corner with z = 1.
Point surface_place(Draw& draw) {
  const Point inner = inner_place(draw);
  return draw.random.pick({Point{1, inner.y, inner.z}, Point{1, 1, inner.z}, Point{1, 1, 1}});
}

void shape_in_general(Draw& draw, Block& block) {
  if (draw.random.one_in(4)) {
    block.adopt(prism_facets(draw.random.integer(3, 10)));
  } else {
    block.box();
    block.bevel(draw.random.integer(0, 4));
  }
}

/// Flat, empty, unbounded, of few planes or none, or with a plane twice.
void shape_degenerate(Draw& draw, Block& block) {
  block.box({draw.random.pick({-1.0, -1.0, 1.0, 2.0}), -1, -1});
  if (draw.random.one_in(3)) block.planes.push_back(block.planes[draw.random.index(6)]);
  if (draw.random.one_in(2)) {
    draw.random.shuffle(block.planes);
    block.planes.resize(draw.random.index(6));
  }
}

/// Corners where more than three planes meet.
void shape_pointed(Draw& draw, Block& block) {
  const int kind = draw.random.integer(0, 4);
  if (kind == 0) {
    const int sides = draw.random.integer(3, 4);
    block.adopt(capsule_facets(sides, draw.random.integer(1, 2)));
  } else if (kind == 1) {
    block.box();
    const Point normal = draw.random.pick({Point{1, 1, 0}, Point{1, 1, 1}, Point{1, 2, -1}});
    block.cut(normal, draw.random.pick({Point{1, 1, 1}, Point{1, 1, -1}, Point{1, -1, 1}}));
  } else {
    block.pyramid(draw.on_lattice() ? 4 : draw.random.integer(4, 8), 1);
    if (kind == 2) block.pyramid(4, -1);
    if (kind == 3) block.cut({0, 0, -1}, {0, 0, -1});
  }
}

/// A box with a face that is folded by `angle`.
void shape_folded(Draw& draw, Block& block, double angle) {
  block.box();
  block.cut({1, angle, 0}, {1, inner_place(draw).y, 0});
}

Aim aim_in_general(Draw& draw, const Block& block) {
  const Point place = inner_place(draw);
  const Point target = block.at(draw.random.one_in(4) ? place * 3 : place);
  const Point step = outgrowing(draw, draw.offset(), 4 * block.size());
  return reaching(target, step, general_parameter(draw));
}

/// Heads at the surface, or runs along or beside a face or an edge, or clips an edge in passing.
Aim aim_at_contact(Draw& draw, const Block& block) {
  const Point place = surface_place(draw);
  if (draw.random.one_in(2)) {
    const Point step = draw.offset();
    const Point aside{draw.random.one_in(6) ? 0.5 : 0, 0, 0};
    return reaching(block.at(place + aside), step, contact_parameter(draw, place.y == 1));
  }
  const auto pace = [&] { return 4.0 * draw.random.integer(-1, 1); };
  const Point step = block.along({pace(), pace(), pace()});
  return reaching(block.at(place), step, contact_parameter(draw, true));
}

/// Crosses the plane of the face x = 1 at `sine`, on a segment that may be very long.
Aim aim_along_face(Draw& draw, const Block& block, double sine) {
  const Point step = Point{draw.random.sign() * sine, 1, 0};
  const double span = draw.random.spread(2, 14);
  const Point inner = inner_place(draw);
  return reaching(block.at({1, inner.y * span / 4, inner.z}), block.along(step * span), 0.5);
}

/// Into a small box at a shallow angle, so that n·v is small although nothing is in doubt.
Aim aim_at_speck(Draw& draw, Block& block) {
  block.shrink(draw.random.spread(-13, -10));
  block.put_at_origin({1, 0, 0});
  block.box();
  return reaching({}, block.along({-draw.random.spread(-10, -6), 1, 0}), 0.5);
}

Aim aim_at_block(Draw& draw, Block& block) {
  const double shortest = edition_1::short_segment;
  switch (draw.style()) {
    case Style::general:
      shape_in_general(draw, block);
      return aim_in_general(draw, block);
    case Style::contact:
      block.box();
      if (draw.random.one_in(4)) block.cut({1, 1, 0}, {1, 1, 1});
      return aim_at_contact(draw, block);
    case Style::cutoff: {
      if (draw.random.one_in(4)) return aim_at_speck(draw, block);
      const bool along_face = draw.random.one_in(3);
      // The far planes count toward S, and a large block's slack would hide a short segment.
      if (!along_face) block.shrink(draw.random.spread(-10, -4));
      block.put_at_origin({1, 0, 0});
      block.box();
      if (along_face) return aim_along_face(draw, block, draw.around(shortest));
      const Point step = normalized(block.along({-1, 0, 0})) * draw.around(shortest);
      return reaching({}, step, draw.fraction());
    }
    case Style::degenerate:
      shape_degenerate(draw, block);
      if (draw.random.one_in(6)) return {block.at(surface_place(draw)), {}};
      return draw.random.one_in(2) ? aim_at_contact(draw, block) : aim_in_general(draw, block);
    case Style::sliver:
      break;
  }
  if (draw.random.one_in(2)) {
    shape_folded(draw, block, draw.slight());
    return aim_along_face(draw, block, draw.slight());
  }
  block.box({1 - draw.slight(), -1, -1});
  return aim_in_general(draw, block);
}

/// A wedge with its edge through the origin. Unlike a fold's corners, its own are far from the
/// rest.
void shape_wedge(Block& block, double angle) {
  block.put_at_origin({});
  block.cut({angle, 1, 0}, {});
  block.cut({0, -1, 0}, {});
  for (const Point& side : {Point{-1, 0, 0}, Point{0, 0, 1}, Point{0, 0, -1}})
    block.cut(side, side);
}

void shape_at_cutoff(Draw& draw, Block& block) {
  if (draw.random.one_in(3)) return shape_wedge(block, draw.around(edition_1::hull_triple));
  block.put_at_origin({1, 1, 1});
  if (draw.random.one_in(2)) return shape_folded(draw, block, draw.around(edition_1::hull_triple));
  block.box();
  const Point normal = draw.random.pick({Point{1, 1, 1}, Point{1, 0, 0}});
  block.cut(normal, {1, 1, 1});
  block.planes.back().d = rounded(-draw.around(edition_1::hull_band));
}

}  // namespace

std::tuple<Vec3, Vec3, std::vector<Plane>> segment_at_convex(Draw& draw) {
  Block block(draw);
  const Aim aim = aim_at_block(draw, block);
  return {rounded(aim.from), rounded(aim.to()), block.shuffled()};
}

std::tuple<std::vector<Plane>> planes_with_corners(Draw& draw) {
  Block block(draw);
  const Style style = draw.style();
  if (style == Style::cutoff) {
    shape_at_cutoff(draw, block);
  } else if (style == Style::degenerate) {
    shape_degenerate(draw, block);
    if (draw.random.one_in(4)) block.planes.push_back({{}, rounded(draw.random.integer(-1, 1))});
  } else if (style == Style::sliver) {
    const double slight = draw.slight();
    draw.random.one_in(2) ? shape_folded(draw, block, slight) : block.box({1 - slight, -1, -1});
  } else if (style == Style::contact ||
             (draw.family() != Family::ordinary && draw.random.one_in(2))) {
    shape_pointed(draw, block);
  } else {
    shape_in_general(draw, block);
  }
  if (draw.family() == Family::extreme && draw.random.one_in(64)) {
    block.planes.resize(edition_1::max_mesh_planes + 1);
  }
  return block.shuffled();
}

}  // namespace plumbline::conform::generate

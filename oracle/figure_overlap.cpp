#include "oracle/figure_overlap.hpp"

#include <cmath>
#include <utility>

#include "oracle/separation.hpp"

namespace plumbline::oracle::figures {
namespace {

/// normal·p + w ≥ 0, and how it changes when a frustum's planes move. All are zero for a wall that
/// stays in its place.
struct Constraint {
  Vector normal;
  Exact w;
  bool is_of_a = false;
  Exact per_length{};  ///< The change in w when the plane moves by a length of 1.
  Exact per_scale{};   ///< The same, when it moves by its own scale (JUDGE-17).
};

using Constraints = std::vector<Constraint>;

/// Adds a figure's walls. Those of a frustum move at `local_size`, or at their own if that is more.
void add_walls(Constraints& all, const Figure& figure, bool is_a, double local_size) {
  for (const Wall& wall : figure.walls) {
    const double steepness = figure.is_frustum() ? wall.steepness : 0;
    // A frustum's corners can be beyond the range of doubles.
    const double scale =
        std::clamp(std::max(wall.size_in_overlap(), local_size), 0x1p-126, 0x1p300);
    all.push_back({wall.normal, wall.w, is_a, steepness, steepness * scale});
  }
}

/// Restates `all` for the point a + x·(b − a) + y·(c − a), and adds that it is in the triangle.
void confine_to_triangle(Constraints& all, const std::vector<Corner>& corners) {
  const Vector& origin = corners[0].weighted;
  const Vector first = corners[1].weighted - origin;
  const Vector second = corners[2].weighted - origin;
  for (Constraint& each : all) {
    each.w = each.w + dot(each.normal, origin);
    each.normal = {dot(each.normal, first), dot(each.normal, second), 0};
  }
  // The last only makes the normals span space.
  all.insert(all.end(), {{{1, 0, 0}, 0}, {{0, 1, 0}, 0}, {{-1, -1, 0}, 1}, {{0, 0, 1}, 0}});
}

/// Adds three planes that touch a sphere, so that the normals span space.
void add_tangent_planes(Constraints& all, const Figure& sphere) {
  const Vector& center = sphere.corners.front().weighted;
  all.insert(all.end(), {{{1, 0, 0}, sphere.radius - center.x},
                         {{0, 1, 0}, sphere.radius - center.y},
                         {{0, 0, 1}, sphere.radius - center.z}});
}

/// The sum of four constraints, with weights under which their normals cancel. It says nothing if
/// the weights differ in sign, or if it is about one shape alone that cannot become empty.
Leeway leeway_of_sum(const std::array<const Constraint*, 4>& terms,
                     const std::array<const Exact*, 4>& minors) {
  int sign = 0;
  for (std::size_t i = 0; i < terms.size(); ++i) {
    const int own = minors.at(i)->sign() * (i % 2 == 0 ? 1 : -1);
    if (own * sign < 0) return {};
    if (own != 0) sign = own;
  }
  Constraint sum;
  for (std::size_t i = 0; i < terms.size(); ++i) {
    if (minors.at(i)->sign() == 0) continue;
    const Constraint& term = *terms.at(i);
    const Exact weight = abs(*minors.at(i));
    sum.w = sum.w + term.w * weight;
    sum.is_of_a = sum.is_of_a || term.is_of_a;
    sum.per_length = sum.per_length + term.per_length * weight;
    sum.per_scale = sum.per_scale + term.per_scale * weight;
  }
  if (!sum.is_of_a || sum.per_length.sign() == 0) return {};
  return {sum.w.sign(), std::abs(to_double(Fraction{sum.w, sum.per_length})),
          to_double(Fraction{sum.per_scale, sum.per_length})};
}

// By Farkas' lemma, constraints have no solution exactly if some sum of them, with weights that are
// not negative, says that 0 is below 0. Where the normals span space, four terms are enough.
Leeway worst_sum(const Constraints& all) {
  const std::size_t count = all.size();
  std::vector<Exact> minors;
  minors.reserve(count * (count - 1) * (count - 2) / 6);
  // Those of i < j < k, in the order of k, then j, then i.
  const auto minor = [&](std::size_t i, std::size_t j, std::size_t k) {
    return &minors[k * (k - 1) * (k - 2) / 6 + j * (j - 1) / 2 + i];
  };
  Leeway worst;
  for (std::size_t l = 2; l < count; ++l) {
    for (std::size_t k = 1; k < l; ++k) {
      const Vector across = cross(all[k].normal, all[l].normal);
      for (std::size_t j = 0; j < k; ++j) {
        minors.push_back(dot(all[j].normal, across));
        for (std::size_t i = 0; i < j; ++i) {
          worst = std::min(worst, leeway_of_sum({&all[i], &all[j], &all[k], &all[l]},
                                                {minor(j, k, l), minor(i, k, l), minor(i, j, l),
                                                 minor(i, j, k)}));
        }
      }
    }
  }
  return worst;
}

/// How far one, two or three planes must move for their face, edge or corner to touch a sphere.
/// It says nothing if their point that is then nearest to the centre is not on all of them.
Leeway leeway_of_feature(const std::vector<const Constraint*>& planes, const Figure& sphere) {
  // The Gram matrix of the normals, filled up from the identity; and for each plane its level at
  // the centre, and its two rates.
  std::array<std::array<Exact, 3>, 3> gram{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
  std::array<std::array<Exact, 3>, 3> columns{};
  for (std::size_t i = 0; i < planes.size(); ++i) {
    const Constraint& plane = *planes[i];
    for (std::size_t j = 0; j <= i; ++j) {
      gram.at(i).at(j) = gram.at(j).at(i) = dot(plane.normal, planes[j]->normal);
    }
    columns[0].at(i) = dot(plane.normal, sphere.corners.front().weighted) + plane.w;
    columns[1].at(i) = plane.per_scale;
    columns[2].at(i) = plane.per_length;
  }
  const auto vector_of = [](const std::array<Exact, 3>& v) { return Vector(v[0], v[1], v[2]); };
  const std::array rows{vector_of(gram[0]), vector_of(gram[1]), vector_of(gram[2])};
  const std::array adjugate{cross(rows[1], rows[2]), cross(rows[2], rows[0]),
                            cross(rows[0], rows[1])};
  const Exact determinant = dot(rows[0], adjugate[0]);
  if (determinant.sign() == 0) return {};
  const auto solved = [&](const Vector& v) {
    return Vector(dot(adjugate[0], v), dot(adjugate[1], v), dot(adjugate[2], v));
  };

  // With the planes moved outward by t scales, the nearest point is the centre less a sum of the
  // normals. Its weights are those of the levels, plus t times those of the rates.
  const Vector levels = vector_of(columns[0]);
  const Vector rates = vector_of(columns[1]);
  const Vector of_levels = solved(levels);
  const Vector of_rates = solved(rates);
  const Exact a = dot(rates, of_rates);
  const Exact b = dot(rates, of_levels);
  const Exact c = dot(levels, of_levels) - squared(Exact(sphere.radius)) * determinant;
  const Exact discriminant = squared(b) - a * c;
  if (discriminant.sign() < 0) return {};
  const Surd t(-b, discriminant, a);
  for (std::size_t i = 0; i < planes.size(); ++i) {
    if (t.sign_of(of_levels[i], of_rates[i]) > 0) return {};
  }
  double scale = unbounded;
  for (const Constraint* plane : planes) {
    scale = std::min(scale, to_double(Fraction{plane->per_scale, plane->per_length}));
  }
  return {-t.sign_of(0, 1), std::abs(to_double(t.value_of(0, 1))) * scale, scale};
}

Leeway worst_feature(const Constraints& planes, const Figure& sphere) {
  Leeway worst;
  for (auto a = planes.begin(); a != planes.end(); ++a) {
    worst = std::min(worst, leeway_of_feature({&*a}, sphere));
    for (auto b = a + 1; b != planes.end(); ++b) {
      worst = std::min(worst, leeway_of_feature({&*a, &*b}, sphere));
      for (auto c = b + 1; c != planes.end(); ++c) {
        worst = std::min(worst, leeway_of_feature({&*a, &*b, &*c}, sphere));
      }
    }
  }
  return worst;
}

/// overlap(), where either is a frustum. A plane that has no normal is left out of account.
Leeway overlap_with_frustum(const Figure& a, const Figure& b) {
  const Figure& other = a.is_frustum() ? b : a;
  Constraints all;
  add_walls(all, a, true, other.size);
  add_walls(all, b, false, other.size);
  if (other.is_round) {
    const Leeway nearest = worst_feature(all, other);
    // The sums show whether `a` is empty, or nearly so.
    add_tangent_planes(all, other);
    return std::min(nearest, worst_sum(all));
  }
  if (other.walls.empty()) confine_to_triangle(all, other.corners);
  return worst_sum(all);
}

/// The point that is equally high over four walls. It is not finite if there is no one such point.
Point level_with(const Wall& a, const Wall& b, const Wall& c, const Wall& d) {
  const Point u = b.direction - a.direction;
  const Point v = c.direction - a.direction;
  const Point w = d.direction - a.direction;
  const Point sum = cross(v, w) * (a.height - b.height) + cross(w, u) * (a.height - c.height) +
                    cross(u, v) * (a.height - d.height);
  return sum / dot(u, cross(v, w));
}

/// How deep in all the walls a point is, at its own size. Its sign is only that of doubles.
Leeway rough_depth(const std::vector<Wall>& walls, const Point& point) {
  Leeway depth;
  for (const Wall& wall : walls) {
    const double height = dot(wall.direction, point) + wall.height;
    if (!is_finite(point) || height <= 0) return {.sign = -1};
    depth = std::min(depth, {1, height, scale_of(wall.size_in_overlap(), point)});
  }
  return depth;
}

// Two frusta may overlap only near their cameras, at a size far below that of their far corners.
// Any point of both shows a depth, so these need not be found exactly.
Leeway deepest_shared_point(const Figure& a, const Figure& b) {
  std::vector<Wall> walls = a.walls;
  walls.insert(walls.end(), b.walls.begin(), b.walls.end());
  Leeway deepest{.sign = -1};
  for (auto i = walls.begin(); i != walls.end(); ++i) {
    for (auto j = i + 1; j != walls.end(); ++j) {
      for (auto k = j + 1; k != walls.end(); ++k) {
        for (auto l = k + 1; l != walls.end(); ++l) {
          deepest = std::max(deepest, rough_depth(walls, level_with(*i, *j, *k, *l)));
        }
      }
    }
  }
  return deepest;
}

/// How far `figure` reaches over the wall of `walled` that it reaches least.
Leeway least_reach(const Figure& walled, const Figure& figure) {
  Leeway least;
  for (const Wall& wall : walled.walls) least = std::min(least, highest_over(wall, figure));
  return least;
}

}  // namespace

Leeway plane_by_plane(const Figure& a, const Figure& b) {
  return a.is_frustum() ? least_reach(a, b) : least_reach(b, a);
}

Leeway overlap(const Figure& a, const Figure& b) {
  if (b.is_round && b.radius == 0) return depth_in(a, b.corners.front(), 0);
  if (!a.is_frustum() && !b.is_frustum()) {
    const double depth = minkowski::depth_of(*a.body, *b.body);
    return {Exact(depth).sign(), std::abs(depth), std::max(a.size, b.size)};
  }
  const Leeway together = overlap_with_frustum(a, b);
  const Leeway each_alone = plane_by_plane(a, b);
  if (each_alone.sign < 0) return std::min(together, each_alone);
  if (together.sign > 0 && a.is_frustum() && b.is_frustum()) {
    return std::max(together, deepest_shared_point(a, b));
  }
  return together;
}

bool meet(const Figure& a, const Figure& b, Touching touching) {
  const auto is_inside = [&](const Corner& corner) { return depth_in(a, corner, 0).sign > 0; };
  if (std::ranges::any_of(b.corners, is_inside)) return true;
  if (least_reach(a, b).sign < 0) return false;
  if (!a.is_frustum() && least_reach(b, a).sign < 0) return false;
  return overlap(a, b).holds(touching);
}

}  // namespace plumbline::oracle::figures

#pragma once

#include <map>

#include "test_support/plain/shapes.hpp"

namespace plumbline::plain::delaunay {

/// Corners of positive orientation. A face of the hull has `ghost`, a point at infinity, last.
using Cell = std::array<std::size_t, 4>;
using Face = std::array<std::size_t, 3>;
inline constexpr std::size_t ghost = std::numeric_limits<std::size_t>::max();

template <class R>
R orientation(Vec<R> a, Vec<R> b, Vec<R> c, Vec<R> d) {
  return triple_product(b - a, c - a, d - a);
}

/// The lifted determinant, about `p`. Positive inside the sphere of a positive tetrahedron.
template <class R>
R in_sphere(Vec<R> a, Vec<R> b, Vec<R> c, Vec<R> d, Vec<R> p) {
  a = a - p;
  b = b - p;
  c = c - p;
  d = d - p;
  return square(a) * triple_product(b, c, d) - square(b) * triple_product(a, c, d) +
         square(c) * triple_product(a, b, d) - square(d) * triple_product(a, b, c);
}

inline Face sorted_face(const Cell& cell, std::size_t without) {
  Face face{cell[(without + 1) % 4], cell[(without + 2) % 4], cell[(without + 3) % 4]};
  std::sort(face.begin(), face.end());
  return face;
}

/// The first four points that span a volume, in a positive order.
template <class R, class M>
std::optional<Cell> first_cell(const std::vector<Vec<R>>& points) {
  const std::size_t count = points.size();
  if (mutant<M, "four points are too few">() ? count <= 4 : count < 4) return {};
  std::size_t b = 1;
  while (b < count && points[b] == points[0]) ++b;
  std::size_t c = b + 1;
  while (c < count && cross(points[b] - points[0], points[c] - points[0]) == Vec<R>{}) ++c;
  for (std::size_t d = c + 1; d < count; ++d) {
    const R volume = orientation(points[0], points[b], points[c], points[d]);
    if (mutant<M, "an absolute cutoff on the volume">() && std::abs(volume) < R(1e-6)) continue;
    if (volume > 0) return Cell{0, b, c, d};
    if (volume < 0 || mutant<M, "the first cell may be flat">()) return Cell{0, c, b, d};
  }
  return {};
}

template <class R, class M>
bool conflicts(const std::vector<Vec<R>>& points, const std::vector<Cell>& cells, const Cell& cell,
               Vec<R> p) {
  if (cell[3] != ghost) {
    const R depth =
        in_sphere(points[cell[0]], points[cell[1]], points[cell[2]], points[cell[3]], p);
    return depth > (mutant<M, "an absolute cutoff in the sphere test">() ? R(1e-5) : 0);
  }
  const R side = orientation(points[cell[0]], points[cell[1]], points[cell[2]], p);
  if (side != 0 || mutant<M, "a point in a hull face's plane is inside">()) return side > 0;
  // In the face's plane, the point is in its circle just when it is in the sphere behind it.
  return std::any_of(cells.begin(), cells.end(), [&](const Cell& behind) {
    const auto has = [&](std::size_t corner) {
      return std::count(behind.begin(), behind.end(), corner) > 0;
    };
    return behind[3] != ghost && has(cell[0]) && has(cell[1]) && has(cell[2]) &&
           conflicts<R, M>(points, cells, behind, p);
  });
}

/// Replaces the cells in conflict with a point by a fan from it to the walls of their cavity.
template <class R, class M>
void insert(const std::vector<Vec<R>>& points, std::vector<Cell>& cells, std::size_t index) {
  std::vector<Cell> next;
  std::vector<Cell> cavity;
  for (const Cell& cell : cells) {
    (conflicts<R, M>(points, cells, cell, points[index]) ? cavity : next).push_back(cell);
  }
  std::map<Face, Cell> fan;
  for (const Cell& cell : cavity) {
    for (std::size_t i = 0; i < 4; ++i) {
      const auto [wall, is_new] = fan.try_emplace(sorted_face(cell, i), cell);
      wall->second[i] = index;
      if (!is_new) fan.erase(wall);
    }
  }
  for (const auto& [wall, cell] : fan) next.push_back(cell);
  cells = std::move(next);
}

/// Bowyer and Watson's insertion, in quadratic time. Its predicates round, so it can go wrong on
/// points that nearly tie.
template <class R, class M = Unmutated>
std::vector<int> tetrahedralize(const std::vector<Vec<R>>& points) {
  for (const Vec<R> point : points) require(all_finite(point), "a point is not finite");
  const std::optional<Cell> first = first_cell<R, M>(points);
  if (!first) return {};
  const auto [a, b, c, d] = *first;
  std::vector<Cell> cells{
      *first, {a, c, b, ghost}, {a, b, d, ghost}, {b, c, d, ghost}, {a, d, c, ghost}};
  const std::size_t count = points.size() - (mutant<M, "the last point is left out">() ? 1 : 0);
  for (std::size_t i = 1; i < count; ++i) {
    const bool repeated = std::find(points.begin(), points.end(), points[i]) !=
                          points.begin() + static_cast<std::ptrdiff_t>(i);
    if (!repeated && i != b && i != c && i != d) insert<R, M>(points, cells, i);
    // Contradictory predicates can multiply the cells without end.
    require(cells.size() <= points.size() * (points.size() + 1) / 2,
            "the cells do not fit together");
  }
  std::vector<int> indices;
  for (const Cell& cell : cells) {
    if (cell[3] == ghost) continue;
    for (const std::size_t corner : cell) indices.push_back(static_cast<int>(corner));
  }
  return indices;
}

}  // namespace plumbline::plain::delaunay

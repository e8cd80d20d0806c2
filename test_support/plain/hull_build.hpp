#pragma once

// The incremental convex hull. The points are first rounded to a grid as fine as R, where whole
// numbers make every sign exact. Rounded signs can contradict each other, and tear the surface.

#include <set>

#include "test_support/plain/mesh.hpp"

namespace plumbline::plain::hull_build {

using mesh::Indices;

struct Surface {
  std::vector<int> vertices;
  std::optional<std::vector<Indices>> triangles{};
};

inline Surface without_triangles(std::vector<int> vertices) {
  return {std::move(vertices), std::vector<Indices>{}};
}

__extension__ using Whole = __int128;
using Cell = Vec<Whole>;

/// The points, on their grid.
class Grid {
 public:
  /// `step` is a length, and not zero.
  template <class R>
  Grid(const std::vector<Vec<R>>& points, double step) : step_(step) {
    const auto whole = [&](R real) { return static_cast<Whole>(std::llround(real / step)); };
    for (const Vec<R> p : points) cells_.push_back({whole(p.x), whole(p.y), whole(p.z)});
  }

  int size() const { return static_cast<int>(cells_.size()); }
  Cell operator[](int i) const { return cells_.at(static_cast<std::size_t>(i)); }

  Cell normal(const Indices& face) const {
    return cross((*this)[face[1]] - (*this)[face[0]], (*this)[face[2]] - (*this)[face[0]]);
  }

  /// Positive where the point is in front of the face.
  Whole volume(const Indices& face, int i) const {
    return dot(normal(face), (*this)[i] - (*this)[face[0]]);
  }

  /// The same, as a length.
  double height(const Indices& face, int i) const {
    const auto [x, y, z] = normal(face);
    const auto real = [](Whole whole) { return static_cast<double>(whole); };
    return step_ * real(volume(face, i)) / std::hypot(real(x), real(y), real(z));
  }

  /// The first index that passes, or size().
  template <class Test>
  int first(const Test& passes) const {
    int i = 0;
    while (i < size() && !passes(i)) ++i;
    return i;
  }

 private:
  double step_;
  std::vector<Cell> cells_;
};

/// A power of two, so that small whole numbers stay as they are.
template <class R>
double step_for(const std::vector<Vec<R>>& points) {
  // A volume has three times as many bits, and six more.
  constexpr int most_bits = 40;
  R size = std::numeric_limits<R>::min();
  for (const Vec<R> point : points) {
    require(all_finite(point), "a point is not finite");
    size = std::max(size, largest_part(point));
  }
  return std::ldexp(1.0,
                    std::ilogb(size) + 1 - std::min(std::numeric_limits<R>::digits, most_bits));
}

/// Andrew's monotone chain, for points in a plane that is not parallel to `axis`, or on a line.
template <class M>
std::vector<int> outline(const Grid& grid, std::size_t axis) {
  std::vector<int> order(static_cast<std::size_t>(grid.size()));
  std::iota(order.begin(), order.end(), 0);
  if (mutant<M, "a flat hull keeps every point", "HULL-1 lets an engine keep them.">())
    return order;
  if (mutant<M, "a flat hull is always seen along Z">()) axis = 2;
  std::ranges::sort(order, {}, [&](int i) {
    return std::array{grid[i][(axis + 1) % 3], grid[i][(axis + 2) % 3], grid[i][axis]};
  });
  std::vector<int> ring;
  for (int half = 0; half < (mutant<M, "a flat hull has only its lower chain">() ? 1 : 2); ++half) {
    const std::size_t start = ring.size();
    for (const int i : order) {
      while (ring.size() >= start + 2 &&
             grid.normal({ring[ring.size() - 2], ring.back(), i})[axis] <= 0) {
        ring.pop_back();
      }
      ring.push_back(i);
    }
    ring.pop_back();
    std::ranges::reverse(order);
  }
  return ring;
}

template <class M>
Surface polygon(const Grid& grid, Cell normal) {
  require(!mutant<M, "points in one plane are refused">(), "the points are in one plane");
  if (mutant<M, "points in one plane have no hull">()) return without_triangles({});
  const std::vector<int> ring = outline<M>(grid, normal.x != 0 ? 0 : normal.y != 0 ? 1 : 2);
  std::vector<Indices> triangles;
  const bool one_side = mutant<M, "a flat hull has triangles on one side">();
  const bool both_sides =
      mutant<M, "a flat hull has triangles on both sides", "HULL-3 allows it.">();
  for (std::size_t i = 2; (one_side || both_sides) && i < ring.size(); ++i) {
    triangles.push_back({ring[0], ring[i - 1], ring[i]});
    if (both_sides) triangles.push_back({ring[0], ring[i], ring[i - 1]});
  }
  if (mutant<M, "a flat hull's triangles cover only its first corner">() && ring.size() > 2)
    triangles = {{ring[0], ring[1], ring[2]}, {ring[0], ring[2], ring[1]}};
  return {ring, triangles};
}

/// Replaces the faces that a point sees by a cone from their horizon. False if it sees none.
template <class M>
bool add_point(const Grid& grid, int point, std::vector<Indices>& faces) {
  const auto is_beyond = [&](double height) {
    return std::ranges::any_of(
        faces, [&](const Indices& face) { return grid.height(face, point) > height; });
  };
  if (mutant<M, "a point within 0.01 of the hull is merged">() && !is_beyond(1e-2)) return false;
  if (mutant<M, "a point within 1e-5 of the hull is merged">() && !is_beyond(1e-5)) return false;
  std::set<std::pair<int, int>> edges;
  std::erase_if(faces, [&](const Indices& face) {
    if (grid.volume(face, point) <= 0) return false;
    if (!edges.empty() && mutant<M, "a point replaces only one face">()) return false;
    for (std::size_t i = 0; i < 3; ++i) edges.emplace(face[i], face[(i + 1) % 3]);
    return true;
  });
  for (const auto& [from, to] : edges) {
    if (!edges.contains({to, from})) faces.push_back({from, to, point});
  }
  return !edges.empty();
}

template <class M>
Surface polyhedron(const Grid& grid, Indices base, int apex) {
  if (grid.volume(base, apex) > 0 && !mutant<M, "the first tetrahedron may be inside out">())
    std::swap(base[1], base[2]);
  const auto [a, b, c] = base;
  std::vector<Indices> faces{base, {b, a, apex}, {c, b, apex}, {a, c, apex}};
  std::set<int> added{a, b, c, apex};
  const int count = grid.size() - (mutant<M, "a hull's last point is ignored">() ? 1 : 0);
  // A sound hull has fewer than two faces for each point. A torn one may grow without bound.
  for (int i = 0; i < count && std::ssize(faces) < 4 * grid.size(); ++i) {
    const std::size_t corners = faces.size() / 2 + 2;
    if (corners >= 64 && mutant<M, "a hull has at most 64 vertices">()) break;
    if (corners >= 255 && mutant<M, "a hull has at most 255 vertices">()) break;
    if (!added.contains(i) && add_point<M>(grid, i, faces)) added.insert(i);
  }
  if (!mutant<M, "a vertex that is swallowed stays in the list">()) {
    added.clear();
    for (const Indices& face : faces) added.insert(face.begin(), face.end());
  }
  return {{added.begin(), added.end()}, faces};
}

template <class M>
Surface surface_of(const Grid& grid) {
  const int none = grid.size();
  if (none < 4) require(!mutant<M, "fewer than four points are refused">(), "too few points");
  if (none == 0) return without_triangles({});
  const int second = grid.first([&](int i) { return grid[i] != grid[0]; });
  if (second == none) {
    if (mutant<M, "points at one position have no hull">()) return without_triangles({});
    return without_triangles({0});
  }
  if (second > 1) require(!mutant<M, "a repeated first point is refused">(), "a point repeats");
  const int third = grid.first([&](int i) { return grid.normal({0, second, i}) != Cell{}; });
  if (third == none) {
    if (mutant<M, "a line's ends are its first and last points">())
      return without_triangles({0, none - 1});
    return without_triangles(outline<Unmutated>(grid, 0));
  }
  const Indices base{0, second, third};
  const int apex = grid.first([&](int i) { return grid.volume(base, i) != 0; });
  if (apex == none || (apex > 3 && mutant<M, "the first four points decide what is flat">()))
    return polygon<M>(grid, grid.normal(base));
  return polyhedron<M>(grid, base, apex);
}

/// Mistakes in writing out the triangles of a right hull.
template <class M>
void miswrite(std::vector<Indices>& triangles, const std::vector<int>& vertices) {
  const auto flip = [](Indices& face) { std::swap(face[1], face[2]); };
  if (mutant<M, "a hull's triangles face inward">()) std::ranges::for_each(triangles, flip);
  if (mutant<M, "a hull's last triangle faces inward">()) flip(triangles.back());
  if (mutant<M, "a hull's last triangle is missing">()) triangles.pop_back();
  const bool repeats = mutant<M, "a hull's triangles are written twice">();
  if (repeats || mutant<M, "a hull's triangles are two-sided">()) {
    for (Indices face : std::vector(triangles)) {
      if (!repeats) flip(face);
      triangles.push_back(face);
    }
  }
  if (mutant<M, "a hull's triangles index its vertices">()) {
    for (Indices& face : triangles) {
      for (int& i : face) i = static_cast<int>(std::ranges::find(vertices, i) - vertices.begin());
    }
  }
  if (mutant<M, "a hull's list of triangles is empty">()) triangles.clear();
}

template <class R, class M>
Surface build(std::vector<Vec<R>> points) {
  if (mutant<M, "a hull's indices are into the points without repeats">()) {
    std::vector<Vec<R>> distinct;
    for (const Vec<R> point : points) {
      if (std::ranges::count(distinct, point) == 0) distinct.push_back(point);
    }
    points = distinct;
  }
  double step = step_for(points);
  if (mutant<M, "a hull's points are rounded to 10 bits">()) step *= 0x1p14;
  if (mutant<M, "a hull's points are welded within 0.001">()) step = std::max(step, 0x1p-10);
  Surface hull = surface_of<M>(Grid(points, step));
  if (hull.vertices.empty()) return hull;
  if (!hull.triangles->empty()) miswrite<M>(*hull.triangles, hull.vertices);
  if (mutant<M, "a hull has only its vertices", mesh::optional_field>()) hull.triangles.reset();
  if (mutant<M, "a hull's last vertex is missing">()) hull.vertices.pop_back();
  if (mutant<M, "a hull's first point is always a vertex">()) hull.vertices.push_back(0);
  for (int& vertex : hull.vertices) {
    if (mutant<M, "a hull's vertices are counted from one">()) ++vertex;
    if (vertex >= mesh::byte_values && mutant<M, "a vertex's index is kept in a byte">())
      vertex %= mesh::byte_values;
  }
  return hull;
}

}  // namespace plumbline::plain::hull_build

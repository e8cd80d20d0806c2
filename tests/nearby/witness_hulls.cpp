// The surface of a convex hull (spec/hull.md). The library gives the right one to compare with.

#include <algorithm>
#include <array>
#include <map>

#include "tests/nearby/solids.hpp"

namespace plumbline::conform::nearby {
namespace {

using Facet = std::array<Vec, 3>;

/// An answer, with positions in place of its indices.
struct Skin {
  std::vector<Vec> vertices;
  std::vector<Facet> facets;

  /// Nothing if an index is out of range.
  static std::optional<Skin> of(const Value& answer, const std::vector<Vec>& points) {
    bool is_in_range = true;
    const auto at = [&](const Value& index) {
      is_in_range = is_in_range && is_index(index, points.size());
      return is_in_range ? points[static_cast<std::size_t>(integer(index))] : Vec{};
    };
    Skin skin;
    for (const Value& index : answer.items()[0].items()) skin.vertices.push_back(at(index));
    if (const Value& triangles = answer.items()[1]; !triangles.is_null()) {
      for (const Value& each : triangles.items()) {
        skin.facets.push_back({at(each.items()[0]), at(each.items()[1]), at(each.items()[2])});
      }
    }
    return is_in_range ? std::optional(skin) : std::nullopt;
  }

  /// Whether each corner is a vertex, and each edge is run along as often one way as the other.
  bool is_sewn() const {
    const auto name = [&](Vec corner) {
      return std::ranges::find(vertices, corner) - vertices.begin();
    };
    std::map<std::array<std::ptrdiff_t, 2>, int> balance;
    for (const auto& [a, b, c] : facets) {
      for (const auto& [start, end] : {std::pair{a, b}, std::pair{b, c}, std::pair{c, a}}) {
        if (name(start) == std::ssize(vertices)) return false;
        ++balance[{name(start), name(end)}];
        --balance[{name(end), name(start)}];
      }
    }
    return std::ranges::all_of(balance, [](const auto& edge) { return edge.second == 0; });
  }

  Real volume() const {
    Real sum = 0;
    for (const auto& [a, b, c] : facets) sum += triple_product(a - vertices[0], b - a, c - a);
    return sum / 6;
  }

  Real area() const {
    Real sum = 0;
    for (const auto& [a, b, c] : facets) sum += length(cross(b - a, c - a));
    return sum / 2;
  }

  bool is_near(Vec point, Real step) const {
    return std::ranges::any_of(facets, [&](const Facet& each) {
      return distance_to_triangle(point, each[0], each[1], each[2]) <= step;
    });
  }
};

Vec middle_of(const Facet& facet) { return (facet[0] + facet[1] + facet[2]) / 3; }

/// Points all over a hull's surface. A hull with no volume is all surface.
std::vector<Vec> spread_over(const Skin& hull) {
  std::vector<Vec> spots = hull.vertices;
  for (const Facet& facet : hull.facets) spots.push_back(middle_of(facet));
  for (std::size_t i = 0; hull.facets.empty() && i < hull.vertices.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) spots.push_back((hull.vertices[i] + hull.vertices[j]) / 2);
  }
  return spots;
}

/// To get behind the facet, a point must flatten the tetrahedron that they make. No movement of
/// less than its inradius does that.
bool may_be_behind(Vec point, const Facet& facet, Real step) {
  const auto& [a, b, c] = facet;
  const Skin tetrahedron{{a}, {facet, {a, b, point}, {b, c, point}, {c, a, point}}};
  return triple_product(point - a, b - a, c - a) <= 2 * tetrahedron.area() * step;
}

bool built_hull_holds(const Trial& trial) {
  const Solid hull{vecs(trial.arg(0))};
  const std::optional<Skin> given = Skin::of(trial.answer, hull.points);
  if (!given || !given->is_sewn()) return false;
  if (given->vertices.empty()) return hull.points.empty();
  const Skin right = Skin::of(ask_library(trial.request).result, hull.points).value();

  const auto is_among = [](const Skin& skin, Vec point) {
    return std::ranges::find(skin.vertices, point) != skin.vertices.end();
  };
  const auto is_enclosed = [&](Vec point) {
    return is_among(*given, point) || height_over({given->vertices}, point) <= trial.step;
  };
  const auto is_on_surface = [&](Vec point) {
    return right.facets.empty() || right.is_near(point, trial.step);
  };
  if (!std::ranges::all_of(right.vertices, is_enclosed)) return false;
  if (!std::ranges::all_of(given->vertices, is_on_surface)) return false;
  if (trial.part(1).is_null()) return true;

  const auto is_side = [&](const Facet& facet) {
    return is_on_surface(middle_of(facet)) && std::ranges::all_of(right.vertices, [&](Vec point) {
             return may_be_behind(point, facet, trial.step);
           });
  };
  const auto is_covered = [&](Vec point) { return given->is_near(point, trial.step); };
  // The volume tells a surface that is covered once from one that is covered twice, or not at all.
  return (right.facets.empty() ||
          std::abs(given->volume() - right.volume()) <= right.area() * trial.step) &&
         std::ranges::all_of(given->facets, is_side) &&
         (given->facets.empty() || std::ranges::all_of(spread_over(right), is_covered));
}

}  // namespace

Conditions conditions_of_hulls() { return {{"hull.build", built_hull_holds}}; }

}  // namespace plumbline::conform::nearby

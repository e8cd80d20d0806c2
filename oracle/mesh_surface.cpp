#include "oracle/mesh_surface.hpp"

#include <algorithm>
#include <utility>

#include "oracle/cloud.hpp"
#include "oracle/mesh_probe.hpp"

namespace plumbline::oracle::mesh {
namespace {

/// MESH-11.
constexpr std::size_t most_triangles = std::size_t{1} << 28;

void refuse_unless(bool is_valid, std::string_view otherwise) {
  if (!is_valid) throw Refusal{"MESH-11", false, otherwise};
}

Facet least_rotation(const Facet& corners) {
  const auto [a, b, c] = corners;
  return std::min({corners, Facet{b, c, a}, Facet{c, a, b}});
}

}  // namespace

Surface::Surface(const MeshData& mesh) : vertices_(mesh.vertices), corners_(mesh.triangles) {
  const Cloud cloud(vertices_);
  std::vector<std::pair<Facet, int>> sorted;
  sorted.reserve(corners_.size());
  for (Facet& corners : corners_) {
    for (int& corner : corners) {
      corner = cloud.first_of(corner);
      scale_ = scale_of(scale_, cloud[corner]);
    }
    sorted.emplace_back(least_rotation(corners), static_cast<int>(sorted.size()));
  }
  std::ranges::sort(sorted);

  std::vector<Tree::Item> items;
  items.reserve(sorted.size());
  for (std::size_t i = 0; i < sorted.size(); ++i) {
    if (i > 0 && sorted[i].first == sorted[i - 1].first) {
      ++items.back().copies;
    } else {
      items.push_back({triangle(sorted[i].second), sorted[i].second});
    }
  }
  tree_ = Tree(std::move(items));
}

Triangle Surface::triangle(int index) const {
  const auto [a, b, c] = corners(index);
  return {vertex(a), vertex(b), vertex(c)};
}

const Surface::Border& Surface::border() const {
  std::call_once(has_border_, [this] {
    for (const UnevenEdge& edge : uneven_edges(corners_)) {
      ++border_.count;
      if (edge.excess % 2 != 0) ++border_.open_count;
    }
  });
  return border_;
}

std::optional<Surface::Nearest> Surface::nearest(const Point& point) const {
  const Probe probe(point);
  const Vector exact(point);
  std::optional<Nearest> best;
  double distance = unbounded;
  // A gap is too small by far more than the root can round, so no tie is dismissed.
  tree_.search(
      [&](const auto& target) { return probe.least_gap(target); },
      [&](double gap) { return gap <= distance && distance > 0; },
      [&](const Tree::Item& item) {
        Fraction square = squared_distance(exact, exactly(item.triangle));
        if (best && std::tie(square, item.index) > std::tie(best->squared_distance, best->index)) {
          return;
        }
        distance = root(square);
        best = {item.index, std::move(square)};
      });
  return best;
}

bool Surface::is_within(const Point& point, double distance,
                        const std::function<bool(const Triangle&)>& counts) const {
  const Probe probe(point);
  bool is_found = false;
  tree_.search([&](const auto& target) { return probe.least_gap(target); },
               [&](double gap) { return gap <= distance && !is_found; },
               [&](const Tree::Item& item) {
                 if (counts && !counts(item.triangle)) return;
                 is_found = squared_distance(Vector(point), exactly(item.triangle)) <=
                            Fraction{squared(Exact(distance))};
               });
  return is_found;
}

std::vector<UnevenEdge> uneven_edges(const std::vector<std::array<int, 3>>& triangles) {
  std::vector<UnevenEdge> runs;
  runs.reserve(3 * triangles.size());
  for (const Facet& corners : triangles) {
    for (std::size_t i = 0; i < 3; ++i) {
      const int from = corners[i];
      const int to = corners[(i + 1) % 3];
      if (from != to) runs.push_back({std::min(from, to), std::max(from, to), from < to ? 1 : -1});
    }
  }
  const auto ends = [](const UnevenEdge& edge) { return std::pair(edge.from, edge.to); };
  std::ranges::sort(runs, {}, ends);

  std::vector<UnevenEdge> edges;
  for (std::size_t i = 0; i < runs.size();) {
    UnevenEdge edge = runs[i];
    while (++i < runs.size() && ends(runs[i]) == ends(edge)) edge.excess += runs[i].excess;
    if (edge.excess != 0) edges.push_back(edge);
  }
  return edges;
}

std::shared_ptr<const Surface> prepare(const MeshData& mesh) {
  refuse_unless(mesh.triangles.size() <= most_triangles, "a mesh has more than 2^28 triangles");
  refuse_unless(mesh.vertices.size() <= 3 * most_triangles, "a mesh has too many vertices");
  for (const Vec3& vertex : mesh.vertices) {
    refuse_unless(is_finite(Point(vertex)), "a vertex is not finite");
  }
  for (const Facet& corners : mesh.triangles) {
    for (const int corner : corners) {
      refuse_unless(corner >= 0 && corner < std::ssize(mesh.vertices), "an index is out of range");
    }
  }
  return std::make_shared<const Surface>(mesh);
}

std::size_t open_edge_count(const Surface& mesh) { return mesh.border().open_count; }

}  // namespace plumbline::oracle::mesh

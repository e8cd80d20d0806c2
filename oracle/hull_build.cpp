#include "oracle/hull_build.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "oracle/hull.hpp"

namespace plumbline::oracle::hull_build {
namespace {

/// HULL-5.
constexpr std::size_t most_points = std::size_t{1} << 24;

std::size_t slot(int index) { return static_cast<std::size_t>(index); }

/// The extreme points of a cloud that lies in one plane, in their order around it.
std::vector<int> flat_outline(std::vector<Vec3> points, const Cloud& cloud) {
  // These are sorted by their coordinates, which is a sweep across any plane or line.
  const std::vector<int>& sweep = cloud.distinct();
  if (sweep.size() < 3) return sweep;
  Vector normal;
  for (std::size_t i = 1; i + 1 < sweep.size() && normal.is_zero(); ++i) {
    normal = cloud.normal_of({sweep.front(), sweep[i], sweep.back()});
  }
  if (normal.is_zero()) return {sweep.front(), sweep.back()};

  // A turn is left or right as seen from a point off the plane.
  Vec3 eye = points.front();
  float& raised = normal.x.sign() != 0 ? eye.x : normal.y.sign() != 0 ? eye.y : eye.z;
  raised = raised == 0 ? 1.0F : -raised;
  const int eye_index = static_cast<int>(points.size());
  points.push_back(eye);
  const Cloud seen(points);

  // Andrew's monotone chain: there along one side, and back along the other.
  std::vector<int> outline;
  for (const std::vector<int>& order : {sweep, std::vector<int>(sweep.rbegin(), sweep.rend())}) {
    const std::size_t start = outline.size();
    for (const int point : order) {
      while (outline.size() >= start + 2 &&
             seen.side({outline[outline.size() - 2], outline.back(), point}, eye_index) <= 0) {
        outline.pop_back();
      }
      outline.push_back(point);
    }
    outline.pop_back();
  }
  return outline;
}

/// An edge of a facet, counterclockwise about it.
struct Rim {
  int from;
  int to;
  int side;  ///< At first its facet. Then one facet stands for all that are in a plane.
};

/// The edges at which a closed convex surface bends, once from each of their two flat sides.
std::vector<Rim> rims_of(const Cloud& cloud, const std::vector<Facet>& facets) {
  std::vector<Rim> edges;
  edges.reserve(3 * facets.size());
  for (std::size_t i = 0; i < facets.size(); ++i) {
    for (std::size_t k = 0; k < 3; ++k) {
      edges.push_back({facets[i][k], facets[i][(k + 1) % 3], static_cast<int>(i)});
    }
  }
  std::ranges::sort(edges, {}, [](const Rim& edge) {
    return std::pair(std::min(edge.from, edge.to), std::max(edge.from, edge.to));
  });

  std::vector<int> leaders(facets.size());
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader_of = [&](int facet) {
    while (leaders[slot(facet)] != facet) {
      facet = leaders[slot(facet)] = leaders[slot(leaders[slot(facet)])];
    }
    return facet;
  };
  std::vector<Rim> rims;
  for (std::size_t i = 0; i < edges.size(); i += 2) {
    const Rim& edge = edges[i];
    const Rim& twin = edges[i + 1];
    const auto [a, b, c] = facets[slot(twin.side)];
    const int opposite = a + b + c - edge.from - edge.to;
    if (cloud.side(facets[slot(edge.side)], opposite) == 0) {
      const int leader = leader_of(twin.side);
      leaders[slot(leader_of(edge.side))] = leader;
    } else {
      rims.insert(rims.end(), {edge, twin});
    }
  }
  for (Rim& rim : rims) rim.side = leader_of(rim.side);
  return rims;
}

/// HULL-4, from any triangles that cover the surface of a solid once.
Answer canonical(const Cloud& cloud, std::size_t point_count, const std::vector<Facet>& facets) {
  std::vector<Rim> rims = rims_of(cloud, facets);
  // A point within a face is on no side's rim, and one within an edge is on two.
  std::vector<int> sides_at(point_count);
  for (const Rim& rim : rims) ++sides_at[slot(rim.from)];
  const auto is_extreme = [&](int point) { return sides_at[slot(point)] >= 3; };

  Answer answer{{}, std::vector<Facet>{}};
  for (int point = 0; slot(point) < point_count; ++point) {
    if (is_extreme(point)) answer.vertices.push_back(point);
  }

  std::ranges::sort(rims, {}, [](const Rim& rim) { return std::pair(rim.side, rim.from); });
  std::vector<int> next(point_count);
  for (std::size_t i = 0; i < rims.size();) {
    int hub = -1;
    for (const int side = rims[i].side; i < rims.size() && rims[i].side == side; ++i) {
      next[slot(rims[i].from)] = rims[i].to;
      if (hub < 0 && is_extreme(rims[i].from)) hub = rims[i].from;
    }
    int previous = hub;
    for (int point = next[slot(hub)]; point != hub; point = next[slot(point)]) {
      if (!is_extreme(point)) continue;
      if (previous != hub) answer.triangles->push_back({hub, previous, point});
      previous = point;
    }
  }
  std::ranges::sort(*answer.triangles);
  return answer;
}

}  // namespace

Ruling<Answer> build(const std::vector<Vec3>& points) {
  if (points.size() > most_points) throw Refusal{"HULL-5", false, "there are over 2^24 points"};
  double scale = 0;
  for (const Vec3& point : points) {
    if (!is_finite(Point(point))) throw Refusal{"HULL-5", false, "a point is not finite"};
    scale = scale_of(scale, Point(point));
  }
  const Cloud cloud(points);
  if (const std::vector<Facet> facets = hull_of(cloud); !facets.empty()) {
    return {canonical(cloud, points.size(), facets), "HULL-1", scale};
  }
  Answer flat{flat_outline(points, cloud), std::vector<Facet>{}};
  std::ranges::sort(flat.vertices);
  return {std::move(flat), "HULL-3", scale};
}

std::vector<Facet> cover_of(const std::vector<Vec3>& points) {
  const Cloud cloud(points);
  std::vector<Facet> facets = hull_of(cloud);
  if (!facets.empty()) return facets;
  const std::vector<int> outline = flat_outline(points, cloud);
  const std::size_t count = outline.size();
  if (count == 1 || count == 2) return {{outline.front(), outline.back(), outline.back()}};
  // Each round cuts off every other corner. A fan's long triangles would be slow to search.
  for (std::size_t step = 1; step < count; step *= 2) {
    for (std::size_t i = 0; i + step < count; i += 2 * step) {
      const std::size_t last = i + 2 * step < count ? i + 2 * step : 0;
      facets.push_back({outline[i], outline[i + step], outline[last]});
    }
  }
  return facets;
}

}  // namespace plumbline::oracle::hull_build

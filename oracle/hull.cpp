#include "oracle/hull.hpp"

#include <algorithm>
#include <cstdint>
#include <unordered_map>
#include <utility>

namespace plumbline::oracle {
namespace {

/// Grows a hull one point at a time. Each point that is still outside waits at a facet that faces
/// it (Clarkson and Shor, 1989).
class Growth {
 public:
  Growth(const Cloud& cloud, const Tetrahedron& seed) : cloud_(cloud) {
    for (const Facet& facet : facets_of(seed)) add(facet);
    assign(cloud.distinct(), 0);
    for (std::size_t i = 0; i < patches_.size(); ++i) {
      if (!patches_[i].waiting.empty()) grow(i);
    }
  }

  std::vector<Facet> surface() const {
    std::vector<Facet> facets;
    for (const Patch& patch : patches_) {
      if (!patch.buried) facets.push_back(patch.facet);
    }
    return facets;
  }

 private:
  struct Patch {
    Facet facet;
    bool buried = false;
    std::vector<int> waiting{};
  };

  static std::uint64_t edge(int from, int to) {
    return static_cast<std::uint64_t>(from) << 32 | static_cast<std::uint64_t>(to);
  }

  void add(const Facet& facet) {
    for (std::size_t i = 0; i < 3; ++i)
      owners_[edge(facet[i], facet[(i + 1) % 3])] = patches_.size();
    patches_.push_back({facet});
  }

  /// Gives each point to a patch from `first` on that faces it. The rest are inside.
  void assign(const std::vector<int>& points, std::size_t first) {
    for (const int point : points) {
      for (std::size_t i = first; i < patches_.size(); ++i) {
        if (cloud_.side(patches_[i].facet, point) <= 0) continue;
        patches_[i].waiting.push_back(point);
        break;
      }
    }
  }

  /// Any waiting point would do. A high one leaves fewer outside.
  int highest_over(const Patch& patch) const {
    const auto [a, b, c] = patch.facet;
    const Point normal = cross(cloud_[b] - cloud_[a], cloud_[c] - cloud_[a]);
    return std::ranges::max(patch.waiting, {}, [&](int i) { return dot(normal, cloud_[i]); });
  }

  /// Buries the patches that face a point of the patch `start`, and joins it to their horizon.
  void grow(std::size_t start) {
    const int apex = highest_over(patches_[start]);
    std::vector<std::size_t> lit{start};
    std::vector<Facet> cone;
    std::vector<int> orphans;
    patches_[start].buried = true;
    for (std::size_t next = 0; next < lit.size(); ++next) {
      Patch& patch = patches_[lit[next]];
      const std::vector<int> waiting = std::exchange(patch.waiting, {});
      orphans.insert(orphans.end(), waiting.begin(), waiting.end());
      for (std::size_t i = 0; i < 3; ++i) {
        const int from = patch.facet[i];
        const int to = patch.facet[(i + 1) % 3];
        owners_.erase(edge(from, to));
        const auto across = owners_.find(edge(to, from));
        if (across == owners_.end() || patches_[across->second].buried) continue;
        if (cloud_.side(patches_[across->second].facet, apex) > 0) {
          patches_[across->second].buried = true;
          lit.push_back(across->second);
        } else {
          cone.push_back({from, to, apex});
        }
      }
    }
    const std::size_t first_new = patches_.size();
    for (const Facet& facet : cone) add(facet);
    std::erase(orphans, apex);
    assign(orphans, first_new);
  }

  const Cloud& cloud_;
  std::vector<Patch> patches_;
  std::unordered_map<std::uint64_t, std::size_t> owners_;  ///< The patch of each directed edge.
};

}  // namespace

std::optional<Tetrahedron> any_tetrahedron(const Cloud& cloud) {
  const std::vector<int>& points = cloud.distinct();
  if (points.size() < 4) return std::nullopt;
  const int a = points.front();
  const int b = points.back();
  const auto c = std::ranges::find_if(points, [&](int i) {
    return !cloud.normal_of({a, b, i}).is_zero();
  });
  if (c == points.end()) return std::nullopt;
  for (const int d : points) {
    const int side = cloud.side({a, b, *c}, d);
    if (side != 0) return side > 0 ? Tetrahedron{a, b, *c, d} : Tetrahedron{b, a, *c, d};
  }
  return std::nullopt;
}

std::vector<Facet> hull_of(const Cloud& cloud) {
  const std::optional<Tetrahedron> seed = any_tetrahedron(cloud);
  return seed ? Growth(cloud, *seed).surface() : std::vector<Facet>{};
}

}  // namespace plumbline::oracle

// Why these checks suffice. Let no tetrahedron be flat, and let each facet have at most one on each
// side. The facets with only one are the rim, and only there does the number of tetrahedra over a
// point change. If the whole rim faces away from a point that is covered once, that number only
// falls on the way out, so nothing is covered twice. If the volume is also the hull's, nothing is
// left out, and there is no crack, whose two sides would face opposite ways. In such a tiling,
// every circumsphere is empty if each leaves out the far corners of its neighbours (Delaunay,
// 1934).

#include <algorithm>
#include <tuple>
#include <utility>

#include "oracle/delaunay.hpp"
#include "oracle/hull.hpp"
#include "oracle/nearest.hpp"

namespace plumbline::oracle::delaunay {
namespace {

/// A faulty answer is searched for overlaps with about this many tests of a point against a box.
constexpr std::size_t probing_budget = std::size_t{1} << 24;

/// A facet of a tetrahedron, in a form that sorts next to its neighbour's.
struct Face {
  Facet sorted;
  unsigned apex : 31;     ///< The tetrahedron's other corner.
  unsigned reversed : 1;  ///< Whether `sorted` faces the apex.

  static Face of(Facet outward, int opposite) {
    std::rotate(outward.begin(), std::ranges::min_element(outward), outward.end());
    const bool swapped = outward[1] > outward[2];
    if (swapped) std::swap(outward[1], outward[2]);
    return {outward, static_cast<unsigned>(opposite) & 0x7fffffffU, swapped};
  }

  Facet outward() const { return reversed ? Facet{sorted[0], sorted[2], sorted[1]} : sorted; }

  Tetrahedron owner() const {
    const auto [a, b, c] = outward();
    return {a, c, b, static_cast<int>(apex)};
  }
};

/// A closed surface.
struct Shell {
  Exact sixfold_volume;
  double area = 0;

  template <class Facets>
  Shell(const Cloud& cloud, const Facets& facets) {
    for (const Facet& facet : facets) {
      const Vector normal = cloud.normal_of(facet);
      sixfold_volume = sixfold_volume + dot(normal, cloud.exact(facet[0]));
      area += length(normal) / 2;
    }
  }
};

/// A tetrahedron's centroid.
class Probe {
 public:
  Probe(const Cloud& cloud, const Tetrahedron& corners) : cloud_(cloud) {
    for (const int corner : corners) place_ = place_ + cloud.exact(corner) * 0.25;
    near_ = to_point(place_);
  }

  int side_of(const Facet& facet) const {
    return dot(cloud_.normal_of(facet), place_ - cloud_.exact(facet[0])).sign();
  }

  /// Whether it is in the closed tetrahedron. Rounding cannot carry it out of that one's box.
  bool is_in(const Tetrahedron& corners) const {
    const auto [a, b, c, d] = corners;
    for (std::size_t i = 0; i < 3; ++i) {
      const auto [low, high] =
          std::minmax({cloud_[a][i], cloud_[b][i], cloud_[c][i], cloud_[d][i]});
      if (near_[i] < low || near_[i] > high) return false;
    }
    return std::ranges::all_of(facets_of(corners),
                               [&](const Facet& facet) { return side_of(facet) <= 0; });
  }

  bool is_covered_twice(const std::vector<Tetrahedron>& all) const {
    return std::ranges::count_if(all, [&](const Tetrahedron& each) { return is_in(each); }) > 1;
  }

 private:
  const Cloud& cloud_;
  Vector place_;
  Point near_;
};

/// How far five points must move for `point` to be on the sphere of the others, to first order.
/// Each has a say in proportion to the volume of the other four.
double to_clear_sphere(const Cloud& cloud, const Tetrahedron& corners, int point) {
  const Vector origin = cloud.exact(corners[0]);
  const auto [a, b, c, p] =
      std::array{cloud.exact(corners[1]) - origin, cloud.exact(corners[2]) - origin,
                 cloud.exact(corners[3]) - origin, cloud.exact(point) - origin};
  // The centre is `center` / (2·volume).
  const Exact volume = dot(a, cross(b, c));
  const Vector center =
      cross(b, c) * squared(a) + cross(c, a) * squared(b) + cross(a, b) * squared(c);
  Exact all_volumes = volume;
  for (const auto& [i, j, k] : facets_of(corners)) {
    all_volumes = all_volumes + abs(cloud.sixfold_volume({i, j, k, point}));
  }
  const Exact power = dot(p, center) - squared(p) * volume;
  return root({squared(power * volume), squared(center) * squared(all_volumes)});
}

/// About how far a tetrahedron's corners must move to make it flat.
double inradius(const Cloud& cloud, const Tetrahedron& corners) {
  const Shell shell(cloud, facets_of(corners));
  return to_double(abs(shell.sixfold_volume)) / (2 * shell.area);
}

/// The thickest tetrahedron that fits between two facets of the rim at a hollow edge. Nothing if no
/// edge is hollow, or the end of a crack.
std::optional<double> deepest_notch(const Cloud& cloud, const std::vector<Facet>& rim) {
  std::vector<Facet> wings;
  for (const auto& [a, b, c] : rim) wings.insert(wings.end(), {{a, b, c}, {b, c, a}, {c, a, b}});
  std::ranges::sort(wings);

  std::optional<double> deepest;
  for (const Facet& wing : wings) {
    const auto [a, b, c] = wing;
    // Turn outward about the edge, to the first facet that faces back.
    std::optional<int> first;
    const auto end = std::ranges::lower_bound(wings, Facet{b, a + 1, 0});
    for (auto other = std::ranges::lower_bound(wings, Facet{b, a, 0}); other != end; ++other) {
      const int d = other->back();
      const int side = cloud.side(wing, d);
      if (side < 0) continue;
      if (side == 0 && dot(cloud.normal_of(wing), cloud.normal_of(*other)).sign() > 0) continue;
      if (!first || cloud.side({a, b, *first}, d) < 0) first = d;
    }
    if (first) deepest = std::max(deepest.value_or(0), inradius(cloud, {a, b, c, *first}));
  }
  return deepest;
}

class Auditor {
 public:
  explicit Auditor(const std::vector<Vec3>& points) : cloud_(points), used_(points.size()) {
    for (const Vec3& point : points) scale_ = scale_of(scale_, point);
  }

  Audit run(const Answer& given) {
    if (read(given) && pair_faces()) {
      check_filling();
      check_points();
    }
    return {deviations_, deviations_.empty() && as_the_library_};
  }

 private:
  /// For a fault that has no size. False, so that the audit stops.
  bool broken(Clause clause) {
    deviations_.insert(deviations_.begin(), off(clause, unbounded));
    return false;
  }

  void sized(Clause clause, double movement) {
    deviations_.push_back(wrong_choice(clause, {units(movement, scale_)}));
  }

  /// Makes every tetrahedron positive, and names equal points alike.
  bool read(const Answer& given) {
    const auto is_index = [&](int i) { return i >= 0 && std::cmp_less(i, used_.size()); };
    if (given.size() % 4 != 0 || !std::ranges::all_of(given, is_index)) return broken("DELAUNAY-1");
    tetrahedra_.resize(given.size() / 4);
    auto index = given.begin();
    for (Tetrahedron& corners : tetrahedra_) {
      for (int& corner : corners) {
        corner = cloud_.first_of(*index);
        if (corner != *index++) as_the_library_ = false;
        used_[static_cast<std::size_t>(corner)] = true;
      }
      const int orientation = cloud_.orientation(corners);
      if (orientation == 0) return broken("DELAUNAY-2");
      if (orientation < 0) {
        as_the_library_ = false;
        std::swap(corners[0], corners[1]);
      }
    }
    return true;
  }

  /// Finds the rim, and tests the sphere across every other facet.
  bool pair_faces() {
    std::vector<Face> faces;
    faces.reserve(4 * tetrahedra_.size());
    for (const Tetrahedron& corners : tetrahedra_) {
      const std::array<Facet, 4> facets = facets_of(corners);
      for (std::size_t i = 0; i < 4; ++i) faces.push_back(Face::of(facets[i], corners[i]));
    }
    const auto key = [](const Face& face) {
      return std::tuple(face.sorted[0], face.sorted[1], face.sorted[2], face.reversed != 0);
    };
    std::ranges::sort(faces, {}, key);
    if (std::ranges::adjacent_find(faces, {}, key) != faces.end()) return broken("DELAUNAY-4");

    std::optional<double> intrusion;
    for (std::size_t i = 0; i < faces.size(); ++i) {
      const Face& face = faces[i];
      if (i + 1 == faces.size() || faces[i + 1].sorted != face.sorted) {
        rim_.push_back(face.outward());
        continue;
      }
      const auto far = static_cast<int>(faces[++i].apex);
      if (cloud_.in_sphere(face.owner(), far) > 0) {
        intrusion = std::max(intrusion.value_or(0), to_clear_sphere(cloud_, face.owner(), far));
      }
    }
    if (intrusion) sized("DELAUNAY-3", *intrusion);
    return true;
  }

  bool rim_surrounds_once() const {
    const Probe probe(cloud_, tetrahedra_.front());
    return std::ranges::all_of(rim_, [&](const Facet& f) { return probe.side_of(f) < 0; }) &&
           !probe.is_covered_twice(tetrahedra_);
  }

  /// Tries every centroid of a small answer, and a sample of a large one's.
  bool finds_overlap() const {
    const std::size_t count = tetrahedra_.size();
    for (std::size_t i = 0; i < count; i += 1 + count * count / probing_budget) {
      if (Probe(cloud_, tetrahedra_[i]).is_covered_twice(tetrahedra_)) return true;
    }
    return false;
  }

  void check_filling() {
    const Shell hull(cloud_, hull_of(cloud_));
    const Shell filled(cloud_, rim_);
    const Exact missing = hull.sixfold_volume - filled.sixfold_volume;
    if (missing.sign() == 0 && (tetrahedra_.empty() || rim_surrounds_once())) return;

    // With the hull's whole volume and no crack, an overlap must make up for a hole.
    const std::optional<double> notch = deepest_notch(cloud_, rim_);
    if (missing.sign() < 0 || (missing.sign() == 0 && !notch) || finds_overlap()) {
      broken("DELAUNAY-4");
      return;
    }
    // Moving the points by a length changes each volume by at most that length times its area.
    const double to_fill = to_double(missing) / (6 * (hull.area + filled.area));
    sized("DELAUNAY-4", std::max(to_fill, notch.value_or(0)));
  }

  /// A point may be left out if it is equal to one that is used.
  void check_points() {
    std::vector<Point> used;
    std::vector<Point> unused;
    for (const int i : cloud_.distinct()) {
      (used_[static_cast<std::size_t>(i)] ? used : unused).push_back(cloud_[i]);
    }
    if (used.empty() || unused.empty()) return;
    const auto distance = [](const Point& a, const Point& b) { return length(a - b); };
    sized("DELAUNAY-5", farthest_stray(unused, std::move(used), sweep_key, distance) / 2);
  }

  Cloud cloud_;
  double scale_ = 0;
  std::vector<bool> used_;
  std::vector<Tetrahedron> tetrahedra_;
  std::vector<Facet> rim_;
  bool as_the_library_ = true;  ///< DELAUNAY-2 and DELAUNAY-6.
  Deviations deviations_;
};

}  // namespace

Audit audit(const std::vector<Vec3>& points, const Answer& given) {
  return Auditor(points).run(given);
}

}  // namespace plumbline::oracle::delaunay

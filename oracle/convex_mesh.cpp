#include <algorithm>
#include <array>
#include <numeric>

#include "oracle/convex.hpp"
#include "oracle/exact_plane.hpp"

namespace plumbline::oracle::convex {
namespace {

// CONVEX-22.
constexpr std::size_t most_planes = 1'024;
constexpr std::size_t most_points = 1'048'576;

using Triple = std::array<std::size_t, 3>;

struct Corner {
  Point point;
  Triple planes;
};

/// The line of two planes: the points (`origin` + t·`direction`) / `divisor`.
struct Edge {
  Vector direction;
  Vector origin;
  Exact divisor;

  Edge(const ExactPlane& a, const ExactPlane& b)
      : direction(cross(a.normal, b.normal)),
        origin(cross(b.normal * a.d - a.normal * b.d, direction)),
        divisor(squared(direction)) {}

  /// A plane's level at t is (t·slope - room) / divisor.
  Exact slope(const ExactPlane& plane) const { return dot(plane.normal, direction); }
  Exact room(const ExactPlane& plane) const {
    return plane.d * divisor - dot(plane.normal, origin);
  }
};

/// The t for which a line is within the band of every plane so far.
struct Stretch {
  std::optional<Fraction> first;
  std::optional<Fraction> last;

  bool has(const Fraction& t) const { return (!first || *first <= t) && (!last || t <= *last); }

  /// Adds t·slope ≤ room, and says whether anything is left.
  bool limit(const Exact& slope, const Exact& room) {
    if (slope.sign() == 0) return room.sign() >= 0;
    const Fraction t = fraction(room, slope);
    if (slope.sign() > 0 && (!last || t < *last)) last = t;
    if (slope.sign() < 0 && (!first || t > *first)) first = t;
    return !first || !last || *first <= *last;
  }
};

/// The corners of the planes i > j with each k below them. A triple's own planes are at level
/// zero, so they need not be left out of the band's test.
void add_corners(const std::vector<ExactPlane>& planes, std::size_t i, std::size_t j,
                 const Tolerances& tolerances, std::vector<Corner>& corners) {
  const Edge edge(planes[i], planes[j]);
  if (edge.direction.is_zero()) return;
  const Exact band = edge.divisor * tolerances.hull_band;
  Stretch stretch;
  for (const ExactPlane& plane : planes) {
    if (!stretch.limit(edge.slope(plane), edge.room(plane) + band)) return;
  }
  for (std::size_t k = j; k-- > 0;) {
    const Exact product = edge.slope(planes[k]);
    if (product.sign() == 0 || abs(product) < tolerances.hull_triple) continue;
    const Fraction t = fraction(edge.room(planes[k]), product);
    if (!stretch.has(t)) continue;
    if (corners.size() == most_points) throw Refusal{"CONVEX-22", false};
    const Vector place = edge.origin * t.denominator + edge.direction * t.numerator;
    corners.push_back({to_point(place, edge.divisor * t.denominator), {i, j, k}});
  }
}

std::vector<Corner> corners_of(const std::vector<Plane>& planes, const Tolerances& tolerances) {
  if (planes.size() > most_planes) throw Refusal{"CONVEX-22", false};
  const std::vector<ExactPlane> exact(planes.begin(), planes.end());
  std::vector<Corner> corners;
  for (std::size_t i = planes.size(); i-- > 2;) {
    for (std::size_t j = i; j-- > 1;) add_corners(exact, i, j, tolerances, corners);
  }
  return corners;
}

/// The planes at unit length, for sizing errors. Every size that it gives is in units.
class Region {
 public:
  Region(const std::vector<Plane>& planes, const Tolerances& tolerances, double scale)
      : tolerances_(tolerances), scale_(scale) {
    for (const Plane& plane : planes) {
      const double size = length(Point(plane.normal));
      const double divisor = size > 0 ? size : 1;
      faces_.push_back({Point(plane.normal) / divisor, plane.d / divisor, size});
    }
  }

  /// How far `point` is beyond the band of a plane.
  double beyond_band(const Point& point) const {
    double farthest = 0;
    for (const Face& face : faces_) {
      farthest = std::max(farthest, -room_in_band(face, point, 1));
    }
    return farthest;
  }

  /// How far `point` is from being the corner of any triple. It stops once that is `good_enough`.
  double from_any_corner(const Point& point, double good_enough) const {
    std::vector<std::pair<double, std::size_t>> near;
    for (std::size_t i = 0; i < faces_.size(); ++i) {
      if (faces_[i].size > 0) near.emplace_back(from_plane(i, point), i);
    }
    std::ranges::sort(near);
    double least = unbounded;
    for (std::size_t i = 2; i < near.size(); ++i) {
      for (std::size_t j = 1; j < i; ++j) {
        if (least <= std::max(near[i].first, good_enough)) return least;
        for (std::size_t k = 0; k < j; ++k) {
          const double to_admit = -independence({near[i].second, near[j].second, near[k].second});
          least = std::min(least, std::max(near[i].first, to_admit));
        }
      }
    }
    return least;
  }

  /// How far the input must move for `given` to lack nothing at `corner`. `middle` is in the
  /// region. It stops once that is `good_enough`.
  double lacking(const Corner& corner, const Points& given, const Point& middle,
                 double good_enough) const {
    const auto& [i, j, k] = corner.planes;
    double least = std::max(0.0, independence(corner.planes));
    for (const Point& point : given) {
      if (least <= good_enough) return least;
      least = std::min(
          least, std::max({from_plane(i, point), from_plane(j, point), from_plane(k, point)}));
    }
    return std::min(least, std::max(to_drop(corner), uncovered(corner, given, middle)));
  }

 private:
  struct Face {
    Point normal;
    double d;
    double size;  ///< Of the normal as it was given.

    double height_of(const Point& point) const { return dot(normal, point) - d; }
  };

  /// Turning a plane moves a distant point in proportion, so that counts toward the scale.
  double units_at(const Point& point, double distance) const {
    return std::copysign(units(distance, scale_of(scale_, point)), distance);
  }

  double from_plane(std::size_t i, const Point& point) const {
    return std::abs(units_at(point, faces_[i].height_of(point)));
  }

  /// Negative beyond the band. Moving the input changes the point's height `gain` times as much.
  double room_in_band(const Face& face, const Point& point, double gain) const {
    if (face.size > 0) {
      return units_at(point, (tolerances_.hull_band / face.size - face.height_of(point)) / gain);
    }
    const double room = tolerances_.hull_band + face.d;
    return std::copysign(units(room, std::abs(face.d)), room);
  }

  /// How far the normals must turn for the triple to be skipped; negative if it is.
  double independence(const Triple& triple) const {
    const auto& [a, b, c] = std::tie(faces_[triple[0]], faces_[triple[1]], faces_[triple[2]]);
    const double cutoff = tolerances_.hull_triple / (a.size * b.size * c.size);
    return (std::abs(dot(a.normal, cross(b.normal, c.normal))) - cutoff) / 3 * 0x1p24;
  }

  /// How far the planes must move to put the corner beyond another's band, to first order.
  double to_drop(const Corner& corner) const {
    const auto& [i, j, k] = corner.planes;
    const std::array edges{cross(faces_[i].normal, faces_[j].normal),
                           cross(faces_[j].normal, faces_[k].normal),
                           cross(faces_[k].normal, faces_[i].normal)};
    const double volume = std::abs(dot(edges[0], faces_[k].normal));
    double least = unbounded;
    for (std::size_t other = 0; other < faces_.size(); ++other) {
      if (other == i || other == j || other == k) continue;
      double gain = 1;
      for (const Point& edge : edges) gain += std::abs(dot(edge, faces_[other].normal)) / volume;
      least = std::min(least, room_in_band(faces_[other], corner.point, gain));
    }
    return least;
  }

  /// Where more than three planes meet, any one triple may be dropped, but not all. A point that
  /// is deep in the region stays in it when the planes move, and some corner must then reach as far
  /// out. So this is the depth of such a point, beyond the reach of `given`.
  double uncovered(const Corner& corner, const Points& given, const Point& middle) const {
    const auto& [i, j, k] = corner.planes;
    // Uneven weights keep the direction off the edges of a symmetric solid's cones of normals.
    const Point out = faces_[i].normal * 0.29 + faces_[j].normal * 0.33 + faces_[k].normal * 0.38;
    double shortfall = unbounded;
    for (const Point& point : given)
      shortfall = std::min(shortfall, dot(out, corner.point - point));
    double deepest = 0;
    for (const Point& inward : {middle - corner.point, -out * scale_}) {
      const double descent = -dot(out, inward);
      if (shortfall <= 0 || descent <= 0) continue;
      const Point probe = corner.point + inward * std::min(1.0, shortfall / descent);
      double depth = unbounded;
      for (const Face& face : faces_) {
        const double room =
            face.size > 0 ? units_at(probe, -face.height_of(probe)) : room_in_band(face, probe, 1);
        depth = std::min(depth, room);
      }
      deepest = std::max(deepest, depth);
    }
    return deepest;
  }

  std::vector<Face> faces_;
  const Tolerances& tolerances_;
  double scale_;
};

}  // namespace

Ruling<Points> mesh_points(const std::vector<Plane>& planes, const Conventions& conventions) {
  Ruling<Points> ruling{.clause = "CONVEX-18"};
  for (const Plane& plane : planes) ruling.scale = scale_of(ruling.scale, size_of(plane));
  for (const Corner& corner : corners_of(planes, conventions.tolerances)) {
    ruling.answer.push_back(corner.point);
    ruling.scale = scale_of(ruling.scale, corner.point);
  }
  return ruling;
}

Deviations measure_mesh_points(const std::vector<Plane>& planes, const Claim<Points>& claim) {
  if (!std::ranges::all_of(claim.given, is_sizable)) return {off("CONVEX-18", unbounded)};
  const Region region(planes, claim.conventions.tolerances, claim.exact.scale);
  double outside = 0;
  double astray = 0;
  for (const Point& point : claim.given) {
    outside = std::max(outside, region.beyond_band(point));
    astray = std::max(astray, region.from_any_corner(point, astray));
  }
  const Points& right = claim.exact.answer;
  const Point sum = std::accumulate(right.begin(), right.end(), Point{});
  double missing = 0;
  for (const Corner& corner : corners_of(planes, claim.conventions.tolerances)) {
    const Point middle = sum / static_cast<double>(right.size());
    missing = std::max(missing, region.lacking(corner, claim.given, middle, missing));
  }
  return {off("CONVEX-18", astray),
          {FaultKind::false_hit, "CONVEX-20", outside},
          {FaultKind::false_miss, "CONVEX-18", missing}};
}

}  // namespace plumbline::oracle::convex

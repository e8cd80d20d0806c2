#include "oracle/cgal/frustum.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <set>

#include "oracle/cgal/detail/checks.hpp"

namespace plumbline::oracle::cgal::frustum {
namespace {

using SixPlanes = std::array<Plane3, 6>;

/// Near and far, left and right, top and bottom, by their places in the list.
constexpr std::array<std::array<std::size_t, 2>, 3> opposite_pairs{{{0, 1}, {2, 4}, {3, 5}}};

/// A length: how far a 2D camera sees along Z, either way (FRUSTUM-4).
constexpr int depth_2d = 1000;

/// The side of `plane` that all four corners of its opposite face are on, if there is one.
/// `pair` is the place in `opposite_pairs` of these two planes.
std::optional<CGAL::Oriented_side> inner_side(const SixPlanes& planes, std::size_t pair,
                                              const Plane3& plane, const Plane3& opposite) {
  std::set<CGAL::Oriented_side> sides;
  for (const std::size_t i : opposite_pairs[(pair + 1) % 3]) {
    for (const std::size_t j : opposite_pairs[(pair + 2) % 3]) {
      const auto corner = as<Point3>(CGAL::intersection(opposite, planes[i], planes[j]));
      if (!corner) return std::nullopt;
      sides.insert(plane.oriented_side(*corner));
    }
  }
  if (sides.size() > 1 || sides.contains(CGAL::ON_ORIENTED_BOUNDARY)) return std::nullopt;
  return *sides.begin();
}

OrError<SixPlanes> turned_inward(const CameraPlanes& given) {
  SixPlanes planes;
  std::ranges::transform(given, planes.begin(), to_plane);
  if (std::ranges::any_of(planes, [](const Plane3& plane) { return plane.is_degenerate(); })) {
    return std::nullopt;
  }
  SixPlanes inward;
  for (std::size_t pair = 0; pair < 3; ++pair) {
    for (std::size_t i = 0; i < 2; ++i) {
      const std::size_t own = opposite_pairs[pair][i];
      const Plane3& plane = planes[own];
      const auto side = inner_side(planes, pair, plane, planes[opposite_pairs[pair][1 - i]]);
      if (!side) return std::nullopt;
      inward[own] = *side == CGAL::ON_POSITIVE_SIDE ? plane : plane.opposite();
    }
  }
  return inward;
}

Objection check_sides(const Sides& given, const SixPlanes& inward, double size) {
  return check_list("sides", given, inward, [&](const auto& side, const Plane3& plane) {
    return check_unit_plane({side.normal(), -side.w}, plane, size);
  });
}

Number half_extent(float viewport, float zoom) {
  const bool is_replaced = zoom == 0 || std::abs(zoom) < spec_tolerances.zoom_floor;
  return to_number(viewport) / to_number(is_replaced ? 1 : std::abs(zoom)) / 2;
}

/// A condition on the clip coordinates: their sum with these weights is at least zero.
using ClipCondition = std::array<int, 4>;

/// FRUSTUM-10.
std::array<ClipCondition, 6> clip_volume(DepthRange depth) {
  const ClipCondition least_z{0, 0, 1, depth == DepthRange::minus_one_to_one ? 1 : 0};
  const ClipCondition greatest_z{0, 0, -1, 1};
  const bool is_reversed = depth == DepthRange::one_to_zero;
  return {{is_reversed ? greatest_z : least_z,
           is_reversed ? least_z : greatest_z,
           {1, 0, 0, 1},
           {0, -1, 0, 1},
           {-1, 0, 0, 1},
           {0, 1, 0, 1}}};
}

/// The plane on whose positive side, or on which, a point meets the condition.
Plane3 pulled_back(const Matrix4& matrix, const ClipCondition& weights) {
  std::array<Number, 4> sums{0, 0, 0, 0};
  for (std::size_t column = 0; column < 4; ++column) {
    for (std::size_t row = 0; row < 4; ++row) {
      sums[column] += to_number(matrix.columns[column][row]) * weights[row];
    }
  }
  return {sums[0], sums[1], sums[2], sums[3]};
}

/// The part within the box of the line where two planes cross.
std::optional<Segment3> edge_within(const Cuboid3& box, const Plane3& p, const Plane3& q) {
  if (p.is_degenerate() || q.is_degenerate()) return std::nullopt;
  const auto line = as<Line3>(CGAL::intersection(p, q));
  if (!line) return std::nullopt;
  const auto part = CGAL::intersection(*line, box);
  if (const auto point = as<Point3>(part)) return Segment3(*point, *point);
  return as<Segment3>(part);
}

}  // namespace

Objection from_camera(const CameraPlanes& planes, const OrError<Sides>& answer) {
  const auto inward = turned_inward(planes);
  if (!answer || !inward) return check_decision("error", !answer, !inward);
  return check_sides(*answer, *inward, 0);
}

Objection from_camera_2d(const Vec2& center, const Vec2& zoom, const Vec2& viewport,
                         const Sides& answer) {
  const Point3 middle = to_point({center.x, center.y, 0});
  const Vector3 half(half_extent(viewport.x, zoom.x), half_extent(viewport.y, zoom.y),
                     Number(depth_2d));
  const SixPlanes faces = faces_of({middle - half, middle + half});
  // Each axis has its low face first, whose inward normal is positive.
  SixPlanes inward;
  for (std::size_t i = 0; i < inward.size(); ++i) inward[i] = faces[i ^ 1].opposite();
  return check_sides(answer, inward, size_of(center.x, center.y));
}

Objection from_matrix(const Matrix4& matrix, DepthRange depth, const Sides& answer) {
  return check_list(
      "sides", answer, clip_volume(depth), [&](const auto& side, const auto& weights) {
        const Plane3 plane = pulled_back(matrix, weights);
        if (!plane.is_degenerate()) return check_unit_plane({side.normal(), -side.w}, plane, 0);
        return first_of({check_vector("normal", side.normal(), CGAL::NULL_VECTOR, no_error),
                         check_real("w", side.w, plane.d() < 0 ? -1 : 1, no_error)});
      });
}

bool intersects(const Frustum& frustum, const Bounds& box) {
  const auto cuboid = to_cuboid(box);
  return cuboid && std::ranges::none_of(outward_planes(frustum), [&](const Plane3& plane) {
           return corners_above(*cuboid, plane) == 8;
         });
}

bool overlaps(const Frustum& frustum, const Bounds& box) {
  const auto cuboid = to_cuboid(box);
  if (!cuboid) return false;
  const std::vector<Plane3> sides = outward_planes(frustum);
  const SixPlanes faces = faces_of(*cuboid);
  std::vector<Plane3> planes(faces.begin(), faces.end());
  std::ranges::copy(sides, std::back_inserter(planes));
  // The common part is bounded, so unless it is empty it has a vertex. That lies on a line where
  // two of the twelve planes cross.
  for (std::size_t i = 0; i < planes.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const auto edge = edge_within(*cuboid, planes[i], planes[j]);
      if (edge && clip_segment_by_all(*edge, sides)) return true;
    }
  }
  return false;
}

}  // namespace plumbline::oracle::cgal::frustum

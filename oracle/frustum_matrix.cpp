#include <algorithm>
#include <cmath>

#include "oracle/accuracy.hpp"
#include "oracle/binary32.hpp"
#include "oracle/exact_vector.hpp"
#include "oracle/frustum.hpp"

namespace plumbline::oracle::frustum {
namespace {

constexpr Clause clip_planes = "FRUSTUM-10";
constexpr Clause at_infinity = "FRUSTUM-11";

/// The half-space in which `sign` times one clip coordinate, plus w if it counts, is at least zero.
struct ClipPlane {
  ClipPlane(const Matrix4& matrix, std::size_t coordinate, double sign, bool with_w) {
    add_row(matrix, coordinate, sign);
    if (with_w) add_row(matrix, 3, 1);
  }

  Side side() const {
    if (normal.is_zero()) return {{}, w.sign() < 0 ? -1.0 : 1.0};
    return {unit(normal), per_length(w, normal)};
  }

  Vector normal;
  Exact w;

  // The sizes of the terms of each, before they cancel.
  double normal_terms = 0;
  double w_terms = 0;

 private:
  void add_row(const Matrix4& matrix, std::size_t row, double sign) {
    const auto& [x, y, z, last] = matrix.columns;
    const Point direction(x.at(row), y.at(row), z.at(row));
    normal = normal + Vector(direction * sign);
    w = w + last.at(row) * sign;
    normal_terms += length(direction);
    w_terms += std::abs(last.at(row));
  }
};

std::array<ClipPlane, 6> clip_planes_of(const Matrix4& matrix, DepthRange depth) {
  const ClipPlane least_z(matrix, 2, 1, depth == DepthRange::minus_one_to_one);
  const ClipPlane greatest_z(matrix, 2, -1, true);
  const bool is_reversed = depth == DepthRange::one_to_zero;
  return {is_reversed ? greatest_z : least_z, is_reversed ? least_z : greatest_z,
          ClipPlane(matrix, 0, 1, true),      ClipPlane(matrix, 1, -1, true),
          ClipPlane(matrix, 0, -1, true),     ClipPlane(matrix, 1, 1, true)};
}

/// How far the rows of the matrix must move, in units, for a plane to be a multiple of `given`,
/// which is finite. `near` is the near plane's distance from the origin.
double error_of_plane(const Side& given, const ClipPlane& right, double near) {
  const Point normal = to_point(right.normal);
  const double w = to_double(right.w);
  // The claimed offset is for a unit normal, so that is where a unit has its least size (JUDGE-1).
  const double w_scale = std::max(right.w_terms, right.normal_terms * std::max(near, 0x1p-126));
  const Vector claimed(given.normal());
  if (claimed.is_zero()) {
    const bool means_the_same = (given.w < 0) == (w < 0);
    return std::max(units(length(normal), right.normal_terms),
                    means_the_same ? 0 : units(w, w_scale));
  }
  const Point direction = unit(claimed);
  const double offset = per_length(given.w, claimed);
  const auto error_times = [&](double multiple) {
    const double factor = std::max(0.0, multiple);
    return std::max(units(length(direction * factor - normal), right.normal_terms),
                    units(offset * factor - w, w_scale));
  };
  // The multiple that fits the normal, or the one that fits w, is within a factor of 2 of the best.
  return std::min(error_times(dot(direction, normal)), error_times(w / offset));
}

Deviation measure_plane(Side given, const ClipPlane& right, double near,
                        const Conventions& conventions) {
  const Clause clause = right.normal.is_zero() ? at_infinity : clip_planes;
  const bool has_normal = given.normal() != Point{};
  if (!has_normal && std::isinf(given.w)) given.w = std::copysign(1.0, given.w);
  const bool is_all_of_space = !has_normal && given.w == 1;
  if (is_all_of_space && share_of_bound(unbounded, right.side().w, 0) <= 1) {
    return off(at_infinity, 0);
  }

  if (!is_finite(given.normal()) || !std::isfinite(given.w)) {
    // Under `plane_degenerate`, that is how the engine writes a plane at infinity.
    if (conventions.plane_degenerate == DegeneratePlane::zero) return off(clause, unbounded);
    return off(clause, units(length(right.normal), right.normal_terms));
  }
  double error = error_of_plane(given, right, near);
  if (has_normal && conventions.frustum_normals == FrustumNormals::unit) {
    error = std::max(error, units(length(given.normal()) - 1, 1));
  }
  return off(clause, error);
}

/// WIRE-18, for one plane.
Agreement agreement_of(const HalfSpace& given, const ClipPlane& plane) {
  // In units for the normal, and in steps for w: what normalizing in binary32 may lose.
  constexpr double allowed = 4;
  const Side right = plane.side();
  const Vector normal(given.normal);
  const bool is_near = units(magnitude(Point(given.normal) - right.normal()), 1) <= allowed &&
                       std::abs(given.w - right.w) <= allowed * step_at(right.w) &&
                       normal.is_zero() == plane.normal.is_zero();
  if (!is_near) return Agreement::none;
  // This is the length of the plane's normal, if the given one is that at unit length.
  const Exact factor = dot(normal, plane.normal);
  const bool is_exact =
      normal.is_zero() ? given.w == right.w
                       : (normal * factor - plane.normal).is_zero() && factor * given.w == plane.w;
  return is_exact ? Agreement::exact : Agreement::within_rounding;
}

}  // namespace

Ruling<Sides> from_matrix(const Matrix4& matrix, DepthRange depth, const Conventions& conventions) {
  const std::array<ClipPlane, 6> planes = clip_planes_of(matrix, depth);
  Ruling<Sides> ruling{.clause = clip_planes};
  for (std::size_t i = 0; i < planes.size(); ++i) {
    const Side& side = ruling.answer.at(i) = planes.at(i).side();
    ruling.scale = scale_of(ruling.scale, magnitude_of_plane(side.normal(), side.w));
  }
  for (const ClipPlane& plane : planes) {
    if (plane.normal.is_zero()) ruling.clause = at_infinity;
  }
  ruling.admits_non_finite =
      ruling.clause == at_infinity || conventions.plane_degenerate != DegeneratePlane::zero;
  return ruling;
}

Deviations measure_matrix(const Matrix4& matrix, DepthRange depth, const Claim<Sides>& claim) {
  const std::array<ClipPlane, 6> planes = clip_planes_of(matrix, depth);
  const Side& near = claim.exact.answer.front();
  Deviations deviations;
  for (std::size_t i = 0; i < planes.size(); ++i) {
    deviations.push_back(measure_plane(claim.given.at(i), planes.at(i),
                                       magnitude_of_plane(near.normal(), near.w),
                                       claim.conventions));
  }
  return deviations;
}

double matrix_promise(const Matrix4&, DepthRange, const Claim<Sides>& claim) {
  const double scale = claim.exact.scale;
  double share = 0;
  for (std::size_t i = 0; i < claim.given.size(); ++i) {
    const Side& given = claim.given.at(i);
    const Side& right = claim.exact.answer.at(i);
    if (right.normal() == Point{}) {
      share = std::max(share, share_if(given.normal() == Point{} && given.w == right.w));
    } else if (given.normal() == Point{} && given.w == 1) {
      share = std::max(share, share_of_bound(unbounded, right.w, 0));
    } else {
      share =
          std::max({share, share_of_bound(given.x, right.x, 1), share_of_bound(given.y, right.y, 1),
                    share_of_bound(given.z, right.z, 1), share_of_bound(given.w, right.w, scale)});
    }
  }
  return share;
}

Frustum rounded_planes(const Matrix4& matrix, DepthRange depth) {
  Frustum frustum;
  std::ranges::transform(
      clip_planes_of(matrix, depth), frustum.planes.begin(), [](const ClipPlane& plane) {
        const Side side = plane.side();
        return HalfSpace{
            {nearest_binary32(side.x), nearest_binary32(side.y), nearest_binary32(side.z)},
            nearest_binary32(side.w)};
      });
  return frustum;
}

Agreement agreement(const Frustum& frustum, const Matrix4& matrix, DepthRange depth) {
  try {
    const std::array<ClipPlane, 6> planes = clip_planes_of(matrix, depth);
    Agreement least = Agreement::exact;
    for (std::size_t i = 0; i < planes.size(); ++i) {
      least = std::min(least, agreement_of(frustum.planes.at(i), planes.at(i)));
    }
    return least;
  } catch (const OutsideDomain&) {
    return Agreement::none;
  }
}

}  // namespace plumbline::oracle::frustum

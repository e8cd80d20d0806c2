// Related operations agree: distances, closest points, transforms and vectors.

#include <array>
#include <cmath>

#include "tests/properties/closeness.hpp"
#include "tests/properties/laws.hpp"
#include "tests/properties/property.hpp"

namespace plumbline::conform::testing {

void distance_reaches_the_closest_point(
    const std::function<float(const Capsule&, const Vec3&)>& distance) {
  const auto [capsule, point] = *drawn<Capsule, Vec3>("capsule.distance");
  const float claimed = distance(capsule, point);
  RC_PRE(!std::isinf(claimed));  // ACCURACY-8.
  const double measured = distance_between(point, capsule.closest_point(point));
  const double scale = scale_of(capsule.a, capsule.b, capsule.radius, point, measured);
  RC_ASSERT(std::abs(claimed - measured) <= number_error(scale) + point_error(scale));
}

namespace {

/// At least the most that the basis can grow a vector's largest coordinate by.
double gain_of(const Basis& basis) {
  double gain = 0;
  for (const Vec3& column : basis.columns) gain += scale_of(column);
  return gain;
}

/// The same for its inverse, whose columns are rounded here.
double inverse_gain_of(const Basis& basis) {
  double gain = 0;
  for (const Vec3& unit : Basis{}.columns) {
    const double size = scale_of(Transform{basis, Vec3::zero}.to_local(unit).value());
    gain += size + number_error(scale_of(size, 1.0));
  }
  return gain;
}

// CAPSULE-7 and CAPSULE-9.
RC_GTEST_PROP(Capsules, ContainJustThePointsAtNoDistance, ()) {
  const auto [capsule, point] = *drawn<Capsule, Vec3>("capsule.contains");
  const bool inside = capsule.contains(point);
  RC_ASSERT(capsule.distance(point) >= 0.0F);
  RC_ASSERT(inside == (capsule.distance(point) == 0));
  RC_ASSERT(implies(inside, capsule.closest_point(point) == point));
  RC_ASSERT(inside == capsule.intersects_sphere({point, 0}));
}

RC_GTEST_PROP(Capsules, TheDistanceReachesTheClosestPoint, ()) {
  distance_reaches_the_closest_point(&Capsule::distance);
}

RC_GTEST_PROP(Capsules, OneOfNoRadiusIsItsSegment, ()) {
  const auto [point, a, b] = *drawn<Vec3, Vec3, Vec3>("geometry3d.get_closest_point_to_segment");
  const Capsule thin{a, b, 0};
  const Vec3 on_segment = get_closest_point_to_segment(point, a, b, {.point_segment = 0});
  RC_ASSERT(is_close(thin.closest_point(point), on_segment, scale_of(point, a, b)));
  RC_ASSERT(is_close(thin.center(), lerp(a, b, 0.5F), scale_of(a, b)));
}

RC_GTEST_PROP(Segments, OneOfNoLengthIsAPoint, ()) {
  const auto [point, a, b] = *drawn<Vec3, Vec3, Vec3>("geometry3d.get_closest_point_to_segment");
  const ClosestPoints pair = get_closest_points_between_segments(point, point, a, b);
  const Vec3 on_segment = get_closest_point_to_segment(point, a, b, {.point_segment = 0});
  RC_ASSERT(is_close(pair.on_p, point, scale_of(a, b)));
  RC_ASSERT(is_close(pair.on_q, on_segment, scale_of(point, a, b)));
}

RC_GTEST_PROP(Segments, NoEndIsCloserThanTheClosestPair, ()) {
  const auto [p1, p2, q1, q2] =
      *drawn<Vec3, Vec3, Vec3, Vec3>("geometry3d.get_closest_points_between_segments");
  const ClosestPoints pair = get_closest_points_between_segments(p1, p2, q1, q2);
  const double least = distance_between(pair.on_p, pair.on_q);
  for (const Vec3& end : {p1, p2}) {
    const double gap = distance_between(end, get_closest_point_to_segment(end, q1, q2));
    RC_ASSERT(least <= gap + 3 * point_error(scale_of(p1, p2, q1, q2)));
  }
}

RC_GTEST_PROP(Planes, NormalizingOneNormalizesItsNormal, ()) {
  const auto [plane] = *drawn<Plane>("plane.normalized");
  const Vec3 unit = normalize_safe(plane.normal, {.normalize_floor = 0});
  RC_ASSERT(is_close(plane.normalized().normal, unit, 1));
  RC_ASSERT(is_nearly_unit(unit) == (plane.normal != Vec3::zero));
}

// PLANE-2 and TRIANGLE-13.
RC_GTEST_PROP(Triangles, ACornerHasAllTheWeightWhereThereIsAPlane, ()) {
  const auto [a, b, c] = *drawn<Vec3, Vec3, Vec3>("plane.from_points");
  const bool has_area = Plane::from_points(a, b, c).normal != Vec3::zero;
  const Vec3 expected = has_area ? Vec3{0, 1, 0} : Vec3::zero;
  RC_ASSERT(is_close(get_triangle_barycentric_coords(b, a, b, c), expected, 1));
}

// The second step carries the first one's error through its matrix, and adds its own.
RC_GTEST_PROP(Transforms, ToLocalUndoesToGlobal, ()) {
  const auto [transform, point] = *drawn<Transform, Vec3>("transform.to_global");
  const Vec3 global = transform.to_global(point);
  RC_PRE(!std::isinf(scale_of(global)));
  RC_ASSERT(global.is_finite());
  const auto local = transform.to_local(global);
  RC_PRE(local.has_value());  // TRANSFORM-5.
  const double error = number_error(scale_of(transform.origin, point, global, *local));
  RC_ASSERT(distance_between(*local, point) <=
            std::sqrt(3.0) * (inverse_gain_of(transform.basis) + 1) * error);
}

RC_GTEST_PROP(Transforms, ToGlobalUndoesToLocal, ()) {
  const auto [transform, point] = *drawn<Transform, Vec3>("transform.to_local");
  const auto local = transform.to_local(point);
  RC_PRE(local.has_value());  // TRANSFORM-5.
  RC_PRE(!std::isinf(scale_of(*local)));
  const Vec3 global = transform.to_global(*local);
  const double error = point_error(scale_of(transform.origin, point, global, *local));
  RC_ASSERT(distance_between(global, point) <= (gain_of(transform.basis) + 1) * error);
}

// TRANSFORM-5 and TRANSFORM-9.
RC_GTEST_PROP(Transforms, ABasisThatCarriesANormalHasAnInverse, ()) {
  const auto [basis, normal] = *drawn<Basis, Vec3>("transform.try_transform_normal");
  const auto carried = try_transform_normal(basis, normal);
  if (!carried) return;
  const Transform transform{basis, Vec3::zero};
  RC_ASSERT(is_nearly_unit(*carried));
  RC_ASSERT(transform.to_local(normal).has_value());
}

RC_GTEST_PROP(Vectors, TheSquaredLengthIsADotProduct, ()) {
  const auto [v] = *drawn<Vec3>("vector.length_sq");
  RC_ASSERT(is_close(length_sq(v), dot(v, v), 0));
}

RC_GTEST_PROP(Vectors, ADotProductIsADistanceFromAPlaneThroughTheOrigin, ()) {
  const auto [a, b] = *drawn<Vec3, Vec3>("vector.dot");
  const double scale = scale_of(b, oracle::length(a) * oracle::length(b));
  RC_ASSERT(is_close(dot(a, b), Plane(a, 0).distance_to(b), scale));
}

// MOTION-1. Vec3's operators round each step too.
RC_GTEST_PROP(Motion, EachCoordinateMovesAsTheOperatorsSay, ()) {
  const auto [positions, velocities, dt] = *drawn<Points, Points, float>("motion.integrate");
  RC_PRE(positions.size() == velocities.size());  // MOTION-2.
  std::array<std::vector<float>, 3> p;
  std::array<std::vector<float>, 3> v;
  for (std::size_t n = 0; n < positions.size(); ++n) {
    for (std::size_t i = 0; i < 3; ++i) {
      p[i].push_back(positions[n][i]);
      v[i].push_back(velocities[n][i]);
    }
  }
  integrate(p[0], p[1], p[2], v[0], v[1], v[2], dt);
  for (std::size_t n = 0; n < positions.size(); ++n) {
    const Vec3 moved{p[0][n], p[1][n], p[2][n]};
    RC_ASSERT(moved == positions[n] + velocities[n] * dt);
  }
}

}  // namespace
}  // namespace plumbline::conform::testing

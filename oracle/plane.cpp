#include "oracle/plane.hpp"

#include <algorithm>

#include "oracle/exact_plane.hpp"
#include "oracle/normal.hpp"
#include "oracle/path.hpp"

namespace plumbline::oracle::plane {
namespace {

Ruling<PlaneAnswer> no_plane(Clause clause, double scale) {
  return {.clause = clause, .scale = scale, .verbatim = true};
}

bool is_no_plane(const PlaneAnswer& plane) { return plane.normal == Point{} && plane.d == 0; }

Ruling<PlaneAnswer> at_unit_length(const Vector& normal, const Exact& d, Clause clause,
                                   double scale) {
  const double offset = per_length(d, normal);
  return {{unit(normal), offset}, clause, scale_of(scale, offset)};
}

double least_height(const ExactTriangle& corners) {
  const Vector normal = normal_of(corners);
  if (normal.is_zero()) return 0;
  const auto& [a, b, c] = corners;
  return root({squared(normal), std::max({squared(b - a), squared(c - b), squared(a - c)})});
}

/// How far a plane passes from the farthest corner of a triangle.
double distance_from(const PlaneAnswer& plane, const ExactTriangle& corners) {
  const ExactPlane exact(plane.normal, plane.d);
  if (exact.normal.is_zero()) return unbounded;
  return scale_of(exact.height_of(corners[0]), exact.height_of(corners[1]),
                  exact.height_of(corners[2]));
}

// The plane's level is linear along the path, so its values at t = 0 and t = 1 say everything.
Ruling<Answer> cross_plane(const Plane& plane, const Path& path, const Conventions& conventions) {
  const double scale = scale_of(path.scale, size_of(plane));
  const auto miss = [&](Clause clause) { return Ruling<Answer>{std::nullopt, clause, scale}; };
  const auto hit = [&](const Point& point) {
    return Ruling<Answer>{point, "PLANE-9", scale_of(scale, point)};
  };
  const ExactPlane exact(plane);
  const Segment& line = path.line;
  if (exact.normal.is_zero()) return miss("PLANE-10");
  const Exact at_start = exact.level_of(line.from);
  const Exact fall = at_start - exact.level_of(line.to());
  if (fall.sign() == 0) {
    if (at_start.sign() == 0 && conventions.plane_lying_in == InPlane::start) {
      return hit(to_point(line.from));
    }
    return miss(line.step.is_zero() ? "PLANE-10" : "PLANE-11");
  }
  const Exact least_sine = conventions.tolerances.plane_parallel;
  if (abs(fall) < conventions.plane_denominator ||
      squared(fall) < squared(least_sine) * squared(exact.normal) * squared(line.step)) {
    return miss("PLANE-12");
  }
  const Fraction t = fraction(at_start, fall);
  const Exact reach = conventions.plane_reach;
  if (!path.both_ways && t < Fraction{-reach}) return miss("PLANE-13");
  if (at_start.sign() == 0 && conventions.plane_start_on == Outcome::miss) return miss("PLANE-13");
  if (!path.is_ray && t > Fraction{reach + 1}) return miss("PLANE-14");
  return hit(line.point_at(t));
}

/// How far the input must move to bring n·v down to its cutoff, to first order; negative if it is
/// below.
double steepness(const ExactPlane& plane, const Path& path, const Conventions& conventions,
                 double scale) {
  const double lengths = length(plane.normal) * length(path.line.step);
  const double cutoff = std::max<double>(conventions.plane_denominator,
                                         conventions.tolerances.plane_parallel * lengths);
  const double surplus = to_double(abs(dot(plane.normal, path.line.step))) - cutoff;
  return surplus == 0 ? 0 : surplus / (path.sway(plane.normal, scale) + lengths / scale);
}

Deviations measure_crossing(const Plane& plane, const Path& path, const Claim<Answer>& claim) {
  const ExactPlane exact(plane);
  const Exact first = -claim.conventions.plane_reach;
  const Exact last = Exact(1) - first;
  // The exact hit can be far away, and that excuses nothing near the start.
  double scale = scale_of(path.scale, size_of(plane));
  if (!claim.given) {
    if (!claim.exact.answer) return {};
    const double start =
        path.both_ways ? unbounded : std::abs(exact.height_of(path.line.at(first)));
    const double end = path.is_ray ? unbounded : std::abs(exact.height_of(path.line.at(last)));
    const double steep = std::max(0.0, steepness(exact, path, claim.conventions, scale));
    return {wrong_decision(false, "PLANE-9", {units(std::min({start, end, steep}), scale)})};
  }

  const bool aimless = exact.normal.is_zero() || (path.is_ray && path.line.step.is_zero());
  if (aimless && !claim.exact.answer) return {wrong_decision(true, "PLANE-10", {unbounded})};
  const Vector place = place_of(*claim.given, path.line);
  // Turning a ray moves a distant hit in proportion, so the claimed one counts toward the scale.
  const double farthest = std::min<double>(magnitude(to_point(place)), 0x1p512);
  if (path.is_ray) scale = scale_of(scale, farthest);
  const double astray = std::max(std::abs(exact.height_of(place)),
                                 root(squared_distance(place, path.part(first, last, scale))));
  if (claim.exact.answer) {
    // A crossing that is behind the start, and within `plane_reach`, may be given at the start.
    const int leaving =
        exact.level_of(path.line.from).sign() * dot(exact.normal, path.line.step).sign();
    const double from_start =
        leaving > 0 && !path.both_ways ? length(place - path.line.from) : unbounded;
    return {off("PLANE-9", units(std::min(astray, from_start), scale))};
  }
  const double least = std::max(astray, -steepness(exact, path, claim.conventions, scale));
  return {wrong_decision(true, claim.exact.clause, {units(least, scale)})};
}

}  // namespace

Ruling<PlaneAnswer> from_points(const Vec3& a, const Vec3& b, const Vec3& c,
                                const Conventions& conventions) {
  // Twice the triangle's vector area, summed edge by edge, and the volume under it.
  const Vector first(a);
  const bool clockwise = conventions.plane_winding == Winding::clockwise;
  const Vector second(clockwise ? c : b);
  const Vector third(clockwise ? b : c);
  const Vector normal = cross(first, second) + cross(second, third) + cross(third, first);
  if (normal.is_zero()) return no_plane("PLANE-2", scale_of(a, b, c));
  return at_unit_length(normal, dot(first, cross(second, third)), "PLANE-1", scale_of(a, b, c));
}

Ruling<PlaneAnswer> normalized(const Plane& plane) {
  const ExactPlane exact(plane);
  if (exact.normal.is_zero()) return no_plane("PLANE-4", 0);
  return at_unit_length(exact.normal, exact.d, "PLANE-3", 0);
}

Ruling<PlaneAnswer> negated(const Plane& plane) {
  return {{-Point(plane.normal), -plane.d}, "PLANE-5", size_of(plane)};
}

Ruling<Distance> distance_to(const Plane& plane, const Vec3& point) {
  const double level = to_double(ExactPlane(plane).level_of(Vector(point)));
  return {level, "PLANE-6", scale_of(size_of(plane), point, level)};
}

Ruling<Point> project(const Plane& plane, const Vec3& point) {
  const ExactPlane exact(plane);
  const Vector start(point);
  const Point foot = to_point(start - exact.normal * exact.level_of(start));
  return {foot, "PLANE-8", scale_of(size_of(plane), point, foot)};
}

Ruling<Answer> intersects_ray(const Plane& plane, const Vec3& from, const Vec3& dir,
                              const Conventions& conventions) {
  return cross_plane(plane, Path::ray(from, dir).under(conventions), conventions);
}

Ruling<Answer> intersects_segment(const Plane& plane, const Vec3& begin, const Vec3& end,
                                  const Conventions& conventions) {
  return cross_plane(plane, Path::segment(begin, end), conventions);
}

Deviations measure_from_points(const Vec3& a, const Vec3& b, const Vec3& c,
                               const Claim<PlaneAnswer>& claim) {
  const ExactTriangle corners{Vector(a), Vector(b), Vector(c)};
  const double lever = least_height(corners);
  const double scale = claim.exact.scale;
  const bool collinear = is_no_plane(claim.exact.answer);
  if (is_no_plane(claim.given)) {
    if (collinear) return {};
    return {wrong_decision(false, "PLANE-1", {units(lever, scale)})};
  }
  const double astray =
      std::max(normal_error(claim.given.normal, claim.exact.answer.normal, lever, scale),
               units(distance_from(claim.given, corners), scale));
  return {collinear ? wrong_decision(true, "PLANE-2", {astray}) : off("PLANE-1", astray)};
}

Deviations measure_plane(const Claim<PlaneAnswer>& claim) {
  const PlaneAnswer& right = claim.exact.answer;
  if (is_no_plane(right) != is_no_plane(claim.given)) {
    return {wrong_decision(is_no_plane(right), claim.exact.clause, {unbounded})};
  }
  if (!is_finite(claim.given.normal)) return {off(claim.exact.clause, unbounded)};
  return {off(claim.exact.clause,
              std::max(units(magnitude(claim.given.normal - right.normal), length(right.normal)),
                       units(claim.given.d - right.d, std::abs(right.d))))};
}

// Moving the point by one length changes the level by up to |n|, and the projection by up to |n|².

Deviations measure_distance(const Plane& plane, const Vec3& point, const Claim<Distance>& claim) {
  const double right = claim.exact.answer.value;
  const double given = claim.given.value;
  const double scale = scale_of(length(Point(plane.normal)) * magnitude(point), plane.d, right);
  const double error = units(given - right, scale);
  if ((given <=> 0) != (right <=> 0)) return {wrong_choice("PLANE-7", {error})};
  return {off("PLANE-6", error)};
}

Deviations measure_project(const Plane& plane, const Vec3& point, const Claim<Point>& claim) {
  const double size = length(Point(plane.normal));
  const double scale =
      scale_of(point, size * size * magnitude(point), size * plane.d, claim.exact.answer);
  // The level's error is along the normal, so across that nothing grows with its length.
  const Point error = claim.given - claim.exact.answer;
  const double across = length(cross(error, unit(Vector(plane.normal))));
  return {off("PLANE-8", std::max(units(length(error), scale),
                                  units(across, scale_of(point, claim.exact.answer))))};
}

Deviations measure_ray(const Plane& plane, const Vec3& from, const Vec3& dir,
                       const Claim<Answer>& claim) {
  return measure_crossing(plane, Path::ray(from, dir).under(claim.conventions), claim);
}

Deviations measure_segment(const Plane& plane, const Vec3& begin, const Vec3& end,
                           const Claim<Answer>& claim) {
  return measure_crossing(plane, Path::segment(begin, end), claim);
}

}  // namespace plumbline::oracle::plane

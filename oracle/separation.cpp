#include "oracle/separation.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>

#include "oracle/clearance.hpp"
#include "oracle/span.hpp"

namespace plumbline::oracle::minkowski {
namespace {

using Nearest = Separation::Nearest;

/// The foot of the origin on a feature's span, if it is in the feature.
std::optional<Place> foot_of_origin(const Feature& feature, const Span& span) {
  if (feature.dimension == 0) return Place{feature};
  if (span.measure.sign() == 0) return std::nullopt;
  const Exact u = -dot(span.to_u(), span.origin);
  if (u.sign() < 0 || u > span.measure) return std::nullopt;
  if (feature.dimension == 1) return Place{feature, {u, span.measure}};
  const Exact v = -dot(span.to_v(), span.origin);
  if (v.sign() < 0 || (feature.is_triangle ? u + v : v) > span.measure) return std::nullopt;
  return Place{feature, {u, span.measure}, {v, span.measure}};
}

/// Whether the origin is beyond the plane of some face of a solid difference.
bool has_separating_axis(const Difference& difference) {
  const auto height = [&](const Patch& patch) { return difference.height_over(patch, {}); };
  const double bound = filter_bound * difference.size();
  const Patch& likeliest = *std::ranges::max_element(difference.patches(), {}, height);
  if (height(likeliest) < -bound) return false;
  const double radius = difference.a().radius() + difference.b().radius();
  if (difference.extent(likeliest.normal) - radius < -bound) return true;
  return std::ranges::any_of(difference.patches(), [&](const Patch& patch) {
    if (height(patch) < -bound) return false;
    const Span span(difference, Feature::of(patch, 0));
    return dot(span.normal, span.origin).sign() < 0 &&
           difference.is_farthest(patch.corners[0], span.normal);
  });
}

/// From inside a solid, the nearest point is the foot on the nearest face.
Nearest nearest_from_inside(const Difference& difference) {
  const double bound = filter_bound * difference.size();
  std::optional<Nearest> nearest;
  double distance = unbounded;
  const auto faces_away = [&](const Patch& patch) {
    return difference.height_over(patch, {}) <= bound;
  };
  for (const NearPatch& near : patches_near(difference, {}, faces_away)) {
    if (near.distance > distance + 2 * bound) break;
    const Feature face = Feature::of(*near.patch, 0);
    const Span span(difference, face);
    const Fraction level{squared(dot(span.normal, span.origin)), span.measure};
    if (nearest && level >= nearest->level) continue;
    const std::optional<Place> foot = foot_of_origin(face, span);
    if (!foot || !difference.is_farthest(face.origin, span.normal)) continue;
    nearest = {*foot, span.normal, level};
    distance = near.distance;
    if (level.numerator.sign() == 0) break;
  }
  if (!nearest) throw std::logic_error("the oracle found no nearest face");
  return *nearest;
}

/// From outside, or in a flat difference. A foot is the nearest point exactly if nothing is beyond
/// the plane through it that faces the origin, so doubles only choose which feature is tried first.
Nearest nearest_from_outside(const Difference& difference) {
  const auto faces_origin = [&](const Patch& patch) {
    return difference.height_over(patch, {}) >= -filter_bound * difference.size();
  };
  for (const NearPatch& near : patches_near(difference, {}, faces_origin)) {
    for (std::size_t n = 0; n < Feature::count_in(*near.patch); ++n) {
      const Feature feature = near.nth_feature(n);
      const Span span(difference, feature);
      const std::optional<Place> foot = foot_of_origin(feature, span);
      if (!foot) continue;
      const Vector axis = feature.dimension == 2
                              ? span.normal * -dot(span.normal, span.origin).sign()
                              : span.from_foot(span.origin * -1);
      if (axis.is_zero()) return {*foot, difference.flat_normal(), {0}};
      if (!difference.is_farthest(feature.origin, axis)) continue;
      const Exact level = dot(axis, span.origin);
      return {*foot, axis, {feature.dimension == 2 ? -squared(level) : level, span.measure}};
    }
  }
  throw std::logic_error("the oracle found no nearest feature");
}

}  // namespace

Separation::Separation(const Difference& difference)
    : difference_(difference),
      nearest_(difference.is_solid() && !has_separating_axis(difference)
                   ? nearest_from_inside(difference)
                   : nearest_from_outside(difference)) {
  Fraction& level = nearest_.level;
  level.denominator = level.denominator * squared(difference.denominator());
  const Exact radius = Exact(difference.a().radius()) + difference.b().radius();
  int sign = level.numerator.sign();
  if (sign >= 0 || radius.sign() == 0) {
    depth_ = sign * root({abs(level.numerator), level.denominator}) + to_double(radius);
    if (radius.sign() > 0) sign = 1;
  } else {
    const Clearance clearance({-level.numerator, level.denominator}, radius);
    depth_ = -clearance.gap();
    sign = clearance.meets(Touching::apart) ? 1 : clearance.meets() ? 0 : -1;
  }
  depth_ = sign * std::max(std::abs(depth_), std::numeric_limits<double>::min());
}

Point Separation::point_a(const Point& normal) const {
  return difference_.point_of_a(nearest_.place) - normal * difference_.a().radius();
}

Point Separation::point_b(const Point& normal) const {
  return difference_.point_of_b(nearest_.place) + normal * difference_.b().radius();
}

}  // namespace plumbline::oracle::minkowski

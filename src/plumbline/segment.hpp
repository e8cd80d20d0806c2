#pragma once

#include "plumbline/tolerances.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline {

/// A point on each of the segments p and q.
struct ClosestPoints {
  Vec3 on_p;
  Vec3 on_q;

  friend constexpr bool operator==(const ClosestPoints&, const ClosestPoints&) noexcept = default;
};

/// The point of the segment nearest to `point`; `s1` if the squared length is zero or below
/// `point_segment`. SEGMENT-1, SEGMENT-3.
Vec3 get_closest_point_to_segment(const Vec3& point, const Vec3& s1, const Vec3& s2,
                                  const Tolerances& tolerances = {}) noexcept;

/// The same, on the whole line through `s1` and `s2`. SEGMENT-2, SEGMENT-3.
Vec3 get_closest_point_to_segment_uncapped(const Vec3& point, const Vec3& s1, const Vec3& s2,
                                           const Tolerances& tolerances = {}) noexcept;

/// A truly closest pair, however short or nearly parallel the segments are. Either may be a point.
/// Of several closest pairs, the one nearest `p1`. SEGMENT-4 to SEGMENT-6.
ClosestPoints get_closest_points_between_segments(const Vec3& p1, const Vec3& p2, const Vec3& q1,
                                                  const Vec3& q2) noexcept;

}  // namespace plumbline

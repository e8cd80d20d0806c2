#pragma once

// spec/plane.md

#include <optional>

#include "oracle/answers.hpp"
#include "oracle/ruling.hpp"

namespace plumbline::oracle::plane {

using Answer = std::optional<Crossing>;

Ruling<PlaneAnswer> from_points(const Vec3& a, const Vec3& b, const Vec3& c,
                                const Conventions& conventions);
Ruling<PlaneAnswer> normalized(const Plane& plane);
Ruling<PlaneAnswer> negated(const Plane& plane);
Ruling<Distance> distance_to(const Plane& plane, const Vec3& point);
Ruling<Point> project(const Plane& plane, const Vec3& point);
Ruling<Answer> intersects_ray(const Plane& plane, const Vec3& from, const Vec3& dir,
                              const Conventions& conventions);
Ruling<Answer> intersects_segment(const Plane& plane, const Vec3& begin, const Vec3& end,
                                  const Conventions& conventions);

Deviations measure_from_points(const Vec3& a, const Vec3& b, const Vec3& c,
                               const Claim<PlaneAnswer>& claim);

/// For `normalized` and `negated`.
Deviations measure_plane(const Claim<PlaneAnswer>& claim);

Deviations measure_distance(const Plane& plane, const Vec3& point, const Claim<Distance>& claim);
Deviations measure_project(const Plane& plane, const Vec3& point, const Claim<Point>& claim);
Deviations measure_ray(const Plane& plane, const Vec3& from, const Vec3& dir,
                       const Claim<Answer>& claim);
Deviations measure_segment(const Plane& plane, const Vec3& begin, const Vec3& end,
                           const Claim<Answer>& claim);

}  // namespace plumbline::oracle::plane

#pragma once

// spec/triangle.md

#include <optional>
#include <tuple>

#include "oracle/answers.hpp"
#include "oracle/ruling.hpp"

namespace plumbline::oracle::triangle {

using Answer = std::optional<Crossing>;

Ruling<Answer> ray_intersects(const Vec3& from, const Vec3& dir, const Vec3& a, const Vec3& b,
                              const Vec3& c, const Conventions& conventions);
Ruling<Answer> segment_intersects(const Vec3& from, const Vec3& to, const Vec3& a, const Vec3& b,
                                  const Vec3& c, const Conventions& conventions);

Deviations measure_ray(const Vec3& from, const Vec3& dir, const Vec3& a, const Vec3& b,
                       const Vec3& c, const Claim<Answer>& claim);
Deviations measure_segment(const Vec3& from, const Vec3& to, const Vec3& a, const Vec3& b,
                           const Vec3& c, const Claim<Answer>& claim);

Ruling<Point> weights(const Vec3& point, const Vec3& a, const Vec3& b, const Vec3& c);
Deviations measure_weights(const Vec3& point, const Vec3& a, const Vec3& b, const Vec3& c,
                           const Claim<Point>& claim);

/// The five arguments of either query.
using Arguments = std::tuple<Vec3, Vec3, Vec3, Vec3, Vec3>;

/// The fault, if an engine that missed both triangles has broken LAW-2 and `owner` is hit.
std::optional<Deviation> ray_leak(const Arguments& owner, const Arguments& neighbour,
                                  const Conventions& conventions, double slack);
std::optional<Deviation> segment_leak(const Arguments& owner, const Arguments& neighbour,
                                      const Conventions& conventions, double slack);

}  // namespace plumbline::oracle::triangle

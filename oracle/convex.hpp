#pragma once

// spec/convex.md

#include <optional>
#include <vector>

#include "oracle/answers.hpp"
#include "oracle/ruling.hpp"

namespace plumbline::oracle::convex {

using Answer = std::optional<Entry>;

Ruling<Answer> segment_intersects(const Vec3& from, const Vec3& to,
                                  const std::vector<Plane>& planes, const Conventions& conventions);
Deviations measure_segment(const Vec3& from, const Vec3& to, const std::vector<Plane>& planes,
                           const Claim<Answer>& claim);

using Planes = std::vector<PlaneAnswer>;

Ruling<Planes> box_planes(const Vec3& extents);
Ruling<Planes> cylinder_planes(float radius, float height, int sides, Axis axis);
Ruling<Planes> capsule_planes(float radius, float height, int sides, int lats, Axis axis);
Deviations measure_planes(const Claim<Planes>& claim);

using Points = std::vector<Point>;

Ruling<Points> mesh_points(const std::vector<Plane>& planes, const Conventions& conventions);
Deviations measure_mesh_points(const std::vector<Plane>& planes, const Claim<Points>& claim);

}  // namespace plumbline::oracle::convex

#pragma once

// spec/convex.md

#include <vector>

#include "oracle/answers.hpp"
#include "oracle/cgal/objection.hpp"

namespace plumbline::oracle::cgal::convex {

using Planes = std::vector<PlaneAnswer>;

Objection segment_intersects(const Vec3& from, const Vec3& to, const std::vector<Plane>& planes,
                             const std::optional<Entry>& answer);
Objection mesh_points(const std::vector<Plane>& planes, const OrError<std::vector<Point>>& answer);

// convex_builders.cpp

Objection cylinder_planes(float radius, float height, int sides, Axis axis,
                          const OrError<Planes>& answer);
Objection capsule_planes(float radius, float height, int sides, int lats, Axis axis,
                         const OrError<Planes>& answer);

}  // namespace plumbline::oracle::cgal::convex

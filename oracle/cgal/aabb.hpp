#pragma once

// spec/aabb.md

#include "plumbline/aabb.hpp"
#include "plumbline/plane.hpp"

namespace plumbline::oracle::cgal::aabb {

bool encloses(const Aabb& box, const Aabb& with);
bool intersects(const Aabb& box, const Aabb& with);
bool intersects_plane(const Aabb& box, const Plane& plane);
bool intersects_segment(const Aabb& box, const Vec3& from, const Vec3& to);

}  // namespace plumbline::oracle::cgal::aabb

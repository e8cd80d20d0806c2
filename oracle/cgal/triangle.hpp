#pragma once

// spec/triangle.md

#include "oracle/answers.hpp"
#include "oracle/cgal/objection.hpp"

namespace plumbline::oracle::cgal::triangle {

Objection ray_intersects(const Vec3& from, const Vec3& dir, const Vec3& a, const Vec3& b,
                         const Vec3& c, const std::optional<Crossing>& answer);
Objection segment_intersects(const Vec3& from, const Vec3& to, const Vec3& a, const Vec3& b,
                             const Vec3& c, const std::optional<Crossing>& answer);
Objection barycentric_coords(const Vec3& point, const Vec3& a, const Vec3& b, const Vec3& c,
                             const Point& answer);

}  // namespace plumbline::oracle::cgal::triangle

#pragma once

// spec/transform.md

#include "oracle/cgal/objection.hpp"
#include "oracle/transform.hpp"

namespace plumbline::oracle::cgal::transform {

using oracle::transform::Answer;

Objection from_trs(const Vec3& position, const Vec3& rotation, const Vec3& scale,
                   const Answer& answer);
Objection to_global(const Transform& transform, const Vec3& point, const Point& answer);
Objection to_local(const Transform& transform, const Vec3& point,
                   const std::optional<Point>& answer);
Objection try_transform_normal(const Basis& basis, const Vec3& normal,
                               const std::optional<Point>& answer);

}  // namespace plumbline::oracle::cgal::transform

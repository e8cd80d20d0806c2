#pragma once

// spec/sphere.md

#include "oracle/answers.hpp"
#include "oracle/cgal/objection.hpp"

namespace plumbline::oracle::cgal::sphere {

Objection segment_intersects(const Vec3& from, const Vec3& to, const Vec3& center, float radius,
                             const std::optional<Entry>& answer);

}  // namespace plumbline::oracle::cgal::sphere

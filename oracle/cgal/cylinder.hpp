#pragma once

// spec/cylinder.md

#include "oracle/answers.hpp"
#include "oracle/cgal/objection.hpp"

namespace plumbline::oracle::cgal::cylinder {

Objection segment_intersects(const Vec3& from, const Vec3& to, float height, float radius,
                             const std::optional<Entry>& answer);

}  // namespace plumbline::oracle::cgal::cylinder

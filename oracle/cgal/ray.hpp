#pragma once

// spec/ray.md

#include "oracle/cgal/objection.hpp"
#include "oracle/cgal/polytopes.hpp"
#include "oracle/ray.hpp"

namespace plumbline::oracle::cgal::ray {

using oracle::ray::Answer;
using oracle::ray::Target;

Objection first_point(const Polytopes& polytopes, const Vec3& from, const Vec3& dir,
                      const Target& shape, float max_t, const Answer& answer);

}  // namespace plumbline::oracle::cgal::ray

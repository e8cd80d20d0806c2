#pragma once

// spec/cast.md

#include "oracle/cast.hpp"
#include "oracle/cgal/objection.hpp"
#include "oracle/cgal/polytopes.hpp"

namespace plumbline::oracle::cgal::cast {

using oracle::cast::Answer;

Objection first_impact(const Polytopes& polytopes, const Shape& a, const Shape& b,
                       const Vec3& motion, const Answer& answer);

}  // namespace plumbline::oracle::cgal::cast

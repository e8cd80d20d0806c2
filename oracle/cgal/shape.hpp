#pragma once

// spec/shape.md

#include "oracle/cgal/objection.hpp"
#include "oracle/cgal/polytopes.hpp"
#include "oracle/shape.hpp"

namespace plumbline::oracle::cgal::shape {

Objection closest(const Polytopes& polytopes, const Vec3& point, const Shape& shape,
                  const Point& answer);

}  // namespace plumbline::oracle::cgal::shape

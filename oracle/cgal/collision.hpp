#pragma once

// spec/collision.md

#include "oracle/cgal/objection.hpp"
#include "oracle/cgal/polytopes.hpp"
#include "oracle/collision.hpp"

namespace plumbline::oracle::cgal::collision {

using oracle::collision::DistanceAnswer;
using oracle::collision::PenetrationAnswer;

bool overlap(const Polytopes& polytopes, const Shape& a, const Shape& b);
Objection distance(const Polytopes& polytopes, const Shape& a, const Shape& b,
                   const DistanceAnswer& answer);
Objection penetration(const Polytopes& polytopes, const Shape& a, const Shape& b,
                      const PenetrationAnswer& answer);

}  // namespace plumbline::oracle::cgal::collision

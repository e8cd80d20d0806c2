#pragma once

// spec/hull.md

#include "oracle/cgal/objection.hpp"
#include "oracle/cgal/polytopes.hpp"
#include "oracle/hull_build.hpp"

namespace plumbline::oracle::cgal::hull_build {

using oracle::hull_build::Answer;

Objection build(const Polytopes& polytopes, const std::vector<Vec3>& points, const Answer& answer);

}  // namespace plumbline::oracle::cgal::hull_build

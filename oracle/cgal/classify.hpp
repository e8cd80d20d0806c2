#pragma once

// spec/classify.md

#include "oracle/cgal/polytopes.hpp"
#include "oracle/classify.hpp"

namespace plumbline::oracle::cgal::classify {

using oracle::classify::Subject;
using oracle::classify::Volume;

Containment containment(const Polytopes& polytopes, const Volume& a, const Subject& b);

}  // namespace plumbline::oracle::cgal::classify

#pragma once

// spec/enclosure.md

#include <vector>

#include "oracle/answers.hpp"
#include "oracle/cgal/objection.hpp"
#include "oracle/cgal/polytopes.hpp"
#include "plumbline/bounds.hpp"
#include "plumbline/sphere.hpp"
#include "plumbline/transform.hpp"

namespace plumbline::oracle::cgal::enclosure {

// A sphere is the smallest, in doubles. A bounds is rounded outward, as ENCLOSURE-7 says.

Objection merge(const Sphere& a, const Sphere& b, const SphereAnswer& answer);
Objection sphere_from_points(const Polytopes& polytopes, const std::vector<Vec3>& points,
                             const OrError<SphereAnswer>& answer);
Objection sphere_transformed(const Sphere& sphere, const Transform& transform,
                             const SphereAnswer& answer);
Objection bounds_from_points(const std::vector<Vec3>& points, const OrError<CornerBox>& answer);
Objection bounds_transformed(const Bounds& box, const Transform& transform,
                             const CornerBox& answer);

}  // namespace plumbline::oracle::cgal::enclosure

#pragma once

// spec/enclosure.md

#include <vector>

#include "oracle/answers.hpp"
#include "oracle/ruling.hpp"
#include "plumbline/transform.hpp"

namespace plumbline::oracle::enclosure {

// Spheres: enclosure.cpp. The exact answer is not rounded.

Ruling<SphereAnswer> merge(const Sphere& a, const Sphere& b);
Ruling<SphereAnswer> sphere_from_points(const std::vector<Vec3>& points);
Ruling<SphereAnswer> sphere_transformed(const Sphere& sphere, const Transform& transform);

Deviations measure_merge(const Sphere& a, const Sphere& b, const Claim<SphereAnswer>& claim);
Deviations measure_sphere_from_points(const std::vector<Vec3>& points,
                                      const Claim<SphereAnswer>& claim);
Deviations measure_sphere_transformed(const Sphere& sphere, const Transform& transform,
                                      const Claim<SphereAnswer>& claim);

// An answer's error as a share of what the library may have (ENCLOSURE-8).

double merge_promise(const Sphere& a, const Sphere& b, const Claim<SphereAnswer>& claim);
double sphere_from_points_promise(const std::vector<Vec3>& points,
                                  const Claim<SphereAnswer>& claim);
double sphere_transformed_promise(const Sphere& sphere, const Transform& transform,
                                  const Claim<SphereAnswer>& claim);

// Bounds: enclosure_bounds.cpp. The exact answer is rounded outward, and is the library's
// (ENCLOSURE-7).

Ruling<CornerBox> bounds_from_points(const std::vector<Vec3>& points);
Ruling<CornerBox> bounds_transformed(const Bounds& box, const Transform& transform);

Deviations measure_bounds_from_points(const Claim<CornerBox>& claim);
Deviations measure_bounds_transformed(const Bounds& box, const Transform& transform,
                                      const Claim<CornerBox>& claim);

}  // namespace plumbline::oracle::enclosure

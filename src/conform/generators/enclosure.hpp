#pragma once

// The cases of spec/enclosure.md.

#include <cstddef>
#include <tuple>
#include <vector>

#include "conform/generators/draw.hpp"
#include "plumbline/bounds.hpp"
#include "plumbline/sphere.hpp"
#include "plumbline/transform.hpp"

namespace plumbline::conform::generate {

std::tuple<Sphere, Sphere> spheres_to_merge(Draw& draw);
std::tuple<std::vector<Vec3>> points_to_enclose(Draw& draw);

/// The last is outside both the box and the sphere around the others.
std::tuple<std::vector<Vec3>> many_points_to_enclose(Draw& draw, std::size_t count);

std::tuple<Sphere, Transform> sphere_and_transform(Draw& draw);
std::tuple<Bounds, Transform> bounds_and_transform(Draw& draw);

}  // namespace plumbline::conform::generate

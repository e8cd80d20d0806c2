#pragma once

#include <tuple>

#include "conform/generators/draw.hpp"
#include "plumbline/bounds.hpp"
#include "plumbline/sphere.hpp"

namespace plumbline::conform::generate {

std::tuple<Sphere, Sphere> two_spheres(Draw& draw);
std::tuple<Sphere, Bounds> sphere_and_bounds(Draw& draw);

}  // namespace plumbline::conform::generate

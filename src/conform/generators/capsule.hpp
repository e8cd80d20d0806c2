#pragma once

#include <tuple>

#include "conform/generators/draw.hpp"
#include "plumbline/capsule.hpp"

namespace plumbline::conform::generate {

std::tuple<Capsule> one_capsule(Draw& draw);
std::tuple<Capsule, Vec3> capsule_and_point(Draw& draw);
std::tuple<Capsule, Sphere> capsule_and_sphere(Draw& draw);
std::tuple<Capsule, Capsule> two_capsules(Draw& draw);
std::tuple<Capsule, Capsule> two_similar_capsules(Draw& draw);

/// A centre, an axis, a height and a radius.
std::tuple<Vec3, Vec3, float, float> capsule_settings(Draw& draw);

}  // namespace plumbline::conform::generate

#pragma once

// The laws that planted_test.cpp tries on wrong functions. Each is defined with its kind.

#include <functional>

#include "conform/generators/random.hpp"
#include "conform/operations/case.hpp"
#include "plumbline/plumbline.hpp"

namespace plumbline::conform::testing {

void is_exact(const Case& request);
void commutes_with_scaling(const Case& request, Random& random);
void commutes_with_changing_axes(const Case& request, Random& random);

void overlap_is_symmetric(const std::function<bool(const Capsule&, const Capsule&)>& overlaps);
void merge_encloses_both(const std::function<Aabb(const Aabb&, const Aabb&)>& merge);
void distance_reaches_the_closest_point(
    const std::function<float(const Capsule&, const Vec3&)>& distance);

}  // namespace plumbline::conform::testing

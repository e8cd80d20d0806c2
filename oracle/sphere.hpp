#pragma once

// spec/sphere.md

#include <optional>

#include "oracle/answers.hpp"
#include "oracle/ruling.hpp"

namespace plumbline::oracle::sphere {

using Answer = std::optional<Entry>;

Ruling<Answer> segment_intersects(const Vec3& from, const Vec3& to, const Vec3& center,
                                  float radius, const Conventions& conventions);

Deviations measure_segment(const Vec3& from, const Vec3& to, const Vec3& center, float radius,
                           const Claim<Answer>& claim);

}  // namespace plumbline::oracle::sphere

#pragma once

// spec/cylinder.md

#include <optional>

#include "oracle/answers.hpp"
#include "oracle/ruling.hpp"

namespace plumbline::oracle::cylinder {

using Answer = std::optional<Entry>;

Ruling<Answer> segment_intersects(const Vec3& from, const Vec3& to, float height, float radius,
                                  const Conventions& conventions);

Deviations measure_segment(const Vec3& from, const Vec3& to, float height, float radius,
                           const Claim<Answer>& claim);

}  // namespace plumbline::oracle::cylinder

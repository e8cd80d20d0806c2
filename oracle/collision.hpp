#pragma once

// spec/collision.md

#include <optional>

#include "oracle/shape.hpp"

namespace plumbline::oracle::collision {

struct DistanceAnswer {
  Distance distance;
  std::optional<Point> point_a{};
  std::optional<Point> point_b{};
};

struct PenetrationAnswer {
  bool hit = false;
  std::optional<Point> normal{};
  std::optional<Distance> depth{};
  std::optional<Point> point_a{};
  std::optional<Point> point_b{};
};

Ruling<bool> overlap(const Shape& a, const Shape& b, const Conventions& conventions);
Ruling<DistanceAnswer> distance(const Shape& a, const Shape& b, const Conventions& conventions);
Ruling<PenetrationAnswer> penetration(const Shape& a, const Shape& b,
                                      const Conventions& conventions);

Deviations measure_overlap(const Shape& a, const Shape& b, const Claim<bool>& claim);
Deviations measure_distance(const Shape& a, const Shape& b, const Claim<DistanceAnswer>& claim);
Deviations measure_penetration(const Shape& a, const Shape& b,
                               const Claim<PenetrationAnswer>& claim);

// An answer's error as a share of what the library may have (COLLISION-10).

double distance_promise(const Shape& a, const Shape& b, const Claim<DistanceAnswer>& claim);
double penetration_promise(const Shape& a, const Shape& b, const Claim<PenetrationAnswer>& claim);

}  // namespace plumbline::oracle::collision

#pragma once

// spec/shape.md

#include <variant>
#include <vector>

#include "oracle/answers.hpp"
#include "oracle/ruling.hpp"
#include "plumbline/box.hpp"
#include "plumbline/capsule.hpp"
#include "plumbline/sphere.hpp"
#include "plumbline/triangle.hpp"

namespace plumbline::oracle {

/// A hull as the wire has it, with nothing prepared.
struct HullPoints {
  std::vector<Vec3> points;
  Vec3 position{};
  Quat rotation{};
};

/// In the order of the operations' names.
using Shape = std::variant<Sphere, Capsule, Box, Triangle, HullPoints>;

namespace shape {

Ruling<Point> closest(const Vec3& point, const Shape& shape, const Conventions& conventions);
Deviations measure_closest(const Vec3& point, const Shape& shape, const Claim<Point>& claim);

}  // namespace shape
}  // namespace plumbline::oracle

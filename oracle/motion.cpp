#include "oracle/motion.hpp"

#include "oracle/binary32.hpp"
#include "oracle/corners.hpp"

namespace plumbline::oracle::motion {

Ruling<std::vector<Point>> integrate(const std::vector<Vec3>& positions,
                                     const std::vector<Vec3>& velocities, float dt) {
  if (positions.size() != velocities.size()) {
    throw Refusal{.clause = "MOTION-2", .binds_other_engines = false};
  }
  Ruling<std::vector<Point>> ruling{.clause = "MOTION-1"};
  ruling.answer.reserve(positions.size());
  for (std::size_t n = 0; n < positions.size(); ++n) {
    const Vec3 moved = on_each_axis([&](std::size_t i) {
      return rounded_sum(positions[n][i], rounded_product(velocities[n][i], dt));
    });
    ruling.answer.emplace_back(moved);
    ruling.scale = scale_of(ruling.scale, positions[n], moved, Point(velocities[n]) * dt);
  }
  return ruling;
}

}  // namespace plumbline::oracle::motion

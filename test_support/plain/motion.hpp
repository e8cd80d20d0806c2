#pragma once

#include "test_support/plain/shapes.hpp"

namespace plumbline::plain::motion {

/// Euler's step.
template <class R, class M = Unmutated>
std::vector<Vec<R>> integrate(std::vector<Vec<R>> positions, const std::vector<Vec<R>>& velocities,
                              R dt) {
  require(positions.size() == velocities.size(), "the lists differ in length");
  if (mutant<M, "time only runs forward">() && dt <= 0) return positions;
  const std::size_t count = positions.size();
  for (std::size_t n = 0; n < (mutant<M, "no tail after groups of four">() ? count / 4 * 4 : count);
       ++n) {
    positions[n] = positions[n] + velocities[n] * dt;
  }
  return positions;
}

}  // namespace plumbline::plain::motion

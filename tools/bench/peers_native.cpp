#include "tools/bench/peers.hpp"

namespace plumbline::bench {
namespace {

void advance(float* __restrict px, float* __restrict py, float* __restrict pz, const float* vx,
             const float* vy, const float* vz, std::size_t count, float dt) {
  for (std::size_t i = 0; i < count; ++i) {
    px[i] += vx[i] * dt;
    py[i] += vy[i] * dt;
    pz[i] += vz[i] * dt;
  }
}

void advance(float* __restrict positions, const float* velocities, std::size_t count, float dt) {
  for (std::size_t i = 0; i < count; ++i) positions[i] += velocities[i] * dt;
}

}  // namespace

void by_native::one_loop(Positions px, Positions py, Positions pz, Velocities vx, Velocities vy,
                         Velocities vz, float dt) {
  advance(px.data(), py.data(), pz.data(), vx.data(), vy.data(), vz.data(), px.size(), dt);
}

void by_native::three_loops(Positions px, Positions py, Positions pz, Velocities vx, Velocities vy,
                            Velocities vz, float dt) {
  advance(px.data(), vx.data(), px.size(), dt);
  advance(py.data(), vy.data(), px.size(), dt);
  advance(pz.data(), vz.data(), px.size(), dt);
}

}  // namespace plumbline::bench

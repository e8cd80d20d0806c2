#include "conform/generators/random.hpp"

#include <algorithm>
#include <cmath>

namespace plumbline::conform {
namespace {

/// 2^64 over the golden ratio: odd, so that adding it visits every state.
constexpr std::uint64_t stride = 0x9e3779b97f4a7c15;

/// The finalizer of SplitMix64 (Steele, Lea and Flood, 2014).
std::uint64_t scramble(std::uint64_t word) {
  word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9;
  word = (word ^ (word >> 27)) * 0x94d049bb133111eb;
  return word ^ (word >> 31);
}

}  // namespace

std::uint64_t mix(std::uint64_t state, std::uint64_t word) {
  return scramble(scramble(state + stride) ^ word);
}

std::uint64_t Random::next(std::size_t bytes) {
  state_ += stride;
  std::uint64_t word = scramble(state_);
  const std::size_t scripted = std::min(bytes, script_.size());
  for (std::size_t i = scripted; i > 0; --i) {
    word = (word >> 8) | (std::uint64_t{script_[i - 1]} << 56);
  }
  script_ = script_.subspan(scripted);
  return word;
}

std::size_t Random::index(std::size_t count) {
  const std::uint64_t high = next(count <= 64 ? 1 : 3) >> 32;
  return static_cast<std::size_t>((high * count) >> 32);
}

int Random::integer(int low, int high) {
  return low + static_cast<int>(index(static_cast<std::size_t>(high - low) + 1));
}

double Random::real(double low, double high) {
  return low + (high - low) * (static_cast<double>(next(3) >> 11) * 0x1p-53);
}

double Random::spread(int low, int high) {
  const int exponent = integer(low, high - 1);
  return std::ldexp(real(1, 2), exponent);
}

}  // namespace plumbline::conform

#pragma once

// The pairs of convex shapes that pairs_bench times, and the engines that answer them.

#include <array>
#include <cstddef>
#include <variant>
#include <vector>

#include "plumbline/plumbline.hpp"
#include "tools/bench/answers.hpp"

namespace plumbline::bench {

enum class PairKind { box_box, capsule_box, capsule_triangle, hull16, hull64 };
enum class PairQuery { overlap, distance, penetration, cast };

enum class Layout {
  ordinary,  ///< Turned and placed at random.
  resting,   ///< Exactly touching on a level top, on a grid. Half are turned about the vertical.
  ramp,      ///< The same on a slope of 4 in 3.
  landing,   ///< For a cast: falls into resting contact.
};

using Solid = std::variant<Box, Capsule, Triangle, Hull>;

struct PairCase {
  Solid a;
  Solid b;
  Vec3 motion;
};

using PairCases = std::vector<PairCase>;

/// With the dozens of branches that each takes, too many for a branch predictor to learn.
inline constexpr std::size_t pair_count = 4096;

/// Ordinary pairs are apart for a distance, and overlap for a penetration. Half of them hit for an
/// overlap, and for a cast, which starts apart.
PairCases pairs_of(PairKind kind, PairQuery query, Layout layout);

// The cases must outlive the answers.

Answers jolt_shapes(const PairCases& cases, PairQuery query);
Answers jolt_gjk(const PairCases& cases, PairQuery query);
Answers bullet_pairs(const PairCases& cases, PairQuery query);
Answers fcl_pairs(const PairCases& cases, PairQuery query);

}  // namespace plumbline::bench

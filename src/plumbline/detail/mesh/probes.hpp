#pragma once

// The tests of a node's boxes, in binary32. Neither can dismiss a box that it should not, at any
// magnitude. Both proofs rest on one fact: rounding never reverses the order of two numbers, even
// where it overflows or underflows.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include "plumbline/detail/mesh/tree.hpp"
#include "plumbline/detail/solver/vector.hpp"

namespace plumbline::detail::mesh {

/// A box that moves along a line. That of a ray is a point, and that of an overlap does not move.
/// A key is the time of entry, times the greatest of the speeds along the axes.
///
/// On each axis the box enters a slab at d·k, and leaves it at d'·k. Here d and d' are differences
/// of two coordinates, and k >= 1 is that greatest speed over the speed on the axis.
///
/// 1. A difference is rounded by a factor within u of 1. So is k, and it is first made smaller for
///    an entry, and larger for an exit, by `time_margin`. So before its last rounding, a positive
///    entry is at most the true one, and a positive exit is at least the true one. Each has the
///    true sign.
/// 2. If the boxes meet, no true entry is after a true exit. By 1, and by the fact above, the same
///    holds for the computed ones.
/// 3. If d overflows, the true entry is so large that every later exit overflows too, since k >= 1.
/// 4. Where k is too large for binary32, an entry takes a smaller k, and an exit takes infinity. A
///    product of 0 and infinity is NaN, which `lesser` and `greater` pass over. That keeps the box.
class SweptBox {
 public:
  /// Two roundings to binary32, and a few to double. Filter bound:
  static constexpr double time_margin = 3 * double{float_roundoff};

  SweptBox(const Bounds& start, const solver::Vector& motion) noexcept
      : speed_(std::max({std::abs(motion.x), std::abs(motion.y), std::abs(motion.z)})),
        axes_{along(start.min.x, start.max.x, motion.x), along(start.min.y, start.max.y, motion.y),
              along(start.min.z, start.max.z, motion.z)} {}

  /// The limit that keeps all that is met by the time `t`, which may be infinite.
  float limit_at(double t) const noexcept {
    return speed_ == 0 ? 0 : static_cast<float>(t * speed_ * (1 + time_margin));
  }

  /// Returns a bit for each child that is met within the limit.
  unsigned test(const Node& node, float limit, Node::Lanes& keys) const noexcept {
    unsigned within = 0;
    for (std::size_t i = 0; i < quads_per_node; ++i) {
      Quad enters{};
      Quad leaves = Quad{} + limit;
      for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto& [near_side, front, back, entry_pace, exit_pace] = axes_[axis];
        enters = greater((node.planes[axis][near_side][i] - front) * entry_pace, enters);
        leaves = lesser((node.planes[axis][1 - near_side][i] - back) * exit_pace, leaves);
      }
      keys[i] = enters;
      within |= bits_of(enters <= leaves) << 4 * i;
    }
    return within;
  }

 private:
  struct Along {
    std::size_t near_side;  ///< Of a node's box: 0 for its low plane, and 1 for its high one.
    Quad front;             ///< Of the moving box.
    Quad back;
    Quad entry_pace;  ///< k, with the sign of the motion.
    Quad exit_pace;
  };

  Along along(float low, float high, double rate) const noexcept {
    constexpr double greatest_pace = 0x1p127;
    const double pace = rate == 0 ? HUGE_VAL : speed_ / std::abs(rate);
    const Quad entry =
        Quad{} + static_cast<float>(std::min(pace * (1 - time_margin), greatest_pace));
    const Quad exit = Quad{} + static_cast<float>(pace * (1 + time_margin));
    if (rate < 0) return {1, Quad{} + low, Quad{} + high, -entry, -exit};
    return {0, Quad{} + high, Quad{} + low, entry, exit};
  }

  double speed_;
  std::array<Along, 3> axes_;
};

/// A box that stays where it is. A key is the squared distance from it.
///
/// Each term of a key is rounded 5 times, if a difference counts twice in its square. A square that
/// underflows gains at most 2^-150. A key overflows only where the true one nearly does, and then
/// so does the limit.
class NearBox {
 public:
  /// Those roundings, and the limit's own. Filter bound:
  static constexpr double square_margin = 7 * double{float_roundoff};

  explicit NearBox(const Bounds& box) noexcept : box_(box) {}

  /// The limit that keeps all that is within `distance`, which may be infinite.
  static float limit_at(double distance) noexcept {
    constexpr double underflow = 0x1p-147;
    return static_cast<float>(distance * distance * (1 + square_margin) + underflow);
  }

  unsigned test(const Node& node, float limit, Node::Lanes& keys) const noexcept {
    unsigned within = 0;
    for (std::size_t i = 0; i < quads_per_node; ++i) {
      Quad square{};
      for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto& [low, high] = node.planes[axis];
        const Quad gap =
            greater(low[i] - box_.max[axis], greater(box_.min[axis] - high[i], Quad{}));
        square += gap * gap;
      }
      keys[i] = square;
      within |= bits_of(square <= limit) << 4 * i;
    }
    return within;
  }

 private:
  Bounds box_;
};

}  // namespace plumbline::detail::mesh

#include "conform/generators/zeros.hpp"

#include <algorithm>
#include <vector>

#include "conform/generators/draw.hpp"
#include "conform/operations/anatomy.hpp"
#include "conform/operations/frustum_matrix.hpp"

namespace plumbline::conform {
namespace {

/// Draws before a case with no zero is given up on. The rarest zero, a capsule builder's height,
/// comes in about one draw of five.
constexpr int most_draws_for_a_zero = 200;

/// Few shapes have a length of zero even in `degenerate`, so half of those cases get so many draws
/// to come by one.
constexpr int most_draws_for_a_zero_length = 8;

bool lacks_zero_length(Value& args, const WireType& type) {
  const Anatomy parts(args, type);
  return !parts.lengths.empty() &&
         std::ranges::none_of(parts.lengths, [](const double* length) { return *length == 0; });
}

Value drawn_in(Family base, const Generator& generator, const WireType& type, Random& random) {
  int draws = base == Family::degenerate && random.one_in(2) ? most_draws_for_a_zero_length : 1;
  for (;;) {
    Draw draw(base, random);
    Value args = generator.draw(draw);
    if (--draws == 0 || !lacks_zero_length(args, type)) return args;
  }
}

void move_origin(const Anatomy& parts, const Point& origin) {
  for (Point* position : parts.positions) *position = rounded(*position - origin);
  for (const auto& [d, normal] : parts.offsets) *d = rounded(*d - dot(normal, origin));
}

/// Each coordinate that equals the chosen one becomes zero with it. So a segment that is parallel
/// to a face can run from +0 to -0, which is the only way for its difference to be -0.
void move_origin_to_a_position(const Anatomy& parts, Random& random) {
  Point origin = *parts.positions[random.index(parts.positions.size())];
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (random.one_in(3)) origin[axis] = 0;
  }
  move_origin(parts, origin);
}

void move_origin_to_a_plane(const Anatomy& parts, Random& random) {
  const auto& [d, normal] = parts.offsets[random.index(parts.offsets.size())];
  if (normal == Point{}) return;
  move_origin(parts, normal * (*d / dot(normal, normal)));
  *d = 0;
}

/// A lattice has zeros in its directions, and `degenerate` in each length that may be zero. Moving
/// the origin adds them to positions and offsets, and unlike a blind change keeps the figure.
Value rich_in_zeros(const Generator& generator, const WireType& type, Random& random) {
  const Family base =
      random.pick({Family::decimal, Family::decimal, Family::boundary, Family::degenerate});
  Value args = drawn_in(base, generator, type, random);
  change_with_matrices(args, type, [&](Value& numbers, const WireType& their_type) {
    const Anatomy parts(numbers, their_type);
    // That move rounds, which would spoil the exact contacts of the other two.
    if (base == Family::decimal && !parts.offsets.empty() && random.one_in(2)) {
      move_origin_to_a_plane(parts, random);
    } else if (!parts.positions.empty() && !random.one_in(4)) {
      move_origin_to_a_position(parts, random);
    }
  });
  return args;
}

/// Gives each zero either sign, and one of them the minus. False if there is none.
bool sign_zeros(Value& args, Random& random) {
  std::vector<double*> zeros;
  for_each_real(args, [&zeros](double& real) {
    if (real == 0) zeros.push_back(&real);
  });
  if (zeros.empty()) return false;
  for (double* zero : zeros) *zero = random.pick({0.0, -0.0});
  *zeros[random.index(zeros.size())] = -0.0;
  return true;
}

}  // namespace

Value with_signed_zeros(const Generator& generator, const WireType& type, Random& random) {
  for (int draws = 1;; ++draws) {
    Value args = rich_in_zeros(generator, type, random);
    if (!all_finite(args)) continue;
    if (sign_zeros(args, random) || draws >= most_draws_for_a_zero) return args;
  }
}

}  // namespace plumbline::conform

#include "conform/generators/drawing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <string>

#include "conform/generators/draw.hpp"
#include "conform/generators/large.hpp"
#include "conform/generators/many.hpp"
#include "conform/generators/zeros.hpp"
#include "conform/operations/anatomy.hpp"
#include "conform/operations/frustum_matrix.hpp"

namespace plumbline::conform {
namespace {

/// Cases of one generator in one family, at each level.
constexpr std::array<std::size_t, 3> level_sizes{100, 500, 30'000};

/// The same in `many`, where a case has as many numbers as dozens of others.
constexpr std::array<std::size_t, 3> long_level_sizes{12, 60, 1'200};

/// The same for a generator that only adds to `ordinary`. A solver fails on about one tidy case in
/// a hundred, so even the quick level needs hundreds.
constexpr std::array<std::size_t, 3> more_ordinary_sizes{400, 600, 5'000};

/// Calls `change` on one real, or on about a third of them.
template <class Change>
void change_some(Value& args, Random& random, Change change) {
  std::size_t count = 0;
  for_each_real(args, [&count](double&) { ++count; });
  if (count == 0) return;
  const std::size_t chosen = random.index(count);
  const bool others_too = random.one_in(2);
  std::size_t index = 0;
  for_each_real(args, [&](double& real) {
    if (index++ == chosen || (others_too && random.one_in(3))) real = rounded(change(real));
  });
}

/// Moves a case off its boundary: mostly by a few steps, and sometimes by enough to pass the slack.
/// A zero moves by steps of the case's largest number, since subnormals belong to `extreme`.
void nudge(Value& args, Random& random) {
  const double largest = largest_real(args);
  const double steps = random.one_in(3) ? std::floor(random.spread(2, 15)) : random.integer(1, 4);
  change_some(args, random, [&](double real) {
    const double size = real != 0 ? real : largest != 0 ? largest : 1;
    if (!std::isfinite(size)) return real;
    return real + random.sign() * std::ldexp(steps, std::max(std::ilogb(size), -126) - 23);
  });
}

/// Engines take a quaternion to have unit length, so in `near` a nudge may only turn it.
void restore_unit_quaternions(Value& args, const WireType& type) {
  for (const Anatomy::Quaternion& q : Anatomy(args, type).quaternions) {
    const double norm = q.norm();
    for (double* number : q.numbers) *number = norm > 0 ? rounded(*number / norm) : 0;
  }
}

/// Gives some numbers an exponent that has nothing to do with the others'.
void scatter(Value& args, Random& random, bool non_finite_too) {
  using Limits = std::numeric_limits<float>;
  change_some(args, random, [&](double real) -> double {
    if (non_finite_too && random.one_in(2)) {
      return random.pick({Limits::quiet_NaN(), Limits::infinity(), -Limits::infinity()});
    }
    const double size = random.one_in(4)
                            ? random.pick({Limits::denorm_min(), Limits::min(), Limits::max()})
                            : random.spread(-149, 128);
    return std::copysign(size, std::isnan(real) ? 1 : real);
  });
}

bool keeps(const Generator& generator, const Value& args) {
  if (!all_finite(args)) return generator.draws_non_finite;
  return !generator.keeps || generator.keeps(args);
}

/// A case of `large` or `zeros`. Generators know nothing of those: each is made from another
/// family's cases, by what their numbers mean.
Value reworked(const Drawing& drawing, Random& random) {
  const Generator& generator = drawing.generator();
  const WireType& type = drawing.operation->arguments;
  for (;;) {
    Value args;
    if (drawing.family == Family::zeros) {
      args = with_signed_zeros(generator, type, random);
    } else {
      Draw draw(Family::ordinary, random);
      args = generator.draw(draw);
      if (!enlarge(args, type, random)) continue;
    }
    if (keeps(generator, args)) return args;
  }
}

}  // namespace

int Drawing::edition() const { return std::max(generator().edition, edition_of(family)); }

bool Drawing::draws() const {
  if (generator().is_only_ordinary) return family == Family::ordinary;
  if (family == Family::many) return generator().draw_many != nullptr;
  if (family == Family::seam) return generator().draw_seam != nullptr;
  if (family == Family::large && !has_size(operation->arguments)) return false;
  if (family == Family::zeros && !generator().draws_zeros) return false;
  return generator().draw != nullptr;
}

std::size_t Drawing::quota(Level level) const {
  if (family == Family::many) {
    return std::max(long_level_sizes.at(static_cast<std::size_t>(level)) / generator().cost,
                    fewest_long_cases);
  }
  if (generator().is_only_ordinary) {
    return more_ordinary_sizes.at(static_cast<std::size_t>(level)) / generator().cost;
  }
  const std::size_t most = level_sizes.at(static_cast<std::size_t>(level));
  // However slow an operation is, `near` has to try each of its tolerances from both sides.
  // From edition 2 on, a cost only keeps a large group of operations from swamping the others.
  const std::size_t least =
      family == Family::near || generator().edition > 1 ? level_sizes.front() : 50;
  return std::max(most / generator().cost, least);
}

std::vector<Value> Drawing::arguments(Random& random, std::optional<std::size_t> turn) const {
  if (family == Family::many) {
    Draw draw(Family::ordinary, random);
    return {generator().draw_many(draw, item_count(turn, random))};
  }
  if (family == Family::large || family == Family::zeros) return {reworked(*this, random)};
  for (;;) {
    Draw draw(family, random);
    if (family == Family::seam) return generator().draw_seam(draw);
    std::vector<Value> drawn;
    Value& args = drawn.emplace_back(generator().draw(draw));
    if (family != Family::near && family != Family::extreme) return drawn;

    // Both families change numbers blindly, which can leave the domain.
    change_with_matrices(args, operation->arguments, [&](Value& numbers, const WireType& type) {
      if (family == Family::near ? !random.one_in(4) : random.one_in(4)) nudge(numbers, random);
      if (family == Family::near) restore_unit_quaternions(numbers, type);
      if (family == Family::extreme && random.one_in(3)) {
        scatter(numbers, random, generator().draws_non_finite);
      }
    });
    if (keeps(generator(), args)) return drawn;
  }
}

std::vector<Case> Drawing::cases(std::vector<Value> drawn, const std::string& id) const {
  std::vector<Case> group;
  for (Value& args : drawn) {
    Case& request = group.emplace_back();
    request.id = id;
    request.operation = operation;
    request.args = std::move(args);
    request.family = name_of(family);
    if (family == Family::seam) {
      request.law = "watertight";
      request.group = id;
      request.id += "-" + std::to_string(group.size());
    }
  }
  return group;
}

std::vector<Drawing> drawings_of(const Operation& operation, std::span<const Family> families,
                                 int edition) {
  std::vector<Drawing> drawings;
  for (std::size_t index = 0; index < operation.generators.size(); ++index) {
    for (const Family family : families) {
      const Drawing drawing{&operation, index, family};
      if (drawing.draws() && drawing.edition() <= edition) drawings.push_back(drawing);
    }
  }
  std::ranges::stable_sort(drawings, {}, &Drawing::edition);
  return drawings;
}

}  // namespace plumbline::conform

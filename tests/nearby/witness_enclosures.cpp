// The volumes that are built around other shapes or from a matrix, and angles and images of
// vectors.

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <string>

#include "tests/nearby/neighbours.hpp"
#include "tests/nearby/solids.hpp"

namespace plumbline::conform::nearby {
namespace {

/// LAW-1 has no slack, and allows only for the rounding of doubles: this share of the slack.
constexpr Real doubles_rounding = 0x1p-28;

/// JUDGE-16.
bool is_tight_enough(const Trial& trial, Real radius, Real least, Real scale) {
  return radius <= 4 * least + scale / 64 + trial.share * scale;
}

/// `reach` says how far the input reaches from a point. The library gives the least radius.
template <class Reach>
bool sphere_encloses(const Trial& trial, Real size, const Reach& reach) {
  const Value best = ask_library(trial.request).result;
  const Real scale = std::max<Real>({size, input_scale(trial.request), largest_real(best)});
  const Real radius = real(trial.part(1));
  return reach(vec(trial.part(0))) <= radius + doubles_rounding * trial.share * scale &&
         is_tight_enough(trial, radius, real(best.items()[1]), scale);
}

bool merged_sphere_holds(const Trial& trial) {
  return sphere_encloses(trial, 0, [&](Vec center) {
    const Solid a = Solid::of_argument(trial, 0);
    const Solid b = Solid::of_argument(trial, 1);
    return std::max(length(a.points[0] - center) + a.radius,
                    length(b.points[0] - center) + b.radius);
  });
}

bool sphere_of_points_holds(const Trial& trial) {
  return sphere_encloses(trial, 0, [&](Vec center) {
    Real farthest = 0;
    for (const Vec point : vecs(trial.arg(0)))
      farthest = std::max(farthest, length(point - center));
    return farthest;
  });
}

/// The transform that is a case's second argument.
struct Mapping {
  explicit Mapping(const Trial& trial)
      : columns(vecs(trial.arg(1).items()[0])), origin(vec(trial.arg(1).items()[1])) {}

  Vec image_of(Vec p) const {
    return columns[0] * p.x + columns[1] * p.y + columns[2] * p.z + origin;
  }

  Real largest_term(Vec p) const {
    return std::max(
        {largest(columns[0] * p.x), largest(columns[1] * p.y), largest(columns[2] * p.z)});
  }

  std::vector<Vec> columns;
  Vec origin;
};

/// The greatest value of a function of unit vectors that has at most two peaks, by climbing.
template <class Function>
Real highest_on_sphere(const Function& function) {
  constexpr int step_sizes = 32;
  constexpr int most_steps = 16;
  const std::array<Vec, 6> ways{
      {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};
  Real highest = 0;
  for (Vec at : ways) {
    Real height = function(at);
    for (int n = 0; n < step_sizes * most_steps; ++n) {
      for (const Vec way : ways) {
        const Vec next = unit(at + way * std::ldexp(Real(0.5), -(n / most_steps)));
        const Real own = function(next);
        if (own > height) at = next;
        height = std::max(height, own);
      }
    }
    highest = std::max(highest, height);
  }
  return highest;
}

bool transformed_sphere_holds(const Trial& trial) {
  const Solid sphere = Solid::of_argument(trial, 0);
  const Mapping mapping(trial);
  const Real size = std::max(mapping.largest_term(sphere.points[0]),
                             mapping.largest_term(Vec{1, 1, 1} * sphere.radius));
  return sphere_encloses(trial, size, [&](Vec center) {
    return highest_on_sphere([&](Vec way) {
      return length(mapping.image_of(sphere.points[0] + way * sphere.radius) - center);
    });
  });
}

bool transformed_bounds_holds(const Trial& trial) {
  const Mapping mapping(trial);
  const std::vector<Vec> corners = Solid::of_argument(trial, 0).points;
  Vec low = mapping.image_of(corners[0]);
  Vec high = low;
  Real scale = input_scale(trial.request);
  for (const Vec corner : corners) {
    const Vec image = mapping.image_of(corner);
    low = lower(low, image);
    high = upper(high, image);
    scale = std::max({scale, largest(image), mapping.largest_term(corner)});
  }
  const Vec min = vec(trial.part(0));
  const Vec max = vec(trial.part(1));
  // A corner counts as rounded outward.
  const auto reaches = [&](Real given, Real wanted) {
    auto rounded = static_cast<float>(given);
    if (rounded < given) rounded = std::nextafter(rounded, plain::infinity<float>);
    return rounded >= wanted - doubles_rounding * trial.share * scale / 16;
  };
  for (std::size_t i = 0; i < 3; ++i) {
    if (!reaches(max[i], high[i]) || !reaches(-min[i], -low[i])) return false;
  }
  return is_tight_enough(trial, length(max - min) / 2, length(high - low) / 2, scale);
}

/// The factors, from zero up, by which a claimed plane can be the sum of two rows that have moved.
struct Factors {
  Real low = 0;
  Real high = plain::infinity<Real>;

  void need(Real given, Real wanted, Real step) {
    if (given == 0) {
      if (std::abs(wanted) > step) high = -1;
      return;
    }
    low = std::max(low, std::min((wanted - step) / given, (wanted + step) / given));
    high = std::min(high, std::max((wanted - step) / given, (wanted + step) / given));
  }
};

bool planes_of_matrix_hold(const Trial& trial) {
  const auto row = [&](std::size_t i, Real sign) {
    const auto at = [&](std::size_t j) { return sign * real(trial.arg(0).items()[j].items()[i]); };
    return Flat{{at(0), at(1), at(2)}, at(3)};
  };
  const auto& depth = std::get<std::string>(trial.arg(1).data);
  const Flat w = row(3, 1);
  std::array<std::array<Flat, 2>, 6> sums{{{row(2, 1), row(3, depth == "-1..1" ? 1 : 0)},
                                           {row(2, -1), w},
                                           {row(0, 1), w},
                                           {row(1, -1), w},
                                           {row(0, -1), w},
                                           {row(1, 1), w}}};
  if (depth == "1..0") std::swap(sums[0], sums[1]);
  const Vec ahead = sums[0][0].normal + sums[0][1].normal;
  const Real near = ahead == Vec{} ? 0 : std::abs(sums[0][0].d + sums[0][1].d) / length(ahead);

  for (std::size_t i = 0; i < sums.size(); ++i) {
    const auto& [first, second] = sums.at(i);
    const auto& numbers = trial.part(i).items();
    const Vec given{real(numbers[0]), real(numbers[1]), real(numbers[2])};
    const Real size = length(first.normal) + length(second.normal);
    const Real w_step = trial.share * std::max(std::abs(first.d) + std::abs(second.d), size * near);
    Factors factors;
    for (std::size_t k = 0; k < 3; ++k) {
      factors.need(given[k], (first.normal + second.normal)[k], trial.share * size);
    }
    // Beside a zero normal, an offset of zero means what a positive one does.
    const Real offset = real(numbers[3]);
    factors.need(given == Vec{} && offset == 0 ? 1 : offset, first.d + second.d, w_step);
    if (factors.low > factors.high || (given != Vec{} && !trial.is_unit(given))) return false;
  }
  return true;
}

bool angle_holds(const Trial& trial) {
  const Real angle = real(trial.answer);
  const Real cosine = dot(unit(vec(trial.arg(0))), unit(vec(trial.arg(1))));
  return angle >= -trial.share && angle <= std::numbers::pi_v<Real> + trial.share &&
         std::abs(std::cos(angle) - cosine) <= trial.share;
}

Real step_beside(const Trial& trial, Vec v) {
  return trial.share * std::max(largest(v), Real(0x1p-126));
}

/// Whether `part` is along the second argument, and what it leaves of the first is across that.
bool is_projection(const Trial& trial, Vec part) {
  const Vec v = vec(trial.arg(0));
  const Vec onto = vec(trial.arg(1));
  const Real step = step_beside(trial, v);
  if (onto == Vec{}) return largest(part) <= step;
  return length(cross(part, unit(onto))) <= step && std::abs(dot(v - part, unit(onto))) <= step;
}

bool projection_holds(const Trial& trial) { return is_projection(trial, vec(trial.answer)); }

bool reflection_holds(const Trial& trial) {
  return is_projection(trial, (vec(trial.arg(0)) - vec(trial.answer)) * Real(0.5));
}

bool rotation_holds(const Trial& trial) {
  const Vec v = vec(trial.arg(1));
  return length(vec(trial.answer) - turned_by(trial.arg(0), v)) <= step_beside(trial, v);
}

}  // namespace

Conditions conditions_of_enclosures() {
  return {{"sphere.merge", merged_sphere_holds},
          {"sphere.from_points", sphere_of_points_holds},
          {"sphere.transformed", transformed_sphere_holds},
          {"bounds.transformed", transformed_bounds_holds},
          {"frustum.from_matrix", planes_of_matrix_hold},
          {"vector.angle", angle_holds},
          {"vector.project", projection_holds},
          {"vector.reflect", reflection_holds},
          {"quat.rotate", rotation_holds}};
}

}  // namespace plumbline::conform::nearby

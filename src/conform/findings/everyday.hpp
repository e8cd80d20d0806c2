#pragma once

// Which input any game meets (spec/suite.md), as against input that aims at a weak spot.

#include <cstddef>
#include <string_view>

#include "conform/operations/case.hpp"
#include "plumbline/triangle.hpp"

namespace plumbline::conform {

/// How far a case's shapes are from being large, small, thin or grazing.
struct Proportions {
  double reach = 0;                 ///< The largest magnitude of any number.
  double size = oracle::unbounded;  ///< The least length, width or thickness, without its sign.
  double sine = 1;                  ///< Of the least angle between a path and a path or a flat.
  bool inside_out = false;          ///< Some length or width is negative.

  /// Whether it is as moderate as `limits` in each of these.
  bool within(const Proportions& limits) const {
    return reach <= limits.reach && size >= limits.size && sine >= limits.sine &&
           (limits.inside_out || !inside_out);
  }
};

/// What the `ordinary` family aims at, with room to move its origin.
inline constexpr Proportions ordinary_proportions{.reach = 16, .size = 0.5, .sine = 0.25};

Proportions proportions_of(const Case& request);

/// The triangles with no area, and the hulls with no volume, anywhere in `value`.
std::ptrdiff_t count_flat_shapes(const Value& value, const WireType& type);

bool has_everyday_shapes(const Case& request);

/// Whether a path along `dir` is nearer to parallel with the triangle than everyday ones are.
bool grazes(const Point& dir, const Triangle& triangle);

/// Whether it is one of the suite's families that aim at weak spots.
bool is_hard_family(std::string_view family);

/// It has everyday shapes, and is not of a hard family.
bool is_everyday(const Case& request);

}  // namespace plumbline::conform

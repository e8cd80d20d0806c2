#pragma once

// The types of spec/wire.md for the convex shapes, and for the results of their queries.

#include "conform/operations/subject_types.hpp"
#include "oracle/cast.hpp"
#include "oracle/collision.hpp"
#include "oracle/ray.hpp"
#include "oracle/shape.hpp"

namespace plumbline::conform {

template <>
struct Layout<Quat> {
  static constexpr std::string_view name = "quat";
  static constexpr bool as_array = true;
  static constexpr std::tuple members{
      member("x", &Quat::x, Meaning::rotation), member("y", &Quat::y, Meaning::rotation),
      member("z", &Quat::z, Meaning::rotation), member("w", &Quat::w, Meaning::rotation)};
};

template <>
struct Layout<Box> {
  static constexpr std::string_view name = "box";
  static constexpr std::tuple members{member("center", &Box::center, Meaning::position),
                                      member("half_size", &Box::half_size, Meaning::length),
                                      member("rotation", &Box::rotation).with_default()};
};

template <>
struct Layout<Triangle> {
  static constexpr std::string_view name = "triangle";
  static constexpr std::tuple members{member("a", &Triangle::a, Meaning::position),
                                      member("b", &Triangle::b, Meaning::position),
                                      member("c", &Triangle::c, Meaning::position)};
};

template <>
struct Layout<oracle::HullPoints> {
  using Points = oracle::HullPoints;
  static constexpr std::string_view name = "hull";
  static constexpr std::tuple members{
      member("points", &Points::points, Meaning::local_position),
      member("position", &Points::position, Meaning::position).with_default(),
      member("rotation", &Points::rotation).with_default()};
};

template <>
struct Layout<oracle::collision::DistanceAnswer> {
  using Answer = oracle::collision::DistanceAnswer;
  static constexpr std::string_view name = "separation";
  static constexpr std::tuple members{member("distance", &Answer::distance, Meaning::length),
                                      member("point_a", &Answer::point_a, Meaning::position),
                                      member("point_b", &Answer::point_b, Meaning::position)};
};

template <>
struct Layout<oracle::collision::PenetrationAnswer> {
  using Answer = oracle::collision::PenetrationAnswer;
  static constexpr std::string_view name = "penetration";
  static constexpr std::tuple members{
      member("hit", &Answer::hit),
      member("normal", &Answer::normal, Meaning::direction, Scale::one),
      member("depth", &Answer::depth, Meaning::length),
      member("point_a", &Answer::point_a, Meaning::position),
      member("point_b", &Answer::point_b, Meaning::position)};
};

/// Its operation says what `t` means: a cast's is a ratio, and a ray's grows with the case.
template <>
struct Layout<oracle::cast::Impact> {
  using Impact = oracle::cast::Impact;
  static constexpr std::string_view name = "impact";
  static constexpr std::tuple members{
      member("t", &Impact::t), member("position", &Impact::position, Meaning::position),
      member("normal", &Impact::normal, Meaning::direction, Scale::one)};
};

}  // namespace plumbline::conform

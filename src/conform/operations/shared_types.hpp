#pragma once

// The record types of spec/wire.md that several subjects, or the binding, share.

#include "conform/operations/layout.hpp"
#include "oracle/answers.hpp"
#include "plumbline/aabb.hpp"
#include "plumbline/bounds.hpp"
#include "plumbline/plane.hpp"
#include "plumbline/sphere.hpp"

namespace plumbline::conform {

template <>
struct Layout<Plane> {
  static constexpr std::string_view name = "plane";
  static constexpr std::tuple members{member("normal", &Plane::normal, Meaning::direction),
                                      member("d", &Plane::d, Meaning::offset)};
};

template <>
struct Layout<Aabb> {
  static constexpr std::string_view name = "aabb";
  static constexpr std::tuple members{member("position", &Aabb::position, Meaning::position),
                                      member("size", &Aabb::size, Meaning::length)};
  static constexpr WireType::Derived derived{"end", [](const Value& box) -> Point {
                                               return Wire<Vec3>::unpack(box.items()[0]) +
                                                      Wire<Vec3>::unpack(box.items()[1]);
                                             }};
};

template <>
struct Layout<Bounds> {
  static constexpr std::string_view name = "bounds";
  static constexpr std::tuple members{member("min", &Bounds::min, Meaning::position),
                                      member("max", &Bounds::max, Meaning::position)};
};

template <>
struct Layout<Sphere> {
  static constexpr std::string_view name = "sphere";
  static constexpr std::tuple members{member("center", &Sphere::center, Meaning::position),
                                      member("radius", &Sphere::radius, Meaning::length)};
};

template <>
struct Layout<oracle::PlaneAnswer> {
  static constexpr std::string_view name = "plane";
  static constexpr std::tuple members{
      member("normal", &oracle::PlaneAnswer::normal, Meaning::direction, Scale::one),
      member("d", &oracle::PlaneAnswer::d, Meaning::offset)};
};

template <>
struct Layout<oracle::SizedBox> {
  static constexpr std::string_view name = "aabb";
  static constexpr std::tuple members{
      member("position", &oracle::SizedBox::position, Meaning::position),
      member("size", &oracle::SizedBox::size, Meaning::length)};
};

template <>
struct Layout<oracle::CornerBox> {
  static constexpr std::string_view name = "bounds";
  static constexpr std::tuple members{member("min", &oracle::CornerBox::min, Meaning::position),
                                      member("max", &oracle::CornerBox::max, Meaning::position)};
};

template <>
struct Layout<oracle::Along> {
  static constexpr std::string_view name = "parameter";
  static constexpr std::tuple members{member("t", &oracle::Along::t, Meaning::ratio)};
};

template <>
struct Layout<oracle::EntryAt> {
  static constexpr std::string_view name = "hit";
  static constexpr std::tuple members{
      member("position", &oracle::EntryAt::position, Meaning::position),
      member("normal", &oracle::EntryAt::normal, Meaning::direction, Scale::one)};
};

template <>
struct Layout<oracle::EntryAlong> {
  static constexpr std::string_view name = "parameter";
  static constexpr std::tuple members{
      member("t", &oracle::EntryAlong::t, Meaning::ratio),
      member("normal", &oracle::EntryAlong::normal, Meaning::direction, Scale::one)};
};

template <>
struct Layout<oracle::PointPair> {
  static constexpr std::string_view name = "pair";
  static constexpr bool as_array = true;
  static constexpr std::tuple members{member("on_p", &oracle::PointPair::on_p, Meaning::position),
                                      member("on_q", &oracle::PointPair::on_q, Meaning::position)};
};

}  // namespace plumbline::conform

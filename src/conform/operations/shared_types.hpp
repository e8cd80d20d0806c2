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
  static constexpr std::tuple members{member("normal", &Plane::normal), member("d", &Plane::d)};
};

template <>
struct Layout<Aabb> {
  static constexpr std::string_view name = "aabb";
  static constexpr std::tuple members{member("position", &Aabb::position),
                                      member("size", &Aabb::size)};
  static constexpr WireType::Derived derived{"end", [](const Value& box) -> Point {
                                               return Wire<Vec3>::unpack(box.items()[0]) +
                                                      Wire<Vec3>::unpack(box.items()[1]);
                                             }};
};

template <>
struct Layout<Bounds> {
  static constexpr std::string_view name = "bounds";
  static constexpr std::tuple members{member("min", &Bounds::min), member("max", &Bounds::max)};
};

template <>
struct Layout<Sphere> {
  static constexpr std::string_view name = "sphere";
  static constexpr std::tuple members{member("center", &Sphere::center),
                                      member("radius", &Sphere::radius)};
};

template <>
struct Layout<oracle::PlaneAnswer> {
  static constexpr std::string_view name = "plane";
  static constexpr std::tuple members{member("normal", &oracle::PlaneAnswer::normal, Scale::one),
                                      member("d", &oracle::PlaneAnswer::d)};
};

template <>
struct Layout<oracle::SizedBox> {
  static constexpr std::string_view name = "aabb";
  static constexpr std::tuple members{member("position", &oracle::SizedBox::position),
                                      member("size", &oracle::SizedBox::size)};
};

template <>
struct Layout<oracle::CornerBox> {
  static constexpr std::string_view name = "bounds";
  static constexpr std::tuple members{member("min", &oracle::CornerBox::min),
                                      member("max", &oracle::CornerBox::max)};
};

template <>
struct Layout<oracle::Along> {
  static constexpr std::string_view name = "parameter";
  static constexpr std::tuple members{member("t", &oracle::Along::t)};
};

template <>
struct Layout<oracle::EntryAt> {
  static constexpr std::string_view name = "hit";
  static constexpr std::tuple members{member("position", &oracle::EntryAt::position),
                                      member("normal", &oracle::EntryAt::normal, Scale::one)};
};

template <>
struct Layout<oracle::EntryAlong> {
  static constexpr std::string_view name = "parameter";
  static constexpr std::tuple members{member("t", &oracle::EntryAlong::t),
                                      member("normal", &oracle::EntryAlong::normal, Scale::one)};
};

template <>
struct Layout<oracle::PointPair> {
  static constexpr std::string_view name = "pair";
  static constexpr bool as_array = true;
  static constexpr std::tuple members{member("on_p", &oracle::PointPair::on_p),
                                      member("on_q", &oracle::PointPair::on_q)};
};

}  // namespace plumbline::conform

#pragma once

// The types of spec/wire.md that belong to one subject, for its declarations and for the binding.

#include <algorithm>

#include "conform/operations/shared_types.hpp"
#include "oracle/capsule.hpp"
#include "oracle/contact.hpp"
#include "oracle/frustum.hpp"
#include "oracle/transform.hpp"

namespace plumbline::conform {

template <class T>
struct CapsuleLayout {
  static constexpr std::string_view name = "capsule";
  static constexpr std::tuple members{member("a", &T::a, Meaning::position),
                                      member("b", &T::b, Meaning::position),
                                      member("radius", &T::radius, Meaning::length)};
};

template <>
struct Layout<Capsule> : CapsuleLayout<Capsule> {};
template <>
struct Layout<oracle::capsule::Answer> : CapsuleLayout<oracle::capsule::Answer> {};

template <>
struct Layout<oracle::contact::Answer> {
  using Answer = oracle::contact::Answer;
  static constexpr std::string_view name = "contact";
  static constexpr std::tuple members{
      member("hit", &Answer::hit),
      member("normal", &Answer::normal, Meaning::direction, Scale::one),
      member("depth", &Answer::depth, Meaning::length)};
};

/// Its argument says what it means.
template <>
struct Layout<Vec2> {
  static constexpr std::string_view name = "vec2";
  static constexpr bool as_array = true;
  static constexpr std::tuple members{member("x", &Vec2::x), member("y", &Vec2::y)};
};

template <>
struct Layout<oracle::frustum::Side> {
  using Side = oracle::frustum::Side;
  static constexpr std::string_view name = "half-space";
  static constexpr bool as_array = true;
  static constexpr std::tuple members{member("nx", &Side::x, Meaning::direction, Scale::one),
                                      member("ny", &Side::y, Meaning::direction, Scale::one),
                                      member("nz", &Side::z, Meaning::direction, Scale::one),
                                      member("w", &Side::w, Meaning::negated_offset)};
};

template <>
struct Wire<oracle::frustum::Sides> : WireArray<oracle::frustum::Side, 6> {
  static WireType type() { return named("frustum", WireArray::type()); }
};

template <>
struct Wire<Frustum> : Wire<oracle::frustum::Sides> {
  using Sides = oracle::frustum::Sides;

  static Sides sides_of(const Frustum& frustum) {
    Sides sides;
    std::ranges::copy(frustum.planes, sides.begin());
    return sides;
  }
  static Value pack(const Frustum& frustum) { return Wire<Sides>::pack(sides_of(frustum)); }
  static Frustum unpack(const Value& value) {
    Frustum frustum;
    std::ranges::transform(
        Wire<Sides>::unpack(value), frustum.planes.begin(), [](const oracle::frustum::Side& side) {
          return HalfSpace{Wire<Vec3>::unpack({side.normal()}), static_cast<float>(side.w)};
        });
    return frustum;
  }
};

template <>
struct Wire<Basis> : Wire<std::array<Vec3, 3>> {
  using Columns = Wire<std::array<Vec3, 3>>;
  static WireType type() { return named("basis", Columns::type()); }
  static Value pack(const Basis& basis) { return Columns::pack(basis.columns); }
  static Basis unpack(const Value& value) { return {Columns::unpack(value)}; }
};

template <class T>
struct TransformLayout {
  static constexpr std::string_view name = "transform";
  static constexpr std::tuple members{member("basis", &T::basis, Meaning::direction),
                                      member("origin", &T::origin, Meaning::position)};
};

template <>
struct Layout<Transform> : TransformLayout<Transform> {};
template <>
struct Layout<oracle::transform::Answer> : TransformLayout<oracle::transform::Answer> {};

}  // namespace plumbline::conform

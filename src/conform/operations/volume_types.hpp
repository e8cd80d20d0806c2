#pragma once

// The types of spec/wire.md for matrices, and for the results of the bounding-volume queries.

#include <algorithm>

#include "conform/operations/layout.hpp"
#include "plumbline/classify.hpp"
#include "plumbline/matrix.hpp"
#include "plumbline/side.hpp"

namespace plumbline::conform {

/// An enumeration that is written as a word. Its Wire has a `name`, and `words` in its own order.
template <class Enum>
struct WireWord {
  static WireType type() {
    const auto& words = Wire<Enum>::words;
    return {.kind = WireType::Kind::text,
            .name = Wire<Enum>::name,
            .words = {words.begin(), words.end()}};
  }
  static Value pack(Enum value) {
    return {std::string(Wire<Enum>::words.at(static_cast<std::size_t>(value)))};
  }
  static Enum unpack(const Value& value) {
    const auto& words = Wire<Enum>::words;
    const std::string_view word = std::get<std::string>(value.data);
    return static_cast<Enum>(std::ranges::find(words, word) - words.begin());
  }
};

template <>
struct Wire<DepthRange> : WireWord<DepthRange> {
  static constexpr std::string_view name = "depth";
  static constexpr std::array<std::string_view, 3> words{"-1..1", "0..1", "1..0"};
};

template <>
struct Wire<Containment> : WireWord<Containment> {
  static constexpr std::string_view name = "containment";
  static constexpr std::array<std::string_view, 3> words{"outside", "intersects", "contains"};
};

template <>
struct Wire<PlaneSide> : WireWord<PlaneSide> {
  static constexpr std::string_view name = "side";
  static constexpr std::array<std::string_view, 3> words{"back", "crossing", "front"};
};

/// Each row is the equation of a plane, so Anatomy takes the last column for offsets.
template <>
struct Wire<Matrix4> {
  using Columns = Wire<decltype(Matrix4::columns)>;
  static WireType type() { return named("matrix", with_meaning(Columns::type(), Meaning::ratio)); }
  static Value pack(const Matrix4& matrix) { return Columns::pack(matrix.columns); }
  static Matrix4 unpack(const Value& value) { return {Columns::unpack(value)}; }
};

template <>
struct Layout<oracle::SphereAnswer> {
  using Answer = oracle::SphereAnswer;
  static constexpr std::string_view name = "sphere";
  static constexpr std::tuple members{member("center", &Answer::center, Meaning::position),
                                      member("radius", &Answer::radius, Meaning::length)};
};

/// The matrix that a frustum came from: the arguments of `frustum.from_matrix` (WIRE-18).
struct FrustumMatrix {
  Matrix4 matrix;
  DepthRange depth = DepthRange::minus_one_to_one;

  bool operator==(const FrustumMatrix&) const = default;
};

template <>
struct Layout<FrustumMatrix> {
  static constexpr std::string_view name = "frustum_matrix";
  static constexpr std::tuple members{member("matrix", &FrustumMatrix::matrix),
                                      member("depth", &FrustumMatrix::depth)};
};

}  // namespace plumbline::conform

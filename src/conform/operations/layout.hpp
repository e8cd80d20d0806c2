#pragma once

// How C++ types map to WireTypes and Values. A record type needs only a Layout; the rest follows.

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "conform/operations/value.hpp"
#include "conform/operations/wire_type.hpp"
#include "oracle/answers.hpp"

namespace plumbline::conform {

template <class Record, class T>
struct Member {
  using Type = T;
  std::string_view name;
  T Record::*pointer;
  Meaning meaning;
  Scale scale;
  bool has_default = false;

  /// The same, but a request may leave it out, and then means what a new Record has.
  constexpr Member with_default() const { return {name, pointer, meaning, scale, true}; }
};

/// The numbers of a type that is ever an argument need a meaning.
template <class Record, class T>
constexpr Member<Record, T> member(std::string_view name, T Record::*pointer,
                                   Meaning meaning = Meaning::none, Scale scale = Scale::of_case) {
  return {name, pointer, meaning, scale};
}

/// Specialized for each record type, with its wire `name` and a tuple of `members`. It may also
/// have `as_array = true`, and a `derived` key.
template <class T>
struct Layout;

/// Has type(), pack() and unpack() for T.
template <class T>
struct Wire {
  static_assert(
      requires { Layout<T>::name; }, "this type has no wire form: see docs/binding.md");

  static WireType type() {
    WireType record{.kind = WireType::Kind::record, .name = Layout<T>::name};
    if constexpr (requires { Layout<T>::as_array; }) record.kind = WireType::Kind::tuple;
    if constexpr (requires { Layout<T>::derived; }) record.derived = {Layout<T>::derived};
    for_each_member([&]<class M>(const M& part) {
      record.fields.push_back(
          {part.name, with_meaning(Wire<typename M::Type>::type(), part.meaning), part.scale});
      if (part.has_default) {
        static const T fresh{};
        record.fields.back().fallback = Wire<typename M::Type>::pack(fresh.*part.pointer);
      }
    });
    return record;
  }

  static Value pack(const T& record) {
    Value::Items items;
    items.reserve(std::tuple_size_v<decltype(Layout<T>::members)>);
    for_each_member([&]<class M>(const M& part) {
      items.push_back(Wire<typename M::Type>::pack(record.*part.pointer));
    });
    return {std::move(items)};
  }

  static T unpack(const Value& value) {
    T record{};
    auto item = value.items().begin();
    for_each_member([&]<class M>(const M& part) {
      record.*part.pointer = Wire<typename M::Type>::unpack(*item++);
    });
    return record;
  }

 private:
  template <class Visit>
  static void for_each_member(Visit visit) {
    std::apply([&](const auto&... parts) { (visit(parts), ...); }, Layout<T>::members);
  }
};

template <class T, class Stored, WireType::Kind kind>
struct WireLeaf {
  static WireType type() { return {.kind = kind}; }
  static Value pack(const T& leaf) { return {static_cast<Stored>(leaf)}; }
  static T unpack(const Value& value) { return static_cast<T>(std::get<Stored>(value.data)); }
};

template <>
struct Wire<bool> : WireLeaf<bool, bool, WireType::Kind::boolean> {};
template <>
struct Wire<int> : WireLeaf<int, std::int64_t, WireType::Kind::integer> {};
template <>
struct Wire<float> : WireLeaf<float, double, WireType::Kind::real> {};
template <>
struct Wire<double> : WireLeaf<double, double, WireType::Kind::real> {};
template <>
struct Wire<Point> : WireLeaf<Point, Point, WireType::Kind::vec> {};
template <>
struct Wire<std::string> : WireLeaf<std::string, std::string, WireType::Kind::text> {};

template <>
struct Wire<Vec3> : Wire<Point> {
  static Vec3 unpack(const Value& value) {
    const auto& v = std::get<Point>(value.data);
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
  }
};

template <>
struct Wire<oracle::Distance> {
  static WireType type() { return {.kind = WireType::Kind::distance}; }
  static Value pack(oracle::Distance distance) { return {distance.value}; }
  static oracle::Distance unpack(const Value& value) { return std::get<double>(value.data); }
};

/// A real argument that may be +∞, as it is by default (WireType::is_limit).
struct Limit {
  static constexpr float none = std::numeric_limits<float>::infinity();
  float value;

  Limit(float limit = none) : value(limit) {}
  operator float() const { return value; }
};

template <>
struct Wire<Limit> {
  static WireType type() {
    return {.kind = WireType::Kind::real, .nullable = true, .is_limit = true};
  }
  static Value pack(Limit limit) {
    return limit.value == Limit::none ? Value{} : Wire<float>::pack(limit);
  }
  static Limit unpack(const Value& value) {
    return value.is_null() ? Limit::none : Wire<float>::unpack(value);
  }
};

template <>
struct Wire<Axis> {
  static WireType type() { return {.kind = WireType::Kind::axis}; }
  static Value pack(Axis axis) { return {std::string(1, "xyz"[static_cast<int>(axis)])}; }
  static Axis unpack(const Value& value) {
    return static_cast<Axis>(std::get<std::string>(value.data).at(0) - 'x');
  }
};

template <class T>
struct Wire<std::optional<T>> {
  static WireType type() {
    WireType inner = Wire<T>::type();
    inner.nullable = true;
    return inner;
  }
  static Value pack(const std::optional<T>& maybe) {
    return maybe ? Wire<T>::pack(*maybe) : Value{};
  }
  static std::optional<T> unpack(const Value& value) {
    if (value.is_null()) return std::nullopt;
    return Wire<T>::unpack(value);
  }
};

template <class T>
struct Wire<std::vector<T>> {
  static WireType type() {
    return {.kind = WireType::Kind::list, .fields = {{"", Wire<T>::type()}}};
  }

  template <class Range>
  static Value pack(const Range& list) {
    Value::Items items;
    items.reserve(list.size());
    for (const T& item : list) items.push_back(Wire<T>::pack(item));
    return {std::move(items)};
  }

  static std::vector<T> unpack(const Value& value) {
    std::vector<T> list;
    list.reserve(value.items().size());
    for (const Value& item : value.items()) list.push_back(Wire<T>::unpack(item));
    return list;
  }
};

template <class T, std::size_t length>
struct WireArray : Wire<std::vector<T>> {
  static WireType type() {
    WireType list = Wire<std::vector<T>>::type();
    list.length = length;
    return list;
  }
  static std::array<T, length> unpack(const Value& value) {
    std::array<T, length> list{};
    for (std::size_t i = 0; i < length; ++i) list[i] = Wire<T>::unpack(value.items()[i]);
    return list;
  }
};

template <class T, std::size_t length>
struct Wire<std::array<T, length>> : WireArray<T, length> {};

template <class First, class Second>
struct Wire<std::variant<First, Second>> {
  static WireType type() {
    return {.kind = WireType::Kind::choice,
            .fields = {{"", Wire<First>::type()}, {"", Wire<Second>::type()}}};
  }
  static Value pack(const std::variant<First, Second>& choice) {
    Value::Items items(2);
    items[choice.index()] =
        std::visit([]<class T>(const T& form) { return Wire<T>::pack(form); }, choice);
    return {std::move(items)};
  }
  static std::variant<First, Second> unpack(const Value& value) {
    if (value.items()[0].is_null()) return Wire<Second>::unpack(value.items()[1]);
    return Wire<First>::unpack(value.items()[0]);
  }
};

}  // namespace plumbline::conform

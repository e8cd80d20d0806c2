#pragma once

// The arguments of a declaration (declare.hpp). Each says what it means: position("point"),
// length("radius"), ray("from", "dir"), or arg<Sphere>("sphere"), whose Layout says it.

#include <array>
#include <cstddef>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "conform/operations/shared_types.hpp"

namespace plumbline::conform {

/// Some arguments in their order, with the C++ type of each.
template <class... Types>
struct Arguments {
  std::vector<Field> fields;
};

/// For a type whose Layout gives the meanings, or that holds no number.
template <class T>
[[gnu::noinline]] Arguments<T> arg(std::string_view name, Meaning meaning = Meaning::none) {
  return {{{name, with_meaning(Wire<T>::type(), meaning)}}};
}

/// The same, but a request may leave it out.
template <class T>
Arguments<T> or_else(Arguments<T> argument, const T& fallback) {
  argument.fields.front().fallback = Wire<T>::pack(fallback);
  return argument;
}

/// One of the types that an argument has across a family of operations. `Variant` is the
/// std::variant of them all, which the family's functions take, so those are compiled once.
template <class Variant>
struct Alternative {
  std::size_t index;  ///< In `Variant`.
  WireType type;
};

template <class Variant>
std::vector<Alternative<Variant>> alternatives() {
  return []<std::size_t... index>(std::index_sequence<index...>) {
    return std::vector<Alternative<Variant>>{
        {index, Wire<std::variant_alternative_t<index, Variant>>::type()}...};
  }
  (std::make_index_sequence<std::variant_size_v<Variant>>{});
}

/// Each two of them, a type with itself too, in the variant's order.
template <class Variant>
std::vector<std::array<Alternative<Variant>, 2>> pairs_of() {
  const std::vector<Alternative<Variant>> all = alternatives<Variant>();
  std::vector<std::array<Alternative<Variant>, 2>> pairs;
  for (std::size_t i = 0; i < all.size(); ++i) {
    for (std::size_t j = i; j < all.size(); ++j) pairs.push_back({all[i], all[j]});
  }
  return pairs;
}

/// On the wire it is the plain alternative, since the operation's name says which that is.
template <class Variant>
Arguments<Variant> arg(std::string_view name, const Alternative<Variant>& alternative) {
  return {{{.name = name, .type = alternative.type, .alternative = alternative.index}}};
}

/// Packs and unpacks one argument.
template <class T>
struct ArgumentWire {
  static Value pack(const T& argument) { return Wire<T>::pack(argument); }
  static T unpack(const Value& value, std::size_t /*alternative*/) {
    return Wire<T>::unpack(value);
  }
};

template <class... Types>
struct ArgumentWire<std::variant<Types...>> {
  using Variant = std::variant<Types...>;

  static Value pack(const Variant& argument) {
    return std::visit([]<class T>(const T& held) { return Wire<T>::pack(held); }, argument);
  }
  static Variant unpack(const Value& value, std::size_t alternative) {
    constexpr std::array unpackers{&unpack_as<Types>...};
    return unpackers.at(alternative)(value);
  }

 private:
  template <class T>
  static Variant unpack_as(const Value& value) {
    return Wire<T>::unpack(value);
  }
};

namespace argument {

using Name = std::string_view;

template <class T = Vec3>
Arguments<T> position(Name name) {
  return arg<T>(name, Meaning::position);
}

template <class T = Vec3>
Arguments<T> displacement(Name name) {
  return arg<T>(name, Meaning::vector);
}

template <class T = float>
Arguments<T> length(Name name) {
  return arg<T>(name, Meaning::length);
}

template <class T = float>
Arguments<T> ratio(Name name) {
  return arg<T>(name, Meaning::ratio);
}

template <class T>
Arguments<T> rotation(Name name) {
  return arg<T>(name, Meaning::rotation);
}

Arguments<Vec3> direction(Name name);
Arguments<Vec3> local_position(Name name);
Arguments<int> index(Name name);
Arguments<int> count(Name name);

// One for each LooseShape.

Arguments<Vec3, Vec3> segment(Name from, Name to);
Arguments<Vec3, Vec3> ray(Name from, Name dir);
Arguments<Vec3, Vec3, Vec3> triangle(Name a, Name b, Name c);
Arguments<Vec3, float> sphere(Name center, Name radius);
Arguments<float, float> cylinder(Name height, Name radius);
Arguments<Vec3> centered_box(Name extents);
Arguments<std::vector<Vec3>> polygon(Name points);

}  // namespace argument
}  // namespace plumbline::conform

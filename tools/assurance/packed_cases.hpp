#pragma once

// Cases in a form that takes nothing but the standard library to read. It is for one run of
// `./run assurance`, on little-endian machines, and is never stored.

#include <cstdint>
#include <istream>
#include <ostream>
#include <string>
#include <type_traits>
#include <variant>

#include "conform/operations/value.hpp"

namespace plumbline::assurance {

using conform::Value;

/// A tag, and then a leaf's bytes, or a count and that many letters or items.
inline void pack(std::ostream& out, const Value& value) {
  const auto put = [&out](const auto& leaf) {
    out.write(reinterpret_cast<const char*>(&leaf), sizeof leaf);
  };
  put(static_cast<std::uint8_t>(value.data.index()));
  std::visit(
      [&]<class T>(const T& part) {
        if constexpr (std::is_same_v<T, std::string>) {
          put(std::uint64_t{part.size()});
          out << part;
        } else if constexpr (std::is_same_v<T, Value::Items>) {
          put(std::uint64_t{part.size()});
          for (const Value& item : part) pack(out, item);
        } else if constexpr (!std::is_empty_v<T>) {
          put(part);
        }
      },
      value.data);
}

/// Makes `value` hold a blank of the alternative that has this index.
template <std::size_t next = 0>
void become(Value& value, std::size_t index) {
  if constexpr (next < std::variant_size_v<decltype(value.data)>) {
    if (index == next) value.data.emplace<next>();
    become<next + 1>(value, index);
  }
}

inline Value unpack(std::istream& in) {
  const auto take = [&in]<class T>(T leaf) {
    in.read(reinterpret_cast<char*>(&leaf), sizeof leaf);
    return leaf;
  };
  Value value;
  become(value, take(std::uint8_t{}));
  std::visit(
      [&]<class T>(T& part) {
        if constexpr (std::is_same_v<T, std::string>) {
          part.resize(take(std::uint64_t{}));
          for (char& letter : part) letter = take(letter);
        } else if constexpr (std::is_same_v<T, Value::Items>) {
          part.resize(take(std::uint64_t{}));
          for (Value& item : part) item = unpack(in);
        } else if constexpr (!std::is_empty_v<T>) {
          part = take(part);
        }
      },
      value.data);
  return value;
}

}  // namespace plumbline::assurance

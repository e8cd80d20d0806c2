#pragma once

// The plain engine is ordinary floating-point code that follows the spec. Each function takes its
// real type R and a policy M, and has its mutants written in place:
//
//   if (mutant<M, "a tangent hits">() ? discriminant < 0 : discriminant <= 0) return {};
//
// Under the default policy each mutant is the constant false, and leaves nothing in the code.

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

namespace plumbline::plain {

/// A string literal as a template argument.
template <std::size_t size>
struct Text {
  std::array<char, size> letters{};

  // NOLINTNEXTLINE(modernize-avoid-c-arrays): that is a literal's type.
  constexpr Text(const char (&literal)[size]) { std::copy_n(literal, size, letters.begin()); }
  constexpr std::string_view view() const { return {letters.data(), size - 1}; }
};

struct Unmutated {
  template <Text name, Text excuse>
  static constexpr bool has() {
    return false;
  }
};

inline constexpr Text more_right = "JUDGE-9 lets an engine do without the cutoff.";

/// Whether to make this mistake. One that no judge should catch has an `excuse` that says why.
template <class M, Text name, Text excuse = "">
constexpr bool mutant() {
  return M::template has<name, excuse>();
}

}  // namespace plumbline::plain

#pragma once

// The arguments of the queries on convex shapes, as JSON.

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "tests/judge/faults.hpp"

namespace plumbline::conform::testing::shapes {

inline std::string ball(std::string_view center, double radius = 1) {
  return fmt::format(R"({{"center":{},"radius":{}}})", center, radius);
}

inline std::string box(std::string_view center, std::string_view half_size = "[1,1,1]") {
  return fmt::format(R"({{"center":{},"half_size":{}}})", center, half_size);
}

/// From -1 to 1 on each axis.
inline std::string cube() { return box("[0,0,0]"); }

/// In the plane z = 0, with its front toward +Z.
inline constexpr std::string_view triangle = R"({"a":[0,0,0],"b":[4,0,0],"c":[0,4,0]})";

inline std::string two(std::string_view a, std::string_view b) {
  return fmt::format(R"({{"a":{},"b":{}}})", a, b);
}

inline std::string moving(std::string_view a, std::string_view b, std::string_view motion) {
  return fmt::format(R"({{"a":{},"b":{},"motion":{}}})", a, b, motion);
}

inline std::string shot(std::string_view from, std::string_view dir, std::string_view shape,
                        std::string_view max_t = R"("inf")") {
  return fmt::format(R"({{"from":{},"dir":{},"shape":{},"max_t":{}}})", from, dir, shape, max_t);
}

inline std::string point_and(std::string_view point, std::string_view shape) {
  return fmt::format(R"({{"point":{},"shape":{}}})", point, shape);
}

/// One case, to be given one answer after another.
struct Question {
  std::string_view op;
  std::string args;
  double scale = 0;  ///< S, for the sizes of faults.
  Profile profile{};
  bool strict = false;

  Question under(Profile other) const { return {op, args, scale, std::move(other), strict}; }
  Question strictly() const { return {op, args, scale, profile, true}; }

  Judgement judge(std::string_view result) const {
    return strict ? judged_strictly(op, args, result, profile) : judged(op, args, result, profile);
  }
  std::string operator()(std::string_view result) const { return summary(judge(result)); }

  /// The answer is this fault, and as large as `length`.
  void refuses(std::string_view result, std::string_view what, double length) const {
    SCOPED_TRACE(std::string(op) + ' ' + args + ' ' + std::string(result));
    expect_fault(judge(result), what, length / scale / unit);
  }
};

}  // namespace plumbline::conform::testing::shapes

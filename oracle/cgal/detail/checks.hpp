#pragma once

// An answer's parts against the kernel's exact ones. NaN and the infinities fail every check.

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "oracle/answers.hpp"
#include "oracle/cgal/detail/kernel.hpp"
#include "oracle/cgal/objection.hpp"

namespace plumbline::oracle::cgal {

// The size of an argument (ACCURACY-4). Each check adds that of the exact result.

double size_of(float length);
double size_of(const Vec3& position);
double size_of(const Plane& plane);

template <class Item>
double size_of(const std::vector<Item>& items) {
  double size = 0;
  for (const Item& item : items) size = std::max(size, size_of(item));
  return size;
}

template <class First, class Second, class... Rest>
double size_of(const First& first, const Second& second, const Rest&... rest) {
  return std::max({size_of(first), size_of(second), size_of(rest)...});
}

/// In place of a size: the spec returns an argument itself, a copy or zero, with no error at all.
inline constexpr double no_error = -1;

Objection first_of(std::initializer_list<Objection> objections);

// `what` names the part in the objection.

Objection check_decision(std::string_view what, bool given, bool exact);
Objection check_count(std::string_view what, std::size_t given, std::size_t exact);
Objection check_real(std::string_view what, double given, const Number& exact, double size);
Objection check_vector(std::string_view what, const Point& given, const Vector3& exact,
                       double size);
Objection check_point(std::string_view what, const Point& given, const Point3& exact, double size);

/// A real whose sign must be exact too.
Objection check_distance(std::string_view what, Distance given, const Number& exact, double size);

/// A vector that must be `direction` at unit length, or exactly zero if that is.
Objection check_unit(std::string_view what, const Point& given, const Vector3& direction);

/// A plane that must be `exact` with a unit normal, or exactly zero if that is degenerate.
Objection check_unit_plane(const PlaneAnswer& given, const Plane3& exact, double size);

/// Two lists of the same length, in which `check` has no objection to any pair of items.
template <class Given, class Exact, class Check>
Objection check_list(std::string_view what, const Given& given, const Exact& exact, Check check) {
  if (Objection objection = check_count(what, given.size(), exact.size())) return objection;
  for (std::size_t i = 0; i < given.size(); ++i) {
    if (const Objection objection = check(given[i], exact[i])) {
      return "at index " + std::to_string(i) + ", " + *objection;
    }
  }
  return std::nullopt;
}

/// Where a ray or a segment meets a flat shape, or nothing for a miss.
Objection check_crossing(const std::optional<Crossing>& given, const std::optional<Point3>& exact,
                         double size);

/// Where a segment enters a solid.
struct ExactEntry {
  Point3 position;
  Vector3 normal;
  bool copies_position = false;
  bool copies_normal = false;  ///< Otherwise the answer's normal is this one at unit length.
};

Objection check_entry(const std::optional<Entry>& given, const std::optional<ExactEntry>& exact,
                      double size);

}  // namespace plumbline::oracle::cgal

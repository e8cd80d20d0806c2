#pragma once

// What the declarations of the queries on bounding volumes share.

#include <cstddef>
#include <type_traits>
#include <variant>

#include "conform/catalog/shape_family.hpp"
#include "conform/generators/classify.hpp"

namespace plumbline::conform::catalog {

/// The cost of cases that have few kinds of mistake to show, and so need be only half as many.
inline constexpr std::size_t simple_cost = 2;

/// The shape that `from` holds, in another variant that has its type.
template <class To, class From>
To as_variant(const From& from) {
  return std::visit(
      []<class Held>(const Held& held) -> To {
        if constexpr (std::is_constructible_v<To, std::in_place_type_t<Held>, const Held&>) {
          return To(std::in_place_type<Held>, held);
        } else {
          throw std::bad_variant_access();
        }
      },
      from);
}

inline generate::ShapeKind figure_kind(const WireType& type) {
  using enum generate::ShapeKind;
  if (type.kind == WireType::Kind::vec) return point;
  if (type.name == Layout<Sphere>::name) return sphere;
  if (type.name == Layout<Bounds>::name) return bounds;
  if (type.name == Layout<Box>::name) return box;
  return is_frustum(type) ? frustum : triangle;
}

}  // namespace plumbline::conform::catalog

#pragma once

// What the declarations of the convex shapes' queries share.

#include <array>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <tuple>

#include "conform/generators/shape.hpp"
#include "conform/generators/shape_play.hpp"
#include "conform/operations/declare.hpp"
#include "conform/operations/shape_types.hpp"

namespace plumbline::conform::catalog {

/// The query's name with those of its shapes, such as `cast.sphere_box`. A vec is a point.
template <class... Alternatives>
std::string name_for(std::string_view query, const Alternatives&... shapes) {
  std::string name(query);
  char separator = '.';
  for (const std::string_view shape : {shapes.type.name...}) {
    name.append(1, separator).append(shape.empty() ? "point" : shape);
    separator = '_';
  }
  return name;
}

template <class Variant>
generate::ShapeKind kind_of(const Alternative<Variant>& shape) {
  return static_cast<generate::ShapeKind>(shape.index);
}

/// The cost of these operations' cases in every family. It gives the deep level six million.
inline constexpr std::size_t shape_cost = 4;

/// The same in `many`, where the oracle meets a hull of up to 300 points.
inline constexpr std::size_t long_hull_cost = 10;

/// Adds the generators of a query. `generate` and `in_play` take a Draw, and then a Recipe for each
/// of `kinds`. Each hull gets long cases of its own.
template <class Declared, class Generate, class InPlay, class... Kinds>
void add_shape_cases(Declared& declared, Generate generate, InPlay in_play, Kinds... kinds) {
  using Recipes = std::array<generate::Recipe, sizeof...(Kinds)>;
  const auto draw_from = [generate](Draw& draw, const Recipes& recipes) {
    return std::apply([&](const auto&... each) { return generate(draw, each...); }, recipes);
  };
  const Recipes recipes{generate::Recipe{kinds}...};
  const auto draw_short = [=](Draw& draw) { return draw_from(draw, recipes); };
  declared.cases(Edition{2}, draw_short, shape_cost).keeping(generate::in_shape_domain);
  declared.cases(Edition{2}, draw_short).only_ordinary();
  for (std::size_t i = 0; i < recipes.size(); ++i) {
    if (recipes.at(i).kind != generate::ShapeKind::hull) continue;
    const auto draw_long = [=](Draw& draw, std::size_t count) {
      Recipes with_count = recipes;
      with_count.at(i).points = count;
      return draw_from(draw, with_count);
    };
    declared.long_cases(Edition{2}, draw_long, long_hull_cost);
  }
  const auto draw_in_play = [=](Draw& draw) { return in_play(draw, generate::Recipe{kinds}...); };
  declared.cases(Edition{2}, draw_in_play, shape_cost).only_ordinary();
}

template <class Declared, class... Generators>
Operation with_shape_cases(Declared declared, Generators... generators) {
  add_shape_cases(declared, generators...);
  return declared;
}

}  // namespace plumbline::conform::catalog

#include "plumbline/collision.hpp"

#include "conform/catalog/prepared.hpp"
#include "conform/catalog/shape_family.hpp"
#include "conform/catalog/subjects.hpp"
#include "oracle/collision.hpp"

namespace plumbline::conform {
namespace {

bool library_overlap(const oracle::Shape& a, const oracle::Shape& b) {
  const PreparedShape first = prepared(a, "a");
  return overlaps(first, prepared(b, "b"));
}

/// The library has two functions for it, and each gives a part, so that both are judged.
oracle::collision::DistanceAnswer library_distance(const oracle::Shape& a, const oracle::Shape& b) {
  const PreparedShape first = prepared(a, "a");
  const PreparedShape second = prepared(b, "b");
  const float gap = plumbline::distance(first, second);
  const std::optional<Separation> pair = closest_points(first, second);
  if (!pair) return {gap};
  return {gap, pair->point_a, pair->point_b};
}

oracle::collision::PenetrationAnswer library_penetration(const oracle::Shape& a,
                                                         const oracle::Shape& b) {
  const PreparedShape first = prepared(a, "a");
  const Penetration found = penetration(first, prepared(b, "b"));
  return {found.hit, found.normal, found.depth, found.point_a, found.point_b};
}

}  // namespace

std::vector<Operation> catalog::collision() {
  namespace exact = oracle::collision;
  using generate::Lean;
  using generate::Recipe;
  std::vector<Operation> all;
  unsigned pair = 0;
  for (const auto& [a, b] : pairs_of<oracle::Shape>()) {
    const auto add = [&all, first = kind_of(a), second = kind_of(b)](Lean lean, auto& declared) {
      const auto draw_pair = [lean](Draw& draw, Recipe one, Recipe other) {
        return generate::two_shapes(draw, one, other, lean);
      };
      all.push_back(with_shape_cases(declared.needing_solver(), draw_pair, generate::pair_in_play,
                                     first, second));
    };
    add(Lean::even,
        geometric<bool>({89 + pair, name_for("overlap", a, b)}, arg("a", a), arg("b", b))
            .library(library_overlap)
            .oracle(exact::overlap, exact::measure_overlap));
    add(Lean::apart, geometric<exact::DistanceAnswer>({104 + pair, name_for("distance", a, b)},
                                                      arg("a", a), arg("b", b))
                         .library(library_distance)
                         .oracle(exact::distance, exact::measure_distance)
                         .promising(exact::distance_promise));
    add(Lean::meeting, geometric<exact::PenetrationAnswer>(
                           {119 + pair, name_for("penetration", a, b)}, arg("a", a), arg("b", b))
                           .library(library_penetration)
                           .oracle(exact::penetration, exact::measure_penetration)
                           .promising(exact::penetration_promise));
    ++pair;
  }
  return all;
}

}  // namespace plumbline::conform

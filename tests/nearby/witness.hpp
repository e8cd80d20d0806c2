#pragma once

// Whether an answer is right for a nearby input, by other means than the oracle's measures: the
// conditions that define it, in long doubles, or a search of the library's answers.

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "conform/operations/case.hpp"
#include "test_support/plain/shapes.hpp"

namespace plumbline::conform::nearby {

/// Whether the conditions hold within `units`. NaN fails them. An operation
/// whose conditions are not written out has only the search.
bool has_witness(const Case& request, const Value& answer, double units);

// The rest is for those who write conditions.

using Real = long double;
using Vec = plain::Vec<Real>;
using Flat = plain::Plane<Real>;

Vec vec(const Value& value);
Real real(const Value& value);
std::int64_t integer(const Value& value);
bool is_index(const Value& value, std::size_t count);
Flat flat(const Value& value);
std::vector<Vec> vecs(const Value& list);
std::vector<Flat> flats(const Value& list);

Real largest(Vec v);
Real distance_to_segment(Vec point, Vec start, Vec end);
Real distance_to_triangle(Vec point, Vec a, Vec b, Vec c);

/// Zero if the corners are in line.
Real least_height(Vec a, Vec b, Vec c);

struct Trial {
  const Case& request;
  const Value& answer;
  Real share;  ///< What a direction may move by, of its length.
  Real step;   ///< What a position may move by.

  /// Where the request is one triangle of a query on a mesh, the S of that query.
  Real outer_scale = 0;

  const Value& arg(std::size_t i) const { return request.args.items().at(i); }
  const Value& part(std::size_t i) const { return answer.items().at(i); }
  std::optional<Vec> vec_if_given(std::size_t i) const {
    return part(i).is_null() ? std::nullopt : std::optional(vec(part(i)));
  }
  bool is_unit(Vec v) const { return std::abs(length(v) - 1) <= share; }

  /// The step for a point that may be far beyond the input, where a turn moves it in proportion.
  Real step_at(Vec point) const { return std::max(step, share * largest(point)); }

  bool is_found_by_search() const;
};

bool meets_conditions(const Trial& trial);

/// By the operation's name, or else by its group.
using Conditions = std::map<std::string_view, bool (*)(const Trial&)>;

Conditions conditions_of_enclosures();
Conditions conditions_of_hits();
Conditions conditions_of_hulls();
Conditions conditions_of_lists();
Conditions conditions_of_meshes();
Conditions conditions_of_pairs();
Conditions conditions_of_shapes();
Conditions conditions_of_values();
Conditions conditions_of_volumes();

}  // namespace plumbline::conform::nearby

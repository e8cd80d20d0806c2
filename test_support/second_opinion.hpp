#pragma once

// CGAL's opinion of the oracle's answer to any case (docs/oracle.md).

#include <string>
#include <string_view>

#include "conform/operations/case.hpp"

namespace plumbline::peers {

struct Opinion {
  enum class Kind { agrees, disagrees, none };

  Kind kind = Kind::none;
  std::string words{};  ///< What is wrong with the answer, or why there is no opinion.

  bool agrees() const { return kind == Kind::agrees; }
  bool disagrees() const { return kind == Kind::disagrees; }
};

/// Of the oracle's answer or error, under the spec's conventions. Any case will do: there is no
/// opinion of one outside the domain.
Opinion second_opinion(const conform::Case& request);

/// The same of `reply`, which is the oracle's, or stands in for it on a case in the domain.
Opinion second_opinion(const conform::Case& request, const conform::Reply& reply);

bool has_second_opinion(const conform::Operation& operation);

/// Whether the opinion solves quadratic programs, builds hulls or finds corners, as for each query
/// on convex shapes. That takes milliseconds, where the others take microseconds.
bool has_slow_opinion(const conform::Operation& operation);

/// Empty where the operation has an opinion, or where no reason is stated.
std::string_view reason_for_no_opinion(const conform::Operation& operation);

}  // namespace plumbline::peers

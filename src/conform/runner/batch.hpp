#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "conform/judge/judge.hpp"

namespace plumbline::conform {

/// Some of the cases of a run. Linked cases are in the same batch, side by side.
struct Batch {
  std::vector<Exchange> exchanges;

  /// The place of each among the requests of the run, from 0. A run leaves no place out.
  std::vector<std::size_t> places;

  bool empty() const { return exchanges.empty(); }
  std::size_t size() const { return exchanges.size(); }

  void add(Exchange exchange, std::size_t place) {
    exchanges.push_back(std::move(exchange));
    places.push_back(place);
  }
};

inline bool linked(const Case& a, const Case& b) {
  return !a.group.empty() && a.group == b.group && a.operation == b.operation;
}

/// The first of `cases`, which must not be empty, and those after it that are linked to it.
inline std::span<const Exchange> first_group(std::span<const Exchange> cases) {
  std::size_t size = 1;
  while (size < cases.size() && linked(cases.front().request, cases[size].request)) ++size;
  return cases.first(size);
}

}  // namespace plumbline::conform

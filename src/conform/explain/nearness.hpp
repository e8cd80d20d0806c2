#pragma once

#include <optional>
#include <string>
#include <vector>

#include "conform/report/entry.hpp"

namespace plumbline::conform {

/// How near a case is to another decision.
struct Nearness {
  /// The arguments after the least change to one number that gives another decision.
  struct Flip {
    std::string name;  ///< Of that number, such as `planes[2].normal.x`.
    Value args;
  };

  std::vector<Remark> remarks{};
  std::optional<Flip> flip{};
};

/// Which change of decision to look for.
enum class Change {
  any,         ///< Another clause counts, such as another reason to miss.
  of_outcome,  ///< Another bool or word, or a hit for a miss; and any other only if there is none.
};

/// `exact` is the oracle's ruling on the request. This asks the oracle about many cases nearby.
Nearness nearness_of(const Case& request, const oracle::Ruling<Value>& exact, Change change);

}  // namespace plumbline::conform

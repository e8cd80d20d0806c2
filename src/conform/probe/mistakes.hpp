#pragma once

#include <functional>
#include <string>
#include <vector>

#include "conform/judge/judge.hpp"

namespace plumbline::conform {

/// A slip that an adapter could make in repacking one operation.
struct Mistake {
  std::string symptom;  ///< Follows "as if".

  /// Turns an exchange with such an adapter into the one that its engine had.
  std::function<void(Exchange&)> see_through;

  /// Whether a comparison the wrong way round in the engine is as likely a cause.
  bool could_be_the_engine = false;
};

/// All that the operation's signature allows, the likeliest first.
std::vector<Mistake> possible_mistakes(const Operation& operation);

}  // namespace plumbline::conform

#pragma once

// An engine's answers to a list of prepared cases, in the one form that all can be compared in.

#include <cstddef>
#include <functional>

namespace plumbline::bench {

struct Answer {
  bool hit = false;
  float length = 0;  ///< A distance, a depth, or how far a ray or a shape goes. Zero if none.
};

/// Answers the case with this index. All that can be prepared has been.
using Answers = std::function<Answer(std::size_t)>;

}  // namespace plumbline::bench

#pragma once

// The wrong decisions of `classify.*` and `side.*` (JUDGE-15, JUDGE-17).

#include "oracle/figure.hpp"

namespace plumbline::oracle::figures {

/// The size of a wrong "intersects", "crossing" or `true`. The judge weighs `approximate_length`
/// at the case's S, so an error within that length is given at S too.
template <class Answer>
double size_if_safe(const Leeway& leeway, const Claim<Answer>& claim) {
  const bool is_documented = leeway.distance < claim.conventions.approximate_length;
  return is_documented ? units(leeway.distance, std::max(leeway.scale, claim.exact.scale))
                       : leeway.size();
}

/// A wrong answer on which a game would skip a shape that it must draw or clip.
inline Deviation unsafe(FaultKind kind, Clause clause, const Leeway& leeway) {
  return {kind, clause, leeway.size(), Excusable::unless_strict, true};
}

}  // namespace plumbline::oracle::figures

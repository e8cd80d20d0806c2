#pragma once

// What the measures of a sphere and of a bounds around other shapes share (JUDGE-16, LAW-1).

#include <algorithm>
#include <cmath>

#include "oracle/ruling.hpp"
#include "plumbline/transform.hpp"

namespace plumbline::oracle::enclosure {

/// A transform's share of S, where `reach` is the largest magnitude that each column multiplies.
inline double size_of(const Transform& transform, const Point& reach) {
  const auto& [x, y, z] = transform.basis.columns;
  return scale_of(Point(transform.origin), Point(x) * reach.x, Point(y) * reach.y,
                  Point(z) * reach.z);
}

/// How a claimed volume fits. All are lengths.
struct Fit {
  double error;         ///< Its largest residual as the smallest volume.
  double shortfall;     ///< How far the input sticks out of it.
  double breach;        ///< The part of that which LAW-1 counts.
  double radius;        ///< Or half the diagonal.
  double right_radius;  ///< The same, of the smallest volume.
};

/// The claim's error, which is a convention if it only makes the volume looser, and any breach of
/// LAW-1. The worse comes first, so that a baseline never takes too small for too large.
template <class Answer>
Deviations measure_fit(const Fit& fit, BoxRounding rounding, const Claim<Answer>& claim) {
  // A share of S: the margin that an engine may add, whatever the size of the volume.
  constexpr double padding_share = 1.0 / 64;
  const double scale = claim.exact.scale;
  const double looseness = claim.conventions.looseness;
  const double padding = looseness > 1 ? padding_share * scale : 0;
  const double too_large = fit.radius - (std::max(1.0, looseness) * fit.right_radius + padding);

  Deviation misfit = off(claim.exact.clause, units(fit.error, scale));
  if (looseness > 1) {
    const double excess = std::max(fit.shortfall, too_large);
    SafeSide& safe = misfit.safe_side;
    safe.caution = Caution::loose;
    if (excess > 0) safe.excess = units(excess, scale);
    if (too_large > std::max(0.0, fit.shortfall)) misfit.clause = "JUDGE-16";
    if (fit.right_radius > padding) safe.looseness = std::max(1.0, fit.radius / fit.right_radius);
  }
  if (fit.breach <= 0) return {misfit};

  Deviation breach = broken_law("LAW-1", units(fit.breach, scale));
  breach.is_unsafe = true;
  if (rounding == BoxRounding::any) breach.excusable = Excusable::always;
  return too_large > fit.shortfall ? Deviations{misfit, breach} : Deviations{breach, misfit};
}

}  // namespace plumbline::oracle::enclosure

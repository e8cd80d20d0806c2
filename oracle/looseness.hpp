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
  double radius;        ///< Or half the diagonal.
  double right_radius;  ///< The same, of the smallest volume.
};

/// The claim's error, which is a convention if it only makes the volume looser.
template <class Answer>
Deviation misfit(const Fit& fit, const Claim<Answer>& claim) {
  // A share of S: the margin that an engine may add, whatever the size of the volume.
  constexpr double padding_share = 1.0 / 64;
  const double scale = claim.exact.scale;
  Deviation deviation = off(claim.exact.clause, units(fit.error, scale));
  const double looseness = claim.conventions.looseness;
  if (looseness <= 1) return deviation;

  const double padding = padding_share * scale;
  const double excess =
      std::max(fit.shortfall, fit.radius - (looseness * fit.right_radius + padding));
  SafeSide& safe = deviation.safe_side;
  safe.caution = Caution::loose;
  if (excess > 0) safe.excess = units(excess, scale);
  if (fit.right_radius > padding) safe.looseness = std::max(1.0, fit.radius / fit.right_radius);
  return deviation;
}

/// Adds a breach of LAW-1, if `shortfall` is above zero.
inline void add_breach(Deviations& deviations, double shortfall, double scale,
                       BoxRounding rounding) {
  if (shortfall <= 0) return;
  Deviation& breach = deviations.emplace_back(broken_law("LAW-1", units(shortfall, scale)));
  breach.is_unsafe = true;
  if (rounding == BoxRounding::any) breach.excusable = Excusable::always;
}

}  // namespace plumbline::oracle::enclosure

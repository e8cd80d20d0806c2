#pragma once

// What the oracle says of a case, and of an answer to it (spec/judging.md).

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "oracle/conventions.hpp"
#include "oracle/point.hpp"

namespace plumbline::oracle {

/// The id of a clause of the spec. Always a string literal.
using Clause = std::string_view;

/// The size of something that no movement of the input would make right.
inline constexpr double unbounded = std::numeric_limits<double>::infinity();

/// Thrown for input about which the spec promises nothing.
struct OutsideDomain {
  std::string_view reason;
};

/// Thrown where the right answer is an error.
struct Refusal {
  Clause clause;
  bool binds_other_engines = true;
  std::string_view reason{};  ///< Where the limit is one that real input may pass.
};

inline void require(bool in_domain, std::string_view otherwise) {
  if (!in_domain) throw OutsideDomain{otherwise};
}

/// How far the input is from where a decision flips.
struct Margin {
  double units = unbounded;
  bool free_of_rounding = false;  ///< A formula in which no step rounds: it gets no slack.
};

/// In place of a scale: the number is a copy of an argument, and the library has no error in it.
inline constexpr double copied = -1;

/// The exact answer, to the nearest double or so, and the clause that decided it.
template <class Answer>
struct Ruling {
  Answer answer{};
  Clause clause;
  double scale = 0;       ///< S.
  Margin margin{};        ///< Set where the answer is a bool.
  bool verbatim = false;  ///< A copy of an argument, or zero: the library has no error at all.

  /// Where the answer's numbers do not share one S: that of each, in wire order.
  std::vector<double> scales{};

  /// Under these conventions NaN or an infinity can be an answer, so the measure gets to see it.
  bool admits_non_finite = false;

  /// The same ruling, with its answer in another form.
  template <class Other>
  Ruling<Other> with(Other other) const {
    return {std::move(other), clause, scale, margin, verbatim, scales, admits_non_finite};
  }
};

/// An engine's answer, beside the exact one under the same conventions.
template <class Answer>
struct Claim {
  const Answer& given;
  const Ruling<Answer>& exact;
  const Conventions& conventions;
};

enum class FaultKind { false_hit, false_miss, off, not_finite, broken_law, error, crash, timeout };

/// When the slack may excuse a deviation.
enum class Excusable { always, unless_strict, never };

/// A way to be wrong that costs time and loses nothing (JUDGE-15, JUDGE-16).
enum class Caution { none, conservative, loose };

/// How a deviation may be a convention, for erring on the safe side.
struct SafeSide {
  Caution caution = Caution::none;

  /// In units: how far the answer is from one that only errs so. Nothing if it is one.
  std::optional<double> excess{};

  double looseness = 1;  ///< Of a loose answer, where JUDGE-16 gives it a figure.
};

/// One way in which an answer is not right.
struct Deviation {
  FaultKind kind = FaultKind::off;
  Clause clause;
  double units = unbounded;
  Excusable excusable = Excusable::always;

  /// It would cull what is visible, or leave out what must be enclosed. So no raised slack and no
  /// approximation excuses it (JUDGE-13).
  bool is_unsafe = false;

  SafeSide safe_side{};
};

/// Decisions come first, then values, then laws.
using Deviations = std::vector<Deviation>;

/// What is found of an answer that is right by its properties, and not by comparison.
struct Audit {
  Deviations deviations;       ///< None if the answer is a right one.
  bool keeps_promise = false;  ///< It is right, and makes the choices that the library must.
};

/// In units: 1/64 of the case's scale. No slack counts for more (JUDGE-13).
inline constexpr double greatest_slack = 0x1p18;

/// `distance` in units of 2^-24 of `scale`, or in half steps among the subnormals (JUDGE-1).
/// NaN is unbounded.
inline double units(double distance, double scale) {
  const double size = std::abs(distance) / std::max(0x1p-24 * scale, 0x1p-150);
  return size < unbounded ? size : unbounded;
}

/// Whether a claimed point is small enough to size in doubles. No binary32 is near the limit.
inline bool is_sizable(const Point& point) { return length(point) < 0x1p200; }

/// A value's residual.
inline Deviation off(Clause clause, double size) { return {FaultKind::off, clause, size}; }

/// A wrong choice that is not between yes and no: of an axis, a face or a sign.
inline Deviation wrong_choice(Clause clause, const Margin& margin) {
  return {FaultKind::off, clause, margin.units,
          margin.free_of_rounding ? Excusable::never : Excusable::unless_strict};
}

/// A decision that differs from the exact one; `claimed` says whether the engine said yes.
inline Deviation wrong_decision(bool claimed, Clause clause, const Margin& margin) {
  Deviation deviation = wrong_choice(clause, margin);
  deviation.kind = claimed ? FaultKind::false_hit : FaultKind::false_miss;
  return deviation;
}

inline Deviation broken_law(Clause clause, double size) {
  return {FaultKind::broken_law, clause, size, Excusable::never};
}

inline double magnitude(double length) { return std::abs(length); }

/// A plane counts as its distance from the origin.
inline double magnitude_of_plane(const Point& normal, double d) {
  return normal == Point{} ? 0 : std::abs(d) / length(normal);
}

/// S, from the positions and lengths of a case and of its exact result.
template <class... Parts>
double scale_of(const Parts&... parts) {
  return std::max({magnitude(parts)...});
}

}  // namespace plumbline::oracle

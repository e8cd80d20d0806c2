#pragma once

// The measure of an answer on a mesh, from its measures on single triangles (JUDGE-18).

#include <algorithm>
#include <functional>
#include <optional>

#include "oracle/mesh_probe.hpp"
#include "oracle/mesh_surface.hpp"
#include "oracle/residuals.hpp"

namespace plumbline::oracle::mesh {

/// A share of S, and a thousandth of a unit: the search for the size of an error stops this near to
/// it. That is more than the margin of a Probe, so triangles that tie need not all be tried.
inline constexpr double negligible_share = 0x1p-34;

/// In units: the default slacks (JUDGE-6).
inline constexpr double direct_slack = 64;
inline constexpr double solver_slack = 1024;

using MeasureOfTriangle = std::function<Deviations(const Triangle&)>;

/// A ruling on one triangle, at the S of the whole query (MESH-1).
template <class Answer>
Ruling<Answer> at_scale(Ruling<Answer> ruling, double scale) {
  ruling.scale = scale;
  return ruling;
}

double greatest_size(const Deviations& deviations);

/// The deviations of the triangle `first`, after those of the one that has the greatest. None may
/// be larger than the triangle's depth in `path`.
Deviations worst_on_path(const Surface& mesh, const Probe& path, int first,
                         const minkowski::Ruler& ruler, const MeasureOfTriangle& measure);

/// The search for the triangle that suits an answer best.
class BestFit {
 public:
  /// `slack` is the operation's default, in units.
  BestFit(const minkowski::Ruler& ruler, const Conventions& conventions, double slack)
      : ruler_(ruler), slack_(slack + units(conventions.approximate_length, ruler.scale())) {}

  /// `least_error` takes a Cell or a Triangle, and gives a length that no residual there is below.
  /// Nothing for an empty mesh.
  template <class LeastError>
  std::optional<Deviations> find(const Surface& mesh, const LeastError& least_error,
                                 const MeasureOfTriangle& measure) {
    mesh.tree().search(
        least_error, [&](double error) { return is_worth_trying(error); },
        [&](const Tree::Item& item) { offer(measure(item.triangle)); });
    return best_;
  }

 private:
  bool is_worth_trying(double least_error) const;
  void offer(Deviations deviations);

  minkowski::Ruler ruler_;
  double slack_;
  std::optional<Deviations> best_;
  double best_size_ = unbounded;
  int tried_ = 0;
};

/// The clauses of a query for a hit.
struct HitClauses {
  Clause hit;
  Clause miss;
};

/// The measure of a claimed hit. `placed` is that on its own triangle, if there is one, and `late`
/// is that on the triangles before it. `should_hit` is the right decision for the whole mesh.
Deviations of_claimed_hit(const std::optional<Deviations>& placed, const Deviations& late,
                          bool should_hit, const HitClauses& clauses);

/// The measure of a false miss, from those of worst_on_path().
Deviations of_false_miss(const Deviations& missed, const HitClauses& clauses);

}  // namespace plumbline::oracle::mesh

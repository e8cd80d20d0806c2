#include "oracle/mesh_residuals.hpp"

#include <utility>

namespace plumbline::oracle::mesh {
namespace {

/// In triangles: more than meet at a vertex of an ordinary mesh. Beyond these, the search for the
/// best fit goes on only while it could change the verdict. A wrong normal suits no triangle, and
/// would otherwise be tried on them all.
constexpr int thorough_tries = 128;

}  // namespace

double greatest_size(const Deviations& deviations) {
  double size = 0;
  for (const Deviation& deviation : deviations) size = std::max(size, deviation.units);
  return size;
}

Deviations worst_on_path(const Surface& mesh, const Probe& path, int first,
                         const minkowski::Ruler& ruler, const MeasureOfTriangle& measure) {
  const Deviations of_first = measure(mesh.triangle(first));
  Deviations worst;
  double size = greatest_size(of_first);
  mesh.tree().search(
      [&](const auto& target) { return -path.deepest(target); },
      [&](double key) { return ruler.size(-key - negligible_share * ruler.scale()) > size; },
      [&](const Tree::Item& item) {
        if (item.index == first) return;
        Deviations own = measure(item.triangle);
        if (greatest_size(own) <= size) return;
        size = greatest_size(own);
        worst = std::move(own);
      });
  worst.insert(worst.end(), of_first.begin(), of_first.end());
  return worst;
}

bool BestFit::is_worth_trying(double least_error) const {
  if (!best_) return true;
  const double least = ruler_.size(least_error + negligible_share * ruler_.scale());
  if (least >= best_size_) return false;
  return tried_ < thorough_tries || (least <= slack_ && best_size_ > slack_);
}

void BestFit::offer(Deviations deviations) {
  ++tried_;
  const double size = greatest_size(deviations);
  if (best_ && size >= best_size_) return;
  best_size_ = size;
  best_ = std::move(deviations);
}

Deviations of_claimed_hit(const std::optional<Deviations>& placed, const Deviations& late,
                          bool should_hit, const HitClauses& clauses) {
  Deviations deviations = placed.value_or(Deviations{wrong_decision(true, clauses.miss, {})});
  deviations.insert(deviations.end(), late.begin(), late.end());
  const double size = greatest_size(deviations);
  for (Deviation& deviation : deviations) {
    deviation.clause = clauses.hit;
    if (deviation.kind != FaultKind::false_hit) continue;
    if (should_hit) {
      // The decision is right, and only the triangle is wrong.
      deviation = off(clauses.hit, deviation.units);
    } else {
      deviation.clause = clauses.miss;
      // Where the two touch, only a convention makes this a miss, and the fault is elsewhere.
      if (deviation.units > 0) deviation.units = size;
    }
  }
  // The judge reports the first that it does not excuse.
  std::ranges::stable_sort(deviations, std::greater{}, &Deviation::units);
  return deviations;
}

Deviations of_false_miss(const Deviations& missed, const HitClauses& clauses) {
  Deviation worst = missed.at(0);
  worst.clause = clauses.hit;
  return {worst};
}

}  // namespace plumbline::oracle::mesh

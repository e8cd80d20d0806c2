// MESH-8 to MESH-10.

#include <algorithm>
#include <cmath>
#include <tuple>

#include "oracle/accuracy.hpp"
#include "oracle/cast.hpp"
#include "oracle/mesh_residuals.hpp"
#include "oracle/separation.hpp"

namespace plumbline::oracle::mesh {
namespace {

using minkowski::Body;

constexpr Clause overlapping = "MESH-8";
constexpr HitClauses cast_clauses{"MESH-9", "MESH-10"};

/// The mesh counts as one shape with corners (JUDGE-14).
minkowski::Ruler ruler_for(const Shape& shape, double scale, const Conventions& conventions) {
  return {scale, conventions, Body(shape).has_corners() ? 2 : 1};
}

bool is_contact(double depth, Touching touching) {
  return depth > 0 || (depth == 0 && touching == Touching::overlap);
}

/// The greatest depth in any one triangle, or minus the distance. Whether it is a contact is exact.
double greatest_depth(const Surface& mesh, const Shape& shape, double scale, Touching touching) {
  const Body body(shape);
  const Probe probe = Probe::of(shape);
  double depth = -unbounded;
  mesh.tree().search([&](const auto& target) { return -probe.deepest(target); },
                     [&](double key) {
                       return -key > depth + negligible_share * scale ||
                              (-key >= 0 && !is_contact(depth, touching));
                     },
                     [&](const Tree::Item& item) {
                       depth = std::max(depth, minkowski::depth_of(body, Body(item.triangle)));
                     });
  return depth;
}

cast::Answer as_cast_answer(const CastAnswer& answer) {
  if (!answer) return std::nullopt;
  return cast::Impact{answer->t, answer->position, answer->normal};
}

/// An answer, against one triangle at a time.
class CastMeasure {
 public:
  CastMeasure(const Surface& mesh, const Shape& shape, const Vec3& motion,
              const Claim<CastAnswer>& claim)
      : mesh_(mesh),
        shape_(shape),
        motion_(motion),
        claim_(claim),
        given_(as_cast_answer(claim.given)),
        probe_(Probe::of(shape)),
        ruler_(ruler_for(shape, claim.exact.scale, claim.conventions)) {}

  Deviations of_miss() const {
    return worst_until(1, [&](const Triangle& triangle) { return on(triangle); });
  }

  Deviations of_delay() const {
    const CastAnswer& right = claim_.exact.answer;
    if (!right || time() <= right->t.value) return {};
    return worst_until(time(), [&](const Triangle& triangle) {
      const Ruling<cast::Answer> own = ruling_on(triangle);
      if (!own.answer) return Deviations{};
      return cast::measure_delay(shape_, triangle, motion_, {given_, own, claim_.conventions});
    });
  }

  std::optional<Deviations> of_place() const {
    if (const std::optional<int> named = claim_.given->triangle) {
      return mesh_.has(*named) ? std::optional(on(mesh_.triangle(*named))) : std::nullopt;
    }
    const Probe arrived = probe_.moving(motion_, time(), time());
    const bool has_position = given_->position && is_sizable(*given_->position);
    const Probe position(has_position ? *given_->position : Point{});
    // A hit at the start may have any position (CAST-3).
    const double travel = time() * minkowski::speed_of(motion_, ruler_.scale());
    const auto least_error = [&](const auto& target) {
      return std::max(arrived.least_gap(target),
                      has_position ? std::min(position.least_gap(target), travel) : 0);
    };
    return BestFit(ruler_, claim_.conventions, solver_slack)
        .find(mesh_, least_error, [&](const Triangle& triangle) { return on(triangle); });
  }

 private:
  double time() const { return std::clamp(given_->t.value, 0.0, 1.0); }

  Ruling<cast::Answer> ruling_on(const Triangle& triangle) const {
    return at_scale(cast::first_impact(shape_, triangle, motion_, claim_.conventions),
                    ruler_.scale());
  }

  Deviations on(const Triangle& triangle) const {
    return cast::measure(shape_, triangle, motion_,
                         {given_, ruling_on(triangle), claim_.conventions});
  }

  Deviations worst_until(double t, const MeasureOfTriangle& measure) const {
    return worst_on_path(mesh_, probe_.moving(motion_, 0, t), claim_.exact.answer->triangle.value(),
                         ruler_, measure);
  }

  const Surface& mesh_;
  const Shape& shape_;
  Vec3 motion_;
  const Claim<CastAnswer>& claim_;
  cast::Answer given_;
  Probe probe_;
  minkowski::Ruler ruler_;
};

}  // namespace

Ruling<bool> overlap(const Surface& mesh, const Shape& shape, const Conventions& conventions) {
  const double scale = scale_of(mesh.scale(), Body(shape).scale());
  const double depth = greatest_depth(mesh, shape, scale, conventions.contact_touching);
  return {is_contact(depth, conventions.contact_touching), overlapping, scale,
          Margin{units(depth, scale)}};
}

Deviations measure_overlap(const Surface& mesh, const Shape& shape, const Claim<bool>& claim) {
  if (claim.given == claim.exact.answer) return {};
  const double scale = claim.exact.scale;
  const double depth = greatest_depth(mesh, shape, scale, claim.conventions.contact_touching);
  return {
      ruler_for(shape, scale, claim.conventions).wrong(claim.given, overlapping, std::abs(depth))};
}

Ruling<CastAnswer> first_impact(const Surface& mesh, const Shape& shape, const Vec3& motion,
                                const Conventions& conventions) {
  require(is_finite(Point(motion)), "a number is not finite");
  const double scale = scale_of(mesh.scale(), Body(shape).scale(), Point(motion));
  const Probe probe = Probe::of(shape).moving(motion, 0, 1);
  CastAnswer best;
  // Each time is rounded down to a double, so the least of them is the least time, rounded down.
  mesh.tree().search(
      [&](const auto& target) { return probe.earliest(target); },
      [&](double t) { return best ? t <= best->t.value && best->t.value > 0 : t < unbounded; },
      [&](const Tree::Item& item) {
        const cast::Answer own =
            cast::first_impact(shape, item.triangle, motion, conventions).answer;
        if (own && (!best || std::tie(own->t.value, item.index) <
                                 std::tie(best->t.value, *best->triangle))) {
          best = {own->t, own->position, own->normal, item.index};
        }
      });
  return {best, best ? cast_clauses.hit : cast_clauses.miss, scale};
}

Deviations measure_impact(const Surface& mesh, const Shape& shape, const Vec3& motion,
                          const Claim<CastAnswer>& claim) {
  const bool should_hit = claim.exact.answer.has_value();
  if (!claim.given && !should_hit) return {};
  const CastMeasure measure(mesh, shape, motion, claim);
  if (!claim.given) return of_false_miss(measure.of_miss(), cast_clauses);
  if (!std::isfinite(claim.given->t.value)) {
    return of_claimed_hit(std::nullopt, {}, should_hit, cast_clauses);
  }
  return of_claimed_hit(measure.of_place(), measure.of_delay(), should_hit, cast_clauses);
}

double impact_promise(const Surface& mesh, const Shape& shape, const Vec3& motion,
                      const Claim<CastAnswer>& claim) {
  const CastAnswer& right = claim.exact.answer;
  if (!claim.given || !right) return share_if(!claim.given && !right);
  const std::optional<int> named = claim.given->triangle;
  if (!named || !mesh.has(*named) || !(claim.given->t.value <= right->t.value)) return unbounded;
  // How the library rounds a triangle's time is its own affair, but zero stays zero.
  if (right->t.value == 0 && named > right->triangle) return unbounded;
  const Triangle triangle = mesh.triangle(*named);
  const Ruling<cast::Answer> own =
      at_scale(cast::first_impact(shape, triangle, motion, claim.conventions), claim.exact.scale);
  return cast::promise(shape, triangle, motion,
                       {as_cast_answer(claim.given), own, claim.conventions});
}

}  // namespace plumbline::oracle::mesh

// MESH-3 and MESH-4.

#include <algorithm>
#include <cmath>
#include <tuple>

#include "oracle/accuracy.hpp"
#include "oracle/mesh_line.hpp"
#include "oracle/mesh_residuals.hpp"
#include "oracle/ray.hpp"

namespace plumbline::oracle::mesh {
namespace {

constexpr HitClauses ray_clauses{"MESH-3", "MESH-4"};

/// A profile's other switches are for `ray.*` alone.
Conventions for_mesh_rays(const Conventions& declared) {
  Conventions conventions;
  conventions.ray_touching = declared.ray_touching;
  conventions.ray_inside_start = declared.ray_inside_start;
  conventions.triangle_edge_on = declared.triangle_edge_on;
  conventions.triangle_sides = declared.triangle_sides;
  return conventions;
}

/// The exact t that `ray.triangle` has, if that is a hit. Nothing where it cannot be one.
std::optional<Fraction> time_if_hit(const Segment& line, const Triangle& triangle,
                                    InsideStart rule) {
  if (line.step.is_zero()) return Fraction{0};
  const std::optional<Meeting> meeting = meeting_of(line, triangle);
  if (!meeting || meeting->leave.numerator.sign() < 0) return std::nullopt;
  if (meeting->enter.numerator.sign() > 0) return meeting->enter;
  return rule == InsideStart::exit ? meeting->leave : Fraction{0};
}

ray::Answer as_ray_answer(const RayAnswer& answer) {
  if (!answer) return std::nullopt;
  return cast::Impact{answer->t, answer->position};
}

/// An answer, against one triangle at a time.
class RayMeasure {
 public:
  RayMeasure(const Surface& mesh, const Vec3& from, const Vec3& dir, float max_t,
             const Claim<RayAnswer>& claim)
      : mesh_(mesh),
        from_(from),
        dir_(dir),
        max_t_(max_t),
        claim_(claim),
        given_(as_ray_answer(claim.given)),
        conventions_(for_mesh_rays(claim.conventions)),
        ruler_(claim.exact.scale, conventions_, 0) {}

  Deviations of_miss() const {
    return worst_until(max_t_, [&](const Triangle& triangle) { return on(triangle); });
  }

  Deviations of_delay() const {
    const RayAnswer& right = claim_.exact.answer;
    if (!right || given_->t.value + time_step < right->t.value) return {};
    return worst_until(given_->t.value + time_step, [&](const Triangle& triangle) {
      const Ruling<ray::Answer> own = ruling_on(triangle);
      if (!own.answer) return Deviations{};
      return ray::measure_delay(from_, dir_, triangle, max_t_, {given_, own, conventions_});
    });
  }

  std::optional<Deviations> of_place() const {
    if (const std::optional<int> named = claim_.given->triangle) {
      return mesh_.has(*named) ? std::optional(on(mesh_.triangle(*named))) : std::nullopt;
    }
    const auto on_ray = [&](double t) { return std::clamp(t, 0.0, double{max_t_}); };
    const double t = given_->t.value;
    // A point that is beyond the mesh suits the triangles in the same order from any distance.
    const double last = 2 * time_beyond(dir_, ruler_.scale());
    const Probe place = Probe(from_).moving(dir_, std::min(on_ray(t - time_step), last),
                                            std::min(on_ray(t + time_step), last));
    return BestFit(ruler_, claim_.conventions, direct_slack)
        .find(
            mesh_, [&](const auto& target) { return place.least_gap(target); },
            [&](const Triangle& triangle) { return on(triangle); });
  }

 private:
  /// A claimed t stands for any time within this, the step of the subnormals.
  static constexpr double time_step = 0x1p-149;

  Ruling<ray::Answer> ruling_on(const Triangle& triangle) const {
    return at_scale(ray::first_point(from_, dir_, triangle, max_t_, conventions_), ruler_.scale());
  }

  Deviations on(const Triangle& triangle) const {
    return ray::measure(from_, dir_, triangle, max_t_, {given_, ruling_on(triangle), conventions_});
  }

  Deviations worst_until(double t, const MeasureOfTriangle& measure) const {
    // The depth of a path grows until its end is as far beyond the triangle as that is wide.
    const double end = std::min({t, double{max_t_}, 2 * time_beyond(dir_, ruler_.scale())});
    return worst_on_path(mesh_, Probe(from_).moving(dir_, 0, end),
                         claim_.exact.answer->triangle.value(), ruler_, measure);
  }

  const Surface& mesh_;
  Vec3 from_;
  Vec3 dir_;
  float max_t_;
  const Claim<RayAnswer>& claim_;
  ray::Answer given_;
  Conventions conventions_;
  minkowski::Ruler ruler_;
};

}  // namespace

Ruling<RayAnswer> first_hit(const Surface& mesh, const Vec3& from, const Vec3& dir, float max_t,
                            const Conventions& conventions) {
  const double scale = scale_of_ray(mesh, from, dir, max_t);
  const Conventions own = for_mesh_rays(conventions);
  const Probe probe = Probe(from).moving(dir, 0, std::min(double{max_t}, time_beyond(dir, scale)));
  const Segment line{Vector(from), Vector(dir)};

  Ruling<RayAnswer> best{std::nullopt, ray_clauses.miss, scale};
  std::optional<std::tuple<Fraction, int>> least;
  // A bound is early by far more than a time is rounded down, so no tie is dismissed.
  const auto may_be_first = [&](double t) {
    return best.answer ? t <= best.answer->t.value && best.answer->t.value > 0 : t < unbounded;
  };
  mesh.tree().search(
      [&](const auto& target) { return probe.earliest(target); }, may_be_first,
      [&](const Tree::Item& item) {
        const std::optional<Fraction> t = time_if_hit(line, item.triangle, own.ray_inside_start);
        if (!t || (least && std::tie(*t, item.index) > *least)) return;
        const Ruling<ray::Answer> hit = ray::first_point(from, dir, item.triangle, max_t, own);
        if (!hit.answer) return;
        least = {*t, item.index};
        best = {Hit{hit.answer->t, hit.answer->position, item.index}, ray_clauses.hit, scale,
                Margin{}, hit.verbatim};
      });
  return best;
}

Deviations measure_hit(const Surface& mesh, const Vec3& from, const Vec3& dir, float max_t,
                       const Claim<RayAnswer>& claim) {
  const bool should_hit = claim.exact.answer.has_value();
  if (!claim.given && !should_hit) return {};
  const RayMeasure measure(mesh, from, dir, max_t, claim);
  if (!claim.given) return of_false_miss(measure.of_miss(), ray_clauses);
  const std::optional<Point>& position = claim.given->position;
  if (!std::isfinite(claim.given->t.value) || (position && !is_sizable(*position))) {
    return of_claimed_hit(std::nullopt, {}, should_hit, ray_clauses);
  }
  return of_claimed_hit(measure.of_place(), measure.of_delay(), should_hit, ray_clauses);
}

double hit_promise(const Surface& /*mesh*/, const Vec3& from, const Vec3& dir, float max_t,
                   const Claim<RayAnswer>& claim) {
  const RayAnswer& right = claim.exact.answer;
  if (claim.given && right && claim.given->triangle != right->triangle) return unbounded;
  return ray::promise_of_place(
      from, dir, max_t,
      {as_ray_answer(claim.given), claim.exact.with(as_ray_answer(right)), claim.conventions});
}

}  // namespace plumbline::oracle::mesh

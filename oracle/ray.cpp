#include "oracle/ray.hpp"

#include <algorithm>
#include <cmath>

#include "oracle/accuracy.hpp"
#include "oracle/bounds.hpp"
#include "oracle/corners.hpp"
#include "oracle/ray_encounter.hpp"
#include "oracle/residuals.hpp"

namespace plumbline::oracle::ray {
namespace {

using cast::Impact;
using minkowski::Ruler;

constexpr Clause first_hit = "RAY-1";
constexpr Clause outward_normal = "RAY-2";
constexpr Clause start_inside = "RAY-3";
constexpr Clause no_hit = "RAY-4";

Vec3 reversed(const Vec3& dir) { return {-dir.x, -dir.y, -dir.z}; }

/// A hit of the opposite ray, as one at a negative t. A triangle has both normals.
Answer from_behind(Answer hit) {
  if (hit) hit->t = -hit->t.value;
  if (hit && hit->normal) hit->normal = -*hit->normal;
  return hit;
}

bool looks_behind(const Target& shape, const Conventions& conventions) {
  return conventions.ray_behind == Outcome::hit && std::holds_alternative<Triangle>(shape);
}

/// Where the shape cannot be hit, being an empty bounds or a triangle that the conventions hide
/// from this ray: the least movement that would end that.
std::optional<double> hidden_by(const Vec3& dir, const Target& shape,
                                const Conventions& conventions) {
  if (const auto* box = std::get_if<Bounds>(&shape); box != nullptr && bounds::is_inverted(*box)) {
    return inversion(box->min, box->max);
  }
  const auto* triangle = std::get_if<Triangle>(&shape);
  const Sides sides = conventions.triangle_sides;
  if (triangle == nullptr ||
      (sides == Sides::both && conventions.triangle_edge_on == Outcome::hit)) {
    return std::nullopt;
  }
  const Vector u = Vector(triangle->b) - Vector(triangle->a);
  const Vector v = Vector(triangle->c) - Vector(triangle->a);
  const Exact facing = dot(cross(u, v), Vector(dir));
  if (facing.sign() == 0) return 0;
  if (sides == Sides::both || (facing.sign() < 0) == (sides == Sides::front)) return std::nullopt;
  // The triangle's least height, as it is seen along the ray.
  const auto seen = [&](const Vector& edge) { return squared(cross(edge, Vector(dir))); };
  return root({squared(facing), std::max({seen(u), seen(v), seen(u - v)})});
}

Point as_exit_normal(const Point& normal, const Conventions& conventions) {
  return conventions.exit_normal == ExitNormal::inward ? -normal : normal;
}

/// For the points of the ray from t = 0 on.
Ruling<Answer> ruling_ahead(const Encounter& encounter, const Vec3& from, double max_t,
                            const Conventions& conventions) {
  const double scale = encounter.scale();
  auto [starts_inside, hit] = encounter.entry(max_t);
  if ((!starts_inside && !hit) ||
      (conventions.ray_touching == Outcome::miss && encounter.only_touches(max_t))) {
    return {std::nullopt, no_hit, scale};
  }
  if (hit) return {hit, first_hit, scale_of(scale, *hit->position)};
  if (conventions.ray_inside_start == InsideStart::start) {
    return {Impact{0, from, Point{}}, start_inside, scale, {}, true};
  }
  if (conventions.ray_inside_start == InsideStart::exit) hit = encounter.exit(max_t);
  if (!hit) return {std::nullopt, start_inside, scale};
  hit->normal = as_exit_normal(*hit->normal, conventions);
  return {hit, start_inside, scale_of(scale, *hit->position)};
}

/// A subnormal t is coarse, so it stands for any time within a step. This is the one that is
/// nearest to its own position, or else to the right time.
double meant_time(const Impact& given, const Answer& right, const Point& from, const Point& dir) {
  const double t = given.t.value;
  double meant = right ? right->t.value : t;
  if (given.position && is_sizable(*given.position) && dir != Point{}) {
    meant = dot(*given.position - from, dir) / dot(dir, dir);
  }
  return std::clamp(meant, t - step_at(0), t + step_at(0));
}

/// The residuals of an answer that is on the ray from t = 0 on.
class Measure {
 public:
  Measure(const Vec3& from, const Vec3& dir, const Target& shape, double max_t,
          const Conventions& conventions, double scale)
      : encounter_(encounter_of(from, dir, shape)),
        from_(from),
        dir_(dir),
        max_t_(max_t),
        conventions_(conventions),
        // A frustum's lengths come relative to its own scale, whatever the exact hit is (JUDGE-3).
        ruler_(std::holds_alternative<Frustum>(shape) ? encounter_->scale() : scale, conventions,
               encounter_->has_corners() ? 1 : 0),
        speed_(minkowski::speed_of(dir, ruler_.scale())) {}

  Deviation false_miss(Clause clause) const {
    double distance = encounter_->depth_between(0, max_t_);
    if (rule() == InsideStart::miss) distance = std::min(distance, start_height());
    if (rule() == InsideStart::exit) {
      distance = std::min(distance, std::max(start_height(), -end_depth()));
    }
    return ruler_.wrong(false, clause, distance);
  }

  Deviation false_hit(Clause clause, double hidden) const {
    double distance = -encounter_->depth_between(0, max_t_);
    if (clause == start_inside) {
      distance =
          rule() == InsideStart::miss ? -start_height() : std::min(-start_height(), end_depth());
    }
    return ruler_.wrong(true, clause, std::max(distance, hidden));
  }

  /// `first` is the exact t, if that is of an entry or of the start.
  Deviations of_hit(const Impact& given, Clause clause, std::optional<double> first) const {
    const double t = on_ray(given.t.value);
    const Point point = from_ + dir_ * t;
    if (!is_sizable(point)) return {off(clause, unbounded)};
    // Only an unbounded frustum has points far beyond the input.
    const double own_scale = scale_of(ruler_.scale(), point);
    const double nearness =
        own_scale == 0 ? 1 : std::max(ruler_.scale(), 0x1p-126) / std::max(own_scale, 0x1p-126);
    double astray = std::abs(given.t.value - t) * speed_;
    if (given.position) astray = std::max(astray, length(*given.position - point));
    astray = std::max(astray * nearness, encounter_->height_of(point));

    const double delay = first ? (t - *first) * speed_ : unbounded;
    const double lateness = lateness_of(t, delay);
    const Errors entry = as_entry(given, t, point, lateness);
    const Errors best =
        rule() == InsideStart::exit
            ? std::min(entry, as_exit(given, t, point),
                       [](const Errors& a, const Errors& b) {
                         return std::max(a.time, a.normal) < std::max(b.time, b.normal);
                       })
            : entry;
    Deviations deviations{off(clause, std::max(ruler_.size(astray), best.time)),
                          off(outward_normal, best.normal)};
    if (first && t > *first && rule() != InsideStart::exit) {
      deviations.push_back(ruler_.late(clause, delay, lateness));
    }
    return deviations;
  }

  Deviations of_delay(double claimed, Clause clause, double first) const {
    const double t = on_ray(claimed);
    const double delay = (t - first) * speed_;
    const double lateness = lateness_of(t, delay);
    return {off(clause, ruler_.size(lateness)), ruler_.late(clause, delay, lateness)};
  }

 private:
  /// In units.
  struct Errors {
    double time;
    double normal;
  };

  InsideStart rule() const { return conventions_.ray_inside_start; }
  double start_height() const { return encounter_->height_of(from_); }
  double end_depth() const { return encounter_->depth_between(max_t_, max_t_); }

  /// A zero direction cannot move (JUDGE-2), so it has no later hit than its start.
  double on_ray(double t) const { return std::clamp(t, 0.0, dir_ == Point{} ? 0 : max_t_); }

  /// A late time is right if the ray stays outside until then, or if it is the exact one.
  double lateness_of(double t, double delay) const {
    return delay > 0 ? std::min(delay, encounter_->depth_between(0, t)) : 0;
  }

  /// `facing` is -1 where the normal must face the ray, and 1 where it must not.
  double error_of_normal(const Point& given, const Point& point, double facing) const {
    const double error = minkowski::length_error(given);
    const std::optional<Point> normal = minkowski::direction_of(given);
    if (!normal) return error;
    const double along = dir_ == Point{} ? 0 : -facing * dot(*normal, dir_) / length(dir_);
    // An approximate normal may be that of any plane that nearly touches the shape (JUDGE-12).
    const bool is_approximate =
        conventions_.approximate_length > 0 || conventions_.solver_tolerance > 0;
    return std::max({error, ruler_.size(along * encounter_->lever()),
                     ruler_.size(is_approximate ? encounter_->overhang(point, *normal)
                                                : encounter_->normal_error(point, *normal))});
  }

  Errors as_entry(const Impact& given, double t, const Point& point, double lateness) const {
    const double normal = given.normal ? error_of_normal(*given.normal, point, -1) : 0;
    if (rule() != InsideStart::start) return {ruler_.size(lateness), normal};
    // A start in the shape may have any normal.
    return {ruler_.size(lateness),
            std::min(normal, ruler_.size(std::max(t * speed_, start_height())))};
  }

  Errors as_exit(const Impact& given, double t, const Point& point) const {
    return {
        ruler_.size(std::max(start_height(), encounter_->depth_between(t, unbounded))),
        given.normal ? error_of_normal(as_exit_normal(*given.normal, conventions_), point, 1) : 0};
  }

  std::unique_ptr<Encounter> encounter_;
  Point from_;
  Point dir_;
  double max_t_;
  const Conventions& conventions_;
  Ruler ruler_;
  double speed_;
};

}  // namespace

Ruling<Answer> first_point(const Vec3& from, const Vec3& dir, const Target& shape, float max_t,
                           const Conventions& conventions) {
  require(max_t >= 0, "max_t is negative or NaN");
  const std::unique_ptr<Encounter> encounter = encounter_of(from, dir, shape);
  if (hidden_by(dir, shape, conventions)) return {std::nullopt, no_hit, encounter->scale()};
  Ruling<Answer> ruling = ruling_ahead(*encounter, from, max_t, conventions);
  if (ruling.clause != no_hit || !looks_behind(shape, conventions)) return ruling;
  ruling = ruling_ahead(*encounter_of(from, reversed(dir), shape), from, unbounded, conventions);
  return ruling.with(from_behind(ruling.answer));
}

Deviations measure(const Vec3& from, const Vec3& dir, const Target& shape, float max_t,
                   const Claim<Answer>& claim) {
  Answer given = claim.given;
  Answer right = claim.exact.answer;
  if (!given && !right) return {};
  const Conventions& conventions = claim.conventions;
  if (given) given->t = meant_time(*given, right, from, dir);
  const bool is_behind = looks_behind(shape, conventions) && (given ? given : right)->t.value < 0;
  if (is_behind) {
    given = from_behind(given);
    right = from_behind(right);
  }
  const Measure residuals(from, is_behind ? reversed(dir) : dir, shape,
                          is_behind ? unbounded : max_t, conventions, claim.exact.scale);
  const Clause clause = claim.exact.clause;
  if (!given) return {residuals.false_miss(clause)};

  const bool is_first = right && right->t.value >= 0 &&
                        (clause == first_hit || conventions.ray_inside_start == InsideStart::start);
  Deviations deviations = residuals.of_hit(*given, clause == start_inside ? clause : first_hit,
                                           is_first ? std::optional(right->t.value) : std::nullopt);
  if (!right) {
    deviations.insert(deviations.begin(),
                      residuals.false_hit(clause, hidden_by(dir, shape, conventions).value_or(0)));
  }
  return deviations;
}

Deviations measure_delay(const Vec3& from, const Vec3& dir, const Target& shape, float max_t,
                         const Claim<Answer>& claim) {
  const Answer& right = claim.exact.answer;
  return Measure(from, dir, shape, max_t, claim.conventions, claim.exact.scale)
      .of_delay(meant_time(*claim.given, right, from, dir), claim.exact.clause, right->t.value);
}

double promise_of_place(const Vec3& from, const Vec3& dir, float max_t,
                        const Claim<Answer>& claim) {
  const Answer& right = claim.exact.answer;
  if (!claim.given || !right) return share_if(!claim.given && !right);
  const Impact& given = *claim.given;
  if (!given.position || !right->position) return unbounded;
  const double t = given.t.value;
  if (claim.exact.verbatim) return share_if(t == 0 && *given.position == Point(from));
  if (!(t > 0 && t <= max_t)) return unbounded;

  const double scale = claim.exact.scale;
  double share = share_of_bound(t, right->t.value, scale / length(Point(dir)));
  for (std::size_t i = 0; i < 3; ++i) {
    share = std::max(share, share_of_bound((*given.position)[i], (*right->position)[i], scale));
  }
  return share;
}

double promise(const Vec3& from, const Vec3& dir, const Target& shape, float max_t,
               const Claim<Answer>& claim) {
  const double share = promise_of_place(from, dir, max_t, claim);
  if (!claim.given || share == unbounded) return share;
  const Impact& given = *claim.given;
  if (!given.normal) return unbounded;
  if (claim.exact.clause == start_inside) {
    return share_if(claim.exact.verbatim && *given.normal == Point{});
  }
  const std::optional<Point> normal = minkowski::direction_of(*given.normal);
  if (!normal) return unbounded;

  const double scale = claim.exact.scale;
  const double speed = length(Point(dir));
  Point position = *given.position;
  for (std::size_t i = 0; i < 3; ++i) {
    if (std::isinf(position[i])) position[i] = (*claim.exact.answer->position)[i];
  }
  const std::unique_ptr<Encounter> encounter = encounter_of(from, dir, shape);
  const bool is_frustum = std::holds_alternative<Frustum>(shape);
  return std::max({share, minkowski::length_error(*given.normal) / minkowski::promised_units,
                   minkowski::share_of_condition(dot(*normal, dir) / speed, 1),
                   minkowski::share_of_condition(encounter->normal_error(position, *normal),
                                                 is_frustum ? encounter->scale() : scale)});
}

}  // namespace plumbline::oracle::ray

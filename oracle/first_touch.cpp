// `a` meets `b` at the time t if t·motion is within the radii of their difference. The line enters
// that solid through a face that is moved out by the radii, a cylinder about an edge, or a sphere
// about a vertex.

#include "oracle/first_touch.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "oracle/separation.hpp"
#include "oracle/span.hpp"

namespace plumbline::oracle::minkowski {
namespace {

/// Each step goes at least halfway to a touch, even a grazing one, and so quarters the gap.
constexpr int most_advances = 20;

/// The patches that are tried before it is known that there is a touch.
constexpr std::size_t hopeful_patches = 4;

/// How long doubles can show that the shapes stay apart, by one separating plane after another.
/// Unbounded if that is until `limit`.
double time_clearly_apart(const Difference& difference, const Point& motion, double limit) {
  const double bound = filter_bound * (difference.size() + limit * length(motion));
  double t = 0;
  for (int step = 0; step < most_advances; ++step) {
    const Point point = motion * t;
    Foot nearest{{}, unbounded};
    for (const Patch& patch : difference.patches()) {
      const double height = difference.height_over(patch, point);
      if (height < -bound || height > nearest.distance) continue;
      const Foot foot = difference.foot_on(patch, point);
      if (foot.distance < nearest.distance) nearest = foot;
    }
    if (nearest.distance <= bound || nearest.distance == unbounded) break;
    const Point normal = (point - nearest.point) / length(point - nearest.point);
    const double gap = dot(normal, point) - difference.extent(normal) - bound;
    if (gap <= bound) break;
    const double closing = -dot(normal, motion);
    if (closing * (limit - t) < gap) return unbounded;
    t += gap / closing;
  }
  return t;
}

/// Finds where the whole line of a motion that is not zero enters.
class LineEntry {
 public:
  LineEntry(const Difference& difference, const Point& motion)
      : difference_(difference),
        heading_(motion / length(motion)),
        motion_(Vector(motion) * difference.denominator()),
        radius_(difference.radius()) {}

  /// Whether the entry can be on this patch.
  bool may_enter(const Patch& patch) const { return dot(patch.normal, heading_) <= filter_bound; }

  /// The entry, if a feature of this patch shows where it is.
  std::optional<Touch> through(const NearPatch& near) const {
    // Without radii, a solid is entered through a face, even where that is at its border.
    const bool by_face_alone = radius_.sign() == 0 && difference_.is_solid();
    for (std::size_t n = 0; n < (by_face_alone ? 1 : Feature::count_in(*near.patch)); ++n) {
      const Feature feature = by_face_alone ? Feature::of(*near.patch, 0) : near.nth_feature(n);
      const Span span(difference_, feature);
      std::optional<Arrival> arrival = arrival_at(feature, span);
      if (!arrival) continue;
      const Point normal = normal_at(*arrival, span);
      if (!is_on_surface(*arrival, span, normal)) continue;
      if (arrival->grazing_time) return first_graze(std::move(*arrival), normal);
      return touch_of(*arrival, span, normal);
    }
    return std::nullopt;
  }

 private:
  /// Where the line first comes within the radii of a feature's span, with its foot in the feature.
  struct Arrival {
    Feature feature;
    Surd time;
    std::optional<Fraction> grazing_time{};  ///< The same, if the line comes no nearer.
  };

  /// A weight of the foot at the time t is (`constant` + `factor`·t) / `measure`.
  struct Weight {
    Exact constant;
    Exact factor;
  };

  Weight weight(const Vector& to_weight, const Span& span) const {
    return {-dot(to_weight, span.origin), dot(to_weight, motion_)};
  }

  std::optional<Arrival> arrival_at_span(const Feature& feature, const Span& span) const {
    if (feature.dimension == 2) {
      const Exact closing = -dot(span.normal, motion_);
      if (closing.sign() <= 0) return std::nullopt;
      return Arrival{feature,
                     {-dot(span.normal, span.origin), squared(radius_) * span.measure, closing}};
    }
    const bool is_edge = feature.dimension == 1;
    const Vector across = is_edge ? cross(motion_, span.first) : motion_;
    const Exact q = squared(across);
    const Exact astray =
        is_edge ? squared(dot(span.origin, across)) : squared(cross(span.origin, motion_));
    const Exact room = squared(radius_) * q - astray;
    if (q.sign() == 0 || room.sign() < 0) return std::nullopt;
    const Exact p = dot(across, is_edge ? cross(span.origin, span.first) : span.origin);
    Arrival arrival{feature, {p, room * span.measure, q}};
    if (room.sign() == 0) arrival.grazing_time = {p, q};
    return arrival;
  }

  std::optional<Arrival> arrival_at(const Feature& feature, const Span& span) const {
    std::optional<Arrival> arrival = arrival_at_span(feature, span);
    if (!arrival || feature.dimension == 0) return arrival;
    const auto is_share = [&](const Weight& w) {
      return arrival->time.sign_of(w.constant, w.factor) >= 0 &&
             arrival->time.sign_of(w.constant - span.measure, w.factor) <= 0;
    };
    const Weight u = weight(span.to_u(), span);
    if (!is_share(u)) return std::nullopt;
    if (feature.dimension == 1) return arrival;
    const Weight v = weight(span.to_v(), span);
    const bool is_inside =
        is_share(v) &&
        (!feature.is_triangle || is_share({u.constant + v.constant, u.factor + v.factor}));
    return is_inside ? arrival : std::nullopt;
  }

  Point normal_at(const Arrival& arrival, const Span& span) const {
    if (span.dimension == 2) return unit(span.normal);
    if (radius_.sign() == 0) {
      const Vector& across = difference_.flat_normal();
      return unit(dot(across, motion_).sign() > 0 ? across * -1 : across);
    }
    return arrival.time.point_of(span.from_foot(span.origin * -1), span.from_foot(motion_),
                                 radius_ * span.measure);
  }

  /// Whether nothing of the difference is beyond the foot, along the normal.
  bool is_on_surface(const Arrival& arrival, const Span& span, const Point& normal) const {
    const Corner& corner = arrival.feature.origin;
    if (span.dimension == 2) return difference_.is_farthest(corner, span.normal);
    if (radius_.sign() == 0) return true;
    const Vector constant = span.from_foot(span.origin * -1);
    const Vector factor = span.from_foot(motion_);
    return difference_.is_farthest(corner, normal, [&](const Vector& v) {
      return arrival.time.sign_of(dot(constant, v), dot(factor, v));
    });
  }

  /// A line that grazes may run along a face or an edge, so it can have met others before `first`.
  /// Their feet are all on one line, in the plane across `normal`.
  Touch first_graze(Arrival first, const Point& normal) const {
    const double radius = difference_.a().radius() + difference_.b().radius();
    const double bound = filter_bound * difference_.size();
    const auto reaches = [&](const Feature& feature, const Point& axis, double level) {
      const double from = dot(axis, difference_.rough(feature.origin)) - level;
      const double to = dot(axis, difference_.rough(feature.first)) - level;
      return std::min(from, to) <= bound && std::max(from, to) >= -bound;
    };
    const Point sideways = cross(normal, heading_);
    for (const Patch& patch : difference_.patches()) {
      for (std::size_t n = 1; n < Feature::count_in(patch); ++n) {
        const Feature feature = Feature::of(patch, n);
        if (!reaches(feature, sideways, 0)) continue;
        if (radius > 0 && !reaches(feature, normal, -radius)) continue;
        std::optional<Arrival> other = arrival_at(feature, Span(difference_, feature));
        if (other && other->grazing_time && *other->grazing_time < *first.grazing_time) {
          first = std::move(*other);
        }
      }
    }
    return touch_of(first, Span(difference_, first.feature), normal);
  }

  Touch touch_of(const Arrival& arrival, const Span& span, const Point& normal) const {
    const auto share = [&](const Vector& to_weight) {
      const Weight w = weight(to_weight, span);
      const Fraction value = arrival.time.value_of(w.constant, w.factor);
      return Fraction{value.numerator, value.denominator * span.measure};
    };
    return {arrival.time, normal, {arrival.feature, share(span.to_u()), share(span.to_v())}};
  }

  const Difference& difference_;
  Point heading_;
  Vector motion_;
  Exact radius_;
};

}  // namespace

Course follow(const Difference& difference, const Point& motion, double start, double limit) {
  const double apart_until = time_clearly_apart(difference, motion, limit);
  if (apart_until == unbounded) return {};
  if (apart_until == 0 && Separation(difference).meets()) return {true};
  if (motion == Point{} || limit == 0) return {};

  const LineEntry entry(difference, motion);
  const std::vector<NearPatch> near = patches_near(
      difference, motion * apart_until, [&](const Patch& patch) { return entry.may_enter(patch); });
  for (std::size_t i = 0;; ++i) {
    if (i == std::min(hopeful_patches, near.size()) &&
        depth_of(difference.a(), difference.b(), {motion, start, start + limit}) < 0) {
      return {};
    }
    if (i == near.size()) throw std::logic_error("the oracle found no first touch");
    if (std::optional<Touch> touch = entry.through(near[i])) {
      const bool is_in_time = touch->time.sign_of(0, 1) > 0 && touch->time.sign_of(-limit, 1) <= 0;
      return is_in_time ? Course{false, std::move(touch)} : Course{};
    }
  }
}

double time_to_pass(const Body& a, const Body& b, const Point& motion) {
  if (motion == Point{}) return 0;
  const double span =
      length(b.position() - a.position()) + a.reach() + b.reach() + a.radius() + b.radius();
  return span == 0 ? 1 : std::ldexp(4.0, std::ilogb(span / length(motion)));
}

}  // namespace plumbline::oracle::minkowski

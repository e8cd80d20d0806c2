#include "oracle/convex.hpp"

#include "oracle/distance.hpp"
#include "oracle/exact_plane.hpp"
#include "oracle/solid.hpp"

namespace plumbline::oracle::convex {
namespace {

/// Where the line crosses a plane.
struct Gate {
  Fraction t;
  Vec3 normal;
};

struct Span {
  std::optional<Gate> entry;
  std::optional<Gate> exit;
};

/// Nothing if the line runs outside a plane that is parallel to it. A plane's level is linear
/// along the line, so its values at the two ends say everything.
std::optional<Span> span_of(const Segment& segment, const std::vector<Plane>& planes,
                            float parallel_sine) {
  const Vector end = segment.to();
  const Exact shallow = squared(parallel_sine) * squared(segment.step);
  Span span;
  for (const Plane& plane : planes) {
    const ExactPlane exact(plane);
    const Exact at_start = exact.level_of(segment.from);
    const Exact fall = at_start - exact.level_of(end);
    if (fall.sign() == 0 ||
        (parallel_sine > 0 && squared(fall) <= shallow * squared(exact.normal))) {
      if (at_start.sign() > 0) return std::nullopt;
      continue;
    }
    const Gate gate{fraction(at_start, fall), plane.normal};
    if (fall.sign() > 0) {
      if (!span.entry || gate.t > span.entry->t) span.entry = gate;
    } else if (!span.exit || gate.t < span.exit->t) {
      span.exit = gate;
    }
  }
  return span;
}

/// What the normal of a plane is divided by, in an answer.
double divisor_of(const Point& normal, const Conventions& conventions) {
  return conventions.convex_normal == NormalLength::unit ? length(normal) : 1;
}

}  // namespace

Ruling<Answer> segment_intersects(const Vec3& from, const Vec3& to,
                                  const std::vector<Plane>& planes,
                                  const Conventions& conventions) {
  double scale = scale_of(from, to);
  for (const Plane& plane : planes) {
    require(Point(plane.normal) != Point{}, "a normal is zero");
    scale = scale_of(scale, size_of(plane));
  }
  const Segment segment = Segment::between(from, to);
  const auto miss = [&](Clause clause) { return Ruling<Answer>{std::nullopt, clause, scale}; };
  const auto hit = [&](const Gate& gate) {
    const Point normal = Point(gate.normal) / divisor_of(gate.normal, conventions);
    return Ruling<Answer>{EntryAt{segment.point_at(gate.t), normal}, "CONVEX-1", scale};
  };

  if (segment.step.is_zero() ||
      squared(segment.step) < squared(conventions.tolerances.short_segment)) {
    return miss("CONVEX-4");
  }
  const std::optional<Span> span = span_of(segment, planes, conventions.convex_parallel);
  if (!span) return miss("CONVEX-5");
  const auto& [entry, exit] = *span;
  if (entry && exit) {
    if (entry->t > exit->t) return miss("CONVEX-7");
    if (entry->t == exit->t && conventions.convex_tangent == Outcome::miss) return miss("CONVEX-8");
  }
  if (entry && entry->t >= Fraction{0}) {
    return entry->t > Fraction{1} ? miss("CONVEX-10") : hit(*entry);
  }
  if (!exit || exit->t >= Fraction{0}) {
    const InsideStart rule = conventions.convex_inside_start;
    if (rule == InsideStart::start) return {EntryAt{from, {}}, "CONVEX-1", scale};
    if (rule == InsideStart::exit && exit && exit->t <= Fraction{1}) return hit(*exit);
  }
  return miss(entry ? "CONVEX-9" : "CONVEX-6");
}

Deviations measure_segment(const Vec3& from, const Vec3& to, const std::vector<Plane>& planes,
                           const Claim<Answer>& claim) {
  Solid solid{.walls = {},
              .inside_start = claim.conventions.convex_inside_start,
              .plane_parallel = claim.conventions.convex_parallel,
              .any_tied_wall = true,
              .hit_clause = "CONVEX-1",
              .normal_clause = "CONVEX-2"};
  for (const Plane& plane : planes) {
    const double divisor = divisor_of(plane.normal, claim.conventions);
    solid.walls.push_back({Point(plane.normal) / divisor, plane.d / divisor});
  }
  return measure_entry(from, to, solid, claim);
}

}  // namespace plumbline::oracle::convex

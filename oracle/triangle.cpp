#include "oracle/triangle.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "oracle/path.hpp"

namespace plumbline::oracle::triangle {
namespace {

struct Shot {
  Path path;
  ExactTriangle corners;
  Vector normal;
  Exact approach;  ///< N·v.
  double scale;

  Shot(const Path& ray_or_segment, const Vec3& a, const Vec3& b, const Vec3& c)
      : path(ray_or_segment),
        corners{Vector(a), Vector(b), Vector(c)},
        normal(normal_of(corners)),
        approach(dot(normal, path.line.step)),
        scale(scale_of(path.scale, a, b, c)) {}

  /// The edge opposite corner `i`, in the triangle's own sense.
  Segment edge(std::size_t i) const {
    return Segment::between(corners.at((i + 1) % 3), corners.at((i + 2) % 3));
  }

  /// The signed height of `point` over the triangle's plane.
  double height_of(const Vector& point) const {
    return per_length(dot(normal, point - corners[0]), normal);
  }
};

/// The same shot at the triangle whose weights reach down to -`margin`. N stays as it was.
Shot widened(Shot shot, float margin) {
  if (margin == 0) return shot;
  const Vector sum = shot.corners[0] + shot.corners[1] + shot.corners[2];
  for (Vector& corner : shot.corners) corner = corner + (corner * 3 - sum) * margin;
  return shot;
}

/// `conventions`, with cutoffs that are meant for a unit direction restated for this path's.
Conventions restated(Conventions conventions, const Path& path) {
  if (conventions.triangle_direction == Direction::as_given || path.line.step.is_zero()) {
    return conventions;
  }
  const auto scale = [](float& cutoff, double factor) {
    cutoff =
        static_cast<float>(std::min<double>(cutoff * factor, std::numeric_limits<float>::max()));
  };
  scale(conventions.triangle_determinant, length(path.line.step));
  scale(conventions.tolerances.triangle_start, 1 / length(path.line.step));
  return conventions;
}

/// Whether the point of the plane at `t` is in the triangle. Seen along an axis to which the
/// triangle is not edge-on, it must be on the inner side of each edge.
bool contains(const Shot& shot, const Fraction& t) {
  const std::size_t seen_along = shot.normal.x.sign() != 0 ? 0 : shot.normal.y.sign() != 0 ? 1 : 2;
  const std::size_t u = (seen_along + 1) % 3;
  const std::size_t v = (seen_along + 2) % 3;
  const Segment& line = shot.path.line;
  for (std::size_t i = 0; i < 3; ++i) {
    const Vector& start = shot.corners.at(i);
    const Vector& end = shot.corners.at((i + 1) % 3);
    const auto to_point = [&](std::size_t k) {
      return (line.from[k] - start[k]) * t.denominator + line.step[k] * t.numerator;
    };
    const Exact turn = (end[u] - start[u]) * to_point(v) - (end[v] - start[v]) * to_point(u);
    if (turn.sign() == -shot.normal[seen_along].sign()) return false;
  }
  return true;
}

bool too_shallow(const Shot& shot, const Conventions& conventions) {
  if (abs(shot.approach) < conventions.triangle_determinant) return true;
  return shot.path.is_ray && squared(shot.approach) < squared(conventions.tolerances.ray_parallel) *
                                                          squared(shot.normal) *
                                                          squared(shot.path.line.step);
}

Ruling<Answer> solve(const Shot& shot, const Conventions& conventions) {
  const auto miss = [&](Clause clause) { return Ruling<Answer>{std::nullopt, clause, shot.scale}; };
  const Segment& line = shot.path.line;
  if (shot.normal.is_zero()) return miss("TRIANGLE-4");
  if (line.step.is_zero()) return miss("TRIANGLE-5");
  if (shot.approach.sign() == 0) return miss("TRIANGLE-6");
  if (too_shallow(shot, conventions)) return miss("TRIANGLE-7");

  const Fraction t = fraction(dot(shot.normal, shot.corners[0] - line.from), shot.approach);
  if (!contains(shot, t)) return miss("TRIANGLE-8");
  if (shot.path.both_ways) return {line.point_at(t), "TRIANGLE-1", shot.scale};
  if (t.numerator.sign() < 0) return miss("TRIANGLE-9");
  if (t.numerator.sign() == 0) {
    if (conventions.triangle_start_on == Outcome::miss) return miss("TRIANGLE-9");
  } else if (t <= Fraction{conventions.tolerances.triangle_start}) {
    return miss("TRIANGLE-10");
  }
  if (!shot.path.is_ray) {
    const bool end_counts = conventions.triangle_end_on == Outcome::hit;
    if (end_counts ? t > Fraction{1} : t >= Fraction{1}) return miss("TRIANGLE-11");
  }
  return {line.point_at(t), "TRIANGLE-1", shot.scale};
}

/// How far the input must move to bring N·v down to its cutoff, to first order; negative if it is
/// below.
double steepness(const Shot& shot, const Conventions& conventions) {
  const Vector& step = shot.path.line.step;
  const double sine = shot.path.is_ray ? conventions.tolerances.ray_parallel : 0;
  const double cutoff =
      std::max<double>(conventions.triangle_determinant, sine * length(shot.normal) * length(step));
  const double surplus = to_double(abs(shot.approach)) - cutoff;
  if (surplus == 0) return 0;
  double sway = shot.path.sway(shot.normal, shot.scale);
  for (std::size_t i = 0; i < 3; ++i) sway += length(cross(step, shot.edge(i).step));
  return surplus / sway;
}

/// For a line that crosses the plane: how far inside the edge opposite corner `i` it passes.
double inside_edge(const Shot& shot, std::size_t i) {
  const Segment& line = shot.path.line;
  const Segment edge = shot.edge(i);
  const Vector across = cross(edge.step, line.step);
  return shot.approach.sign() * per_length(dot(edge.from - line.from, across), across);
}

/// For a line that crosses the plane: how far the input is from missing for any reason but an edge.
double clearance(const Shot& shot, const Conventions& conventions) {
  const Segment& line = shot.path.line;
  if (shot.path.both_ways) return steepness(shot, conventions);
  const double forward = shot.approach.sign();
  const double start = -forward * shot.height_of(line.at(conventions.tolerances.triangle_start));
  const double end = shot.path.is_ray ? unbounded : forward * shot.height_of(line.to());
  return std::min({start, end, steepness(shot, conventions)});
}

Deviation false_miss(const Shot& shot, const Conventions& conventions) {
  const double edge = std::min({inside_edge(shot, 0), inside_edge(shot, 1), inside_edge(shot, 2)});
  const double least = std::max(0.0, std::min(edge, clearance(shot, conventions)));
  return wrong_decision(false, edge == 0 ? "TRIANGLE-3" : "TRIANGLE-1", {units(least, shot.scale)});
}

/// How far a claimed hit is from the path and from the triangle. Shifting each by that much makes
/// them meet there. So a grazing hit may slide along the path, but not off the triangle.
double residual(const Shot& shot, const Vector& place) {
  return std::max(root(squared_distance(place, shot.corners)),
                  root(squared_distance(place, shot.path.part(0, 1, shot.scale))));
}

Deviations measure(const Shot& shot, const Claim<Answer>& claim) {
  if (!claim.given) {
    return claim.exact.answer ? Deviations{false_miss(shot, claim.conventions)} : Deviations{};
  }
  const double astray = residual(shot, place_of(*claim.given, shot.path.line));
  if (claim.exact.answer) return {off("TRIANGLE-1", units(astray, shot.scale))};

  if (shot.path.is_ray && shot.path.line.step.is_zero()) {
    return {wrong_decision(true, claim.exact.clause, {unbounded})};
  }
  const Segment live = shot.path.part(claim.conventions.tolerances.triangle_start, 1, shot.scale);
  const double gap = root(squared_distance(live, shot.corners));
  const double least = std::max({astray, gap, -steepness(shot, claim.conventions)});
  return {wrong_decision(true, claim.exact.clause, {units(least, shot.scale)})};
}

Ruling<Answer> rule_on(const Shot& shot, const Conventions& conventions) {
  return solve(widened(shot, conventions.triangle_edge), restated(conventions, shot.path));
}

Deviations measure_claim(const Shot& shot, const Claim<Answer>& claim) {
  const Conventions conventions = restated(claim.conventions, shot.path);
  Deviations deviations =
      measure(widened(shot, conventions.triangle_edge), {claim.given, claim.exact, conventions});
  for (Deviation& deviation : deviations) {
    const bool on_a_rounded_edge = conventions.triangle_weights == Weights::from_unit_edges &&
                                   deviation.clause == "TRIANGLE-3";
    if (on_a_rounded_edge || conventions.triangle_corners == Corners::quantized) {
      deviation.excusable = Excusable::always;
    }
  }
  return deviations;
}

/// The one corner of `shot` that `other` lacks, if they share the other two.
std::optional<std::size_t> lone_corner(const Shot& shot, const Shot& other) {
  std::optional<std::size_t> lone;
  for (std::size_t i = 0; i < 3; ++i) {
    const auto is_it = [&](const Vector& corner) {
      return (corner - shot.corners.at(i)).is_zero();
    };
    if (std::ranges::any_of(other.corners, is_it)) continue;
    if (lone) return std::nullopt;
    lone = i;
  }
  return lone;
}

/// Whether only the edge opposite `lone` could make the shot miss, within the slack.
bool only_edge_in_doubt(const Shot& shot, std::size_t lone, const Conventions& conventions,
                        double slack) {
  const double room =
      std::min({inside_edge(shot, (lone + 1) % 3), inside_edge(shot, (lone + 2) % 3),
                clearance(shot, restated(conventions, shot.path)), clearance(shot, {})});
  return room > 0 && units(room, shot.scale) > slack;
}

std::optional<Deviation> leak(Path (*path)(const Vec3&, const Vec3&), const Arguments& first,
                              const Arguments& second, const Conventions& conventions,
                              double slack) {
  const auto& [from, along, a, b, c] = first;
  const auto& [other_from, other_along, d, e, f] = second;
  if (conventions.triangle_corners == Corners::quantized) return std::nullopt;
  if (from != other_from || along != other_along) return std::nullopt;
  const Shot owner(path(from, along), a, b, c);
  const Shot neighbour(owner.path, d, e, f);
  const auto lone = lone_corner(owner, neighbour);
  const auto other_lone = lone_corner(neighbour, owner);
  if (!lone || !other_lone || !rule_on(owner, conventions).answer) return std::nullopt;

  // Both face the path alike if, seen along it, they lie on opposite sides of their edge.
  const Segment edge = owner.edge(*lone);
  const Vector across = cross(edge.step, owner.path.line.step);
  const int side = dot(owner.corners.at(*lone) - edge.from, across).sign();
  const int other_side = dot(neighbour.corners.at(*other_lone) - edge.from, across).sign();
  if (side * other_side >= 0 || !only_edge_in_doubt(owner, *lone, conventions, slack) ||
      !only_edge_in_doubt(neighbour, *other_lone, conventions, slack)) {
    return std::nullopt;
  }
  return broken_law("LAW-2", units(inside_edge(owner, *lone), owner.scale));
}

}  // namespace

Ruling<Answer> ray_intersects(const Vec3& from, const Vec3& dir, const Vec3& a, const Vec3& b,
                              const Vec3& c, const Conventions& conventions) {
  return rule_on({Path::ray(from, dir).under(conventions), a, b, c}, conventions);
}

Ruling<Answer> segment_intersects(const Vec3& from, const Vec3& to, const Vec3& a, const Vec3& b,
                                  const Vec3& c, const Conventions& conventions) {
  return rule_on({Path::segment(from, to), a, b, c}, conventions);
}

Deviations measure_ray(const Vec3& from, const Vec3& dir, const Vec3& a, const Vec3& b,
                       const Vec3& c, const Claim<Answer>& claim) {
  return measure_claim({Path::ray(from, dir).under(claim.conventions), a, b, c}, claim);
}

Deviations measure_segment(const Vec3& from, const Vec3& to, const Vec3& a, const Vec3& b,
                           const Vec3& c, const Claim<Answer>& claim) {
  return measure_claim({Path::segment(from, to), a, b, c}, claim);
}

std::optional<Deviation> ray_leak(const Arguments& owner, const Arguments& neighbour,
                                  const Conventions& conventions, double slack) {
  return leak(Path::ray, owner, neighbour, conventions, slack);
}

std::optional<Deviation> segment_leak(const Arguments& owner, const Arguments& neighbour,
                                      const Conventions& conventions, double slack) {
  return leak(Path::segment, owner, neighbour, conventions, slack);
}

}  // namespace plumbline::oracle::triangle

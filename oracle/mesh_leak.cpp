// LAW-4. The argument holds for any marks that are clear, so doubles may choose them. Which
// triangles are crossed between two of them, and which edges are near, is decided exactly.

#include <algorithm>
#include <cmath>
#include <vector>

#include "oracle/accuracy.hpp"
#include "oracle/mesh_line.hpp"

namespace plumbline::oracle::mesh {
namespace {

/// Where the path meets a triangle.
struct Place {
  double enter;
  double leave;
  int crossings;  ///< From the front, less those from the back.
};

/// The part of a ray that an answer says is free.
class FreePath {
 public:
  FreePath(const Surface& mesh, const Point& from, const Point& dir, Sides sides, double slack)
      : mesh_(mesh), from_(from), dir_(dir), sides_(sides), slack_(slack) {}

  /// Whether the path leaks by the time `end`. That is finite, and there is no triangle after
  /// `beyond`. `is_hit` is whether the answer claims a hit at the end.
  bool leaks(double end, double beyond, bool is_hit) {
    std::vector<Place> places;
    for_each_meeting(mesh_, from_, dir_, std::min(end, beyond),
                     [&](const Tree::Item& item, const Meeting& meeting) {
                       places.push_back({to_double(meeting.enter), to_double(meeting.leave),
                                         meeting.crossing * item.copies});
                     });
    if (std::ranges::all_of(places, [](const Place& place) { return place.crossings == 0; })) {
      return false;
    }
    std::ranges::sort(places, {}, &Place::enter);

    if (leaks_by_mark(0)) return true;
    double reached = 0;
    for (const Place& place : places) {
      if (leaks_by_middle(reached, place.enter)) return true;
      reached = std::max(reached, place.leave);
      crossings_ += place.crossings;
    }
    // A hit in the open is a fault of its own, and may be the last of these places, reported late.
    if (is_hit && is_clear(end)) return false;
    return leaks_by_middle(reached, end) || (reached < end && leaks_by_mark(end));
  }

 private:
  bool is_clear(double t) const { return !mesh_.is_within(from_ + dir_ * t, slack_); }

  bool leaks_by_middle(double start, double end) {
    // The middle of a shorter stretch is not clear of the place at its end.
    return (end - start) * length(dir_) > slack_ && leaks_by_mark((start + end) / 2);
  }

  /// Moves on to the mark at `t`, if that is clear.
  bool leaks_by_mark(double t) {
    if (!is_clear(t)) return false;
    const bool is_leak = last_mark_ && must_hit() && !passes_open_edge(*last_mark_, t);
    last_mark_ = t;
    crossings_ = 0;
    return is_leak;
  }

  bool must_hit() const {
    if (sides_ == Sides::both) return crossings_ % 2 != 0;
    return sides_ == Sides::front ? crossings_ > 0 : crossings_ < 0;
  }

  bool passes_open_edge(double start, double end) const {
    const Probe probe = Probe(from_, slack_).moving(dir_, start, end);
    const Segment line{Vector(from_), Vector(dir_)};
    const Segment path = Segment::between(line.at(start), line.at(end));
    bool is_found = false;
    mesh_.border().edges.search(
        [&](const auto& target) { return probe.earliest(target); },
        [&](double t) { return t < unbounded && !is_found; },
        [&](const Tree::Item& item) {
          if (sides_ == Sides::both && item.copies % 2 == 0) return;
          const Segment edge = Segment::between(Point(item.triangle.a), Point(item.triangle.b));
          is_found =
              closest_approach(path, edge).squared_distance <= Fraction{squared(Exact(slack_))};
        });
    return is_found;
  }

  const Surface& mesh_;
  Point from_;
  Point dir_;
  Sides sides_;
  double slack_;  ///< A length.
  std::optional<double> last_mark_;
  int crossings_ = 0;  ///< Since then.
};

/// In units. A mark is rounded to doubles, which under a smaller slack could take it off the mesh.
constexpr double least_leak_slack = 0x1p-20;

}  // namespace

std::optional<Deviation> leak(const Surface& mesh, const Vec3& from, const Vec3& dir, float max_t,
                              const RayAnswer& given, const Conventions& conventions,
                              double slack) {
  const double scale = scale_of_ray(mesh, from, dir, max_t);
  if (Point(dir) == Point{} || (given && !std::isfinite(given->t.value))) return std::nullopt;
  const double clearance =
      std::max(slack, least_leak_slack) / units(1, scale) + conventions.approximate_length;
  const double beyond = time_beyond(dir, scale + clearance);
  // A subnormal t is coarse, so it stands for any time within a step.
  double end = given ? std::min(given->t.value - step_at(0), double{max_t}) : max_t;
  if (!(end > 0)) return std::nullopt;
  // From twice as far on, the middle of the last stretch is beyond the mesh too.
  end = std::min(end, 2 * beyond);
  const Sides sides = conventions.triangle_sides;
  const auto leaks_through = [&](const Surface* surface) {
    return surface != nullptr &&
           FreePath(*surface, from, dir, sides, clearance).leaks(end, beyond, given.has_value());
  };
  // The two sides of a double wall would cancel.
  if (!leaks_through(&mesh) && !(sides == Sides::both && leaks_through(mesh.without_repeats()))) {
    return std::nullopt;
  }
  return broken_law("MESH-3", unbounded);
}

}  // namespace plumbline::oracle::mesh

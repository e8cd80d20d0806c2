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
  int crossings;  ///< Of its copies. Positive from the front, and negative from the back.
  int triangle;
};

/// The part of a ray that an answer says is free.
struct FreePath {
  const Surface& mesh;
  Point from;
  Point dir;
  double slack;  ///< A length.

  std::vector<Place> places{};  ///< In their order.
  std::vector<double> marks{};  ///< Likewise.

  /// `end` is finite, and there is no triangle after `beyond`. `is_hit` is whether the answer
  /// claims a hit at the end.
  void survey(double end, double beyond, bool is_hit) {
    for_each_meeting(mesh, from, dir, std::min(end, beyond),
                     [&](const Tree::Item& item, const Meeting& meeting) {
                       places.push_back({to_double(meeting.enter), to_double(meeting.leave),
                                         meeting.crossing * item.copies, item.index});
                     });
    // No mark is clear of a triangle that is crossed at the very end, as most right answers have.
    if (std::ranges::none_of(places, [&](const Place& place) {
          return place.crossings != 0 && is_long(place.enter, end);
        })) {
      return;
    }
    std::ranges::stable_sort(places, {}, &Place::enter);

    marks.push_back(0);
    double reached = 0;
    for (const Place& place : places) {
      if (is_long(reached, place.enter)) marks.push_back((reached + place.enter) / 2);
      reached = std::max(reached, place.leave);
    }
    // A hit in the open is a fault of its own, and may be the last of these places, reported late.
    if (!is_long(reached, end) || (is_hit && !mesh.is_within(from + dir * end, slack))) return;
    marks.insert(marks.end(), {(reached + end) / 2, end});
  }

  bool is_long(double start, double end) const { return (end - start) * length(dir) > slack; }
};

/// Some of the mesh's triangles: all of them, or those that turn one side to the ray.
class Sheet {
 public:
  /// `hit` is the sides that the engine hits.
  Sheet(const FreePath& path, Sides shown, Sides hit) : path_(path), shown_(shown), hit_(hit) {}

  /// The first place that should have stopped the ray, or null.
  const Place* first_leak() const {
    std::optional<double> last;
    for (const double mark : path_.marks) {
      if (!is_clear(mark)) continue;
      const Place* crossed = last ? must_hit(*last, mark) : nullptr;
      if (crossed != nullptr && !passes_open_edge(*last, mark)) return crossed;
      last = mark;
    }
    return nullptr;
  }

 private:
  static bool is_among(Sides sides, int crossing) {
    return sides == Sides::both || crossing * (sides == Sides::front ? 1 : -1) > 0;
  }

  bool has(const Triangle& triangle) const {
    return shown_ == Sides::both ||
           is_among(shown_, -dot(normal_of(exactly(triangle)), Vector(path_.dir)).sign());
  }

  bool is_clear(double t) const {
    return !path_.mesh.is_within(path_.from + path_.dir * t, path_.slack,
                                 [this](const Triangle& triangle) { return has(triangle); });
  }

  const Place* must_hit(double start, double end) const {
    const Place* first = nullptr;
    int crossings = 0;
    for (const Place& place : path_.places) {
      if (place.enter < start || place.enter > end || !is_among(shown_, place.crossings)) continue;
      crossings += place.crossings;
      if (first == nullptr && place.crossings != 0 && is_among(hit_, place.crossings)) {
        first = &place;
      }
    }
    return (hit_ == Sides::both ? crossings % 2 != 0 : is_among(hit_, crossings)) ? first : nullptr;
  }

  /// All triangles of an edge that is near the path are near it too, so those alone are counted.
  bool passes_open_edge(double start, double end) const {
    const Probe probe = Probe(path_.from, path_.slack).moving(path_.dir, start, end);
    std::vector<std::array<int, 3>> near;
    path_.mesh.tree().search([&](const auto& target) { return probe.earliest(target); },
                             [](double t) { return t < unbounded; },
                             [&](const Tree::Item& item) {
                               if (!has(item.triangle)) return;
                               near.insert(near.end(), static_cast<std::size_t>(item.copies),
                                           path_.mesh.corners(item.index));
                             });
    const Segment line{Vector(path_.from), Vector(path_.dir)};
    const Segment between = Segment::between(line.at(start), line.at(end));
    return std::ranges::any_of(uneven_edges(near), [&](const UnevenEdge& uneven) {
      if (hit_ == Sides::both && uneven.excess % 2 == 0) return false;
      const Segment edge = Segment::between(Point(path_.mesh.vertex(uneven.from)),
                                            Point(path_.mesh.vertex(uneven.to)));
      return closest_approach(between, edge).squared_distance <=
             Fraction{squared(Exact(path_.slack))};
    });
  }

  const FreePath& path_;
  Sides shown_;
  Sides hit_;
};

/// In units. A mark is rounded to doubles, which under a smaller slack could take it off the mesh.
constexpr double least_leak_slack = 0x1p-20;

}  // namespace

std::optional<Hit> missed_hit(const Surface& mesh, const Vec3& from, const Vec3& dir, float max_t,
                              const RayAnswer& given, const Conventions& conventions,
                              double slack) {
  const double scale = scale_of_ray(mesh, from, dir, max_t);
  if (Point(dir) == Point{} || (given && !std::isfinite(given->t.value))) return std::nullopt;
  const double clearance =
      std::max(slack, least_leak_slack) / units(1, scale) + conventions.approximate_length;
  const double beyond = time_beyond(dir, scale + clearance);
  // A subnormal t is coarse, so it stands for any time within a step.
  const double end = given ? std::min(given->t.value - step_at(0), double{max_t}) : max_t;
  if (!(end > 0)) return std::nullopt;
  FreePath path{mesh, from, dir, clearance};
  // From twice as far on, the middle of the last stretch is beyond the mesh too.
  path.survey(std::min(end, 2 * beyond), beyond, given.has_value());

  const Sides hit = conventions.triangle_sides;
  const Place* first = Sheet(path, Sides::both, hit).first_leak();
  // In the whole mesh, the two sides of a thin or double wall cancel.
  for (const Sides shown : {Sides::front, Sides::back}) {
    if (hit != Sides::both && hit != shown) continue;
    const Place* found = Sheet(path, shown, shown).first_leak();
    if (found != nullptr && (first == nullptr || found < first)) first = found;
  }
  if (first == nullptr) return std::nullopt;
  return Hit{{first->enter}, path.from + path.dir * first->enter, first->triangle};
}

std::optional<Deviation> leak(const Surface& mesh, const Vec3& from, const Vec3& dir, float max_t,
                              const RayAnswer& given, const Conventions& conventions,
                              double slack) {
  if (!missed_hit(mesh, from, dir, max_t, given, conventions, slack)) return std::nullopt;
  return broken_law("MESH-3", unbounded);
}

}  // namespace plumbline::oracle::mesh
